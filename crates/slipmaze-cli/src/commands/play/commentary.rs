//! What watch mode says about a search: each event in words, and its stack or queue.

use ratatui::text::{Line, Span};
use slipmaze::{
    Point, Puzzle,
    solve::{Event, Method, Outcome, QueueEntry, SearchReport, Step},
};

use super::view::{
    TerminalTheme,
    frame::{StatusLine, Tone},
    theme::palette,
};
use crate::{console::count, view::why_unsolvable};

/// The rule of `method`, to be read before its first step.
pub fn introduction(method: Method) -> StatusLine {
    Tone::Quiet.says(match method {
        Method::Bfs => "The state that has waited longest is visited next.",
        Method::AStar => "The state with the fewest moves made plus moves estimated is visited next.",
        Method::WallFollower => "The right hand stays on the wall.",
        Method::DeadEndFilling => "Each dead end is filled, back to its fork.",
        _ => "Ways are tried in the order right, down, left, up.",
    })
}

pub fn describe(puzzle: &Puzzle, event: Event) -> StatusLine {
    let block =
        |step: Step, verb| step.block.map(|at| format!(", and {verb} the block at {at}")).unwrap_or_default();
    let cost = |QueueEntry { moves, estimate, .. }| match estimate {
        Some(estimate) => {
            format!("{} made + {estimate} estimated = {}", count(moves, "move"), moves + estimate)
        }
        None => format!("{} from the start", count(moves, "move")),
    };
    Tone::Quiet.says(match event {
        Event::Advance(step @ Step { direction: Some(way), .. })
            if super::choice::has_several_stones(puzzle) =>
        {
            format!("Move the stone at {} {way} to {}{}.", step.from, step.to, block(step, "break"))
        }
        Event::Advance(Step { from, to, direction: Some(way), .. }) if from == to => {
            format!("Go {way}. The stone ends where it began, at {to}.")
        }
        Event::Advance(step @ Step { direction: Some(way), .. }) => {
            format!("Go {way} to {}{}.", step.to, block(step, "break"))
        }
        Event::Retreat(step) => {
            format!("Nothing more to try: back to {}{}.", step.from, block(step, "restore"))
        }
        Event::Queue(entry) => format!("Put {} into the queue: {}.", entry.at, cost(entry)),
        Event::Visit(entry) => format!("Take {} from the queue: {}.", entry.at, cost(entry)),
        Event::Fill(at) => format!("Fill the dead end at {at}."),
        Event::Found { moves, .. } => return Tone::Good.says(format!("A way in {}.", count(moves, "move"))),
        _ => String::new(),
    })
}

/// `report` is that of the search, if `outcome` came from one.
pub fn ending(puzzle: &Puzzle, outcome: &Outcome, report: Option<&SearchReport>) -> StatusLine {
    match (outcome, report.and_then(|report| report.unknown_reason)) {
        (Outcome::Solved { route, shortest, .. }, _) => {
            let claim = if *shortest { ", the shortest" } else { "" };
            Tone::Good.says(format!("Found the route: {}{claim}.", count(route.moves(), "move")))
        }
        (Outcome::Unsolvable(reason), _) => {
            Tone::Bad.says(format!("There is no way out: {}.", why_unsolvable(puzzle, *reason)))
        }
        (Outcome::Unknown { .. }, Some(reason)) => Tone::Bad.says(format!("It gave up: {reason}.")),
        (Outcome::Unknown { .. }, None) => Tone::Bad.says("The search gave up."),
    }
}

/// As much of the top of a stack as fits in `width`, with the top on the right.
pub fn stack_line(stack: &[Point], width: usize, theme: TerminalTheme) -> Line<'static> {
    let label = format!("Stack {:<4}", stack.len());
    let mut words = fitting_words(stack.iter().rev().copied(), width.saturating_sub(label.len() + 2));
    words.reverse();
    labelled(label, &words.concat(), width, theme)
}

/// As much of the front of a queue as fits in `width`, with the front on the left.
pub fn queue_line(
    queue: impl ExactSizeIterator<Item = Point>,
    width: usize,
    theme: TerminalTheme,
) -> Line<'static> {
    let label = format!("Queue {:<4}", queue.len());
    let words = fitting_words(queue, width.saturating_sub(label.len() + 2));
    labelled(label, &words.concat(), width, theme)
}

/// A word for each of the first points, and dots if there are more.
fn fitting_words(points: impl Iterator<Item = Point>, room: usize) -> Vec<String> {
    const MORE: &str = " ...";
    let (mut words, mut used) = (Vec::new(), MORE.len());
    for word in points.map(|point| format!(" ({point})")) {
        used += word.len();
        if used > room {
            words.push(MORE.to_owned());
            break;
        }
        words.push(word);
    }
    words
}

fn labelled(label: String, text: &str, width: usize, theme: TerminalTheme) -> Line<'static> {
    let room = width.saturating_sub(label.len() + 2);
    let points = Span::styled(format!("{text:<room$}"), theme.fg(palette::TEXT));
    Line::from(vec![Span::styled(label, theme.bold(palette::ACCENT)), points])
}

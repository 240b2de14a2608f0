//! The moves of a route on a board that is not plain, each with all that happens on the way.

use std::io::{self, Write};

use slipmaze::{Board, Direction, Jump, Landing, Point, Push, Route, Tile, Trace};

use super::{LINE_WIDTH, wrapped};

/// The most things that are told of one move, and the most places of one of them.
const MOST_TOLD: usize = 16;

/// What a stone does, and where. The words of `what` end with a noun if it can be done in several places in a row.
struct Happening {
    /// How many tiles the stone has left by then.
    after: usize,
    what: String,
    places: Vec<Point>,
}

pub fn write(out: &mut dyn Write, board: &Board, route: &Route) -> io::Result<()> {
    for ((number, trace), main_stone) in (1..).zip(route.traces_on(board)).zip(route.points()) {
        let made = trace.made;
        let stone = match (board.stones(), made.from == main_stone) {
            ([], _) => String::new(),
            (_, true) => format!("S at {} ", made.from),
            (_, false) => format!("@ at {} ", made.from),
        };
        let end = if trace.crossed.is_empty() { "but stays on" } else { "to" };
        let goal = made.landing == Landing::Goal && made.from == main_stone && board.is_goal(made.to);
        let goal = if goal { ", the goal" } else { "" };
        let mut parts = vec![format!("{number:>3}. {stone}{:<5} {end} {}{goal}", made.direction, made.to)];
        parts.extend(clauses(board, &trace));
        parts.extend((made.landing == Landing::Goal && goal.is_empty()).then(|| "and wins".to_owned()));
        let last = parts.len() - 1;
        for (index, part) in parts[..last].iter_mut().enumerate() {
            part.push(if index == 0 { ':' } else { ',' });
        }
        writeln!(out, "{}", wrapped(parts, " ", LINE_WIDTH - 7).join("\n       "))?;
    }
    Ok(())
}

/// What happens during a move, in order.
fn clauses(board: &Board, trace: &Trace) -> Vec<String> {
    let mut happenings: Vec<_> = changes(board, trace).chain(turns_and_jumps(trace)).collect();
    happenings.sort_by_key(|happening| happening.after);
    happenings.dedup_by(|next, first| {
        let is_alike = next.what == first.what && !next.places.is_empty();
        if is_alike {
            first.places.append(&mut next.places);
        }
        is_alike
    });
    let mut clauses: Vec<_> = happenings.iter().take(MOST_TOLD).map(Happening::clause).collect();
    clauses.extend((happenings.len() > MOST_TOLD).then(|| "...".to_owned()));
    clauses.extend(trace.pushed.as_ref().map(push_clause));
    clauses
}

impl Happening {
    fn clause(&self) -> String {
        let (what, places) = (&self.what, self.places.iter().take(MOST_TOLD / 2).map(Point::to_string));
        let more = if self.places.len() > MOST_TOLD / 2 { " ..." } else { "" };
        match self.places[..] {
            [] => what.clone(),
            [place] => format!("{what} at {place}"),
            _ => format!("{what}s at {}{more}", places.collect::<Vec<_>>().join(" ")),
        }
    }
}

/// The tiles that the stone changes. A hole is filled by a crate, and is told with the push.
fn changes<'a>(board: &'a Board, trace: &'a Trace) -> impl Iterator<Item = Happening> + 'a {
    trace.changed.iter().zip(&trace.changed_after).filter_map(|(&(place, _), &after)| {
        let tile = board.tile(place)?;
        let verb = match tile {
            Tile::Hole => return None,
            Tile::Gem | Tile::Key => "takes",
            Tile::Door => "opens",
            Tile::Gate => "closes",
            Tile::Block => "breaks",
            _ => "changes",
        };
        // A block breaks once the stone has stopped, and so after a turn on the last tile.
        let after = after + usize::from(trace.made.broke == Some(place));
        Some(Happening { after, what: format!("{verb} the {tile}"), places: vec![place] })
    })
}

fn turns_and_jumps(trace: &Trace) -> impl Iterator<Item = Happening> + '_ {
    let end = (trace.made.to, trace.last_direction);
    let place =
        move |index: usize| -> (Point, Direction) { trace.crossed.get(index).copied().unwrap_or(end) };
    let turns = (1..=trace.crossed.len()).filter(move |&index| place(index).1 != place(index - 1).1);
    let turns = turns.map(move |index| (index, format!("turns {} at {}", place(index).1, place(index).0)));
    let jumps = trace.jumps.iter().map(move |&(index, jump)| {
        let verb = if jump == Jump::Wrap { "wraps" } else { "jumps" };
        (index, format!("{verb} from {} to {}", place(index).0, place(index + 1).0))
    });
    turns.chain(jumps).map(|(after, what)| Happening { after, what, places: Vec::new() })
}

fn push_clause(push: &Push) -> String {
    let (from, to) = (push.from, push.to);
    match push.landing {
        Landing::Hole => format!("pushes the crate at {from} into the hole at {to}"),
        Landing::OffBoard => format!("pushes the crate at {from} off the board"),
        _ => format!("pushes the crate at {from} to {to}"),
    }
}

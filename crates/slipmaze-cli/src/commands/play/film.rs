//! What watch mode shows: the steps of a carving or a search, and the picture that they leave.

use std::{collections::HashMap, sync::Arc};

use ratatui::text::{Line, Span};
use slipmaze::{
    Budget, Direction, Error, ErrorKind, Point, Puzzle, Result, Route,
    generate::Algorithm,
    solve::{Event, Method, Outcome, Search, Step},
};

use super::{
    view::{
        Theme,
        field::{self, Mark, Overlay},
        page::{Message, Tone},
        theme::ink,
    },
    words,
};
use crate::console::count;

/// How a maze was made.
#[derive(Clone, Debug)]
pub struct Passages {
    pub algorithm: Algorithm,
    pub order: Vec<(Point, Point)>,
}

enum Reel {
    Carving(std::vec::IntoIter<(Point, Point)>),
    Search(Box<Search<Arc<Puzzle>>>),
    Over(Message),
}

pub struct Film {
    puzzle: Arc<Puzzle>,
    title: String,
    method: Option<Method>,
    reel: Reel,
    overlay: Overlay,
    /// Where the search has come to rest, from the start on.
    stack: Vec<Point>,
    /// The marks that the stack's arrows cover, to be put back on the way out.
    covered: Vec<Option<Mark>>,
    last: Option<Event>,
    steps: u64,
    best: Option<usize>,
}

impl Film {
    fn new(puzzle: Arc<Puzzle>, title: String, method: Option<Method>, reel: Reel) -> Self {
        let start = puzzle.start();
        let carved = method.is_none().then(HashMap::new);
        let overlay =
            Overlay { focus: field::spot(start), stone: method.is_some(), carved, ..Overlay::default() };
        let (stack, covered) = (vec![start], Vec::new());
        Self { puzzle, title, method, reel, overlay, stack, covered, last: None, steps: 0, best: None }
    }

    pub fn carving(puzzle: Arc<Puzzle>, passages: Option<&Passages>) -> Result<Self> {
        let Passages { algorithm, order } = passages.cloned().ok_or_else(|| {
            Error::new(ErrorKind::Invalid, "only a maze that the game has just made has a carving to show")
        })?;
        Ok(Self::new(puzzle, format!("Carving: {algorithm}"), None, Reel::Carving(order.into_iter())))
    }

    pub fn search(puzzle: Arc<Puzzle>, method: Method) -> Result<Self> {
        let search = Box::new(Search::new(Arc::clone(&puzzle), method)?);
        let title = if method == Method::Exhaustive { "The contest's search" } else { "Backtracking" };
        Ok(Self::new(puzzle, title.to_owned(), Some(method), Reel::Search(search)))
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    pub fn title(&self) -> String {
        self.title.clone()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.reel, Reel::Over(_))
    }

    pub fn step(&mut self) {
        let went_on = match &mut self.reel {
            Reel::Carving(order) => order.next().map(|(from, to)| self.carve(from, to)),
            Reel::Search(search) => search.next().map(|event| self.follow(event)),
            Reel::Over(_) => return,
        };
        match went_on {
            Some(()) => self.steps += 1,
            None => self.end(),
        }
    }

    fn carve(&mut self, from: Point, to: Point) {
        if let (Some(carved), Some(way)) = (&mut self.overlay.carved, Direction::between(from, to)) {
            *carved.entry(from).or_default() |= 1 << way as usize;
            *carved.entry(to).or_default() |= 1 << way.opposite() as usize;
        }
        (self.overlay.focus, self.overlay.stone) = (field::spot(to), true);
    }

    fn follow(&mut self, event: Event) {
        self.overlay.flash = None;
        match event {
            Event::Advance(step) => self.advance(step),
            Event::Retreat(step) => self.retreat(step),
            Event::Found { moves, .. } => self.best = Some(moves),
            _ => {}
        }
        self.overlay.won = matches!(event, Event::Found { .. });
        self.last = Some(event);
    }

    fn advance(&mut self, step: Step) {
        let mark = step.direction.map_or(Mark::Trail, Mark::Arrow);
        self.covered
            .extend(field::between(step.from, step.to).map(|tile| self.overlay.marks.insert(tile, mark)));
        self.overlay.broken.extend(step.block);
        self.overlay.flash = step.block.map(|block| (block, Mark::Shards));
        self.stack.push(step.to);
    }

    fn retreat(&mut self, step: Step) {
        let tiles: Vec<_> = field::between(step.from, step.to).collect();
        for (&tile, mark) in tiles.iter().zip(self.covered.drain(self.covered.len() - tiles.len()..)) {
            match mark {
                Some(mark) => self.overlay.marks.insert(tile, mark),
                None => self.overlay.marks.remove(&tile),
            };
        }
        // The contest's search remembers nothing, so it has no dead ends to show.
        if self.method == Some(Method::Backtrack) {
            self.overlay.marks.entry(step.to).or_insert(Mark::DeadEnd);
        }
        if let Some(block) = step.block {
            self.overlay.broken.remove(&block);
            self.overlay.flash = Some((block, Mark::Restored));
        }
        self.stack.pop();
    }

    fn end(&mut self) {
        let outcome = match std::mem::replace(&mut self.reel, Reel::Over(Message::default())) {
            Reel::Search(search) => search.finish(&mut Budget::default()),
            _ => self.puzzle.solve(),
        };
        (self.last, self.overlay.flash, self.overlay.carved) = (None, None, None);
        self.reel = Reel::Over(match outcome {
            Ok(Outcome::Solved { route, shortest, .. }) => {
                self.show_route(&route);
                let claim = if shortest { ", the shortest" } else { "" };
                Tone::Good.says(format!("Found the route: {}{claim}.", count(route.moves(), "move")))
            }
            Ok(Outcome::Unsolvable(reason)) => Tone::Bad.says(format!("There is no way out: {reason}.")),
            Ok(Outcome::Unknown { .. }) => Tone::Bad.says("The search gave up."),
            Err(error) => words::failure(&error),
        });
    }

    fn show_route(&mut self, route: &Route) {
        self.stack = route.points().collect();
        for (pair, &way) in self.stack.windows(2).zip(route.directions().unwrap_or_default()) {
            self.overlay.marks.extend(field::between(pair[0], pair[1]).map(|tile| (tile, Mark::Arrow(way))));
        }
        let moves = self.puzzle.as_board().into_iter().flat_map(|board| route.moves_on(board));
        self.overlay.broken = moves.filter_map(|made| made.broke).collect();
        (self.overlay.stone, self.overlay.won) = (true, true);
    }

    /// Puts the stone that share of the way along its latest step.
    pub fn glide(&mut self, share: f64) {
        let (from, to) = match (self.last, self.stack.last()) {
            (Some(Event::Advance(step)), _) => (step.from, step.to),
            (Some(Event::Retreat(step)), _) => (step.to, step.from),
            (_, Some(&at)) if self.overlay.carved.is_none() => (at, at),
            _ => return,
        };
        self.overlay.focus = field::along(field::spot(from), field::spot(to), share);
    }

    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let mut figures =
            vec![(if self.method.is_some() { "Steps" } else { "Passages" }, self.steps.to_string())];
        if self.method == Some(Method::Exhaustive) {
            figures.push(("Best", self.best.map_or("none".to_owned(), |moves| moves.to_string())));
            figures.extend(self.puzzle.limit().map(|limit| ("Limit", limit.to_string())));
        }
        figures
    }

    pub fn message(&self) -> Message {
        let block = |step: Step, verb| {
            step.block.map(|at| format!(", and {verb} the block at {at}")).unwrap_or_default()
        };
        match (&self.reel, self.last) {
            (Reel::Over(ending), _) => ending.clone(),
            (Reel::Carving(order), _) => {
                Tone::Quiet.says(format!("{} to go.", count(order.len(), "passage")))
            }
            (_, Some(Event::Advance(step @ Step { direction: Some(way), .. }))) => {
                Tone::Quiet.says(format!("Go {way} to {}{}.", step.to, block(step, "break")))
            }
            (_, Some(Event::Retreat(step))) => Tone::Quiet.says(format!(
                "Nothing more to try: back to {}{}.",
                step.from,
                block(step, "restore")
            )),
            (_, Some(Event::Found { moves, .. })) => {
                Tone::Good.says(format!("A way in {}.", count(moves, "move")))
            }
            _ => Tone::Quiet.says("Ways are tried in the order right, down, left, up."),
        }
    }

    /// As much of the top of the stack as fits in `width`.
    pub fn stack_line(&self, width: usize, theme: Theme) -> Line<'static> {
        let label = format!("Stack {:<4}", self.stack.len());
        let room = width.saturating_sub(label.len() + 2);
        let mut text = String::new();
        for point in self.stack.iter().rev().map(|point| format!(" ({point})")) {
            if text.len() + point.len() + " ...".len() > room {
                text.insert_str(0, " ...");
                break;
            }
            text.insert_str(0, &point);
        }
        let points = Span::styled(format!("{text:<room$}"), theme.fg(ink::TEXT));
        Line::from(vec![Span::styled(label, theme.bold(ink::ACCENT)), points])
    }
}

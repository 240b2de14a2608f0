//! What watch mode shows: the steps of a carving or a search, and the picture that they leave.

use std::{collections::HashMap, sync::Arc};

use ratatui::text::Line;
use slipmaze::{
    Budget, Direction, Error, ErrorKind, Point, Puzzle, Result,
    generate::Algorithm,
    solve::{Effort, Event, Marks, Method, Search},
};

use super::{
    choice, commentary,
    path::{MovePath, spot},
    shown_route::ShownRoute,
    view::{
        TerminalTheme,
        frame::{StatusLine, Tone},
        overlay::{Overlay, TileMark},
    },
    words,
};
use crate::console::count;

/// How a maze was made.
#[derive(Clone, Debug)]
pub struct CarvingOrder {
    pub algorithm: Algorithm,
    pub order: Vec<(Point, Point)>,
}

enum StepSource {
    Carving(std::vec::IntoIter<(Point, Point)>),
    Search(Box<Search<Arc<Puzzle>>>),
    Over(StatusLine),
}

pub struct Playback {
    puzzle: Arc<Puzzle>,
    title: String,
    method: Option<Method>,
    source: StepSource,
    overlay: Overlay,
    route: ShownRoute,
    /// The move that the search has just made or taken back.
    last_path: Option<MovePath>,
    last: Option<Event>,
    steps: u64,
    best: Option<usize>,
    effort: Option<Effort>,
    /// The queue that was left when the search ended.
    last_queue: Vec<Point>,
}

impl Playback {
    fn new(puzzle: Arc<Puzzle>, title: String, method: Option<Method>, source: StepSource) -> Self {
        let start = puzzle.start();
        let carved = method.is_none().then(HashMap::new);
        let overlay = Overlay { focus: spot(start), stone: method.is_some(), carved, ..Overlay::default() };
        let route = ShownRoute::new(&puzzle);
        Self {
            puzzle,
            title,
            method,
            source,
            overlay,
            route,
            last_path: None,
            last: None,
            steps: 0,
            best: None,
            effort: None,
            last_queue: Vec::new(),
        }
    }

    pub fn carving(puzzle: Arc<Puzzle>, passages: Option<&CarvingOrder>) -> Result<Self> {
        let CarvingOrder { algorithm, order } = passages.cloned().ok_or_else(|| {
            Error::new(ErrorKind::Invalid, "only a maze that the game has just made has a carving to show")
        })?;
        Ok(Self::new(puzzle, format!("Carving: {algorithm}"), None, StepSource::Carving(order.into_iter())))
    }

    pub fn search(puzzle: Arc<Puzzle>, method: Method) -> Result<Self> {
        let search = Box::new(Search::new(Arc::clone(&puzzle), method)?);
        let effort = Some(search.effort());
        let mut playback =
            Self::new(puzzle, method.title().to_owned(), Some(method), StepSource::Search(search));
        // A stack is drawn as the route, and what has left it as dead ends.
        if method.frontier_name() != Some("stack") {
            playback.overlay.searched = Some(Marks::new(&playback.puzzle)?);
        }
        Ok(Self { effort, ..playback })
    }

    fn has_queue(&self) -> bool {
        self.method.and_then(Method::frontier_name) == Some("queue")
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
        matches!(self.source, StepSource::Over(_))
    }

    pub fn step(&mut self) {
        let went_on = match &mut self.source {
            StepSource::Carving(order) => order.next().map(|(from, to)| self.carve(from, to)),
            StepSource::Search(search) => search.next().map(|event| self.follow(event)),
            StepSource::Over(_) => return,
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
        (self.overlay.focus, self.overlay.stone) = (spot(to), true);
    }

    fn follow(&mut self, event: Event) {
        self.overlay.flashes.clear();
        self.show_changes(1.0);
        if let Some(searched) = &mut self.overlay.searched {
            searched.record(event);
        }
        if let StepSource::Search(search) = &self.source {
            self.effort = Some(search.effort());
        }
        self.last_path = match event {
            Event::Advance(step) => self.route.advance(&self.puzzle, &mut self.overlay, step),
            Event::Retreat(step) => {
                let path = self.route.retreat(&mut self.overlay, step);
                // The contest's search remembers nothing, so it has no dead ends to show. With several stones, a dead
                // end is not one place.
                if self.method != Some(Method::Exhaustive) && !choice::has_several_stones(&self.puzzle) {
                    self.overlay.marks.entry(step.to).or_insert(TileMark::DeadEnd);
                }
                path
            }
            Event::Found { moves, .. } => {
                self.best = Some(moves);
                None
            }
            _ => None,
        };
        self.overlay.won = matches!(event, Event::Found { .. });
        self.last = Some(event);
    }

    fn end(&mut self) {
        self.show_changes(1.0);
        self.show_way_to_queued_state();
        let ending = match std::mem::replace(&mut self.source, StepSource::Over(StatusLine::default())) {
            StepSource::Search(search) => {
                self.last_queue = search.queue().collect();
                let report = search.report(&mut Budget::default());
                report.map(|report| {
                    (commentary::ending(&self.puzzle, &report.outcome, Some(&report)), report.outcome)
                })
            }
            _ => {
                self.puzzle.solve().map(|outcome| (commentary::ending(&self.puzzle, &outcome, None), outcome))
            }
        };
        (self.last, self.last_path, self.overlay.carved) = (None, None, None);
        self.overlay.flashes.clear();
        match ending.as_ref().ok().and_then(|(_, outcome)| outcome.route()) {
            Some(route) => self.route.show_route(&self.puzzle, &mut self.overlay, route),
            None if self.has_queue() => self.route.show_way(&self.puzzle, &mut self.overlay, Vec::new()),
            None => {}
        }
        self.source =
            StepSource::Over(ending.map_or_else(|error| words::failure(&error), |(words, _)| words));
    }

    /// A search with a queue jumps from state to state, so the way to the latest is drawn anew.
    fn show_way_to_queued_state(&mut self) {
        if let StepSource::Search(search) = &self.source
            && self.has_queue()
        {
            self.route.show_way(&self.puzzle, &mut self.overlay, search.steps().collect());
        }
    }

    /// The latest step, how far along it the pieces are after that share of its time, and whether it is a retreat.
    fn moment(path: Option<&MovePath>, last: Option<Event>, share: f64) -> Option<(&MovePath, f64, bool)> {
        let is_retreat = matches!(last, Some(Event::Retreat(_)));
        path.map(|path| (path, path.length() * if is_retreat { 1.0 - share } else { share }, is_retreat))
    }

    /// Shows the tiles as they are after that share of the latest step. A block is left to its flash.
    fn show_changes(&mut self, share: f64) {
        if let Some((path, distance, _)) = Self::moment(self.last_path.as_ref(), self.last, share)
            && path.changes.iter().any(|change| Some(change.at) != path.broke)
        {
            self.overlay.show_changes(path, distance);
        }
    }

    /// Puts the pieces that share of the way along the latest step.
    pub fn place_pieces(&mut self, share: f64) {
        self.show_way_to_queued_state();
        self.show_changes(share);
        if let Some((path, distance, is_retreat)) = Self::moment(self.last_path.as_ref(), self.last, share) {
            let stone = if is_retreat { path.stone.place(0).0 } else { path.stone.end };
            self.route.place_pieces(&mut self.overlay, Some(stone));
            self.overlay.show_move(path, distance, is_retreat);
        } else if self.overlay.carved.is_none() {
            self.route.place_pieces(&mut self.overlay, None);
        }
        if let Some(Event::Fill(at)) = self.last {
            self.overlay.focus = spot(at);
        }
    }

    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let mut figures = words::inventory(&self.puzzle, self.route.state());
        figures.push((if self.method.is_some() { "Steps" } else { "Passages" }, self.steps.to_string()));
        if self.method == Some(Method::Exhaustive) {
            figures.push(("Best", self.best.map_or("none".to_owned(), |moves| moves.to_string())));
            figures.extend(self.puzzle.limit().map(|limit| ("Limit", limit.to_string())));
        } else {
            figures.extend(self.effort.map(|effort| ("Visited", effort.visited.to_string())));
        }
        figures
    }

    pub fn message(&self) -> StatusLine {
        match (&self.source, self.last) {
            (StepSource::Over(ending), _) => ending.clone(),
            (StepSource::Carving(order), _) => {
                Tone::Quiet.says(format!("{} to go.", count(order.len(), "passage")))
            }
            (StepSource::Search(_), Some(event)) => commentary::describe(&self.puzzle, event),
            (StepSource::Search(_), None) => commentary::introduction(self.method.unwrap_or_default()),
        }
    }

    /// As much of the search's stack or queue as fits in `width`.
    pub fn memory_line(&self, width: usize, theme: TerminalTheme) -> Line<'static> {
        match &self.source {
            _ if self.method == Some(Method::WallFollower) => Line::default(),
            _ if !self.has_queue() => commentary::stack_line(&self.route.stack, width, theme),
            StepSource::Search(search) => commentary::queue_line(search.queue(), width, theme),
            _ => commentary::queue_line(self.last_queue.iter().copied(), width, theme),
        }
    }
}

//! A search that is run again for an animation, and the marks that it has left so far.

use slipmaze::{
    Puzzle,
    solve::{Event, Marks, Method, Search},
};

use super::moves::{show_search, show_track};
use crate::{
    Error, ErrorKind, Result, Scene,
    figure::Figure,
    layer::Layer,
    paint::{search::SearchShading, wall_walk},
};

/// The most events of a search that are run through.
pub(super) const MOST_EVENTS: usize = 20_000_000;

pub(super) fn too_long() -> Error {
    Error::new(ErrorKind::GaveUp, "this search is too long to animate")
        .with_help("use a smaller puzzle or a lower limit")
}

/// Time is counted in *ticks*: one for each state that the search enters, and for each place that it fills.
pub(super) struct Replay<'a> {
    pub search: Search<&'a Puzzle>,
    method: Method,
    marks: Marks,
    /// It ends once it has visited more states than this.
    most_visited: u64,
    events: usize,
    ticks: usize,
}

/// How long a whole replay is.
#[derive(Clone, Copy, Debug)]
pub(super) struct ReplayLength {
    pub ticks: usize,
    /// The places that it visits.
    pub places: usize,
}

impl<'a> Replay<'a> {
    pub fn new(puzzle: &'a Puzzle, method: Method, most_visited: u64) -> Result<Self> {
        let (search, marks) = (Search::new(puzzle, method)?, Marks::new(puzzle)?);
        Ok(Self { search, method, marks, most_visited, events: 0, ticks: 0 })
    }

    /// Runs to the end.
    pub fn measure(mut self) -> Result<ReplayLength> {
        self.run_until(usize::MAX);
        let length = ReplayLength { ticks: self.ticks, places: self.marks.visited_places() };
        if self.events > MOST_EVENTS { Err(too_long()) } else { Ok(length) }
    }

    /// Runs on until that many ticks have passed since the start.
    pub fn run_until(&mut self, ticks: usize) {
        while self.ticks < ticks
            && self.events <= MOST_EVENTS
            && self.search.effort().visited <= self.most_visited
            && let Some(event) = self.search.next()
        {
            self.marks.record(event);
            self.events += 1;
            self.ticks += usize::from(matches!(event, Event::Advance(_) | Event::Visit(_) | Event::Fill(_)));
        }
    }

    /// `scene` with the marks so far.
    pub fn shade<'b>(&'b self, mut scene: Scene<'b>, length: ReplayLength) -> Scene<'b> {
        scene.search = Some(SearchShading { marks: &self.marks, places_at_end: length.places });
        scene
    }

    /// `plain` as the search now stands, and the figures of the moves that have led there.
    pub fn frame<'b>(&'b self, plain: &Scene<'b>, length: ReplayLength) -> (Scene<'b>, Vec<(Layer, Figure)>) {
        let mut scene = self.shade(plain.clone(), length);
        // A search with a queue jumps about a maze, and a line to each place would only flicker. On a rink it is the
        // one way to see which state is meant.
        if self.method.frontier_name() == Some("queue") && !scene.context.is_rink {
            return (scene, Vec::new());
        }
        let extra = if self.method == Method::WallFollower {
            let track = show_track(&mut scene.context, &self.search);
            vec![(Layer::Solution, wall_walk::paint(&scene.context, track.stops()))]
        } else {
            show_search(&mut scene.context, &self.search)
        };
        (scene, extra)
    }
}

//! Where the levels come from: a file's puzzles first, and then a course, if there is either.

use ratatui::layout::Rect;
use slipmaze::{
    Level, Puzzle, Tile,
    game::{Course, Kind},
    generate::{Algorithm, Extra, Seed},
};

use super::{job::Job, menu, playback::CarvingOrder, progress::Progress, view, watch::WatchSubject};

/// The mazes to play use these algorithms in turn. Each has a different look, and all give long dead ends.
const PLAYED: &[Algorithm] =
    &[Algorithm::Backtracker, Algorithm::Wilson, Algorithm::HuntAndKill, Algorithm::Kruskal];

/// A level that has just been made.
pub struct NewLevel {
    pub puzzle: Puzzle,
    pub passages: Option<CarvingOrder>,
}

#[derive(Default)]
pub struct Series {
    /// The playable puzzles of a file, each with its index there.
    pub pack: Vec<(usize, Puzzle)>,
    /// Which of them is on the screen.
    pub at: usize,
    pub course: Option<Course>,
    pub algorithm: Option<Algorithm>,
    pub seed: u64,
    /// How many levels this seed has made.
    pub made: u64,
    pub budget: Option<u64>,
    pub progress: Progress,
}

impl Series {
    /// Leaves the file and any course for a new one.
    pub fn begin(&mut self, kind: Kind, difficulty: Level, is_watched: bool) {
        self.pack.clear();
        self.set_course(kind, difficulty, is_watched, None);
    }

    /// Easy ice and curling teach the tiles, and go on from the last run unless `wins` are given.
    pub fn set_course(&mut self, kind: Kind, difficulty: Level, is_watched: bool, wins: Option<u32>) {
        let mut course = Course::new(kind, difficulty);
        course.teaches =
            matches!(kind, Kind::Ice | Kind::Curling) && difficulty == Level::Easy && !is_watched;
        course.wins = wins.unwrap_or(if course.teaches { self.progress.wins(kind) } else { 0 });
        self.course = Some(course);
    }

    /// Keeps the win of the current level, if that is one of a teaching course.
    pub fn keep_win(&mut self) {
        if let Some(course) = self.course.as_ref().filter(|course| course.teaches && self.pack.len() <= 1) {
            self.progress.set_wins(course.kind, course.wins.saturating_add(1));
        }
    }

    /// The plain tile that the current level is the first to have.
    pub fn new_tile(&self) -> Option<Tile> {
        if self.pack.is_empty() {
            return if let Extra::Tile(tile) = self.course.as_ref()?.introduces()? {
                Some(tile)
            } else {
                None
            };
        }
        let has = |(_, puzzle): &(usize, Puzzle), tile| {
            puzzle.as_board().is_some_and(|board| board.has_slippery_tiles() && board.has_tile(tile))
        };
        let (earlier, current) = (&self.pack[..self.at], &self.pack[self.at]);
        let usual = current.1.as_board()?.rule_set().obstacle();
        let is_new = |&tile: &Tile| {
            tile != usual && has(current, tile) && !earlier.iter().any(|level| has(level, tile))
        };
        [Tile::Floor, Tile::Hole, Tile::Block, Tile::Wall].into_iter().find(is_new).filter(|_| self.at > 0)
    }

    /// The puzzle that many places on in the pack, which becomes the current one.
    pub fn step_by(&mut self, places: isize) -> Option<Puzzle> {
        let at = self.at.checked_add_signed(places)?;
        let (_, puzzle) = self.pack.get(at)?;
        self.at = at;
        Some(puzzle.clone())
    }

    /// Starts making the course's next level, to fit `window`. `show` is what will be watched on it, if anything.
    pub fn make(&mut self, window: Rect, show: Option<WatchSubject>) -> Option<Job<NewLevel>> {
        let course = self.course.as_mut()?;
        self.pack.clear();
        // A search shows its stack on a row of its own.
        let stack = u16::from(matches!(show, Some(WatchSubject::Search(_))));
        course.room = view::room(course.kind, Rect { height: window.height.saturating_sub(stack), ..window });
        let choices = if show == Some(WatchSubject::Carving) { Algorithm::ALL } else { PLAYED };
        let mut turns = choices.iter().copied().filter(|&algorithm| algorithm != Algorithm::Scatter).cycle();
        course.algorithm = self.algorithm.or_else(|| turns.nth(self.made as usize)).unwrap_or_default();
        let (course, seed) = (course.clone(), Seed::new(self.seed, self.made));
        self.made += 1;
        Some(Job::start(self.budget, move |budget| {
            if course.kind != Kind::Maze {
                return Ok(NewLevel { puzzle: course.level(seed?, budget)?, passages: None });
            }
            let carving = course.carving(seed?, budget)?;
            let passages = CarvingOrder { algorithm: course.algorithm, order: carving.passages };
            Ok(NewLevel { puzzle: carving.puzzle, passages: Some(passages) })
        }))
    }

    /// What the current level is called.
    pub fn name(&self) -> String {
        match (self.pack.len(), &self.course) {
            (0 | 1, Some(course)) if course.lessons().is_some() => {
                let lessons = course.lessons().unwrap_or_default();
                format!("{} {} of {lessons}", menu::name_of(course.kind), course.wins + 1)
            }
            (0 | 1, Some(course)) => {
                format!("{} {} ({})", menu::name_of(course.kind), u64::from(course.wins) + 1, course.grade())
            }
            (0 | 1, None) => "slipmaze".to_owned(),
            (levels, _) => format!("Level {} of {levels}", self.at + 1),
        }
    }
}

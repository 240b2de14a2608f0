//! Watch mode: a carving or a search, shown step by step.

use std::{sync::Arc, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};
use slipmaze::{Puzzle, Result, solve::Method};

use super::{
    keys::Action,
    playback::{CarvingOrder, Playback},
    view::{
        self, Camera, TerminalTheme,
        frame::{self, ScreenFrame},
    },
};

/// Steps a second.
const SPEEDS: [u32; 11] = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000];

/// A frame that took longer counts as this long, so that the picture does not jump.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// What to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchSubject {
    Carving,
    Search(Method),
}

impl WatchSubject {
    /// The contest's search where there is a limit, and otherwise backtracking.
    pub fn search_for(puzzle: &Puzzle) -> Self {
        Self::Search(if puzzle.limit().is_some() { Method::Exhaustive } else { Method::Backtrack })
    }

    /// The next search that fits `puzzle`, or the first if this is no search.
    pub fn next_search(self, puzzle: &Puzzle) -> Self {
        use Method::{AStar, Backtrack, Bfs, DeadEndFilling, Dfs, Exhaustive, WallFollower};
        const TURNS: [Method; 6] = [Exhaustive, Backtrack, Bfs, AStar, WallFollower, DeadEndFilling];
        let Self::Search(shown) = self else { return Self::search_for(puzzle) };
        let shown = if shown == Dfs { Backtrack } else { shown };
        let later = TURNS.into_iter().skip_while(|&method| method != shown).skip(1);
        Self::Search(later.chain(TURNS).find(|method| method.check(puzzle).is_ok()).unwrap_or(Backtrack))
    }
}

pub struct Watch {
    pub show: WatchSubject,
    playback: Playback,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    is_paused: bool,
    /// The share of the time to the next step that has passed.
    due: f64,
    camera: Camera,
}

impl Watch {
    /// `passages` is the order of carving, if that is known.
    pub fn new(show: WatchSubject, puzzle: &Puzzle, passages: Option<&CarvingOrder>) -> Result<Self> {
        let shared = Arc::new(puzzle.clone());
        let (playback, speed) = match show {
            WatchSubject::Carving => (Playback::carving(shared, passages)?, 5),
            // A search with a queue takes two steps for each state: one in and one out.
            WatchSubject::Search(method @ (Method::Bfs | Method::AStar | Method::DeadEndFilling)) => {
                (Playback::search(shared, method)?, 4)
            }
            WatchSubject::Search(method) => {
                (Playback::search(shared, method)?, if puzzle.limit().is_some() { 2 } else { 3 })
            }
        };
        Ok(Self { show, playback, speed, is_paused: false, due: 0.0, camera: Camera::default() })
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Confirm => self.is_paused = !self.is_paused,
            Action::Step | Action::Go(slipmaze::Direction::Right) => {
                self.is_paused = true;
                self.playback.step();
            }
            Action::Faster | Action::Go(slipmaze::Direction::Up) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            Action::Slower | Action::Go(slipmaze::Direction::Down) => {
                self.speed = self.speed.saturating_sub(1);
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, time: Duration) {
        if self.is_busy() {
            self.due += time.min(LONGEST_FRAME).as_secs_f64() * f64::from(SPEEDS[self.speed]);
            (0..self.due as u32).for_each(|_| self.playback.step());
            self.due = self.due.fract();
        }
    }

    /// Whether the screen will change without a key.
    pub fn is_busy(&self) -> bool {
        !self.is_paused && !self.playback.is_over()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, theme: TerminalTheme) {
        let mut area = frame::puzzle_area(buffer.area);
        // The first half of each step's time shows the slide, and the second what came of it.
        self.playback.place_pieces(if self.is_busy() { (2.0 * self.due).min(1.0) } else { 1.0 });
        if self.show != WatchSubject::Carving {
            area.height -= 1;
            let stack = self.playback.memory_line(area.width.into(), theme);
            frame::draw_centred(&[stack], buffer, Rect { y: area.bottom(), height: 1, ..area });
        }
        view::draw_puzzle(
            self.playback.puzzle(),
            self.playback.overlay(),
            theme,
            &mut self.camera,
            buffer,
            area,
        );
        let speed = if self.is_paused { "paused".to_owned() } else { format!("{}/s", SPEEDS[self.speed]) };
        let mut figures = self.playback.figures();
        figures.push(("Speed", speed));
        let pause = ("Space", if self.is_paused { "go on" } else { "pause" });
        let mut keys =
            if self.playback.is_over() { Vec::new() } else { vec![pause, (".", "step"), ("+ -", "speed")] };
        keys.push(("Esc", "play it"));
        keys.extend((self.show != WatchSubject::Carving).then_some(("v", "method")));
        keys.extend([("n", "next"), ("r", "again"), ("?", "keys"), ("q", "quit")]);
        ScreenFrame { title: self.playback.title(), figures, message: self.playback.message(), keys }
            .draw(buffer, theme);
    }
}

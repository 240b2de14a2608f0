//! Watch mode: a carving or a search, played like a film.

use std::{sync::Arc, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};
use slipmaze::{Puzzle, Result, solve::Method};

use super::{
    film::{Film, Passages},
    keys::Action,
    view::{
        Theme,
        field::{Camera, Field},
        page::{self, Page},
    },
};

/// Steps a second.
const SPEEDS: [u32; 11] = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000];

/// After a stall, no more than this is caught up with.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// What to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    Carving,
    Search(Method),
}

impl Show {
    /// The contest's search where there is a limit, and otherwise backtracking.
    pub fn search_for(puzzle: &Puzzle) -> Self {
        Self::Search(if puzzle.limit().is_some() { Method::Exhaustive } else { Method::Backtrack })
    }
}

pub struct Watch {
    pub show: Show,
    film: Film,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    is_paused: bool,
    /// The share of the time to the next step that has passed.
    due: f64,
    camera: Camera,
}

impl Watch {
    /// `passages` is the order of carving, if that is known.
    pub fn new(show: Show, puzzle: &Puzzle, passages: Option<&Passages>) -> Result<Self> {
        let shared = Arc::new(puzzle.clone());
        let (film, speed) = match show {
            Show::Carving => (Film::carving(shared, passages)?, 5),
            Show::Search(method) => {
                (Film::search(shared, method)?, if puzzle.limit().is_some() { 2 } else { 3 })
            }
        };
        Ok(Self { show, film, speed, is_paused: false, due: 0.0, camera: Camera::default() })
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Confirm => self.is_paused = !self.is_paused,
            Action::Step | Action::Go(slipmaze::Direction::Right) => {
                self.is_paused = true;
                self.film.step();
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
            (0..self.due as u32).for_each(|_| self.film.step());
            self.due = self.due.fract();
        }
    }

    /// Whether the screen will change without a key.
    pub fn is_busy(&self) -> bool {
        !self.is_paused && !self.film.is_over()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, theme: Theme) {
        let mut area = page::field_area(buffer.area);
        // The first half of each step's time shows the slide, and the second what came of it.
        self.film.glide(if self.is_busy() { (2.0 * self.due).min(1.0) } else { 1.0 });
        if self.show != Show::Carving {
            area.height -= 1;
            let stack = self.film.stack_line(area.width.into(), theme);
            page::draw_centred(&[stack], buffer, Rect { y: area.bottom(), height: 1, ..area });
        }
        Field { puzzle: self.film.puzzle(), overlay: self.film.overlay(), theme }.draw(
            buffer,
            area,
            &mut self.camera,
        );
        let speed = if self.is_paused { "paused".to_owned() } else { format!("{}/s", SPEEDS[self.speed]) };
        let mut figures = self.film.figures();
        figures.push(("Speed", speed));
        let pause = ("Space", if self.is_paused { "go on" } else { "pause" });
        let mut keys =
            if self.film.is_over() { Vec::new() } else { vec![pause, (".", "step"), ("+ -", "speed")] };
        keys.extend([("Esc", "play it"), ("n", "next"), ("r", "again"), ("?", "keys"), ("q", "quit")]);
        Page { title: self.film.title(), figures, message: self.film.message(), keys }.draw(buffer, theme);
    }
}

//! A move as it is shown. The game has already made it, so a key never waits for the picture.

use std::time::Duration;

use slipmaze::{Direction, Landing, Spot, game::Turn};

use super::view::field::{self, Mark, Overlay};

/// How long the pieces of a broken block stay.
const SHARDS: Duration = Duration::from_millis(220);

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    turn: Turn,
    is_undo: bool,
    elapsed: Duration,
}

impl Motion {
    pub fn forwards(turn: Turn) -> Self {
        Self { turn, is_undo: false, elapsed: Duration::ZERO }
    }

    pub fn backwards(turn: Turn) -> Self {
        Self { is_undo: true, ..Self::forwards(turn) }
    }

    /// This motion a little later, unless it is over by then.
    pub fn after(self, time: Duration) -> Option<Self> {
        let elapsed = self.elapsed + time;
        let shards = if self.turn.broke.is_some() && !self.is_undo { SHARDS } else { Duration::ZERO };
        (elapsed < self.slide_time() + shards).then_some(Self { elapsed, ..self })
    }

    /// Where the slide begins and ends. A fall over the edge goes on beyond the last tile.
    fn ends(self) -> (Spot, Spot) {
        let (from, mut to) = (field::spot(self.turn.from), field::spot(self.turn.to));
        if self.turn.landing == Landing::OffBoard {
            let (down, right) = self.turn.direction.map_or((0, 0), Direction::delta);
            to = Spot { x: to.x + 1.5 * right as f64, y: to.y + 1.5 * down as f64 };
        }
        if self.is_undo { (to, from) } else { (from, to) }
    }

    /// Longer slides are faster, so that none keeps the player waiting.
    fn slide_time(self) -> Duration {
        let (from, to) = self.ends();
        let tiles = (to.x - from.x).abs() + (to.y - from.y).abs();
        Duration::from_secs_f64(
            (0.11 * tiles.sqrt() - 0.05).clamp(0.05, 0.45) / if self.is_undo { 2.0 } else { 1.0 },
        )
    }

    /// Winds `overlay`, which shows the game after this move, back to the present moment.
    pub fn show(self, overlay: &mut Overlay) {
        let share = self.elapsed.div_duration_f64(self.slide_time());
        if share >= 1.0 {
            overlay.flash = self.turn.broke.map(|block| (block, Mark::Shards));
            return;
        }
        let (from, to) = self.ends();
        overlay.focus = field::along(from, to, share);
        (overlay.stone, overlay.won) = (true, false);
        if !self.is_undo {
            let passed = (overlay.focus.x - from.x).abs() + (overlay.focus.y - from.y).abs();
            for ahead in field::path(&self.turn).skip(passed as usize + 1) {
                overlay.marks.remove(&ahead);
            }
            overlay.broken.retain(|&block| Some(block) != self.turn.broke);
        }
    }
}

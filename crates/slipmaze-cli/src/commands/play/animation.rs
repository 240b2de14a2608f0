//! The animation of one move. The game has already made the move, so a key never waits for the picture.

use std::time::Duration;

use super::{
    path::MovePath,
    view::overlay::{Overlay, TileMark},
};

/// How long the pieces of a broken block stay.
const BREAKING_TIME: Duration = Duration::from_millis(220);

#[derive(Clone, Debug)]
pub struct MoveAnimation {
    path: MovePath,
    is_undo: bool,
    elapsed: Duration,
}

impl MoveAnimation {
    pub fn forwards(path: MovePath) -> Self {
        Self { path, is_undo: false, elapsed: Duration::ZERO }
    }

    pub fn backwards(path: MovePath) -> Self {
        Self { is_undo: true, ..Self::forwards(path) }
    }

    /// This animation a little later, unless it is over by then.
    pub fn after(self, time: Duration) -> Option<Self> {
        let elapsed = self.elapsed + time;
        let breaking = if self.path.broke.is_none() || self.is_undo { Duration::ZERO } else { BREAKING_TIME };
        (elapsed < self.slide_time() + breaking).then_some(Self { elapsed, ..self })
    }

    /// Longer slides are faster, so that none keeps the player waiting. One that turns, jumps or pushes is slow enough
    /// to follow.
    fn slide_time(&self) -> Duration {
        let seconds = if self.path.is_straight() {
            (0.11 * self.path.length().sqrt() - 0.05).clamp(0.05, 0.45)
        } else {
            (0.06 * self.path.length()).clamp(0.1, 1.5)
        };
        Duration::from_secs_f64(if self.is_undo { seconds / 2.0 } else { seconds })
    }

    /// Changes `overlay`, which shows the game after this move, to show the present moment of the move.
    pub fn show(&self, overlay: &mut Overlay) {
        let share = self.elapsed.div_duration_f64(self.slide_time());
        if share >= 1.0 {
            return overlay.flash(&self.path, TileMark::Breaking);
        }
        let distance = self.path.length() * if self.is_undo { 1.0 - share } else { share };
        overlay.show_move(&self.path, distance, self.is_undo);
        // An undone move has its last change taken back at once.
        overlay.show_changes(&self.path, if self.is_undo { distance.next_down() } else { distance });
        (overlay.stone, overlay.won) = (true, false);
        if !self.is_undo {
            for (ahead, _) in self.path.stone.places().skip(distance as usize + 1) {
                overlay.marks.remove(&ahead);
            }
        }
    }
}

//! What has happened on a puzzle, to be drawn over it.

use std::collections::HashMap;

use slipmaze::{
    Direction, Point, Spot, State, Tile,
    solve::{Mark, Marks},
};

use super::sprites::Sprite;
use crate::commands::play::path::{MovePath, spot};

/// Something drawn on a free tile or cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileMark {
    /// The player came this way.
    Trail,
    /// A search's route leaves this way.
    Arrow(Direction),
    Hint(Direction),
    DeadEnd,
    /// A search has stood here.
    Visited,
    /// A search has this place in its queue.
    Queued,
    /// A dead end that is filled.
    Filled,
    /// A block has just broken here.
    Breaking,
    /// A block has just been put back here.
    Restored,
    /// The stone was lost here.
    Fall,
}

/// What is drawn over a puzzle.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each says one thing about the stone at the focus")]
pub struct Overlay {
    pub marks: HashMap<Point, TileMark>,
    /// Where a search has been. The other marks cover these.
    pub searched: Option<Marks>,
    /// Marks that cover the others for a moment.
    pub flashes: Vec<(Point, TileMark)>,
    /// The tiles that moves have changed, as they are now.
    pub changed: HashMap<Point, Tile>,
    /// While a maze is being carved: for each cell reached so far, a bit for each side that is open.
    pub carved: Option<HashMap<Point, u8>>,
    /// The place that stays in view, in columns and rows. It lies between tiles while the stone slides.
    pub focus: Spot,
    /// Whether a stone is at the focus.
    pub stone: bool,
    pub focus_is_other_stone: bool,
    /// Whether that stone is marked as the chosen one.
    pub marks_choice: bool,
    /// The other stones, and the crates that rest.
    pub resting: Vec<(Sprite, Point)>,
    pub moving_crate: Option<Spot>,
    pub won: bool,
}

impl Overlay {
    /// The mark that shows at `point`.
    pub fn mark(&self, point: Point) -> Option<TileMark> {
        let flash = self.flashes.iter().find(|&&(at, _)| at == point);
        flash.map(|&(_, mark)| mark).or_else(|| self.marks.get(&point).copied()).or_else(|| {
            Some(match self.searched.as_ref()?.get(point)? {
                Mark::Queued => TileMark::Queued,
                Mark::Filled => TileMark::Filled,
                _ => TileMark::Visited,
            })
        })
    }

    /// Shows `mark` for a moment on the block that `path` breaks.
    pub fn flash(&mut self, path: &MovePath, mark: TileMark) {
        self.flashes.extend(path.broke.map(|block| (block, mark)));
    }

    /// Shows the pieces of `state`, with the focus on the stone at `focus`.
    pub fn place_pieces(&mut self, state: &State, focus: Point) {
        let others = state.stones().iter().map(|&stone| (Sprite::OtherStone, stone));
        let stones = others.chain([(Sprite::Stone, state.position())]).filter(|&(_, stone)| stone != focus);
        self.resting = stones.chain(state.crates().iter().map(|&place| (Sprite::Crate, place))).collect();
        (self.focus, self.focus_is_other_stone) = (spot(focus), focus != state.position());
        self.moving_crate = None;
    }

    /// Shows the tiles that `path` changes as they are when it has gone that far.
    pub fn show_changes(&mut self, path: &MovePath, distance: f64) {
        for change in &path.changes {
            if distance >= change.distance as f64 {
                self.changed.insert(change.at, change.tile);
            } else {
                self.changed.remove(&change.at);
            }
        }
    }

    /// Shows the stone and the crate of `path` when it has gone that far. The pieces have been placed as they stand
    /// after the move, or before it if it `is_undone`.
    pub fn show_move(&mut self, path: &MovePath, distance: f64, is_undone: bool) {
        self.focus = path.stone.spot_at(distance);
        if let Some(pushed) = path.pushed.as_ref().filter(|_| is_undone || distance < path.length()) {
            let placed = if is_undone { pushed.place(0).0 } else { pushed.end };
            self.resting.retain(|&piece| piece != (Sprite::Crate, placed));
            self.moving_crate = Some(pushed.spot_at(distance - path.stone.length()));
        }
    }
}

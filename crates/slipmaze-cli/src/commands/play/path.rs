//! The tiles or cells that a move passes, on a board or in a square maze.

use slipmaze::{Direction, Jump, Landing, Point, Push, Spot, Tile, Trace, game::Game};

/// How far beyond the last tile a piece is shown when it falls off the board, in tiles.
const FALL_LENGTH: f64 = 1.5;

/// The column and the row of `point`.
pub fn spot(point: Point) -> Spot {
    Spot { x: point.col as f64, y: point.row as f64 }
}

/// The way of one piece in one move.
#[derive(Clone, Debug)]
pub struct PiecePath {
    /// The places that the piece leaves, each with the way that it goes from there.
    pub crossed: Vec<(Point, Direction)>,
    /// The places in `crossed` from which it jumps.
    jumps: Vec<(usize, Jump)>,
    pub end: Point,
    /// The way that the piece is going when it is on `end`.
    last_direction: Direction,
    falls_off: bool,
}

impl From<&Push> for PiecePath {
    fn from(push: &Push) -> Self {
        Self {
            crossed: push.crossed.clone(),
            jumps: push.jumps.clone(),
            end: push.to,
            last_direction: push.last_direction,
            falls_off: push.landing == Landing::OffBoard,
        }
    }
}

impl PiecePath {
    /// The place with that index in [`PiecePath::places`], or else the last.
    pub fn place(&self, index: usize) -> (Point, Direction) {
        self.crossed.get(index).copied().unwrap_or((self.end, self.last_direction))
    }

    /// Every place from the first to the last, each with the way that the piece goes there.
    pub fn places(&self) -> impl Iterator<Item = (Point, Direction)> + '_ {
        (0..=self.crossed.len()).map(|index| self.place(index))
    }

    /// How far the piece goes, in tiles.
    pub fn length(&self) -> f64 {
        self.crossed.len() as f64 + if self.falls_off { FALL_LENGTH } else { 0.0 }
    }

    /// Where the piece is when it has gone that far. It jumps halfway through a step.
    pub fn spot_at(&self, distance: f64) -> Spot {
        let distance = distance.clamp(0.0, self.length());
        let index = (distance as usize).min(self.crossed.len());
        let ((from, direction), beyond) = (self.place(index), distance - index as f64);
        let jump = self.jumps.iter().find(|&&(at, _)| at == index).map(|&(_, jump)| jump);
        let (point, beyond) = match (jump, beyond < 0.5) {
            (Some(Jump::Portal), true) => (from, 0.0),
            (Some(Jump::Portal), false) => (self.place(index + 1).0, 0.0),
            (Some(_), false) => (self.place(index + 1).0, beyond - 1.0),
            _ => (from, beyond),
        };
        let (Spot { x, y }, (down, right)) = (spot(point), direction.delta());
        Spot { x: x + beyond * right as f64, y: y + beyond * down as f64 }
    }
}

/// A tile that a move changes.
#[derive(Clone, Copy, Debug)]
pub struct TileChange {
    pub at: Point,
    pub tile: Tile,
    /// How far the move has gone by then, in tiles.
    pub distance: usize,
}

/// One move, as the screen shows it: the stone goes, and then the crate that it pushes.
#[derive(Clone, Debug)]
pub struct MovePath {
    pub stone: PiecePath,
    pub pushed: Option<PiecePath>,
    pub changes: Vec<TileChange>,
    /// The block that breaks.
    pub broke: Option<Point>,
}

impl From<&Trace> for MovePath {
    fn from(trace: &Trace) -> Self {
        let changes = trace.changed.iter().zip(&trace.changed_after);
        Self {
            stone: PiecePath {
                crossed: trace.crossed.clone(),
                jumps: trace.jumps.clone(),
                end: trace.made.to,
                last_direction: trace.last_direction,
                falls_off: trace.made.landing == Landing::OffBoard,
            },
            pushed: trace.pushed.as_ref().map(PiecePath::from),
            changes: changes.map(|(&(at, tile), &distance)| TileChange { at, tile, distance }).collect(),
            broke: trace.made.broke,
        }
    }
}

impl MovePath {
    /// A step to the next cell of a maze.
    pub fn step(from: Point, direction: Direction, end: Point) -> Self {
        let crossed = vec![(from, direction)];
        let stone =
            PiecePath { crossed, jumps: Vec::new(), end, last_direction: direction, falls_off: false };
        Self { stone, pushed: None, changes: Vec::new(), broke: None }
    }

    /// The move of `game` with that index, counted from 0.
    pub fn of_move(game: &Game, index: usize) -> Option<Self> {
        if let Some(trace) = game.traces().get(index) {
            return Some(trace.into());
        }
        let turn = game.turns().get(index)?;
        Some(Self::step(turn.from, turn.direction?, turn.to))
    }

    pub fn of_last_move(game: &Game) -> Option<Self> {
        Self::of_move(game, game.moves().checked_sub(1)?)
    }

    /// How far the stone and the crate go together, in tiles.
    pub fn length(&self) -> f64 {
        self.stone.length() + self.pushed.as_ref().map_or(0.0, PiecePath::length)
    }

    /// Whether the stone alone moves, and in one straight line.
    pub fn is_straight(&self) -> bool {
        let stone = &self.stone;
        self.pushed.is_none()
            && stone.jumps.is_empty()
            && stone.crossed.iter().all(|&(_, way)| way == stone.last_direction)
    }
}

#[cfg(test)]
mod tests {
    use slipmaze::Puzzle;

    use super::*;

    /// Where the stone is after each half tile of a move to the right.
    fn spots(board: &str) -> Vec<(f64, f64)> {
        let game = Game::new(format!("version: 2\nrules: ice\n{board}").parse::<Puzzle>().unwrap());
        let stone = MovePath::from(&game.trace(Direction::Right).unwrap()).stone;
        let halves = (0..=2 * stone.crossed.len()).map(|half| stone.spot_at(half as f64 / 2.0));
        halves.map(|spot| (spot.x, spot.y)).collect()
    }

    #[test]
    fn the_stone_follows_a_path_that_bends_jumps_or_wraps() {
        assert_eq!(spots("\nSv\n.G"), [(0.0, 0.0), (0.5, 0.0), (1.0, 0.0), (1.0, 0.5), (1.0, 1.0)]);
        assert_eq!(spots("\nS1G1"), [(0.0, 0.0), (0.5, 0.0), (1.0, 0.0), (3.0, 0.0), (3.0, 0.0)]);
        assert_eq!(spots("edge: wrap\n\nG.S"), [(2.0, 0.0), (-0.5, 0.0), (0.0, 0.0)]);
    }
}

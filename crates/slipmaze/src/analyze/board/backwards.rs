//! The choices of a player who works back from the goal.
//!
//! That player asks: where could the stone have rested, to get here in one move? It does not know which of those tiles
//! the start leads to, and it takes the board as it is drawn, with no block broken.

use super::players::Choices;
use crate::{
    Direction, Result,
    board::Effect,
    memory,
    solve::{
        general::{Mover, SearchBoard, Way},
        index::TileIndex,
    },
};

/// Stands for every goal. It lies on the border, so no stone rests there.
const GOAL: TileIndex = TileIndex(0);
const NONE: u32 = u32::MAX;

/// Bits for a stone that stops, or sets out, along a row and along a column.
const ACROSS: u8 = 1;
const UPRIGHT: u8 = 2;

#[derive(Clone, Copy, Debug)]
struct Arrival {
    from: TileIndex,
    /// The ways of stopping at `from` after which this move is of any use.
    after: u8,
    /// The number of the arrival before it at the same tile.
    previous: u32,
}

/// It keeps its buffers.
#[derive(Debug, Default)]
pub(super) struct BackwardMoves {
    mover: Mover,
    arrivals: Vec<Arrival>,
    /// For each tile, the number of the last arrival there, the ways in which a stone can stop there, and its position.
    last_arrival: Vec<u32>,
    stops: Vec<u8>,
    position: Vec<u32>,
    /// The tile of each position, and the moves from it to the goal.
    queue: Vec<(TileIndex, u32)>,
}

impl BackwardMoves {
    /// Lists the choices on a board with one piece. Says whether they lead to `start` in `moves` moves and no fewer.
    pub fn fill(
        &mut self,
        choices: &mut Choices,
        board: &SearchBoard,
        start: TileIndex,
        moves: u32,
    ) -> Result<bool> {
        self.list_arrivals(board, start)?;
        memory::refill(&mut self.position, NONE, board.grid().len())?;
        choices.clear();
        self.queue.clear();
        self.queue.push((GOAL, 0));
        let (mut fewest, mut done) = (u32::MAX, 0);
        while let Some(&(tile, depth)) = self.queue.get(done) {
            let (mut number, mut reaches_start) =
                (if depth < moves { self.last_arrival[tile] } else { NONE }, false);
            while let Some(&Arrival { from, after, previous }) = self.arrivals.get(number as usize) {
                if from == start {
                    (fewest, reaches_start) = (fewest.min(depth + 1), true);
                } else if self.stops[from] & after != 0 {
                    if self.position[from] == NONE {
                        self.position[from] = self.queue.len() as u32;
                        memory::push(&mut self.queue, (from, depth + 1))?;
                    }
                    choices.add_move(self.position[from])?;
                }
                number = previous;
            }
            choices.add_position(board.grid().distance(tile, start), reaches_start)?;
            done += 1;
        }
        Ok(fewest == moves)
    }

    /// Makes every move from every tile.
    fn list_arrivals(&mut self, board: &SearchBoard, start: TileIndex) -> Result<()> {
        let grid = board.grid();
        memory::refill(&mut self.last_arrival, NONE, grid.len())?;
        memory::refill(&mut self.stops, 0, grid.len())?;
        self.arrivals.clear();
        self.mover.restart(board, start)?;
        let turns = |index| matches!(board.tile(index).effect(), Effect::Turn(_) | Effect::Teleport);
        let is_straight = board.is_plain() || !grid.indices().any(turns);
        for from in grid.indices().filter(|&from| board.tile(from).is_passable() && !board.is_goal(from)) {
            for (direction, axis) in Direction::ALL.into_iter().zip([ACROSS, UPRIGHT, ACROSS, UPRIGHT]) {
                let attempt = if board.is_plain() {
                    board.tuned_move(from, direction)
                } else {
                    self.mover.try_move(board, from, Way(direction as u8))?
                };
                let Some(slide) = attempt.slide else { continue };
                // Where every move is straight, stopping against a wall helps only to turn: the stone was in line before.
                let is_against_wall = is_straight && attempt.hit != slide.to;
                self.stops[slide.to] |= if is_against_wall { axis } else { ACROSS | UPRIGHT };
                let to = if slide.wins { GOAL } else { slide.to };
                let previous = std::mem::replace(&mut self.last_arrival[to], self.arrivals.len() as u32);
                memory::push(
                    &mut self.arrivals,
                    Arrival { from, after: axis ^ (ACROSS | UPRIGHT), previous },
                )?;
            }
        }
        Ok(())
    }
}

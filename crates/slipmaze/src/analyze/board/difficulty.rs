//! The difficulty of a board: the effort of simulated players. The model is not calibrated on people.
//!
//! People try a puzzle from both ends, and the easier end decides. So some players set out from the start, and others
//! work back from the goal. Either gives up a route that is as long as the shortest solution.

use std::ops::Range;

pub(crate) use super::players::FORCED_MOVE_EFFORT;
use super::{
    backwards::BackwardMoves,
    players::{Choices, PLAYERS},
};
use crate::{
    Difficulty, Level, Result,
    solve::{
        general::{SearchBoard, StateGraph},
        index::StateId,
    },
};

/// A move back is harder than a move forward by this much, as the player must imagine where the stone came from.
const BACKWARD_EFFORT: f64 = 1.5;

/// On a board with more tiles than this, nobody works back from the goal.
const MOST_TILES_BACKWARDS: usize = 32 * 32;

/// Tiles that are looked at for one step of the budget, to find the moves back.
const TILES_PER_STEP: u64 = 4;

/// Players steer by this many goals at most, so that a board full of goals is rated in linear time.
const MOST_GOALS_STEERED_BY: usize = 32;

/// The scores of a grade.
pub(crate) fn scores(level: Level) -> Range<f64> {
    match level {
        Level::Easy => 0.0..7.0,
        Level::Medium => 7.0..15.0,
        Level::Hard => 15.0..30.0,
        Level::Expert => 30.0..f64::INFINITY,
    }
}

/// The score that a board with several pieces and a solution of that many moves stays below: 5¼ for three moves, 15
/// for six and 29¼ for nine.
pub(crate) fn most_with_pieces(moves: u32) -> f64 {
    f64::from(moves) * (f64::from(moves) + 4.0) / 4.0
}

/// The score of a board with several pieces. It is about the effort while that is small, and then levels off.
///
/// Each piece multiplies the states, and the simulated players try them all. People see that most moves lead nowhere.
pub(crate) fn score_with_pieces(effort: f64, moves: u32) -> f64 {
    let most = most_with_pieces(moves.max(1));
    effort * most / libm::hypot(effort, most)
}

/// The score of a board on which the simulated players spent that effort.
pub(crate) fn score(board: &SearchBoard, effort: f64, moves: u32) -> f64 {
    if board.has_pieces() { score_with_pieces(effort, moves) } else { effort }
}

/// The grade that a score earns.
pub(crate) fn graded(score: f64) -> Difficulty {
    let level = Level::ALL.iter().copied().find(|&level| scores(level).contains(&score));
    Difficulty { level: level.unwrap_or(Level::Expert), score }
}

/// The simulated players. They keep their buffers.
#[derive(Debug, Default)]
pub(crate) struct SimulatedPlayers {
    choices: Choices,
    backwards: BackwardMoves,
}

impl SimulatedPlayers {
    /// The steps that rating `graph` costs.
    pub fn steps(board: &SearchBoard, graph: &StateGraph) -> u64 {
        let tiles = if can_work_backwards(board) { board.grid().size().area() as u64 } else { 0 };
        graph.nodes().len() as u64 * u64::from(PLAYERS) / 2 + tiles / TILES_PER_STEP
    }

    /// The mean effort from the easier end, on a graph that holds every shortest solution, which has `moves` moves.
    pub fn effort(&mut self, board: &SearchBoard, graph: &StateGraph, moves: u32) -> Result<f64> {
        self.list_moves_forwards(board, graph, moves)?;
        let (forwards, start) = (self.choices.mean_effort()?, graph.node(StateId::START).at);
        if can_work_backwards(board) && self.backwards.fill(&mut self.choices, board, start, moves)? {
            return Ok(forwards.min(BACKWARD_EFFORT * self.choices.mean_effort()?));
        }
        Ok(forwards)
    }

    /// A player heads for the gems, and then for the nearest goal.
    fn list_moves_forwards(&mut self, board: &SearchBoard, graph: &StateGraph, moves: u32) -> Result<()> {
        let goals = board.goals().iter().step_by(board.goals().len().div_ceil(MOST_GOALS_STEERED_BY).max(1));
        let size = board.grid().size();
        self.choices.clear();
        for (id, node) in graph.ids().zip(graph.nodes()).take_while(|(_, node)| node.depth <= moves) {
            let distance = match graph.gems_left(id) {
                0 => goals.clone().map(|&goal| board.grid().distance(node.at, goal)).min().unwrap_or(0),
                // Each gem looks as far off as the whole board is wide and high.
                gems => gems.saturating_mul((size.width() + size.height()) as u32),
            };
            let goes_on = node.depth < moves;
            if goes_on {
                graph.successors(id).try_for_each(|next| self.choices.add_move(next.0))?;
            }
            self.choices.add_position(distance, goes_on && graph.wins_at_once(id))?;
        }
        Ok(())
    }
}

/// Where gems are left or other pieces move, the board at the end is not the one that is drawn.
fn can_work_backwards(board: &SearchBoard) -> bool {
    !board.has_pieces()
        && board.inventory().gems_left == 0
        && board.grid().size().area() <= MOST_TILES_BACKWARDS
}

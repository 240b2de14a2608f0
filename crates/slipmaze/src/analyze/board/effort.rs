//! The difficulty of a board: the effort of simulated players. The model is not calibrated on people.
//!
//! A player heads for the goal, misjudging distances a little, never returns to a state, and takes back a move
//! when there is no fresh one. A line as long as the shortest solution is given up.

use std::ops::Range;

use super::{
    field::Field,
    graph::{Graph, Node},
    traps::refill,
};
use crate::{Difficulty, Level, Result, random::Random};

const PLAYERS: u32 = 8;

/// The effort of a move with no fresh alternative. A move that is chosen costs 1.
pub(crate) const FORCED: f64 = 0.25;

/// Players steer by this many goals at most, so that a board full of goals is rated in linear time.
const GOALS_IN_SIGHT: usize = 32;

/// The scores of a grade.
pub(crate) fn scores(level: Level) -> Range<f64> {
    match level {
        Level::Easy => 0.0..7.0,
        Level::Medium => 7.0..15.0,
        Level::Hard => 15.0..30.0,
        Level::Expert => 30.0..f64::INFINITY,
    }
}

pub(crate) fn graded(score: f64) -> Difficulty {
    let level = Level::ALL.iter().copied().find(|&level| scores(level).contains(&score));
    Difficulty { level: level.unwrap_or(Level::Expert), score }
}

/// The simulated players. They keep their buffers.
#[derive(Debug, Default)]
pub(crate) struct Players {
    /// For each state, how far it lies from the nearest goal.
    distance: Vec<u32>,
    /// For each state, the last player who was there.
    visitor: Vec<u32>,
    /// The line being played: each state, and whether the move into it was a choice.
    line: Vec<(u32, bool)>,
}

impl Players {
    /// The steps that rating `graph` costs.
    pub fn steps(graph: &Graph) -> u64 {
        graph.nodes().len() as u64 * u64::from(PLAYERS) / 2
    }

    /// The mean effort on a graph that holds every shortest solution, which has `moves` moves.
    pub fn score(&mut self, field: &Field, graph: &Graph, moves: u32) -> Result<f64> {
        let nodes = &graph.nodes()[..graph.nodes().partition_point(|node| node.depth <= moves)];
        let goals = field.goals().iter().step_by(field.goals().len().div_ceil(GOALS_IN_SIGHT));
        refill(&mut self.visitor, PLAYERS, nodes.len())?;
        refill(&mut self.distance, 0, nodes.len())?;
        self.line.try_reserve(nodes.len())?;
        for (distance, node) in self.distance.iter_mut().zip(nodes) {
            *distance = goals.clone().map(|&goal| field.distance(node.at, goal)).min().unwrap_or(0);
        }
        let mut random = Random::new(0, 0);
        let total: f64 = (0..PLAYERS).map(|player| self.play(player, nodes, moves, &mut random)).sum();
        Ok(total / f64::from(PLAYERS))
    }

    fn play(&mut self, player: u32, nodes: &[Node], moves: u32, random: &mut Random) -> f64 {
        let cost = |chosen| if chosen { 1.0 } else { FORCED };
        let mut effort = FORCED;
        self.line.clear();
        self.line.push((0, false));
        while let Some(&(number, chosen)) = self.line.last() {
            let node = &nodes[number as usize];
            self.visitor[number as usize] = player;
            let (mut fresh, mut best) = (0, (u64::MAX, 0));
            if node.depth < moves {
                if node.can_win() {
                    break;
                }
                for next in node.successors().filter(|&next| self.visitor[next] != player) {
                    // A distance may look up to twice what it is.
                    let looks = u64::from(self.distance[next] + 2) * (16 + random.below(17) as u64);
                    best = best.min((looks, next as u32));
                    fresh += 1;
                }
            }
            if fresh == 0 {
                effort += cost(chosen);
                self.line.pop();
            } else {
                effort += cost(fresh > 1);
                self.line.push((best.1, fresh > 1));
            }
        }
        effort
    }
}

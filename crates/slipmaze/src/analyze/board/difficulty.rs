//! The difficulty of a board: the effort of simulated players. The model is not calibrated on people.
//!
//! A player heads for the gems and then for the goal, misjudging distances a little, never returns to a state, and takes back a move
//! when every other leads to a visited state. A route as long as the shortest solution is given up.

use std::ops::Range;

use crate::{
    Difficulty, Level, Result,
    memory::refill,
    random::Random,
    solve::{
        general::{Link, SearchBoard, StateGraph},
        index::StateId,
    },
};

const PLAYERS: u32 = 8;

/// The effort of a move that is the only one to an unvisited state. A move that is chosen costs 1.
pub(crate) const FORCED_MOVE_EFFORT: f64 = 0.25;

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

/// The grade that a score earns.
pub(crate) fn graded(score: f64) -> Difficulty {
    let level = Level::ALL.iter().copied().find(|&level| scores(level).contains(&score));
    Difficulty { level: level.unwrap_or(Level::Expert), score }
}

/// The simulated players. They keep their buffers.
#[derive(Debug, Default)]
pub(crate) struct SimulatedPlayers {
    /// For each state, how far it lies from the nearest goal.
    distance: Vec<u32>,
    /// For each state, the last player who was there. One more entry stands for the moves that lead to no state.
    last_visitor: Vec<u32>,
    /// The route being played: each state, and whether the move into it was a choice.
    route: Vec<(StateId, bool)>,
    /// The unvisited states that one move leads to.
    candidates: Vec<StateId>,
}

impl SimulatedPlayers {
    /// The steps that rating `graph` costs.
    pub fn steps(graph: &StateGraph) -> u64 {
        graph.nodes().len() as u64 * u64::from(PLAYERS) / 2
    }

    /// The mean effort on a graph that holds every shortest solution, which has `moves` moves.
    pub fn score(&mut self, board: &SearchBoard, graph: &StateGraph, moves: u32) -> Result<f64> {
        let nodes = &graph.nodes()[..graph.nodes().partition_point(|node| node.depth <= moves)];
        let goals = board.goals().iter().step_by(board.goals().len().div_ceil(MOST_GOALS_STEERED_BY).max(1));
        refill(&mut self.last_visitor, PLAYERS, nodes.len() + 1)?;
        refill(&mut self.distance, 0, nodes.len())?;
        self.route.try_reserve(nodes.len())?;
        let size = board.grid().size();
        for ((distance, node), id) in self.distance.iter_mut().zip(nodes).zip(graph.ids()) {
            *distance = match graph.gems_left(id) {
                0 => goals.clone().map(|&goal| board.grid().distance(node.at, goal)).min().unwrap_or(0),
                // Each gem looks as far off as the whole board is wide and high.
                gems => gems.saturating_mul((size.width() + size.height()) as u32),
            };
        }
        refill(&mut self.candidates, StateId::START, graph.ways() + 1)?;
        let mut random = Random::new(0, 0);
        let total: f64 = (0..PLAYERS).map(|player| self.play(player, graph, moves, &mut random)).sum();
        Ok(total / f64::from(PLAYERS))
    }

    fn play(&mut self, player: u32, graph: &StateGraph, moves: u32, random: &mut Random) -> f64 {
        let cost = |chosen| if chosen { 1.0 } else { FORCED_MOVE_EFFORT };
        let mut effort = FORCED_MOVE_EFFORT;
        let no_state = StateId(self.distance.len() as u32);
        self.last_visitor[no_state] = player;
        self.route.clear();
        self.route.push((StateId::START, false));
        while let Some(&(id, chosen)) = self.route.last() {
            let (node, links) = (graph.node(id), graph.links(id));
            self.last_visitor[id] = player;
            let (mut unvisited, mut best) = (0, (u64::MAX, StateId::START));
            if node.depth < moves {
                if links.contains(&Link::WIN) {
                    break;
                }
                // Listing them without a branch is much faster, as no processor can predict which are visited.
                for next in links.iter().map(|link| link.state_or(no_state)) {
                    self.candidates[unvisited] = next;
                    unvisited += usize::from(self.last_visitor[next] != player);
                }
                for &next in &self.candidates[..unvisited] {
                    // A distance may look up to twice what it is.
                    let estimate = (u64::from(self.distance[next]) + 2) * (16 + random.below(17) as u64);
                    best = best.min((estimate, next));
                }
            }
            if unvisited == 0 {
                effort += cost(chosen);
                self.route.pop();
            } else {
                effort += cost(unvisited > 1);
                self.route.push((best.1, unvisited > 1));
            }
        }
        effort
    }
}

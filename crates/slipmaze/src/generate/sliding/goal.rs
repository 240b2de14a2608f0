//! Where a free goal is best put.
//!
//! One search with no goal tells how many moves every tile would take. Choosing the goal afterwards means that
//! hardly any candidate is unsolvable, and that an edit which opens a longer way lowers the cost at once.

use super::candidate::Candidate;
use crate::{
    Direction, Result, Tile,
    board::movement::MoveEvent,
    memory,
    random::scramble,
    solve::{
        general::{SearchBoard, Solutions, StateGraph, Way},
        index::TileIndex,
    },
};

/// The tiles that it looks at in about the time of one step.
const TILES_PER_STEP: u64 = 8;
/// The tiles that the ordinary steps of a state pay for: all in line with it on a board of up to 32×32.
const TILES_PER_STATE: u64 = 64;

const UNSEEN: Solutions = Solutions { moves: 0, count: 0 };

pub(super) struct GoalFinder {
    /// For each tile, the solutions if the goal stood there.
    solutions: Vec<Solutions>,
    seen: Vec<TileIndex>,
    /// Tiles looked at since [`GoalFinder::take_steps`].
    work: u64,
    /// Ranks the tiles that tie.
    salt: u64,
}

impl GoalFinder {
    pub fn new(candidate: &Candidate, salt: u64) -> Result<Self> {
        Ok(Self {
            solutions: memory::filled(UNSEEN, candidate.board.grid().len())?,
            seen: Vec::new(),
            work: 0,
            salt,
        })
    }

    /// The steps of the budget not yet charged for the long slides of `graph`.
    pub fn take_steps(&mut self, graph: &StateGraph) -> u64 {
        let paid = TILES_PER_STATE * graph.nodes().len() as u64;
        std::mem::take(&mut self.work).saturating_sub(paid) / TILES_PER_STEP
    }

    /// The vacant tile whose solutions cost least, and that cost. The present goal wins a tie, and else any tile.
    ///
    /// `graph` holds the states of the candidate without its goal.
    pub fn best(
        &mut self,
        candidate: &mut Candidate,
        graph: &mut StateGraph,
        cost: impl Fn(Solutions) -> f64,
    ) -> Option<(TileIndex, f64)> {
        match &mut candidate.board {
            board if board.is_plain() => self.note_arrivals_in_lines(board, graph),
            board if board.catches() => self.note_crossings(board, graph),
            _ => self.note_rests(graph),
        }
        self.work += self.seen.len() as u64;
        let mut best: Option<(TileIndex, (f64, u64))> = None;
        for index in self.seen.drain(..) {
            let cost = cost(std::mem::replace(&mut self.solutions[index], UNSEEN));
            let is_present = Some(index) == candidate.free_goal();
            let rank = (cost, if is_present { 0 } else { scramble(self.salt ^ u64::from(index.0)) });
            if best.is_none_or(|(_, least)| rank < least) && candidate.is_vacant(index) {
                best = Some((index, rank));
            }
        }
        best.map(|(index, (cost, _))| (index, cost))
    }

    /// Notes the tiles that the main stone enters once no gem is left.
    fn note_crossings(&mut self, board: &mut SearchBoard, graph: &mut StateGraph) {
        let grid = board.grid();
        for id in graph.ids().take(graph.expanded().len()) {
            let node = *graph.node(id);
            let arrival = Solutions { moves: node.depth + 1, count: node.ways };
            graph.load_state(board, &node);
            for way in (0..4).map(Way) {
                let (mut gems_left, mut is_pushing, mut is_first) = (graph.gems_left(id), false, true);
                let result = graph.observe_move(board, &node, way, |event| match event {
                    MoveEvent::Changes(point) => {
                        gems_left -= u32::from(board.tile(grid.index(point)) == Tile::Gem);
                    }
                    MoveEvent::Pushes => is_pushing = true,
                    MoveEvent::Leaves(point, _)
                        if !std::mem::take(&mut is_first) && gems_left == 0 && !is_pushing =>
                    {
                        self.note(grid.index(point), arrival);
                    }
                    _ => {}
                });
                if let Some(result) =
                    result.filter(|result| gems_left == 0 && result.made.to != result.made.from)
                {
                    self.note(grid.index(result.made.to), arrival);
                }
            }
        }
        graph.reset_board(board);
    }

    /// Notes the tiles on which the main stone rests once no gem is left.
    fn note_rests(&mut self, graph: &StateGraph) {
        for id in graph.ids().skip(1).filter(|&id| graph.gems_left(id) == 0) {
            let node = graph.node(id);
            self.note(node.at, Solutions { moves: node.depth, count: node.ways });
        }
    }

    fn note_arrivals_in_lines(&mut self, board: &SearchBoard, graph: &StateGraph) {
        for node in graph.expanded() {
            let arrival = Solutions { moves: node.depth + 1, count: node.ways };
            for direction in Direction::ALL {
                let (next, hit) = (node.next[direction as usize], node.hit[direction as usize]);
                if board.catches() {
                    let steps = 1..board.steps_between(node.at, direction, hit);
                    self.work += steps.len() as u64;
                    steps.for_each(|count| self.note(board.grid().step(node.at, direction, count), arrival));
                } else if let Some(next) = next.state() {
                    self.note(graph.node(next).at, arrival);
                }
            }
        }
    }

    #[inline]
    fn note(&mut self, index: TileIndex, arrival: Solutions) {
        let known = &mut self.solutions[index];
        if *known == UNSEEN {
            *known = arrival;
            self.seen.push(index);
        } else if known.moves == arrival.moves {
            known.count = known.count.saturating_add(arrival.count);
        }
    }
}

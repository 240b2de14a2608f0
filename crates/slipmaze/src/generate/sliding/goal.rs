//! Where a free goal is best put.
//!
//! One search with no goal tells how many moves every tile would take. Choosing the goal afterwards means that
//! hardly any draft is unsolvable, and that an edit which opens a longer way pays at once.

use super::draft::Draft;
use crate::{
    Direction, Result,
    analyze::board::{
        field::Cell,
        graph::{Graph, Solutions, WIN},
    },
    memory,
};

const UNSEEN: Solutions = Solutions { moves: 0, count: 0 };

pub(super) struct GoalFinder {
    /// For each cell, the solutions if the goal stood there.
    solutions: Vec<Solutions>,
    seen: Vec<Cell>,
}

impl GoalFinder {
    pub fn new(draft: &Draft) -> Result<Self> {
        Ok(Self { solutions: memory::filled(UNSEEN, draft.field.span())?, seen: Vec::new() })
    }

    /// The vacant cell whose solutions cost least, and that cost. The present goal wins a tie.
    ///
    /// `graph` holds the states of the draft without its goal.
    pub fn best(
        &mut self,
        draft: &Draft,
        graph: &Graph,
        cost: impl Fn(Solutions) -> f64,
    ) -> Option<(Cell, f64)> {
        self.survey(draft, graph);
        let mut best: Option<(Cell, f64)> = None;
        for cell in self.seen.drain(..).rev() {
            let cost = cost(std::mem::replace(&mut self.solutions[cell as usize], UNSEEN));
            let is_present = Some(cell) == draft.free_goal();
            if best.is_none_or(|(_, least)| cost < least || (is_present && cost <= least))
                && draft.is_vacant(cell)
            {
                best = Some((cell, cost));
            }
        }
        best
    }

    fn survey(&mut self, draft: &Draft, graph: &Graph) {
        let field = &draft.field;
        for node in graph.expanded() {
            let arrival = Solutions { moves: node.depth + 1, count: node.ways };
            for direction in Direction::ALL {
                let (next, hit) = (node.next[direction as usize], node.hit[direction as usize]);
                if field.catches() {
                    let steps = 1..field.steps(node.at, direction, hit);
                    steps.for_each(|count| self.note(field.step(node.at, direction, count), arrival));
                } else if next < WIN {
                    self.note(graph.nodes()[next as usize].at, arrival);
                }
            }
        }
    }

    #[inline]
    fn note(&mut self, cell: Cell, arrival: Solutions) {
        let known = &mut self.solutions[cell as usize];
        if *known == UNSEEN {
            *known = arrival;
            self.seen.push(cell);
        } else if known.moves == arrival.moves {
            known.count = known.count.saturating_add(arrival.count);
        }
    }
}

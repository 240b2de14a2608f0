//! A* over the positions of the stones.
//!
//! A move lowers the bound by at most 1, so a position is first expanded by a shortest way to it. A position is
//! therefore queued without a look at those seen, and checked only when its turn comes.

use super::{
    bound::{Bound, NEVER},
    moves::{Move, Moves},
    position::Position,
    queue::Queue,
    seen::Seen,
    slides::Slides,
};
use crate::{Board, Budget, Direction, Result, Throw, memory, solve::conclusion::Conclusion};

/// How many queued positions take the memory of a step.
const QUEUED_PER_STEP: usize = 3;

/// A position, and how it was reached.
#[derive(Clone, Copy, Debug)]
struct Node<const STONES: usize> {
    position: Position<STONES>,
    origin: Origin,
}

#[derive(Clone, Copy, Debug)]
struct Origin {
    /// The position before, as an index into [`Search::expanded`].
    parent: u32,
    last_move: Move,
}

struct Search<'a, const STONES: usize> {
    slides: &'a Slides,
    bound: &'a Bound,
    queue: Queue<Node<STONES>>,
    /// How each expanded position was reached. The start is the first.
    expanded: Vec<Origin>,
}

/// A shortest win on a board with that many stones, the main stone included, which does not start on a goal.
pub(super) fn shortest<const STONES: usize>(
    board: &Board,
    slides: &Slides,
    bound: &Bound,
    budget: &mut Budget,
) -> Result<Conclusion> {
    let mut cells = [slides.cell(board.start()); STONES];
    for (cell, &stone) in cells[1..].iter_mut().zip(board.stones()) {
        *cell = slides.cell(stone);
    }
    let first_bound = bound.least(cells[0], &cells[1..]);
    if first_bound == NEVER {
        return Ok(Conclusion::NoWay);
    }
    let mut search = Search { slides, bound, queue: Queue::new(), expanded: Vec::new() };
    let origin = Origin { parent: 0, last_move: Move::NONE };
    search.queue.push(0, first_bound, Node { position: Position::new(cells), origin })?;
    let (mut seen, mut fewest, mut longest_queue) = (Seen::new(), usize::from(first_bound), 0);
    while search.queue.len() > 0 {
        if !board.rules().allows(fewest) {
            return Ok(Conclusion::NoneWithinLimit);
        }
        while let Some((bound, mut batch)) = search.queue.pop_batch() {
            seen.keep_new(&mut batch, |node| node.position.0)?;
            // The queue gives its memory back, so only its greatest length is charged.
            let growth = (search.queue.len() / QUEUED_PER_STEP).saturating_sub(longest_queue);
            longest_queue += growth;
            let has_ids = u32::try_from(search.expanded.len() + batch.len()).is_ok();
            if !budget.spend((batch.len() + growth) as u64) || !has_ids {
                return Ok(Conclusion::AtLeast(fewest));
            }
            for node in batch {
                if let Some(win) = search.expand(node, bound)? {
                    return Ok(Conclusion::WonByThrows(search.route(win)?));
                }
            }
        }
        search.queue.next_layer();
        fewest += 1;
    }
    Ok(Conclusion::NoWay)
}

impl<const STONES: usize> Search<'_, STONES> {
    /// Queues the moves from a position with the bound `before`, or gives one that wins.
    #[inline]
    fn expand(&mut self, node: Node<STONES>, before: u8) -> Result<Option<Origin>> {
        let parent = self.expanded.len() as u32;
        memory::push(&mut self.expanded, node.origin)?;
        let cells = node.position.cells();
        let moves = Moves::new(self.slides, cells, node.origin.last_move);
        let mut enqueue = |position, last_move, after: u8| {
            let node = Node { position, origin: Origin { parent, last_move } };
            if after == NEVER { Ok(()) } else { self.queue.push((after + 1 - before).into(), after, node) }
        };
        for last_move in moves.of_main() {
            if self.slides.is_goal[usize::from(last_move.to)] {
                return Ok(Some(Origin { parent, last_move }));
            }
            let after = self.bound.least(last_move.to, &cells[1..]);
            enqueue(node.position.with_main_at(last_move.to), last_move, after)?;
        }
        for (stone, last_move) in moves.of_others() {
            let position = node.position.with_other_at(stone, last_move.to);
            enqueue(position, last_move, self.bound.least(cells[0], &position.cells()[1..]))?;
        }
        Ok(None)
    }

    fn route(&self, mut origin: Origin) -> Result<Vec<Throw>> {
        let mut throws = Vec::new();
        while origin.last_move != Move::NONE {
            let Move { from, to } = origin.last_move;
            let direction = Direction::ALL[self.slides.way(from, to)];
            memory::push(&mut throws, Throw { from: self.slides.point(from), direction })?;
            origin = self.expanded[origin.parent as usize];
        }
        throws.reverse();
        Ok(throws)
    }
}

//! A* as in a textbook: the state with the lowest sum of moves made and moves estimated is visited next.
//!
//! One move lowers no [`Heuristic`] here by more than 1. So a state has its fewest moves when it is visited, and is
//! never visited again.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::queued::{Queue, QueuedSearch, Waiting};
use crate::{Point, Puzzle, Result, board::Class, memory, solve::index::StateId};

/// Goals that the heuristic looks at for one step of the budget.
const GOALS_A_STEP: u64 = 8;

pub(super) type AStar = QueuedSearch<LowestSumFirst>;

/// A lower bound on the moves from a place to a goal.
#[derive(Clone, Copy, Debug)]
enum Heuristic {
    /// Where a move is one step: the steps on a grid with no walls. On squares, that is the Manhattan distance.
    Steps,
    /// Where a move is a straight line of any length: 1 if the row differs, and 1 more if the column does.
    Lines,
    /// Where a move may end anywhere: 1, except on the goal.
    OneMove,
}

impl Heuristic {
    fn of(puzzle: &Puzzle) -> Self {
        match puzzle.as_board().map(crate::Board::class) {
            None | Some(Class::Walk) => Self::Steps,
            Some(Class::Ice | Class::Blocks) => Self::Lines,
            _ if puzzle.as_board().is_some_and(|board| board.is_walked() && !board.is_plain()) => Self::Steps,
            _ => Self::OneMove,
        }
    }

    /// The bound for the nearest goal.
    fn estimate(self, puzzle: &Puzzle, from: Point) -> u32 {
        let grid = puzzle.grid();
        let to_goal = |&goal: &Point| match self {
            Self::Steps => grid.distance_bound(from, goal) as u32,
            Self::Lines => u32::from(from.row != goal.row) + u32::from(from.col != goal.col),
            Self::OneMove => u32::from(from != goal),
        };
        puzzle.goals().iter().map(to_goal).min().unwrap_or(0)
    }
}

/// The order of its fields settles ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry {
    sum: u32,
    estimate: u32,
    /// How many pushes came before this one.
    arrival: u32,
    state: StateId,
}

#[derive(Debug)]
pub(super) struct LowestSumFirst {
    heuristic: Heuristic,
    /// A heap cannot move an entry. So a state that is pushed again leaves an outdated entry, which is skipped.
    heap: BinaryHeap<Reverse<HeapEntry>>,
    /// For each state, the arrival of the entry that counts.
    latest: Vec<u32>,
    arrivals: u32,
    waiting: usize,
}

impl LowestSumFirst {
    pub fn new(puzzle: &Puzzle) -> Self {
        let heuristic = Heuristic::of(puzzle);
        Self { heuristic, heap: BinaryHeap::new(), latest: Vec::new(), arrivals: 0, waiting: 0 }
    }
}

fn pop_latest(heap: &mut BinaryHeap<Reverse<HeapEntry>>, latest: &[u32]) -> Option<HeapEntry> {
    std::iter::from_fn(|| heap.pop()).map(|entry| entry.0).find(|entry| latest[entry.state] == entry.arrival)
}

impl Queue for LowestSumFirst {
    fn push(&mut self, puzzle: &Puzzle, state: StateId, at: Point, moves: u32) -> Result<Waiting> {
        let (estimate, arrival) = (self.heuristic.estimate(puzzle, at), self.arrivals);
        self.arrivals = arrival.wrapping_add(1);
        if let Some(latest) = self.latest.get_mut(state.get()) {
            *latest = arrival;
        } else {
            memory::push(&mut self.latest, arrival)?;
            self.waiting += 1;
        }
        self.heap.try_reserve(1)?;
        self.heap.push(Reverse(HeapEntry { sum: moves + estimate, estimate, arrival, state }));
        Ok(Waiting { state, moves, estimate: Some(estimate) })
    }

    fn pop(&mut self) -> Option<Waiting> {
        let HeapEntry { sum, estimate, state, .. } = pop_latest(&mut self.heap, &self.latest)?;
        self.waiting -= 1;
        Some(Waiting { state, moves: sum - estimate, estimate: Some(estimate) })
    }

    fn states(&self) -> impl ExactSizeIterator<Item = StateId> {
        let mut heap = self.heap.clone();
        (0..self.waiting)
            .map(move |_| pop_latest(&mut heap, &self.latest).expect("each waiting state has an entry").state)
    }

    fn push_cost(&self, puzzle: &Puzzle) -> u64 {
        puzzle.goals().len() as u64 / GOALS_A_STEP
    }
}

//! Seeded boards, and the slow, obvious searches that the real ones must agree with.
//!
//! The benchmark crate shares this file.

use std::collections::{HashMap, HashSet};

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};
use slipmaze::{
    Board, Budget, Edge, Finish, Landing, Move, Point, Route, Rules, Size, State, Throw, Tile, Trace,
    solve::{Method, Outcome, Reason, solve},
};

const PLAIN_TILES: [Tile; 5] = [Tile::Floor, Tile::Ice, Tile::Wall, Tile::Block, Tile::Hole];

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A board of that size with any mix of the plain tiles, any rules that keep it plain, and one to three goals.
    pub fn board(&mut self, width: usize, height: usize) -> Board {
        let plain_weights = self.pick(&[
            [0, 70, 0, 30, 0],
            [0, 50, 0, 50, 0],
            [0, 85, 0, 15, 0],
            [0, 60, 10, 30, 0],
            [10, 50, 10, 25, 5],
            [40, 25, 15, 15, 5],
            [3, 85, 5, 5, 2],
            [0, 80, 20, 0, 0],
            [10, 70, 15, 0, 5],
            [70, 0, 15, 10, 5],
        ]);
        let mut bag = plain_bag(plain_weights);
        // Half the boards get more of one kind.
        if self.below(2) == 0 {
            bag.extend([self.pick(&PLAIN_TILES); 15]);
        }
        self.board_from(width, height, &bag)
    }

    /// A board of the plain tiles alone, with the weights that [`plain_bag`] takes.
    pub fn plain_board(&mut self, width: usize, height: usize, weights: [usize; 5]) -> Board {
        self.board_from(width, height, &plain_bag(weights))
    }

    /// A board whose tiles are drawn from `bag`, the first of which must be ground.
    fn board_from(&mut self, width: usize, height: usize, bag: &[Tile]) -> Board {
        let mut tiles: Vec<Tile> = (0..width * height).map(|_| self.pick(bag)).collect();
        let mut ends: Vec<Point> = (0..self.pick(&[2, 2, 2, 3, 4]))
            .map(|_| Point::new(self.below(height), self.below(width)))
            .collect();
        for end in &ends {
            let tile = &mut tiles[end.row * width + end.col];
            *tile = if tile.is_ground() { *tile } else { bag[0] };
        }
        let mut rules = Rules::default();
        (rules.edge, rules.finish) = (self.pick(&[Edge::Wall, Edge::Fall]), self.pick(Finish::ALL));
        rules.limit = (self.below(2) == 0).then(|| self.below(13) as u32);
        Board::new(Size::new(width, height).unwrap(), tiles, ends.remove(0), ends, rules).unwrap()
    }

    pub fn small_board(&mut self) -> Board {
        let (width, height) = (1 + self.below(8), 1 + self.below(8));
        self.board(width, height)
    }
}

/// That many of floor, ice, wall, block and hole.
fn plain_bag(weights: [usize; 5]) -> Vec<Tile> {
    PLAIN_TILES
        .into_iter()
        .zip(weights)
        .flat_map(|(tile, weight)| std::iter::repeat_n(tile, weight))
        .collect()
}

pub fn is_won_at_start(board: &Board) -> bool {
    board.is_goal(board.start()) && !board.has_tile(Tile::Gem)
}

/// The moves from `state` that do not lose, each with the state after it.
fn moves(board: &Board, state: &State) -> Vec<(Move, State)> {
    let legal = state.throws().filter_map(|throw| board.trace_throw(state, throw));
    let with_next = |trace: Trace| {
        let mut next = state.clone();
        next.apply_trace(&trace);
        (trace.made, next)
    };
    legal.filter(|trace| matches!(trace.made.landing, Landing::Rest | Landing::Goal)).map(with_next).collect()
}

/// The fewest moves within the limit by breadth-first search, or `Err` past `most_states`.
pub fn fewest_moves(board: &Board, most_states: usize) -> Result<Option<usize>, ()> {
    if is_won_at_start(board) {
        return Ok(Some(0));
    }
    let mut front = vec![board.initial_state()];
    let mut seen: HashSet<State> = front.iter().cloned().collect();
    for count in (1..).take_while(|&count| board.rules().allows(count)) {
        for state in std::mem::take(&mut front) {
            for (made, next) in moves(board, &state) {
                if made.landing == Landing::Goal {
                    return Ok(Some(count));
                }
                if seen.insert(next.clone()) {
                    front.push(next);
                }
            }
        }
        if front.is_empty() {
            break;
        } else if seen.len() > most_states {
            return Err(());
        }
    }
    Ok(None)
}

/// Backtracking as the manual defines it. Adds every move that it makes to `made`, and says whether it won.
pub fn backtrack(
    board: &Board,
    state: &State,
    depth: usize,
    seen: &mut HashMap<State, usize>,
    made: &mut Vec<Move>,
) -> bool {
    seen.insert(state.clone(), depth);
    for (next_move, next) in moves(board, state).into_iter().filter(|_| board.rules().allows(depth + 1)) {
        if seen.get(&next).is_none_or(|&before| board.rules().limit.is_some() && depth + 1 < before) {
            made.push(next_move);
            if next_move.landing == Landing::Goal || backtrack(board, &next, depth + 1, seen, made) {
                return true;
            }
        }
    }
    false
}

/// Replays `route`, which must win at its last move and no sooner, by the places that it lists.
fn assert_wins(board: &Board, route: &Route) {
    let mut state = board.initial_state();
    let mut has_won = is_won_at_start(board);
    assert_eq!(route.start(), board.start());
    assert_eq!(route.origins().is_some(), !board.stones().is_empty());
    for (number, (&direction, point)) in
        route.directions().unwrap().iter().zip(route.points().skip(1)).enumerate()
    {
        let from = route.origins().map_or(state.position(), |origins| origins[number]);
        let trace = board.trace_throw(&state, Throw { from, direction }).unwrap();
        state.apply_trace(&trace);
        let landing = trace.made.landing;
        assert!(
            !has_won && state.position() == point && matches!(landing, Landing::Rest | Landing::Goal),
            "{board:?}"
        );
        has_won = landing == Landing::Goal;
    }
    assert!(has_won && board.rules().allows(route.moves()), "{board:?}");
}

pub fn with_limit(board: &Board, limit: Option<u32>) -> Board {
    let (mut board, mut rules) = (board.clone(), board.rules());
    rules.limit = limit;
    board.set_rules(rules);
    board
}

/// The same puzzle, with `margin` more tiles of what lies beyond its edge above it and to its left.
pub fn padded(board: &Board, margin: Point) -> Board {
    let size = Size::new(board.size().width() + margin.col, board.size().height() + margin.row).unwrap();
    let beyond = if board.rules().edge == Edge::Wall { Tile::Wall } else { Tile::Hole };
    let mut tiles = vec![beyond; size.area()];
    for (row, old) in tiles.chunks_mut(size.width()).skip(margin.row).zip(board.rows()) {
        row[margin.col..].copy_from_slice(old);
    }
    let shift = |point: Point| Point::new(point.row + margin.row, point.col + margin.col);
    let goals = board.goals().iter().copied().map(shift).collect();
    Board::new(size, tiles, shift(board.start()), goals, board.rules()).unwrap()
}

/// The states after which the plain search is too slow for a test.
pub const MOST_STATES: usize = 3000;

pub fn run(board: &Board, method: Method, mut budget: Budget) -> Outcome {
    solve(&board.clone().into(), method, &mut budget).unwrap()
}

/// Checks all that `outcome` claims, given the fewest moves.
pub fn assert_true(board: &Board, outcome: &Outcome, fewest: Option<usize>) {
    match outcome {
        Outcome::Solved { route, shortest, .. } => {
            assert_wins(board, route);
            assert!(!shortest || Some(route.moves()) == fewest, "{outcome:?} for {fewest:?} on {board:?}");
        }
        Outcome::Unknown { lower_bound, .. } => {
            assert!(fewest.is_none_or(|fewest| *lower_bound <= fewest), "{outcome:?} on {board:?}");
        }
        Outcome::Unsolvable(reason) => {
            assert_eq!(fewest, None, "{reason:?} on {board:?}");
            let is_stuck = moves(board, &board.initial_state()).is_empty();
            assert_eq!(*reason == Reason::NoFirstMove, is_stuck, "{board:?}");
            if let Reason::BeyondLimit(limit) = reason {
                assert_eq!(Some(*limit), board.rules().limit);
            } else {
                let without_limit = fewest_moves(&with_limit(board, None), MOST_STATES / 10);
                assert!(!matches!(without_limit, Ok(Some(_))), "{reason:?} on {board:?}");
            }
        }
    }
}

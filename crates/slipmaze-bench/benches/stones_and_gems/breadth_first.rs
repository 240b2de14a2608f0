//! The peer: breadth-first search with a hash set, for up to 256 tiles of ice, walls and fences, 4 stones and 32 gems.

use std::collections::HashSet;

use slipmaze::{Board, Direction, Finish, Point, Tile};

/// The search gives up when it has seen this many states.
const MOST_STATES: usize = 4_000_000;

pub struct GaveUp;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The main stone, and then the others in order.
    stones: [u8; 4],
    gems_left: u32,
}

/// For each tile and direction, the tile that a stone can go on to.
fn neighbours(board: &Board) -> Vec<[Option<u8>; 4]> {
    let width = board.size().width();
    let beside = |at: Point, way: Direction| {
        let (down, right) = way.delta();
        let next = Point::new(at.row.checked_add_signed(down)?, at.col.checked_add_signed(right)?);
        (board.tile(next)? != Tile::Wall && !board.has_fence(at, way))
            .then(|| (next.row * width + next.col) as u8)
    };
    let points = (0..board.size().area()).map(|index| Point::new(index / width, index % width));
    points.map(|at| Direction::ALL.map(|way| beside(at, way))).collect()
}

pub fn fewest_moves(board: &Board) -> Result<Option<usize>, GaveUp> {
    let cell = |at: Point| (at.row * board.size().width() + at.col) as u8;
    let (neighbours, count) = (neighbours(board), board.stones().len() + 1);
    let (mut gems, mut is_goal) = ([0_u32; 256], [board.goals().is_empty(); 256]);
    for (number, (index, _)) in
        board.tiles().iter().enumerate().filter(|&(_, &tile)| tile == Tile::Gem).enumerate()
    {
        gems[index] = 1 << number;
    }
    for &goal in board.goals() {
        is_goal[usize::from(cell(goal))] = true;
    }
    let catches = board.rules().finish == Finish::Catch;
    let has_won = |state: &State| state.gems_left == 0 && is_goal[usize::from(state.stones[0])];

    let mut start = State { stones: [cell(board.start()); 4], gems_left: gems.iter().sum() };
    for (stone, &at) in start.stones[1..].iter_mut().zip(board.stones()) {
        *stone = cell(at);
    }
    let (mut seen, mut layer, mut moves) = (HashSet::from([start]), vec![start], 0);
    while !layer.is_empty() {
        moves += 1;
        for before in std::mem::take(&mut layer) {
            for (stone, way) in (0..count).flat_map(|stone| (0..4).map(move |way| (stone, way))) {
                let mut state = before;
                while let Some(next) = neighbours[usize::from(state.stones[stone])][way]
                    && !state.stones[..count].contains(&next)
                    && !(catches && has_won(&state))
                {
                    state.stones[stone] = next;
                    state.gems_left &= !gems[usize::from(next)];
                }
                if has_won(&state) {
                    return Ok(Some(moves));
                }
                state.stones[1..count].sort_unstable();
                if state != before && seen.insert(state) {
                    layer.push(state);
                }
            }
            if seen.len() > MOST_STATES {
                return Err(GaveUp);
            }
        }
    }
    Ok(None)
}

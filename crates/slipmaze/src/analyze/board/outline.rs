//! The walls that give a board its shape, as against the obstacles that stand in it.

use crate::{Board, Direction, Edge, Point, Result, Tile, memory};

/// The tiles on the rim that make a group of walls an outline. Two will do if one is a corner.
const LEAST_RIM_TILES: usize = 3;

/// For each tile in reading order, whether it belongs to the outline.
///
/// The outline is each group of touching walls that lies along the rim. What the walls shut off from the ends and the
/// pieces counts as wall, so a ring that is drawn in the open is an outline too. On a board whose rim is nearly all
/// walls and blocks, blocks count as walls.
pub(super) fn outline(board: &Board) -> Result<Vec<bool>> {
    let (size, tiles) = (board.size(), board.tiles());
    let is_at_end = |place, of| place == 0 || place + 1 == of;
    let sides = |at: Point| {
        usize::from(is_at_end(at.row, size.height())) + usize::from(is_at_end(at.col, size.width()))
    };
    let points = || (0..size.area()).map(|index| size.point(index));
    let rim = || points().filter(|&at| sides(at) > 0);
    let is_walled_in =
        4 * rim().filter(|&at| tiles[size.index(at)].is_obstacle()).count() >= 3 * rim().count();
    let is_wall = |index: usize| tiles[index] == Tile::Wall || is_walled_in && tiles[index].is_obstacle();

    let mut is_in_play = memory::filled(false, size.area())?;
    let can_jump =
        |at: &Point| board.twin_of(*at).is_some() || board.rules().edge == Edge::Wrap && sides(*at) > 0;
    let held = [&[board.start()], board.goals(), board.stones(), board.crates()];
    for seed in held.into_iter().flatten().copied().chain(points().filter(can_jump)) {
        flood(board, seed, &mut is_in_play, |index| !is_wall(index))?;
    }

    let (mut is_seen, mut is_outline) =
        (memory::filled(false, size.area())?, memory::filled(false, size.area())?);
    for seed in rim() {
        let group = flood(board, seed, &mut is_seen, |index| !is_in_play[index])?;
        let on_rim = group.iter().filter(|&&at| sides(at) > 0).count();
        if on_rim >= LEAST_RIM_TILES || on_rim > 1 && group.iter().any(|&at| sides(at) > 1) {
            for index in group.into_iter().map(|at| size.index(at)) {
                is_outline[index] = is_wall(index);
            }
        }
    }
    Ok(is_outline)
}

/// Marks and gives the unmarked tiles that can be reached from `seed` through those that are `is_open`.
fn flood(
    board: &Board,
    seed: Point,
    is_marked: &mut [bool],
    is_open: impl Fn(usize) -> bool,
) -> Result<Vec<Point>> {
    let (size, mut reached, mut done) = (board.size(), Vec::new(), 0);
    let mut reach = |at: Point, reached: &mut Vec<Point>| {
        let is_new = size.contains(at)
            && is_open(size.index(at))
            && !std::mem::replace(&mut is_marked[size.index(at)], true);
        if is_new { memory::push(reached, at) } else { Ok(()) }
    };
    reach(seed, &mut reached)?;
    while let Some(&at) = reached.get(done) {
        Direction::ALL.into_iter().try_for_each(|way| reach(at.step(way), &mut reached))?;
        done += 1;
    }
    Ok(reached)
}

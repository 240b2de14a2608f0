//! The walls that give a board its shape, as against the obstacles that stand in it.

use crate::{
    Board, Edge, Grid, Point, Result, Tile,
    grid::{flood::Flood, lattice::Links},
    memory,
};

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

    let (grid, links) = (Grid::square(size), Links::Squares(size));
    let mut in_play = Flood::new(&links, size.area())?;
    let can_jump =
        |at: &Point| board.twin_of(*at).is_some() || board.rules().edge == Edge::Wrap && sides(*at) > 0;
    let held = [&[board.start()], board.goals(), board.stones(), board.crates()];
    for seed in held.into_iter().flatten().copied().chain(points().filter(can_jump)) {
        in_play.fill(grid.cell_id(seed), |cell| !is_wall(cell.index()));
    }

    let mut out_of_play = Flood::new(&links, size.area())?;
    let mut is_outline = memory::filled(false, size.area())?;
    for seed in rim() {
        let group = out_of_play.fill(grid.cell_id(seed), |cell| in_play.distance(cell).is_none());
        let group = || group.iter().map(|cell| cell.unpack().index());
        let on_rim = group().filter(|&index| sides(size.point(index)) > 0).count();
        if on_rim >= LEAST_RIM_TILES || on_rim > 1 && group().any(|index| sides(size.point(index)) > 1) {
            group().for_each(|index| is_outline[index] = is_wall(index));
        }
    }
    Ok(is_outline)
}

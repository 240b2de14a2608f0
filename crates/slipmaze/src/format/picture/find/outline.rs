//! Which cells of the lattice belong to the maze. One made in a mask leaves the rest of its box blank.

use super::marks::{Spots, groups};
use crate::{Direction, Point, Result, Size, format::import::Plan, maze::tile_of};

/// A maze within its outline.
pub(super) struct Outlined {
    pub plan: Plan,
    pub spots: Spots,
    /// Whether the outline is a proper outer wall.
    pub is_framed: bool,
}

/// The maze of `plan`, unless it is none. `find_spots` looks for marks in the cells of a plan.
pub(super) fn trace(plan: Plan, find_spots: impl Fn(&Plan) -> Result<Spots>) -> Result<Option<Outlined>> {
    let size = plan.size();
    let (doors, rim) = (plan.doors().count(), 2 * (size.width() + size.height()));
    let mut masked = plan.clone();
    if doors > 2 {
        leave_out_surroundings(&mut masked)?;
    }
    let mut spots = find_spots(&masked)?;
    if !spots.arrows.is_empty() {
        spots.arrows.iter().for_each(|&(cell, way)| leave_out_notch(&mut masked, cell, way));
        spots = find_spots(&masked)?;
    }
    leave_out_pockets(&mut masked, &spots)?;
    let is_framed =
        masked.doors().count() <= spots.ends().count().max(2) && (doors <= 2 || !has_stray_walls(&masked));
    let (spots, plan) = if is_framed { (spots, masked) } else { (find_spots(&plan)?, plan) };
    // Squared paper and tables have a lattice too, but no passages. Any closed line would pass for one cell.
    let cells = plan.cells().count();
    let ways = |cell: Point| plan.openings(cell).filter(|&way| plan.contains(cell.step(way))).count();
    let is_outline = cells < 2 && spots.ends().next().is_none();
    let is_maze =
        !is_outline && plan.cells().map(ways).sum::<usize>() + 1 >= cells && (is_framed || 2 * doors <= rim);
    Ok(is_maze.then_some(Outlined { plan, spots, is_framed }))
}

/// Whether a wall stands with no cell on either side of it.
fn has_stray_walls(plan: &Plan) -> bool {
    let size = plan.size();
    let is_stray =
        |cell: Point, way| plan.is_solid(tile_of(cell).step(way)) && !plan.contains(cell.step(way));
    let mut absent = (0..size.area()).map(|index| size.point(index)).filter(|&cell| !plan.contains(cell));
    absent.any(|cell| Direction::ALL.into_iter().any(|way| is_stray(cell, way)))
}

/// Leaves out the cells around the posts that no wall touches, as far as those reach in from the edge.
fn leave_out_surroundings(plan: &mut Plan) -> Result<()> {
    let (right, bottom) = (plan.size().width(), plan.size().height());
    let is_bare = |post: Point| {
        Direction::ALL.iter().all(|&way| !plan.is_solid(Point::new(2 * post.row, 2 * post.col).step(way)))
    };
    let is_on_edge = |post: &Point| [0, bottom].contains(&post.row) || [0, right].contains(&post.col);
    let bare = groups(Size::new(right + 1, bottom + 1)?, is_bare, |_, _| true)?;
    for post in bare.iter().filter(|group| group.iter().any(is_on_edge)).flatten() {
        let above = post.step(Direction::Up);
        for cell in [*post, above, post.step(Direction::Left), above.step(Direction::Left)] {
            if plan.contains(cell) {
                plan.fill(tile_of(cell));
            }
        }
    }
    Ok(())
}

/// Leaves out the cell with a door's arrow in it, and those beyond, if they lead straight out and nowhere else.
fn leave_out_notch(plan: &mut Plan, arrow: Point, way: Direction) {
    let beyond = std::iter::successors(Some(arrow), |cell| Some(cell.step(way)));
    let notch: Vec<Point> = beyond.take_while(|&cell| plan.contains(cell)).collect();
    let is_passage = |&cell: &Point| {
        let is_side_way = |side: Direction| side != way && cell.step(side).step(way) != cell;
        plan.openings(cell).any(|side| side == way)
            && !plan.openings(cell).any(|side| is_side_way(side) && plan.contains(cell.step(side)))
    };
    if notch.iter().all(is_passage) {
        for cell in notch {
            plan.fill(tile_of(cell));
        }
    }
}

/// Leaves out the holes and notches: regions that are cut off from the maze, and have no end and no wall in them.
fn leave_out_pockets(plan: &mut Plan, spots: &Spots) -> Result<()> {
    let size = plan.size();
    let is_open = |cell, way| !plan.is_solid(tile_of(cell).step(way));
    let regions = groups(size, |cell| plan.contains(cell), is_open)?;
    let mut ends: Vec<Point> = spots.ends().collect();
    ends.sort_unstable();
    // Without marks, two doors are the ends even if one leads nowhere.
    let keeps_doors = ends.is_empty() && plan.doors().nth(2).is_none();
    let largest = regions.iter().map(Vec::len).max().unwrap_or(0);
    let mut pockets = Vec::new();
    for mut region in regions.into_iter().filter(|region| region.len() < largest || !ends.is_empty()) {
        region.sort_unstable();
        let has = |cell: Point| region.binary_search(&cell).is_ok();
        let is_used = |&cell: &Point| {
            let is_outer = |way| !plan.contains(cell.step(way));
            let is_kept =
                |way| (has(cell.step(way)) && !is_open(cell, way)) || (is_outer(way) && keeps_doors);
            ends.binary_search(&cell).is_ok() || Direction::ALL.into_iter().any(is_kept)
        };
        if !region.iter().any(is_used) {
            crate::memory::push(&mut pockets, region)?;
        }
    }
    pockets.iter().flatten().for_each(|&cell| plan.fill(tile_of(cell)));
    Ok(())
}

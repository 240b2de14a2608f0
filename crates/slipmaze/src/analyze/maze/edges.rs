//! Whether a route keeps to the edge of its maze, which makes the maze look trivial.

use crate::{Grid, Maze, Result, Route, Spot, memory};

/// The directions in which an edge may lie, as steps right and down. The slanted ones are for circles and masks.
const DIRECTIONS: [(f64, f64); 8] =
    [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (-1.0, 1.0), (-1.0, 0.0), (-1.0, -1.0), (0.0, -1.0), (1.0, -1.0)];

/// An edge is the cells that lie farthest in one direction: one in this many, and those that are level with them.
const CELLS_PER_EDGE_CELL: usize = 5;

/// A route need not leave the outer wall unless one cell in this many lies away from it.
const CELLS_PER_INNER_CELL: usize = 10;

/// Whether `route` hugs an edge of `maze`. A maze that is [made to a grade](crate::generate::MazeOptions::difficulty)
/// has no such route.
///
/// It does if more than half of it lies in the fifth of the maze that is farthest to one side or corner. It also does
/// if it follows the outer wall: the cells away from that wall have less than half the share of the route that they
/// have of the maze. A maze too narrow to leave a choice has no edge on those sides.
///
/// ```
/// use slipmaze::{Budget, Level, analyze::hugs_edge, generate::MazeOptions};
///
/// let mut options = MazeOptions::default();
/// options.difficulty = Some(Level::Easy);
/// let puzzle = options.generate(1, &mut Budget::default())?;
/// let route = puzzle.solve()?.into_route().expect("it has one");
/// assert!(!hugs_edge(puzzle.as_maze().expect("it is a maze"), &route)?);
/// # Ok::<(), slipmaze::Error>(())
/// ```
///
/// # Errors
/// If memory runs out.
pub fn hugs_edge(maze: &Maze, route: &Route) -> Result<bool> {
    Ok(Edges::of(maze)?.are_hugged_by(route))
}

/// The edges of every maze with one grid and mask.
pub(crate) struct Edges {
    grid: Grid,
    /// For each cell of the grid, a bit for each of [`DIRECTIONS`] in whose edge it lies.
    memberships: Vec<u8>,
    /// For each cell of the grid, whether it is in the maze and has no side in the outer wall.
    is_inner: Vec<bool>,
    cells: usize,
    inner_cells: usize,
}

impl Edges {
    pub(crate) fn of(maze: &Maze) -> Result<Self> {
        let grid = maze.grid();
        let mut is_inner = memory::filled(false, grid.cell_count())?;
        let mut centres = Vec::new();
        for cell in maze.cells() {
            is_inner[grid.index(cell)] = !grid.sides(cell).any(|side| maze.is_outer(cell, side));
            memory::push(&mut centres, (grid.index(cell), grid.centre(cell).unwrap_or_default()))?;
        }
        let (cells, inner_cells) = (centres.len(), is_inner.iter().filter(|&&is_inner| is_inner).count());

        let mut memberships = memory::filled(0, grid.cell_count())?;
        let mut depths = memory::reserved(cells)?;
        for (bit, (right, down)) in DIRECTIONS.into_iter().enumerate() {
            // It grows away from the edge. Rounding makes the cells of one row or column level.
            let depth = |at: &Spot| libm::round(-1000.0 * (at.x * right + at.y * down)) as i64;
            depths.clear();
            depths.extend(centres.iter().map(|(_, at)| depth(at)));
            let deepest = *depths.select_nth_unstable((cells - 1) / CELLS_PER_EDGE_CELL).1;
            let edge = || centres.iter().filter(|(_, at)| depth(at) <= deepest);
            if 2 * edge().count() < cells {
                edge().for_each(|&(index, _)| memberships[index] |= 1 << bit);
            }
        }
        Ok(Self { grid, memberships, is_inner, cells, inner_cells })
    }

    pub(crate) fn are_hugged_by(&self, route: &Route) -> bool {
        let count = |test: &dyn Fn(usize) -> bool| {
            route.points().filter_map(|cell| self.grid.index_of(cell)).filter(|&index| test(index)).count()
        };
        let length = route.moves() + 1;
        let keeps_to = |bit: usize| 2 * count(&|index| self.memberships[index] & 1 << bit != 0) > length;
        let inner_share = count(&|index| self.is_inner[index]) as f64 / length as f64;
        let follows_wall = self.inner_cells >= self.cells.div_ceil(CELLS_PER_INNER_CELL)
            && 2.0 * inner_share < self.inner_cells as f64 / self.cells as f64;
        follows_wall || (0..DIRECTIONS.len()).any(keeps_to)
    }
}

//! Fitting a grid into a silhouette: the scale and the offset that keep the most of it and leave the fewest slivers.

use crate::{
    Door, Grid, Point, Result, Shape, Silhouette, Size, Spot,
    silhouette::{
        CutGrid, FloorPlan, NARROWEST_GATE, PARTS_OF_A_CELL, PlacedSilhouette, Position, PossibleDoor,
        SMALLEST_ROOM, check_grid,
    },
};

/// What is tried for the length of the shape: this many cells more than the grid has. The most likely comes first.
const OVERSIZES: [f64; 3] = [0.3, 0.0, -0.35];
/// What is tried for moving the shape off the middle of the grid, each way, in cells.
const SHIFTS: [f64; 4] = [0.0, 0.5, 0.25, -0.25];
/// Tries end when they have looked at this many cells, as slivers matter little in a large maze.
const CELLS_TO_TRY: usize = 40_000;
/// So many corners of the outline take about as long as one cell.
const CORNERS_A_CELL: usize = 4;

/// A room with a smaller radius is narrow.
const FULL_ROOM: f64 = 0.36;
/// The least share of the cells that full rooms must connect, to count as the body of the shape.
const BODY_SHARE: f64 = 0.7;
/// What a fit loses if every cell has one fault, where losing the whole shape costs 1.
const COST_OF_FAULTS: f64 = 0.15;

/// The cells of a maze within a silhouette.
pub(in crate::generate::maze) struct Fit {
    pub placed: PlacedSilhouette,
    pub plan: FloorPlan,
    /// In reading order. They are all connected.
    pub cells: Vec<Point>,
    pub coverage: f64,
}

impl Fit {
    /// The best fit on a grid of at most that size.
    pub fn best(silhouette: &Silhouette, shape: Shape, most: Size) -> Result<Self> {
        let largest = Grid::new(shape, most)?;
        check_grid(largest)?;
        let shifts = SHIFTS.into_iter().flat_map(|x| SHIFTS.map(|y| Spot { x, y }));
        let mut tries = shifts.flat_map(|shift| OVERSIZES.map(|oversize| (oversize, shift)));
        let attempt = |(oversize, shift)| Self::new(silhouette, largest, oversize, shift);
        let mut best = attempt(tries.next().unwrap_or_default())?;
        let corners: usize = silhouette.corners().iter().map(Vec::len).sum();
        for other in tries.take(CELLS_TO_TRY / (best.grid().cell_count() + corners / CORNERS_A_CELL)) {
            let other = attempt(other)?;
            if other.score() > best.score() {
                best = other;
            }
        }
        Ok(best)
    }

    fn new(silhouette: &Silhouette, largest: Grid, oversize: f64, shift: Spot) -> Result<Self> {
        let (proportions, room) = (silhouette.extent(), largest.extent());
        let span = ((room.x + oversize) / proportions.x).min((room.y + oversize) / proportions.y);
        let wanted = Spot { x: span * proportions.x, y: span * proportions.y };
        let smallest =
            size_to_hold(largest.shape(), Spot { x: wanted.x - OVERSIZES[0], y: wanted.y - OVERSIZES[0] })?;
        let size = Size::new(
            smallest.width().min(largest.size().width()),
            smallest.height().min(largest.size().height()),
        )?;
        let grid = Grid::new(largest.shape(), size)?;

        let in_parts = |cells: f64| libm::round(cells * PARTS_OF_A_CELL) as i32;
        let position = Position {
            left: in_parts((grid.extent().x - wanted.x) / 2.0 + shift.x),
            top: in_parts((grid.extent().y - wanted.y) / 2.0 + shift.y),
            span: in_parts(span),
        };
        let placed = PlacedSilhouette { silhouette: silhouette.clone(), position };
        let cut = CutGrid::new(grid, &placed)?;
        let cells = largest_piece(&cut, SMALLEST_ROOM);
        let plan = FloorPlan::new(cut, cells.iter().copied());
        Ok(Self { placed, coverage: plan.coverage(), plan, cells })
    }

    pub fn grid(&self) -> Grid {
        self.plan.cut().grid()
    }

    /// Whether there is space for a passage on that side of `cell`.
    pub fn allows_passage(&self, cell: Point, side: usize) -> bool {
        allows_passage(self.plan.cut(), cell, side, SMALLEST_ROOM)
    }

    /// The doors that the maze may have, sorted.
    pub fn possible_doors(&self) -> Vec<PossibleDoor> {
        let grid = self.grid();
        let doors = self.cells.iter().flat_map(|&cell| grid.sides(cell).map(move |side| Door { cell, side }));
        let is_outer = |door: &Door| {
            grid.neighbour(door.cell, door.side)
                .is_none_or(|beyond| self.cells.binary_search(&beyond).is_err())
        };
        self.plan.possible_doors(doors.filter(is_outer))
    }

    /// Those of `doors` to choose from, each with its middle. Where it can, it leaves out those that would spoil a tip
    /// of the shape, have little space for a mark, or lie beyond a narrow neck.
    pub fn best_doors(&self, doors: &[PossibleDoor]) -> Vec<(Door, Spot)> {
        let cut = self.plan.cut();
        let body = largest_piece(cut, FULL_ROOM);
        // The route must pass narrow necks where they part the shape evenly, or lie before an end that is asked for.
        let has_body = self.placed.silhouette.ends().is_none()
            && body.len() as f64 >= BODY_SHARE * self.cells.len() as f64;
        let wishes: [&dyn Fn(&PossibleDoor) -> bool; 3] =
            [&|it| it.is_in_smooth_place, &|it| cut.room_radius(it.door.cell) >= FULL_ROOM, &|it| {
                !has_body || body.binary_search(&it.door.cell).is_ok()
            }];
        let mut best: Vec<_> = doors.iter().collect();
        for wish in wishes {
            if 2 * best.iter().filter(|door| wish(door)).count() > best.len() {
                best.retain(|door| wish(door));
            }
        }
        best.into_iter().map(|it| (it.door, it.middle)).collect()
    }

    fn score(&self) -> f64 {
        let narrow = self.cells.iter().filter(|&&cell| self.plan.cut().room_radius(cell) < FULL_ROOM).count();
        let faults = (narrow + self.plan.short_walls()) as f64;
        self.coverage - COST_OF_FAULTS * faults / self.cells.len().max(1) as f64
    }
}

/// The smallest grid whose box is at least `wanted`.
pub(super) fn size_to_hold(shape: Shape, wanted: Spot) -> Result<Size> {
    /// Allows for rounding.
    const SLACK: f64 = 1e-6;
    // A grid's box grows by the same amount with each further row or column, from the second on.
    let extent = |side| Ok::<_, crate::Error>(Grid::new(shape, Size::new(side, side)?)?.extent());
    let (two, three) = (extent(2)?, extent(3)?);
    let cells =
        |wanted: f64, two: f64, three: f64| libm::ceil(2.0 + (wanted - two) / (three - two) - SLACK).max(1.0);
    Size::new(cells(wanted.x, two.x, three.x) as usize, cells(wanted.y, two.y, three.y) as usize)
}

/// Whether a passage fits on that side of `cell`, between two rooms of at least that radius.
fn allows_passage(cut: &CutGrid, cell: Point, side: usize, least_room: f64) -> bool {
    let is_roomy = |cell| cut.room_radius(cell) >= least_room;
    cut.gate_radius(cell, side) >= NARROWEST_GATE
        && is_roomy(cell)
        && cut.grid().neighbour(cell, side).is_some_and(is_roomy)
}

/// The most rooms of at least that radius that passages can connect, in reading order.
fn largest_piece(cut: &CutGrid, least_room: f64) -> Vec<Point> {
    let grid = cut.grid();
    let (mut is_reached, mut largest) = (vec![false; grid.cell_count()], Vec::new());
    let mut reach = |cell: Point| !std::mem::replace(&mut is_reached[grid.index(cell)], true);
    for first in grid.cells().filter(|&cell| cut.room_radius(cell) >= least_room) {
        let mut piece = Vec::from_iter(reach(first).then_some(first));
        let mut done = 0;
        while let Some(&cell) = piece.get(done) {
            let open = grid.sides(cell).filter(|&side| allows_passage(cut, cell, side, least_room));
            piece.extend(open.filter_map(|side| grid.neighbour(cell, side)).filter(|&next| reach(next)));
            done += 1;
        }
        if piece.len() > largest.len() {
            largest = piece;
        }
    }
    largest.sort_unstable();
    largest
}

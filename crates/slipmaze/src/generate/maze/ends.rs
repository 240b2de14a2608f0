//! Where the start and the goal go, and their doors.

use super::{
    farthest,
    options::{MazeOptions, Placement},
    region::Region,
};
use crate::{
    Budget, Direction, Door, Maze, Point, Result, Spot,
    ends::misplaced,
    grid::{CellId, Side, flood::Flood},
    memory,
    random::Random,
};

/// How much less far out than the farthest a door may be. It is less than half a cell, so that only the sides of the
/// outermost cells that face that way count.
const DOOR_MARGIN: f64 = 0.4;
/// The same for an outline, which is round, so that there are several doors to choose from.
const OUTLINE_DOOR_MARGIN: f64 = 1.2;

/// A cell, and the side of its door if that is already chosen.
#[derive(Clone, Copy)]
struct PlacedEnd {
    cell: Point,
    door_side: Option<usize>,
}

impl PlacedEnd {
    fn at(cell: Point) -> Self {
        Self { cell, door_side: None }
    }
}

/// Puts the ends into mazes of one region.
pub(super) struct Placer<'a> {
    options: &'a MazeOptions,
    region: &'a Region,
    /// Each side in the outer wall, with its middle. Empty for a whole rectangle of squares, which needs no list.
    outer_sides: Vec<(Door, Spot)>,
    middle: Option<Point>,
}

impl<'a> Placer<'a> {
    /// Refuses a start or a goal that is not in the region.
    pub(super) fn new(options: &'a MazeOptions, region: &'a Region) -> Result<Self> {
        let grid = region.grid();
        for (role, end) in options.given_ends() {
            match grid.index_of(end).map(CellId::new) {
                None => return Err(misplaced(role, end, &format!("is off the {} maze", grid.size()))),
                Some(cell) if !region.contains(cell) => {
                    let fault =
                        if region.fit.is_some() { "is outside the outline" } else { "is outside the mask" };
                    return Err(misplaced(role, end, fault));
                }
                Some(_) => {}
            }
        }
        let mut placer = Self { options, region, outer_sides: Vec::new(), middle: None };
        if let Some(fit) = &region.fit {
            placer.outer_sides = fit.best_doors(&region.outline_doors);
        } else if !region.is_whole_rectangle() {
            for index in region.outer_cells() {
                let cell = grid.point_of(index);
                for side in grid.sides(cell).filter(|&side| region.is_outer_wall(index, Side::new(side))) {
                    let door = Door { cell, side };
                    let middle = placer.middle_of(door);
                    memory::push(&mut placer.outer_sides, (door, middle))?;
                }
            }
        }
        if options.ends == Placement::Centre {
            let away = |&cell: &Point| placer.distance_from_centre(grid.centre(cell).unwrap_or_default());
            let cells = grid.numbered_cells().filter(|&(index, _)| region.contains(index));
            placer.middle = cells.map(|(_, cell)| cell).min_by_key(away);
        }
        Ok(placer)
    }

    /// The maze with these passages, and the ends that `seed` gives.
    pub(super) fn place(&self, cells: Vec<u8>, seed: u64, budget: &mut Budget) -> Result<Maze> {
        let grid = self.region.grid();
        let given = |&end: &Point| PlacedEnd::at(end);
        let (start, goal) = (self.options.start.as_ref().map(given), self.options.goals.first().map(given));
        let (mut from, mut to) = self.choose(start, goal, &cells, &mut Random::new(seed, 0), budget)?;
        // In a tiny or oddly shaped maze the rule can put both ends on one cell.
        if from.cell == to.cell && goal.is_none() {
            to = self.farthest_from(from, &cells)?;
        } else if from.cell == to.cell && start.is_none() {
            from = self.farthest_from(to, &cells)?;
        }
        let others = self.options.goals.iter().skip(1);
        let ends = [from, to].into_iter().chain(others.clone().map(given));
        let doors = ends.filter_map(|end| self.door_of(end)).collect();
        Maze::from_bytes(
            grid,
            cells,
            doors,
            from.cell,
            std::iter::once(to.cell).chain(others.copied()).collect(),
        )
    }

    fn choose(
        &self,
        start: Option<PlacedEnd>,
        goal: Option<PlacedEnd>,
        cells: &[u8],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(PlacedEnd, PlacedEnd)> {
        let grid = self.region.grid();
        Ok(match (self.options.ends, start, goal) {
            (_, Some(start), Some(goal)) => (start, goal),
            (Placement::Opposite, Some(start), _) => {
                (start, self.door_facing(self.direction_away_from(start.cell), random))
            }
            (Placement::Opposite, _, Some(goal)) => {
                (self.door_facing(self.direction_away_from(goal.cell), random), goal)
            }
            (Placement::Opposite, ..) => match self.doors_asked_by_outline() {
                Some(doors) => doors,
                None => self.opposite_doors(cells, random)?,
            },
            (Placement::Farthest, Some(start), _) => (start, self.farthest_from(start, cells)?),
            (Placement::Farthest, _, Some(goal)) => (self.farthest_from(goal, cells)?, goal),
            (Placement::Farthest, ..) => {
                let first = grid.cell_id(self.any_cell(random).cell);
                let has_loops = self.options.braid > 0.0;
                let pair = farthest::pair(self.region.links(), cells, first, has_loops, budget)?;
                pair.map(|cell| PlacedEnd::at(grid.point_of(cell))).into()
            }
            (Placement::Random, ..) => {
                [start, goal].map(|end| end.unwrap_or_else(|| self.any_cell(random))).into()
            }
            (Placement::Centre, ..) => {
                let way = random.pick(&Direction::ALL);
                let middle = PlacedEnd::at(self.middle.unwrap_or_default());
                (start.unwrap_or_else(|| self.door_facing(way, random)), goal.unwrap_or(middle))
            }
        })
    }

    /// Doors on two opposite sides. A small outline may have places for doors on one side only, or none. Its goal is then
    /// the cell that takes most moves to reach.
    fn opposite_doors(&self, cells: &[u8], random: &mut Random) -> Result<(PlacedEnd, PlacedEnd)> {
        let way = self.crossing_direction(random);
        let (from, to) = (self.door_facing(way.opposite(), random), self.door_facing(way, random));
        let (grid, width) = (self.region.grid(), self.region.count().isqrt());
        let are_near = || to.door_side.is_none() || 3 * grid.distance_bound(from.cell, to.cell) < 2 * width;
        Ok((
            from,
            if self.region.fit.is_some() && are_near() { self.farthest_from(from, cells)? } else { to },
        ))
    }

    /// The doors nearest to the [ends of the silhouette](crate::Silhouette::with_ends), if it has any.
    fn doors_asked_by_outline(&self) -> Option<(PlacedEnd, PlacedEnd)> {
        /// A door that is not among the best counts as this many times as far away, so it is taken only where it is
        /// much nearer: at the last letter of a word, say, whose cells are all narrow.
        const HANDICAP: f64 = 2.5;
        let placed = &self.region.fit.as_ref()?.placed;
        let [start, goal] = placed.silhouette.ends()?.map(|end| {
            let away = |at: Spot| placed.position.locate(end).distance((at.x, at.y).into());
            let best = self.outer_sides.iter().map(|&(door, at)| (door, away(at)));
            let any =
                self.region.outline_doors.iter().map(|it| (it.door, HANDICAP * away(it.middle).max(1.0)));
            let (door, _) = best.chain(any).min_by(|a, b| a.1.total_cmp(&b.1))?;
            Some(PlacedEnd { cell: door.cell, door_side: Some(door.side) })
        });
        start.zip(goal)
    }

    fn any_cell(&self, random: &mut Random) -> PlacedEnd {
        let grid = self.region.grid();
        loop {
            let cell = CellId::new(random.below(grid.cell_count()));
            if self.region.contains(cell) {
                return PlacedEnd::at(grid.point_of(cell));
            }
        }
    }

    fn farthest_from(&self, end: PlacedEnd, cells: &[u8]) -> Result<PlacedEnd> {
        let grid = self.region.grid();
        let far = Flood::new(self.region.links(), cells.len())?.farthest(grid.cell_id(end.cell), cells);
        Ok(PlacedEnd::at(grid.point_of(far)))
    }

    /// A direction in which to cross the maze.
    fn crossing_direction(&self, random: &mut Random) -> Direction {
        let Spot { x: width, y: height } = self.region.grid().extent();
        random.pick(match () {
            () if width >= 2.0 * height => &[Direction::Right, Direction::Left],
            () if height >= 2.0 * width => &[Direction::Down, Direction::Up],
            () => &Direction::ALL,
        })
    }

    /// The direction of the side that lies opposite `cell`.
    fn direction_away_from(&self, cell: Point) -> Direction {
        let grid = self.region.grid();
        let (extent, at) = (grid.extent(), grid.centre(cell).unwrap_or_default());
        let space_behind = [at.x, at.y, extent.x - at.x, extent.y - at.y];
        let space_ahead = |way: Direction| space_behind[way.opposite() as usize];
        // Away from the nearest side; but never across a strip, where the far side is as near.
        let ways =
            Direction::ALL.into_iter().filter(|&way| space_ahead(way) > space_behind[way as usize] + 1e-6);
        ways.min_by(|&a, &b| space_behind[a as usize].total_cmp(&space_behind[b as usize]))
            .unwrap_or(Direction::Down)
    }

    /// A random door where the maze reaches farthest in that direction.
    fn door_facing(&self, way: Direction, random: &mut Random) -> PlacedEnd {
        if self.region.is_whole_rectangle() {
            let size = self.region.grid().size();
            let (row, col) = (random.below(size.height()), random.below(size.width()));
            let (row, col) =
                [(row, size.width() - 1), (size.height() - 1, col), (row, 0), (0, col)][way as usize];
            return PlacedEnd { cell: Point::new(row, col), door_side: Some(way as usize) };
        }
        let (down, right) = way.delta();
        let reach = |&(_, at): &(Door, Spot)| at.x * right as f64 + at.y * down as f64;
        let farthest = self.outer_sides.iter().map(reach).fold(f64::MIN, f64::max);
        let margin = if self.region.fit.is_some() { OUTLINE_DOOR_MARGIN } else { DOOR_MARGIN };
        let doors: Vec<_> = self.outer_sides.iter().filter(|door| reach(door) > farthest - margin).collect();
        // A tiny or jagged outline may have no place for a door.
        if doors.is_empty() {
            return self.any_cell(random);
        }
        let (door, _) = random.pick(&doors);
        PlacedEnd { cell: door.cell, door_side: Some(door.side) }
    }

    /// The door of an end: the one chosen, or else its side in the outer wall that is farthest out.
    fn door_of(&self, PlacedEnd { cell, door_side }: PlacedEnd) -> Option<Door> {
        let grid = self.region.grid();
        door_side.map(|side| Door { cell, side }).or_else(|| {
            let outer = grid
                .sides(cell)
                .filter(|&side| self.region.is_outer_wall(grid.cell_id(cell), Side::new(side)));
            outer
                .map(|side| Door { cell, side })
                .max_by_key(|&door| self.distance_from_centre(self.middle_of(door)))
        })
    }

    fn middle_of(&self, door: Door) -> Spot {
        let outline = self.region.grid().outline(door.cell, door.side);
        outline.map_or_else(Spot::default, |line| Spot {
            x: line.from.x.midpoint(line.to.x),
            y: line.from.y.midpoint(line.to.y),
        })
    }

    /// A number that grows with the distance from the middle of the grid.
    fn distance_from_centre(&self, at: Spot) -> u64 {
        let extent = self.region.grid().extent();
        let (across, down) = (2.0 * at.x - extent.x, 2.0 * at.y - extent.y);
        (4.0 * (across * across + down * down) + 0.5) as u64
    }
}

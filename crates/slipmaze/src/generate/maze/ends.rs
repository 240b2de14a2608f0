//! Where the start and the goal go, and their doors.

use super::{MazeOptions, farthest, region::Region};
use crate::{
    Budget, Direction, Door, Maze, Point, Result, Spot, ends::misplaced, grid::flood::Flood, memory,
    names::named, random::Random,
};

/// Where the start and the goal of a maze go. An end that lies on the outer wall gets a door.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Placement {
    /// At random places on opposite sides. In a maze twice as long as it is broad, these are its far ends.
    #[default]
    Opposite,
    /// On the two cells with the most moves between them.
    Farthest,
    /// On any two cells.
    Random,
    /// The start on the outer wall, and the goal in the middle.
    Centre,
}

named!(Placement, "a way to place the ends", {
    Opposite => "opposite", Farthest => "farthest", Random => "random", Centre => "centre",
});

/// A cell, and the side of its door if that is already chosen.
type End = (Point, Option<usize>);

/// Puts the ends into mazes of one region.
pub(super) struct Placer<'a> {
    options: &'a MazeOptions,
    region: &'a Region,
    /// Each side in the outer wall, with its middle. Empty for plain squares, which need no list.
    rim: Vec<(Door, Spot)>,
    middle: Option<Point>,
}

impl<'a> Placer<'a> {
    /// Refuses a start or a goal that is not in the region.
    pub(super) fn new(options: &'a MazeOptions, region: &'a Region) -> Result<Self> {
        let grid = region.grid();
        for (role, end) in options.given_ends() {
            match grid.index_of(end) {
                None => return Err(misplaced(role, end, &format!("is off the {} maze", grid.size()))),
                Some(cell) if !region.contains(cell) => {
                    return Err(misplaced(role, end, "is outside the mask"));
                }
                Some(_) => {}
            }
        }
        let mut placer = Self { options, region, rim: Vec::new(), middle: None };
        let cells = || grid.cells().enumerate().filter(|&(index, _)| region.contains(index));
        if !region.is_plain() {
            for (index, cell) in cells() {
                for side in grid.sides(cell).filter(|&side| region.faces_out(index, side)) {
                    let door = Door { cell, side };
                    let middle = placer.middle_of(door);
                    memory::push(&mut placer.rim, (door, middle))?;
                }
            }
        }
        if options.ends == Placement::Centre {
            let away = |&cell: &Point| placer.off_centre(grid.centre(cell).unwrap_or_default());
            placer.middle = cells().map(|(_, cell)| cell).min_by_key(away);
        }
        Ok(placer)
    }

    /// The maze with these passages, and the ends that `seed` gives.
    pub(super) fn place(&self, cells: Vec<u8>, seed: u64, budget: &mut Budget) -> Result<Maze> {
        let grid = self.region.grid();
        let given = |&end: &Point| (end, None);
        let (start, goal) = (self.options.start.as_ref().map(given), self.options.goals.first().map(given));
        let (mut from, mut to) = self.choose(start, goal, &cells, &mut Random::new(seed, 0), budget)?;
        // In a tiny or oddly shaped maze the rule can put both ends on one cell.
        if from.0 == to.0 && goal.is_none() {
            to = self.farthest_from(from, &cells)?;
        } else if from.0 == to.0 && start.is_none() {
            from = self.farthest_from(to, &cells)?;
        }
        let others = self.options.goals.iter().skip(1);
        let ends = [from, to].into_iter().chain(others.clone().map(given));
        let doors = ends.filter_map(|end| self.door_of(end)).collect();
        Maze::from_bytes(grid, cells, doors, from.0, std::iter::once(to.0).chain(others.copied()).collect())
    }

    fn choose(
        &self,
        start: Option<End>,
        goal: Option<End>,
        cells: &[u8],
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(End, End)> {
        let grid = self.region.grid();
        Ok(match (self.options.ends, start, goal) {
            (_, Some(start), Some(goal)) => (start, goal),
            (Placement::Opposite, Some(start), _) => (start, self.facing(self.way_across(start.0), random)),
            (Placement::Opposite, _, Some(goal)) => (self.facing(self.way_across(goal.0), random), goal),
            (Placement::Opposite, ..) => {
                let way = self.way_through(random);
                (self.facing(way.opposite(), random), self.facing(way, random))
            }
            (Placement::Farthest, Some(start), _) => (start, self.farthest_from(start, cells)?),
            (Placement::Farthest, _, Some(goal)) => (self.farthest_from(goal, cells)?, goal),
            (Placement::Farthest, ..) => {
                let first = grid.index(self.any_cell(random).0);
                let has_loops = self.options.braid > 0.0;
                let pair = farthest::pair(self.region.links(), cells, first, has_loops, budget)?;
                pair.map(|cell| (grid.point(cell), None)).into()
            }
            (Placement::Random, ..) => {
                [start, goal].map(|end| end.unwrap_or_else(|| self.any_cell(random))).into()
            }
            (Placement::Centre, ..) => {
                let way = random.pick(&Direction::ALL);
                let middle = (self.middle.unwrap_or_default(), None);
                (start.unwrap_or_else(|| self.facing(way, random)), goal.unwrap_or(middle))
            }
        })
    }

    fn any_cell(&self, random: &mut Random) -> End {
        let grid = self.region.grid();
        loop {
            let cell = random.below(grid.cell_count());
            if self.region.contains(cell) {
                return (grid.point(cell), None);
            }
        }
    }

    fn farthest_from(&self, end: End, cells: &[u8]) -> Result<End> {
        let grid = self.region.grid();
        let far = Flood::new(self.region.links(), cells.len())?.farthest(grid.index(end.0), cells);
        Ok((grid.point(far), None))
    }

    /// A direction in which to cross the maze.
    fn way_through(&self, random: &mut Random) -> Direction {
        let Spot { x: width, y: height } = self.region.grid().extent();
        random.pick(match () {
            () if width >= 2.0 * height => &[Direction::Right, Direction::Left],
            () if height >= 2.0 * width => &[Direction::Down, Direction::Up],
            () => &Direction::ALL,
        })
    }

    /// The direction of the side that lies opposite `cell`.
    fn way_across(&self, cell: Point) -> Direction {
        let grid = self.region.grid();
        let (extent, at) = (grid.extent(), grid.centre(cell).unwrap_or_default());
        let behind = [at.x, at.y, extent.x - at.x, extent.y - at.y];
        let ahead = |way: Direction| behind[way.opposite() as usize];
        // Away from the nearest side; but never across a strip, where the far side is as near.
        let ways = Direction::ALL.into_iter().filter(|&way| ahead(way) > behind[way as usize] + 1e-6);
        ways.min_by(|&a, &b| behind[a as usize].total_cmp(&behind[b as usize])).unwrap_or(Direction::Down)
    }

    /// A random door where the maze reaches farthest in that direction.
    fn facing(&self, way: Direction, random: &mut Random) -> End {
        if self.region.is_plain() {
            let size = self.region.grid().size();
            let (row, col) = (random.below(size.height()), random.below(size.width()));
            let (row, col) =
                [(row, size.width() - 1), (size.height() - 1, col), (row, 0), (0, col)][way as usize];
            return (Point::new(row, col), Some(way as usize));
        }
        let (down, right) = way.delta();
        let reach = |&(_, at): &(Door, Spot)| at.x * right as f64 + at.y * down as f64;
        let farthest = self.rim.iter().map(reach).fold(f64::MIN, f64::max);
        // Less than half a cell, so that the flanks of the outermost cells do not count.
        let doors: Vec<_> = self.rim.iter().filter(|door| reach(door) > farthest - 0.4).collect();
        let (door, _) = random.pick(&doors);
        (door.cell, Some(door.side))
    }

    /// The door of an end: the one chosen, or else its side in the outer wall that is farthest out.
    fn door_of(&self, (cell, side): End) -> Option<Door> {
        let grid = self.region.grid();
        side.map(|side| Door { cell, side }).or_else(|| {
            let outer = grid.sides(cell).filter(|&side| self.region.faces_out(grid.index(cell), side));
            outer.map(|side| Door { cell, side }).max_by_key(|&door| self.off_centre(self.middle_of(door)))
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
    fn off_centre(&self, at: Spot) -> u64 {
        let extent = self.region.grid().extent();
        let (across, down) = (2.0 * at.x - extent.x, 2.0 * at.y - extent.y);
        (4.0 * (across * across + down * down) + 0.5) as u64
    }
}

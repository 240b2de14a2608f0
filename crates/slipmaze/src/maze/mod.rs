//! A maze: cells on a grid, with thin walls between them.

mod blocks;
mod builder;
mod edit;
mod lists;
mod outline;

pub(crate) use blocks::tile_of;
pub use builder::MazeBuilder;

use crate::{
    Error, Grid, Point, Result,
    ends::Ends,
    grid::{Side, SideSet},
};

/// The byte of a cell that a mask leaves out. Any other cell has bit `n` set if a passage leaves by side `n`.
pub(crate) const ABSENT: u8 = 0x80;

/// An opening in the outer wall. It is there to be drawn: routes run from cell to cell and never use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Door {
    /// The cell just inside.
    pub cell: Point,
    /// The number of its open side; see [`Grid`].
    pub side: usize,
}

/// Cells of a [`Grid`], the passages between them, a start and one or more goals.
///
/// Make one with [`MazeBuilder`], a generator or a reader.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    grid: Grid,
    /// One byte a cell in reading order; see [`ABSENT`]. Both cells of a passage have its bit.
    cells: Vec<u8>,
    /// Sorted and distinct.
    doors: Vec<Door>,
    ends: Ends,
    outline: Option<Box<outline::MazeOutline>>,
    title: Option<String>,
    custom_keys: Vec<(String, String)>,
}

impl Maze {
    /// A maze from its bytes, which the caller has kept symmetric. The ends and the doors are checked.
    pub(crate) fn from_bytes(
        grid: Grid,
        cells: Vec<u8>,
        mut doors: Vec<Door>,
        start: Point,
        goals: Vec<Point>,
    ) -> Result<Self> {
        debug_assert_eq!(cells.len(), grid.cell_count());
        let ends = Ends::new(start, goals, |end| check_end(grid, &cells, end))?;
        doors.sort_unstable();
        doors.dedup();
        let maze = Self { grid, cells, doors, ends, outline: None, title: None, custom_keys: Vec::new() };
        match maze.doors.iter().find(|door| !maze.is_outer(door.cell, door.side)) {
            Some(door) => Err(inner_door(door.cell)),
            None => Ok(maze),
        }
    }

    /// One byte a cell of the grid; see [`ABSENT`].
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.cells
    }

    /// The grid that it is laid out on.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether `cell` is part of the maze: in the grid, and not left out by a mask.
    pub fn contains(&self, cell: Point) -> bool {
        self.byte(cell) != ABSENT
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> + '_ {
        self.grid.cells().zip(&self.cells).filter(|&(_, &byte)| byte != ABSENT).map(|(cell, _)| cell)
    }

    /// Whether a passage leaves `cell` by that side.
    #[inline]
    pub fn has_passage(&self, cell: Point, side: usize) -> bool {
        side < 7 && SideSet::from_bits(self.byte(cell)).contains(Side::new(side))
    }

    /// Whether a wall stands along that side of `cell`: it is a side of a cell, with no passage and no door.
    pub fn has_wall(&self, cell: Point, side: usize) -> bool {
        self.contains(cell)
            && self.grid.sides(cell).contains(&side)
            && !self.has_passage(cell, side)
            && self.doors.binary_search(&Door { cell, side }).is_err()
    }

    /// The cells one move from `cell`, in the order of its sides.
    pub fn ways_from(&self, cell: Point) -> impl Iterator<Item = Point> + '_ {
        let open = SideSet::from_bits(self.byte(cell));
        self.grid
            .sides(cell)
            .filter(move |&side| open.contains(Side::new(side)))
            .filter_map(move |side| self.grid.neighbour(cell, side))
    }

    /// The openings in the outer wall.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    /// Where the route begins.
    pub fn start(&self) -> Point {
        self.ends.start()
    }

    /// The goals, in reading order. Reaching any one wins.
    pub fn goals(&self) -> &[Point] {
        self.ends.goals()
    }

    /// Whether `cell` is a goal.
    #[inline]
    pub fn is_goal(&self, cell: Point) -> bool {
        self.ends.is_goal(cell)
    }

    /// Its title. This is someone's text: escape it before showing it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Replaces the title. Line breaks become spaces, and an empty title is none.
    pub fn set_title(&mut self, title: &str) {
        self.title = crate::puzzle::one_line(title);
    }

    /// The designer's own keys, as a [board](crate::Board::custom_keys) has them.
    pub fn custom_keys(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.custom_keys.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// Replaces the [custom keys](Maze::custom_keys).
    ///
    /// # Errors
    /// As for [`Board::set_custom_keys`](crate::Board::set_custom_keys).
    pub fn set_custom_keys(&mut self, keys: Vec<(String, String)>) -> Result<()> {
        self.custom_keys = crate::custom_keys::checked(keys)?;
        Ok(())
    }

    /// Moves the start and the goals. The doors stay where they are.
    ///
    /// # Errors
    /// If there is no goal, or an end is not a cell of the maze; the maze is then unchanged.
    pub fn set_ends(&mut self, start: Point, goals: Vec<Point>) -> Result<()> {
        self.ends = Ends::new(start, goals, |end| check_end(self.grid, &self.cells, end))?;
        Ok(())
    }

    /// Whether that is a side of a cell with no cell beyond it.
    pub(crate) fn is_outer(&self, cell: Point, side: usize) -> bool {
        self.contains(cell)
            && self.grid.sides(cell).contains(&side)
            && !self.grid.neighbour(cell, side).is_some_and(|beyond| self.contains(beyond))
    }

    #[inline]
    fn byte(&self, cell: Point) -> u8 {
        self.grid.index_of(cell).map_or(ABSENT, |index| self.cells[index])
    }
}

/// Says what is wrong with an end at that place.
pub(crate) fn check_end(grid: Grid, cells: &[u8], end: Point) -> Result<(), String> {
    match grid.index_of(end) {
        Some(index) if cells[index] != ABSENT => Ok(()),
        _ => Err(end_fault(grid, end)),
    }
}

/// What is wrong with an end that is not a cell of the maze.
fn end_fault(grid: Grid, end: Point) -> String {
    if grid.contains(end) {
        return "is outside the maze's outline".to_owned();
    }
    let last = grid.point(grid.cell_count() - 1);
    format!("is off the {} maze, whose cells run from 0,0 to {last}", grid.size())
}

fn inner_door(cell: Point) -> Error {
    Error::invalid(format!("the door of {cell} is not in the outer wall"))
        .with_help("put it on a side with no cell beyond, or make it a passage")
}

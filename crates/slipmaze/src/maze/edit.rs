//! Changing the walls and doors of a maze in place.

use super::{Door, Maze};
use crate::{Error, Point, Result, memory};

impl Maze {
    /// Builds or removes the wall along one side of `cell`.
    ///
    /// Removing it makes a passage if a cell of the maze lies beyond, and a [door](Door) if none does.
    ///
    /// ```
    /// use slipmaze::{Direction, Grid, MazeBuilder, Point, Size};
    ///
    /// let (left, right) = (Point::new(0, 0), Point::new(0, 1));
    /// let mut maze = MazeBuilder::new(Grid::square(Size::new(2, 1)?))?.build(left, vec![right])?;
    /// maze.set_wall(left, Direction::Right as usize, false)?;
    /// maze.set_wall(left, Direction::Up as usize, false)?;
    /// assert_eq!(maze.ways_from(right).collect::<Vec<_>>(), [left]);
    /// assert_eq!(maze.doors().len(), 1);
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `cell` is not in the maze, or has no such side, or its [outline](Maze::outline) leaves no space for a
    /// passage there; the maze is then unchanged.
    pub fn set_wall(&mut self, cell: Point, side: usize, has_wall: bool) -> Result<()> {
        if !self.contains(cell) {
            return Err(Error::invalid(format!("{cell} is not a cell of the maze")));
        }
        if !self.grid.sides(cell).contains(&side) {
            return Err(Error::invalid(format!("the cell {cell} has no side number {side}")));
        }
        match self.grid.across(cell, side).filter(|&(beyond, _)| self.contains(beyond)) {
            Some((beyond, side_back)) => {
                if !has_wall {
                    self.check_space_for_passage(cell, side)?;
                }
                self.set_passage_bit(cell, side, !has_wall);
                self.set_passage_bit(beyond, side_back, !has_wall);
                Ok(())
            }
            None => self.set_door(Door { cell, side }, !has_wall),
        }
    }

    /// Walls up every [door](Door), so that no end has one. [`Maze::set_wall`] closes or opens a single door.
    pub fn close_doors(&mut self) {
        self.doors.clear();
    }

    fn set_passage_bit(&mut self, cell: Point, side: usize, is_open: bool) {
        let byte = &mut self.cells[self.grid.index(cell)];
        if is_open {
            *byte |= 1 << side;
        } else {
            *byte &= !(1 << side);
        }
    }

    /// Adds or removes a door, and keeps the doors sorted.
    fn set_door(&mut self, door: Door, is_open: bool) -> Result<()> {
        match self.doors.binary_search(&door) {
            Ok(index) if !is_open => _ = self.doors.remove(index),
            Err(index) if is_open => {
                memory::push(&mut self.doors, door)?;
                self.doors[index..].rotate_right(1);
            }
            _ => {}
        }
        Ok(())
    }
}

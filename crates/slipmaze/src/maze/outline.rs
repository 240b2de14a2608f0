//! The smooth outer wall that a maze may have.

use super::Maze;
use crate::{
    Error, Point, Result, Silhouette,
    silhouette::{CutGrid, FloorPlan, NARROWEST_GATE, PlacedSilhouette},
};

/// A stored maze is refused if a cell or a passage holds no disc of this radius. New mazes have much more space.
const LEAST_RADIUS: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct MazeOutline {
    placed: PlacedSilhouette,
    /// The cells and sides where the outline leaves too little space for a passage. Sorted.
    narrow_sides: Vec<(Point, usize)>,
}

impl Maze {
    /// The shape of its outer wall, if that is smooth. Pictures show it, and text shows only the cells within it.
    pub fn outline(&self) -> Option<&Silhouette> {
        self.placed_outline().map(|placed| &placed.silhouette)
    }

    pub(crate) fn placed_outline(&self) -> Option<&PlacedSilhouette> {
        self.outline.as_ref().map(|outline| &outline.placed)
    }

    /// Gives it an outline, which must leave space for every cell and every passage.
    pub(crate) fn set_outline(&mut self, placed: PlacedSilhouette) -> Result<()> {
        let cut = CutGrid::new(self.grid, &placed)?;
        self.set_cut_outline(placed, &cut)
    }

    /// [`Maze::set_outline`] for a caller that has cut the grid already.
    pub(crate) fn set_cut_outline(&mut self, mut placed: PlacedSilhouette, cut: &CutGrid) -> Result<()> {
        if let Some(cell) = self.cells().find(|&cell| cut.room_radius(cell) < LEAST_RADIUS) {
            return Err(Error::invalid(format!("the cell {cell} is not inside the outline"))
                .with_help("take the cell away, or the outline"));
        }
        let mut narrow_sides = Vec::new();
        for cell in self.cells() {
            for side in self.grid.sides(cell).filter(|&side| !self.is_outer(cell, side)) {
                let radius = cut.gate_radius(cell, side);
                if radius < LEAST_RADIUS && self.has_passage(cell, side) {
                    return Err(self.blocked_by_outline(cell, side));
                }
                if radius < NARROWEST_GATE {
                    narrow_sides.push((cell, side));
                }
            }
        }
        placed.silhouette = placed.silhouette.without_ends();
        self.outline = Some(Box::new(MazeOutline { placed, narrow_sides }));
        Ok(())
    }

    /// Refuses a new passage where the outline leaves no space for one.
    pub(super) fn check_space_for_passage(&self, cell: Point, side: usize) -> Result<()> {
        let is_narrow =
            self.outline.as_ref().is_some_and(|it| it.narrow_sides.binary_search(&(cell, side)).is_ok());
        if is_narrow && !self.has_passage(cell, side) {
            Err(self.blocked_by_outline(cell, side))
        } else {
            Ok(())
        }
    }

    fn blocked_by_outline(&self, cell: Point, side: usize) -> Error {
        let name = self.grid.side_names(cell)[side];
        Error::invalid(format!("the outline leaves no space for a passage on the side `{name}` of {cell}"))
            .with_help("keep the wall there")
    }

    /// The geometry of a maze with an outline, for `slipmaze-draw`.
    #[doc(hidden)]
    pub fn __floor_plan(&self) -> Option<FloorPlan> {
        let cut = CutGrid::new(self.grid, self.placed_outline()?).ok()?;
        Some(FloorPlan::new(cut, self.cells()))
    }
}

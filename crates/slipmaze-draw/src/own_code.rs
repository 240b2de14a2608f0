//! Storing the puzzle's code in its picture, so that the picture reads back as the same puzzle.

use slipmaze::{
    Spot,
    format::{__PictureCode as PictureCode, __PictureLayout as PictureLayout},
};

use crate::sheet::Sheet;

impl Sheet<'_> {
    /// What the picture is to be added to as it is written; `None` if its puzzle is too large to be stored.
    pub fn new_code(&self) -> Option<PictureCode> {
        PictureCode::can_hold(self.scene().context.puzzle).then(PictureCode::default)
    }

    /// The line to store, once the whole picture has been added to `code`. It gives the cells of the first panel.
    pub fn code_line(&self, code: PictureCode) -> Option<String> {
        let (puzzle, layout) = (self.scene().context.puzzle, &self.scene().context.layout);
        let origin = self.panels[0].corner + layout.origin;
        let room = if puzzle.as_maze().is_some() { 2.0 * layout.room() } else { 1.0 };
        let stored = PictureLayout {
            size: [self.size.x as usize, self.size.y as usize],
            origin: Spot { x: origin.x, y: origin.y },
            cell: layout.scale,
            corridor: (room * layout.scale).round().max(1.0),
        };
        code.into_line(puzzle, stored)
    }
}

//! Changing the size of a board.

use crate::{Board, Point, Result, Size, Tile, memory};

impl Board {
    /// Cuts or grows the board at the right and at the bottom. The rules and the title stay.
    ///
    /// New tiles are its [ground](Board::ground). A start or a goal that is cut off moves to the nearest tile that is
    /// left, which becomes ground if a stone cannot begin on it. Pieces and fences that are cut off are gone, and so is
    /// a portal that loses its twin. A board that loses its last gem and has no goal gets one in the last corner.
    ///
    /// ```
    /// use slipmaze::{Board, RuleSet, Size};
    ///
    /// let mut board = Board::from_rows(RuleSet::Ice, "S.#.\n#..G")?;
    /// board.resize(Size::new(3, 1)?)?;
    /// assert_eq!(board, Board::from_rows(RuleSet::Ice, "S.G")?);
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    ///
    /// # Errors
    /// If memory runs out; the board is then unchanged.
    pub fn resize(&mut self, size: Size) -> Result<()> {
        let ground = self.ground();
        let mut tiles = memory::filled(ground, size.area())?;
        let kept_width = size.width().min(self.size().width());
        for (new_row, old_row) in tiles.chunks_exact_mut(size.width()).zip(self.rows()) {
            new_row[..kept_width].copy_from_slice(&old_row[..kept_width]);
        }

        let move_inside = |end: Point, tiles: &mut [Tile]| {
            let end = Point::new(end.row.min(size.height() - 1), end.col.min(size.width() - 1));
            let tile = &mut tiles[size.index(end)];
            if !tile.is_ground() {
                *tile = ground;
            }
            end
        };
        let start = move_inside(self.start(), &mut tiles);
        let mut goals: Vec<_> = self.goals().iter().map(|&goal| move_inside(goal, &mut tiles)).collect();
        if goals.is_empty() && !tiles.contains(&Tile::Gem) {
            goals.push(move_inside(size.point(size.area() - 1), &mut tiles));
        }
        for pair in &self.extras().portals {
            let is_left = |&&place: &&Point| size.contains(place) && !tiles[size.index(place)].is_ground();
            if let [&only] = pair.iter().filter(is_left).collect::<Vec<_>>()[..] {
                tiles[size.index(only)] = ground;
            }
        }

        let mut resized = Self::new(size, tiles, start, goals, self.rules())?;
        let kept = |pieces: &[Point]| {
            pieces.iter().copied().filter(|&at| size.contains(at) && at != start).collect()
        };
        resized.set_pieces(kept(self.stones()), kept(self.crates()))?;
        resized
            .set_fences(self.fences().iter().copied().filter(|fence| size.contains(fence.cell)).collect())?;
        resized.set_ground(ground)?;
        resized.edit_extras(|extras| extras.custom_keys.clone_from(&self.extras().custom_keys));
        resized.title = self.title.take();
        *self = resized;
        Ok(())
    }
}

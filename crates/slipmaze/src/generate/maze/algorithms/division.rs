//! Recursive division: split a room across its longer side by a wall with one gap, until only corridors are left.

use std::hint::select_unpredictable;

use crate::{
    Size,
    generate::maze::{choices, partial_maze::PartialMaze},
    grid::{
        CellId, Side,
        lattice::{Lattice, Squares},
    },
    random::Random,
};

/// A rectangle of cells, measured along its longer side.
#[derive(Clone, Copy)]
struct Room {
    /// The top left cell.
    corner: CellId,
    /// The way in which its length runs: right or down.
    along: Side,
    length: usize,
    breadth: usize,
}

impl Room {
    /// The cell whose number is `offset` higher than that of the corner.
    #[inline]
    fn cell_at(self, offset: usize) -> CellId {
        CellId::new(self.corner.index() + offset)
    }

    /// The same room, measured so that its length is at least its breadth. For a square room the coin decides.
    #[inline]
    fn lengthwise(self, coin: u64) -> Self {
        let turns = self.length < self.breadth + (coin & 1) as usize;
        let (length, breadth) = (self.length.max(self.breadth), self.length.min(self.breadth));
        Self { along: Side::new(self.along.index() ^ usize::from(turns)), length, breadth, ..self }
    }
}

// Inlined beside the other algorithms, it runs short of registers and is slower.
#[inline(never)]
pub(super) fn carve<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<Squares, RECORD_ORDER>,
    size: Size,
    mut random: Random,
) {
    // What a step to the right, and a step down, add to the number of a cell.
    let strides = [0, 1].map(|side| maze.lattice.step(CellId::new(0), Side::new(side)).index());
    let whole = Room {
        corner: CellId::new(strides[1]),
        along: Side::new(0),
        length: size.width(),
        breadth: size.height(),
    };
    let whole = whole.lengthwise(random.word());
    if whole.breadth == 1 {
        for step in 0..whole.length - 1 {
            maze.open(whole.cell_at(step * strides[whole.along.index()]), whole.along);
        }
        return;
    }
    // The smaller half is split first, so no more rooms wait than the area has binary digits.
    let mut waiting = Vec::with_capacity(32);
    waiting.push(whole);
    while let Some(mut room) = waiting.pop() {
        loop {
            let across = Side::new(room.along.index() ^ 1);
            let (ahead, aside) = (strides[room.along.index() & 1], strides[across.index() & 1]);
            let word = random.word();
            let near = 1 + choices::scaled((word >> 32) as u32, room.length - 1);
            let gap = choices::scaled(word as u32, room.breadth);
            maze.open(room.cell_at((near - 1) * ahead + gap * aside), room.along);
            // Only in a room of two by two are both halves corridors.
            if room.length == 2 {
                maze.open(room.cell_at(ahead), across);
                maze.open(room.corner, across);
                break;
            }

            let (far, beyond) = (room.length - near, room.cell_at(near * ahead));
            let (small, large) =
                select_unpredictable(near < far, (room.corner, beyond), (beyond, room.corner));
            let large = Room { corner: large, length: near.max(far), ..room }.lengthwise(word >> 1);
            if near.min(far) == 1 {
                for step in 0..room.breadth - 1 {
                    maze.open(CellId::new(small.index() + step * aside), across);
                }
                room = large;
            } else {
                waiting.push(large);
                room = Room { corner: small, length: near.min(far), ..room }.lengthwise(word);
            }
        }
    }
}

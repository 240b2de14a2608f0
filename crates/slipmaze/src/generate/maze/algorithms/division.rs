//! Recursive division: split a room across its longer side by a wall with one gap, until only corridors are left.

use std::hint::select_unpredictable;

use crate::{
    Size,
    generate::maze::{canvas::Canvas, dice},
    grid::lattice::{Lattice, Squares},
    random::Random,
};

/// A rectangle of cells, told from the side towards which it is longer.
#[derive(Clone, Copy)]
struct Room {
    /// The top left cell.
    corner: usize,
    /// Right or down, as the number of a side.
    along: usize,
    length: usize,
    breadth: usize,
}

impl Room {
    /// The same room, told so that its length is at least its breadth. For a square room the coin decides.
    #[inline]
    fn lengthwise(self, coin: u64) -> Self {
        let turns = self.length < self.breadth + (coin & 1) as usize;
        let (length, breadth) = (self.length.max(self.breadth), self.length.min(self.breadth));
        Self { along: self.along ^ usize::from(turns), length, breadth, ..self }
    }
}

pub(super) fn carve<const NOTED: bool>(canvas: &mut Canvas<Squares, NOTED>, size: Size, mut random: Random) {
    let strides = [0, 1].map(|side| canvas.lattice.step(0, side));
    let whole = Room { corner: strides[1], along: 0, length: size.width(), breadth: size.height() };
    // The smaller half is split first, so no more rooms wait than the area has binary digits.
    let mut waiting = Vec::with_capacity(32);
    waiting.push(whole.lengthwise(random.word()));
    while let Some(mut room) = waiting.pop() {
        while room.breadth > 1 {
            let (ahead, aside) = (strides[room.along & 1], strides[!room.along & 1]);
            let word = random.word();
            let near = 1 + dice::scaled((word >> 32) as u32, room.length - 1);
            let gap = dice::scaled(word as u32, room.breadth);
            canvas.open(room.corner + (near - 1) * ahead + gap * aside, room.along);

            let (far, beyond) = (room.length - near, room.corner + near * ahead);
            let (small, large) =
                select_unpredictable(near < far, (room.corner, beyond), (beyond, room.corner));
            waiting.push(Room { corner: large, length: near.max(far), ..room }.lengthwise(word >> 1));
            room = Room { corner: small, length: near.min(far), ..room }.lengthwise(word);
        }
        for step in 0..room.length - 1 {
            canvas.open(room.corner + step * strides[room.along & 1], room.along);
        }
    }
}

//! The random choices of the algorithms, made without branches.

use crate::{Budget, Error, ErrorKind, Result, random::Random};

/// Any number of sides up to six divides this.
const FACES: usize = 60;

/// For each face of the die and each set of sides, one of those sides. Each is on equally many faces.
static SIDE_OF: [[u8; 64]; FACES] = {
    let mut table = [[0; 64]; FACES];
    let mut entry = 0;
    while entry < 64 * FACES {
        let (face, sides) = (entry / 64, entry % 64);
        let (mut rest, mut skip) = (sides, face * sides.count_ones() as usize / FACES);
        while skip > 0 {
            rest &= rest - 1;
            skip -= 1;
        }
        table[face][sides] = (rest as u8).trailing_zeros() as u8;
        entry += 1;
    }
    table
};

/// One of the sides whose bits are set in `sides`, which must not be 0, as the random `word` decides.
#[inline]
pub(super) fn one_of(sides: u8, word: u64) -> usize {
    SIDE_OF[scaled((word >> 32) as u32, FACES)][usize::from(sides & 63)].into()
}

/// The number in `0..bound` for which 32 random bits stand.
#[inline]
pub(super) fn scaled(bits: u32, bound: usize) -> usize {
    ((u64::from(bits) * bound as u64) >> 32) as usize
}

/// Tosses a coin for each number below `count`, and calls `heads` with those that win, in order.
#[inline]
pub(super) fn toss(random: &mut Random, count: usize, mut heads: impl FnMut(usize, &mut Random)) {
    for first in (0..count).step_by(64) {
        let mut coins = random.word() >> 64usize.saturating_sub(count - first);
        while coins != 0 {
            heads(first + coins.trailing_zeros() as usize, random);
            coins &= coins - 1;
        }
    }
}

/// A run of random sides for a random walk: the digits of one word, in base `sides`.
pub(super) struct Run {
    word: u64,
    sides: u64,
    left: u32,
}

impl Run {
    /// A new run. A random walk has no bound on its length, so each run is paid for.
    #[inline]
    pub(super) fn draw(sides: usize, random: &mut Random, budget: &mut Budget) -> Result<Self> {
        if !budget.spend(2) {
            return Err(too_long());
        }
        // In another base than 4 the last digits of a word would be uneven.
        Ok(Self { word: random.word(), sides: sides as u64, left: if sides == 4 { 32 } else { 16 } })
    }
}

impl Iterator for Run {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        let product = u128::from(self.word) * u128::from(self.sides);
        self.word = product as u64;
        Some((product >> 64) as usize)
    }
}

#[cold]
fn too_long() -> Error {
    Error::new(ErrorKind::GaveUp, "the random walk did not reach every cell within the budget")
        .with_help("raise --budget, or use an algorithm that does not wander, such as kruskal")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::lattice::sides_in;

    #[test]
    fn every_side_of_a_set_is_as_likely_as_the_others() {
        for sides in 1..64u8 {
            for side in sides_in(sides) {
                let faces = SIDE_OF.iter().filter(|face| usize::from(face[usize::from(sides)]) == side);
                assert_eq!(faces.count() * sides.count_ones() as usize, FACES);
            }
        }
    }
}

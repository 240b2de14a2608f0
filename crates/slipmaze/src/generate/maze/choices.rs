//! The random choices of the algorithms, made without branches.

use crate::{
    Budget, Error, ErrorKind, Message, Result,
    grid::{Side, SideSet},
    random::Random,
};

/// Every number of sides up to six divides this, so that the choice among them is even.
const TABLE_ROWS: usize = 60;

/// For each row and each set of sides, the number of one of those sides. Each side is in equally many rows.
static SIDE_OF: [[u8; 64]; TABLE_ROWS] = {
    let mut table = [[0; 64]; TABLE_ROWS];
    let mut entry = 0;
    while entry < 64 * TABLE_ROWS {
        let (row, sides) = (entry / 64, entry % 64);
        let (mut rest, mut skip) = (sides, row * sides.count_ones() as usize / TABLE_ROWS);
        while skip > 0 {
            rest &= rest - 1;
            skip -= 1;
        }
        table[row][sides] = (rest as u8).trailing_zeros() as u8;
        entry += 1;
    }
    table
};

/// One of `sides`, which must not be empty, as the random `word` decides.
#[inline]
pub(super) fn random_side(sides: SideSet, word: u64) -> Side {
    let row = scaled((word >> 32) as u32, TABLE_ROWS);
    Side::new(SIDE_OF[row][usize::from(sides.bits() & 63)].into())
}

/// The faces of a die that chooses evenly among up to four sides.
pub(super) const DIE_FACES: usize = 12;

/// The roll of that die for which the random `word` stands.
#[inline]
pub(super) fn roll(word: u64) -> usize {
    scaled((word >> 32) as u32, DIE_FACES)
}

/// The one of up to four `sides` that [`random_side`] gives for any word with that [`roll`].
#[inline]
pub(super) fn side_for_roll(sides: SideSet, roll: usize) -> Side {
    Side::new(SIDE_OF[roll * (TABLE_ROWS / DIE_FACES)][usize::from(sides.bits() & 63)].into())
}

/// The number in `0..bound` for which 32 random bits stand.
#[inline]
pub(super) fn scaled(bits: u32, bound: usize) -> usize {
    ((u64::from(bits) * bound as u64) >> 32) as usize
}

/// Tosses a coin for each number below `count`, and calls `heads` with those that come up heads, in order.
#[inline]
pub(super) fn toss_coins(random: &mut Random, count: usize, mut heads: impl FnMut(usize, &mut Random)) {
    for first in (0..count).step_by(64) {
        let mut coins = random.word() >> 64usize.saturating_sub(count - first);
        while coins != 0 {
            heads(first + coins.trailing_zeros() as usize, random);
            coins &= coins - 1;
        }
    }
}

/// A batch of random sides for a random walk: the digits of one word, in base `sides`.
pub(super) struct RandomSides {
    word: u64,
    sides: u64,
    remaining: u32,
}

impl RandomSides {
    /// A new batch. A random walk has no bound on its length, so each batch is charged to the budget.
    #[inline]
    pub(super) fn draw(sides: usize, random: &mut Random, budget: &mut Budget) -> Result<Self> {
        if !budget.spend(2) {
            return Err(out_of_budget());
        }
        // In another base than 4 the last digits of a word would be uneven.
        Ok(Self { word: random.word(), sides: sides as u64, remaining: if sides == 4 { 32 } else { 16 } })
    }
}

impl Iterator for RandomSides {
    type Item = Side;

    #[inline]
    fn next(&mut self) -> Option<Side> {
        self.remaining = self.remaining.checked_sub(1)?;
        let product = u128::from(self.word) * u128::from(self.sides);
        self.word = product as u64;
        Some(Side::new((product >> 64) as usize))
    }
}

#[cold]
fn out_of_budget() -> Error {
    Error::new(ErrorKind::GaveUp, "the random walk did not reach every cell within the budget").with_help(
        Message::template("raise {budget}, or use an algorithm without a random walk, such as kruskal"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_of_a_set_is_as_likely_as_the_others() {
        for sides in 1..64u8 {
            for side in SideSet::from_bits(sides).iter() {
                let rows = SIDE_OF.iter().filter(|row| usize::from(row[usize::from(sides)]) == side.index());
                assert_eq!(rows.count() * sides.count_ones() as usize, TABLE_ROWS);
            }
        }
    }
}

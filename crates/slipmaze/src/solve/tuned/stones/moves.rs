//! The moves from a position, without those that only repeat two moves in the other order.

use std::{array, iter};

use super::{
    lanes::Lanes,
    slides::{Cell, Slides},
};

/// A stone's slide from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub from: Cell,
    pub to: Cell,
}

impl Move {
    /// Stands for the last move at the start. No move is left out after it, as none begins on an earlier cell.
    pub const NONE: Self = Self { from: 0, to: 0 };
}

/// The moves that are legal and do not lose.
///
/// Two moves that do not touch each other give the same position in either order. Only the order in which they
/// begin on rising cells is kept, so a move is left out if it could as well have come before the last one.
pub(super) struct Moves<'a, const STONES: usize> {
    slides: &'a Slides,
    cells: [Cell; STONES],
    lengths: [Lanes; STONES],
    /// A bit for each stone and direction.
    kept: u32,
}

impl<'a, const STONES: usize> Moves<'a, STONES> {
    /// This has no branch that depends on the position, since the processor could not predict it.
    #[inline]
    pub fn new(slides: &'a Slides, cells: [Cell; STONES], last_move: Move) -> Self {
        let ranks: [_; STONES] = array::from_fn(|stone| slides.rank(cells[stone]));
        let (last_from, last_to) = (slides.rank(last_move.from), slides.rank(last_move.to));
        let last_way = slides.way(last_move.from, last_move.to);
        // The last move depends on the cells that it entered, and on the one that stopped it.
        let last_span = last_from.gaps_to(last_to).get(last_way) + 2;
        let (sideways, side_step) = (last_way ^ 1, slides.side_steps[last_way]);

        let mut moves = Self { slides, cells, lengths: [Lanes::default(); STONES], kept: 0 };
        for (stone, &from) in cells.iter().enumerate() {
            let rank = ranks[stone];
            let rays = if stone == 0 { &slides.main } else { &slides.other }[usize::from(from)];
            let others = (0..STONES).filter(|&other| other != stone);
            let length = others.fold(rays.length, |length, other| length.min(rank.gaps_to(ranks[other])));
            let legal = length.at_least(Lanes::ONE) & rays.safe_length.at_least(length);

            let meets_last_stone = length.at_least(rank.gaps_to(last_from).min(rank.gaps_to(last_to)));
            let along = last_from.gaps_to(rank).get(last_way);
            let ends_in_span = |way: usize, step: u16| {
                let end = along.wrapping_add(step.wrapping_mul(length.get(way))) & Lanes::MAX;
                u32::from(end < last_span) << way
            };
            let enters_span =
                ends_in_span(sideways, side_step) | ends_in_span(sideways ^ 2, side_step.wrapping_neg());
            let keeps_all = u32::from(from >= last_move.from) | u32::from(along < last_span);

            moves.kept |= (legal & (meets_last_stone | enters_span | (15 * keeps_all))) << (4 * stone);
            moves.lengths[stone] = length;
        }
        moves
    }

    #[inline]
    pub fn of_main(&self) -> impl Iterator<Item = Move> {
        self.among(self.kept & 15).map(|(_, made)| made)
    }

    /// Each comes with the number of its stone.
    #[inline]
    pub fn of_others(&self) -> impl Iterator<Item = (usize, Move)> {
        self.among(self.kept & !15)
    }

    #[inline]
    fn among(&self, mut bits: u32) -> impl Iterator<Item = (usize, Move)> {
        iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            let (stone, way) = (bit / 4, bit % 4);
            let from = self.cells[stone];
            Some((stone, Move { from, to: self.slides.ahead(from, way, self.lengths[stone].get(way)) }))
        })
    }
}

//! What each puzzle of a pack must have, so that the pack runs from easy to hard.

use std::ops::{Range, RangeInclusive};

use super::{
    SlidingOptions, item, lengths,
    target::{self, SCORES},
};
use crate::{
    Size,
    analyze::board::difficulty::{self, FORCED_MOVE_EFFORT, most_with_pieces, score_with_pieces},
};

/// A ramp has at most this many bands of scores: narrower ones would be hard to hit.
const MOST_BANDS: u64 = 40;

/// The narrowest band of a ramp over a range of lengths.
const LEAST_BAND: f64 = 0.4;

/// With several pieces, a ramp ends at this share of the score that its longest puzzle stays below.
const SHARE_OF_MOST_WITH_PIECES: f64 = 0.9;

/// Accept only boards with `hash % modulus == remainder`. Each puzzle of a ramp is made without looking at the others,
/// so those in one band of scores get different remainders, which keeps them from being the same.
#[derive(Clone, Copy, Debug)]
pub(super) struct HashClass {
    pub remainder: u64,
    pub modulus: u64,
}

impl HashClass {
    pub const ANY: Self = Self { remainder: 0, modulus: 1 };
}

/// What one puzzle must have. No other puzzle of the ramp has all of it.
pub(super) struct Step {
    pub scores: Range<f64>,
    pub hash_class: HashClass,
    /// Its length, if the ramp spans a range of them.
    pub moves: Option<u32>,
}

/// The step of puzzle `index` in a ramp of `count`.
pub(super) fn step(options: &SlidingOptions, moves: &RangeInclusive<u32>, index: u64, count: u64) -> Step {
    let is_range =
        options.moves.as_ref().is_some_and(|given| given.start() < given.end() && *given.end() < usize::MAX);
    let most = longest_easy_length(options, moves);
    let lengths = Some(*moves.start()..=most)
        .filter(|lengths| is_range && count > 1 && lengths.start() < lengths.end());
    match lengths {
        Some(lengths) if options.difficulty.is_none() => step_by_length(options, &lengths, index, count),
        _ => step_by_score(options, moves, index, count),
    }
}

/// The lengths rise evenly from the least to the most, and each has a range of scores to itself.
fn step_by_length(options: &SlidingOptions, lengths: &RangeInclusive<u32>, index: u64, count: u64) -> Step {
    let (spread, last) = (u128::from(lengths.end() - lengths.start()), u128::from(count - 1));
    let share = |index: u64| {
        if u128::from(count) > spread {
            u128::from(index) * (spread + 1) / u128::from(count)
        } else {
            (u128::from(index) * spread + last / 2) / last
        }
    };
    let moves = lengths.start() + share(index) as u32;
    // The puzzles of this length are those from `first` up to `end`.
    let first_with = |wanted: u128| (wanted * u128::from(count)).div_ceil(spread + 1) as u64;
    let (first, end) = if u128::from(count) > spread {
        (first_with(share(index)), first_with(share(index) + 1))
    } else {
        (index, index + 1)
    };
    let next_length = if end < count { lengths.start() + share(end) as u32 } else { moves + 1 + moves / 8 };
    let (mut low, mut high) = (least_effort(options, moves), least_effort(options, next_length));
    if target::has_pieces(options) {
        // The scores of this length begin where those of the length before end.
        (low, high) = (score_with_pieces(low, moves - 1), score_with_pieces(high, moves));
    }
    // Puzzles of up to three moves have only a few scores.
    let bands = if moves <= 3 { 1 } else { (end - first).min(((high - low) / LEAST_BAND) as u64).max(1) };
    let (band, hash_class) = band_of(index - first, end - first, bands);
    let bound = |band: u64| low + (high - low) * band as f64 / bands as f64;
    Step { scores: bound(band)..bound(band + 1), hash_class, moves: Some(moves) }
}

/// An effort that a puzzle of that length reaches with ease, and that makes it more than a corridor.
fn least_effort(options: &SlidingOptions, moves: u32) -> f64 {
    let extra_moves = f64::from(moves.saturating_sub(3));
    let per_move = match () {
        () if target::has_stones(options) => 1.0 + extra_moves,
        () if target::mechanics(options).into_iter().any(item::multiplies_states) => 1.5,
        () => 1.0,
    };
    // Beyond twenty moves, most are forced.
    let for_extra_moves = per_move * (extra_moves.min(17.0) + 0.5 * (extra_moves - 17.0).max(0.0));
    [0.0, 0.0, 0.5, 1.5][moves.min(3) as usize] + for_extra_moves + f64::from(u8::from(moves > 3))
}

/// The scores rise, and the lengths follow from them.
fn step_by_score(options: &SlidingOptions, moves: &RangeInclusive<u32>, index: u64, count: u64) -> Step {
    let (low, high) = scores(options, moves);
    // Scores come in steps of 1/32, and some are rare: a band spans several.
    let bands = count.min(MOST_BANDS).min(((high - low) * 8.0) as u64).max(1);
    let (band, hash_class) = band_of(index, count, bands);
    let bound = |band: u64| {
        let share = band as f64 / bands as f64;
        // The mean of linear and geometric spacing, so that each grade gets a fair part of the pack.
        if band == bands {
            high
        } else {
            f64::midpoint(low + (high - low) * share, low * libm::pow(high / low, share))
        }
    };
    Step { scores: bound(band)..bound(band + 1), hash_class, moves: None }
}

/// The band of puzzle `index` of `count`, and what tells it from the others in that band.
fn band_of(index: u64, count: u64, bands: u64) -> (u64, HashClass) {
    let per_band = count.div_ceil(bands);
    let band = (u128::from(index) * u128::from(bands) / u128::from(count)) as u64;
    (band, HashClass { remainder: index % per_band, modulus: per_band })
}

/// The longest of `moves` that is easy to find a board for.
fn longest_easy_length(options: &SlidingOptions, moves: &RangeInclusive<u32>) -> u32 {
    area(options).map_or(u32::MAX, |area| lengths::longest_easy_length(options, area)).min(*moves.end())
}

/// The tiles that a stone may be on, if the request fixes the size.
fn area(options: &SlidingOptions) -> Option<usize> {
    match &options.sketch {
        Some(sketch) => Some(sketch.passable_area()),
        None if options.room || options.mask.is_some() => options.size.map(|size| size.area() / 2),
        None => options.size.map(Size::area),
    }
}

/// The scores that a ramp runs between: as far as the rest of the request leaves room.
fn scores(options: &SlidingOptions, moves: &RangeInclusive<u32>) -> (f64, f64) {
    let grade = options.difficulty.map_or(0.0..SCORES.end * 0.8, difficulty::scores);
    let room = [
        area(options).map(|area| area as f64 * 0.45),
        options.obstacles.map(|count| count as f64 * 2.0),
        Some(f64::from(*moves.end()) * 5.0),
    ];
    let low = grade.start.max(SCORES.start).max(f64::from(*moves.start()) * 3.0 * FORCED_MOVE_EFFORT);
    let high = room.into_iter().flatten().fold(SCORES.end, f64::min).min(grade.end.max(low * 2.0));
    let low = low.min(if options.difficulty.is_some() { grade.end * 0.8 } else { low });
    let top = if options.difficulty.is_some() { grade.end } else { f64::INFINITY };
    let high = high.max(low * 1.25).min(top);
    if !target::has_pieces(options) {
        return (low, high);
    }
    let longest = longest_easy_length(options, moves).max(*moves.start());
    let high = high.min(SHARE_OF_MOST_WITH_PIECES * most_with_pieces(longest));
    let low = if options.difficulty.is_some() { low } else { low.min(high / 1.25) };
    (low, high.max(low + LEAST_BAND))
}

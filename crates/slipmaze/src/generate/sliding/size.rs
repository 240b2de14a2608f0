//! The size of a puzzle whose request gives none.

use std::ops::RangeInclusive;

use super::{
    SlidingOptions,
    target::{MAX_SIDE, SCORES},
};
use crate::{Edge, Result, RuleSet, Size, generate::Mask};

/// The smallest board on which a puzzle with that score and one of those lengths is found with ease.
pub(super) fn suitable(
    options: &SlidingOptions,
    score: f64,
    lengths: Option<RangeInclusive<u32>>,
) -> Result<Size> {
    let side = side(options, score, lengths);
    let [width, height] = match &options.mask {
        Some(mask) => for_mask(mask, side).map(|side| side + 2 * usize::from(options.room)),
        None if options.room => [side + 5, side + 3],
        None => [side; 2],
    };
    let ends = || options.start.iter().chain(&options.goals);
    let width = ends().map(|end| end.col.saturating_add(1)).fold(width, usize::max);
    let height = ends().map(|end| end.row.saturating_add(1)).fold(height, usize::max);
    Size::new(width.min(MAX_SIDE), height.min(MAX_SIDE))
}

/// The side of a square.
fn side(options: &SlidingOptions, score: f64, lengths: Option<RangeInclusive<u32>>) -> usize {
    let for_score = match options.rule_set {
        RuleSet::Curling => 5.7 + 0.85 * libm::sqrt(score),
        _ => 4.8 + 1.5 * libm::sqrt(score.max(SCORES.start)),
    };
    let for_moves = lengths.map_or(0.0, |moves| {
        let (least, most) = (f64::from(*moves.start()), f64::from(*moves.end()));
        2.5 + 2.3 * libm::sqrt(most.min(2.0 * least + 10.0))
    });
    let for_obstacles = options.obstacles.map_or(0.0, |count| libm::sqrt(4.0 * count as f64));
    let is_walled_in = options.rule_set == RuleSet::Curling || options.edge != Some(Edge::Fall);
    let side = libm::round(for_score.max(for_moves).max(for_obstacles)).min(MAX_SIDE as f64) as usize;
    side + 2 * usize::from(!is_walled_in)
}

/// The width and the height at which the shape has a little more room than a square of that side. A drawing that has
/// about that much room keeps its own size.
fn for_mask(mask: &Mask, side: usize) -> [usize; 2] {
    let (size, wanted) = (mask.size(), 1.3 * (side * side) as f64);
    let room = (mask.share() * size.area() as f64).max(1.0);
    let is_kept = mask.is_drawing() && (0.3..4.0).contains(&(room / wanted));
    let scale = if is_kept { 1.0 } else { libm::sqrt(wanted / room) };
    [size.width(), size.height()]
        .map(|side| libm::round(side as f64 * scale).clamp(3.0, MAX_SIDE as f64) as usize)
}

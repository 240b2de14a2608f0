//! The lengths of solution that a request allows, and those that suit it best.

use std::ops::{Range, RangeInclusive};

use super::{
    SlidingOptions, item,
    target::{SCORES, has_stones, mechanics},
};
use crate::{RuleSet, random::Random};

/// The limit that no solution may pass. Curling's default is raised to fit a requested length.
pub(super) fn fixed_limit(options: &SlidingOptions) -> Option<u32> {
    let default = options.rule_set.rules().limit;
    let sketched = options.sketch.as_ref().and_then(|sketch| {
        let limit = sketch.board.rules().limit;
        (sketch.states_limit || limit != default).then_some(limit)
    });
    options.limit.or(sketched).unwrap_or(default.filter(|_| options.moves.is_none() && !options.longest))
}

pub(super) fn allowed_moves(options: &SlidingOptions) -> RangeInclusive<u32> {
    const BEYOND_ANY_BOARD: usize = 1 << 20;
    let (least, most) = options.moves.clone().unwrap_or(1..=usize::MAX).into_inner();
    let most = (most.min(BEYOND_ANY_BOARD) as u32).min(fixed_limit(options).unwrap_or(u32::MAX));
    least.clamp(1, BEYOND_ANY_BOARD) as u32..=most
}

/// The part of `allowed` that is nearest to `preferred`.
pub(super) fn within(allowed: &RangeInclusive<u32>, preferred: RangeInclusive<u32>) -> RangeInclusive<u32> {
    let clamp = |moves: u32| moves.min(*allowed.end()).max(*allowed.start());
    let (least, most) = preferred.into_inner();
    clamp(least)..=clamp(most)
}

/// The longest solution that is easy to find a board for, with `area` tiles that a stone may be on.
pub(super) fn longest_easy_length(options: &SlidingOptions, area: usize) -> u32 {
    let for_obstacles = options.obstacles.map_or(usize::MAX, |count| count.saturating_add(1));
    (area / 5 + 2).min(for_obstacles) as u32
}

/// Lengths at which those scores come from choices, neither from a long corridor nor from a blind guess.
pub(super) fn moves_for_scores(
    options: &SlidingOptions,
    scores: &Range<f64>,
    area: usize,
) -> RangeInclusive<u32> {
    let scale = match () {
        () if has_stones(options) => 0.25,
        () if options.rule_set == RuleSet::Curling => 0.33,
        () if mechanics(options).into_iter().any(item::multiplies_states) => 0.33,
        () => 0.48,
    };
    let moves = |score: f64| (3.5 + scale * score.min(SCORES.end)) as u32;
    let most = moves(scores.end).min(longest_easy_length(options, area));
    let most = most.min(fixed_limit(options).unwrap_or(u32::MAX));
    moves(scores.start.max(SCORES.start)).min(most - most / 5)..=most
}

/// For a plain puzzle, one of the lengths that were asked for, each as likely as any other.
pub(super) fn even_length(
    options: &SlidingOptions,
    allowed: &RangeInclusive<u32>,
    random: &mut Random,
) -> Option<u32> {
    options.moves.as_ref().filter(|moves| options.plain && *moves.end() < usize::MAX)?;
    Some(allowed.start() + random.below((allowed.end() - allowed.start()) as usize + 1) as u32)
}

/// One length, drawn so that the puzzles of a series differ: from the range asked for, or by the size.
pub(super) fn random_length(
    options: &SlidingOptions,
    allowed: &RangeInclusive<u32>,
    area: usize,
    random: &mut Random,
) -> RangeInclusive<u32> {
    let longest_easy = longest_easy_length(options, area);
    let (least, most) = if options.moves.is_some() {
        (*allowed.start(), longest_easy.min(*allowed.end()))
    } else {
        let side = area.isqrt().min(30) as u32;
        // Obstacles that all matter need a solution that is long enough to use them.
        let needed = options.obstacles.filter(|_| options.minimal).map_or(0, |count| count as u32);
        let usual = if has_stones(options) { side - side / 4 } else { side + side / 3 };
        let most = usual.max(needed).min(longest_easy).min(*allowed.end());
        (most - most / 4, most)
    };
    let moves = least + random.below(most.saturating_sub(least) as usize + 1) as u32;
    moves..=moves
}

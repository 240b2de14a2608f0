//! Making one level of a [course](super::TeachingCourse).

use super::{Extra, SlidingOptions, target::Lesson};
use crate::{Board, Budget, Result, RuleSet, Size, generate::Seed};

/// A level that brings in a kind is as short as it can be: mostly within the first length, and always the second.
const USUAL_INTRODUCTION: usize = 4;
const LONGEST_INTRODUCTION: usize = 6;

/// The steps in which a level must be found, before less is asked of it.
const STEPS_PER_TRY: u64 = 8_000_000;

/// The level that brings in `kind`. A few kinds cannot be needed in so few moves as the others.
pub(super) fn introduction(
    mut options: SlidingOptions,
    kind: Extra,
    most_moves: usize,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Board> {
    let mut make = |moves: usize, budget: &mut Budget| {
        make_tiny(&mut options, 1..=moves.min(most_moves))?;
        options.generate_lesson(Some(Lesson::Introduces(kind)), seed, budget)
    };
    let usual = budget.try_share(STEPS_PER_TRY / 2, |budget| make(USUAL_INTRODUCTION, budget))?;
    usual.map_or_else(|| make(LONGEST_INTRODUCTION, budget), Ok)
}

/// A level with `kinds`. Some of them may not go together at that length, and then the earlier ones are left out.
pub(super) fn practice(
    options: &SlidingOptions,
    kinds: &[Extra],
    moves: usize,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Board> {
    let mut options = SlidingOptions { moves: Some(moves..=moves), ..options.clone() };
    let all = options.clone();
    for &kind in kinds {
        options.add(kind);
    }
    let make = |budget: &mut Budget| options.generate_lesson(Some(Lesson::Practises), seed, budget);
    if kinds.len() <= 1 {
        return make(budget);
    }
    budget
        .try_share(STEPS_PER_TRY, make)?
        .map_or_else(|| practice(&all, &kinds[1..], moves, seed, budget), Ok)
}

/// Asks for a small level in which everything matters.
pub(super) fn make_tiny(options: &mut SlidingOptions, moves: std::ops::RangeInclusive<usize>) -> Result<()> {
    let margin = if options.room { 2 } else { 0 } + usize::from(options.rule_set == RuleSet::Curling);
    let has_own_shape = options.mask.is_some() || options.start.is_some() || !options.goals.is_empty();
    if !has_own_shape {
        options.size = Some(options.size.unwrap_or(Size::new(6 + margin, 5 + margin)?));
    }
    (options.moves, options.minimal) = (Some(moves), true);
    Ok(())
}

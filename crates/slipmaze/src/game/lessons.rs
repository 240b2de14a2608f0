//! The teaching course that a game begins with.

use crate::{
    Budget, Mechanic, Puzzle, Result, RuleSet, Size, Tile,
    generate::{Extra, Seed, SlidingOptions, TeachingCourse},
};

/// Three levels to open, two more of plain ice, and four for each of twelve kinds.
pub(super) const COUNT: u32 = 53;

/// The steps in which a level must be found, before a plainer one is tried.
const STEPS_PER_TRY: u64 = 40_000_000;

/// The smallest board that a lesson is made on.
const LEAST_SIDE: usize = 6;

/// From those that only steer the stone to those that take planning.
fn kinds(rule_set: RuleSet) -> Vec<Extra> {
    use Mechanic::{Arrows, Crates, Fences, Gates, Gems, Keys, Mirrors, Portals, Stones};
    let other_obstacle = if rule_set == RuleSet::Ice { Tile::Block } else { Tile::Wall };
    let steering = [Arrows, Mirrors, Portals, Fences].map(Extra::Mechanic);
    let planning = [Gems, Keys, Gates, Crates, Stones].map(Extra::Mechanic);
    [&[Tile::Floor, Tile::Hole].map(Extra::Tile)[..], &steering, &[Extra::Tile(other_obstacle)], &planning]
        .concat()
}

fn course(options: SlidingOptions) -> Result<TeachingCourse> {
    let kinds = kinds(options.rule_set);
    TeachingCourse::new(options, kinds, COUNT.into())
}

pub(super) fn introduces(rule_set: RuleSet, wins: u32) -> Option<Extra> {
    course(SlidingOptions::new(rule_set)).ok()?.introduces(wins.into())
}

/// Lesson number `wins`, no larger than `most`. Curling is played on an open rink, and ice in a room where that fits.
pub(super) fn level(
    rule_set: RuleSet,
    wins: u32,
    most: Option<Size>,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Puzzle> {
    let seed = Seed::new(seed.random().word() & Seed::MAX, wins.into())?;
    let mut options = SlidingOptions { room: rule_set == RuleSet::Ice, ..SlidingOptions::new(rule_set) };
    let [most_wide, most_high] =
        most.map_or([usize::MAX; 2], |most| [most.width(), most.height()].map(|side| side.max(LEAST_SIDE)));
    let usual = course(options.clone())?;
    let size = match budget.try_share(STEPS_PER_TRY, |budget| usual.generate(seed, budget))? {
        Some(puzzle) if puzzle.size().width() <= most_wide && puzzle.size().height() <= most_high => {
            return Ok(puzzle);
        }
        Some(puzzle) => puzzle.size(),
        None => Size::new(10, 10)?,
    };
    let size = Size::new(size.width().min(most_wide), size.height().min(most_high))?;
    (options.room, options.size) = (false, Some(size));
    options.moves = Some(1..=(size.area() / 6).min(12));
    course(options)?.generate(seed, budget)
}

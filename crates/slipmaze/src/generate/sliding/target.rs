//! A request in figures: what the puzzle must have, and what it should have if it can.

use std::ops::{Range, RangeInclusive};

use super::{Sketch, SlidingOptions, item};
use crate::{
    Edge, Level, Mechanic, Result, RuleSet, Size, Tile,
    analyze::board::difficulty::{self, FORCED_MOVE_EFFORT},
    format::ReadOptions,
    random::Random,
};

/// The longest side of a generated board.
pub(super) const MAX_SIDE: usize = 512;

/// A ramp has at most this many bands of scores: narrower ones would be hard to hit.
const RAMP_BANDS: u64 = 40;

/// The scores between which puzzles are made to order: lower ones are no puzzles, higher ones are tedious.
const SCORES: Range<f64> = 3.0..54.0;

/// How much a property is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    Ignored,
    /// The search looks for it a while, and then does without.
    Preferred,
    Required,
}

#[derive(Clone, Debug)]
pub(super) struct Target {
    /// The rule set's own obstacle.
    pub obstacle: Tile,
    /// The kinds of plain tile, and the mechanics, that must matter.
    pub with: Vec<Tile>,
    pub mechanics: Vec<Mechanic>,
    /// Whether there are several stones. They have many more states, and reach every tile of open ice in a few moves.
    pub has_stones: bool,
    pub moves: RangeInclusive<u32>,
    /// The best lengths among `moves`.
    pub preferred_moves: RangeInclusive<u32>,
    pub longest: bool,
    pub scores: (Priority, Range<f64>),
    pub unique: Priority,
    pub no_traps: Priority,
    /// The solution passes where a broken block stood.
    pub reuse: Priority,
    /// How many obstacles to add to the sketch.
    pub obstacles: Option<usize>,
    pub minimal: bool,
    pub hash_class: HashClass,
}

/// Accept only boards with `hash % modulus == remainder`. Each puzzle of a ramp is made without looking at the others,
/// so those in one band of scores get different remainders, which keeps them from being the same.
#[derive(Clone, Copy, Debug)]
pub(super) struct HashClass {
    pub remainder: u64,
    pub modulus: u64,
}

impl HashClass {
    const ANY: Self = Self { remainder: 0, modulus: 1 };
}

impl Target {
    /// The target for puzzle number `index`, and the sketch to fill in, under its final rules.
    pub fn new(options: &SlidingOptions, index: u64, random: &mut Random) -> Result<(Self, Sketch)> {
        let moves = allowed_moves(options);
        let (scores, hash_class) = match options.ramp {
            Some(count) => ramp_band(options, &moves, index, count),
            None => (difficulty::scores(options.difficulty.unwrap_or(Level::Medium)), HashClass::ANY),
        };
        let is_graded = options.difficulty.is_some() || options.ramp.is_some();
        let sketch = sketch(options, &scores)?;
        let preferred_moves = match () {
            () if options.longest => within(&moves, 1..=3),
            () if is_graded => within(&moves, moves_for_scores(options, &scores, &sketch)),
            () => within(&moves, random_length(options, &moves, &sketch, random)),
        };
        let mechanics = mechanics(options);
        let has_blocks = options.with.contains(&Tile::Block) || options.rule_set.obstacle() == Tile::Block;
        let cannot_lose = !has_blocks
            && sketch.board.rules().edge == Edge::Wall
            && !mechanics.iter().copied().any(item::multiplies_states);
        let has_free_length = options.moves.is_none() && !options.longest;
        let priority = |is_required, is_preferred: bool| match () {
            () if is_required => Priority::Required,
            () if is_preferred && !options.longest => Priority::Preferred,
            () => Priority::Ignored,
        };
        let fixed = sketch.count(|tile| tile.is_some_and(Tile::is_obstacle));
        // Even where no grade is asked for, a short puzzle should be more than a corridor.
        let longest_preferred = *preferred_moves.end();
        let least_scores = f64::from(longest_preferred)..f64::INFINITY;
        let target = Self {
            obstacle: options.rule_set.obstacle(),
            with: Tile::ALL
                .iter()
                .copied()
                .filter(|tile| tile.is_plain() && options.with.contains(tile))
                .collect(),
            mechanics,
            has_stones: has_stones(options),
            longest: options.longest,
            unique: priority(options.unique, true),
            no_traps: priority(
                options.no_traps,
                cannot_lose && has_free_length && scores.start < difficulty::scores(Level::Hard).start,
            ),
            reuse: priority(false, has_blocks && longest_preferred >= 4),
            scores: (
                priority(is_graded, longest_preferred <= 30 && !options.minimal),
                if is_graded { scores } else { least_scores },
            ),
            obstacles: options.obstacles.map(|count| count.saturating_sub(fixed)),
            minimal: options.minimal,
            moves,
            preferred_moves,
            hash_class,
        };
        Ok((target, sketch))
    }

    /// Drops every preference but the one for using a broken block, which is the point of curling.
    pub fn drop_preferences(&mut self) {
        for priority in [&mut self.scores.0, &mut self.unique, &mut self.no_traps] {
            if *priority == Priority::Preferred {
                *priority = Priority::Ignored;
            }
        }
        self.preferred_moves = within(&self.moves, 1..=self.preferred_moves.end() * 2);
    }

    /// From now on requires a solution longer than `moves`, and says whether the limit allows one.
    pub fn require_longer(&mut self, moves: u32) -> bool {
        self.moves = moves + 1..=*self.moves.end();
        self.preferred_moves = within(&self.moves, moves + 1..=moves + 3);
        !self.moves.is_empty()
    }
}

/// The mechanics that were asked for, by name or by a tile, each once.
fn mechanics(options: &SlidingOptions) -> Vec<Mechanic> {
    let has_tile = |mechanic| options.with.iter().any(|tile| tile.mechanic() == Some(mechanic));
    Mechanic::ALL
        .iter()
        .copied()
        .filter(|mechanic| options.mechanics.contains(mechanic) || has_tile(*mechanic))
        .collect()
}

fn has_stones(options: &SlidingOptions) -> bool {
    let is_sketched = options.sketch.as_ref().is_some_and(|sketch| !sketch.board.stones().is_empty());
    is_sketched || options.mechanics.contains(&Mechanic::Stones)
}

/// The limit that no solution may pass. Curling's default is raised to fit a requested length.
pub(super) fn fixed_limit(options: &SlidingOptions) -> Option<u32> {
    let default = options.rule_set.rules().limit;
    let sketched = options.sketch.as_ref().and_then(|sketch| {
        let limit = sketch.board.rules().limit;
        (sketch.states_limit || limit != default).then_some(limit)
    });
    options.limit.or(sketched).unwrap_or(default.filter(|_| options.moves.is_none() && !options.longest))
}

fn allowed_moves(options: &SlidingOptions) -> RangeInclusive<u32> {
    const BEYOND_ANY_BOARD: usize = 1 << 20;
    let (least, most) = options.moves.clone().unwrap_or(1..=usize::MAX).into_inner();
    let most = (most.min(BEYOND_ANY_BOARD) as u32).min(fixed_limit(options).unwrap_or(u32::MAX));
    least.clamp(1, BEYOND_ANY_BOARD) as u32..=most
}

/// The part of `allowed` that is nearest to `preferred`.
fn within(allowed: &RangeInclusive<u32>, preferred: RangeInclusive<u32>) -> RangeInclusive<u32> {
    let clamp = |moves: u32| moves.min(*allowed.end()).max(*allowed.start());
    let (least, most) = preferred.into_inner();
    clamp(least)..=clamp(most)
}

/// The sketch that was given, or a blank one of a size that suits, under the rules that were asked for.
fn sketch(options: &SlidingOptions, scores: &Range<f64>) -> Result<Sketch> {
    let mut sketch = match (&options.sketch, options.size) {
        (Some(sketch), _) => sketch.clone(),
        (None, Some(size)) => Sketch::blank(options.rule_set, size)?,
        (None, None) => Sketch::blank(options.rule_set, suitable_size(options, scores)?)?,
    };
    let SlidingOptions { edge, finish, limit, .. } = *options;
    let overrides = ReadOptions { edge, finish, limit, ..ReadOptions::default() };
    sketch.board.set_rules(overrides.override_rules(sketch.board.rules()));
    Ok(sketch)
}

/// The smallest square in which the request is met with ease.
fn suitable_size(options: &SlidingOptions, scores: &Range<f64>) -> Result<Size> {
    let for_score = match options.rule_set {
        RuleSet::Curling => 5.7 + 0.85 * libm::sqrt(scores.start),
        _ => 4.8 + 1.5 * libm::sqrt(scores.start.max(SCORES.start)),
    };
    let for_moves = options.moves.as_ref().map_or(0.0, |moves| {
        let (least, most) = (*moves.start() as f64, *moves.end() as f64);
        2.5 + 2.3 * libm::sqrt(most.min(2.0 * least + 10.0))
    });
    let for_obstacles = options.obstacles.map_or(0.0, |count| libm::sqrt(4.0 * count as f64));
    let is_walled_in = options.rule_set == RuleSet::Curling || options.edge != Some(Edge::Fall);
    let side =
        libm::round(for_score.max(for_moves).max(for_obstacles)) as usize + 2 * usize::from(!is_walled_in);
    let side = side.min(MAX_SIDE);
    Size::new(side, side)
}

/// The longest solution that is easy to find a board for.
fn longest_easy_length(options: &SlidingOptions, sketch: &Sketch) -> u32 {
    let area = sketch.count(|tile| tile.is_none_or(Tile::is_passable));
    let for_obstacles = options.obstacles.map_or(usize::MAX, |count| count.saturating_add(1));
    (area / 5 + 2).min(for_obstacles) as u32
}

/// Lengths at which those scores come from choices, neither from a long corridor nor from a blind guess.
fn moves_for_scores(options: &SlidingOptions, scores: &Range<f64>, sketch: &Sketch) -> RangeInclusive<u32> {
    let scale = match () {
        () if has_stones(options) => 0.12,
        () if options.rule_set == RuleSet::Curling => 0.33,
        () if mechanics(options).into_iter().any(item::multiplies_states) => 0.33,
        () => 0.48,
    };
    let moves = |score: f64| (3.5 + scale * score.min(SCORES.end)) as u32;
    let most = moves(scores.end).min(longest_easy_length(options, sketch));
    let most = most.min(fixed_limit(options).unwrap_or(u32::MAX));
    moves(scores.start.max(SCORES.start)).min(most - most / 5)..=most
}

/// One length, drawn so that the puzzles of a series differ: from the range asked for, or by the size.
fn random_length(
    options: &SlidingOptions,
    allowed: &RangeInclusive<u32>,
    sketch: &Sketch,
    random: &mut Random,
) -> RangeInclusive<u32> {
    let longest_easy = longest_easy_length(options, sketch);
    let (least, most) = if options.moves.is_some() {
        (*allowed.start(), longest_easy.min(*allowed.end()))
    } else {
        let side = sketch.size().area().isqrt().min(30) as u32;
        // Obstacles that all matter need a solution that is long enough to use them.
        let needed = options.obstacles.filter(|_| options.minimal).map_or(0, |count| count as u32);
        let usual = if has_stones(options) { side - side / 4 } else { side + side / 3 };
        let most = usual.max(needed).min(longest_easy).min(*allowed.end());
        (most - most / 4, most)
    };
    let moves = least + random.below(most.saturating_sub(least) as usize + 1) as u32;
    moves..=moves
}

/// The scores and the hash class of puzzle `index` in a ramp of `count`. No other puzzle of it has both.
fn ramp_band(
    options: &SlidingOptions,
    moves: &RangeInclusive<u32>,
    index: u64,
    count: u64,
) -> (Range<f64>, HashClass) {
    let (low, high) = ramp_scores(options, moves);
    // Scores come in steps of 1/32, and some are rare: a band spans several.
    let bands = count.min(RAMP_BANDS).min(((high - low) * 8.0) as u64).max(1);
    let per_band = count.div_ceil(bands);
    let band = (u128::from(index) * u128::from(bands) / u128::from(count)) as u64;
    let bound = |band: u64| {
        let share = band as f64 / bands as f64;
        // The mean of linear and geometric spacing, so that each grade gets a fair part of the pack.
        if band == bands {
            high
        } else {
            f64::midpoint(low + (high - low) * share, low * libm::pow(high / low, share))
        }
    };
    (bound(band)..bound(band + 1), HashClass { remainder: index % per_band, modulus: per_band })
}

/// The scores that a ramp runs between: as far as the rest of the request leaves room.
fn ramp_scores(options: &SlidingOptions, moves: &RangeInclusive<u32>) -> (f64, f64) {
    let grade = options.difficulty.map_or(0.0..SCORES.end * 0.8, difficulty::scores);
    let area = match &options.sketch {
        Some(sketch) => Some(sketch.count(|tile| tile.is_none_or(Tile::is_passable))),
        None => options.size.map(Size::area),
    };
    let room = [
        area.map(|area| area as f64 * 0.45),
        options.obstacles.map(|count| count as f64 * 2.0),
        Some(f64::from(*moves.end()) * 5.0),
    ];
    let low = grade.start.max(SCORES.start).max(f64::from(*moves.start()) * 3.0 * FORCED_MOVE_EFFORT);
    let high = room.into_iter().flatten().fold(SCORES.end, f64::min).min(grade.end.max(low * 2.0));
    let low = low.min(if options.difficulty.is_some() { grade.end * 0.8 } else { low });
    let top = if options.difficulty.is_some() { grade.end } else { f64::INFINITY };
    (low, high.max(low * 1.25).min(top))
}

//! A request in figures: what the puzzle must have, and what it had better have.

use std::ops::{Range, RangeInclusive};

use super::{Sketch, SlidingOptions};
use crate::{
    Edge, Level, Result, RuleSet, Size, Tile,
    analyze::board::effort::{self, FORCED},
    format::ReadOptions,
    random::Random,
};

/// A ramp has at most this many bands of scores: narrower ones would be hard to hit.
const RAMP_BANDS: u64 = 40;

/// The scores between which puzzles are made to order: lower ones are no puzzles, higher ones a chore.
const SCORES: Range<f64> = 3.0..54.0;

/// How much a property is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Indifferent,
    /// The search looks for it a while, and then does without.
    Wish,
    Demand,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The rule set's own obstacle.
    pub obstacle: Tile,
    /// The kinds of tile that must matter.
    pub with: Vec<Tile>,
    pub moves: RangeInclusive<u32>,
    /// The best lengths among `moves`.
    pub wished_moves: RangeInclusive<u32>,
    pub longest: bool,
    pub scores: (Need, Range<f64>),
    pub unique: Need,
    pub no_traps: Need,
    /// The solution passes where a broken block stood.
    pub reuse: Need,
    /// How many obstacles to add to the sketch.
    pub obstacles: Option<usize>,
    pub minimal: bool,
    /// The board's fingerprint leaves the first when divided by the second. This keeps apart the puzzles in
    /// one band of a ramp, each of which is made without a sight of the others.
    pub class: (u64, u64),
}

impl Plan {
    /// The plan for puzzle number `index`, and the sketch to fill in, under its final rules.
    pub fn new(options: &SlidingOptions, index: u64, random: &mut Random) -> Result<(Self, Sketch)> {
        let moves = allowed_moves(options);
        let (scores, class) = match options.ramp {
            Some(count) => ramp_band(options, &moves, index, count),
            None => (effort::scores(options.difficulty.unwrap_or(Level::Medium)), (0, 1)),
        };
        let is_graded = options.difficulty.is_some() || options.ramp.is_some();
        let sketch = sketch(options, &scores)?;
        let wished_moves = match () {
            () if options.longest => within(&moves, 1..=3),
            () if is_graded => within(&moves, moves_for_scores(options, &scores, &sketch)),
            () => within(&moves, pleasant_moves(options, &moves, &sketch, random)),
        };
        let has_blocks = options.rule_set == RuleSet::Curling || options.with.contains(&Tile::Block);
        let is_safe = !has_blocks && sketch.board.rules().edge == Edge::Wall;
        let is_casual = options.moves.is_none() && !options.longest;
        let need = |is_demanded, is_wished: bool| match () {
            () if is_demanded => Need::Demand,
            () if is_wished && !options.longest => Need::Wish,
            () => Need::Indifferent,
        };
        let fixed = sketch.count(|tile| tile.is_some_and(Tile::is_obstacle));
        // Even where no grade is asked for, a short puzzle should be more than a corridor.
        let longest_wished = *wished_moves.end();
        let lively = f64::from(longest_wished)..f64::INFINITY;
        let plan = Self {
            obstacle: options.rule_set.obstacle(),
            with: Tile::ALL.iter().copied().filter(|tile| options.with.contains(tile)).collect(),
            longest: options.longest,
            unique: need(options.unique, true),
            no_traps: need(
                options.no_traps,
                is_safe && is_casual && scores.start < effort::scores(Level::Hard).start,
            ),
            reuse: need(false, has_blocks && longest_wished >= 4),
            scores: (
                need(is_graded, longest_wished <= 30 && !options.minimal),
                if is_graded { scores } else { lively },
            ),
            obstacles: options.obstacles.map(|count| count.saturating_sub(fixed)),
            minimal: options.minimal,
            moves,
            wished_moves,
            class,
        };
        Ok((plan, sketch))
    }

    /// Keeps only the demands, and the wish to use a broken block, which is what curling is for.
    pub fn drop_wishes(&mut self) {
        for need in [&mut self.scores.0, &mut self.unique, &mut self.no_traps] {
            if *need == Need::Wish {
                *need = Need::Indifferent;
            }
        }
        self.wished_moves = within(&self.moves, 1..=self.wished_moves.end() * 2);
    }

    /// From now on demands a solution longer than `moves`, and says whether the limit allows one.
    pub fn outdo(&mut self, moves: u32) -> bool {
        self.moves = moves + 1..=*self.moves.end();
        self.wished_moves = within(&self.moves, moves + 1..=moves + 3);
        !self.moves.is_empty()
    }
}

/// The limit that no solution may pass. Curling's default gives way to a request for a length.
pub(super) fn firm_limit(options: &SlidingOptions) -> Option<u32> {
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
    let most = (most.min(BEYOND_ANY_BOARD) as u32).min(firm_limit(options).unwrap_or(u32::MAX));
    least.clamp(1, BEYOND_ANY_BOARD) as u32..=most
}

/// The part of `allowed` that is nearest to `wished`.
fn within(allowed: &RangeInclusive<u32>, wished: RangeInclusive<u32>) -> RangeInclusive<u32> {
    let clamp = |moves: u32| moves.min(*allowed.end()).max(*allowed.start());
    let (least, most) = wished.into_inner();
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
    let side = side.min(super::refuse::MAX_SIDE);
    Size::new(side, side)
}

/// The longest solution that comes with ease.
fn roomy_moves(options: &SlidingOptions, sketch: &Sketch) -> u32 {
    let area = sketch.count(|tile| tile.is_none_or(Tile::is_ground));
    let for_obstacles = options.obstacles.map_or(usize::MAX, |count| count.saturating_add(1));
    (area / 5 + 2).min(for_obstacles) as u32
}

/// Lengths at which those scores come from choices, neither from a long corridor nor from a blind guess.
fn moves_for_scores(options: &SlidingOptions, scores: &Range<f64>, sketch: &Sketch) -> RangeInclusive<u32> {
    let scale = if options.rule_set == RuleSet::Curling { 0.33 } else { 0.48 };
    let moves = |score: f64| (3.5 + scale * score.min(SCORES.end)) as u32;
    let most = moves(scores.end).min(roomy_moves(options, sketch));
    let most = most.min(firm_limit(options).unwrap_or(u32::MAX));
    moves(scores.start.max(SCORES.start)).min(most - most / 5)..=most
}

/// One length, drawn so that the puzzles of a series differ: from the range asked for, or by the size.
fn pleasant_moves(
    options: &SlidingOptions,
    allowed: &RangeInclusive<u32>,
    sketch: &Sketch,
    random: &mut Random,
) -> RangeInclusive<u32> {
    let roomy = roomy_moves(options, sketch);
    let (least, most) = if options.moves.is_some() {
        (*allowed.start(), roomy.min(*allowed.end()))
    } else {
        let side = sketch.size().area().isqrt().min(30) as u32;
        // Obstacles that all matter need a solution that is long enough to use them.
        let needed = options.obstacles.filter(|_| options.minimal).map_or(0, |count| count as u32);
        let most = (side + side / 3).max(needed).min(roomy).min(*allowed.end());
        (most - most / 4, most)
    };
    let moves = least + random.below(most.saturating_sub(least) as usize + 1) as u32;
    moves..=moves
}

/// The scores and the class of puzzle `index` in a ramp of `count`. No other puzzle of it has both.
fn ramp_band(
    options: &SlidingOptions,
    moves: &RangeInclusive<u32>,
    index: u64,
    count: u64,
) -> (Range<f64>, (u64, u64)) {
    let (low, high) = ramp_scores(options, moves);
    // Scores come in steps of 1/32, and some are rare: a band spans several.
    let bands = count.min(RAMP_BANDS).min(((high - low) * 8.0) as u64).max(1);
    let per_band = count.div_ceil(bands);
    let band = (u128::from(index) * u128::from(bands) / u128::from(count)) as u64;
    let bound = |band: u64| {
        let share = band as f64 / bands as f64;
        // Halfway between even steps and even ratios, so that each grade gets a fair part of the pack.
        if band == bands {
            high
        } else {
            f64::midpoint(low + (high - low) * share, low * libm::pow(high / low, share))
        }
    };
    (bound(band)..bound(band + 1), (index % per_band, per_band))
}

/// The scores that a ramp runs between: as far as the rest of the request leaves room.
fn ramp_scores(options: &SlidingOptions, moves: &RangeInclusive<u32>) -> (f64, f64) {
    let grade = options.difficulty.map_or(0.0..SCORES.end * 0.8, effort::scores);
    let area = match &options.sketch {
        Some(sketch) => Some(sketch.count(|tile| tile.is_none_or(Tile::is_ground))),
        None => options.size.map(Size::area),
    };
    let room = [
        area.map(|area| area as f64 * 0.45),
        options.obstacles.map(|count| count as f64 * 2.0),
        Some(f64::from(*moves.end()) * 5.0),
    ];
    let low = grade.start.max(SCORES.start).max(f64::from(*moves.start()) * 3.0 * FORCED);
    let high = room.into_iter().flatten().fold(SCORES.end, f64::min).min(grade.end.max(low * 2.0));
    let low = low.min(if options.difficulty.is_some() { grade.end * 0.8 } else { low });
    let top = if options.difficulty.is_some() { grade.end } else { f64::INFINITY };
    (low, high.max(low * 1.25).min(top))
}

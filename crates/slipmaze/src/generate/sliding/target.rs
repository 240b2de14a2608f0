//! A request in figures: what the puzzle must have, and what it should have if it can.

use std::ops::{Range, RangeInclusive};

use super::{
    Extra, Sketch, SlidingOptions, item,
    ramp::{self, HashClass, Step},
    room, size,
};
use crate::{
    Edge, Level, Mechanic, Result, RuleSet, Tile, analyze::board::difficulty, format::ReadOptions,
    random::Random,
};

/// The longest side of a generated board.
pub(super) const MAX_SIDE: usize = 512;

/// The scores between which puzzles are made to order: lower ones are no puzzles, higher ones are tedious.
pub(super) const SCORES: Range<f64> = 3.0..54.0;

/// On a large board, more decoys than this would look like noise.
const MOST_ITEMS_FOR_LOOKS: usize = 12;

/// What a level of a course is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lesson {
    /// It is easy, and cannot be won without understanding that kind.
    Introduces(Extra),
    /// It is about as hard as it is long.
    Practises,
}

/// How much a property is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    Ignored,
    /// The search looks for it a while, and then does without.
    Preferred,
    Required,
}

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a requirement of its own")]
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
    /// If they are only preferred, they bound the players' effort, which tells boards with several pieces apart better.
    pub scores: (Priority, Range<f64>),
    pub unique: Priority,
    pub no_traps: Priority,
    /// The solution passes where a broken block stood.
    pub reuse: Priority,
    /// How many obstacles to add to the sketch.
    pub obstacles: Option<usize>,
    pub minimal: bool,
    pub hash_class: HashClass,
    /// A kind that the puzzle cannot be won without understanding.
    pub needed: Option<Extra>,
    /// Whether a valid candidate is polished.
    pub has_style: bool,
    /// The number of items that looks best, if the puzzle needs no more. It varies, and with it the decoys, so that short puzzles differ.
    pub best_item_count: usize,
    /// Settles ties between places, so that none is favoured in every puzzle.
    pub salt: u64,
}

impl Target {
    /// The target for puzzle number `index`, and the sketch to fill in, under its final rules.
    pub fn new(
        options: &SlidingOptions,
        lesson: Option<Lesson>,
        index: u64,
        random: &mut Random,
    ) -> Result<(Self, Sketch)> {
        let needed = if let Some(Lesson::Introduces(kind)) = lesson { Some(kind) } else { None };
        let mut moves = allowed_moves(options);
        let Step { scores, hash_class, moves: length } = if let Some(count) = options.ramp {
            ramp::step(options, &moves, index, count)
        } else {
            let grade = if lesson.is_some() { Level::Easy } else { Level::Medium };
            let scores = difficulty::scores(options.difficulty.unwrap_or(grade));
            Step { scores, hash_class: HashClass::ANY, moves: None }
        };
        if let Some(length) = length.or_else(|| even_length(options, &moves, random)) {
            moves = length..=length;
        }
        let is_graded = options.difficulty.is_some() || options.ramp.is_some();
        let sketch = sketch(
            options,
            &scores,
            length.map_or(allowed_moves(options), |_| moves.clone()),
            *moves.end() == 1,
            random,
        )?;
        let area = sketch.count(|tile| tile.is_none_or(Tile::is_passable));
        let preferred_moves = match () {
            () if options.longest => within(&moves, 1..=3),
            () if needed.is_some() => within(&moves, 2..=3),
            () if is_graded => within(&moves, moves_for_scores(options, &scores, area)),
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
            () if is_preferred && !options.longest && !options.plain => Priority::Preferred,
            () => Priority::Ignored,
        };
        let longest_preferred = *preferred_moves.end();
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
                priority(is_graded, longest_preferred <= 30 && (!options.minimal || needed.is_some())),
                if is_graded { scores } else { pleasant_scores(options, lesson, longest_preferred) },
            ),
            obstacles: options.obstacles.map(|count| count.saturating_sub(sketch.obstacles())),
            minimal: options.minimal,
            moves,
            preferred_moves,
            hash_class,
            needed,
            has_style: !options.plain,
            best_item_count: if options.minimal { 0 } else { area / 12 + random.below(area / 12 + 1) }
                .min(MOST_ITEMS_FOR_LOOKS),
            salt: random.word(),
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

/// Even where no grade is asked for, a short puzzle should be more than a corridor, and less than a blind search.
fn pleasant_scores(options: &SlidingOptions, lesson: Option<Lesson>, moves: u32) -> Range<f64> {
    let moves = f64::from(moves);
    match lesson {
        Some(Lesson::Introduces(_)) => 0.0..2.0 * moves,
        Some(Lesson::Practises) if has_stones(options) => moves..6.0 * moves,
        Some(Lesson::Practises) => moves..2.0 * moves,
        None if has_stones(options) => moves..f64::INFINITY,
        None => moves..5.0 * moves,
    }
}

/// The mechanics that were asked for, by name or by a tile, each once.
pub(super) fn mechanics(options: &SlidingOptions) -> Vec<Mechanic> {
    let has_tile = |mechanic| options.with.iter().any(|tile| tile.mechanic() == Some(mechanic));
    Mechanic::ALL
        .iter()
        .copied()
        .filter(|mechanic| options.mechanics.contains(mechanic) || has_tile(*mechanic))
        .collect()
}

pub(super) fn has_stones(options: &SlidingOptions) -> bool {
    let is_sketched = options.sketch.as_ref().is_some_and(|sketch| !sketch.board.stones().is_empty());
    is_sketched || options.mechanics.contains(&Mechanic::Stones)
}

/// Whether there are several stones, or crates.
pub(super) fn has_pieces(options: &SlidingOptions) -> bool {
    let is_sketched = options.sketch.as_ref().is_some_and(|sketch| !sketch.board.crates().is_empty());
    is_sketched || options.mechanics.contains(&Mechanic::Crates) || has_stones(options)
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

/// The sketch that was given, or a new one of a size that suits those `lengths`, under the rules that were asked for.
fn sketch(
    options: &SlidingOptions,
    scores: &Range<f64>,
    lengths: RangeInclusive<u32>,
    is_one_move: bool,
    random: &mut Random,
) -> Result<Sketch> {
    let lengths = options.moves.is_some().then_some(lengths);
    let size = || options.size.map_or_else(|| size::suitable(options, scores.start, lengths), Ok);
    let mut sketch = if options.room || options.mask.is_some() {
        room::sketch(options, size()?, is_one_move, random)?
    } else {
        let mut sketch =
            options.sketch.clone().map_or_else(|| Sketch::blank(options.rule_set, size()?), Ok)?;
        sketch.fix_ends(options.start, &options.goals)?;
        sketch
    };
    let SlidingOptions { edge, finish, limit, .. } = *options;
    let overrides = ReadOptions { edge, finish, limit, ..ReadOptions::default() };
    sketch.board.set_rules(overrides.override_rules(sketch.board.rules()));
    Ok(sketch)
}

/// The longest solution that is easy to find a board for, with `area` tiles that a stone may be on.
pub(super) fn longest_easy_length(options: &SlidingOptions, area: usize) -> u32 {
    let for_obstacles = options.obstacles.map_or(usize::MAX, |count| count.saturating_add(1));
    (area / 5 + 2).min(for_obstacles) as u32
}

/// Lengths at which those scores come from choices, neither from a long corridor nor from a blind guess.
fn moves_for_scores(options: &SlidingOptions, scores: &Range<f64>, area: usize) -> RangeInclusive<u32> {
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
fn even_length(options: &SlidingOptions, allowed: &RangeInclusive<u32>, random: &mut Random) -> Option<u32> {
    options.moves.as_ref().filter(|moves| options.plain && *moves.end() < usize::MAX)?;
    Some(allowed.start() + random.below((allowed.end() - allowed.start()) as usize + 1) as u32)
}

/// One length, drawn so that the puzzles of a series differ: from the range asked for, or by the size.
fn random_length(
    options: &SlidingOptions,
    allowed: &RangeInclusive<u32>,
    sketch: &Sketch,
    random: &mut Random,
) -> RangeInclusive<u32> {
    let area = sketch.count(|tile| tile.is_none_or(Tile::is_passable));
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

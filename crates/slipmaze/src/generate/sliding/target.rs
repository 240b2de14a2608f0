//! A request in figures: what the puzzle must have, and what it should have if it can.

use std::ops::{Range, RangeInclusive};

use super::{
    Extra, Sketch, SlidingOptions, item,
    lengths::{allowed_moves, even_length, moves_for_scores, random_length, within},
    ramp::{self, HashClass, Step},
    room, size,
};
use crate::{
    Edge, Level, Mechanic, Result, Tile, analyze::board::difficulty, format::ReadOptions, random::Random,
};

/// The longest side of a generated board.
pub(super) const MAX_SIDE: usize = 512;

/// The scores between which puzzles are made to order: lower ones are no puzzles, higher ones are tedious.
pub(super) const SCORES: Range<f64> = 3.0..54.0;

/// On a large board, more decoys than this would look like noise.
const MOST_ITEMS_FOR_LOOKS: usize = 12;

/// A board looks best with one or two items for this many tiles.
const TILES_PER_ITEM: usize = 12;

/// The best lengths for the first puzzle of a search for the longest, and for a level that brings in a kind.
const FIRST_OF_LONGEST: RangeInclusive<u32> = 1..=3;
const INTRODUCTION: RangeInclusive<u32> = 2..=3;

/// A shorter solution has no time to break a block and pass where it stood.
const LEAST_MOVES_FOR_REUSE: u32 = 4;

/// Longer puzzles are hard enough to find without a wish for their score.
const MOST_MOVES_FOR_SCORES: u32 = 30;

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
        let Step { scores, hash_class, moves: length } = step(options, lesson, &moves, index);
        if let Some(length) = length.or_else(|| even_length(options, &moves, random)) {
            moves = length..=length;
        }
        let is_graded = options.difficulty.is_some() || options.ramp.is_some();
        let lengths = if length.is_some() { moves.clone() } else { allowed_moves(options) };
        let sketch = sketch(options, &scores, lengths, *moves.end() == 1, random)?;
        let area = sketch.passable_area();
        let best_moves = match () {
            () if options.longest => FIRST_OF_LONGEST,
            () if needed.is_some() => INTRODUCTION,
            () if is_graded => moves_for_scores(options, &scores, area),
            () => random_length(options, &moves, area, random),
        };
        let preferred_moves = within(&moves, best_moves);
        let longest_preferred = *preferred_moves.end();

        let is_below_hard = scores.start < difficulty::scores(Level::Hard).start;
        let has_free_length = options.moves.is_none() && !options.longest;
        let prefers_no_traps = is_below_hard && has_free_length && cannot_lose(options, &sketch);
        let prefers_reuse = has_blocks(options) && longest_preferred >= LEAST_MOVES_FOR_REUSE;
        let prefers_scores =
            longest_preferred <= MOST_MOVES_FOR_SCORES && (!options.minimal || needed.is_some());
        let scores = if is_graded { scores } else { pleasant_scores(options, lesson, longest_preferred) };
        let target = Self {
            obstacle: options.rule_set.obstacle(),
            with: plain_tiles(options),
            mechanics: mechanics(options),
            has_stones: has_stones(options),
            longest: options.longest,
            unique: priority(options, options.unique, true),
            no_traps: priority(options, options.no_traps, prefers_no_traps),
            reuse: priority(options, false, prefers_reuse),
            scores: (priority(options, is_graded, prefers_scores), scores),
            obstacles: options.obstacles.map(|count| count.saturating_sub(sketch.obstacles())),
            minimal: options.minimal,
            moves,
            preferred_moves,
            hash_class,
            needed,
            has_style: !options.plain,
            best_item_count: if options.minimal { 0 } else { random_item_count(area, random) },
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

/// What puzzle number `index` must have for its place in a ramp, or else the scores of its grade.
fn step(options: &SlidingOptions, lesson: Option<Lesson>, moves: &RangeInclusive<u32>, index: u64) -> Step {
    if let Some(count) = options.ramp {
        return ramp::step(options, moves, index, count);
    }
    let usual = if lesson.is_some() { Level::Easy } else { Level::Medium };
    Step {
        scores: difficulty::scores(options.difficulty.unwrap_or(usual)),
        hash_class: HashClass::ANY,
        moves: None,
    }
}

/// A plain puzzle, and the longest one, have no preferences.
fn priority(options: &SlidingOptions, is_required: bool, is_preferred: bool) -> Priority {
    match () {
        () if is_required => Priority::Required,
        () if is_preferred && !options.longest && !options.plain => Priority::Preferred,
        () => Priority::Ignored,
    }
}

/// Whether the stone cannot fall off, and nothing on the board changes for good.
fn cannot_lose(options: &SlidingOptions, sketch: &Sketch) -> bool {
    !has_blocks(options)
        && sketch.board.rules().edge == Edge::Wall
        && !mechanics(options).into_iter().any(item::multiplies_states)
}

fn random_item_count(area: usize, random: &mut Random) -> usize {
    let least = area / TILES_PER_ITEM;
    (least + random.below(least + 1)).min(MOST_ITEMS_FOR_LOOKS)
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

/// The kinds of plain tile that were asked for, each once.
fn plain_tiles(options: &SlidingOptions) -> Vec<Tile> {
    Tile::ALL.iter().copied().filter(|tile| tile.is_plain() && options.with.contains(tile)).collect()
}

fn has_blocks(options: &SlidingOptions) -> bool {
    options.with.contains(&Tile::Block) || options.rule_set.obstacle() == Tile::Block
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

//! A course of levels that teaches one kind of tile at a time.
//!
//! ```text
//!  moves
//!    │                  █            █
//!    │        █       █ █        █   █
//!    │    █ █ █     █ █ █      █ █ █ █
//!    │  █ █ █ █   ▒ █ █ █    ▒ █ █ █ █
//!    └─ opening ─ first kind ─ second kind, then both      ▒ is the level that brings in a kind
//! ```

use super::{
    Extra, SlidingOptions,
    lesson::{introduction, make_tiny, practice},
};
use crate::{Budget, Error, Mechanic, Message, Puzzle, Result, generate::Seed};

/// The course opens with levels of 1, 2 and 3 moves, as far as it has room.
const OPENING_LEVELS: u64 = 3;

/// A chapter begins at this length, and its last level is longer by so much for each level of the course before it.
const SHORTEST: f64 = 4.0;
const RISE_PER_LEVEL: f64 = 0.45;

/// The longest level, unless the caller gives a length or the rules have a limit.
const LONGEST: usize = 16;

/// A chapter begins at this share of its last level's length, if that is more than [`SHORTEST`].
const FIRST_SHARE: f64 = 0.45;

/// A level that practises has this many moves at least, and one more for each kind in it.
const LEAST_PRACTICE: usize = 3;

/// In a long chapter, every so many levels one is this much shorter.
const REST_EVERY: u64 = 4;
const REST_SHARE: f64 = 0.6;

/// Levels with several stones are this much shorter, as they are far harder.
const STONES_SHARE: f64 = 0.6;

/// A request for a course of sliding puzzles. Each level has one shortest solution.
///
/// It opens with levels of 1 to 3 moves. Each kind then gets a chapter: a tiny level that cannot be won without
/// understanding it, and longer ones that combine it with earlier kinds.
///
/// ```
/// use slipmaze::{Budget, RuleSet, generate::{Seed, SlidingOptions, TeachingCourse}};
///
/// let kinds = vec!["arrows".parse()?, "portals".parse()?];
/// let course = TeachingCourse::new(SlidingOptions::new(RuleSet::Ice), kinds, 12)?;
/// let first = course.generate(Seed::new(7, 0)?, &mut Budget::default())?;
/// assert_eq!(first.solve()?.moves(), Some(1));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeachingCourse {
    options: SlidingOptions,
    kinds: Vec<Extra>,
    count: u64,
}

/// Where a level stands in its chapter.
#[derive(Clone, Copy)]
struct Place {
    /// The number of the kind that the chapter teaches. The first chapter teaches none.
    kind: Option<usize>,
    level: u64,
    levels: u64,
}

impl Place {
    /// How far it is through the levels of its chapter that practise, from 0 to 1.
    fn progress(self) -> f64 {
        let first = u64::from(self.kind.is_some());
        let last = self.levels - 1;
        if last > first { (self.level - first) as f64 / (last - first) as f64 } else { 1.0 }
    }

    /// Whether it is one of the shorter levels. The last of a chapter never is.
    fn is_rest(self) -> bool {
        self.level > 0 && self.level.is_multiple_of(REST_EVERY) && self.level + 1 < self.levels
    }
}

impl TeachingCourse {
    /// A course of `count` levels that brings in `kinds` in that order.
    ///
    /// `options` hold for every level. The end of their range of moves is the length of the last level, and no level is
    /// longer than that or than their limit.
    ///
    /// # Errors
    /// If there are too few levels for the kinds, or `options` fix what a course must vary.
    pub fn new(options: SlidingOptions, mut kinds: Vec<Extra>, count: u64) -> Result<Self> {
        let fixed = [
            (options.ramp.is_some(), "{ramp}"),
            (options.difficulty.is_some(), "{difficulty}"),
            (options.longest, "{moves max}"),
            (options.obstacles.is_some(), "{obstacles}"),
            (options.sketch.is_some(), "{from}"),
        ];
        if let Some((_, option)) = fixed.into_iter().find(|fixed| fixed.0) {
            return Err(Error::invalid("a course chooses how hard each of its levels is")
                .with_help(Message::from("leave out ") + Message::template(option)));
        }
        // The usual obstacle is there from the first level.
        let mut known = vec![Extra::Tile(options.rule_set.obstacle())];
        kinds.retain(|kind| {
            !known.contains(kind) && {
                known.push(*kind);
                true
            }
        });
        if !kinds.is_empty() && count <= kinds.len() as u64 {
            let least = kinds.len() + 1;
            return Err(Error::invalid(format!(
                "this course needs at least {least} levels: one to open, and one for each kind"
            ))
            .with_help(
                Message::from("give ")
                    + Message::option("count", 3 + 4 * kinds.len())
                    + ", or teach fewer kinds",
            ));
        }
        Ok(Self { options, kinds, count })
    }

    /// The kind that level number `index`, counted from 0, brings in.
    pub fn introduces(&self, index: u64) -> Option<Extra> {
        let place = self.place(index).filter(|place| place.level == 0)?;
        Some(self.kinds[place.kind?])
    }

    /// Makes the level with the seed's index.
    ///
    /// # Errors
    /// As for [`SlidingOptions::generate`], and if the course has no such level.
    pub fn generate(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Puzzle> {
        let seed = seed.into();
        let index = seed.index();
        if index >= self.count {
            return Err(Error::invalid(format!("a course of {} has no level number {index}", self.count))
                .with_help("levels are numbered from 0; make the course longer"));
        }
        let mut options = SlidingOptions { unique: true, ..self.options.clone() };
        let board = match (self.place(index), self.introduces(index)) {
            (None, _) => {
                let moves = (index as usize + 1).min(self.most_moves());
                make_tiny(&mut options, moves..=moves)?;
                options.generate_board(seed, budget)?
            }
            (_, Some(kind)) => {
                options.add(kind);
                let mut board = introduction(options, kind, self.most_moves(), seed, budget)?;
                board.set_title(&format!("New: {kind}"));
                board
            }
            (Some(place), None) => {
                let kinds = self.kinds_at(place);
                practice(&options, &kinds, self.moves_at(index, place, &kinds), seed, budget)?
            }
        };
        Ok(board.into())
    }

    /// `None` in the opening.
    fn place(&self, index: u64) -> Option<Place> {
        let kinds = self.kinds.len() as u64;
        let opening = self.count.saturating_sub(2 * kinds).clamp(1, OPENING_LEVELS);
        let (level, rest) = (index.checked_sub(opening)?, self.count - opening);
        // The chapter with no new kind gets half as many levels as the others.
        let first = if rest >= 3 * kinds { rest / (2 * kinds + 1) } else { 0 };
        if level < first {
            return Some(Place { kind: None, level, levels: first });
        }
        let start_of = |kind: u64| first + (rest - first) * kind / kinds;
        let kind = (0..kinds).find(|&kind| level < start_of(kind + 1))?;
        Some(Place {
            kind: Some(kind as usize),
            level: level - start_of(kind),
            levels: start_of(kind + 1) - start_of(kind),
        })
    }

    /// The chapter's kind: alone at first, then with one earlier kind, and in its last third with two.
    fn kinds_at(&self, Place { kind, level, levels }: Place) -> Vec<Extra> {
        let Some(kind) = kind else { return Vec::new() };
        let wanted = match () {
            () if level == 1 && levels > 2 => 0,
            () if 3 * level >= 2 * levels && levels > 3 => 2,
            () => 1,
        };
        let earlier =
            self.kinds[..kind].iter().rev().cycle().skip(level.saturating_sub(2) as usize % kind.max(1));
        earlier.take(wanted.min(kind)).chain([&self.kinds[kind]]).copied().collect()
    }

    /// The end of the range of moves that was asked for, if it has one.
    fn given_length(&self) -> Option<usize> {
        self.options.moves.as_ref().map(|moves| *moves.end()).filter(|&most| most < usize::MAX)
    }

    /// The moves that the request allows. The rule set's own limit gives way to a given length.
    fn most_moves(&self) -> usize {
        let usual_limit = self.options.rule_set.rules().limit.filter(|_| self.given_length().is_none());
        let limit = self.options.limit.unwrap_or(usual_limit).map_or(usize::MAX, |limit| limit as usize);
        // A limit of 0 is refused with its own reason once a level is asked for.
        self.given_length().unwrap_or(usize::MAX).min(limit.max(1))
    }

    /// The length of the last level of the course.
    fn longest(&self) -> usize {
        self.given_length().unwrap_or(LONGEST).min(self.most_moves())
    }

    /// The length that a chapter rises to, if level number `last` ends it.
    fn peak(&self, last: u64) -> f64 {
        let longest = self.longest() as f64;
        let rise = match self.given_length() {
            Some(_) => (longest - SHORTEST) / (self.count - 1) as f64,
            None => RISE_PER_LEVEL,
        };
        (SHORTEST + rise * last as f64).min(longest)
    }

    /// The length of level number `index`, which practises `kinds`.
    fn moves_at(&self, index: u64, place: Place, kinds: &[Extra]) -> usize {
        let peak = self.peak(index + place.levels - place.level - 1);
        let low = SHORTEST.max(peak * FIRST_SHARE).min(peak);
        let mut moves = low + (peak - low) * place.progress();
        if place.is_rest() {
            moves *= REST_SHARE;
        }
        if kinds.contains(&Extra::Mechanic(Mechanic::Stones)) {
            moves *= STONES_SHARE;
        }
        (libm::round(moves) as usize).max(LEAST_PRACTICE + kinds.len()).min(self.longest())
    }
}

//! Sets without repeats: which puzzles are skipped, what is drawn in their place, and when to give up.

use std::{collections::HashMap, ops::Range};

use crate::{Error, ErrorKind, Message, RepeatKey, Result, random::scramble, seed::Seed};

/// Meeting all of N equally likely puzzles takes about N × ln N draws, and ln N is below this for any N that fits in
/// memory.
const SKIPS_PER_PUZZLE: u64 = 20;

/// Skips that are always allowed, so that rare puzzles of a small request get a chance.
const SPARE_SKIPS: u64 = 500;

/// What the index of a seed means to a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexRole {
    /// It only tells one draw from another, so an index can be skipped.
    Draw,
    /// It is a place in a pack, such as a ramp, and no place may stay empty.
    Place,
}

/// What to do with a puzzle that was [offered](RepeatFilter::offer).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// It belongs to the set.
    Keep,
    /// Drop it, and go on with the next index.
    Skip,
    /// Drop it, and offer the puzzle of this seed next. It has the same index.
    Redraw(Seed),
}

/// Chooses the puzzles of a set, so that none is excluded and, if wanted, none is a copy of another.
///
/// The caller makes the puzzles, on any number of threads, and offers them in the order of their indices.
///
/// ```
/// use slipmaze::generate::{self, IndexRole, Offer, RepeatFilter, Seed};
///
/// let mut filter = RepeatFilter::distinct(Seed::new(7, 0)?, 20, IndexRole::Draw);
/// let mut set = Vec::new();
/// while let Some(indices) = filter.next_indices() {
///     for index in indices {
///         let maze = generate::maze(3, 3, Seed::new(7, index)?)?;
///         if filter.offer(maze.repeat_key())? == Offer::Keep {
///             set.push(maze);
///         }
///     }
/// }
/// assert_eq!((set.len(), filter.next_index()), (20, 20 + filter.skipped()));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RepeatFilter {
    seed: u64,
    count: u64,
    role: IndexRole,
    is_distinct: bool,
    /// The puzzles to skip, each with the number of the last search that drew it, or 0.
    taken: HashMap<RepeatKey, u64>,
    next_index: u64,
    kept: u64,
    skipped: u64,
    search: Search,
}

/// The draws that count towards giving up: all of a distinct set, and otherwise those since a puzzle was last kept.
#[derive(Clone, Copy, Debug)]
struct Search {
    number: u64,
    different: u64,
    skipped: u64,
}

impl RepeatFilter {
    /// For `count` puzzles from `first` on. It skips only those that are [excluded](RepeatFilter::exclude).
    pub fn new(first: Seed, count: u64, role: IndexRole) -> Self {
        Self {
            seed: first.value(),
            count,
            role,
            is_distinct: false,
            taken: HashMap::new(),
            next_index: first.index(),
            kept: 0,
            skipped: 0,
            search: Search { number: 1, different: 0, skipped: 0 },
        }
    }

    /// As [`RepeatFilter::new`], and it also skips the copies of those that it has kept.
    pub fn distinct(first: Seed, count: u64, role: IndexRole) -> Self {
        Self { is_distinct: true, ..Self::new(first, count, role) }
    }

    /// Keeps a puzzle and its copies out of the set.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn exclude(&mut self, key: RepeatKey) -> Result<()> {
        self.taken.try_reserve(1).map_err(|_| too_many_keys())?;
        self.taken.entry(key).or_insert(0);
        Ok(())
    }

    /// The indices whose puzzles are all needed next, or `None` once the set is complete.
    pub fn next_indices(&self) -> Option<Range<u64>> {
        let missing = self.count.saturating_sub(self.kept);
        (missing > 0).then(|| self.next_index..self.next_index.saturating_add(missing))
    }

    /// Whether that puzzle is already sure not to be kept, so that no more work need be spent on it. It must still be
    /// offered in its turn.
    pub fn rejects(&self, key: RepeatKey) -> bool {
        self.taken.contains_key(&key)
    }

    /// Decides on the puzzle of the [next index](RepeatFilter::next_index), or on the one that was to be redrawn.
    ///
    /// # Errors
    /// [`ErrorKind::GaveUp`] once it has skipped 500 puzzles and 20 more for each different one that was drawn. That
    /// makes it likely that few others exist, and does not prove it. Also if memory runs out.
    pub fn offer(&mut self, key: RepeatKey) -> Result<Offer> {
        let Some(last_search) = self.taken.get_mut(&key) else {
            self.keep(key)?;
            return Ok(Offer::Keep);
        };
        let search = &mut self.search;
        search.different += u64::from(std::mem::replace(last_search, search.number) != search.number);
        search.skipped += 1;
        self.skipped += 1;
        if search.skipped >= SPARE_SKIPS + SKIPS_PER_PUZZLE * search.different {
            return Err(self.too_few());
        }
        if self.role == IndexRole::Place {
            let value = scramble(scramble(self.seed).wrapping_add(search.skipped)) & Seed::MAX;
            return Seed::new(value, self.next_index).map(Offer::Redraw);
        }
        self.next_index += 1;
        Ok(Offer::Skip)
    }

    /// The first index that has not been used. A further part of the set can begin there.
    pub fn next_index(&self) -> u64 {
        self.next_index
    }

    /// How many puzzles were offered and not kept.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    fn keep(&mut self, key: RepeatKey) -> Result<()> {
        if self.is_distinct {
            self.taken.try_reserve(1).map_err(|_| too_many_keys())?;
            self.taken.insert(key, self.search.number);
        }
        if self.is_distinct && self.role == IndexRole::Draw {
            self.search.different += 1;
        } else {
            self.search = Search { number: self.search.number + 1, different: 0, skipped: 0 };
        }
        self.kept += 1;
        self.next_index += 1;
        Ok(())
    }

    fn too_few(&self) -> Error {
        let Self { kept, count, next_index, search: Search { different, skipped, .. }, .. } = *self;
        let found = match self.role {
            IndexRole::Draw => format!("found {kept} of {count}"),
            IndexRole::Place => format!("found none for index {next_index} of the pack"),
        };
        let message = format!(
            "too few different puzzles: {found}, after skipping {skipped} copies of {different}; this is not a \
             proof that there are no more"
        );
        let fewer = match self.role {
            IndexRole::Draw if kept > 0 => Message::from("ask for ") + Message::option("count", kept) + ", ",
            IndexRole::Draw => Message::from("exclude less, "),
            IndexRole::Place => Message::from("make the pack shorter, "),
        };
        Error::new(ErrorKind::GaveUp, message)
            .with_help(fewer + Message::template("allow a larger {size}, or require less of each puzzle"))
    }
}

fn too_many_keys() -> Error {
    Error::new(ErrorKind::TooLarge, "there is not enough memory to remember so many puzzles")
        .with_help("make or exclude fewer, or give the program more memory")
}

//! The puzzles of a generated book, each of which can be made on its own.

use std::{
    collections::BTreeSet,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

use slipmaze::{
    Budget, Grid, Message, Puzzle, Shape,
    generate::{Algorithm, MazeOptions, Seed},
};

use super::{
    BookOptions, Contents, Entry, Length, Source,
    candidates::MOST_TRIES,
    chooser::PuzzleChooser,
    entry::PuzzleKind,
    order::Order,
    paging::{self, Paging},
    picture::{check_printable, icon_side},
};
use crate::{Error, ErrorKind, Result, invalid};

const DEFAULT_LENGTH: Length = Length::Puzzles(50);

/// More sources than this would share seeds between attempts, which only wastes an attempt.
const MOST_SOURCES: u64 = 64;

/// How often a puzzle that repeats another is made again.
const ATTEMPTS: u64 = 200;

/// After this many of those, different mazes are too scarce to choose among.
const CHOOSY_ATTEMPTS: u64 = 8;

/// The puzzles of a book, as jobs that can run in any order and on any thread.
///
/// [`Book::generate`](super::Book::generate) runs them one after another, and gives the same book as this:
///
/// ```
/// use slipmaze::Budget;
/// use slipmaze_draw::book::{Book, BookOptions, Contents, Length, Plan};
///
/// let mut options = BookOptions::default();
/// options.length = Some(Length::Puzzles(4));
/// let plan = Plan::new(&Contents::default(), &options)?;
/// let jobs = (0..plan.count()).map(|index| plan.make(index, &mut Budget::default()));
/// let mut entries = jobs.collect::<Result<Vec<_>, _>>()?;
/// plan.replace_repeats(&mut entries, Budget::default)?;
/// assert_eq!(Book::new(entries, &options)?.page_count(), 7);
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    chooser: PuzzleChooser,
    count: usize,
}

// Only its fonts lack these traits, and it never changes them.
impl UnwindSafe for Plan {}
impl RefUnwindSafe for Plan {}

impl Plan {
    /// Works out how many puzzles there are, and of what sizes.
    ///
    /// # Errors
    /// For all that can be seen to be wrong before a puzzle is made, a character that no font has included.
    pub fn new(contents: &Contents, options: &BookOptions) -> Result<Self> {
        let options = &options.for_age(contents.age);
        options.check()?;
        options.typesetter(contents.names.iter().map(String::as_str))?;
        Seed::new(contents.seed, 0)?;
        if contents.sources.is_empty() {
            return Err(invalid("a book needs a kind of puzzle", "give it at least one source"));
        }
        let kinds = contents.sources.iter().map(kind_of).collect::<BTreeSet<_>>();
        let length = length_of(contents, options)?;
        // Sizes depend on the margins, margins on the number of pages, and that on the sizes of the answers. So
        // start from a rough number of pages. It leaves out those on special tiles, so a few puzzles may be spare.
        let rough = Paging::new(options, &kinds, 0, &[]);
        // A worksheet's heading holds its rules, and those of sliding are long.
        let rules = if kinds.iter().any(|kind| kind.counts_moves()) { 11.0 } else { 0.0 };
        let head = if options.worksheet { 10.5 + rules } else { 0.0 };
        let pages = rough.pages(rough.puzzles(length)?);
        let room = paging::picture_room(options, pages, options.per_page, head);
        let landscape = paging::landscape_area(options, pages);
        let chooser = PuzzleChooser {
            contents: contents.clone(),
            room,
            landscape_room: (options.per_page == 1)
                .then(|| paging::picture_room_in(landscape, options, 1, head)),
            icon_side: (!options.icons.is_empty()).then(|| icon_side(room)),
            fonts: options.fonts.clone(),
        };
        let mut plan = Self { chooser, count: 0 };
        let mut extents = Vec::new();
        for (source, share) in contents.sources.iter().flat_map(|source| [(source, 0.0), (source, 1.0)]) {
            extents.extend(plan.check(source, share)?.map(Grid::extent));
        }
        plan.count = Paging::new(options, &kinds, 0, &extents).puzzles(length)?;
        Ok(plan)
    }

    /// Refuses what cannot be generated or printed, and gives the grid if that is known.
    fn check(&self, source: &Source, share: f32) -> Result<Option<Grid>> {
        let (grid, maze) = match source {
            Source::Maze(maze) if maze.allow_unsolvable => {
                return Err(invalid(
                    "every puzzle in a book has a solution",
                    Message::template("leave out {allow-unsolvable}"),
                ));
            }
            Source::Maze(maze) => {
                let maze = self.chooser.maze(maze, share, 0)?.options;
                (maze.size.map(|size| Grid::new(maze.shape, size)).transpose()?, Some(maze))
            }
            Source::Sliding(sliding) => {
                (self.chooser.sliding(sliding, share, 1)?.size.map(Grid::square), None)
            }
        };
        if let Some(grid) = grid {
            check_printable(paging::cell_in(self.chooser.room, grid.extent()), grid.size())?;
        }
        maze.map(|maze| maze.check()).transpose()?;
        Ok(grid)
    }

    /// How many puzzles to make.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Makes puzzle number `index`, counted from 0. Its place in the book is settled later, by its difficulty.
    ///
    /// # Errors
    /// If `index` is not below the count, or the generator refuses the request or gives up.
    pub fn make(&self, index: usize, budget: &mut Budget) -> Result<Entry> {
        self.attempt(index, 0, budget)
    }

    /// Replaces each entry that repeats an earlier one or is excluded, and mazes whose routes are much too long or too
    /// short for their pages. `entries` must be in the order of their indices.
    ///
    /// # Errors
    /// As for [`Plan::make`], and [`ErrorKind::GaveUp`] if the request has too few different puzzles.
    pub fn replace_repeats<'a>(
        &self,
        entries: &mut [Entry],
        mut budget: impl FnMut() -> Budget<'a>,
    ) -> Result<()> {
        if self.chooser.contents.names.is_empty() {
            for shape in Shape::ALL.iter().copied().map(Some).chain([None]) {
                self.replace_misplaced(entries, shape, &mut budget)?;
            }
        }
        let (contents, mut keys, mut ids) = (&self.chooser.contents, BTreeSet::new(), BTreeSet::new());
        let mut is_new = |puzzle: &Puzzle| {
            let key = puzzle.repeat_key();
            !contents.excluded.contains(&key)
                && if contents.distinct { keys.insert(key) } else { ids.insert(puzzle.id()) }
        };
        for (index, entry) in entries.iter_mut().enumerate() {
            let mut attempts = 1..=ATTEMPTS;
            while !is_new(&entry.puzzle) {
                let attempt = attempts.next().ok_or_else(|| {
                    let (size, count) = (entry.puzzle.size(), self.count);
                    let message = format!("the puzzles of {size} began to repeat after {index} of {count}");
                    Error::new(ErrorKind::GaveUp, message)
                        .with_help(Message::template("use a larger {size}, or fewer puzzles"))
                })?;
                *entry = self.attempt(index, attempt, &mut budget())?;
            }
        }
        Ok(())
    }

    /// Draws mazes of that shape again, the worst placed first, until their routes grow through the book. A request may
    /// rule that out, so the tries are few.
    fn replace_misplaced<'a>(
        &self,
        entries: &mut [Entry],
        shape: Option<Shape>,
        mut budget: impl FnMut() -> Budget<'a>,
    ) -> Result<()> {
        const SPARE_TRIES: usize = 30;
        let (mut order, mut attempts) = (Order::of(entries, shape), vec![0_u32; entries.len()]);
        for _ in 0..order.displacements.len() / 2 + SPARE_TRIES {
            if order.routes_grow() {
                break;
            }
            let urgency = |&&(index, away): &&(usize, f64)| away / f64::from(1 + attempts[index]);
            let worst = order.displacements.iter().max_by(|a, b| urgency(a).total_cmp(&urgency(b)));
            let Some(&(index, _)) = worst else { break };
            attempts[index] += 1;
            let mut budget = budget();
            let other = match self.attempt(index, attempts[index].into(), &mut budget) {
                // The book is whole as it is, so a search that gives up is no fault.
                Err(_) if !budget.is_cancelled() => break,
                made => made?,
            };
            let before = std::mem::replace(&mut entries[index], other);
            let changed = Order::of(entries, shape);
            if changed.correlation > order.correlation {
                order = changed;
            } else {
                entries[index] = before;
            }
        }
        Ok(())
    }

    fn attempt(&self, index: usize, attempt: u64, budget: &mut Budget) -> Result<Entry> {
        if index >= self.count {
            return Err(invalid(
                format!("there is no puzzle {index}"),
                format!("the plan has {}", self.count),
            ));
        }
        let sources = self.chooser.contents.sources.len();
        let (turn, source) = (index / sources, &self.chooser.contents.sources[index % sources]);
        let turns = (self.count - index % sources).div_ceil(sources);
        let share = if turns > 1 { turn as f32 / (turns - 1) as f32 } else { 0.5 };
        let seed = |candidate: u64| {
            // A large odd step, so that the series of nearby seeds never meet.
            let step = (attempt * MOST_SOURCES + (index % sources) as u64) * MOST_TRIES + candidate;
            Seed::new(
                self.chooser.contents.seed.wrapping_add(step.wrapping_mul(0x9E37_79B9_7F4A_7C15)) & Seed::MAX,
                turn as u64,
            )
        };
        let entry = match source {
            Source::Sliding(sliding) => {
                let puzzle = self.chooser.sliding(sliding, share, turns)?.generate(seed(0)?, budget)?;
                // The generator has proved that it is unique, and may have used up the budget on that.
                Entry { is_unique: true, ..Entry::new(puzzle, &mut Budget::default())? }
            }
            Source::Maze(maze) => self.maze(maze, (share, index), attempt, seed, budget)?,
        };
        Ok(Entry { kind: kind_of(source), age: self.chooser.contents.age, ..entry })
    }

    /// The maze with that index, which lies `share` of the way through the book.
    fn maze(
        &self,
        source: &MazeOptions,
        (share, index): (f32, usize),
        attempt: u64,
        seed: impl Fn(u64) -> Result<Seed>,
        budget: &mut Budget,
    ) -> Result<Entry> {
        let contents = &self.chooser.contents;
        let mazes_before =
            contents.sources.iter().cycle().take(index).filter(|it| matches!(it, Source::Maze(_))).count();
        let request = self.chooser.maze(source, share, mazes_before)?;
        let mut entry = if attempt <= CHOOSY_ATTEMPTS {
            request.wishes.choose(&request.options, seed, budget)?
        } else {
            Entry::new(request.options.generate(seed(0)?, budget)?, budget)?
        };
        if request.options.outline.is_some() || request.options.mask.is_some() {
            entry.warnings = request.options.warnings()?;
        }
        if let Some(name) = contents.names.get(index) {
            Arc::make_mut(&mut entry.puzzle).set_title(name);
            entry.is_named = true;
        }
        Ok(Entry { is_landscape: request.is_landscape, outline_name: request.outline_name, ..entry })
    }
}

/// How long the book is. A class decides that by its number of children.
fn length_of(contents: &Contents, options: &BookOptions) -> Result<Length> {
    let has_sliding = contents.sources.iter().any(|source| matches!(source, Source::Sliding(_)));
    match contents.names.len() {
        0 => Ok(options.length.unwrap_or(DEFAULT_LENGTH)),
        count if options.worksheet && options.per_page == 1 && options.length.is_none() && !has_sliding => {
            Ok(Length::Puzzles(count))
        }
        _ => Err(invalid(
            "each name gets one worksheet, with one maze",
            Message::template("make worksheets, and leave out {per-page}, {count}, {pages} and {kind}"),
        )),
    }
}

fn kind_of(source: &Source) -> PuzzleKind {
    match source {
        Source::Maze(maze) if maze.algorithm == Algorithm::Scatter => PuzzleKind::Walk,
        Source::Maze(_) => PuzzleKind::Maze,
        Source::Sliding(sliding) => PuzzleKind::sliding(sliding.rule_set),
    }
}

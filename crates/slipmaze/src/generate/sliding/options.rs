//! What to ask for.

use std::ops::RangeInclusive;

use super::{
    Sketch,
    anneal::Annealer,
    refuse,
    target::{Lesson, Target},
};
use crate::{
    Board, Budget, Edge, Error, ErrorKind, Finish, Level, Mechanic, Point, Puzzle, Result, RuleSet, Size,
    Tile,
    generate::{Mask, Seed},
    random::Random,
    solve::{self, Outcome},
};

/// The steps that one puzzle may take unless the caller says otherwise. A long one gets up to eight times that.
const DEFAULT_BUDGET: u64 = 100_000_000;

/// The steps for the first room. Its doors may not suit the request, so others follow, each with a little more.
const STEPS_PER_ROOM: u64 = 400_000;

/// A request for an ice or a curling puzzle. Whatever it asks for is proved of the puzzle that it gives.
///
/// What it leaves open is chosen to make the puzzle pleasant.
///
/// ```
/// use slipmaze::{Budget, RuleSet, generate::SlidingOptions};
///
/// let mut options = SlidingOptions::new(RuleSet::Ice);
/// options.moves = Some(20..=20);
/// options.unique = true;
/// options.no_traps = true;
/// let puzzle = options.generate(7, &mut Budget::default())?;
/// assert_eq!(puzzle.solve()?.moves(), Some(20));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a requirement of its own")]
pub struct SlidingOptions {
    /// [`RuleSet::Ice`] or [`RuleSet::Curling`]: the obstacle, and the default rules.
    pub rule_set: RuleSet,
    /// At most 512 by 512. `None` picks one that suits the rest of the request.
    pub size: Option<Size>,
    /// The length of the shortest solution.
    pub moves: Option<RangeInclusive<usize>>,
    /// Make the shortest solution as long as the budget allows. The puzzle then depends on the budget.
    pub longest: bool,
    /// There is exactly one shortest solution.
    pub unique: bool,
    /// The goal can be won from every reachable resting state, ignoring the limit.
    pub no_traps: bool,
    /// The number of walls and blocks, those of a sketch included, and those of a room or a mask not.
    pub obstacles: Option<usize>,
    /// No obstacle, and nothing of a mechanic, could go without changing the shortest solutions, but for those that a sketch fixes.
    pub minimal: bool,
    /// Further kinds of tile. Each matters: turning all of one kind into ice changes the shortest solutions, and
    /// so does turning all added blocks into walls, or all added walls into blocks. A tile that has a
    /// [mechanic](Tile::mechanic) asks for that mechanic.
    pub with: Vec<Tile>,
    /// Mechanics to add. A shortest solution uses each, and taking away all of one changes the shortest solutions.
    pub mechanics: Vec<Mechanic>,
    /// A board of which only the open tiles are chosen. It gives the size, the rules and the title.
    pub sketch: Option<Sketch>,
    /// The board gets an irregular outline of walls, with the start and the goal in two doors.
    pub room: bool,
    /// The shape of the board. What lies outside is wall. With `room`, the shape gets the doors.
    pub mask: Option<Mask>,
    /// Where the stone starts.
    pub start: Option<Point>,
    /// The goals. If there are none, the generator chooses one.
    pub goals: Vec<Point>,
    /// For data sets: nothing is chosen to be pleasant, and each length of `moves` is as likely as any other.
    pub plain: bool,
    /// The grade, as [`BoardReport`](crate::analyze::BoardReport) gives it.
    pub difficulty: Option<Level>,
    /// Replaces the edge.
    pub edge: Option<Edge>,
    /// Replaces the finish.
    pub finish: Option<Finish>,
    /// Replaces the limit; `Some(None)` lifts it. Otherwise curling's limit rises to fit `moves` and `longest`.
    pub limit: Option<Option<u32>>,
    /// The number of puzzles in a pack that runs from easy to hard, or across `difficulty` if that is given.
    ///
    /// The seed's index says which of them to make. No two of one pack are the same. Their scores rise in up
    /// to 40 bands, so in a short pack each scores higher than the one before. With a range of `moves` and no grade,
    /// the lengths rise evenly from its one end to the other.
    pub ramp: Option<u64>,
}

impl SlidingOptions {
    /// A request for any pleasant puzzle under those rules.
    pub fn new(rule_set: RuleSet) -> Self {
        Self {
            rule_set,
            size: None,
            moves: None,
            longest: false,
            unique: false,
            no_traps: false,
            obstacles: None,
            minimal: false,
            with: Vec::new(),
            mechanics: Vec::new(),
            sketch: None,
            room: false,
            mask: None,
            start: None,
            goals: Vec::new(),
            plain: false,
            difficulty: None,
            edge: None,
            finish: None,
            limit: None,
            ramp: None,
        }
    }

    /// Makes the puzzle of that seed, which is always a [`Puzzle::Board`].
    ///
    /// # Errors
    /// [`ErrorKind::Invalid`] with the reason if the request plainly cannot be met, and [`ErrorKind::GaveUp`]
    /// with how near the search came if the budget runs out.
    pub fn generate(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Puzzle> {
        self.generate_board(seed.into(), budget).map(Puzzle::from)
    }

    pub(super) fn generate_board(&self, seed: Seed, budget: &mut Budget) -> Result<Board> {
        self.generate_lesson(None, seed, budget)
    }

    /// A kind that `lesson` introduces must be among those that were asked for.
    pub(super) fn generate_lesson(
        &self,
        lesson: Option<Lesson>,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<Board> {
        let length = self.moves.as_ref().map_or(0, |moves| *moves.start() as u64);
        budget.default_to(DEFAULT_BUDGET * (length / 40).clamp(1, 8));
        refuse::contradictions(self, seed)?;
        let mut random = seed.random();
        let mut steps = if self.room && !self.longest { STEPS_PER_ROOM * (1 + length / 8) } else { u64::MAX };
        let (mut board, moves) = loop {
            let (target, sketch) = Target::new(self, lesson, seed.index(), &mut random)?;
            refuse::impossible(self, &target, &sketch)?;
            let annealer = Annealer::new(target, &sketch, Random::new(random.word(), 0))?;
            if steps == u64::MAX {
                break annealer.run(budget)?;
            }
            match budget.try_share(steps, |budget| annealer.run(budget))? {
                Some(made) => break made,
                None => steps = steps.saturating_add(steps / 4),
            }
        };
        let mut rules = board.rules();
        rules.limit = rules.limit.map(|limit| limit.max(moves));
        board.set_rules(rules);
        confirm(&board, moves)?;
        Ok(board)
    }
}

/// An ice puzzle.
impl Default for SlidingOptions {
    fn default() -> Self {
        Self::new(RuleSet::Ice)
    }
}

/// Has the exact solver check the length. It has a budget of its own, so that tuning it changes no seed's puzzle.
fn confirm(board: &Board, moves: u32) -> Result<()> {
    match solve::shortest_on_board(board, &mut Budget::steps(u64::MAX))? {
        Outcome::Unknown { .. } => {
            Err(Error::new(ErrorKind::GaveUp, "the exact solver could not check the puzzle that was found"))
        }
        outcome => {
            assert_eq!(outcome.moves(), Some(moves as usize), "the generator and the solver disagree");
            Ok(())
        }
    }
}

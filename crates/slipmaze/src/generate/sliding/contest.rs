//! Test data for the Curling 2.0 contest problem.

use super::SlidingOptions;
use crate::{
    Board, Budget, Direction, ErrorKind, Point, Puzzle, Result, RuleSet, Size, Tile, generate::Seed, memory,
    random::Random,
};

/// The longest side that the contest allows.
const CONTEST_SIDE: usize = 20;

/// The steps in which a board with a set number of throws must be found. Too small a size has none.
const STEPS_FOR_THROWS: u64 = 3_000_000;

/// A kind of test board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Case {
    /// Blocks at random, of any density.
    Scattered,
    /// The largest size, with about as many ways to throw as there can be.
    Crowded,
    /// Exactly that many throws, the limit aside.
    Throws(usize),
    /// A single row.
    Line,
    /// A block on every side of the start.
    HemmedIn,
    GoalBeside,
    /// No blocks, and the goal out of line.
    NothingToStopAgainst,
}

/// The cases in the order in which a series repeats them.
const CASES: [Case; 12] = [
    Case::Scattered,
    Case::Throws(10),
    Case::Throws(11),
    Case::Line,
    Case::HemmedIn,
    Case::GoalBeside,
    Case::NothingToStopAgainst,
    Case::Crowded,
    Case::Throws(9),
    Case::Scattered,
    Case::Throws(5),
    Case::Scattered,
];

/// A request for test boards for the Curling 2.0 contest problem, with and without a solution.
///
/// Every twelve puzzles of a series include what breaks programs: exactly 10 and exactly 11 throws, a single
/// row, a start that is hemmed in, a goal beside the start, nothing to stop against, and a crowded 20×20.
///
/// ```
/// use slipmaze::{Budget, generate::{ContestOptions, Seed}};
///
/// let second = ContestOptions::default().generate(Seed::new(1, 1)?, &mut Budget::default())?;
/// assert_eq!(second.solve()?.moves(), Some(10));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContestOptions {
    /// The size of every board; a case that does not fit it gives way to random blocks. `None` varies the size
    /// within the contest's bounds: 2 to 20 wide, and 1 to 20 high.
    pub size: Option<Size>,
}

impl ContestOptions {
    /// Makes the board of that seed, under the rules of curling.
    ///
    /// # Errors
    /// If the size is a single tile, the budget runs out, or memory does.
    pub fn generate(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Puzzle> {
        let seed = seed.into();
        let mut random = seed.random();
        let case = CASES[(seed.index() % CASES.len() as u64) as usize];
        let size = self.size.map_or_else(|| any_size(case, &mut random), Ok)?;
        if size.area() == 1 {
            return Err(super::refuse::no_room_for_ends());
        }
        if let Case::Throws(throws) = case {
            budget.default_to(2 * STEPS_FOR_THROWS);
            match budget.share(STEPS_FOR_THROWS, |budget| with_throws(throws, size, seed, budget)) {
                Ok(board) => return Ok(board.into()),
                Err(error) if error.kind() == ErrorKind::GaveUp && budget.left() == 0 => return Err(error),
                Err(_) => {}
            }
        }
        scattered(case, size, &mut random).map(Puzzle::from)
    }
}

fn any_size(case: Case, random: &mut Random) -> Result<Size> {
    let mut side = |least: usize| least + random.below(CONTEST_SIDE - least + 1);
    match case {
        Case::Crowded => Size::new(CONTEST_SIDE, CONTEST_SIDE),
        Case::Throws(_) => Size::new(side(7), side(7)),
        Case::Line => Size::new(side(2), 1),
        Case::HemmedIn | Case::NothingToStopAgainst => Size::new(side(4), side(4)),
        Case::Scattered | Case::GoalBeside => Size::new(side(2), side(1)),
    }
}

fn with_throws(throws: usize, size: Size, seed: Seed, budget: &mut Budget) -> Result<Board> {
    let options = SlidingOptions {
        size: Some(size),
        moves: Some(throws..=throws),
        ..SlidingOptions::new(RuleSet::Curling)
    };
    let mut board = options.generate_board(seed, budget)?;
    board.set_rules(RuleSet::Curling.rules());
    Ok(board)
}

fn scattered(case: Case, size: Size, random: &mut Random) -> Result<Board> {
    let density = match case {
        Case::NothingToStopAgainst => 0.0,
        Case::Crowded => 0.3,
        _ => 0.05 + 0.45 * random.unit(),
    };
    let mut tiles = memory::reserved(size.area())?;
    tiles.extend((0..size.area()).map(|_| if random.chance(density) { Tile::Block } else { Tile::Ice }));
    let start = size.point(random.below(size.area()));
    let around: Vec<_> =
        Direction::ALL.iter().map(|&way| start.step(way)).filter(|&point| size.contains(point)).collect();
    if case == Case::HemmedIn {
        for &point in &around {
            tiles[size.index(point)] = Tile::Block;
        }
    }
    let goal = match case {
        Case::GoalBeside => random.pick(&around),
        Case::HemmedIn => any_goal(size, start, |goal| !around.contains(&goal), random),
        Case::NothingToStopAgainst => {
            any_goal(size, start, |goal| Direction::between(start, goal).is_none(), random)
        }
        _ => any_goal(size, start, |_| true, random),
    };
    tiles[size.index(start)] = Tile::Ice;
    tiles[size.index(goal)] = Tile::Ice;
    Board::new(size, tiles, start, vec![goal], RuleSet::Curling.rules())
}

/// A place other than `start` that suits, if there is one.
fn any_goal(size: Size, start: Point, suits: impl Fn(Point) -> bool, random: &mut Random) -> Point {
    let first = random.below(size.area());
    let places =
        || (first..size.area()).chain(0..first).map(|index| size.point(index)).filter(|&goal| goal != start);
    places().find(|&goal| suits(goal)).or_else(|| places().next()).unwrap_or(start)
}

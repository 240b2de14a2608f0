//! `slipmaze generate ice` and `slipmaze generate curling`.

use std::{ops::RangeInclusive, path::PathBuf, str::FromStr};

use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use slipmaze::{
    Level, RuleSet, Size,
    generate::{ContestOptions, Extra, IndexRole, Seed, Sketch, SlidingOptions, TeachingCourse},
};

use super::set::SetFlags;
use crate::{
    failure::{InFile, Result},
    file::InputFiles,
    flags::{self, EncodingFlag, EndFlags, Global, RuleFlags, one_of},
    input,
    status::ExitStatus,
};

const ICE_EXAMPLES: &str = "\
Examples:
  slipmaze generate ice --moves 20 --unique --no-traps         one best way, and no way to get stuck
  slipmaze generate ice --difficulty hard --with floor,holes   more kinds of tile
  slipmaze generate ice --with portals,crates --moves 12       tiles and pieces with rules of their own
  slipmaze generate ice --from sketch.maze --moves 12..16      fill in the ? tiles of your own board
  slipmaze generate ice --size 7x6 --obstacles 5 --moves max   the longest that can be found
  slipmaze generate ice --count 20 --ramp -o pack.maze         a pack from easy to hard
  slipmaze generate ice --teach --room --count 30 --with arrows,keys,crates -o course.maze";

const CURLING_EXAMPLES: &str = "\
Examples:
  slipmaze generate curling --difficulty expert --unique            within the ten throws of the game
  slipmaze generate curling --moves 20 --unique --minimal           the limit rises to fit
  slipmaze generate curling --count 20 --ramp -o pack.maze          a pack from easy to hard
  slipmaze generate curling --random --count 100 --format contest   test data for the contest problem";

/// The longest sketch file that is read: room for the largest board, and comments.
const MOST_BYTES: u64 = 1 << 20;

/// The value of `--moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovesChoice {
    Between(RangeInclusive<usize>),
    Max,
}

impl FromStr for MovesChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text == "max" { Ok(Self::Max) } else { flags::range(text).map(Self::Between) }
    }
}

/// The parser for a value of `--with`. It also takes the singular, such as `hole`.
fn extra() -> impl TypedValueParser<Value = Extra> {
    let value = |name: String| PossibleValue::new(name.clone()).alias(name.trim_end_matches('s').to_owned());
    PossibleValuesParser::new(Extra::all().map(|extra| value(extra.to_string())))
        .try_map(|text| flags::parsed(&text))
}

/// What an ice or a curling puzzle must have.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "The puzzle")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub struct SlidingFlags {
    /// The width and the height, or one number for a square [default: one that suits the request]
    #[arg(long, value_name = "WxH", value_parser = flags::parsed::<Size>)]
    pub size: Option<Size>,
    /// The length of the shortest solution; max is the longest found within the budget
    #[arg(long, value_name = "N|A..B|max")]
    pub moves: Option<MovesChoice>,
    /// That much effort for simulated players, who count choices and wrong turns
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    pub difficulty: Option<Level>,
    /// Exactly one shortest solution
    #[arg(long)]
    pub unique: bool,
    /// No resting place from which the goal is lost, the limit aside
    #[arg(long)]
    pub no_traps: bool,
    /// Exactly that many walls and blocks
    #[arg(long, value_name = "N")]
    pub obstacles: Option<usize>,
    /// No obstacle that could go without changing the shortest solutions
    #[arg(long)]
    pub minimal: bool,
    /// Those tiles and pieces too, each kind mattering to the solution
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = extra())]
    pub with: Vec<Extra>,
    /// An irregular outline, as of a cave, with a door in and a door out
    #[arg(long, conflicts_with = "from")]
    pub room: bool,
    /// Keep the tiles of this puzzle file and choose only its ? tiles, and any end that it lacks
    #[arg(long, value_name = "SKETCH")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
    #[command(flatten)]
    pub rules: RuleFlags,
}

impl SlidingFlags {
    /// The request under those rules. It reads the sketch.
    pub fn options(&self, rule_set: RuleSet) -> Result<SlidingOptions> {
        let mut options = SlidingOptions::new(rule_set);
        match &self.moves {
            Some(MovesChoice::Between(moves)) => options.moves = Some(moves.clone()),
            Some(MovesChoice::Max) => options.longest = true,
            None => {}
        }
        if let Some(path) = &self.from {
            let text = input::read_text(path, MOST_BYTES, self.encoding)?;
            let sketch = Sketch::parse(rule_set, &text);
            options.sketch = Some(sketch.in_file(input::name_of(path))?);
        }
        options.size = self.size;
        options.difficulty = self.difficulty;
        options.unique = self.unique;
        options.no_traps = self.no_traps;
        options.obstacles = self.obstacles;
        options.minimal = self.minimal;
        for &extra in &self.with {
            options.add(extra);
        }
        options.room = self.room;
        options.edge = self.rules.edge;
        options.finish = self.rules.finish;
        options.limit = self.rules.limit.map(|limit| limit.0);
        Ok(options)
    }
}

/// The flags that both kinds take.
#[derive(Debug, Args)]
struct SlidingSetFlags {
    #[command(flatten)]
    puzzle: SlidingFlags,
    /// Keep to the shape in a text drawing or a picture, with walls around it
    #[arg(long, value_name = "FILE", conflicts_with = "from", help_heading = "The puzzle")]
    mask: Option<PathBuf>,
    /// Swap the inside and the outside of the mask
    #[arg(long, requires = "mask", help_heading = "The puzzle")]
    invert_mask: bool,
    #[command(flatten, next_help_heading = "The puzzle")]
    ends: EndFlags,
    /// For data sets: no polishing, and every length of --moves equally often
    #[arg(long, help_heading = "Sets")]
    plain: bool,
    /// With --count, a course that brings in the kinds of --with one at a time, in their order
    ///
    /// It opens with levels of 1 to 3 moves. Each kind gets a tiny level that cannot be won without understanding it,
    /// and then longer ones with earlier kinds. --moves gives the length of the last. To make a course in parts with
    /// --first, give its whole length, as in --teach=60.
    #[arg(long, value_name = "TOTAL", require_equals = true, value_parser = value_parser!(u64).range(1..=Seed::MAX))]
    #[arg(help_heading = "Sets", conflicts_with_all = ["ramp", "difficulty", "obstacles", "from"])]
    #[expect(clippy::option_option, reason = "clap's type for a flag whose value may be left out")]
    teach: Option<Option<u64>>,
    /// With --count, a pack that runs from easy to hard with no repeats
    ///
    /// With --difficulty it runs across that grade, and else with --moves A..B from A to B. To make a pack in parts with --first, give its whole length,
    /// as in --ramp=100.
    #[arg(long, value_name = "TOTAL", require_equals = true, value_parser = value_parser!(u64).range(1..=Seed::MAX))]
    #[arg(help_heading = "Sets")]
    #[expect(clippy::option_option, reason = "clap's type for a flag whose value may be left out")]
    ramp: Option<Option<u64>>,
    #[command(flatten)]
    set: SetFlags,
}

impl SlidingSetFlags {
    fn run(&self, rule_set: RuleSet, global: &Global) -> Result<ExitStatus> {
        let mut options = self.puzzle.options(rule_set)?;
        let file = self.puzzle.from.as_ref().or(self.mask.as_ref());
        if file.is_none() {
            self.puzzle.encoding.warn_if_given();
        }
        let read_mask = |path: &PathBuf| input::read_mask(path, self.invert_mask, self.puzzle.encoding);
        options.mask = self.mask.as_ref().map(read_mask).transpose()?;
        (options.start, options.goals, options.plain) =
            (self.ends.start, self.ends.goals.clone(), self.plain);
        let whole = |total: Option<u64>| total.unwrap_or(self.set.first + self.set.count);
        options.ramp = self.ramp.map(whole);
        let inputs = InputFiles::new(file);
        let Some(count) = self.teach.map(whole) else {
            let role = if options.ramp.is_some() { IndexRole::Place } else { IndexRole::Draw };
            return self.set.run_as(role, global, &inputs, |seed, budget| options.generate(seed, budget));
        };
        (options.with, options.mechanics) = (Vec::new(), Vec::new());
        let course = TeachingCourse::new(options, self.puzzle.with.clone(), count)?;
        self.set.run_as(IndexRole::Place, global, &inputs, |seed, budget| course.generate(seed, budget))
    }
}

/// An ice puzzle: slide until a wall stops you
///
/// Whatever the flags ask for is proved of the puzzle. A request that is not met within the budget exits with 3.
#[derive(Debug, Args)]
#[command(after_help = ICE_EXAMPLES)]
pub struct IceCommand {
    #[command(flatten)]
    series: SlidingSetFlags,
}

impl IceCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        self.series.run(RuleSet::Ice, global)
    }
}

/// A curling puzzle: each block that stops you breaks, and the edge is a fall
///
/// Whatever the flags ask for is proved of the puzzle. A request that is not met within the budget exits with 3.
/// The limit of 10 throws rises to fit --moves.
#[derive(Debug, Args)]
#[command(after_help = CURLING_EXAMPLES)]
pub struct CurlingCommand {
    /// Test data for the contest problem: random boards, and the cases that break programs
    ///
    /// Every 12 boards include unsolvable ones, exactly 10 and 11 throws, a single row, a start with no legal move
    /// and a goal beside the start. `slipmaze judge` gives the expected output.
    #[arg(long, help_heading = "Test data", conflicts_with_all = [
        "moves", "difficulty", "unique", "no_traps", "obstacles", "minimal", "with", "from", "edge", "finish",
        "limit", "ramp", "room", "mask", "start", "goals", "plain", "teach",
    ])]
    random: bool,
    #[command(flatten)]
    series: SlidingSetFlags,
}

impl CurlingCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        if !self.random {
            return self.series.run(RuleSet::Curling, global);
        }
        self.series.puzzle.encoding.warn_if_given();
        let mut options = ContestOptions::default();
        options.size = self.series.puzzle.size;
        self.series.set.run(global, &InputFiles::default(), |seed, budget| options.generate(seed, budget))
    }
}

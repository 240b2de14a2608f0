//! `slipmaze generate ice` and `slipmaze generate curling`.

use std::{ops::RangeInclusive, path::PathBuf, str::FromStr};

use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use slipmaze::{
    Level, Mechanic, RuleSet, Size, Tile,
    generate::{ContestOptions, Seed, Sketch, SlidingOptions},
};

use super::set::SetFlags;
use crate::{
    failure::{InFile, Result},
    file::InputFiles,
    flags::{self, EncodingFlag, Global, RuleFlags, one_of},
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
  slipmaze generate ice --count 20 --ramp -o pack.maze         a pack from easy to hard";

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

/// A value of `--with`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Tile(Tile),
    Mechanic(Mechanic),
}

/// The parser for a value of `--with`. It also takes the singular, such as `hole`.
fn extra() -> impl TypedValueParser<Value = Extra> {
    let tiles = SlidingOptions::extra_tiles().map(|(tile, name)| (Extra::Tile(tile), name));
    let mechanics = Mechanic::ALL.iter().map(|&mechanic| (Extra::Mechanic(mechanic), mechanic.to_string()));
    let extras: Vec<_> = tiles.chain(mechanics).collect();
    let singular = |name: &str| name.trim_end_matches('s').to_owned();
    let names: Vec<_> =
        extras.iter().map(|(_, name)| PossibleValue::new(name.clone()).alias(singular(name))).collect();
    PossibleValuesParser::new(names).try_map(move |text| {
        let named = extras.iter().find(|(_, name)| singular(name) == singular(&text));
        named.map(|&(extra, _)| extra).ok_or("it is not a kind of tile or piece")
    })
}

/// What an ice or a curling puzzle must have.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "The puzzle")]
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
            match extra {
                Extra::Tile(tile) => options.with.push(tile),
                Extra::Mechanic(mechanic) => options.mechanics.push(mechanic),
            }
        }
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
    /// With --count, a pack that runs from easy to hard with no repeats
    ///
    /// With --difficulty it runs across that grade. To make a pack in parts with --first, give its whole length,
    /// as in --ramp=100.
    #[arg(long, value_name = "TOTAL", require_equals = true, value_parser = value_parser!(u64).range(1..=Seed::MAX))]
    #[expect(clippy::option_option, reason = "clap's type for a flag whose value may be left out")]
    ramp: Option<Option<u64>>,
    #[command(flatten)]
    set: SetFlags,
}

impl SlidingSetFlags {
    fn run(&self, rule_set: RuleSet, global: &Global) -> Result<ExitStatus> {
        let mut options = self.puzzle.options(rule_set)?;
        if self.puzzle.from.is_none() {
            self.puzzle.encoding.warn_if_given();
        }
        options.ramp = self.ramp.map(|total| total.unwrap_or(self.set.first + self.set.count));
        self.set
            .run(global, &InputFiles::new(&self.puzzle.from), |seed, budget| options.generate(seed, budget))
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
        "limit", "ramp",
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

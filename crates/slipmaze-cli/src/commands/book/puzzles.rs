//! The flags that choose a book's puzzles: those of both generators and of the reader, merged.
//!
//! The three sets share names, such as `--difficulty` and `--edge`, and clap refuses a name twice. So each flag is
//! declared once, and every set reads it. `--size`, `--shape` and `--moves` accept more values here than in some
//! sets, so the book reads those three itself.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueEnum, parser::ValueSource};
use slipmaze::{RuleSet, Shape, Size};
use slipmaze_draw::book::Source;

use crate::{
    commands::generate::{
        maze::MazeFlags,
        outline::OutlineFlags,
        sliding::{MovesChoice, SlidingFlags},
    },
    failure::{Failure, Result},
    flags::parsed,
    input::InputFlags,
};

/// A value of `--kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum KindChoice {
    Maze,
    Ice,
    Curling,
}

/// The sets of flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FlagSet {
    Maze,
    Sliding,
    Reading,
}

impl FlagSet {
    const ALL: [Self; 3] = [Self::Maze, Self::Sliding, Self::Reading];

    fn flags(self) -> Vec<Arg> {
        let augment = [MazeFlags::augment_args, SlidingFlags::augment_args, InputFlags::augment_args];
        augment[self as usize](Command::new("")).get_arguments().cloned().collect()
    }

    fn has(self, flag: &Arg) -> bool {
        self.flags().iter().any(|own| own.get_id() == flag.get_id())
    }

    fn heading(self) -> &'static str {
        ["Mazes", "Ice and curling", "Reading files"][self as usize]
    }

    fn need(self) -> &'static str {
        ["--kind maze", "--kind ice or curling", "puzzle files"][self as usize]
    }
}

#[derive(Debug)]
pub struct PuzzleFlags {
    pub sizes: Option<RangeInclusive<Size>>,
    pub input: InputFlags,
    shapes: Vec<Shape>,
    moves: Option<MovesChoice>,
    maze: MazeFlags,
    sliding: SlidingFlags,
    /// The flags that were typed.
    given: Vec<Arg>,
}

impl PuzzleFlags {
    pub fn outline(&self) -> &OutlineFlags {
        &self.maze.outline
    }

    /// The mask, the pictures for outlines and the sketch, if they are given.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.maze.mask.iter().chain(self.maze.outline.files()).chain(&self.sliding.from)
    }

    /// The generators for `kinds`, one for each shape of maze.
    pub fn sources(&self, kinds: &[KindChoice]) -> Result<Vec<Source>> {
        let set =
            |kind: &KindChoice| if *kind == KindChoice::Maze { FlagSet::Maze } else { FlagSet::Sliding };
        let sets: Vec<_> = kinds.iter().map(set).collect();
        self.refuse_all_but(&sets)?;
        let mut maze = self.maze.clone();
        // A length that suits a sliding puzzle would make a very small maze.
        maze.moves = match self.moves.clone().filter(|_| !sets.contains(&FlagSet::Sliding)) {
            Some(MovesChoice::Max) => {
                return Err(Failure::usage("a maze has no --moves max", "use --ends farthest"));
            }
            Some(MovesChoice::Between(moves)) => Some(moves),
            None => None,
        };
        maze.size = self.sizes.as_ref().map(|sizes| *sizes.start());
        maze.shape = self.shapes.first().copied();
        let sliding = SlidingFlags { moves: self.moves.clone(), ..self.sliding.clone() };
        let mut sources = Vec::new();
        for kind in kinds {
            match kind {
                KindChoice::Maze => {
                    let options = maze.options()?;
                    sources.extend(self.shapes.iter().map(|&shape| {
                        let mut options = options.clone();
                        options.shape = shape;
                        Source::Maze(options)
                    }));
                }
                KindChoice::Ice => sources.push(Source::Sliding(sliding.options(RuleSet::Ice)?)),
                KindChoice::Curling => sources.push(Source::Sliding(sliding.options(RuleSet::Curling)?)),
            }
        }
        Ok(sources)
    }

    /// Whether these flags leave anything about puzzles of `kinds` for `--age` to choose.
    pub fn leave_choice_to_age(&self, kinds: &[KindChoice]) -> bool {
        let has_any = |ids: &[&str]| self.given.iter().any(|flag| ids.contains(&flag.get_id().as_str()));
        let has_sliding = kinds.iter().any(|&kind| kind != KindChoice::Maze);
        let are_mazes_fixed = (has_any(&["moves"]) && !has_sliding)
            || (has_any(&["difficulty"]) && has_any(&["size", "start", "goals"]));
        let are_boards_fixed = self.sliding.rules.limit.is_some_and(|limit| limit.0.is_some())
            || has_any(&["size", "from", "obstacles", "moves", "difficulty"]);
        (kinds.contains(&KindChoice::Maze) && !are_mazes_fixed) || (has_sliding && !are_boards_fixed)
    }

    /// Refuses the generators' flags.
    pub fn check_for_files(&self) -> Result<()> {
        self.refuse_all_but(&[FlagSet::Reading])
    }

    /// Refuses a flag that is in none of `sets`, since it would have no effect.
    fn refuse_all_but(&self, sets: &[FlagSet]) -> Result<()> {
        let Some(unused) = self.given.iter().find(|flag| !sets.iter().any(|set| set.has(flag))) else {
            return Ok(());
        };
        let needs: Vec<_> =
            FlagSet::ALL.into_iter().filter(|set| set.has(unused)).map(FlagSet::need).collect();
        Err(Failure::usage(
            format!("--{} does not apply to the puzzles of this book", unused.get_long().unwrap_or_default()),
            format!("leave it out, or use it with {}", needs.join(", or ")),
        ))
    }
}

/// Each flag once, under the first set that has it.
fn merged_flags() -> Vec<Arg> {
    let mut merged: Vec<Arg> = Vec::new();
    for set in FlagSet::ALL {
        for flag in set.flags() {
            if !merged.iter().any(|known| known.get_id() == flag.get_id()) {
                let is_for_all = FlagSet::Maze.has(&flag) && FlagSet::Sliding.has(&flag);
                let heading = match flag.get_id().as_str() {
                    "encoding" => FlagSet::Reading.heading(),
                    _ if is_for_all => "Content",
                    _ => set.heading(),
                };
                merged.push(adapted_to_books(flag).help_heading(heading).display_order(100 + merged.len()));
            }
        }
    }
    merged
}

fn adapted_to_books(flag: Arg) -> Arg {
    match flag.get_id().as_str() {
        "size" => flag
            .value_name("A..B")
            .value_parser(size_range)
            .help("The size, or the first and the last, such as 12, 10..30 or 8x10..24x30 [default: to fill the page]"),
        "shape" => flag
            .action(ArgAction::Append)
            .value_delimiter(',')
            .help("The shape of the cells, or several such as square,hex [default: square]"),
        "moves" => flag
            .value_name("N|A..B|max")
            .value_parser(str::parse::<MovesChoice>)
            .help("The length of the shortest solutions; in a mixed book, of the sliding puzzles only"),
        "allow_unsolvable" => flag.hide(true),
        _ => flag,
    }
}

fn size_range(text: &str) -> Result<RangeInclusive<Size>, String> {
    let (first, last) = text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
    let (first, last): (Size, Size) = (parsed(first)?, parsed(last)?);
    if first.area() > last.area() {
        return Err(format!("put the smaller size first: {last}..{first}"));
    }
    Ok(first..=last)
}

impl Args for PuzzleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(merged_flags())
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PuzzleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_typed =
            |flag: &Arg| matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine);
        let mut rest = matches.clone();
        Ok(Self {
            given: merged_flags().into_iter().filter(is_typed).collect(),
            sizes: rest.remove_one("size"),
            shapes: rest.remove_many("shape").map_or_else(|| vec![Shape::default()], Iterator::collect),
            moves: rest.remove_one("moves"),
            maze: MazeFlags::from_arg_matches(&rest)?,
            sliding: SlidingFlags::from_arg_matches(&rest)?,
            input: InputFlags::from_arg_matches(&rest)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

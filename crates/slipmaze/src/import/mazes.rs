//! From a text to its puzzles: finding the blocks, reading each in every likely way, and choosing.

use super::{
    block::{self, Block, BlockContext},
    clues::{Clues, NamedEnds},
    drawing,
    ends::{self, Reading},
    evidence::{Choice, apply, cost},
    found::FoundMaze,
    loaded::Loaded,
    text::{ForeignText, no_maze},
    weigh::{Judge, Refusal, Solver},
};
use crate::{Message, Result, format::ReadOptions};

/// How much of each end of a long file in one format is searched for clues.
const KEYS_BYTES: usize = 1 << 12;

pub(super) type ReadText = fn(&ForeignText, &ReadOptions) -> Result<Vec<FoundMaze>>;
pub(super) type ReadBlock = fn(&Block, &BlockContext) -> Result<Vec<FoundMaze>>;

/// What it takes to read the mazes of one text.
#[derive(Clone, Copy)]
pub(super) struct Importer<'a> {
    pub text: &'a ForeignText<'a>,
    pub options: &'a ReadOptions,
    pub solver: Solver,
    /// The index that the text's first puzzle has in its file.
    pub first_index: usize,
    /// Gives the reader of the whole text, if it is all in one format.
    pub text_reader: fn(&ForeignText, &ReadOptions) -> Option<ReadText>,
    pub block_reader: fn(&Block, &ReadOptions) -> Option<ReadBlock>,
}

/// What became of one maze of a text.
pub(super) struct Attempt {
    /// `None` if an option asks for another.
    pub result: Option<Result<Loaded, Refusal>>,
    /// Its index, if advice must name it because the text has several mazes.
    pub index: Option<usize>,
}

impl Importer<'_> {
    /// Tries to read each maze, up to the first that fails. Their number does not depend on how options say to read them.
    pub fn attempts(&self) -> Result<Vec<Attempt>> {
        let Self { text, options, .. } = *self;
        if let Some(read) = (self.text_reader)(text, options) {
            let (found, all) = (read(text, options)?, 0..text.as_str().len());
            // The keys of a long file stand before and after its cells.
            let boundary = |at| text.as_str().floor_char_boundary(at);
            let cells =
                (all.end > 2 * KEYS_BYTES).then(|| boundary(KEYS_BYTES)..boundary(all.end - KEYS_BYTES));
            let clues = Clues::new(text, cells.into_iter());
            return Ok(self.attempt_each(found.len(), |index, options| {
                let mut readings = ends::readings(&found[index], &clues.ends, options)?;
                for reading in &mut readings {
                    clues.check(reading, options, &text.line_range(&all), found.len() == 1);
                }
                Ok(readings)
            }));
        }
        let mut blocks = block::find(text, options)?;
        let clues = Clues::new(text, blocks.iter().map(|block| block.span.clone()));
        let passed_over = self.keep_mazes(&mut blocks, &clues)?;
        let mut attempts = self.attempt_each(blocks.len(), |index, options| {
            let (block, named) = (&blocks[index], clues.ends.of_maze(index, blocks.len()));
            self.readings(block, &clues, &named, options, blocks.len() == 1).map_err(|error| {
                // A drawing whose lines do not fit together can still be read with each character as a tile.
                let wall = drawing::line_symbols(block).filter(|_| options.wall.is_none());
                Refusal {
                    error,
                    offset: block.span.start,
                    choices: wall.map(|it| ("wall", it)).into_iter().collect(),
                }
            })
        });
        if let (Some(doubt), Some(Attempt { result: Some(Ok(first)), .. })) =
            (passed_over, attempts.first_mut())
        {
            first.add_doubt(doubt, true);
        }
        Ok(attempts)
    }

    fn attempt_each(
        &self,
        count: usize,
        readings: impl Fn(usize, &ReadOptions) -> Result<Vec<Reading>, Refusal>,
    ) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for index in 0..count {
            let in_file = self.first_index + index;
            let read_with = &|choices: &[Choice]| readings(index, &apply(self.options, choices)?).ok();
            let judge = Judge {
                read_with,
                solver: self.solver,
                index: (count > 1 && self.options.index.is_none()).then_some(in_file),
            };
            let is_wanted = self.options.index.is_none_or(|wanted| wanted == in_file);
            let result = is_wanted.then(|| judge.choose(readings(index, self.options)?));
            let has_failed = matches!(result, Some(Err(_)));
            attempts.push(Attempt { result, index: judge.index });
            if has_failed {
                break;
            }
        }
        attempts
    }

    /// Takes out the blocks that read as no maze, if others do. It gives a doubt on the first of those.
    fn keep_mazes<'a>(&'a self, blocks: &mut Vec<Block<'a>>, clues: &Clues) -> Result<Option<Message>> {
        let plain = ReadOptions::default();
        // A small table of anything can be read as a maze, but only with doubts.
        let starts: Vec<_> = blocks.iter().map(|block| block.span.start).collect();
        let is_sound = |block: &Block| {
            let named =
                clues.ends.of_maze(starts.partition_point(|&start| start < block.span.start), starts.len());
            let readings = self.readings(block, clues, &named, &plain, false).unwrap_or_default();
            let best = readings.into_iter().min_by_key(|it| it.evidence.cost);
            best.is_some_and(|it| {
                it.evidence.flaw.is_none() && (it.evidence.caveats.is_empty() || it.puzzle.size().area() > 16)
            })
        };
        let has_other_text =
            blocks.iter().map(|it| it.span.len()).sum::<usize>() + 40 < self.text.as_str().len();
        if self.options.lines.is_none()
            && has_other_text
            && blocks.iter().all(|it| it.is_array() && !is_sound(it))
            && let Some(array) = blocks.first()
        {
            // The maze may be a long string instead, or the drawing in a comment above a micromouse's array.
            let drawings = block::find_runs(self.text, true)?
                .into_iter()
                .filter(|it| drawing::posts::recognises(it, &plain));
            let is_apart = |run: &Block| {
                blocks.iter().all(|it| it.span.end < run.span.start || run.span.end < it.span.start)
            };
            let mut runs: Vec<_> = block::find_runs(self.text, false)?
                .into_iter()
                .chain(drawings)
                .filter(|it| is_apart(it) && is_sound(it))
                .collect();
            if let Some(first) = runs.first_mut() {
                let advice = Message::from("to read it, give ")
                    + Message::option("lines", self.text.line_range(&array.span));
                first.evidence.warn("an array that is not clearly a maze is passed over", advice);
                *blocks = runs;
            }
        }
        if blocks.len() < 2 {
            return Ok(None);
        }
        let sound: Vec<_> = blocks.iter().map(is_sound).collect();
        let mazes = || blocks.iter().zip(&sound).filter(|(_, is_sound)| **is_sound).map(|(block, _)| block);
        let largest = mazes().map(|block| block.span.len()).max().unwrap_or(0);
        let symbols: Vec<_> = mazes().take(16).map(|block| block.main_symbols(self.text)).collect();
        // A block that is larger than the mazes, or made of the same symbols, is a maze with a fault in it.
        let is_kept = |(block, &is_sound): (&Block, &bool)| {
            is_sound || block.span.len() > largest || symbols.contains(&block.main_symbols(self.text))
        };
        let kept: Vec<_> = blocks.iter().zip(&sound).map(is_kept).collect();
        let is_worth_naming = |block: &Block| {
            !self.text.as_str()[block.span.clone()].contains(char::is_alphabetic) || block.lines().len() != 2
        };
        let doubt =
            blocks.iter().zip(&kept).find(|(block, is_kept)| !**is_kept && is_worth_naming(block)).map(
                |(block, _)| {
                    Message::from("another grid is passed over; to read it, give ")
                        + Message::option("lines", self.text.line_range(&block.span))
                },
            );
        let mut kept = kept.into_iter();
        blocks.retain(|_| kept.next() == Some(true));
        Ok(doubt)
    }

    /// Every reading of `block`. If there is none, the error is that of its likeliest walls.
    fn readings(
        &self,
        block: &Block,
        clues: &Clues,
        named: &NamedEnds,
        options: &ReadOptions,
        is_alone: bool,
    ) -> Result<Vec<Reading>> {
        let (text, lines) = (self.text, self.text.line_range(&block.span));
        block.numbers.check_limit(text)?;
        let context = BlockContext { text, clues, options };
        let read = (self.block_reader)(block, options).ok_or_else(no_maze)?;
        let mut found = read(block, &context)?;
        found.sort_by_key(|it| it.evidence.cost);
        let (mut all, mut first_error) = (Vec::new(), None);
        let outside = [&text.as_str()[..block.span.start], &text.as_str()[block.span.end..]];
        let is_among_text =
            outside.iter().any(|it| it.contains(|it: char| !it.is_whitespace() && !"[]{},;".contains(it)));
        for mut found in found {
            found.offset = block.span.start;
            found.lines =
                is_among_text.then(|| text.line_number(block.span.start)..=text.line_number(block.span.end));
            let bare = block.numbers.explain(&mut found, &lines, options);
            match ends::readings(&found, if bare.is_empty() { named } else { &bare }, options) {
                Ok(readings) => all.extend(readings),
                Err(error) => drop(first_error.get_or_insert((found.evidence.cost, error))),
            }
        }
        for reading in &mut all {
            clues.check(reading, options, &lines, is_alone);
        }
        match first_error {
            Some((price, error)) if all.iter().all(|it| it.evidence.cost > price + cost::PLAUSIBLE) => {
                Err(error)
            }
            _ => Ok(all),
        }
    }
}

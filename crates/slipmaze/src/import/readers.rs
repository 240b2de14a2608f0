//! The table of readers, and the choice among them. A new kind of input is one more row of [`READERS`].

use std::{
    iter,
    panic::{RefUnwindSafe, UnwindSafe},
};

#[cfg(feature = "pictures")]
use super::picture::read as read_picture;
use super::{
    advice, alphabet,
    block::Block,
    contest, drawing, ends, image, legend,
    loaded::{Found, Loaded},
    mazes::{Importer, ReadBlock, ReadText},
    movingai, own,
    stream::PuzzleStream,
    text::{ForeignText, no_maze},
    tiled, wall_bits, wall_objects, wall_table,
    weigh::Solver,
};
use crate::{
    Error, Message, Result,
    format::{
        InputFormat::{
            self, Blocks, Cells, Code, Contest, Json, Lines, Matrix, Maze, MovingAi, Picture, Tiled,
        },
        ReadOptions, native,
        text::{HEAD, SizeLimit, TextSection, TextSource},
    },
};

/// Every reader. The first that recognises an input reads it.
#[rustfmt::skip]
const READERS: &[(&[InputFormat], ReadMethod)] = {
    use ReadMethod::{Binary, Block, Stream, Text};
    &[
        (&[Picture],               Binary { recognises: image::is_picture, read: read_picture }),
        (&[Cells],                 Binary { recognises: wall_bits::is_micromouse_file, read: read_micromouse }),
        (&[Tiled],                 Stream { recognises: tiled::recognises, open: tiled::open }),
        (&[Json],                  Stream { recognises: own::is_json, open: own::open_json }),
        (&[Code],                  Stream { recognises: own::is_code, open: own::open_codes }),
        (&[Maze],                  Stream { recognises: own::is_puzzle_file, open: own::open_puzzle_file }),
        (&[Contest],               Stream { recognises: contest::recognises, open: contest::open }),
        (&[MovingAi],              Text { recognises: movingai::is_scenario, read: movingai::refuse_scenario }),
        (&[MovingAi],              Text { recognises: movingai::recognises, read: movingai::read }),
        (&[Cells],                 Text { recognises: wall_objects::recognises, read: wall_objects::read }),
        (&[Cells],                 Text { recognises: wall_table::recognises, read: wall_table::read }),
        (&[Lines],                 Block { recognises: drawing::underscores::recognises, read: drawing::underscores::read }),
        (&[Lines],                 Block { recognises: drawing::posts::recognises, read: drawing::posts::read }),
        (&[Matrix, Blocks, Cells], Block { recognises: |_, _| true, read: legend::read }),
    ]
};

/// How a reader takes its input. `recognises` tells whether an input is meant to be of its kind, even a faulty one.
enum ReadMethod {
    /// A whole file of bytes, which is recognised by its first ones.
    Binary { recognises: fn(&[u8]) -> bool, read: ReadBinary },
    /// Text of any length, from the start of the input or from a line of `---`.
    Stream { recognises: fn(&mut TextSource) -> Result<bool>, open: fn() -> Box<dyn PuzzleStream> },
    /// All the text between two lines of `---`. It gives the mazes in it, which are then given ends.
    Text { recognises: fn(&ForeignText, &ReadOptions) -> bool, read: ReadText },
    /// One block of such a text. It gives every likely reading of that one maze, and these are then weighed.
    Block { recognises: fn(&Block, &ReadOptions) -> bool, read: ReadBlock },
}

type ReadBinary = fn(Vec<u8>, &ReadOptions) -> Result<FoundList>;

/// The puzzles of a binary file, each read when it is asked for. The outer error ends the file. The inner one is that of
/// one puzzle, and leaves the others readable.
pub(crate) type FoundList =
    Box<dyn Iterator<Item = Result<Result<Found>>> + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// The list of a file that has one puzzle.
pub(super) fn only(found: Found) -> FoundList {
    Box::new(iter::once(Ok(Ok(found))))
}

/// The readers of the format that `options` name, or else all. Each comes with whether it must take the input, as the
/// last reader of the named format.
fn allowed(options: &ReadOptions) -> impl Iterator<Item = (&'static ReadMethod, bool)> + use<> {
    let named = options.input_format;
    let is_allowed = move |formats: &[InputFormat]| named.is_none_or(|named| formats.contains(&named));
    let last = READERS.iter().rposition(|(formats, _)| named.is_some() && is_allowed(formats));
    let rows = READERS.iter().enumerate().filter(move |(_, (formats, _))| is_allowed(formats));
    rows.map(move |(at, (_, method))| (method, Some(at) == last))
}

/// The reader of the binary file that begins with `head`, if it is one.
pub(crate) fn binary_reader(head: &[u8], options: &ReadOptions) -> Result<Option<ReadBinary>> {
    let reader = allowed(options).find_map(|(method, is_forced)| match *method {
        ReadMethod::Binary { recognises, read } if is_forced || recognises(head) => Some(read),
        _ => None,
    });
    if reader.is_some() && picks_rows(options) { Err(no_rows()) } else { Ok(reader) }
}

fn picks_rows(options: &ReadOptions) -> bool {
    options.lines.is_some() || options.width.is_some()
}

fn no_rows() -> Error {
    let message =
        Message::template("{lines} and {width} are for grids and drawings in a text, and this is neither");
    Error::invalid(message)
        .with_help(Message::template("leave them out; {index N} picks one of several puzzles"))
}

/// A stream for the text ahead, if that is of a format which is read as one.
pub(crate) fn open_stream(
    source: &mut TextSource,
    options: &ReadOptions,
) -> Result<Option<Box<dyn PuzzleStream>>> {
    for (method, is_forced) in allowed(options) {
        let ReadMethod::Stream { recognises, open } = method else { continue };
        if picks_rows(options) {
            return if is_forced || own::has_no_rows(source)? || tiled::recognises(source)? {
                Err(no_rows())
            } else {
                Ok(None)
            };
        }
        if is_forced || recognises(source)? {
            return Ok(Some(open()));
        }
    }
    Ok(None)
}

/// Takes the text up to the next line of `---`, or all of it if options pick its lines. `None` if it is blank.
pub(crate) fn next_section<'a>(
    source: &'a mut TextSource,
    options: &ReadOptions,
) -> Result<Option<TextSection<'a>>> {
    if options.lines.is_some() {
        return source.rest(SizeLimit::FOREIGN).map(Some);
    }
    let line = source.line();
    let (head, is_whole) = source.peek_section(HEAD)?;
    let is_blank = is_whole && head.trim().is_empty();
    let is_comment = is_whole && native::is_blank(head);
    if !is_whole {
        refuse_unlike_maze(TextSection { text: head, line }, options)?;
    }
    let section = source.next_section(SizeLimit::FOREIGN)?;
    Ok(Some(section).filter(|_| !is_blank && (!is_comment || line == 1)))
}

/// The puzzles of `section`, the first of which has the number `first_index`. There may be none.
pub(crate) fn import(
    section: TextSection,
    options: &ReadOptions,
    solver: Solver,
    first_index: usize,
) -> Result<Vec<Result<Loaded>>> {
    let text = ForeignText::new(section)?;
    let importer = Importer { text: &text, options, solver, first_index, text_reader, block_reader };
    advice::puzzles(importer).map_err(|error| text.locate(0, error))
}

fn text_reader(text: &ForeignText, options: &ReadOptions) -> Option<ReadText> {
    allowed(options).find_map(|(method, is_forced)| match *method {
        ReadMethod::Text { recognises, read } if is_forced || recognises(text, options) => Some(read),
        _ => None,
    })
}

fn block_reader(block: &Block, options: &ReadOptions) -> Option<ReadBlock> {
    allowed(options).find_map(|(method, is_forced)| match *method {
        ReadMethod::Block { recognises, read } if is_forced || recognises(block, options) => Some(read),
        _ => None,
    })
}

/// Refuses, from its first lines alone, a long text in which no importer would find a maze.
fn refuse_unlike_maze(head: TextSection, options: &ReadOptions) -> Result<()> {
    let text = ForeignText::new(head)?;
    let wall = options.wall.as_deref().unwrap_or_default();
    let is_maze_like = |letter: char| {
        letter.is_ascii_digit()
            || alphabet::is_known(letter)
            || drawing::is_line(letter)
            || wall.contains(letter)
    };
    let is_row =
        |line: &str| !alphabet::has_words(line) && line.contains(|it: char| it != ' ' && is_maze_like(it));
    let has_rows = text.lines().any(|line| is_row(line.text));
    let is_dense =
        8 * head.text.matches(|it: char| it.is_ascii_digit() || it == '#').count() > head.text.len();
    if has_rows || is_dense || wall_objects::has_wall_keys(head.text) {
        Ok(())
    } else {
        Err(text.locate(0, no_maze()))
    }
}

fn read_micromouse(file: Vec<u8>, options: &ReadOptions) -> Result<FoundList> {
    Ok(only(Found::Puzzle(ends::only_reading(&wall_bits::read_micromouse_file(file, options)?, options)?)))
}

#[cfg(not(feature = "pictures"))]
fn read_picture(_: Vec<u8>, _: &ReadOptions) -> Result<FoundList> {
    Err(image::no_pictures())
}

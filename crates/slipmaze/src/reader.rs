//! Reading puzzles from bytes of any kind. It lies above the solver, since rival readings are compared by their answers.

use std::{
    collections::VecDeque,
    fmt,
    io::{self, Read},
    iter::FusedIterator,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use crate::{
    Board, Budget, Error, Message, Puzzle, Result, Tile,
    error::plural,
    format::{
        Encoding, ReadOptions,
        text::{BufferedText, Decoder, TextSection, TextSource},
    },
    import::{
        Found, Loaded, Traced, image, no_maze, readers,
        stream::{PuzzleStream, ReadLinkedFile, StreamContext},
    },
    solve::{self, Method, Outcome},
};

/// The budget for solving one reading of a board with blocks, whose search could otherwise take very long.
const STEPS_FOR_BLOCKS: u64 = 1 << 22;

/// After so many blank lines or separators in a row, the input is assumed never to have another puzzle.
const MOST_BLANKS: usize = 1 << 16;

/// The puzzles of one input, in order. It ends after the first error, and an input with no puzzle is one.
///
/// It goes by the content, and takes every [`InputFormat`](crate::format::InputFormat): the formats that slipmaze
/// writes, grids of numbers and letters, arrays in source code, line drawings, the walls of cells, Moving AI maps and, with the feature
/// `pictures`, pictures. Text is decoded as by [`read_text`](crate::format::read_text). A pack of puzzles is read one
/// at a time, in constant memory.
///
/// ```
/// use slipmaze::format::{ReadOptions, Reader};
///
/// let homework = "int[][] maze = {{1, 0, 1}, {1, 0, 1}, {1, 0, 1}};";
/// for loaded in Reader::new(homework.as_bytes(), ReadOptions::default()) {
///     let loaded = loaded?;
///     assert_eq!(loaded.note.as_deref(), Some("line 1: 3×3 grid, 1 is wall, start 0,1 (door), goal 2,1 (door)"));
///     assert_eq!(loaded.puzzle.solve()?.moves(), Some(2));
/// }
/// # Ok::<(), slipmaze::Error>(())
/// ```
pub struct Reader<R> {
    input: InputState<R>,
    /// The stream that is reading the input at present.
    stream: Option<Box<dyn PuzzleStream>>,
    /// Puzzles that have been read, and not yet given.
    ready: VecDeque<Result<Found>>,
    options: ReadOptions,
    linked_files: Option<Box<dyn ReadLinkedFile>>,
    /// The number of puzzles that have left `ready`.
    count: usize,
    /// The error for an input that ends here. It is `None` once a puzzle or an error has been given.
    if_ended: Option<fn() -> Error>,
}

enum InputState<R> {
    Unopened(Box<Decoder<R>>),
    Text(Box<BufferedText<Decoder<R>>>),
    Binary(readers::FoundList),
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which needs no buffering.
    pub fn new(source: R, options: ReadOptions) -> Self {
        let input = InputState::Unopened(Box::new(Decoder::new(source, options.encoding)));
        Self {
            input,
            stream: None,
            ready: VecDeque::new(),
            options,
            linked_files: None,
            count: 0,
            if_ended: Some(no_puzzle),
        }
    }

    /// Lets the input name other files, as a Tiled map names its tilesets and templates. Without this, none is opened.
    ///
    /// `read` is given a path as the input has it, which is relative to the input's folder or else absolute.
    #[must_use]
    pub fn with_linked_files(
        self,
        read: impl Fn(&str) -> io::Result<Vec<u8>> + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    ) -> Self {
        Self { linked_files: Some(Box::new(read)), ..self }
    }

    /// The same puzzles, and also the routes through pictures that give no puzzle, which are otherwise errors.
    pub fn with_traced(mut self) -> impl FusedIterator<Item = Result<Found>> {
        std::iter::from_fn(move || self.next_as(Ok)).fuse()
    }

    /// The next item, as `convert` gives it. Nothing follows an error.
    fn next_as<T>(&mut self, convert: fn(Found) -> Result<T>) -> Option<Result<T>> {
        let read = self.read().and_then(|found| found.map(convert).transpose());
        if read.is_err() || self.options.index.is_some() {
            (self.input, self.if_ended) = (InputState::Ended, None);
            self.ready.clear();
        }
        read.transpose()
    }

    fn read(&mut self) -> Result<Option<Found>> {
        let mut blanks = 0;
        while blanks < MOST_BLANKS {
            while let Some(loaded) = self.ready.pop_front() {
                (self.count, blanks) = (self.count + 1, 0);
                if self.options.index.is_none_or(|index| index == self.count - 1) {
                    self.if_ended = None;
                    return loaded.map(Some);
                }
            }
            blanks += 1;
            self.input = match std::mem::replace(&mut self.input, InputState::Ended) {
                InputState::Unopened(decoder) => self.open(*decoder)?,
                InputState::Text(mut source) => {
                    if self.read_text(&mut *source)? {
                        InputState::Text(source)
                    } else {
                        InputState::Ended
                    }
                }
                InputState::Binary(mut list) => match list.next().transpose()? {
                    Some(found) => {
                        if matches!(found, Ok(Found::Puzzle(Loaded { picture: None, .. }))) {
                            refuse_pixels(&self.options)?;
                        }
                        self.ready.push_back(found);
                        self.warn_of_unused_encoding(None);
                        InputState::Binary(list)
                    }
                    None => InputState::Ended,
                },
                InputState::Ended => {
                    return match (self.if_ended, self.options.index) {
                        (None, _) => Ok(None),
                        (_, Some(index)) if self.count > 0 => Err(no_such_index(index, self.count)),
                        (Some(error), _) => Err(error()),
                    };
                }
            };
        }
        Err(no_maze())
    }

    /// Takes all the bytes of a binary file, or else prepares to read text.
    fn open(&mut self, mut decoder: Decoder<R>) -> Result<InputState<R>> {
        refuse_end_given_twice(&self.options)?;
        let head = decoder.head()?;
        image::refuse_other_kinds(head)?;
        let Some(read) = readers::binary_reader(head, &self.options)? else {
            refuse_pixels(&self.options)?;
            return Ok(InputState::Text(Box::new(BufferedText::new(decoder)?)));
        };
        Ok(InputState::Binary(read(decoder.into_bytes()?, &self.options)?))
    }

    /// Reads the next piece of text, which may hold any number of puzzles, and tells whether there was one.
    fn read_text(&mut self, source: &mut TextSource) -> Result<bool> {
        let (options, first_index) = (&self.options, self.count);
        let import = &|section: TextSection| readers::import(section, options, solve_reading, first_index);
        let mut puzzles = VecDeque::new();
        if self.stream.is_none() {
            if source.peek(|text| !text.is_empty())?.is_empty() {
                return Ok(false);
            }
            self.stream = readers::open_stream(source, options)?;
        }
        if let Some(stream) = &mut self.stream {
            let linked_files = self.linked_files.as_deref();
            let mut context = StreamContext { options, import, linked_files, puzzles: &mut puzzles };
            if !stream.read_next(source, &mut context)? {
                self.stream = None;
            }
        } else if let Some(section) = readers::next_section(source, options)? {
            let has_words = !crate::format::native::is_blank(section.text);
            puzzles.extend(import(section)?);
            self.if_ended = self.if_ended.map(|error| if has_words { no_maze } else { error });
        }
        puzzles.iter_mut().flatten().for_each(|loaded| loaded.guessed_encoding = source.guessed_encoding());
        self.ready.extend(puzzles.into_iter().map(|loaded| loaded.map(Found::Puzzle)));
        self.warn_of_unused_encoding(source.encoding());
        Ok(true)
    }

    /// Warns if the options name an encoding other than the one that was `used`, which is `None` for a binary file.
    fn warn_of_unused_encoding(&mut self, used: Option<Encoding>) {
        let Some(named) = self.options.encoding.filter(|&named| Some(named) != used) else { return };
        let reason = match used {
            Some(used) => format!("the file begins with the byte-order mark of {used}"),
            None => "the file is not text".to_owned(),
        };
        let warning =
            Message::option("encoding", named) + format!(" has no effect, as {reason}; leave it out");
        for found in self.ready.iter_mut().flatten() {
            let (Found::Puzzle(Loaded { warnings, .. }) | Found::Traced(Traced { warnings, .. })) = found;
            warnings.push(warning.clone());
        }
    }
}

/// Refuses an end that is given both as a cell and as a pixel.
fn refuse_end_given_twice(options: &ReadOptions) -> Result<()> {
    let fault = if options.start.is_some() && options.start_pixel.is_some() {
        "{start} and {start-pixel} both give the start"
    } else if !options.goals.is_empty() && options.goal_pixel.is_some() {
        "{goal} and {goal-pixel} both give the goal"
    } else {
        return Ok(());
    };
    Err(Error::invalid(Message::template(fault)).with_help("leave one of them out"))
}

/// Refuses ends that are given as pixels, for an input that is no picture.
fn refuse_pixels(options: &ReadOptions) -> Result<()> {
    let (fault, cure) = match (options.start_pixel, options.goal_pixel) {
        (None, None) => return Ok(()),
        (Some(_), None) => ("{start-pixel} is", "give {start ROW,COL} instead"),
        (None, Some(_)) => ("{goal-pixel} is", "give {goal ROW,COL} instead"),
        (Some(_), Some(_)) => {
            ("{start-pixel} and {goal-pixel} are", "give {start ROW,COL} and {goal ROW,COL} instead")
        }
    };
    Err(Error::invalid(Message::template(fault) + " for pictures, and this is no picture")
        .with_help(Message::template(cure)))
}

/// Solves one reading of a file.
fn solve_reading(puzzle: &Puzzle) -> Result<Outcome> {
    let can_change = |board: &Board| board.tile_kinds().any(Tile::is_changed_by_stones);
    let mut budget = if puzzle.as_board().is_some_and(can_change) {
        Budget::steps(STEPS_FOR_BLOCKS)
    } else {
        Budget::default()
    };
    solve::solve(puzzle, Method::Shortest, &mut budget)
}

fn no_puzzle() -> Error {
    Error::invalid("there is no puzzle in it").with_help("check that this is the right file")
}

fn no_such_index(index: usize, count: usize) -> Error {
    Error::invalid(format!("there is no puzzle at index {index}: it holds {count} puzzle{}", plural(count)))
        .with_help(Message::template("use an {index} from 0 to ") + (count - 1).to_string())
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Loaded>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_as(Found::into_puzzle)
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let options = ReadOptions { encoding: Some(Encoding::UTF_8), ..ReadOptions::default() };
        let mut reader = Reader::new(text.as_bytes(), options);
        match (reader.next().transpose()?, reader.next().transpose()?) {
            (Some(loaded), None) => Ok(loaded.puzzle),
            _ => Err(Error::invalid("the text does not hold exactly one puzzle").with_help("use a `Reader`")),
        }
    }
}

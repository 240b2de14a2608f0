//! From the words of a contest file to boards.

use std::io::Read;

use super::{
    scanner::{ContestWord, LAYOUT, WordScanner},
    tile_store::{TILES_AT_ONCE, TileStore},
};
use crate::{Board, Error, Place, Point, Result, RuleSet, Size, Tile, error::quote, format::ReadOptions};

/// Reads boards from UTF-8 text. [`ContestReader`](super::ContestReader) states what it accepts.
#[derive(Debug)]
pub(crate) struct ContestParser<R> {
    scanner: WordScanner<R>,
    options: ReadOptions,
    /// The number of the latest board, from 1, and the place of its size.
    number: u64,
    begins: Place,
    /// The line of that board's first value, and whether each of its rows so far has had a line to itself.
    first_line: usize,
    is_in_rows: bool,
    is_over: bool,
}

/// The start and the goal of the board being read.
#[derive(Default)]
struct StartAndGoal([Option<Point>; 2]);

impl StartAndGoal {
    /// Notes a 2 or a 3.
    fn add(&mut self, value: u8, point: Point, place: Place) -> Result<()> {
        let Some(first) = self.0[usize::from(value - 2)].replace(point) else { return Ok(()) };
        let role = if value == 2 { "start" } else { "goal" };
        let error = Error::invalid(format!("this is a second {role}; the first is at {first}"));
        Err(at_place(error.with_help(format!("keep one {value} on a board, and check its size line")), place))
    }
}

impl<R> ContestParser<R> {
    /// A reader of `source`, which needs no buffering.
    pub fn new(source: R, options: ReadOptions) -> Self {
        let scanner = WordScanner::new(source);
        Self {
            begins: scanner.place(),
            scanner,
            options,
            number: 0,
            first_line: 0,
            is_in_rows: true,
            is_over: false,
        }
    }

    /// Counts the lines from `line`, for a source that is the rest of a file.
    pub fn starting_at(mut self, line: usize) -> Self {
        self.scanner.set_line(line);
        self
    }

    /// The same parser, which goes on with the bytes of `source`. So it need not hold its source between boards.
    pub fn with_source<S>(self, source: S) -> ContestParser<S> {
        let Self { scanner, options, number, begins, first_line, is_in_rows, is_over } = self;
        let scanner = scanner.with_source(source);
        ContestParser { scanner, options, number, begins, first_line, is_in_rows, is_over }
    }

    pub fn source(&self) -> &R {
        self.scanner.source()
    }

    /// The line, counted from 1, on which the latest board begins.
    pub fn line(&self) -> usize {
        self.begins.line
    }
}

impl<R: Read> ContestParser<R> {
    /// The next item, if it can be had without reading from the source, and so without waiting.
    pub fn next_ready(&mut self) -> Option<Result<Board>> {
        let (before, bookmark) = ((self.number, self.begins), self.scanner.stop_waiting());
        let item = self.next();
        let needs_input = matches!(&item, Some(Err(error)) if error.io_kind().is_some());
        self.scanner.resume_waiting(needs_input.then_some(bookmark));
        if needs_input {
            ((self.number, self.begins), self.is_over) = (before, false);
            return None;
        }
        item
    }

    fn board(&mut self) -> Result<Option<Board>> {
        let Some(size) = self.size()? else { return Ok(None) };
        let rule_set = self.options.rules.unwrap_or(RuleSet::Curling);
        let kinds = [rule_set.ground(), rule_set.obstacle()];
        let (tiles, [start, goal]) = match self.scanner.plain_board(size, kinds) {
            Some((tiles, marks)) => (tiles, marks.map(|index| Some(size.point(index)))),
            None => self.row_by_row(size, rule_set)?,
        };
        let start = self.options.start.or(start).ok_or_else(|| self.lacks("start", 2))?;
        let goals = match goal {
            _ if !self.options.goals.is_empty() => self.options.goals.clone(),
            Some(goal) => vec![goal],
            None => return Err(self.lacks("goal", 3)),
        };
        Board::new(size, tiles, start, goals, self.options.override_rules(rule_set.rules())).map(Some)
    }

    /// The tiles of a board however it is spelled, and its start and goal.
    fn row_by_row(&mut self, size: Size, rule_set: RuleSet) -> Result<(Vec<Tile>, [Option<Point>; 2])> {
        let mut tiles = TileStore::new([rule_set.ground(), rule_set.obstacle()], size.area());
        let mut marks = StartAndGoal::default();
        let mut next = Point::new(0, 0);
        while next.row < size.height() {
            let len = TILES_AT_ONCE.min(size.width() - next.col);
            tiles.add(len, |room| self.values(room, next, size, rule_set, &mut marks))?;
            next.col += len;
            if next.col == size.width() {
                next = Point::new(next.row + 1, 0);
            }
        }
        self.check_shape(size)?;
        Ok((tiles.finish()?, marks.0))
    }

    /// The next board's size, or `None` at the end.
    fn size(&mut self) -> Result<Option<Size>> {
        let Some(first) = self.scanner.word()? else {
            return if self.number > 0 {
                Ok(None)
            } else {
                Err(Error::invalid("there is no board").with_help(LAYOUT))
            };
        };
        (self.number, self.begins) = (self.number + 1, first.place);
        let width = side(&first, "width")?;
        match (width, self.scanner.word()?.map(|word| side(&word, "height")).transpose()?) {
            (0, Some(0)) => Ok(None),
            (_, None) => Err(Error::invalid("the input ends after a width, with no height")
                .with_help("end it with `0 0`, and check that the board before has no value too many")),
            (_, Some(height)) if width == 0 || height == 0 => Err(Error::invalid(format!(
                "a board of {width}x{height} has no tiles"
            ))
            .with_help("only `0 0` ends the input; check that the board before has no value too many")),
            (_, Some(height)) => Size::new(width, height).map(Some),
        }
    }

    /// Fills `tiles`, which lie in one row from `first` on.
    #[inline]
    fn values(
        &mut self,
        tiles: &mut [Tile],
        first: Point,
        size: Size,
        rule_set: RuleSet,
        marks: &mut StartAndGoal,
    ) -> Result<()> {
        let point = |index| Point::new(first.row, first.col + index);
        let kinds = [rule_set.ground(), rule_set.obstacle()];
        let mut last_read = self.scanner.place();
        self.scanner.skip_space()?;
        let line = self.scanner.place().line;
        if first == Point::new(0, 0) {
            (self.first_line, self.is_in_rows) = (line, true);
        } else if first.col == 0 && line == last_read.line {
            self.is_in_rows = false;
        }
        if self
            .scanner
            .plain_row(tiles, kinds, |index, value, place| marks.add(value, point(index), place))?
        {
            return Ok(());
        }
        for (index, tile) in tiles.iter_mut().enumerate() {
            let Some(word) = self.scanner.word()? else {
                return Err(at_place(self.cut_off(size, point(index)), last_read));
            };
            if word.place.line != line {
                if self.is_in_rows && first.row > 0 {
                    return Err(at_place(self.short_row(size, point(index)), last_read));
                }
                self.is_in_rows = false;
            }
            last_read = self.scanner.place();
            let [digit @ b'0'..=b'3'] = *word.bytes() else {
                return Err(self.not_a_tile(&word, size, point(index)));
            };
            *tile = kinds[usize::from(digit == b'1')];
            if digit > b'1' {
                marks.add(digit - b'0', point(index), word.place)?;
            }
        }
        Ok(())
    }

    /// Refuses the board just read if it came as `width` lines of `height` values.
    fn check_shape(&self, size: Size) -> Result<()> {
        let (end, width, height) = (self.scanner.place(), size.width(), size.height());
        let is_transposed = end.line - self.first_line + 1 == width && end.column == 2 * height;
        if !is_transposed || width == height || width == 1 || height == 1 {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "board {} has {width} lines of {height} values, but its size is {size}",
            self.number
        ))
        .with_help(format!("the width comes first: write `{height} {width}`")))
    }

    fn short_row(&self, size: Size, missing: Point) -> Error {
        let Point { row, col } = missing;
        Error::invalid(format!(
            "row {row} of board {} ends after {col} of its {} values",
            self.number,
            size.width()
        ))
        .with_help(format!("add the rest, or correct the size {size} on line {}", self.line()))
    }

    fn cut_off(&self, size: Size, missing: Point) -> Error {
        let (number, line, count) = (self.number, self.line(), size.index(missing));
        Error::invalid(format!("board {number} is cut off after {count} of its {} values", size.area()))
            .with_help(format!(
                "add the rest, or correct the size {size} on line {line}: width first, then height"
            ))
    }

    fn not_a_tile(&self, word: &ContestWord, size: Size, point: Point) -> Error {
        let message = format!("{} is not a tile, at {point} of board {}", quote(&word.text()), self.number);
        let help = format!(
            "write 0 (ice), 1 (block), 2 (start) or 3 (goal), with spaces between; line {} promises {size} of them",
            self.line()
        );
        at_place(Error::invalid(message).with_help(help), word.place)
    }

    fn lacks(&self, role: &str, value: u8) -> Error {
        Error::invalid(format!("board {} has no {role}", self.number))
            .with_help(format!("mark one with a {value}"))
    }
}

impl<R: Read> Iterator for ContestParser<R> {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        if self.is_over {
            return None;
        }
        let read = self.board().transpose();
        self.is_over = !matches!(read, Some(Ok(_)));
        Some(
            read?.map_err(
                |error| if error.io_kind().is_some() { error } else { at_place(error, self.begins) },
            ),
        )
    }
}

fn side(word: &ContestWord, what: &str) -> Result<usize> {
    let error = match word.number() {
        Some(usize::MAX) => Error::too_large(quote(&word.text())),
        Some(number) => return Ok(number),
        None => {
            Error::invalid(format!("{} is not the {what} of a board", quote(&word.text()))).with_help(LAYOUT)
        }
    };
    Err(at_place(error, word.place))
}

fn at_place(error: Error, place: Place) -> Error {
    error.at(place.line, place.column)
}

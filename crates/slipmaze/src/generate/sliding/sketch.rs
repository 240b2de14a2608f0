//! A board that is partly drawn.

use crate::{
    Board, Error, Point, Puzzle, Result, RuleSet, Size, Tile,
    format::{self, Format, ReadOptions},
    memory,
};

/// A board in which some tiles are left open for [`SlidingOptions`](super::SlidingOptions) to choose.
///
/// ```
/// use slipmaze::{Budget, RuleSet, generate::{Sketch, SlidingOptions}};
///
/// let mut options = SlidingOptions::new(RuleSet::Ice);
/// options.sketch = Some(Sketch::parse(RuleSet::Ice, "S????\n?????\n??#??\n?????\n????G")?);
/// options.moves = Some(6..=6);
/// let puzzle = options.generate(1, &mut Budget::default())?;
/// assert_eq!(puzzle.solve()?.moves(), Some(6));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each holds apart from the others")]
pub struct Sketch {
    /// Where an end is free, the board's is a placeholder.
    pub(super) board: Board,
    pub(super) is_open: Vec<bool>,
    pub(super) has_free_start: bool,
    pub(super) has_free_goal: bool,
    /// Whether a file names the limit, which then stays even if it equals the default.
    pub(super) states_limit: bool,
    /// Whether its fixed tiles are an outline that the generator has drawn. They are then no obstacles.
    pub(super) is_outline: bool,
}

impl Sketch {
    /// A sketch in which all of `board` is fixed, its ends too.
    pub fn new(board: Board) -> Self {
        let is_open = vec![false; board.size().area()];
        Self {
            board,
            is_open,
            has_free_start: false,
            has_free_goal: false,
            states_limit: false,
            is_outline: false,
        }
    }

    /// Reads a puzzle file in which `?` marks the open tiles, and `.` and `#` are those of `rule_set`.
    ///
    /// A start or a goal that it lacks is free. The letters of version 2 need the key `version: 2`, unless it has no keys.
    ///
    /// # Errors
    /// If the text is not one such board, or has no `?`.
    pub fn parse(rule_set: RuleSet, text: &str) -> Result<Self> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let is_comment = comment_test(text);
        let is_row = |line: &str| !(line.trim().is_empty() || is_comment(line) || line.contains(':'));
        let rows = || text.lines().filter(|line| is_row(line)).map(str::trim);
        let has_key = |key: &str| {
            let mut keys = text.lines().filter_map(|line| line.split_once(':'));
            keys.any(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        };
        let is_free = |key, letter| !has_key(key) && !rows().any(|row| row.contains(letter));
        let (has_free_start, has_free_goal) = (is_free("start", 'S'), is_free("goal", 'G'));
        let first_open = rows().enumerate().find_map(|(row, letters)| {
            Some(Point::new(row, letters.chars().position(|letter| letter == '?')?))
        });
        let placeholder = first_open.ok_or_else(nothing_open)?;
        let options = ReadOptions {
            rules: Some(rule_set),
            start: has_free_start.then_some(placeholder),
            goals: has_free_goal.then_some(placeholder).into_iter().collect(),
            ..ReadOptions::default()
        };
        let fill = |line: &str| match () {
            () if is_row(line) => line.replace('?', "."),
            () if is_comment(line) => "// a comment in every version".into(),
            () => line.into(),
        };
        let parsed =
            format::native::parse_sketch(&text.lines().map(fill).collect::<Vec<_>>().join("\n"), &options);
        let Puzzle::Board(board) = parsed.map_err(|error| as_written(error, text))? else {
            return Err(Error::invalid("a sketch is a board of tiles, and this is a maze of cells"));
        };
        let is_open = rows().flat_map(str::chars).map(|letter| letter == '?').collect();
        Ok(Self {
            board,
            is_open,
            has_free_start,
            has_free_goal,
            states_limit: has_key("limit"),
            is_outline: false,
        })
    }

    /// A sketch in which everything is open.
    pub(super) fn blank(rule_set: RuleSet, size: Size) -> Result<Self> {
        let (tiles, corner) = (memory::filled(Tile::Ice, size.area())?, Point::default());
        Ok(Self {
            board: Board::new(size, tiles, corner, vec![corner], rule_set.rules())?,
            is_open: memory::filled(true, size.area())?,
            has_free_start: true,
            has_free_goal: true,
            states_limit: false,
            is_outline: false,
        })
    }

    /// A sketch with free ends, in which `tiles` that are not open form an outline. Some tile must be open.
    pub(super) fn with_outline(
        rule_set: RuleSet,
        size: Size,
        tiles: Vec<Tile>,
        is_open: Vec<bool>,
    ) -> Result<Self> {
        let placeholder = size.point(is_open.iter().position(|&is_open| is_open).ok_or_else(nothing_open)?);
        let board = Board::new(size, tiles, placeholder, vec![placeholder], rule_set.rules())?;
        Ok(Self { is_open, has_free_start: true, has_free_goal: true, is_outline: true, ..Self::new(board) })
    }

    /// Fixes the start, if one is given, and the goals, if any are.
    pub(super) fn fix_ends(&mut self, start: Option<Point>, goals: &[Point]) -> Result<()> {
        if start.is_none() && goals.is_empty() {
            return Ok(());
        }
        (self.has_free_start, self.has_free_goal) =
            (self.has_free_start && start.is_none(), self.has_free_goal && goals.is_empty());
        let goals = if goals.is_empty() { self.board.goals() } else { goals }.to_vec();
        self.board.set_ends(start.unwrap_or(self.board.start()), goals)
    }

    /// The walls and blocks that it fixes, but for an outline.
    pub(super) fn obstacles(&self) -> usize {
        if self.is_outline { 0 } else { self.count(|tile| tile.is_some_and(Tile::is_obstacle)) }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The board as drawn. What it has on the open tiles, and at an end that is free, is a placeholder.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The tiles that the generator chooses, in reading order.
    pub fn open_tiles(&self) -> impl Iterator<Item = Point> {
        self.tiles().filter_map(|(point, tile)| tile.is_none().then_some(point))
    }

    /// Leaves the tile at `point` to the generator. A portal's twin goes with it. The tile under a piece or a
    /// fixed end stays as it is.
    ///
    /// # Errors
    /// If `point` is off the board.
    pub fn open(&mut self, point: Point) -> Result<()> {
        let size = self.size();
        if !size.contains(point) {
            return Err(Error::invalid(format!("{point} is off the {size} board")));
        }
        for point in std::iter::once(point).chain(self.board.twin_of(point)) {
            self.is_open[size.index(point)] = true;
        }
        Ok(())
    }

    /// Lets the generator put the start on any open tile.
    pub fn free_start(&mut self) {
        self.has_free_start = true;
    }

    /// Lets the generator put one goal on any open tile, in place of the board's goals.
    pub fn free_goal(&mut self) {
        self.has_free_goal = true;
    }

    /// Whether the generator chooses the start.
    pub fn has_free_start(&self) -> bool {
        self.has_free_start
    }

    /// Whether the generator chooses the goal.
    pub fn has_free_goal(&self) -> bool {
        self.has_free_goal
    }

    /// The text that [`Sketch::parse`] reads: a puzzle file with `?` on the open tiles, and without the free ends.
    ///
    /// ```
    /// use slipmaze::{RuleSet, generate::Sketch};
    ///
    /// let text = "rules: ice\n\n??#\n.?G\n";
    /// assert_eq!(Sketch::parse(RuleSet::Ice, text)?.to_text()?, text);
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no tile is open.
    pub fn to_text(&self) -> Result<String> {
        self.open_tiles().next().ok_or_else(nothing_open)?;
        let text = Format::Maze.render(&Puzzle::from(self.board.clone()))?;
        let lines: Vec<_> = text.lines().collect();
        let (keys, rows) = lines.split_at(lines.len() - self.size().height());
        let is_free_end = |key: &str| {
            self.has_free_start && key.starts_with("start:") || self.has_free_goal && key.starts_with("goal:")
        };
        let mut sketch = String::new();
        sketch.extend(keys.iter().filter(|key| !is_free_end(key)).flat_map(|&key| [key, "\n"]));
        for (letter, (point, tile)) in rows.iter().flat_map(|row| row.chars()).zip(self.tiles()) {
            sketch.push(match letter {
                _ if tile.is_none() => '?',
                'S' if self.has_free_start => '.',
                'G' if self.has_free_goal => '.',
                _ => letter,
            });
            sketch.extend((point.col + 1 == self.size().width()).then_some('\n'));
        }
        Ok(sketch)
    }

    /// Every place with its tile, which is `None` where the generator chooses.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Point, Option<Tile>)> {
        self.board.tiles().iter().zip(&self.is_open).enumerate().map(|(index, (&tile, &is_open))| {
            let point = self.size().point(index);
            let holds_end = (!self.has_free_start && point == self.board.start())
                || (!self.has_free_goal && self.board.is_goal(point));
            let holds_piece = self.board.stones().contains(&point) || self.board.crates().contains(&point);
            (point, (!is_open || holds_end || holds_piece).then_some(tile))
        })
    }

    /// How many of its places a stone may be on: those that are open or passable.
    pub(super) fn passable_area(&self) -> usize {
        self.count(|tile| tile.is_none_or(Tile::is_passable))
    }

    /// How many of its places hold a tile, or `None` for an open one, that `is_counted` accepts.
    pub(super) fn count(&self, is_counted: impl Fn(Option<Tile>) -> bool) -> usize {
        self.tiles().filter(|&(_, tile)| is_counted(tile)).count()
    }
}

/// `error` with the faulty line as it stands in `text`, its `?` not yet filled.
fn as_written(error: Error, text: &str) -> Error {
    let line = error.place().and_then(|place| text.lines().nth(place.line - 1));
    let (Some(place), Some(line), Some(help)) = (error.place(), line, error.help_parts()) else {
        return error;
    };
    Error::new(error.kind(), error.message_parts().clone())
        .with_help(help.clone())
        .at(place.line, place.column)
        .in_line(line)
}

/// Tells the comments of `text`. Where it may have mirrors, a line that begins with two of them can be a row.
fn comment_test(text: &str) -> impl Fn(&str) -> bool {
    let mut others = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let is_version_2 = format::native::states_version_2(&text.replace('?', "."));
    let width = others.next().filter(|first| !first.contains(':')).map(str::len);
    move |line| {
        let line = line.trim();
        let is_mirrors = line.len() > 2 && format::native::is_row(&line.replace('?', "."));
        line.starts_with("//") && !(is_mirrors && (is_version_2 || width == Some(line.len())))
    }
}

pub(super) fn nothing_open() -> Error {
    Error::invalid("the sketch leaves no tile open").with_help("write ? wherever the generator may choose")
}

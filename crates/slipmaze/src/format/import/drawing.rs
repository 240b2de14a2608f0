//! Line drawings with posts: `+--+`, `o---o` and box-drawing characters.
//!
//! ```text
//! +  +--+      ┌─┬─┐      The posts lie on a lattice. With box-drawing characters it may have no
//! |S    |      │ ╵ │      lines between its rows, and then a post's arms are the walls.
//! +--+  +      └───┘
//! ```

use super::{
    Draft, Importer, captions,
    draft::Marks,
    no_maze,
    plan::Plan,
    text::{Line, Text},
};
use crate::{
    Direction::{self, Down, Left, Right, Up},
    Error, Point, Result, Size,
    error::quote,
    format::{InputFormat, ReadOptions},
    maze::tile_of,
    memory,
};

pub(super) const IMPORTER: Importer = Importer { formats: &[InputFormat::Lines], claims, read };

/// The most characters from one post to the next.
pub(super) const MAX_PITCH: usize = 8;
const POSTS: &str = "+oO.*:#·";
/// What an old solution leaves in cells and gaps.
const ROUTE: &str = " *.·•<>^v←↑→↓";

/// The box-drawing characters by their arms: bit 0 right, 1 down, 2 left, 3 up.
const BOXES: [&str; 16] = [
    "",
    "╶╺",
    "╷╻",
    "┌┍┎┏╒╓╔╭",
    "╴╸",
    "─━═╼╾-=_—",
    "┐┑┒┓╕╖╗╮",
    "┬┭┮┯┰┱┲┳╤╥╦",
    "╵╹",
    "└┕┖┗╘╙╚╰",
    "│┃║╽╿|!",
    "├┝┞┟┠┡┢┣╞╟╠",
    "┘┙┚┛╛╜╝╯",
    "┴┵┶┷┸┹┺┻╧╨╩",
    "┤┥┦┧┨┩┪┫╡╢╣",
    "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
];
const ACROSS: u8 = 0b0101;
const UPRIGHT: u8 = 0b1010;

fn arms(letter: char) -> u8 {
    match letter {
        '-' | '=' | '_' | '─' => ACROSS,
        '|' | '!' | '│' => UPRIGHT,
        _ if letter.is_ascii() => 0,
        _ => BOXES.iter().position(|letters| letters.contains(letter)).unwrap_or(0) as u8,
    }
}

fn has_arm(letter: char, way: Direction) -> bool {
    arms(letter) >> way as u8 & 1 == 1
}

pub(super) fn is_line(letter: char) -> bool {
    arms(letter) != 0
}

fn claims(text: &Text, options: &ReadOptions) -> bool {
    let Some(top) = rows(text).next() else { return false };
    let is_drawn = |letter: char| is_line(letter) || POSTS.contains(letter) || letter == ' ';
    let has = |wanted: u8| rows(text).take(4).any(|line| line.text.chars().any(|it| arms(it) & wanted != 0));
    let drawn = top.text.chars().filter(|&letter| is_drawn(letter)).count();
    let is_ruled = top.text.contains("+-") || top.text.contains("-+");
    options.wall.is_none()
        && 2 * drawn > top.text.chars().count()
        && (is_ruled || (has(UPRIGHT) && (has(ACROSS) || top.text.contains('+'))))
}

/// The lines of the drawing, from the first that has anything but a size on it.
pub(super) fn rows<'a>(text: &'a Text) -> impl Iterator<Item = Line<'a>> {
    text.body().skip_while(|line| line.text.chars().all(|it| it.is_ascii_digit() || " \t,x".contains(it)))
}

/// The characters of a drawing, without its indent. Beyond the end of a line there are spaces.
pub(super) struct Canvas<'a> {
    text: &'a Text<'a>,
    lines: Vec<(Line<'a>, Vec<char>)>,
    indent: usize,
    pub width: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(text: &'a Text<'a>) -> Result<Self> {
        let indent_of = |line: Line| line.text.chars().take_while(|letter| letter.is_whitespace()).count();
        let indent = rows(text).filter(|line| !line.is_blank()).map(indent_of).min().ok_or_else(no_maze)?;
        captions::check_rows(text, text.captions(), rows(text))?;
        let mut lines = Vec::new();
        for line in rows(text) {
            let mut letters = memory::reserved(line.text.len())?;
            letters.extend(line.text.trim_end().chars().skip(indent));
            memory::push(&mut lines, (line, letters))?;
        }
        while lines.pop_if(|(_, letters)| letters.is_empty()).is_some() {}
        if lines.len() > 3 && lines.iter().skip(1).step_by(2).all(|(line, _)| line.text.is_empty()) {
            lines.retain(|(line, _)| !line.text.is_empty());
        }
        let width = lines.iter().map(|(_, letters)| letters.len()).max().unwrap_or(0);
        text.check_padding(Size::new(width, lines.len())?)?;
        Ok(Self { text, lines, indent, width })
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn at(&self, y: usize, x: usize) -> char {
        self.lines[y].1.get(x).copied().unwrap_or(' ')
    }

    /// Every character with its line and column.
    pub fn letters(&self) -> impl Iterator<Item = (usize, usize, char)> + '_ {
        let lines = self.lines.iter().enumerate();
        lines.flat_map(|(y, (_, letters))| letters.iter().enumerate().map(move |(x, &letter)| (y, x, letter)))
    }

    pub fn blame(&self, y: usize, x: usize, error: Error) -> Error {
        self.text.blame(self.lines[y].0.offset_of(self.indent + x), error)
    }

    pub fn misplaced(&self, y: usize, x: usize) -> Error {
        let letter = quote(&self.at(y, x).to_string());
        let error = Error::invalid(format!("{letter} does not belong here in a line drawing"));
        self.blame(y, x, error.with_help("line the walls up with the posts, and mark the ends S and G"))
    }

    /// Takes in a character that is no wall: the mark of an end in `cell`, or a piece of an old route.
    pub fn mark(
        &self,
        (y, x): (usize, usize),
        cell: Option<Point>,
        marks: &mut Marks,
        options: &ReadOptions,
    ) -> Result<()> {
        match (self.at(y, x).to_ascii_uppercase(), cell) {
            ('S' | 'A', Some(cell)) => {
                marks.add_start(cell, options).map_err(|error| self.blame(y, x, error))
            }
            ('G' | 'E' | 'F' | 'B', Some(cell)) => marks.add_goal(cell),
            _ if ROUTE.contains(self.at(y, x)) => Ok(()),
            _ => Err(self.misplaced(y, x)),
        }
    }
}

/// The pitch that most of `places` are a multiple of. A few that are not become errors later.
pub(super) fn pitch_of(places: impl Iterator<Item = usize>) -> usize {
    let mut hits = [0usize; MAX_PITCH + 1];
    for place in places.filter(|&place| place > 0) {
        (1..=MAX_PITCH).filter(|&pitch| place.is_multiple_of(pitch)).for_each(|pitch| hits[pitch] += 1);
    }
    (1..=MAX_PITCH).rev().find(|&pitch| hits[1] > 0 && 10 * hits[pitch] >= 9 * hits[1]).unwrap_or(1)
}

struct Drawing<'a> {
    canvas: Canvas<'a>,
    /// Characters from one post to the next.
    across: usize,
    /// Lines from one post to the next.
    down: usize,
    /// The character of the posts, if they are not box-drawing characters.
    post: Option<char>,
    plan: Plan,
    marks: Marks,
}

fn read(text: &Text, options: &ReadOptions) -> Result<Draft> {
    let mut drawing = Drawing::measure(Canvas::new(text)?)?;
    for y in 0..drawing.canvas.height() {
        for col in 0..=drawing.plan.size().width() {
            drawing.read_post_column(y, col, options)?;
            if col < drawing.plan.size().width() {
                drawing.read_span(y, col, options)?;
            }
        }
    }
    Ok(Draft::maze(drawing.plan, drawing.marks, "line drawing"))
}

impl<'a> Drawing<'a> {
    fn measure(canvas: Canvas<'a>) -> Result<Self> {
        let post = Some(canvas.at(0, 0)).filter(|&letter| POSTS.contains(letter));
        let is_plain = post.is_some_and(|post| "+oO".contains(post));
        let is_post = |y: usize, x: usize, letter: char| match (Some(letter) == post, x) {
            (true, x) => y == 0 || x == 0 || (is_plain && canvas.at(y, 0) == letter),
            (false, x) => letter == ':' && x == 0,
        };
        // Where posts are not spelled out, every line lies on one, but for a straight line along the axis.
        let pitch = |straight: u8, place: fn(usize, usize) -> usize| {
            let is_joint = |letter: char| !is_plain && ![0, straight].contains(&arms(letter));
            let posts = canvas.letters().filter(|&(y, x, letter)| is_joint(letter) || is_post(y, x, letter));
            pitch_of(posts.map(|(y, x, _)| place(y, x)))
        };
        let (across, down) = (pitch(ACROSS, |_, x| x), pitch(UPRIGHT, |y, _| y));
        let is_boxed = canvas.letters().any(|(.., letter)| !letter.is_ascii() && is_line(letter));
        // Posts of ASCII have no arms to be the walls.
        let (across, down) = if is_boxed { (across, down) } else { (across.max(2), down.max(2)) };
        let (right, bottom) = (canvas.width - 1, canvas.height() - 1);
        if bottom == 0 || !bottom.is_multiple_of(down) {
            let error = Error::invalid("the drawing has no bottom line").with_help("copy all of it");
            return Err(canvas.blame(bottom, 0, error));
        }
        if right == 0 || !right.is_multiple_of(across) {
            let y = (0..=bottom).find(|&y| canvas.at(y, right) != ' ').unwrap_or(0);
            return Err(canvas.misplaced(y, right));
        }
        let plan = Plan::new(Size::new(right / across, bottom / down)?)?;
        Ok(Self { canvas, across, down, post, plan, marks: Marks::default() })
    }

    /// Reads the character of line `y` that is in line with the posts number `col`.
    fn read_post_column(&mut self, y: usize, col: usize, options: &ReadOptions) -> Result<()> {
        let (x, row, size) = (col * self.across, y / self.down, self.plan.size());
        let letter = self.canvas.at(y, x);
        if y.is_multiple_of(self.down) {
            let is_post = is_line(letter) || POSTS.contains(letter) || letter == ' ';
            let is_missing =
                self.post == Some('+') && y == 0 && letter == ' ' && self.canvas.at(y, x + 1) == '+';
            if !is_post || is_missing {
                return Err(self.canvas.misplaced(y, x));
            }
            if self.down == 1 && row < size.height() {
                self.join((y, x), Down, Point::new(2 * row + 1, 2 * col))?;
            }
            if self.across == 1 && col < size.width() {
                self.join((y, x), Right, Point::new(2 * row, 2 * col + 1))?;
            }
        } else if arms(letter) == UPRIGHT {
            self.plan.fill(Point::new(2 * row + 1, 2 * col));
        } else {
            let is_door = col == 0 || col == size.width();
            let cell = is_door.then(|| Point::new(row, col.saturating_sub(1)));
            self.canvas.mark((y, x), cell, &mut self.marks, options)?;
        }
        Ok(())
    }

    /// Puts a wall on `tile` if the post at `y`, `x` and the next one reach for each other.
    fn join(&mut self, (y, x): (usize, usize), way: Direction, tile: Point) -> Result<()> {
        let (next, back) = if way == Down { ((y + 1, x), Up) } else { ((y, x + 1), Left) };
        let (out, into) = (has_arm(self.canvas.at(y, x), way), has_arm(self.canvas.at(next.0, next.1), back));
        // Without half lines such as ╵, a wall's end is drawn with a whole one, which reaches too far.
        let loose = if out { (y, x) } else { next };
        if out != into && ![ACROSS, UPRIGHT].contains(&arms(self.canvas.at(loose.0, loose.1))) {
            return Err(self.canvas.misplaced(loose.0, loose.1));
        }
        if out && into {
            self.plan.fill(tile);
        }
        Ok(())
    }

    /// Reads the characters of line `y` between the posts number `col` and the next.
    fn read_span(&mut self, y: usize, col: usize, options: &ReadOptions) -> Result<()> {
        let (row, span) = (y / self.down, col * self.across + 1..(col + 1) * self.across);
        let all =
            |wanted: fn(char) -> bool| !span.is_empty() && span.clone().all(|x| wanted(self.canvas.at(y, x)));
        let cell = if y.is_multiple_of(self.down) {
            let is_dash = span.len() == 3 && arms(self.canvas.at(y, span.start + 1)) == ACROSS;
            if all(|it| arms(it) == ACROSS) || (is_dash && all(|it| it == ' ' || arms(it) == ACROSS)) {
                self.plan.fill(Point::new(2 * row, 2 * col + 1));
                return Ok(());
            }
            (row == 0 || row == self.plan.size().height()).then(|| Point::new(row.saturating_sub(1), col))
        } else if span.len() > 1 && all(|letter| "#X█".contains(letter)) {
            self.plan.fill(tile_of(Point::new(row, col)));
            return Ok(());
        } else {
            Some(Point::new(row, col))
        };
        span.into_iter().try_for_each(|x| self.canvas.mark((y, x), cell, &mut self.marks, options))
    }
}

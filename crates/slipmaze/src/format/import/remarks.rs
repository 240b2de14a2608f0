//! What the words around a maze say about it. They are never obeyed, but a guess must not contradict them.

use super::text::Text;
use crate::{Error, Point, Puzzle, Result, Tile, format::ReadOptions};

const START_WORDS: [&str; 8] = ["start", "begin", "entr", "source", "src", "origin", "入口", "起点"];
const GOAL_WORDS: [&str; 9] = ["goal", "exit", "end", "finish", "target", "dest", "dst", "出口", "终点"];
const WALL_WORDS: [&str; 6] = ["wall", "obstacle", "blocked", "barrier", "墙", "障碍"];
const FLOOR_WORDS: [&str; 13] = [
    "path", "road", "floor", "open", "free", "empty", "passa", "walkable", "corridor", "路", "通", "可", "空",
];
/// What stands between a value and its meaning.
const LINKS: [&str; 15] = [
    "=>",
    "->",
    "=",
    ":",
    "is",
    "are",
    "means",
    "for",
    "represents",
    "denotes",
    "表示",
    "代表",
    "为",
    "是",
    "-",
];

/// A word that begins with a stem.
#[derive(Clone, Copy)]
struct Mention<'a> {
    at: usize,
    /// The rest of the name, such as `_row` in `start_row`.
    suffix: &'a str,
    /// What follows the name, cut short.
    rest: &'a str,
}

fn mentions<'a>(text: &'a str, stems: &'a [&str]) -> impl Iterator<Item = Mention<'a>> {
    let bytes = text.as_bytes();
    let starts = (0..bytes.len()).filter(|&at| bytes[at] >= b'A' && text.is_char_boundary(at));
    let is_hump = |at: usize| bytes[at - 1].is_ascii_lowercase() && bytes[at].is_ascii_uppercase();
    starts.filter(move |&at| at == 0 || !bytes[at - 1].is_ascii_alphabetic() || is_hump(at)).filter_map(
        move |at| {
            let is_here = |stem: &&&str| {
                bytes.get(at..at + stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem.as_bytes()))
            };
            let end = at + stems.iter().find(is_here)?.len();
            let after = &text[end..text.floor_char_boundary(end + 48)];
            let rest =
                after.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '_' || it == '.');
            Some(Mention { at, suffix: &after[..after.len() - rest.len()], rest })
        },
    )
}

/// The number that `text` begins with, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The first number in `text` and the one right after it.
fn pair(text: &str) -> Option<(usize, usize)> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (before, text) = text.split_at(text.find(is_digit)?);
    let (first, rest) = number(text)?;
    let (between, rest) = rest.split_at(rest.find(is_digit)?);
    // As in `start_x, start_y = 1, 2`.
    let is_unpacked =
        before.starts_with(',') && before.matches([',', '=']).eq([",", "="]) && !before.contains('(');
    let is_same_statement = !before.contains(';')
        && (!before.contains(',') || (is_unpacked && before.trim_end().ends_with('=')))
        && (!before.contains('\n') || before.contains("\":"))
        && !before.trim_end().strip_suffix(['-', '+']).is_some_and(|it| it.contains(['(', '[', '=']));
    let label = between.trim_matches(|it: char| !it.is_alphabetic()).to_ascii_lowercase();
    let is_labelled = axis(&label).is_some() && !between.contains(['\n', ';']);
    let is_pair = is_labelled || (matches!(between.trim(), "," | "][" | "") && between != "\n");
    (is_same_statement && is_pair).then_some((first, number(rest)?.0))
}

/// Which of two coordinates `name` is, and whether it says that the first is the row.
fn axis(name: &str) -> Option<(usize, bool)> {
    match name {
        "x" | "i" => Some((0, false)),
        "y" | "j" => Some((1, false)),
        "r" | "row" => Some((0, true)),
        "c" | "col" | "column" => Some((1, true)),
        _ => None,
    }
}

impl Mention<'_> {
    /// The value that the name is given, as in `WALL = 0`, `walls are 0` or `#define WALL 0`.
    fn value(self, all: &str) -> Option<usize> {
        let rest = self.rest.trim_start_matches([' ', '\t', '"', '\'']);
        let before = &all[all.floor_char_boundary(self.at.saturating_sub(24))..self.at];
        let is_defined = before.rsplit('\n').next().is_some_and(|line| line.contains("#define"));
        let rest = LINKS.iter().find_map(|link| rest.strip_prefix(link)).or(is_defined.then_some(rest))?;
        let is_negative = self.rest.trim_start().starts_with('-') && !rest.starts_with([' ', '>']);
        let (value, after) = number(rest.trim_start_matches([' ', '\t', '"', '\'']))?;
        (!is_negative && !after.trim_start_matches(' ').starts_with(['-', '+', '*'])).then_some(value)
    }

    /// The value that is said to mean the name, as in `1 = path` or `1 is an open cell`.
    fn meant_by(self, all: &str) -> Option<usize> {
        let before = all[all.floor_char_boundary(self.at.saturating_sub(32))..self.at].trim_end_matches(' ');
        let before = [" a", " an", " the"].iter().find_map(|it| before.strip_suffix(it)).unwrap_or(before);
        let before =
            LINKS.iter().find_map(|link| before.strip_suffix(link))?.trim_end_matches([' ', '"', '\'']);
        let title = before.trim_end_matches(|letter: char| letter.is_ascii_digit());
        // `Maze 1: path finding` is a numbered title, but `Legend 1: path` is not.
        let is_title = ["maze", "level", "lab", "task", "exercise", "problem"]
            .iter()
            .any(|it| title.trim_end().to_ascii_lowercase().ends_with(it));
        before[title.len()..].parse().ok().filter(|_| !is_title)
    }
}

/// An end as the text names it.
struct Named {
    at: usize,
    is_start: bool,
    numbers: (usize, usize),
    is_row_first: bool,
}

/// The starts or the goals that `all` names: as pairs, or one coordinate at a time.
fn named_ends(all: &str, is_start: bool) -> Vec<Named> {
    let (words, initials): (&[&str], &[&str]) = if is_start {
        (&START_WORDS, &["sx", "sy", "sr", "sc"])
    } else {
        (&GOAL_WORDS, &["ex", "ey", "er", "ec", "gx", "gy", "tx", "ty", "fx", "fy"])
    };
    let short = mentions(all, initials).filter(|it| it.suffix.is_empty());
    let short = short.map(|it| Mention { suffix: &all[it.at + 1..it.at + 2], ..it });
    let led = mentions(all, if is_start { &["from"] } else { &["to"] });
    let led = led.filter(|it| it.suffix.is_empty() && it.rest.starts_with(" ("));
    let (mut ends, mut halves) = (Vec::new(), [None; 2]);
    for mention in mentions(all, words).chain(short).chain(led) {
        // The last word of `startRow`, `entrance_x` or `START.Y`.
        let name = mention.suffix.rsplit(['_', '.']).next().unwrap_or_default();
        let hump = name.rfind(char::is_uppercase).filter(|_| name.contains(char::is_lowercase));
        let axis = axis(&name[hump.unwrap_or(0)..].to_ascii_lowercase());
        let mut numbers = None;
        if let Some(((which, _), value)) = axis.zip(mention.value(all)) {
            halves[which] = Some(value);
            numbers = halves[0].zip(halves[1]).inspect(|_| halves = [None; 2]);
        }
        let is_row_first = numbers.is_some() && axis.is_some_and(|(_, is_ordered)| is_ordered);
        let numbers = numbers.or_else(|| pair(mention.rest).inspect(|_| halves = [None; 2]));
        ends.extend(numbers.map(|numbers| Named { at: mention.at, is_start, numbers, is_row_first }));
        if ends.len() > 1 << 10 {
            break;
        }
    }
    ends
}

/// Refuses ends other than those that the text names, since it does not say how it counts.
///
/// Where the maze `is_marked`, only a key such as `goal: 1,2` counts: a program's variables then await its search.
pub(super) fn check_ends(text: &Text, puzzle: &Puzzle, is_marked: bool, options: &ReadOptions) -> Result<()> {
    let all = text.as_str();
    let roles = [(true, options.start.is_none()), (false, options.goals.is_empty())];
    let is_key = |line: &str| {
        let is_named = |key: &str| line.get(..key.len()).is_some_and(|it| it.eq_ignore_ascii_case(key));
        is_named("start:") || is_named("goal:")
    };
    if is_marked && !text.lines().any(|line| is_key(line.text.trim_start())) {
        return Ok(());
    }
    let named = roles.into_iter().filter(|role| role.1).flat_map(|role| named_ends(all, role.0));
    let named: Vec<_> = named.filter(|end| !is_marked || is_key(&all[end.at..])).collect();
    let point = |end: &Named, is_turned: bool, first: usize| {
        let (a, b) = (end.numbers.0.wrapping_sub(first), end.numbers.1.wrapping_sub(first));
        if is_turned && !end.is_row_first { Point::new(b, a) } else { Point::new(a, b) }
    };
    let agrees = |end: &Named, is_turned: bool, first: usize| {
        let point = point(end, is_turned, first);
        if end.is_start { point == puzzle.start() } else { puzzle.is_goal(point) }
    };
    let is_free = |point: Point| {
        puzzle
            .as_board()
            .map_or(puzzle.size().contains(point), |it| it.tile(point).is_some_and(Tile::is_ground))
    };
    // One way of counting must fit all. It is from 1 only if it cannot be from 0.
    let fits = |is_turned: bool| {
        let first = usize::from(!named.iter().all(|end| is_free(point(end, is_turned, 0))));
        named.iter().all(|end| agrees(end, is_turned, first))
    };
    let Some(end) = named.iter().find(|end| !agrees(end, false, 0)).filter(|_| !fits(false) && !fits(true))
    else {
        return Ok(());
    };
    let (a, b) = end.numbers;
    let error = Error::invalid(format!("the file names an end at {a},{b}, but not how it counts"));
    Err(text.blame(end.at, error.with_help("give --start ROW,COL and --goal ROW,COL, counted from 0")))
}

/// Refuses to take 1 for the wall where the text says that 0 is, or that 1 is the floor.
pub(super) fn check_wall(text: &Text) -> Result<()> {
    let all = text.as_str();
    let wall_value = |mention: Mention| {
        let before = all[..mention.at].chars().rev().take(16).take_while(|letter| !",;\n".contains(*letter));
        let mut digits =
            before.skip_while(|letter| !letter.is_ascii_digit()).take_while(char::is_ascii_digit);
        let before = digits.next().filter(|_| digits.next().is_none()).map(|digit| digit as usize - 48);
        mention.value(all).or_else(|| mention.meant_by(all)).or(before)
    };
    let is_floor =
        |it: &Mention| pair(it.rest).is_none() && it.value(all).or_else(|| it.meant_by(all)) == Some(1);
    let wall = |value: usize| mentions(all, &WALL_WORDS).find(|&it| wall_value(it) == Some(value));
    let floor = || mentions(all, &FLOOR_WORDS).find(is_floor).filter(|_| wall(1).is_none());
    let Some(mention) = wall(0).or_else(floor) else { return Ok(()) };
    let error = Error::invalid("the file seems to say that 0 is the wall, where 1 is usual");
    Err(text.blame(mention.at, error.with_help("give --wall 0, or --wall 1")))
}

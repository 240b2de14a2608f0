//! Starts and goals that a text gives as numbers. It seldom says how it counts, so each way of counting is tried.

use super::{
    MOST_ENDS,
    mentions::{Mention, Surroundings, axis, pair},
    places,
};
use crate::{
    Point, Size,
    import::{
        alphabet::{GOAL_WORDS, START_WORDS, has_stem_at, has_word, word_starts},
        evidence::cost,
        found::FoundMaze,
    },
};

/// Of the ends that may belong to one maze, only the first few are tried.
const MOST_TRIED: usize = 4;

/// What the names of two numbers say about their order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    RowFirst,
    /// `x` is the column in a game, but often the row in an array.
    XFirst,
    /// `x` and `y` as keys, which nearly always make `x` the column.
    ColumnFirst,
    Unnamed,
}

#[derive(Clone, Copy)]
struct NamedEnd {
    numbers: (usize, usize),
    order: Order,
}

/// The starts and the goals that a text names, each in the order of the text.
#[derive(Clone, Default)]
pub(in crate::import) struct NamedEnds {
    ends: [Vec<NamedEnd>; 2],
    /// Whether they are bare numbers in a data file, which count from 1 as often as from 0.
    are_bare: bool,
}

/// The start and the goal in one way of counting, and how unlikely that way is.
type Way = ([Option<Point>; 2], u32);

impl NamedEnds {
    pub(super) fn in_words(around: &Surroundings) -> Self {
        let mut ends = [true, false].map(|is_start| named_ends(around, is_start));
        if ends.iter().any(Vec::is_empty) {
            let calls: Vec<_> =
                around.texts().flat_map(|(_, code)| search_calls(code)).take(MOST_ENDS).collect();
            ends = if calls.is_empty() { ends } else { Self::bare(&calls).ends };
        }
        // Variables that all start at one value are set later.
        if let [[start], [goal]] = ends.each_ref().map(Vec::as_slice)
            && start.numbers == goal.numbers
        {
            return Self::default();
        }
        Self { ends, are_bare: false }
    }

    /// Each of `quadruples` as a start and then a goal.
    pub fn bare(quadruples: &[[usize; 4]]) -> Self {
        let end = |at: usize| {
            quadruples
                .iter()
                .map(|it| NamedEnd { numbers: (it[at], it[at + 1]), order: Order::Unnamed })
                .collect()
        };
        Self { ends: [end(0), end(2)], are_bare: true }
    }

    /// A start with no name.
    pub fn bare_start(numbers: (usize, usize)) -> Self {
        Self { ends: [vec![NamedEnd { numbers, order: Order::Unnamed }], Vec::new()], are_bare: true }
    }

    pub fn is_empty(&self) -> bool {
        self.ends.iter().all(Vec::is_empty)
    }

    /// Those of maze number `index` among `count`: its own if each maze has one, and else all.
    pub fn of_maze(&self, index: usize, count: usize) -> Self {
        let own = |ends: &Vec<NamedEnd>| {
            if ends.len() == count && index < count {
                vec![ends[index]]
            } else {
                ends.iter().take(MOST_TRIED).copied().collect()
            }
        };
        Self { ends: self.ends.each_ref().map(own), ..*self }
    }

    /// Whether it names an end that is `wanted`: the start, the goal or both. Numbers that are only the `size` do not count.
    pub fn has_any(&self, wanted: [bool; 2], size: Size) -> bool {
        let is_size = |end: &NamedEnd| {
            [(size.width(), size.height()), (size.height(), size.width())].contains(&end.numbers)
        };
        (0..2).any(|role| wanted[role] && !self.ends[role].is_empty())
            && !self.ends[1].first().is_some_and(is_size)
    }

    /// The ways in which the ends that are not yet `known` fall on free places of `found`.
    pub fn on(&self, found: &FoundMaze, known: [bool; 2]) -> Vec<Way> {
        let [starts, goals] = [0, 1].map(|role| if known[role] { &[][..] } else { &self.ends[role] });
        let mut ways: Vec<Way> = Vec::new();
        for rank in 0..starts.len().max(goals.len()).min(MOST_TRIED) {
            let named = [starts, goals].map(|ends| ends.get(rank).or(ends.last()));
            let may_count_from_one = self.are_bare || way(named, 0, false, found).is_none();
            for first in 0..=usize::from(may_count_from_one) {
                // A later mention is a rival to the first, and never its equal.
                let extra = cost::LESS_USUAL * (u32::from(first > 0) + u32::from(rank > 0));
                let fitting =
                    [false, true].into_iter().filter_map(|is_swapped| way(named, first, is_swapped, found));
                ways.extend(fitting.map(|(places, price)| (places, price + extra)));
            }
        }
        ways
    }
}

/// The places of `named`, counted from `first` and perhaps with the column first, if they are all free.
fn way(named: [Option<&NamedEnd>; 2], first: usize, is_swapped: bool, found: &FoundMaze) -> Option<Way> {
    let price = match named.iter().flatten().next()?.order {
        Order::RowFirst if is_swapped => return None,
        Order::ColumnFirst if !is_swapped => cost::UNUSUAL,
        Order::RowFirst | Order::ColumnFirst => 0,
        _ if is_swapped == found.is_x_first => 0,
        Order::XFirst => cost::LESS_USUAL,
        Order::Unnamed => cost::UNUSUAL,
    };
    let place = |end: &NamedEnd| {
        let (a, b) = (end.numbers.0.wrapping_sub(first), end.numbers.1.wrapping_sub(first));
        if is_swapped { Point::new(b, a) } else { Point::new(a, b) }
    };
    let places = named.map(|end| end.map(place));
    places.iter().flatten().all(|&it| found.layout.is_free(it)).then_some((places, price))
}

/// The starts or the goals that are named: as pairs, or one coordinate at a time.
fn named_ends(around: &Surroundings, is_start: bool) -> Vec<NamedEnd> {
    let (words, initials): (&[&str], &[&str]) = if is_start {
        (&START_WORDS, &["sx", "sy", "sr", "sc"])
    } else {
        (&GOAL_WORDS, &["ex", "ey", "er", "ec", "gx", "gy", "tx", "ty", "fx", "fy"])
    };
    let short = around.mentions(initials).filter(|it| it.suffix.is_empty());
    let short = short.map(|it| Mention { suffix: &around.all[it.at + 1..it.at + 2], ..it });
    let after_preposition = around.mentions(if is_start { &["from"] } else { &["to"] });
    let after_preposition = after_preposition.filter(|it| it.suffix.is_empty() && it.rest.starts_with(" ("));
    let mut coordinates = [None; 2];
    let mut end_of = |mention: Mention| {
        let line = around.line(mention.at);
        if has_word(mention.suffix, &["colo", "time", "angle"]) || has_word(line, &["input", "draw", "e.g"]) {
            return None;
        }
        // As in `start, end = (2, 2), (0, 5)`.
        if let Some((names, values)) = line.split_once('=')
            && has_word(names, &START_WORDS)
            && has_word(names, &GOAL_WORDS)
        {
            let numbers = places::literals(values).filter(|it| it.len() == 4)?;
            let is_first = first_word(names, &START_WORDS) < first_word(names, &GOAL_WORDS);
            let at = if is_first == is_start { 0 } else { 2 };
            return Some(NamedEnd { numbers: (numbers[at].0, numbers[at + 1].0), order: Order::Unnamed });
        }

        // The last word of `startRow`, `entrance_x` or `START.Y`.
        let name = mention.suffix.rsplit(['_', '.']).next().unwrap_or_default();
        let camel_word = name.rfind(char::is_uppercase).filter(|_| name.contains(char::is_lowercase));
        let axis = axis(&name[camel_word.unwrap_or(0)..].to_ascii_lowercase());
        let value = mention.value(around).and_then(|value| value.parse().ok());
        match axis.zip(value) {
            // The second name of `start_row, start_col = 5, 1`.
            Some(((1, _), _))
                if coordinates[0].is_none() && pair(mention.rest).is_some_and(|it| it.1.is_none()) =>
            {
                return None;
            }
            Some(((which, _), value)) => coordinates[which] = Some(value),
            None => {}
        }
        let (numbers, label) =
            coordinates[0].zip(coordinates[1]).map(|it| (it, axis)).or_else(|| pair(mention.rest))?;
        coordinates = [None; 2];
        let order = match label.or(axis) {
            Some((_, true)) => Order::RowFirst,
            Some((_, false)) if around.line(mention.at).contains(['{', '"', '\'']) && label != axis => {
                Order::ColumnFirst
            }
            Some((_, false)) => Order::XFirst,
            None => Order::Unnamed,
        };
        Some(NamedEnd { numbers, order })
    };
    let all = around.mentions(words).chain(short).chain(after_preposition).take(MOST_ENDS);
    // Code outranks comments.
    let (in_comments, in_code): (Vec<_>, Vec<_>) = all.partition(|it| around.is_in_comment(it.at));
    let ends: Vec<_> = in_code.into_iter().filter_map(&mut end_of).collect();
    if ends.is_empty() { in_comments.into_iter().filter_map(end_of).collect() } else { ends }
}

/// Where the first word of `names` is that begins with one of `stems`.
fn first_word(names: &str, stems: &[&str]) -> Option<usize> {
    word_starts(names).find(|&at| stems.iter().any(|stem| has_stem_at(names, at, stem)))
}

/// The four numbers of each call such as `solve(maze, 0, 0, 7, 5)` or `find_path(grid, (0, 0), (7, 5))`.
///
/// `code` may begin within such a call, right after a maze that is its first argument.
fn search_calls(code: &str) -> impl Iterator<Item = [usize; 4]> {
    const NAMES: [&str; 9] = ["solve", "path", "search", "find", "bfs", "dfs", "star", "maze", "shortest"];
    let is_search = |&at: &usize| {
        let before = &code[code.floor_char_boundary(at.saturating_sub(40))..at - 1];
        let name = before
            .trim_end()
            .rsplit(|it: char| !it.is_alphanumeric() && it != '_')
            .next()
            .unwrap_or_default();
        has_word(name, &NAMES) || NAMES.iter().any(|it| name.ends_with(it))
    };
    let follows_maze = code
        .trim_start_matches([' ', '\t', '\n', ','])
        .strip_prefix([']', '}'])
        .is_some_and(|it| it.starts_with(','));
    let calls = code.match_indices('(').map(|(at, _)| at + 1).filter(is_search);
    follows_maze.then_some(0).into_iter().chain(calls).filter_map(|at| {
        let (rest, mut depth) = (&code[at..code.floor_char_boundary(at + 160)], 1);
        let end = rest.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            depth == 0
        })?;
        let words = rest[..end].split(|it: char| !it.is_alphanumeric() && it != '_');
        let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        numbers.try_into().ok().filter(|_| !rest[..end].contains(['-', '+', '"', ';']))
    })
}

//! What a text says that its symbols mean: in words, in named constants, or in a program's conditions.

use super::{
    MOST_CLUES,
    mentions::{Mention, Surroundings, pair},
};
use crate::import::alphabet::{FLOOR_WORDS, GOAL_WORDS, START_WORDS, WALL_WORDS, is_helper_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Meaning {
    Wall,
    Floor,
    Start,
    Goal,
}

/// The text's claim that a symbol has a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) struct Statement<'a> {
    pub symbol: &'a str,
    pub meaning: Meaning,
    /// Whether it is said outright. Otherwise it is only inferred from code.
    pub is_outright: bool,
}

/// What may follow a stem in the name of a symbol. `wall_count` and `path_length` name other things.
const SUFFIXES: [&str; 15] = [
    "", "s", "way", "ways", "ge", "ance", "ination", "char", "cell", "tile", "symbol", "value", "mark",
    "space", "point",
];

pub(super) fn statements<'a>(around: &Surroundings<'a>) -> Vec<Statement<'a>> {
    let words: [(&[&str], _); 4] = [
        (&WALL_WORDS, Meaning::Wall),
        (&FLOOR_WORDS, Meaning::Floor),
        (&START_WORDS, Meaning::Start),
        (&GOAL_WORDS, Meaning::Goal),
    ];
    let named = words.into_iter().flat_map(|(stems, meaning)| {
        around.mentions(stems).filter_map(move |mention| named_symbol(mention, meaning, around))
    });
    let compared = around.texts().flat_map(|(_, code)| {
        let operators = code.match_indices("==").chain(code.match_indices("!="));
        operators.filter_map(move |(at, _)| compared_symbol(code, at))
    });
    let mut all = Vec::new();
    for statement in named.chain(compared) {
        if all.len() < MOST_CLUES && !all.contains(&statement) {
            all.push(statement);
        }
    }
    all
}

/// The symbol that `mention` names, as in `0 = wall` or `WALL = 0`.
fn named_symbol<'a>(
    mention: Mention<'a>,
    meaning: Meaning,
    around: &Surroundings<'a>,
) -> Option<Statement<'a>> {
    let suffix = mention.suffix.trim_matches(['_', '.']);
    if !SUFFIXES.iter().any(|known| known.eq_ignore_ascii_case(suffix)) {
        return None;
    }
    if let Some(symbol) =
        mention.meant_by(around).filter(|it| it.chars().count() == 1 || it.parse::<i64>().is_ok())
    {
        return Some(Statement { symbol, meaning, is_outright: true });
    }
    let symbol = mention.value(around).filter(|_| pair(mention.rest).is_none())?;
    // A variable in lower case may be a counter that starts at that number.
    let is_variable = mention.rest.trim_start().starts_with(['=', ':'])
        && around.all[mention.at..].starts_with(char::is_lowercase)
        && symbol.parse::<i64>().is_ok();
    Some(Statement { symbol, meaning, is_outright: !is_variable })
}

/// What the comparison at `at` suggests, if it tests a cell: `maze[x][y] == 1` among conditions that must all hold
/// makes 1 the floor, and among reasons to turn back makes it the wall.
fn compared_symbol(code: &str, at: usize) -> Option<Statement<'_>> {
    let before = code[code.floor_char_boundary(at.saturating_sub(200))..at].rsplit(['\n', ';']).next()?;
    let after = code[at + 2..code.floor_char_boundary(at + 200)].trim_start_matches(['=', ' ']);
    let cell = before.trim_end_matches([' ', '=', '!']).strip_suffix(']')?;
    let array = cell[..cell.rfind("][")?].rsplit_once('[')?.0.rsplit([' ', '(']).next()?;
    let symbol = match after.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split_once(['"', '\''])?.0,
        None => after.split(|letter: char| !letter.is_ascii_digit() && letter != '-').next()?,
    };
    let (rest, next_lines) = after.split_once('\n').unwrap_or((after, ""));
    let has = |words: [&str; 2]| words.iter().any(|word| before.contains(word) || rest.contains(word));
    let body = [rest.split_once([')', ':']).map_or("", |it| it.1), next_lines].concat();
    let body = body.trim_start_matches([' ', '\t', '\n', ')', '{', ':']).to_ascii_lowercase();
    let turns_back = ["return false", "return;", "return\n", "return 0", "return -1", "continue"];
    let is_passable = match (has(["&&", " and "]), has(["||", " or "])) {
        _ if is_helper_name(array) || symbol.is_empty() => return None,
        (false, _) if turns_back.iter().any(|it| body.starts_with(it)) => false,
        (true, false) => true,
        _ => return None,
    };
    let is_equal = !code[at..].starts_with('!') && !before.ends_with('!');
    let meaning = if is_passable == is_equal { Meaning::Floor } else { Meaning::Wall };
    Some(Statement { symbol, meaning, is_outright: false })
}

//! The characters that people make mazes of.

/// What may stand between two cells.
pub(super) const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// The ASCII character that a full-width one or an unusual space stands for.
pub(super) fn ascii_form(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '\u{3000}' | '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' => ' ',
        '、' => ',',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' => '-',
        _ => letter,
    }
}

/// The letters that mean the same in a grid with no keys as in a puzzle file.
///
/// The letter of a new tile does not belong here: other people's grids may use it for something else.
pub(super) const PLAIN_ROW_LETTERS: &str = ".#SG_~X*O";

/// Walls, unless the file says otherwise.
pub(super) const WALLS: &str = "#%█▓■⬛🧱▇▉◼墙";
/// Usually walls, where none of the above is.
pub(super) const SECOND_WALLS: &str = "1XxWw▒@*+";
pub(super) const FLOORS: &str = " .·░□⬜◻0";
/// Usually floor, where none of the above is.
pub(super) const SECOND_FLOORS: &str = "_-Oo";
/// A route that someone has drawn, wherever they stand.
pub(super) const ARROWS: &str = "+<>^v←↑→↓•";
/// The first that occurs marks the start, in either case.
pub(super) const STARTS: &str = "SAP起入";
/// The first that occurs marks the goals, in either case.
pub(super) const GOALS: &str = "GEFBTD$终出";

/// What a file may call its symbols, its constants and its variables. Each is the beginning of a word.
pub(super) const WALL_WORDS: [&str; 7] = ["wall", "obstacle", "blocked", "block", "barrier", "墙", "障碍"];
pub(super) const FLOOR_WORDS: [&str; 13] = [
    "path", "road", "floor", "open", "free", "empty", "passa", "walkable", "corridor", "路", "通", "可", "空",
];
pub(super) const START_WORDS: [&str; 9] =
    ["start", "begin", "entry", "entr", "source", "src", "origin", "入口", "起点"];
pub(super) const GOAL_WORDS: [&str; 9] =
    ["goal", "exit", "end", "finish", "target", "dest", "dst", "出口", "终点"];
/// What a program calls its other tables.
const HELPER_WORDS: [&str; 14] = [
    "vis", "seen", "sol", "answer", "expected", "result", "dist", "path", "mark", "used", "dp", "colo",
    "kernel", "palette",
];

/// Whether a word of `name` begins with one of `stems`, as in `new_maze` or `isWall`.
pub(super) fn has_word(name: &str, stems: &[&str]) -> bool {
    word_starts(name).any(|at| stems.iter().any(|stem| has_stem_at(name, at, stem)))
}

pub(super) fn is_helper_name(name: &str) -> bool {
    has_word(name, &HELPER_WORDS)
}

/// Where the words of `text` begin. In Chinese, that may be at any character.
pub(super) fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    let is_start = move |at: usize| {
        let is_camel_case = || bytes[at - 1].is_ascii_lowercase() && bytes[at].is_ascii_uppercase();
        at == 0 || !bytes[at].is_ascii() || !bytes[at - 1].is_ascii_alphabetic() || is_camel_case()
    };
    (0..bytes.len()).filter(move |&at| bytes[at] >= b'A' && text.is_char_boundary(at) && is_start(at))
}

pub(super) fn has_stem_at(text: &str, at: usize, stem: &str) -> bool {
    text.as_bytes().get(at..at + stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem.as_bytes()))
}

pub(super) fn is_end(letter: char) -> bool {
    [STARTS, GOALS].iter().any(|ends| ends.contains(letter.to_ascii_uppercase()))
}

pub(super) fn may_be_wall(letter: char) -> bool {
    WALLS.contains(letter) || SECOND_WALLS.contains(letter)
}

/// Whether `row` is only walls and marks among spaces.
pub(super) fn is_open_ground(row: &str) -> bool {
    row.chars().all(|it| it == ' ' || is_end(it) || (may_be_wall(it) && it != '1'))
}

/// Whether `letter` is common in mazes, and so no sign of a word.
pub(super) fn is_known(letter: char) -> bool {
    let lists = [WALLS, SECOND_WALLS, FLOORS, SECOND_FLOORS, ARROWS, "~"];
    (is_end(letter) && !"TDtd".contains(letter)) || lists.iter().any(|list| list.contains(letter))
}

/// Whether `line` has a word in it, and not just the letters of a maze.
pub(super) fn has_words(line: &str) -> bool {
    let is_foreign = |letter: char| letter.is_alphabetic() && !is_known(letter);
    let is_word = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next();
        let second = letters.find(|&letter| Some(letter) != first);
        let is_varied = letters.any(|letter| Some(letter) != first && Some(letter) != second);
        let is_value = word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false");
        (is_varied || (second.is_some() && !word.is_ascii())) && word.contains(is_foreign) && !is_value
    };
    line.bytes().any(|byte| byte >= b'A') && line.split(|letter: char| !letter.is_alphabetic()).any(is_word)
}

/// `line` without the words that follow a `//` in it.
pub(super) fn without_remark(line: &str) -> &str {
    let Some((row, rest)) = line.split_once('/') else { return line };
    let is_words =
        |rest: &str| has_words(rest) || rest.contains(|it: char| it.is_alphabetic() && !it.is_ascii());
    if rest.starts_with('/') && is_words(rest) { row.trim_end_matches(' ') } else { line }
}

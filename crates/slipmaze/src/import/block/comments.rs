//! Telling which lines are comments, and taking off the marks that begin them.

use super::kinds::Classified;
use crate::import::alphabet::{has_words, without_remark};

/// What may begin each line of a comment, if a space follows. Most of them may also be walls.
const MARKS: [&str; 5] = ["*", "#", "%", "--", ">"];

/// What opens and closes a comment or a string of several lines.
const BLOCKS: [(&str, &str); 3] = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

fn after_mark<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    line.trim_start().strip_prefix(mark).filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']))
}

/// Whether `line` is a row at first sight. This spares a large maze all other tests.
pub(super) fn is_long_plain_row(line: &str) -> bool {
    let is_plain = |byte: u8| matches!(byte, b'0'..=b'9' | b' ' | b',' | b'#' | b'.');
    line.len() > 200 && line.bytes().fold(true, |all, byte| all & is_plain(byte))
}

/// A row without its number, as in `Row 0: 0 1 1`, or a pair of numbers without its remark, as in `4 0 # start`.
fn without_labels(line: &str) -> &str {
    let count_values = |part: &str| {
        part.split([' ', '\t', ','])
            .filter(|it| !it.is_empty())
            .try_fold(0, |count, it| it.parse::<u32>().ok().map(|_| count + 1))
    };
    let is_numbered =
        |label: &str| label.len() < 12 && label.trim_end().ends_with(|it: char| it.is_ascii_digit());
    let is_row = |row: &str| count_values(row) > Some(2) && row.chars().all(|it| "01 \t,".contains(it));
    let row = line.split_once(':').filter(|(label, row)| is_numbered(label) && is_row(row)).map(|it| it.1);
    let pair = || {
        line.split_once(" #")
            .filter(|(pair, remark)| count_values(pair) == Some(2) && has_words(remark))
            .map(|it| it.0)
    };
    row.or_else(pair).unwrap_or(line)
}

/// `line` without the code that opens or closes a long string or a comment on it, and without a line end that is
/// written out.
fn inside_string(line: &str) -> &str {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let value = line.split_once('=').map(|(_, it)| it.trim_start().trim_start_matches(['@', 'r']));
    let opened = value.filter(|it| it.starts_with(QUOTES)).map(|it| it.trim_start_matches(QUOTES));
    let closed = || {
        let (row, end) = line.split_once(QUOTES).or_else(|| line.split_once("*/"))?;
        (!row.trim().is_empty() && end.chars().all(|it| QUOTES.contains(&it) || ";) ".contains(it)))
            .then_some(row)
    };
    let opened = opened.filter(|it| !it.contains(QUOTES) && !it.trim_end_matches('\\').is_empty());
    opened.or_else(closed).unwrap_or(line).trim_end_matches('\\').trim_end_matches("\\n")
}

/// Notes which of `lines` are comments, and cuts their marks, labels and remarks off.
pub(super) fn strip(lines: &mut [Classified]) {
    // The mark that will close the comment or the string that is open, and whether that is a comment.
    let mut open: Option<(&str, bool)> = None;
    for bare in lines.iter_mut() {
        let text = bare.line.text;
        if is_long_plain_row(text) {
            bare.is_comment = open.is_some_and(|(_, is_comment)| is_comment);
            continue;
        }
        let trimmed = text.trim_start();
        let mut rest = text;
        if open.is_none()
            && let Some((at, start, end)) =
                BLOCKS.iter().find_map(|&(start, end)| Some((trimmed.find(start)?, start, end)))
        {
            // A long string after other code is data, and one that stands alone is a comment.
            (open, rest) = (Some((end, at == 0)), &trimmed[at + start.len()..]);
        }
        bare.is_comment = open.is_some_and(|(_, is_comment)| is_comment) || trimmed.starts_with("//");
        open = open.filter(|(end, _)| !rest.contains(end));
        let text =
            if trimmed.starts_with("//") { trimmed.trim_start_matches('/') } else { without_remark(text) };
        bare.line = bare.line.cut_to(without_labels(inside_string(text)));
    }
    for mark in MARKS {
        let is_marked = |bare: &Classified| after_mark(bare.line.text, mark).is_some();
        for run in lines.chunk_by_mut(|a, b| is_marked(a) && is_marked(b)).filter(|run| is_marked(&run[0])) {
            if is_comment(run, mark) {
                for bare in run {
                    let rest = after_mark(bare.line.text, mark).unwrap_or_default();
                    (bare.line, bare.is_comment) = (bare.line.cut_to(rest), true);
                }
            }
        }
    }
}

/// Whether `mark`, which begins every line of `run`, begins a comment and is not the left wall of a maze.
fn is_comment(run: &[Classified], mark: &str) -> bool {
    let rests = || run.iter().filter_map(|bare| after_mark(bare.line.text, mark));
    let mut rows = rests().filter(|rest| !has_words(rest) && !rest.trim().is_empty()).peekable();
    let has_own_left_wall = rows.peek().is_some_and(|top| top.trim_start().starts_with(&mark.repeat(2)));
    let is_among_words = run[0].is_comment || rests().any(has_words);
    let is_numbers = rows.peek().is_some_and(|top| top.contains(['0', '1']) || top.contains("--"));
    (is_among_words && has_own_left_wall)
        || ((is_among_words || is_numbers) && !rows.any(|row| row.contains(mark)))
}

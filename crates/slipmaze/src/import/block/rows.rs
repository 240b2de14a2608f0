//! Finding the rows of arrays in a program, and which of them stand side by side.
//!
//! No language is parsed. A *row* is a pair of brackets with only values inside, or a string. A *group* is rows with
//! nothing but commas and words such as `new int[]` between them, or with the same statement before each.

use std::ops::Range;

use super::tokens::{Token, tokens};
use crate::{
    Result,
    import::{alphabet::has_words, text::ForeignText},
    memory,
};

#[derive(Clone)]
pub(super) struct Row {
    /// From its opening bracket or quotation mark to the closing one.
    pub span: Range<usize>,
    /// The number of its values, or of its characters.
    pub cells: usize,
    pub is_string: bool,
}

#[derive(Default)]
pub(super) struct Group {
    pub rows: Vec<Row>,
    /// Whether a bracket opens right before it, and whether one closes right after it.
    pub brackets: [bool; 2],
}

impl Group {
    pub fn span(&self) -> Range<usize> {
        self.rows[0].span.start..self.rows[self.rows.len() - 1].span.end
    }

    pub fn cells(&self) -> usize {
        self.rows.iter().map(|row| row.cells).sum()
    }
}

/// What has been read since the last opening bracket, while that may still be a row.
#[derive(Default)]
struct OpenRow {
    start: usize,
    cells: usize,
    has_commas: bool,
    /// Whether two values stand side by side with no comma, and whether any value is not a number.
    lacks_comma: bool,
    has_letters: bool,
}

struct Grouper<'a> {
    all: &'a str,
    groups: Vec<Group>,
    /// The brackets that have opened and closed since the last row, and whether anything else has come between.
    glue: Glue,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "any of these may come together")]
struct Glue {
    has_opened: bool,
    has_closed: bool,
    has_round_bracket: bool,
    has_statement: bool,
    /// Whether the last token was an opening bracket.
    ends_open: bool,
}

impl Glue {
    fn is_empty(&self) -> bool {
        !(self.has_opened || self.has_closed || self.has_round_bracket || self.has_statement)
    }
}

/// The groups in that `span` of `text`, but for those too small to matter.
pub(super) fn groups(text: &ForeignText, span: Range<usize>, with_comments: bool) -> Result<Vec<Group>> {
    let mut grouper = Grouper { all: text.as_str(), groups: Vec::new(), glue: Glue::default() };
    let (mut open, mut last) = (None::<OpenRow>, Token::Semicolon);
    let mut pending: Option<&str> = None;
    for (token, spelling) in tokens(&text.as_str()[span], with_comments) {
        let offset = text.offset(spelling);
        let is_value = matches!(token, Token::Value | Token::Name);
        match &mut open {
            Some(row) if is_value || (token == Token::Text && row.cells > 0) => {
                row.lacks_comma |= !matches!(last, Token::Comma | Token::Open | Token::Semicolon);
                row.has_letters |= token != Token::Value;
                row.cells += 1;
            }
            Some(row) if matches!(token, Token::Comma | Token::Semicolon) && row.cells > 0 => {
                row.has_commas = true;
            }
            Some(row) if token == Token::Close && row.cells > 0 && !(row.lacks_comma && row.has_letters) => {
                grouper.add(Row { span: row.start..offset + 1, cells: row.cells, is_string: false })?;
                (open, pending) = (None, None);
            }
            _ => {
                // The bracket before this token began no row, and so is glue.
                if let Some(bracket) = pending.take() {
                    grouper.pass(Token::Open, bracket);
                }
                if open.take().is_some_and(|row| row.has_commas) {
                    grouper.pass(Token::Operator, "=");
                }
                if token == Token::Open {
                    let row = OpenRow { start: offset, ..OpenRow::default() };
                    (open, pending) = (Some(row), Some(spelling));
                } else if token == Token::Text
                    && (is_string_row(&spelling[1..spelling.len() - 1]) || grouper.expects_string(spelling))
                {
                    let cells = spelling.chars().count() - 2;
                    grouper.add(Row { span: offset..offset + spelling.len(), cells, is_string: true })?;
                } else {
                    grouper.pass(token, spelling);
                }
            }
        }
        last = token;
    }
    Ok(grouper.groups)
}

fn is_string_row(inside: &str) -> bool {
    let inside = inside.replace("\\n", "");
    let is_one_word =
        inside.len() > 4 && inside.chars().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit());
    !inside.is_empty() && (is_one_word || !has_words(&inside)) && !inside.contains(['{', '\\'])
}

impl Grouper<'_> {
    /// Notes a token that stands between two rows.
    fn pass(&mut self, token: Token, spelling: &str) {
        let glue = &mut self.glue;
        let is_first = glue.is_empty();
        if let Some(group) = self.groups.last_mut().filter(|_| is_first && token == Token::Close) {
            group.brackets[1] = true;
        }
        match (token, spelling) {
            (_, "(" | ")") => glue.has_round_bracket = true,
            (Token::Open, _) => glue.has_opened = true,
            (Token::Close, _) => glue.has_closed = true,
            (Token::Comma | Token::Name, _) | (_, "+" | "&" | "\\" | "vec!" | "." | "..") => return,
            _ => glue.has_statement = true,
        }
        glue.ends_open = token == Token::Open && spelling != "(";
    }

    /// Whether the last row was a string as long as `string` in the same list, so that this is a row even if it has words.
    fn expects_string(&self, string: &str) -> bool {
        let last = self.groups.last().and_then(|group| group.rows.last());
        self.glue.is_empty() && last.is_some_and(|last| last.is_string && last.span.len() == string.len())
    }

    fn add(&mut self, row: Row) -> Result<()> {
        let glue = std::mem::take(&mut self.glue);
        let last = self.groups.last().and_then(|group| group.rows.last());
        let follows = last.is_some_and(|last| {
            let is_listed = !glue.has_round_bracket && !glue.has_statement;
            let has_brackets = glue.has_opened || glue.has_closed;
            let between = &self.all[last.span.end..row.span.start];
            let is_call = self.all[row.span.start..].starts_with('(')
                && between.contains(char::is_alphabetic)
                && !between.contains([',', '(', '=']);
            last.is_string == row.is_string
                && !is_call
                && ((is_listed && !has_brackets) || self.repeats_statement(last, &row, has_brackets))
        });
        match self.groups.last_mut() {
            Some(group) if follows => return memory::push(&mut group.rows, row),
            Some(group) if group.cells() < 4 && group.brackets != [true; 2] => drop(self.groups.pop()),
            _ => {}
        }
        memory::push(&mut self.groups, Group { rows: vec![row], brackets: [glue.ends_open, false] })
    }

    /// Whether `row` is as wide as `last`, and stands on the next line in the same kind of statement. If there are
    /// other brackets between them, the two statements must be the very same, and have a name or a string.
    fn repeats_statement(&self, last: &Row, row: &Row, has_brackets: bool) -> bool {
        let statement = |row: &Row| {
            let before =
                &self.all[self.all.floor_char_boundary(row.span.start.saturating_sub(80))..row.span.start];
            before.rsplit('\n').next().unwrap_or_default().trim()
        };
        let name = statement(row).split(|it: char| !it.is_alphabetic()).find(|word| !word.is_empty());
        let is_same = statement(row) == statement(last);
        last.cells == row.cells
            && row.cells > 2
            && self.all[last.span.end..row.span.start].matches('\n').count() == 1
            && if has_brackets {
                is_same && (name.is_some() || row.is_string)
            } else {
                name.is_none_or(|it| statement(last).contains(it))
            }
    }
}

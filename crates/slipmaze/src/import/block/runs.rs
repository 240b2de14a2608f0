//! Gathering neighbouring rows into blocks, one for each maze.

use std::ops::Range;

use super::{
    Block,
    kinds::{self, Classified, Kind, cell_count},
    numbers::Numbers,
};
use crate::{
    Message, Result,
    import::{
        alphabet::{self, FLOORS, SEPARATORS},
        text::{ForeignText, TextLine},
    },
    memory,
};

/// The blocks among `lines`: those in comments, or those outside.
pub(super) fn find<'a>(
    text: &ForeignText,
    lines: &[Classified<'a>],
    in_comments: bool,
) -> Result<Vec<Block<'a>>> {
    let mut chosen = memory::reserved(lines.len())?;
    chosen.extend(
        lines.iter().filter(|it| it.is_comment == in_comments || (in_comments && it.kind != Kind::Row)),
    );
    let lines: &[Classified] = &chosen;
    let mut runs = join_over_blank_lines(lines)?;
    let is_alone = runs.len() == 1 && lines.iter().all(|it| it.kind != Kind::Other);
    let has_size_line = |run: &Range<usize>| {
        let sides = lines[..run.start].last().and_then(|it| kinds::numbers(it.line.text)).unwrap_or_default();
        sides.contains(&run.len()) && sides.contains(&cell_count(lines[run.start].line.text).0)
    };
    runs.retain(|run| is_alone || is_like_maze(&lines[run.clone()]) || has_size_line(run));
    runs.dedup_by(|later, earlier| is_solved_copy(&lines[later.clone()], &lines[earlier.clone()]));

    let mut blocks: Vec<Block> = memory::reserved(runs.len())?;
    let mut taken = 0;
    for (index, run) in runs.iter().enumerate() {
        let next = runs.get(index + 1).map(|next| (next.start, rows(&lines[next.clone()]).count()));
        let (below, end) = numbers_below(lines, run.end, next);
        let mut block = block_of(lines, run.clone())?;
        block.numbers = Numbers::new(numbers_above(&lines[taken..run.start]), below);
        warn_of_cuts(text, lines, run, &mut block);
        blocks.push(block);
        taken = end;
    }
    Ok(blocks)
}

/// The one maze of a text that has no usual block: a single row, or rows of one or two cells.
pub(super) fn tiny<'a>(lines: &[Classified<'a>]) -> Result<Option<Block<'a>>> {
    let is_data = |it: &Classified| !it.is_comment && (it.is_row() || it.kind == Kind::Numbers);
    let mut data: Vec<_> = (0..lines.len()).filter(|&at| is_data(&lines[at])).collect();
    let words = lines.iter().filter(|it| !it.is_comment && it.kind == Kind::Other).count();
    if data.is_empty() || words > 3 {
        return Ok(None);
    }
    let mut above = Vec::new();
    if let [first, second, ..] = data[..]
        && let Some(&[a, b]) = kinds::numbers(lines[first].line.text).as_deref()
        && data.iter().any(|&at| !lines[at].is_row())
    {
        let width = cell_count(lines[second].line.text).0;
        let has_terminator = lines[data[data.len() - 1]].line.text.replace(',', " ").trim() == "0 0";
        let heights = [data.len() - 1, data.len() - 1 - usize::from(has_terminator)];
        let height =
            heights.into_iter().find(|&it| it > 0 && ([a, b] == [width, it] || [a, b] == [it, width]));
        // Two numbers above rows of two cells may be one more row.
        if height.is_some() || width != 2 {
            data.truncate(1 + height.unwrap_or(heights[1].max(1)));
            above.push(lines[data.remove(0)].line);
        }
    }
    let run = data[0]..data[data.len() - 1] + 1;
    if lines[run.clone()].iter().any(|it| it.kind == Kind::Other) {
        return Ok(None);
    }
    Ok(Some(Block { numbers: Numbers::new(above, Vec::new()), ..block_of(lines, run)? }))
}

/// The lines in `span` as one block, whatever they look like.
pub(super) fn picked<'a>(lines: &[Classified<'a>], span: &Range<usize>) -> Result<Block<'a>> {
    let [start, end] = [span.start, span.end].map(|at| lines.partition_point(|it| it.line.offset < at));
    let is_all_comment = lines[start..end].iter().all(|it| it.is_comment || it.kind == Kind::Blank);
    let mut rows = memory::reserved(end - start)?;
    rows.extend(lines[start..end].iter().filter(|it| is_all_comment || !it.is_comment).map(|it| it.line));
    let mut block = Block::of_lines(rows_on_one_line(rows));
    block.numbers = Numbers::new(numbers_above(&lines[..start]), numbers_below(lines, end, None).0);
    Ok(block)
}

fn rows<'a, 'b>(lines: &'b [Classified<'a>]) -> impl DoubleEndedIterator<Item = &'a str> + Clone + 'b {
    lines.iter().filter(|it| it.is_row()).map(|it| it.line.text)
}

/// The runs of rows. Blank lines part two runs only if those are clearly two things.
fn join_over_blank_lines(lines: &[Classified]) -> Result<Vec<Range<usize>>> {
    let (mut runs, mut start): (Vec<Range<usize>>, _) = (Vec::new(), 0);
    for part in lines.chunk_by(|a, b| a.is_row() == b.is_row()) {
        let run = start..start + part.len();
        start = run.end;
        if !part[0].is_row() {
            continue;
        }
        match runs.last_mut() {
            Some(last) if belong_together(&lines[last.clone()], &lines[last.end..run.start], part) => {
                last.end = run.end;
            }
            _ => memory::push(&mut runs, run)?,
        }
    }
    Ok(runs)
}

/// Whether the rows `above` and `below` may be one maze, with `gap` between them.
fn belong_together(above: &[Classified], gap: &[Classified], below: &[Classified]) -> bool {
    let (last, first) = (above[above.len() - 1].line.text, below[0].line.text);
    // Cells that are written out are a row of floor.
    let is_floor =
        |it: &Classified| it.line.text.contains([',', ';', '\t']) || 2 * it.line.text.len() > last.len();
    let has_shared_symbol =
        first.chars().take(200).any(|it| it != ' ' && rows(above).rev().take(4).any(|row| row.contains(it)));
    gap.iter().all(|it| it.kind == Kind::Blank)
        && (gap.iter().any(is_floor)
            || are_open_ground(above, below)
            || (has_shared_symbol && !are_two_mazes(above, below)))
}

/// Whether two runs are walls and marks scattered among spaces, so that an empty line is a row of floor.
fn are_open_ground(above: &[Classified], below: &[Classified]) -> bool {
    let all = || rows(above).take(64).chain(rows(below).take(64));
    let is_walled = |run: &[Classified]| {
        let width = rows(run).take(64).map(|row| row.trim().chars().count()).max().unwrap_or(0);
        let is_wall =
            |it: &Classified| it.line.text.matches(alphabet::may_be_wall).count() + 2 >= width.max(5);
        let left = rows(run).take(64).map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
        let has_left_wall = rows(run)
            .take(64)
            .filter(|row| !row.get(left..).is_some_and(|it| it.starts_with(alphabet::may_be_wall)))
            .count()
            <= 2
            && rows(run).take(64).all(|row| row.trim().len() > 1);
        run.len() > 2 && has_left_wall && is_wall(&run[0]) && is_wall(&run[run.len() - 1])
    };
    all().all(alphabet::is_open_ground)
        && all().any(|row| row.starts_with(' '))
        && !is_walled(above)
        && !is_walled(below)
}

/// Whether two runs are each a whole maze: they differ in width, or have walls where they meet, or are equally high.
fn are_two_mazes(above: &[Classified], below: &[Classified]) -> bool {
    let width = |run: &[Classified]| rows(run).take(3).map(|row| row.trim_end().chars().count()).max();
    let is_wall = |row: &str| {
        let is_spaced = row.trim().chars().skip(1).step_by(2).all(|it| SEPARATORS.contains(&it));
        let cells = || row.trim().chars().filter(|&it| it != ',' && !(is_spaced && SEPARATORS.contains(&it)));
        4 * cells().filter(|&it| FLOORS.contains(it)).count() <= cells().count()
    };
    let have_walls = is_wall(above[above.len() - 1].line.text) && is_wall(below[0].line.text);
    let are_equal = above.len() == below.len() && !is_wall(above[0].line.text);
    above.len().min(below.len()) >= 3 && (have_walls || are_equal || width(above) != width(below))
}

/// Whether `run` has several rows, and mostly a few symbols, as a maze has and a table of figures has not.
fn is_like_maze(run: &[Classified]) -> bool {
    let symbols = || rows(run).flat_map(str::chars).filter(|it| !SEPARATORS.contains(it)).take(2000);
    let width = rows(run).take(9).map(|row| row.trim().len()).max().unwrap_or(0);
    let known = symbols()
        .filter(|&it| it.is_alphanumeric() || alphabet::is_known(it) || !it.is_ascii() || it == '|')
        .count();
    rows(run).nth(1).is_some() && width >= 3 && (2 * known > symbols().count() || rows(run).count() > 3)
}

/// Whether `later` is `earlier` again, with a route drawn on its floor.
fn is_solved_copy(later: &[Classified], earlier: &[Classified]) -> bool {
    let pairs =
        || rows(later).zip(rows(earlier)).flat_map(|(new, old)| new.trim().chars().zip(old.trim().chars()));
    let mut changes = pairs().filter(|(new, old)| new != old).peekable();
    let is_new = |letter: char| !rows(earlier).take(50).any(|row| row.contains(letter));
    let lengths = |run| rows(run).map(|row| row.trim().chars().count());
    lengths(later).eq(lengths(earlier))
        && changes.peek().is_some()
        && changes
            .take(1 << 12)
            .all(|(new, old)| is_new(new) && (FLOORS.contains(old) || alphabet::is_end(old)))
}

/// The block of `run`, with the blank lines around it, which may be rows of floor.
fn block_of<'a>(lines: &[Classified<'a>], run: Range<usize>) -> Result<Block<'a>> {
    let is_blank = |it: &&Classified| it.kind == Kind::Blank;
    let start = run.start - lines[..run.start].iter().rev().take_while(is_blank).count();
    let end = run.end + lines[run.end..].iter().take_while(is_blank).count();
    let mut rows = memory::reserved(end - start)?;
    rows.extend(lines[start..end].iter().map(|it| it.line));
    let mut block = Block::of_lines(rows_on_one_line(rows));
    let is_caption = |it: Option<&Classified>| {
        it.is_some_and(|it| it.kind == Kind::Other && !it.line.text.starts_with("sep="))
    };
    block.has_words_beside = [is_caption(lines[..start].last()), is_caption(lines.get(end))];
    Ok(block)
}

/// `lines`, or else the words of its only line, if those are rows of one length.
fn rows_on_one_line(lines: Vec<TextLine>) -> Vec<TextLine> {
    let mut filled = lines.iter().filter(|line| !line.is_blank());
    let (Some(&line), None) = (filled.next(), filled.next()) else { return lines };
    let words = || line.text.split([' ', '\t', ',', ';', '/']).filter(|word| !word.is_empty());
    let length = words().next().map_or(0, str::len);
    let are_rows =
        length >= 3 && words().count() >= 3 && words().all(|it| it.len() == length && !it.contains(".0"));
    if are_rows { words().map(|word| line.cut_to(word)).collect() } else { lines }
}

/// Warns where words were cut from a row, or a line of words may have cut a maze in two.
fn warn_of_cuts(text: &ForeignText, lines: &[Classified], run: &Range<usize>, block: &mut Block) {
    let advice = || Message::template("if that is wrong, pick the rows with {lines A..B}");
    let number = |line: &Classified| text.line_number(line.line.offset);
    if let Some(cut) = lines[run.clone()].iter().find(|it| it.kind == Kind::CutRow) {
        block.evidence.warn(format!("line {} is read as a row, without its words", number(cut)), advice());
    }
    let above: Vec<_> = lines[..run.start].iter().rev().take(run.len() + 2).collect();
    let below: Vec<_> = lines[run.end..].iter().take(run.len() + 2).collect();
    for (beyond, own) in [(above, &lines[run.start]), (below, &lines[run.end - 1])] {
        let [between, next, ..] = beyond[..] else { continue };
        // Two mazes of one size are more likely than one that is cut exactly in half.
        let is_as_high = beyond[1..].iter().take_while(|it| it.is_row()).count() == run.len();
        if between.kind == Kind::Other
            && next.is_row()
            && next.line.text.len() == own.line.text.len()
            && !is_as_high
        {
            block
                .evidence
                .warn(format!("line {} is taken for the edge of the maze", number(between)), advice());
        }
    }
}

/// The lines of numbers at the end of `lines`. A title may stand between them and the rows.
fn numbers_above<'a>(lines: &[Classified<'a>]) -> Vec<TextLine<'a>> {
    let is_title = |it: &&Classified| it.kind == Kind::Blank || it.kind == Kind::Other;
    let titles = lines.iter().rev().take_while(is_title).take(3).count();
    let near = lines[..lines.len() - titles]
        .iter()
        .rev()
        .take_while(|it| matches!(it.kind, Kind::Blank | Kind::Numbers));
    let mut found: Vec<_> = near.filter(|it| it.kind == Kind::Numbers).map(|it| it.line).take(64).collect();
    found.reverse();
    found
}

/// The lines of numbers from `start` on, and where they end. `next` is the start and the height of the next maze.
fn numbers_below<'a>(
    lines: &[Classified<'a>],
    start: usize,
    next: Option<(usize, usize)>,
) -> (Vec<TextLine<'a>>, usize) {
    let near = lines[start..].iter().take_while(|it| matches!(it.kind, Kind::Blank | Kind::Numbers)).count();
    let mut end = start + near;
    if let Some((_, height)) = next.filter(|&(next, _)| next == end) {
        // The numbers belong to the next maze from its size on, or else from the last blank line.
        let is_size = |it: &Classified| {
            kinds::numbers(it.line.text).is_some_and(|it| it.iter().take(2).any(|&it| it == height))
        };
        let between = &lines[start..end];
        let split = between
            .iter()
            .position(is_size)
            .or_else(|| between.iter().rposition(|it| it.kind == Kind::Blank));
        end = start + split.unwrap_or(0);
    }
    (lines[start..end].iter().filter(|it| it.kind == Kind::Numbers).map(|it| it.line).take(64).collect(), end)
}

//! One puzzle or one answer in its place on a page, with its number, its grade and its task.

use slipmaze::{Direction, Finish, Level, Route};

use super::{
    entry::Entry,
    frame::Frame,
    page::{CENTRE, Item, LEFT, PALE, RIGHT, Sheet, Type},
    paging::CAPTION_HEIGHT,
    paper::MM,
    picture::Picture,
};
use crate::{Colour, Result};

/// Beyond this a small puzzle only looks crude.
const LARGEST_CELL: f32 = 30.0 * MM;

/// The longest solution that is spelled out in arrows; the picture numbers the moves anyway.
const MOST_ARROWS: usize = 60;

/// Draws a puzzle to be solved, and gives the width of its corridors.
pub(super) fn puzzle(
    sheet: &mut Sheet,
    mut slot: Frame,
    entry: &Entry,
    number: usize,
    size: f32,
) -> Result<f32> {
    let mut strip = caption(sheet, &mut slot, Colour::BLACK, size);
    // The number matters most, so it gets its room first.
    let level = entry.difficulty.map(|difficulty| difficulty.level);
    if let Some(level) = level {
        dots(sheet, strip.take_right(DOTS * size), level);
        strip.take_right(0.5 * size);
    }
    let used = sheet.label(strip, &heading(sheet, entry, number), Type::bold(1.2 * size), LEFT)?;
    strip.take_left(used + 0.8 * size);
    let word = level.map_or("", |level| sheet.phrase(level.name()));
    let used = sheet.label(strip, word, Type::grey(0.9 * size), RIGHT)?;
    strip.take_right(used + 0.8 * size);
    sheet.label(strip, entry.printed_title(), Type::regular(size), LEFT)?;
    let below = |sheet: &mut Sheet, rest: &mut Frame| task(sheet, rest, entry, size);
    picture_over(sheet, slot, entry, false, below)
}

/// Draws a puzzle with its solution.
pub(super) fn answer(
    sheet: &mut Sheet,
    mut slot: Frame,
    entry: &Entry,
    number: usize,
    size: f32,
) -> Result<()> {
    let strip = caption(sheet, &mut slot, PALE, size);
    sheet.label(strip, &heading(sheet, entry, number), Type::bold(1.1 * size), LEFT)?;
    let below = |sheet: &mut Sheet, rest: &mut Frame| {
        if entry.kind.slides() && entry.route.moves() <= MOST_ARROWS {
            rest.take_top(0.2 * size);
            sheet.paragraph(rest, &arrows(&entry.route), Type::regular(1.3 * size), CENTRE)?;
        }
        Ok(())
    };
    picture_over(sheet, slot, entry, true, below).map(drop)
}

pub(super) fn heading(sheet: &Sheet, entry: &Entry, number: usize) -> String {
    let kind = sheet.phrase(entry.kind.key());
    sheet.options.phrases.fill("puzzle", &[("kind", &kind), ("number", &number)])
}

/// The moves of a route on a board.
pub(super) fn arrows(route: &Route) -> String {
    let arrow = |direction: &Direction| match direction {
        Direction::Right => "→",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Up => "↑",
    };
    route.directions().unwrap_or_default().iter().map(arrow).collect::<Vec<_>>().join(" ")
}

/// Cuts the caption off `slot`, underlines it, and gives the strip for its words.
fn caption(sheet: &mut Sheet, slot: &mut Frame, line: Colour, size: f32) -> Frame {
    let mut whole = slot.take_top(CAPTION_HEIGHT * size);
    let strip = whole.take_top(1.8 * size);
    sheet.put(whole.take_top(0.0), Item::Rule(line));
    strip
}

/// The width of [`dots`], in sizes of the type beside them.
pub(super) const DOTS: f32 = 3.0;

/// A level as dots, which a child who cannot read yet can count.
pub(super) fn dots(sheet: &mut Sheet, frame: Frame, level: Level) {
    for (&other, dot) in Level::ALL.iter().zip(frame.grid(Level::ALL.len(), 1, frame.width / 11.0)) {
        sheet.put(dot.centred(dot.width, dot.width), Item::Dot { filled: other <= level });
    }
}

/// Puts the picture and what goes below it in `room` as one group, and gives the width of the corridors.
fn picture_over(
    sheet: &mut Sheet,
    room: Frame,
    entry: &Entry,
    solved: bool,
    below: impl FnOnce(&mut Sheet, &mut Frame) -> Result<()>,
) -> Result<f32> {
    let (first, mut rest) = (sheet.page.items.len(), room);
    below(sheet, &mut rest)?;
    let route = solved.then_some(&entry.route);
    let picture = Picture::fitted(&entry.puzzle, route, &sheet.options.style, rest, LARGEST_CELL)?;
    let (height, corridor) = (picture.size().1, picture.corridor());
    // Pictures side by side line up, and stay near their captions; one alone sits at the optical centre.
    let is_alone = room.height > sheet.options.paper.size().1 / 2.0;
    let above = (rest.height - height) * if is_alone { 0.4 } else { 0.0 };
    sheet.lower(first, above + height);
    sheet.picture(Frame { y: room.y + above, height, ..room }, picture);
    Ok(corridor)
}

/// What a sliding puzzle asks, and a box for each move if there is room for them.
fn task(sheet: &mut Sheet, rest: &mut Frame, entry: &Entry, size: f32) -> Result<()> {
    let Some(board) = entry.puzzle.as_board().filter(|_| entry.kind.slides()) else { return Ok(()) };
    let (moves, whole) = (entry.route.moves(), rest.height);
    let key = match (moves, board.rules().finish == Finish::Stop) {
        (1, false) => "one-move",
        (1, true) => "one-move-stop",
        (_, false) => "moves",
        (_, true) => "moves-stop",
    };
    let words = sheet.options.phrases.fill(key, &[("moves", &moves)]);
    rest.take_top(0.7 * size);
    sheet.paragraph(rest, &words, Type::regular(size), CENTRE)?;

    let layouts = [(1, 2.3), (1, 1.9), (1, 1.6), (2, 1.9), (2, 1.6), (3, 1.6)];
    let fitting = layouts.into_iter().map(|(rows, pitch)| (rows, pitch * size)).find(|&(rows, pitch)| {
        moves.div_ceil(rows) as f32 * pitch <= rest.width && rows as f32 * pitch <= whole / 5.0
    });
    if let Some((rows, pitch)) = fitting {
        rest.take_top(0.4 * size);
        let (columns, gap) = (moves.div_ceil(rows), 0.15 * pitch);
        let strip = rest.take_top(rows as f32 * pitch - gap);
        let boxes = strip.centred(columns as f32 * pitch - gap, strip.height).grid(columns, rows, gap);
        boxes.take(moves).for_each(|frame| sheet.put(frame, Item::Box));
    }
    Ok(())
}

//! One puzzle or one answer in its place on a page, with its number, its grade and its task.

use slipmaze::{Finish, Level, Move, Tile};

use super::{
    entry::Entry,
    frame::PageFrame,
    page::{PALE, PageItem},
    page_builder::{CENTRE, LEFT, PageBuilder, RIGHT},
    paging::{CAPTION_HEIGHT, ICON_LINE_HEIGHT},
    paper::MM,
    picture::FittedPicture,
    text_style::TextStyle,
};
use crate::{Colour, Result, paint::letters::stone_name};

/// Beyond this a small puzzle only looks crude.
const LARGEST_CELL: f32 = 30.0 * MM;

/// The longest solution that is spelled out in arrows; the picture numbers the moves anyway.
const MOST_ARROWS: usize = 60;

/// Draws a puzzle to be solved, and gives the width of its corridors.
pub(super) fn puzzle(
    builder: &mut PageBuilder,
    mut slot: PageFrame,
    entry: &Entry,
    number: usize,
    size: f32,
) -> Result<f32> {
    let mut strip = caption(builder, &mut slot, Colour::BLACK, size);
    // Children compare their sheets, and a grade would only tell who has the longer name.
    let level = entry.difficulty.map(|difficulty| difficulty.level).filter(|_| !entry.is_named);
    if let Some(level) = level {
        dots(builder, strip.take_right(DOTS * size), level);
        strip.take_right(0.5 * size);
    }
    // The number matters most, so it gets its room before the words.
    let used = builder.label(strip, &heading(builder, entry, number), TextStyle::bold(1.2 * size), LEFT)?;
    strip.take_left(used + 0.8 * size);
    let word = level.map_or("", |level| builder.phrase(level.name()));
    let used = builder.label(strip, word, TextStyle::grey(0.9 * size), RIGHT)?;
    strip.take_right(used + 0.8 * size);
    builder.label(
        strip,
        if entry.is_named { "" } else { entry.printed_title() },
        TextStyle::regular(size),
        LEFT,
    )?;
    let options = builder.options;
    if let Some(icons) = options.icons_for(entry) {
        let style = TextStyle::bold((1.5 * size).min(slot.width / 24.0));
        let line = slot.take_top(ICON_LINE_HEIGHT * size).take_top(1.9 * size);
        builder.centred(line, "the line above a maze", icons.line(&options.phrases), style, CENTRE)?;
    }
    let below = |builder: &mut PageBuilder, rest: &mut PageFrame| task(builder, rest, entry, size);
    picture_over(builder, slot, entry, false, below)
}

/// Draws a puzzle with its solution.
pub(super) fn answer(
    builder: &mut PageBuilder,
    mut slot: PageFrame,
    entry: &Entry,
    number: usize,
    size: f32,
) -> Result<()> {
    let mut strip = caption(builder, &mut slot, PALE, size);
    let used = builder.label(strip, &heading(builder, entry, number), TextStyle::bold(1.1 * size), LEFT)?;
    if entry.is_named {
        strip.take_left(used + 0.8 * size);
        builder.label(strip, entry.printed_title(), TextStyle::regular(size), RIGHT)?;
    }
    let below = |builder: &mut PageBuilder, rest: &mut PageFrame| {
        if entry.kind.counts_moves() && entry.route.moves() <= MOST_ARROWS {
            rest.take_top(0.2 * size);
            let size = size * if entry.route.origins().is_some() { 1.05 } else { 1.3 };
            builder.paragraph(rest, &moves(entry), TextStyle::regular(size), CENTRE)?;
        }
        Ok(())
    };
    picture_over(builder, slot, entry, true, below).map(drop)
}

pub(super) fn heading(builder: &PageBuilder, entry: &Entry, number: usize) -> String {
    let kind = builder.phrase(entry.kind.key());
    builder.options.phrases.fill("puzzle", &[("kind", &kind), ("number", &number)])
}

/// The moves of the solution, as arrows. Where there are several stones, each move has its number, as in the picture,
/// and the letter of its stone if that has one.
pub(super) fn moves(entry: &Entry) -> String {
    let Some(board) = entry.puzzle.as_board() else { return String::new() };
    let mut stones = board.stones().to_vec();
    let is_numbered = !stones.is_empty();
    let write = |(made, number): (Move, usize)| {
        let stone = stones.iter().position(|&at| at == made.from).inspect(|&nth| stones[nth] = made.to);
        let (name, arrow) = (stone.map(stone_name).unwrap_or_default(), made.direction.arrow());
        if is_numbered { format!("{number}.\u{a0}{name}{arrow}") } else { arrow.to_string() }
    };
    let moves: Vec<_> = entry.route.moves_on(board).zip(1..).map(write).collect();
    moves.join(if is_numbered { "\u{2003}" } else { " " })
}

/// Cuts the caption off `slot`, underlines it, and gives the strip for its words.
fn caption(builder: &mut PageBuilder, slot: &mut PageFrame, line: Colour, size: f32) -> PageFrame {
    let mut whole = slot.take_top(CAPTION_HEIGHT * size);
    let strip = whole.take_top(1.8 * size);
    builder.put(whole.take_top(0.0), PageItem::Rule(line));
    strip
}

/// The width of [`dots`], in sizes of the type beside them.
pub(super) const DOTS: f32 = 3.0;

/// A level as dots, which a child who cannot read yet can count.
pub(super) fn dots(builder: &mut PageBuilder, frame: PageFrame, level: Level) {
    for (&other, dot) in Level::ALL.iter().zip(frame.grid(Level::ALL.len(), 1, frame.width / 11.0)) {
        builder.put(dot.centred(dot.width, dot.width), PageItem::Dot { filled: other <= level });
    }
}

/// Puts the picture and what goes below it in `room` as one group, and gives the width of the corridors.
fn picture_over(
    builder: &mut PageBuilder,
    room: PageFrame,
    entry: &Entry,
    solved: bool,
    below: impl FnOnce(&mut PageBuilder, &mut PageFrame) -> Result<()>,
) -> Result<f32> {
    let (first, mut rest) = (builder.page.items.len(), room);
    below(builder, &mut rest)?;
    let route = solved.then_some(&entry.route);
    let picture = FittedPicture::fitted(&entry.puzzle, route, &builder.options.style, rest, LARGEST_CELL)?
        .with_icons(builder.options.icons_for(entry), rest)?;
    let (height, corridor) = (picture.size().1, picture.corridor());
    // Pictures side by side line up, and stay near their captions; one alone sits a little above the middle.
    let is_alone = room.height > builder.page.size.1 / 2.0;
    let above = (rest.height - height) * if is_alone { 0.4 } else { 0.0 };
    builder.move_down(first, above + height);
    builder.picture(PageFrame { y: room.y + above, height, ..room }, picture);
    Ok(corridor)
}

/// What a sliding puzzle asks, and a box for each move if there is room for them.
fn task(builder: &mut PageBuilder, rest: &mut PageFrame, entry: &Entry, size: f32) -> Result<()> {
    let Some(board) = entry.puzzle.as_board().filter(|_| entry.kind.counts_moves()) else { return Ok(()) };
    let (moves, whole) = (entry.route.moves(), rest.height);
    let key = match (moves, board.rules().finish == Finish::Stop) {
        (1, _) if board.goals().is_empty() => "one-move-gems",
        _ if board.goals().is_empty() => "moves-gems",
        (1, false) => "one-move",
        (1, true) => "one-move-stop",
        (_, false) => "moves",
        (_, true) => "moves-stop",
    };
    let mut words = builder.options.phrases.fill(key, &[("moves", &moves)]);
    if board.has_tile(Tile::Gem) && !board.goals().is_empty() {
        words = format!("{} {words}", builder.phrase("gems-first"));
    }
    rest.take_top(0.7 * size);
    builder.paragraph(rest, &words, TextStyle::regular(size), CENTRE)?;

    // A box that may get a letter as well as an arrow is wider.
    let aspect = if board.stones().is_empty() { 1.0 } else { 1.4 };
    let layouts = [(1, 2.3), (1, 1.9), (1, 1.6), (2, 1.9), (2, 1.6), (3, 1.6)];
    let fitting = layouts.into_iter().map(|(rows, pitch)| (rows, pitch * size)).find(|&(rows, pitch)| {
        moves.div_ceil(rows) as f32 * pitch * aspect <= rest.width && rows as f32 * pitch <= whole / 5.0
    });
    if let Some((rows, pitch)) = fitting {
        rest.take_top(0.4 * size);
        let (columns, gap) = (moves.div_ceil(rows), 0.15 * pitch);
        let strip = rest.take_top(rows as f32 * pitch - gap);
        let boxes =
            strip.centred(columns as f32 * pitch * aspect - gap, strip.height).grid(columns, rows, gap);
        boxes.take(moves).for_each(|frame| builder.put(frame, PageItem::Box));
    }
    Ok(())
}

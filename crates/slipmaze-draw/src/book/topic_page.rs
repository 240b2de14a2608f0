//! Laying out [`Topic`]s: as a short key, or each with its worked example.

use super::{
    entry::PuzzleKind,
    frame::PageFrame,
    page::{PALE, PageItem},
    page_builder::{CENTRE, LEADING, LEFT, PageBuilder},
    paper::MM,
    picture::FittedPicture,
    slot,
    symbol::SYMBOL_SIZE,
    text_style::TextStyle,
    topic::Topic,
};
use crate::Result;

/// Writes the symbols and the words of `topic`, and cuts them off the top of `rest`. A symbol's side is `side`.
fn explain(
    builder: &mut PageBuilder,
    rest: &mut PageFrame,
    topic: &Topic,
    size: f32,
    side: f32,
) -> Result<()> {
    let mut words = *rest;
    for symbol in topic.symbols() {
        symbol.put(builder, PageFrame { height: side, ..words.take_left(side) }, PuzzleKind::Ice)?;
        words.take_left(0.2 * size);
    }
    words.take_left(0.4 * size);
    let sentences: Vec<_> = topic.sentences().into_iter().map(|key| builder.phrase(key)).collect();
    let first = builder.page.items.len();
    builder.paragraph(&mut words, &sentences.join(" "), TextStyle::regular(size), LEFT)?;
    let height = (words.y - rest.y).max(LEADING * size);
    builder.move_down(first, (side - height).max(0.0) / 2.0);
    rest.take_top(height.max(side));
    Ok(())
}

/// The topics without examples, for a worksheet.
pub(super) fn key(
    builder: &mut PageBuilder,
    rest: &mut PageFrame,
    topics: &[Topic],
    size: f32,
) -> Result<()> {
    for topic in topics {
        explain(builder, rest, topic, size, SYMBOL_SIZE * size)?;
        rest.take_top(0.3 * size);
    }
    Ok(())
}

/// Fills `body` with a row for each topic: its words, and below them its example unsolved and solved.
pub(super) fn rows(builder: &mut PageBuilder, body: PageFrame, topics: &[Topic], size: f32) -> Result<()> {
    for (topic, mut row) in topics.iter().zip(body.grid(1, topics.len(), 0.0)) {
        builder.put(row.take_top(0.5 * size).take_top(0.0), PageItem::Rule(PALE));
        let room = PageFrame { height: 0.55 * row.height, ..row };
        let used = builder.fit(room, size, "the rules", |builder, rest, size| {
            explain(builder, rest, topic, size, 2.4 * size)
        })?;
        row.take_top(used + 0.4 * size);
        row.take_bottom(0.7 * size);
        let example = topic.example()?;
        let (moves, mut height) = (row.take_right(0.18 * row.width), 0.0);
        for (mut half, route) in row.grid(2, 1, size).zip([None, Some(&example.route)]) {
            let picture =
                FittedPicture::fitted(&example.puzzle, route, &builder.options.style, half, 11.0 * MM)?;
            height = picture.size().1;
            builder.picture(half.take_top(height), picture);
        }
        if example.kind.counts_moves() {
            let (first, words) = (builder.page.items.len(), slot::moves(&example).replace('\u{2003}', "\n"));
            let mut rest = moves;
            rest.take_left(size);
            builder.paragraph(&mut rest, &words, TextStyle::regular(1.2 * size), CENTRE)?;
            builder.move_down(first, (height - (rest.y - moves.y)).max(0.0) / 2.0);
        }
    }
    Ok(())
}

//! The page of rules: each kind with a worked example, and how to read the book.

use slipmaze::{Level, Tile};

use super::{
    entry::Entry,
    frame::PageFrame,
    page::{PALE, PageItem},
    page_builder::{CENTRE, LEFT, PageBuilder},
    paper::MM,
    picture::FittedPicture,
    rules::RulesSection,
    slot::{self, DOTS},
    text_style::TextStyle,
};
use crate::Result;

/// The share of the width that the words get, when the example stands beside them.
const TEXT_SHARE: f32 = 0.54;

/// Fills `body` with `sections`, each of which gets room by the length of its words. One that has room enough
/// has its example below its words, and any other beside them.
pub(super) fn sections(
    builder: &mut PageBuilder,
    mut body: PageFrame,
    sections: &[RulesSection],
    are_named: bool,
    is_shared: bool,
    size: f32,
) -> Result<()> {
    let height_needed = |section: &RulesSection| {
        let (first, mut rest) =
            (builder.page.items.len(), PageFrame { width: TEXT_SHARE * body.width, ..body });
        section.explain(builder, &mut rest, size, true)?;
        builder.page.items.truncate(first);
        Ok((rest.y - body.y).max(10.0 * size) + 3.0 * size)
    };
    let heights = sections.iter().map(height_needed).collect::<Result<Vec<_>>>()?;
    let stretch = body.height / heights.iter().sum::<f32>();
    for (section, height_needed) in sections.iter().zip(heights) {
        let mut frame = body.take_top(height_needed * stretch);
        frame.take_bottom(0.8 * size);
        if are_named {
            builder.label(
                frame.take_top(1.9 * size),
                &section.name(builder),
                TextStyle::bold(1.3 * size),
                LEFT,
            )?;
            builder.put(frame.take_top(0.6 * size).take_top(0.0), PageItem::Rule(PALE));
        }
        let is_alone = sections.len() == 1 && (!is_shared || section.has_short_key());
        let mut words = PageFrame { height: 0.62 * frame.height, ..frame };
        if !is_alone {
            words = frame.take_left(TEXT_SHARE * frame.width);
            frame.take_left(1.4 * size);
        }
        let used = builder.fit(words, size, "the rules", |builder, rest, size| {
            section.explain(builder, rest, size, !is_alone)
        })?;
        if is_alone {
            frame.take_top(used + size);
        }
        worked_example(
            builder,
            frame,
            &section.example()?,
            if is_alone { size } else { 0.85 * size },
            is_alone,
        )?;
    }
    Ok(())
}

/// The example unsolved and solved, side by side, with its moves below.
fn worked_example(
    builder: &mut PageBuilder,
    mut frame: PageFrame,
    example: &Entry,
    size: f32,
    is_centred: bool,
) -> Result<()> {
    let (first, notes) = (builder.page.items.len(), notes(builder, example));
    let used = builder.fit(
        PageFrame { height: frame.height / 2.0, ..frame },
        size,
        "the example",
        |builder, rest, size| builder.paragraph(rest, &notes, TextStyle::regular(size), CENTRE),
    )?;
    let after_notes = builder.page.items.len();
    frame.take_bottom(used + 0.6 * size);
    let mut height: f32 = 0.0;
    let views = [("example", None), ("example-solved", Some(&example.route))];
    for (mut half, (key, route)) in frame.grid(2, 1, 1.8 * size).zip(views) {
        builder.label(
            half.take_top(1.8 * size).take_top(1.4 * size),
            builder.phrase(key),
            TextStyle::bold(size),
            CENTRE,
        )?;
        let picture = FittedPicture::fitted(&example.puzzle, route, &builder.options.style, half, 15.0 * MM)?
            .with_icons(builder.options.icons_for(example), half)?;
        let place = half.take_top(picture.size().1);
        height = height.max(place.bottom() - frame.y);
        builder.picture(place, picture);
    }
    builder.page.items[first..after_notes].iter_mut().for_each(|(note, _)| note.y += height + 0.6 * size);
    if is_centred {
        builder.move_down(first, 0.4 * (frame.height - height));
    }
    Ok(())
}

fn notes(builder: &PageBuilder, example: &Entry) -> String {
    let Some(board) = example.puzzle.as_board().filter(|_| example.kind.counts_moves()) else {
        return String::new();
    };
    let moves = builder.options.phrases.fill("example-moves", &[("moves", &example.route.moves())]);
    let arrows = slot::moves(example).replace(' ', "\u{a0}");
    let block = if board.has_tile(Tile::Block) { builder.phrase("example-block") } else { "" };
    format!("{moves} {arrows}\n{block}")
}

/// Says what the dots and the boxes are for and where the answers are, and cuts that off the foot of `body`.
pub(super) fn reading_notes(
    builder: &mut PageBuilder,
    body: &mut PageFrame,
    entries: &[Entry],
    first_answer_page: Option<usize>,
    size: f32,
) -> Result<()> {
    let phrases = &builder.options.phrases;
    let boxes =
        entries.iter().any(|entry| entry.kind.counts_moves()).then(|| phrases.get("boxes").to_owned());
    let answers = first_answer_page.map(|page| phrases.fill("answers-page", &[("page", &page)]));
    let words: Vec<_> =
        [answers, boxes, Some(phrases.get("grades").to_owned())].into_iter().flatten().collect();
    let first = builder.page.items.len();
    let used = builder.fit(
        PageFrame { height: body.height / 4.0, ..*body },
        size,
        "the rules",
        |builder, rest, size| {
            builder.put(rest.take_top(0.6 * size).take_top(0.0), PageItem::Rule(PALE));
            builder.paragraph(rest, &words.join(" "), TextStyle::regular(size), LEFT)?;
            for (&level, mut place) in
                Level::ALL.iter().zip(rest.take_top(1.9 * size).grid(Level::ALL.len(), 1, size))
            {
                slot::dots(builder, place.take_left(DOTS * size), level);
                place.take_left(0.5 * size);
                builder.label(place, builder.phrase(level.name()), TextStyle::regular(size), LEFT)?;
            }
            Ok(())
        },
    )?;
    builder.move_down(first, body.height - used);
    body.take_bottom(used);
    Ok(())
}

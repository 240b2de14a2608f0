//! The page of rules: each kind with a worked example, and how to read the book.

use slipmaze::{Level, Tile};

use super::{
    entry::Entry,
    frame::Frame,
    page::{CENTRE, Item, LEFT, PALE, Sheet, Type},
    paper::MM,
    picture::Picture,
    rules::Section,
    slot::{self, DOTS},
};
use crate::Result;

/// The share of the width that the words get, when the example stands beside them.
const WORDS: f32 = 0.54;

/// Fills `body` with `sections`, each of which gets room by the length of its words.
pub(super) fn sections(
    sheet: &mut Sheet,
    mut body: Frame,
    sections: &[Section],
    are_named: bool,
    size: f32,
) -> Result<()> {
    let need = |section: &Section| {
        let (first, mut rest) = (sheet.page.items.len(), Frame { width: WORDS * body.width, ..body });
        section.explain(sheet, &mut rest, size, true)?;
        sheet.page.items.truncate(first);
        Ok((rest.y - body.y).max(10.0 * size) + 3.0 * size)
    };
    let needs = sections.iter().map(need).collect::<Result<Vec<_>>>()?;
    let stretch = body.height / needs.iter().sum::<f32>();
    for (section, need) in sections.iter().zip(needs) {
        let mut frame = body.take_top(need * stretch);
        frame.take_bottom(0.8 * size);
        if are_named {
            sheet.label(frame.take_top(1.9 * size), &section.name(sheet), Type::bold(1.3 * size), LEFT)?;
            sheet.put(frame.take_top(0.6 * size).take_top(0.0), Item::Rule(PALE));
        }
        let is_alone = sections.len() == 1;
        let mut words = Frame { height: 0.62 * frame.height, ..frame };
        if !is_alone {
            words = frame.take_left(WORDS * frame.width);
            frame.take_left(1.4 * size);
        }
        let used = sheet.fit(words, size, "the rules", |sheet, rest, size| {
            section.explain(sheet, rest, size, !is_alone)
        })?;
        if is_alone {
            frame.take_top(used + size);
        }
        worked_example(
            sheet,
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
    sheet: &mut Sheet,
    mut frame: Frame,
    example: &Entry,
    size: f32,
    is_centred: bool,
) -> Result<()> {
    let (first, notes) = (sheet.page.items.len(), notes(sheet, example));
    let used = sheet.fit(
        Frame { height: frame.height / 2.0, ..frame },
        size,
        "the example",
        |sheet, rest, size| sheet.paragraph(rest, &notes, Type::regular(size), CENTRE),
    )?;
    let after_notes = sheet.page.items.len();
    frame.take_bottom(used + 0.6 * size);
    let mut height: f32 = 0.0;
    let views = [("example", None), ("example-solved", Some(&example.route))];
    for (mut half, (key, route)) in frame.grid(2, 1, 1.8 * size).zip(views) {
        sheet.label(
            half.take_top(1.8 * size).take_top(1.4 * size),
            sheet.phrase(key),
            Type::bold(size),
            CENTRE,
        )?;
        let picture = Picture::fitted(&example.puzzle, route, &sheet.options.style, half, 15.0 * MM)?;
        let place = half.take_top(picture.size().1);
        height = height.max(place.bottom() - frame.y);
        sheet.picture(place, picture);
    }
    sheet.page.items[first..after_notes].iter_mut().for_each(|(note, _)| note.y += height + 0.6 * size);
    if is_centred {
        sheet.lower(first, 0.4 * (frame.height - height));
    }
    Ok(())
}

fn notes(sheet: &Sheet, example: &Entry) -> String {
    let Some(board) = example.puzzle.as_board().filter(|_| example.kind.slides()) else {
        return String::new();
    };
    let moves = sheet.options.phrases.fill("example-moves", &[("moves", &example.route.moves())]);
    let arrows = slot::arrows(&example.route).replace(' ', "\u{a0}");
    let block = if board.tiles().contains(&Tile::Block) { sheet.phrase("example-block") } else { "" };
    format!("{moves} {arrows}\n{block}")
}

/// Says what the dots and the boxes are for and where the answers are, and cuts that off the foot of `body`.
pub(super) fn conventions(
    sheet: &mut Sheet,
    body: &mut Frame,
    entries: &[Entry],
    first_answer_page: Option<usize>,
    size: f32,
) -> Result<()> {
    let phrases = &sheet.options.phrases;
    let boxes = entries.iter().any(|entry| entry.kind.slides()).then(|| phrases.get("boxes").to_owned());
    let answers = first_answer_page.map(|page| phrases.fill("answers-page", &[("page", &page)]));
    let words: Vec<_> =
        [answers, boxes, Some(phrases.get("grades").to_owned())].into_iter().flatten().collect();
    let first = sheet.page.items.len();
    let used =
        sheet.fit(Frame { height: body.height / 4.0, ..*body }, size, "the rules", |sheet, rest, size| {
            sheet.put(rest.take_top(0.6 * size).take_top(0.0), Item::Rule(PALE));
            sheet.paragraph(rest, &words.join(" "), Type::regular(size), LEFT)?;
            for (&level, mut place) in
                Level::ALL.iter().zip(rest.take_top(1.9 * size).grid(Level::ALL.len(), 1, size))
            {
                slot::dots(sheet, place.take_left(DOTS * size), level);
                place.take_left(0.5 * size);
                sheet.label(place, sheet.phrase(level.name()), Type::regular(size), LEFT)?;
            }
            Ok(())
        })?;
    sheet.lower(first, body.height - used);
    body.take_bottom(used);
    Ok(())
}

//! The rules as a book prints them: those that its puzzles need, and no others.

use slipmaze::{Board, Edge, Finish, Tile};

use super::{
    entry::{Entry, Kind},
    examples::{self, Sign},
    frame::Frame,
    page::{CENTRE, Item, LEADING, LEFT, Sheet, Type},
    paper::MM,
    picture::Picture,
    slot::arrows,
};
use crate::Result;

/// The rules of the puzzles of one kind.
pub(super) struct Section<'a> {
    pub kind: Kind,
    entries: Vec<&'a Entry>,
    /// The tiles that need a word, in the order of [`Tile::ALL`].
    tiles: Vec<Tile>,
}

impl<'a> Section<'a> {
    /// One for each kind among `entries`.
    pub fn all(entries: &'a [Entry]) -> Vec<Self> {
        let section = |kind| {
            let entries: Vec<_> = entries.iter().filter(|entry| entry.kind == kind).collect();
            let mut section = Self { kind, entries, tiles: Vec::new() };
            let has = |tile| section.boards().any(|board| board.tiles().contains(&tile));
            // The ground needs no word while there is only one sort of it.
            let mixed = kind.slides() && has(Tile::Floor);
            section.tiles =
                Tile::ALL.iter().copied().filter(|&tile| has(tile) && (mixed || !tile.is_ground())).collect();
            section
        };
        Kind::ALL.into_iter().map(section).filter(|section| !section.entries.is_empty()).collect()
    }

    fn boards(&self) -> impl Iterator<Item = &'a Board> {
        self.entries.iter().filter_map(|entry| entry.puzzle.as_board())
    }

    /// The keys of its phrases, in paragraphs.
    fn sentences(&self) -> [Vec<&'static str>; 2] {
        let slides = self.kind.slides();
        let edge = |edge| slides && self.boards().any(|board| board.rules().edge == edge);
        let finish = |finish| slides && self.boards().any(|board| board.rules().finish == finish);
        let moving = [
            ("maze-rule", self.kind == Kind::Maze),
            ("walk-rule", self.kind == Kind::Walk),
            ("slide-rule", slides),
            ("wall-edge-rule", edge(Edge::Wall)),
            ("open-edge-rule", edge(Edge::Fall)),
        ];
        let winning = [
            ("catch-rule", finish(Finish::Catch)),
            ("stop-rule", finish(Finish::Stop)),
            ("goals-rule", self.entries.iter().any(|entry| entry.puzzle.goals().len() > 1)),
            ("unique-rule", slides && self.entries.iter().all(|entry| entry.is_unique)),
        ];
        [&moving[..], &winning].map(|rules| rules.iter().filter(|rule| rule.1).map(|rule| rule.0).collect())
    }

    /// Writes the rules and the key to the signs, and cuts them off the top of `rest`.
    pub fn explain(&self, sheet: &mut Sheet, rest: &mut Frame, size: f32, compact: bool) -> Result<()> {
        let sentences = self.sentences();
        let paragraphs = if compact { vec![sentences.concat()] } else { sentences.to_vec() };
        for keys in paragraphs.iter().filter(|keys| !keys.is_empty()) {
            let words: Vec<_> = keys.iter().map(|key| sheet.phrase(key)).collect();
            sheet.paragraph(rest, &words.join(" "), Type::regular(size), LEFT)?;
            rest.take_top(0.45 * size);
        }
        let mut ends = rest.take_top(SIGN * size);
        for (sign, key) in [(Sign::Start, "start"), (Sign::Goal, "goal")] {
            self.sign(sheet, &mut ends, sign, size)?;
            let used = sheet.label(
                { ends }.take_left(0.4 * rest.width),
                sheet.phrase(key),
                Type::regular(size),
                LEFT,
            )?;
            ends.take_left(used + 1.5 * size);
        }
        for &tile in &self.tiles {
            rest.take_top(0.35 * size);
            let mut beside = *rest;
            self.sign(sheet, &mut beside, Sign::Tile(tile), size)?;
            beside.take_top((SIGN - LEADING) / 2.0 * size);
            sheet.paragraph(&mut beside, sheet.phrase(&format!("{tile}-tile")), Type::regular(size), LEFT)?;
            rest.take_top((beside.y - rest.y).max(SIGN * size));
        }
        Ok(())
    }

    /// Draws `sign` at the top left of `row`, and cuts its column off.
    fn sign(&self, sheet: &mut Sheet, row: &mut Frame, sign: Sign, size: f32) -> Result<()> {
        let square = row.take_left(SIGN * size).take_top(SIGN * size);
        row.take_left(0.5 * size);
        let (board, at) = examples::showing(sign, self.kind)?;
        sheet.picture(square, Picture::tile(board, at, &sheet.options.style, square.width)?);
        if matches!(sign, Sign::Tile(tile) if tile.is_ground()) {
            sheet.put(square, Item::Box);
        }
        Ok(())
    }

    /// Fills `frame` with the rules and a worked example: below them if it is tall, and else beside them.
    pub fn teach(&self, sheet: &mut Sheet, mut frame: Frame, size: f32) -> Result<()> {
        let is_tall = frame.height > frame.width;
        let mut words = frame;
        if is_tall {
            words.height *= 0.6;
        } else {
            words = frame.take_left(0.62 * frame.width);
            frame.take_left(size);
        }
        let has = |tile| self.tiles.contains(&tile);
        let breaks = has(Tile::Block) && (self.kind == Kind::Curling || !has(Tile::Wall));
        let example = examples::like(self.entries[0], if breaks { Tile::Block } else { Tile::Wall })?;
        let used = sheet
            .fit(words, size, "the rules", |sheet, rest, size| self.explain(sheet, rest, size, !is_tall))?;
        if is_tall {
            frame.take_top(used + 2.5 * size);
        }
        let size = if is_tall { size } else { 0.8 * size };
        let mut notes = Vec::new();
        if self.kind.slides() {
            let moves = sheet.options.phrases.fill("example-moves", &[("moves", &example.route.moves())]);
            notes.push(format!("{moves}\u{a0}{}", arrows(&example.route).replace(' ', "\u{a0}")));
            notes.extend(breaks.then(|| sheet.phrase("example-block").to_owned()));
        }
        worked_example(sheet, frame, &example, &notes.join("\n"), size)
    }
}

/// The side of a sign in the key, in sizes of the type.
const SIGN: f32 = 1.8;

/// The example unsolved and solved, side by side at the top of `frame`, with `notes` below.
fn worked_example(
    sheet: &mut Sheet,
    mut frame: Frame,
    example: &Entry,
    notes: &str,
    size: f32,
) -> Result<()> {
    let first = sheet.page.items.len();
    let for_notes = Frame { height: frame.height / 2.0, ..frame };
    let used = sheet.fit(for_notes, size, "the example", |sheet, rest, size| {
        sheet.paragraph(rest, notes, Type::regular(size), CENTRE)
    })?;
    let last = sheet.page.items.len();
    frame.take_bottom(used + 0.8 * size);
    let mut height: f32 = 0.0;
    let views = [("example", None), ("example-solved", Some(&example.route))];
    for (mut half, (key, route)) in frame.grid(2, 1, size).zip(views) {
        sheet.label(half.take_top(2.0 * size), sheet.phrase(key), Type::bold(size), CENTRE)?;
        let picture = Picture::fitted(&example.puzzle, route, &sheet.options.style, half, 14.0 * MM)?;
        let place = half.take_top(picture.size().1);
        height = height.max(place.bottom() - frame.y);
        sheet.picture(place, picture);
    }
    sheet.page.items[first..last].iter_mut().for_each(|(note, _)| note.y += height + 0.8 * size);
    Ok(())
}

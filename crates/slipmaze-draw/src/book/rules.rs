//! The rules as a book prints them: those that its puzzles need, and no others.

use std::collections::{BTreeMap, BTreeSet};

use slipmaze::{Board, Edge, Finish, Tile};

use super::{
    entry::{Entry, Kind},
    examples::{self, Sign},
    frame::Frame,
    page::{Item, LEADING, LEFT, Sheet, Type},
    picture::Picture,
};
use crate::Result;

/// The side of a sign in the key, in sizes of the type.
const SIGN: f32 = 1.8;

/// The rules of some puzzles that are played alike.
pub(super) struct Section<'a> {
    kind: Kind,
    entries: Vec<&'a Entry>,
    /// The tiles that need a word.
    tiles: BTreeSet<Tile>,
}

impl<'a> Section<'a> {
    pub fn of_each_kind(entries: &'a [Entry]) -> Vec<Self> {
        Self::grouped(entries, |kind| kind)
    }

    /// Ice and curling share a section, where room is short.
    pub fn fewest(entries: &'a [Entry]) -> Vec<Self> {
        Self::grouped(entries, |kind| kind.min(Kind::Ice))
    }

    fn grouped(entries: &'a [Entry], group: fn(Kind) -> Kind) -> Vec<Self> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for entry in entries {
            groups.entry(group(entry.kind)).or_default().push(entry);
        }
        let section = |(kind, entries)| {
            let mut section = Self { kind, entries, tiles: BTreeSet::new() };
            let has = |tile| section.boards().any(|board| board.tiles().contains(&tile));
            // The ground needs no word while there is only one sort of it.
            let is_mixed = kind.slides() && has(Tile::Floor);
            let needs_word = |&tile: &Tile| has(tile) && (is_mixed || !tile.is_ground());
            section.tiles = Tile::ALL.iter().copied().filter(needs_word).collect();
            section
        };
        groups.into_iter().map(section).collect()
    }

    pub fn name(&self, sheet: &Sheet) -> String {
        let kinds: BTreeSet<_> = self.entries.iter().map(|entry| entry.kind).collect();
        kinds.into_iter().map(|kind| sheet.phrase(kind.key())).collect::<Vec<_>>().join(" · ")
    }

    /// A small puzzle under these rules.
    pub fn example(&self) -> Result<Entry> {
        let has = |tile| self.tiles.contains(&tile);
        let breaks = has(Tile::Block) && (self.kind == Kind::Curling || !has(Tile::Wall));
        examples::like(self.entries[0], if breaks { Tile::Block } else { Tile::Wall })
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
    pub fn explain(&self, sheet: &mut Sheet, rest: &mut Frame, size: f32, is_compact: bool) -> Result<()> {
        let sentences = self.sentences();
        let paragraphs = if is_compact { vec![sentences.concat()] } else { sentences.to_vec() };
        for keys in paragraphs.iter().filter(|keys| !keys.is_empty()) {
            let words: Vec<_> = keys.iter().map(|key| sheet.phrase(key)).collect();
            sheet.paragraph(rest, &words.join(" "), Type::regular(size), LEFT)?;
            rest.take_top(if is_compact { 0.1 } else { 0.6 } * size);
        }
        let ends = [(Sign::Start, "start".to_owned()), (Sign::Goal, "goal".to_owned())];
        let tiles = self.tiles.iter().map(|&tile| (Sign::Tile(tile), format!("{tile}-tile")));
        // What is left of the row that is being filled.
        let mut row = Frame { width: 0.0, ..*rest };
        for (sign, key) in ends.into_iter().chain(tiles) {
            let (words, style) = (sheet.phrase(&key), Type::regular(size));
            let width = (SIGN + 0.6) * size + sheet.measure(words, style)?;
            if width > row.width || (!is_compact && matches!(sign, Sign::Tile(_))) {
                rest.take_top(0.35 * size);
                row = rest.take_top(SIGN * size);
            }
            let mut place = row.take_left(width.min(row.width));
            row.take_left(1.4 * size);
            self.sign(sheet, place.take_left(SIGN * size), sign)?;
            place.take_left(0.5 * size);
            place.take_top((SIGN - LEADING) / 2.0 * size);
            sheet.paragraph(&mut place, words, style, LEFT)?;
            rest.take_top((place.y - rest.y).max(0.0));
        }
        Ok(())
    }

    fn sign(&self, sheet: &mut Sheet, square: Frame, sign: Sign) -> Result<()> {
        let (board, at) = examples::showing(sign, self.kind)?;
        sheet.picture(square, Picture::tile(board, at, &sheet.options.style, square.width)?);
        if matches!(sign, Sign::Tile(tile) if tile.is_ground()) {
            sheet.put(square, Item::Box);
        }
        Ok(())
    }
}

//! The rules as a book prints them: those that its puzzles need, and no others.

use std::collections::{BTreeMap, BTreeSet};

use slipmaze::{Board, Edge, Finish, Mechanic, Tile};

use super::{
    entry::{Entry, PuzzleKind},
    examples::{self, Obstacle},
    frame::PageFrame,
    page_builder::{LEADING, LEFT, PageBuilder},
    symbol::{KeySymbol, SYMBOL_SIZE},
    text_style::TextStyle,
    topic::Topic,
};
use crate::{Result, paint::tile_pictures::shows};

/// The rules of some puzzles that are played alike.
pub(super) struct RulesSection<'a> {
    kind: PuzzleKind,
    entries: Vec<&'a Entry>,
    /// The tiles that the key explains. The others are [topics](Topic).
    tiles: BTreeSet<Tile>,
}

impl<'a> RulesSection<'a> {
    pub fn of_each_kind(entries: &'a [Entry]) -> Vec<Self> {
        Self::grouped(entries, |kind| kind)
    }

    /// Ice and curling share a section, where room is short.
    pub fn fewest(entries: &'a [Entry]) -> Vec<Self> {
        Self::grouped(entries, |kind| kind.min(PuzzleKind::Ice))
    }

    fn grouped(entries: &'a [Entry], group: fn(PuzzleKind) -> PuzzleKind) -> Vec<Self> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for entry in entries {
            groups.entry(group(entry.kind)).or_default().push(entry);
        }
        let section = |(kind, entries): (PuzzleKind, _)| {
            let mut section = Self { kind, entries, tiles: BTreeSet::new() };
            section.tiles = Tile::ALL
                .iter()
                .copied()
                .filter(|&tile| tile.mechanic().is_none() && section.boards().any(|board| shows(board, tile)))
                .collect();
            // The usual ground needs no explanation while there is no other.
            let usual_ground = if kind.slides() { Tile::Ice } else { Tile::Floor };
            if section.tiles.iter().all(|&tile| tile == usual_ground || !tile.is_ground()) {
                section.tiles.remove(&usual_ground);
            }
            section
        };
        groups.into_iter().map(section).collect()
    }

    pub fn name(&self, builder: &PageBuilder) -> String {
        let kinds: BTreeSet<_> = self.entries.iter().map(|entry| entry.kind).collect();
        kinds.into_iter().map(|kind| builder.phrase(kind.key())).collect::<Vec<_>>().join(" · ")
    }

    /// A small puzzle under these rules.
    pub fn example(&self) -> Result<Entry> {
        let has = |tile| self.tiles.contains(&tile);
        let any = |mechanic| self.boards().any(|board| board.has_mechanic(mechanic));
        let topics = Topic::all_of(self.entries.iter().copied());
        let obstacle = match topics.first() {
            Some(topic) if self.kind == PuzzleKind::Steps => return topic.example(),
            _ if has(Tile::Block) && (self.kind == PuzzleKind::Curling || !has(Tile::Wall)) => {
                Obstacle::Blocks
            }
            _ if has(Tile::Wall) => Obstacle::Walls,
            _ if any(Mechanic::Fences) => Obstacle::Fences,
            _ if any(Mechanic::Stones) => Obstacle::Stones,
            _ => Obstacle::Walls,
        };
        examples::worked_example(self.entries[0], obstacle, self.has_goal())
    }

    pub fn has_short_key(&self) -> bool {
        self.tiles.len() <= 1
    }

    fn has_goal(&self) -> bool {
        self.entries.iter().any(|entry| !entry.puzzle.goals().is_empty())
    }

    fn boards(&self) -> impl Iterator<Item = &'a Board> {
        self.entries.iter().filter_map(|entry| entry.puzzle.as_board())
    }

    /// The keys of its phrases, in paragraphs.
    fn sentences(&self) -> [Vec<&'static str>; 2] {
        let slides = self.kind.slides();
        let has_signs_and_floor =
            |board: &Board| board.tile_kinds().any(Tile::lies_on_ground) && shows(board, Tile::Floor);
        let edge = |edge| self.kind.counts_moves() && self.boards().any(|board| board.rules().edge == edge);
        let finish = |finish| {
            slides && self.boards().any(|board| board.rules().finish == finish && !board.goals().is_empty())
        };
        let moving = [
            ("maze-rule", self.kind == PuzzleKind::Maze),
            ("walk-rule", self.kind == PuzzleKind::Walk),
            ("step-rule", self.kind == PuzzleKind::Steps),
            ("slide-rule", slides && self.has_goal()),
            ("slide-for-gems-rule", slides && !self.has_goal()),
            ("ground-rule", slides && self.boards().any(has_signs_and_floor)),
            ("wall-edge-rule", edge(Edge::Wall)),
            ("open-edge-rule", edge(Edge::Fall)),
        ];
        let winning = [
            ("catch-rule", finish(Finish::Catch)),
            ("stop-rule", finish(Finish::Stop)),
            ("goals-rule", self.entries.iter().any(|entry| entry.puzzle.goals().len() > 1)),
            ("unique-rule", self.kind.counts_moves() && self.entries.iter().all(|entry| entry.is_unique)),
        ];
        [&moving[..], &winning].map(|rules| rules.iter().filter(|rule| rule.1).map(|rule| rule.0).collect())
    }

    /// Writes the rules and the key to the symbols, and cuts them off the top of `rest`.
    pub fn explain(
        &self,
        builder: &mut PageBuilder,
        rest: &mut PageFrame,
        size: f32,
        is_compact: bool,
    ) -> Result<()> {
        let sentences = self.sentences();
        let paragraphs = if is_compact { vec![sentences.concat()] } else { sentences.to_vec() };
        for keys in paragraphs.iter().filter(|keys| !keys.is_empty()) {
            let words: Vec<_> = keys.iter().map(|key| builder.phrase(key)).collect();
            builder.paragraph(rest, &words.join(" "), TextStyle::regular(size), LEFT)?;
            rest.take_top(if is_compact { 0.1 } else { 0.6 } * size);
        }
        let phrases = &builder.options.phrases;
        let ends = [(KeySymbol::Start, "start"), (KeySymbol::Goal, "goal")]
            .map(|(end, key)| (end, phrases.get(key).to_owned()));
        let tiles = self.tiles.iter().map(|&tile| (KeySymbol::Tile(tile), phrases.for_tile(tile.name())));
        // What is left of the row that is being filled.
        let mut row = PageFrame { width: 0.0, ..*rest };
        let has_icons = builder.options.icons_for(self.entries[0]).is_some();
        let marked_ends = if has_icons { 0 } else { 1 + usize::from(self.has_goal()) };
        for (symbol, words) in ends.into_iter().take(marked_ends).chain(tiles) {
            let (words, style) = (words.as_str(), TextStyle::regular(size));
            let width = (SYMBOL_SIZE + 0.6) * size + builder.measure(words, style)?;
            if width > row.width || (!is_compact && matches!(symbol, KeySymbol::Tile(_))) {
                rest.take_top(0.35 * size);
                row = rest.take_top(SYMBOL_SIZE * size);
            }
            let mut place = row.take_left(width.min(row.width));
            row.take_left(1.4 * size);
            symbol.put(builder, place.take_left(SYMBOL_SIZE * size), self.kind)?;
            place.take_left(0.5 * size);
            place.take_top((SYMBOL_SIZE - LEADING) / 2.0 * size);
            builder.paragraph(&mut place, words, style, LEFT)?;
            rest.take_top((place.y - rest.y).max(0.0));
        }
        Ok(())
    }
}

//! The rules that get a worked example of their own: special tiles, more pieces, fences and an edge that wraps.

use slipmaze::{Board, Edge, Mechanic, Tile};

use super::{entry::Entry, symbol::KeySymbol};
use crate::paint::tile_pictures::shows;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Mechanic(Mechanic),
    Wrap,
}

/// One rule, with the boards of the book that need it.
pub(super) struct Topic<'a> {
    pub subject: Subject,
    boards: Vec<&'a Board>,
}

impl<'a> Topic<'a> {
    /// Those that `entries` need.
    pub fn all_of(entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Self> {
        let boards: Vec<_> = entries.into_iter().filter_map(|entry| entry.puzzle.as_board()).collect();
        let topic = |subject| {
            let needs_it = |board: &&Board| match subject {
                Subject::Mechanic(mechanic) => board.has_mechanic(mechanic),
                Subject::Wrap => board.rules().edge == Edge::Wrap,
            };
            Self { subject, boards: boards.iter().copied().filter(needs_it).collect() }
        };
        let subjects = Mechanic::ALL.iter().copied().map(Subject::Mechanic).chain([Subject::Wrap]);
        subjects.map(topic).filter(|topic| !topic.boards.is_empty()).collect()
    }

    /// Whether that holds of one of its boards.
    pub fn any(&self, holds: impl Fn(&Board) -> bool) -> bool {
        self.boards.iter().any(|board| holds(board))
    }

    /// The keys of its phrases. A sentence on how two things act together needs a board that has both.
    pub fn sentences(&self) -> Vec<&'static str> {
        let has_any = |tiles: &[Tile]| self.any(|board| tiles.iter().any(|&tile| shows(board, tile)));
        let has_open_edge = self.any(|board| board.rules().edge == Edge::Fall);
        let has_goal = self.any(|board| !board.goals().is_empty());
        let sentences: &[_] = match self.subject {
            Subject::Wrap => &[("wrap-rule", true), ("wrap-ice-rule", has_any(&[Tile::Ice]))],
            Subject::Mechanic(Mechanic::Arrows) => &[("arrows-rule", true)],
            Subject::Mechanic(Mechanic::Mirrors) => &[("mirrors-rule", true)],
            Subject::Mechanic(Mechanic::Portals) => &[
                ("portals-rule", true),
                ("portals-pieces-rule", self.any(|board| board.stones().len() + board.crates().len() > 0)),
            ],
            Subject::Mechanic(Mechanic::Gems) => &[
                ("gems-rule", true),
                ("gems-goal-rule", has_goal),
                ("gems-no-goal-rule", has_goal && self.any(|board| board.goals().is_empty())),
            ],
            Subject::Mechanic(Mechanic::Keys) => &[("keys-rule", true)],
            Subject::Mechanic(Mechanic::Gates) => &[("gates-rule", true)],
            Subject::Mechanic(Mechanic::Crates) => &[
                ("crates-rule", true),
                ("crates-ice-rule", has_any(&[Tile::Ice])),
                ("crates-floor-rule", has_any(&[Tile::Floor])),
                ("crates-hole-rule", has_any(&[Tile::Hole])),
                ("crates-edge-rule", has_open_edge),
                ("crates-tiles-rule", has_any(&[Tile::Gem, Tile::Key, Tile::Door, Tile::Gate, Tile::Block])),
            ],
            Subject::Mechanic(Mechanic::Stones) => &[
                ("stones-rule", true),
                ("stones-goal-rule", has_goal),
                ("stones-fall-rule", has_open_edge || has_any(&[Tile::Hole])),
                ("stones-share-rule", has_any(&[Tile::Gem, Tile::Key])),
                ("stones-answer-rule", true),
            ],
            Subject::Mechanic(Mechanic::Fences) => &[("fences-rule", true)],
            Subject::Mechanic(_) => &[],
        };
        sentences.iter().filter(|sentence| sentence.1).map(|sentence| sentence.0).collect()
    }

    /// One or two, to stand beside its words.
    pub fn symbols(&self) -> Vec<KeySymbol> {
        let tiles = |tiles: &[Tile]| tiles.iter().copied().map(KeySymbol::Tile).collect();
        match self.subject {
            Subject::Wrap => vec![KeySymbol::WrappingEdge],
            Subject::Mechanic(Mechanic::Crates) => vec![KeySymbol::Crate],
            Subject::Mechanic(Mechanic::Stones) => vec![KeySymbol::Stone],
            Subject::Mechanic(Mechanic::Fences) => vec![KeySymbol::Fence],
            Subject::Mechanic(Mechanic::Gates) => vec![KeySymbol::Tile(Tile::Gate), KeySymbol::ClosedGate],
            Subject::Mechanic(Mechanic::Keys) => tiles(&[Tile::Key, Tile::Door]),
            Subject::Mechanic(mechanic) => {
                let first = Tile::ALL.iter().find(|tile| tile.mechanic() == Some(mechanic));
                tiles(first.copied().as_slice())
            }
        }
    }
}

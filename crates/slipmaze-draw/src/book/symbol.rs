//! The small pictures of a book's key.

use slipmaze::{Direction, Edge, Fence, Point, Rules, Tile};

use super::{
    entry::PuzzleKind, examples::board_of, frame::PageFrame, page::PageItem, page_builder::PageBuilder,
    picture::FittedPicture,
};
use crate::Result;

/// The side of a symbol, in sizes of the type.
pub(super) const SYMBOL_SIZE: f32 = 1.8;

/// What the key beside the rules explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KeySymbol {
    Start,
    Goal,
    Tile(Tile),
    ClosedGate,
    Stone,
    Crate,
    Fence,
    WrappingEdge,
}

impl KeySymbol {
    /// Draws it as it stands in puzzles of that kind.
    pub fn put(self, builder: &mut PageBuilder, square: PageFrame, kind: PuzzleKind) -> Result<()> {
        let (rows, row) = match self {
            Self::Start => ("S\n.\nG".to_owned(), 0),
            Self::Goal => ("S\n.\nG".to_owned(), 2),
            Self::Tile(tile) if Tile::PORTALS.contains(&tile) => {
                (format!("S\n{0}\n{0}\nG", tile.letter()), 1)
            }
            // Beside floor, every tile of ice shows its glint.
            Self::Tile(tile) if tile.mechanic().is_none() => (format!("S\n{}\n_\nG", tile.letter()), 1),
            Self::Tile(tile) => (format!("S\n{}\nG", tile.letter()), 1),
            Self::ClosedGate => ("S\n=\nG".to_owned(), 1),
            Self::Stone => ("S\n@\nG".to_owned(), 1),
            Self::Crate => ("S\nB\nG".to_owned(), 1),
            Self::Fence | Self::WrappingEdge => ("S.\n..\nG.".to_owned(), 1),
        };
        let (mut rules, at) = (Rules::default(), Point::new(row, usize::from(self == Self::WrappingEdge)));
        rules.edge = if self == Self::WrappingEdge { Edge::Wrap } else { Edge::Wall };
        let mut board = board_of(&rows, if kind.counts_moves() { Tile::Ice } else { Tile::Floor }, rules)?;
        if self == Self::Fence {
            board.set_fences(vec![Fence { cell: at, side: Direction::Right }])?;
        }
        let mut picture = FittedPicture::tile(board.into(), at, &builder.options.style, square.width)?;
        match self {
            Self::Fence | Self::WrappingEdge => picture.look_at_right_side(),
            Self::ClosedGate => picture.changed = Some(at),
            _ => {}
        }
        builder.picture(square, picture);
        if matches!(self, Self::Tile(Tile::Ice | Tile::Floor) | Self::Fence | Self::WrappingEdge) {
            builder.put(square, PageItem::Box);
        }
        Ok(())
    }
}

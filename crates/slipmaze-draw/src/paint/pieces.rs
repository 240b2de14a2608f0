//! The other stones and the crates, and the small signs that go with a piece.

use slipmaze::{Board, Point, State, Tile};

use super::{context::PaintContext, digits, letters, marks, signs};
use crate::{
    Colour, Style,
    figure::Figure,
    layout::Part,
    outline::{outline, stamped},
    path::{Path, Xy, xy},
};

/// Something that moves. Stones and crates are counted from 0, in the reading order of where they begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    MainStone,
    Stone(usize),
    Crate(usize),
}

impl Piece {
    /// The colour of its way.
    pub fn colour(self, style: &Style) -> Colour {
        match self {
            Self::MainStone => style.route,
            Self::Stone(nth) => style.signs.stone(nth),
            Self::Crate(_) => style.signs.crate_way,
        }
    }
}

/// Where the pieces are, but for the main stone, measured in cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pieces {
    pub stones: Vec<Xy>,
    /// `None` for one that is gone.
    pub crates: Vec<Option<Xy>>,
    /// Whether each stone has its letter and its colour. A [`State`] does not tell which is which.
    pub are_named: bool,
    pub keys_in_hand: usize,
    /// Where the piece is that is in the middle of its way.
    pub moving: Option<Xy>,
    /// The piece that is passing through a portal or falling, and the share of its size that it has.
    pub shrunk: Option<(Piece, f64)>,
}

impl Pieces {
    pub fn at_start(board: &Board) -> Self {
        Self { are_named: true, ..Self::resting(board.stones(), board.crates()) }
    }

    pub fn in_state(state: &State) -> Self {
        Self { keys_in_hand: state.keys(), ..Self::resting(state.stones(), state.crates()) }
    }

    fn resting(stones: &[Point], crates: &[Point]) -> Self {
        Self {
            stones: stones.iter().copied().map(Xy::of_tile).collect(),
            crates: crates.iter().copied().map(Xy::of_tile).map(Some).collect(),
            ..Self::default()
        }
    }

    pub fn size_of(&self, piece: Piece) -> f64 {
        self.shrunk.filter(|&(shrunk, _)| shrunk == piece).map_or(1.0, |(_, size)| size)
    }

    pub fn places(&self) -> impl Iterator<Item = Xy> + '_ {
        self.stones.iter().chain(self.crates.iter().flatten()).copied()
    }
}

/// What fills a hollow stone or line of that colour. Without a colour, it is the bare paper.
pub(super) fn tint(style: &Style, colour: Colour) -> Colour {
    colour.mix(style.background, if colour == Colour::BLACK { 1.0 } else { 0.78 })
}

/// Hollow stones, where the main one is solid.
pub(super) fn stones(context: &PaintContext, part: &Part) -> Vec<Figure> {
    let (style, pieces) = (&context.style, &context.pieces);
    let mut figures = Vec::new();
    for (nth, &at) in pieces.stones.iter().enumerate().filter(|(_, at)| part.shows(0, at.y, at.y)) {
        let colour = style.signs.stone(if pieces.are_named { nth } else { 0 });
        let mut stone = vec![
            outline("M-11 -18 -11 -26 C-11 -31 -8 -34 -3 -34 L17 -34").stroked(colour, 0.08),
            outline("R0 -14 4 19 7").filled(colour),
            outline("R0 10 23 36 25").filled(tint(style, colour)).with_stroke(colour, 0.06),
        ];
        if pieces.are_named && context.layout.has_detail() {
            stone.push(
                letters::write(&letters::stone_name(nth), xy(0.0, 0.1), 0.25).stroked(style.wall, 0.055),
            );
        }
        figures.extend(stamped(stone, &[at], pieces.size_of(Piece::Stone(nth))));
    }
    figures
}

pub(super) fn crates(context: &PaintContext, part: &Part) -> Vec<Figure> {
    let colours = &context.style.signs;
    let mut figures = Vec::new();
    for (nth, at) in context.pieces.crates.iter().enumerate() {
        let Some(at) = at.filter(|at| part.shows(0, at.y, at.y)) else { continue };
        let drawing = vec![
            outline("R0 0 3 35 35").filled(colours.wood).with_stroke(colours.ink, 0.05),
            outline("R0 0 1 24 24").filled(colours.wood.mix(Colour::WHITE, 0.45)),
            outline(signs::PLANKS).stroked(colours.ink, 0.04),
        ];
        figures.extend(stamped(drawing, &[at], context.pieces.size_of(Piece::Crate(nth))));
    }
    figures
}

/// Above each piece, a small copy of the goal or the sign that it hides. Below the main stone, the keys in hand.
pub(super) fn tags(context: &PaintContext, board: &Board, part: &Part) -> Vec<Figure> {
    let (style, mut figures) = (&context.style, Vec::new());
    let is_shown = |at: &Xy| part.shows(0, at.y, at.y);
    for at in context.resting_pieces().filter(is_shown) {
        let (cell, corner) = (Point::new(at.y as usize, at.x as usize), at + xy(0.26, -0.26));
        let hidden = match board.tile(cell) {
            _ if board.is_goal(cell) => vec![marks::star(style.goal, [Xy::default()], 0.36)],
            Some(tile) if signs::stands_at(context, board, cell) => signs::sign(tile, style),
            _ => continue,
        };
        let backing = outline("O0 0 50").filled(style.background).with_stroke(style.wall, 0.04);
        figures.extend(stamped(std::iter::once(backing).chain(hidden).collect(), &[corner], 0.46));
    }
    let keys = context.pieces.keys_in_hand;
    if let Some(at) = context.stone.filter(|at| keys > 0 && is_shown(at)) {
        let (mut count, mut backing) = (Path::default(), Path::default());
        let room = if keys > 1 { 0.05 + digits::write(&mut count, keys, xy(0.24, 0.0), 0.18) } else { 0.0 };
        backing.rounded(Xy::default(), xy(0.3 + 1.4 * room, 0.15), 0.15);
        let mut label = vec![backing.filled(style.background).with_stroke(style.wall, 0.025)];
        label.extend(stamped(signs::sign(Tile::Key, style), &[xy(-1.2 * room, -0.01)], 0.58));
        label.push(count.stroked(style.wall, 0.04));
        figures.extend(stamped(label, &[at + xy(0.0, 0.35)], context.pieces.size_of(Piece::MainStone)));
    }
    figures
}

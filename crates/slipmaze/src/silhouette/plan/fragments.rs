//! The grid cuts the inside of the outline into fragments, each within one tile. Two fragments meet at a border.

use std::{collections::BTreeMap, ops::Range};

use kurbo::{Line, Point as Xy};

use super::{
    crossings::Crossings,
    rings::{Ring, signed_area},
    tiles::{TileSide, Tiles},
};

#[derive(Debug)]
pub(super) struct Fragment {
    /// Clockwise. A hole that lies wholly within the tile is not left out.
    pub corners: Vec<Xy>,
    pub area: f64,
}

/// A part of a side that is inside the outline. It ends at a post, where sides meet, or at a crossing.
#[derive(Debug)]
pub(super) struct Border {
    /// It runs clockwise round the earlier tile.
    pub line: Line,
    /// The crossing at each end, or `None` at a post.
    pub crossings: [Option<usize>; 2],
    /// The earlier and the later tile.
    pub tiles: [usize; 2],
    /// The number of the side in each.
    pub sides: [usize; 2],
    /// The fragment in each.
    pub fragments: [usize; 2],
}

/// A border as one of its tiles sees it, running clockwise round that tile.
#[derive(Clone, Copy)]
struct Face {
    border: usize,
    /// 0 for the earlier tile, and 1 for the later.
    which: usize,
}

#[derive(Debug, Default)]
pub(super) struct Fragments {
    pub all: Vec<Fragment>,
    pub borders: Vec<Border>,
    pub of_tile: Vec<Range<usize>>,
    /// For each crossing, the fragment beside its arc.
    pub beside_arc: Vec<usize>,
    /// For each tile, its borders with later tiles.
    later_borders: Vec<Range<usize>>,
}

impl Fragments {
    pub fn new(tiles: &Tiles, rings: &[Ring], crossings: &Crossings) -> Self {
        let mut fragments = Self { beside_arc: vec![0; crossings.all.len()], ..Self::default() };
        for tile in 0..tiles.count() {
            let (first_fragment, first_border) = (fragments.all.len(), fragments.borders.len());
            let faces = fragments.add_borders(tile, tiles.sides(tile), crossings);
            fragments.add_fragments(tile, &faces, rings, crossings);
            fragments.of_tile.push(first_fragment..fragments.all.len());
            fragments.later_borders.push(first_border..fragments.borders.len());
        }
        fragments
    }

    /// Adds the borders of `tile` with later tiles, and gives all its borders in clockwise order.
    fn add_borders(&mut self, tile: usize, mut sides: Vec<TileSide>, crossings: &Crossings) -> Vec<Face> {
        // An earlier tile knows whether a post is inside. A tile with no such neighbour is at the edge, and outside.
        let known = sides.iter().position(|side| side.beyond.is_some_and(|(other, _)| other < tile));
        sides.rotate_left(known.unwrap_or_default());
        let (mut faces, mut is_inside) = (Vec::new(), false);
        for side in &sides {
            let Some((other, back)) = side.beyond else { continue };
            if other < tile {
                is_inside = false;
                for border in self.later_borders[other].clone().rev() {
                    if self.borders[border].sides[0] == back {
                        faces.push(Face { border, which: 1 });
                        is_inside = self.borders[border].crossings[0].is_none();
                    }
                }
                continue;
            }
            let mut from = None;
            for to in crossings.on_side(tile, side).into_iter().map(Some).chain([None]) {
                if is_inside {
                    let place = |end: Option<usize>, post| end.map_or(post, |end| crossings.all[end].place);
                    faces.push(Face { border: self.borders.len(), which: 0 });
                    self.borders.push(Border {
                        line: Line::new(place(from, side.line.p0), place(to, side.line.p1)),
                        crossings: [from, to],
                        tiles: [tile, other],
                        sides: [side.number, back],
                        fragments: [0; 2],
                    });
                }
                (from, is_inside) = (to, is_inside != to.is_some());
            }
        }
        faces
    }

    /// The crossings at which a face begins and ends.
    fn ends(&self, Face { border, which }: Face) -> [Option<usize>; 2] {
        [which, 1 - which].map(|end| self.borders[border].crossings[end])
    }

    /// Goes round each fragment of `tile`: along a face, and from a crossing along its ring to the next face.
    fn add_fragments(&mut self, tile: usize, faces: &[Face], rings: &[Ring], crossings: &Crossings) {
        let runs_forwards = |crossing: usize| crossings.all[crossing].entered == tile;
        let partner = |it: usize| if runs_forwards(it) { crossings.next(it) } else { crossings.previous(it) };
        // Where the outline crosses itself, the tile is left as one fragment, which can let no pencil through a wall.
        let is_tangled = !is_nested(faces.iter().flat_map(|&face| self.ends(face)).flatten(), partner);
        let beginning_at: BTreeMap<_, _> =
            faces.iter().enumerate().filter_map(|(nth, &face)| Some((self.ends(face)[0]?, nth))).collect();
        let mut is_done = vec![false; faces.len()];
        for first in 0..faces.len() {
            let (mut nth, mut corners) = (first, Vec::new());
            while !std::mem::replace(&mut is_done[nth], true) {
                let (face, fragment) = (faces[nth], self.all.len());
                let border = &mut self.borders[face.border];
                border.fragments[face.which] = fragment;
                let line = if face.which == 0 { border.line } else { border.line.reversed() };
                corners.push(line.p0);
                nth = (nth + 1) % faces.len();
                let arc_of = |end: usize| if runs_forwards(end) { end } else { partner(end) };
                for end in self.ends(face).into_iter().flatten() {
                    self.beside_arc[arc_of(end)] = fragment;
                }
                match self.ends(face)[1] {
                    Some(_) if is_tangled => corners.push(line.p1),
                    Some(end) => {
                        let from = &crossings.all[arc_of(end)];
                        let mut arc =
                            rings[from.ring].stretch(from.distance, crossings.arc_length(arc_of(end), rings));
                        if !runs_forwards(end) {
                            arc.reverse();
                        }
                        corners.extend(&arc[..arc.len() - 1]);
                        nth = beginning_at.get(&partner(end)).copied().unwrap_or(nth);
                    }
                    None => {}
                }
            }
            if !corners.is_empty() {
                self.all.push(Fragment { area: signed_area(&corners).abs(), corners });
            }
        }
    }
}

/// Whether the crossings round a tile pair up as brackets do, so that no two arcs need to cross.
fn is_nested(crossings: impl Iterator<Item = usize>, partner: impl Fn(usize) -> usize) -> bool {
    let mut open = Vec::new();
    for crossing in crossings {
        if open.pop_if(|last| *last == partner(crossing)).is_none() {
            open.push(crossing);
        }
    }
    open.is_empty()
}

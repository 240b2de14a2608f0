//! A route on a board where a move may turn, jump or push: a numbered arrow for each piece that each move moves.
//!
//! The main stone's arrows are solid, those of other stones are hollow, and those of crates are dashed. The lines lie
//! under the signs and the pieces; the arrowheads and the numbers lie over them, and keep clear of them if they can.

mod badges;
mod figures;
mod lanes;
mod shaft;

use badges::{BADGE, Badge};
use slipmaze::{Board, Jump, Landing, Point, Tile};

use super::{context::PaintContext, signs};
use crate::{
    path::{Xy, xy},
    timeline::Way,
};

/// The width of the main stone's line.
const WIDTH: f64 = 0.085;
/// The length of an arrowhead.
const HEAD: f64 = 0.22;
/// How far a sign or a piece reaches from the middle of its tile.
const REACH: f64 = 0.36;
/// How far a line goes on beyond the rim.
const OVERHANG: f64 = 0.32;
/// A route is numbered if it has no more legs than the board has tiles, a limit that is kept within this range. With
/// more, the numbers would cover the board.
const MOST_NUMBERED_LEGS: (usize, usize) = (40, 400);

#[derive(Clone, Debug)]
pub(crate) struct WayArrows {
    /// As they are drawn: in lanes, beyond the rim, and short of what they would hide.
    ways: Vec<Way>,
    /// For each way, if they are numbered.
    ends: Vec<WayEnd>,
    badges: Vec<Badge>,
}

#[derive(Clone, Copy, Debug)]
struct WayEnd {
    /// The middle of the last tile.
    at: Xy,
    time: f64,
    /// Whether the next way is one more step in the same direction, so that the two are drawn as one arrow.
    walks_on: bool,
    /// Whether nothing stands on the last tile in the picture of the whole route.
    is_bare: bool,
}

impl WayArrows {
    /// `context` has the pieces where they begin, and the tiles as the picture of the whole route shows them.
    pub fn new(context: &PaintContext, board: &Board, straight: &[Way]) -> Self {
        let legs: usize = straight.iter().map(|way| way.legs.len()).sum();
        if !context.layout.has_detail()
            || legs > board.size().area().clamp(MOST_NUMBERED_LEGS.0, MOST_NUMBERED_LEGS.1)
        {
            return Self { ways: straight.to_vec(), ends: Vec::new(), badges: Vec::new() };
        }
        let is_taken = |at: Xy| {
            let cell = Point::new(at.y as usize, at.x as usize);
            let has_piece =
                [&[board.start()], board.stones(), board.crates()].iter().any(|at| at.contains(&cell));
            let has_sign = signs::stands_at(context, board, cell) || board.tile(cell) == Some(Tile::Door);
            at.is_near(Xy::of_tile(cell)) && (has_piece || board.is_goal(cell) || has_sign)
        };
        let is_step = |way: &Way| way.legs.len() == 1 && way.legs[0].length() < 1.5;
        let end = |(nth, way): (usize, &Way)| {
            let goes_on = |next: &Way| next.piece == way.piece && next.legs[0].ahead == way.legs[0].ahead;
            let walks_on = board.ground() == Tile::Floor
                && is_step(way)
                && straight.get(nth + 1).is_some_and(|next| is_step(next) && goes_on(next));
            let at = way.last_leg().to;
            WayEnd { at, time: way.ends(), walks_on, is_bare: !is_taken(at) }
        };
        let ends: Vec<_> = straight.iter().enumerate().map(end).collect();
        let size = Xy::from(context.layout.grid.extent());
        let mut ways = lanes::in_lanes(straight);
        for (way, end) in ways.iter_mut().zip(&ends) {
            trim(way, end, size * 0.5);
        }
        let hides = |place: Xy| {
            let tiles = [xy(-0.5, -0.5), xy(0.5, -0.5), xy(-0.5, 0.5), xy(0.5, 0.5)]
                .map(|corner| xy((place.x + corner.x).floor() + 0.5, (place.y + corner.y).floor() + 0.5));
            let hidden = tiles.into_iter().filter(|&tile| is_taken(tile));
            let beyond = (-place.x).max(-place.y).max(place.x - size.x).max(place.y - size.y);
            hidden.map(|tile| (REACH + BADGE - (place - tile).length()).max(0.0)).sum::<f64>()
                + 10.0 * (beyond + BADGE - 0.42).max(0.0)
        };
        let badges = badges::place(&ways, |nth| nth == 0 || !ends[nth - 1].walks_on, hides);
        Self { ways, ends, badges }
    }
}

/// Carries a way on beyond the rim where it crosses that, and ends it short of what stands on its last tile.
fn trim(way: &mut Way, end: &WayEnd, middle: Xy) {
    let mut leaves_board = way.landing == Landing::OffBoard;
    for leg in way.legs.iter_mut().rev() {
        if leaves_board {
            leg.to = leg.to + leg.ahead * OVERHANG;
        }
        leaves_board = leg.jump == Some(Jump::Wrap);
        if leaves_board {
            leg.from = leg.from - leg.ahead * OVERHANG;
        }
    }
    // A way that ends on a portal's twin has only its arrowhead there, which comes from the first portal.
    if let [.., before, last] = &mut way.legs[..]
        && last.jump == Some(Jump::Portal)
        && last.length() < 0.5
    {
        last.ahead = (end.at - before.to - shaft::bulge(before.to, end.at, middle) * 4.0).unit();
        (last.from, last.to) = (end.at, end.at - last.ahead * REACH);
    } else if let Some(last) = way.legs.last_mut().filter(|_| !end.is_bare && !end.walks_on) {
        let room = (last.to - end.at).dot(last.ahead) + 0.8 * REACH;
        last.to = last.to - last.ahead * room;
        if last.length() < 0.0 {
            last.from = last.to;
        }
    }
}

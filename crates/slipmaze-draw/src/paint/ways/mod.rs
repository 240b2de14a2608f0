//! A route on a board where a move may turn, jump or push: a numbered arrow for each piece that each move moves.
//!
//! The main stone's arrows are solid, those of other stones are hollow, and those of crates are dashed. The lines lie
//! under the signs and the pieces; the arrowheads and the numbers lie over them, and keep clear of them if they can.

mod badges;
mod lanes;
mod shaft;

use badges::{BADGE, Badge};
use slipmaze::{Board, Jump, Landing, Point, Tile};

use super::{
    context::PaintContext,
    digits,
    pieces::{Piece, tint},
    signs,
};
use crate::{
    Style,
    figure::Figure,
    layout::Part,
    outline::{outline, stamped},
    path::{Path, Xy, xy},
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
            at.is_near(Xy::of_tile(cell))
                && (has_piece || board.is_goal(cell) || signs::stands_at(context, board, cell))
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
        let mut ways = lanes::in_lanes(straight);
        for (way, end) in ways.iter_mut().zip(&ends) {
            trim(way, end);
        }
        let size = xy(board.size().width() as f64, board.size().height() as f64);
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

    /// The ways that have begun by `time` and that `part` shows, each after its index.
    fn shown<'a>(&'a self, part: &'a Part, time: f64) -> impl Iterator<Item = (usize, &'a Way)> {
        let begun = self.ways.iter().enumerate().take_while(move |(_, way)| way.legs[0].begins < time);
        begun.filter(|(_, way)| {
            let heights = || way.legs.iter().flat_map(|leg| [leg.from.y, leg.to.y]);
            part.shows(0, heights().fold(f64::MAX, f64::min), heights().fold(0.0, f64::max))
        })
    }

    /// The lines as far as the pieces have come at `time`.
    pub fn lines(&self, context: &PaintContext, part: &Part, time: f64) -> Vec<Figure> {
        let style = &context.style;
        if self.ends.is_empty() {
            return self.plain_lines(context, part, time);
        }
        let (mut figures, mut lines) = (Vec::new(), Vec::new());
        for (nth, way) in self.shown(part, time) {
            let (colour, end) = (way.piece.colour(style), self.ends[nth]);
            for pair in way.legs.windows(2).filter(|pair| pair[1].begins <= time) {
                if pair[1].jump == Some(Jump::Wrap) {
                    lines.push(shaft::chevron(&pair[0]).stroked(colour, 0.07));
                } else if pair[1].jump == Some(Jump::Portal) {
                    let middle = Xy::from(context.layout.grid.extent()) * 0.5;
                    figures.push(shaft::hop(pair[0].to, pair[1].from, middle).filled(colour));
                }
            }
            let waits = self.ways.get(nth + 1).is_some_and(|next| next.piece != way.piece);
            if end.time <= time && end.is_bare && waits && way.landing == Landing::Rest {
                figures.extend(resting_place(way.piece, end.at, style));
            }
            // Where a piece changes lanes between two moves, a step aside joins them.
            let before = self.ways[..nth].iter().rfind(|other| other.piece == way.piece).map(Way::last_leg);
            let head = if end.walks_on || time < end.time { 0.0 } else { HEAD };
            let stretches = shaft::stretches(before, way, time, head);
            // A pale outline shows which line lies on top where two cross.
            let outline = shaft::rounded(&shaft::without_ends(&stretches, 0.25));
            match way.piece {
                Piece::MainStone => lines.extend([
                    outline.stroked(style.ice, 2.0 * WIDTH),
                    shaft::rounded(&stretches).stroked(colour, WIDTH),
                ]),
                Piece::Stone(_) => lines.extend([
                    shaft::rounded(&stretches).stroked(colour, 0.14),
                    shaft::rounded(&stretches).stroked(tint(style, colour), 0.065),
                ]),
                Piece::Crate(_) => lines.push(shaft::dashed(&stretches).stroked(colour, 0.07)),
            }
        }
        figures.append(&mut lines);
        figures
    }

    /// With no room for numbers: one line for the main stone, and thinner ones for the other pieces.
    fn plain_lines(&self, context: &PaintContext, part: &Part, time: f64) -> Vec<Figure> {
        let (mut main, mut others) = (Path::default(), Path::default());
        for (_, way) in self.shown(part, time) {
            let path = if way.piece == Piece::MainStone { &mut main } else { &mut others };
            for leg in way.legs.iter().filter(|leg| leg.begins < time) {
                path.resume_at(leg.from).line_to(leg.place_at(time));
            }
        }
        let (style, width) = (&context.style, if context.layout.has_detail() { 0.12 } else { 0.34 });
        vec![others.stroked(style.signs.stone(0), width / 2.0), main.stroked(style.route, width)]
    }

    /// The arrowheads and the numbers that the pieces have passed at `time`.
    pub fn numbers(&self, context: &PaintContext, part: &Part, time: f64) -> Vec<Figure> {
        let (style, mut figures) = (&context.style, Vec::new());
        // The inside and the outline of a solid or a hollow shape, and the colour of a number on it.
        let colours = |piece: Piece| match (piece, piece.colour(style)) {
            (Piece::Stone(_), colour) => (tint(style, colour), colour, style.wall),
            (_, colour) => (colour, colour, colour.contrasting()),
        };
        for (nth, way) in self.shown(part, time) {
            let Some(end) = self.ends.get(nth).filter(|end| end.time <= time) else { continue };
            let (last, (inside, line, _), mut head) = (way.last_leg(), colours(way.piece), Path::default());
            if !end.walks_on {
                let (base, wing) = (last.to - last.ahead * HEAD, last.ahead.turned() * (0.6 * HEAD));
                head.polygon([last.to, base + wing, base - wing]);
            } else if end.is_bare {
                head.circle(last.to, 0.07);
            }
            if !end.is_bare {
                figures.push(head.clone().stroked(style.ice, 0.09));
            }
            figures.push(head.filled(inside).with_stroke(line, 0.04));
        }
        for badge in self.badges.iter().filter(|it| it.time <= time && part.shows(0, it.at.y, it.at.y)) {
            let (way, mut shape, mut number) = (&self.ways[badge.way], Path::default(), Path::default());
            let (inside, line, ink) = colours(way.piece);
            let half_width = digits::write(&mut number, way.move_index + 1, badge.at, 1.05 * BADGE);
            let radius = if matches!(way.piece, Piece::Crate(_)) { 0.02 } else { BADGE };
            shape.rounded(badge.at, xy(BADGE.max(half_width + 0.075), BADGE), radius);
            let rim = if inside == line { style.ice } else { line };
            figures.extend([shape.filled(inside).with_stroke(rim, 0.03), number.stroked(ink, 0.04)]);
        }
        figures
    }
}

/// Carries a way on beyond the rim where it crosses that, and ends it short of what stands on its last tile.
fn trim(way: &mut Way, end: &WayEnd) {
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
        last.ahead = (end.at - before.to).unit();
        last.to = end.at - last.ahead * REACH;
        last.from = last.to;
    } else if let Some(last) = way.legs.last_mut().filter(|_| !end.is_bare && !end.walks_on) {
        let room = (last.to - end.at).dot(last.ahead) + 0.8 * REACH;
        last.to = last.to - last.ahead * room;
        if last.length() < 0.0 {
            last.from = last.to;
        }
    }
}

/// The faint outline of a stone or a crate where it has come to rest, which shows what stops a later move.
fn resting_place(piece: Piece, at: Xy, style: &Style) -> Vec<Figure> {
    let shape = match piece {
        Piece::MainStone => return Vec::new(),
        Piece::Stone(_) => "O0 0 36",
        Piece::Crate(_) => "R0 0 3 35 35",
    };
    stamped(vec![outline(shape).stroked(piece.colour(style).mix(style.ice, 0.45), 0.03)], &[at], 1.0)
}

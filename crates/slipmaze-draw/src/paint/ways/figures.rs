//! The figures of [`WayArrows`], as far as the pieces have come at some time.

use slipmaze::{Jump, Landing};

use super::{HEAD, WIDTH, WayArrows, badges::BADGE, shaft};
use crate::{
    Style,
    figure::Figure,
    layout::Part,
    outline::{outline, stamped},
    paint::{
        PaintContext, digits,
        pieces::{Piece, tint},
    },
    path::{Path, Xy, xy},
    timeline::Way,
};

impl WayArrows {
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

/// The faint outline of a stone or a crate where it has come to rest, which shows what stops a later move.
fn resting_place(piece: Piece, at: Xy, style: &Style) -> Vec<Figure> {
    let shape = match piece {
        Piece::MainStone => return Vec::new(),
        Piece::Stone(_) => "O0 0 36",
        Piece::Crate(_) => "R0 0 3 35 35",
    };
    stamped(vec![outline(shape).stroked(piece.colour(style).mix(style.ice, 0.45), 0.03)], &[at], 1.0)
}

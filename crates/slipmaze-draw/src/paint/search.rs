//! Where a search has been: shaded places, rings for its queue, and crosses for filled dead ends.

use slipmaze::{
    Message, Point,
    solve::{Mark, Marks},
};

use super::{
    area::{cover, patch},
    context::PaintContext,
};
use crate::{
    Colour, Error, Style,
    figure::Figure,
    invalid,
    layout::Part,
    path::{Path, Xy, xy},
};

/// The most colours between the first place visited and the last.
pub(crate) const SHADES: usize = 24;

/// The marks of a search, to be painted under the walls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchShading<'a> {
    pub marks: &'a Marks,
    /// How many places the search will have visited by its end, so that a place keeps its colour in an animation.
    pub places_at_end: usize,
}

pub(crate) fn hidden_by_heat_map() -> Error {
    invalid(
        "a heat map would hide the places that a search visits",
        Message::template("leave out {heat-map}"),
    )
}

/// The colour of a place that was visited after that share of the others.
pub(crate) fn visited_colour(style: &Style, share: f64) -> Colour {
    let stops = if style.is_grey {
        [0xf0_f0_f0, 0xda_da_da, 0xc4_c4_c4]
    } else if style.background.is_dark() {
        [0x6b_5a_1e, 0x74_42_3c, 0x5c_38_86]
    } else {
        [0xff_ea_94, 0xff_c6_a0, 0xdf_b4_f0]
    };
    let step = usize::from(share >= 0.5);
    Colour::hex(stops[step]).mix(Colour::hex(stops[step + 1]), 2.0 * share - step as f64)
}

pub(crate) fn filled_colour(style: &Style) -> Colour {
    style.background.mix(style.wall, 0.2)
}

/// For a cell that is too small for a ring.
pub(crate) fn queued_colour(style: &Style) -> Colour {
    style.background.mix(style.wall, 0.6)
}

/// A ring in each of `queued` and a cross in each of `filled`, for cells with that much room around their centres.
pub(crate) fn symbols(style: &Style, queued: &[Xy], filled: &[Xy], room: f64) -> [Figure; 2] {
    let (mut rings, mut crosses) = (Path::default(), Path::default());
    for &centre in queued {
        rings.circle(centre, 0.42 * room);
    }
    for &centre in filled {
        for arm in [xy(0.3, 0.3) * room, xy(0.3, -0.3) * room] {
            crosses.line(centre - arm, centre + arm);
        }
    }
    [
        rings.stroked(style.background.mix(style.wall, 0.8), 0.17 * room),
        crosses.stroked(style.background.mix(style.wall, 0.5), 0.12 * room),
    ]
}

impl SearchShading<'_> {
    pub fn paint(&self, context: &PaintContext, part: &Part) -> Vec<Figure> {
        let (layout, style) = (&context.layout, &context.style);
        // After the shades comes one path for the filled places, and one for the queued if they are too small for rings.
        let path_at = |cell| match self.marks.get(cell)? {
            Mark::Visited(order) => {
                Some((order * (SHADES - 1) / self.places_at_end.saturating_sub(1).max(1)).min(SHADES - 1))
            }
            Mark::Filled => Some(SHADES),
            _ => (!layout.has_detail()).then_some(SHADES + 1),
        };
        let mut paths = vec![Path::default(); SHADES + 2];
        for (row, cols) in &part.spans {
            let indices: Vec<_> = cols.clone().map(|col| path_at(Point::new(*row, col))).collect();
            let mut col = cols.start;
            for run in indices.chunk_by(PartialEq::eq) {
                if let Some(index) = run[0] {
                    cover(&mut paths[index], layout, Point::new(*row, col), run.len());
                }
                col += run.len();
            }
        }
        let shades = (0..SHADES).map(|shade| visited_colour(style, shade as f64 / (SHADES - 1) as f64));
        let colours = shades.chain([filled_colour(style), queued_colour(style)]);
        let mut figures: Vec<_> =
            paths.into_iter().zip(colours).map(|(path, colour)| patch(context, path, colour)).collect();
        if layout.has_detail() {
            let centres = |mark| -> Vec<_> {
                let marked = part.cells().filter(|&cell| self.marks.get(cell) == Some(mark));
                marked.map(|cell| layout.centre(cell)).collect()
            };
            figures.extend(symbols(style, &centres(Mark::Queued), &centres(Mark::Filled), layout.room()));
        }
        figures
    }
}

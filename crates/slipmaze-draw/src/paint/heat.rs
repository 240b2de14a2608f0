//! The heat map: how many moves it takes to reach each cell.

use slipmaze::{Budget, Point, Puzzle, analyze::Distances};

use super::{
    area::{cover, patch},
    context::PaintContext,
};
use crate::{Colour, Result, Style, figure::Figure, layout::Part, path::Path};

/// The most colours in one map.
const SHADES: u64 = 48;

#[derive(Clone, Debug)]
pub(crate) struct Heat(Distances);

impl Heat {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        Distances::from_start(puzzle, &mut Budget::default()).map(Self)
    }

    pub fn paint(&self, context: &PaintContext, part: &Part) -> Vec<Figure> {
        let furthest = u64::from(self.0.furthest().max(1));
        let last = furthest.min(SHADES - 1);
        let shade_at = |cell| self.0.get(cell).map(|moves| (u64::from(moves) * last / furthest) as usize);
        let mut paths = vec![Path::default(); last as usize + 1];
        for (row, cols) in &part.spans {
            let shades: Vec<_> = cols.clone().map(|col| shade_at(Point::new(*row, col))).collect();
            let mut col = cols.start;
            for run in shades.chunk_by(|a, b| a == b) {
                if let Some(shade) = run[0] {
                    cover(&mut paths[shade], &context.layout, Point::new(*row, col), run.len());
                }
                col += run.len();
            }
        }
        let shaded = |(shade, path)| patch(context, path, ramp(&context.style, shade as f64 / last as f64));
        paths.into_iter().enumerate().map(shaded).collect()
    }
}

/// From near to far, ever further from the paper, and never the green of a start or the red of a goal.
fn ramp(style: &Style, share: f64) -> Colour {
    let stops = if style.is_grey {
        [0xfa_fa_fa, 0xe8_e8_e8, 0xd6_d6_d6, 0xc4_c4_c4]
    } else if style.background.is_dark() {
        [0x15_1d_3b, 0x2b_2a_72, 0x55_2f_91, 0x8a_37_9c]
    } else {
        [0xff_fa_d6, 0xff_dd_b8, 0xec_b4_dc, 0xa9_9b_ee]
    };
    let step = ((share * 3.0) as usize).min(2);
    Colour::hex(stops[step]).mix(Colour::hex(stops[step + 1]), share * 3.0 - step as f64)
}

//! Lines with round ends and joins.
//!
//! Such a line is all the places within half its width of the path, so how much of a pixel it covers follows from its
//! distance to the path. For the millions of short walls of a big maze that is many times faster than turning
//! each into an outline and filling it.

use std::ops::Range;

use crate::{
    Result, filled,
    path::{Path, Segment, Xy, place_on_curve, xy},
};

/// How much of each pixel one stroke covers, out of 255.
pub(super) struct Coverage {
    width: usize,
    covers: Vec<u8>,
    /// For each row, the columns that may be covered.
    touched: Vec<Range<usize>>,
}

impl Coverage {
    pub fn new(width: usize, height: usize) -> Result<Self> {
        Ok(Self { width, covers: filled(0, width * height)?, touched: filled(width..0, height)? })
    }

    pub fn add(&mut self, path: &Path, width: f64) {
        let (mut first, mut at) = (Xy::default(), Xy::default());
        for segment in path.without_arcs() {
            let to = segment.end().unwrap_or(first);
            match segment {
                Segment::Move(_) => first = to,
                Segment::Curve(near, far, _) => self.curve([at, near, far, to], width),
                _ => self.line(at, to, width),
            }
            at = to;
        }
    }

    /// Hands over each covered pixel, and leaves none.
    pub fn drain(&mut self, mut take: impl FnMut(usize, u8)) {
        for (row, touched) in self.touched.iter_mut().enumerate() {
            for index in std::mem::replace(touched, self.width..0).map(|col| row * self.width + col) {
                if self.covers[index] > 0 {
                    take(index, std::mem::take(&mut self.covers[index]));
                }
            }
        }
    }

    /// As enough lines to stay within a twentieth of a pixel.
    fn curve(&mut self, [from, near, far, to]: [Xy; 4], width: f64) {
        let bend = (from - near * 2.0 + far).length().max((near - far * 2.0 + to).length());
        let steps = (15.0 * bend).sqrt() as u32 + 1;
        let mut at = from;
        for step in 1..=steps {
            let next = place_on_curve([from, near, far, to], f64::from(step) / f64::from(steps));
            self.line(at, next, width);
            at = next;
        }
    }

    fn line(&mut self, from: Xy, to: Xy, width: f64) {
        // A line thinner than a pixel is drawn one pixel wide, and paler.
        let (reach, ink) = (width.max(1.0) / 2.0 + 0.5, 255.0 * width.min(1.0));
        let (step, low, high) = (to - from, from.min(to), from.max(to));
        let per_square = 1.0 / step.dot(step).max(1e-12);
        // The pixels whose middles lie between two places.
        let between =
            |low: f64, high: f64, most: usize| (low + 0.5) as usize..((high + 0.5) as usize).min(most);
        for row in between(low.y - reach, high.y + reach, self.touched.len()) {
            let y = row as f64 + 0.5;
            let (mut left, mut right) = (low.x, high.x);
            if step.y.abs() > 2.0 * reach {
                let [above, below] = [y - reach, y + reach].map(|y| from.x + (y - from.y) * step.x / step.y);
                (left, right) = (left.max(above.min(below)), right.min(above.max(below)));
            }
            let cols = between(left - reach, right + reach, self.width);
            let Some(covers) = self.covers[row * self.width..].get_mut(cols.clone()) else { continue };
            for (col, cover) in cols.clone().zip(covers) {
                let offset = xy(col as f64 + 0.5, y) - from;
                let distance = (offset - step * (offset.dot(step) * per_square).clamp(0.0, 1.0)).length();
                *cover = (*cover).max(((reach - distance).min(1.0) * ink + 0.5) as u8);
            }
            let touched = &mut self.touched[row];
            *touched = touched.start.min(cols.start)..touched.end.max(cols.end);
        }
    }
}

#[cfg(test)]
mod tests {
    use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Stroke, Transform};

    use super::{super::skia::for_skia, *};

    #[test]
    fn it_covers_what_a_filled_outline_covers() {
        let mut path = Path::default();
        path.line(xy(-9.0, 3.2), xy(70.0, 50.5)).line_to(xy(30.3, -8.0));
        path.circle(xy(20.0, 40.0), 13.7).move_to(xy(40.0, 55.0));
        path.curve_to(xy(45.0, 70.0), xy(70.0, 60.0), xy(55.0, 55.0)).line(xy(5.0, 15.0), xy(5.0, 15.1));
        for width in [2.0, 3.3, 9.0] {
            let mut ours = vec![0; 64 * 64];
            let mut coverage = Coverage::new(64, 64).unwrap();
            coverage.add(&path, width.into());
            coverage.drain(|index, cover| ours[index] = cover);
            coverage.drain(|index, _| panic!("pixel {index} was left"));

            let stroke =
                Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            let outline = for_skia(&path).unwrap().stroke(&stroke, 16.0).unwrap();
            let mut theirs = Mask::new(64, 64).unwrap();
            theirs.fill_path(&outline, FillRule::Winding, true, Transform::identity());
            let gaps: Vec<_> =
                ours.iter().zip(theirs.data()).map(|(a, &b)| u32::from(a.abs_diff(b))).collect();
            assert!(gaps.iter().all(|&gap| gap < 100), "{:?} at width {width}", gaps.iter().max());
            assert!(gaps.iter().sum::<u32>() < 3 * 64 * 64, "at width {width}");
        }
    }
}

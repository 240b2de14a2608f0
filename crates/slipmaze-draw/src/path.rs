//! Outlines made of lines, arcs and curves.

pub(crate) use crate::xy::{Xy, xy};

/// One piece of an outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Xy),
    Line(Xy),
    /// The short way round, which is at most a third of a circle.
    Arc {
        around: Xy,
        to: Xy,
    },
    /// A cubic Bézier curve: two handles and the end.
    Curve(Xy, Xy, Xy),
    Close,
}

impl Segment {
    /// Where it ends, unless it closes an outline.
    pub fn end(self) -> Option<Xy> {
        match self {
            Self::Move(to) | Self::Line(to) | Self::Arc { to, .. } | Self::Curve(.., to) => Some(to),
            Self::Close => None,
        }
    }
}

/// The two handles of the cubic curve that stands in for an arc, in formats that have no arcs.
#[cfg(any(feature = "raster", feature = "pdf"))]
fn arc_handles(from: Xy, around: Xy, to: Xy) -> (Xy, Xy) {
    let (first, last) = (from - around, to - around);
    let reach = 4.0 / 3.0 * libm::tan(libm::atan2(first.cross(last), first.dot(last)) / 4.0);
    (from + first.turned() * reach, to - last.turned() * reach)
}

/// The place on a cubic curve when that share of it is done.
pub(crate) fn place_on_curve([from, near, far, to]: [Xy; 4], done: f64) -> Xy {
    let left = 1.0 - done;
    (from * left + near * (3.0 * done)) * (left * left) + (far * (3.0 * left) + to * done) * (done * done)
}

/// Any number of outlines. A line or an arc that carries straight on from the last one is merged into it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Path {
    segments: Vec<Segment>,
    /// Where the last segment began, and where it ended.
    last: (Xy, Xy),
}

impl Path {
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// The segments with a curve in place of each arc.
    #[cfg(any(feature = "raster", feature = "pdf"))]
    pub fn without_arcs(&self) -> impl Iterator<Item = Segment> + '_ {
        self.segments.iter().scan(Xy::default(), |at, &segment| {
            let from = *at;
            *at = segment.end().unwrap_or(from);
            let Segment::Arc { around, to } = segment else { return Some(segment) };
            let (first, second) = arc_handles(from, around, to);
            Some(Segment::Curve(first, second, to))
        })
    }

    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }

    fn push(&mut self, segment: Segment, to: Xy) -> &mut Self {
        self.segments.push(segment);
        self.last = (self.last.1, to);
        self
    }

    fn remove_last(&mut self) {
        self.segments.pop();
        self.last.1 = self.last.0;
    }

    pub fn move_to(&mut self, to: Xy) -> &mut Self {
        self.push(Segment::Move(to), to)
    }

    /// Starts a new outline at `to`, unless the path already ends there.
    pub fn resume_at(&mut self, to: Xy) -> &mut Self {
        if self.is_empty() || !self.last.1.is_near(to) { self.move_to(to) } else { self }
    }

    pub fn line_to(&mut self, to: Xy) -> &mut Self {
        if let Some(Segment::Line(_)) = self.segments.last() {
            let (before, after) = (self.last.1 - self.last.0, to - self.last.1);
            if before.cross(after).abs() < 1e-7 && before.dot(after) > 0.0 {
                self.remove_last();
            }
        }
        self.push(Segment::Line(to), to)
    }

    pub fn arc_to(&mut self, around: Xy, to: Xy) -> &mut Self {
        if matches!(self.segments.last(), Some(Segment::Arc { around: same, .. }) if same.is_near(around)) {
            // A curve differs from a long arc in proportion to the radius, so merging stops at 45°.
            let [first, middle, last] = [self.last.0, self.last.1, to].map(|place| place - around);
            if first.cross(middle) * middle.cross(last) > 0.0 && first.dot(last) > 0.7 * first.dot(first) {
                self.remove_last();
            }
        }
        self.push(Segment::Arc { around, to }, to)
    }

    /// An arc if it has a centre, and a line if it has none.
    pub fn side_to(&mut self, around: Option<Xy>, to: Xy) -> &mut Self {
        match around {
            Some(around) => self.arc_to(around, to),
            None => self.line_to(to),
        }
    }

    pub fn curve_to(&mut self, first: Xy, second: Xy, to: Xy) -> &mut Self {
        self.push(Segment::Curve(first, second, to), to)
    }

    pub fn close(&mut self) -> &mut Self {
        self.segments.push(Segment::Close);
        self
    }

    pub fn line(&mut self, from: Xy, to: Xy) -> &mut Self {
        self.move_to(from).push(Segment::Line(to), to)
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Xy>) -> &mut Self {
        for (nth, corner) in corners.into_iter().enumerate() {
            self.push(if nth == 0 { Segment::Move(corner) } else { Segment::Line(corner) }, corner);
        }
        self.close()
    }

    pub fn rectangle(&mut self, low: Xy, high: Xy) -> &mut Self {
        self.polygon([low, xy(high.x, low.y), high, xy(low.x, high.y)])
    }

    /// A box that reaches `half` each way from `centre`, with corners of that radius.
    pub fn rounded(&mut self, centre: Xy, half: Xy, radius: f64) -> &mut Self {
        let mut outwards = xy(0.0, -radius);
        self.move_to(centre + xy(half.x - radius, -half.y));
        for (right, down) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let around = centre + xy(right * (half.x - radius), down * (half.y - radius));
            if !self.last.1.is_near(around + outwards) {
                self.line_to(around + outwards);
            }
            outwards = outwards.turned();
            self.arc_to(around, around + outwards);
        }
        self.close()
    }

    pub fn circle(&mut self, centre: Xy, radius: f64) -> &mut Self {
        self.rounded(centre, xy(radius, radius), radius)
    }

    /// Adds the outlines of `other`.
    pub fn append(&mut self, mut other: Self) {
        self.segments.append(&mut other.segments);
        self.last = other.last;
    }

    /// Scales every place, and then shifts it.
    pub fn transform(&mut self, scale: f64, shift: Xy) {
        self.map(|place| place * scale + shift);
    }

    /// Moves every place, in a way that must keep circles round.
    pub fn map(&mut self, moved: impl Fn(Xy) -> Xy + Copy) {
        for segment in &mut self.segments {
            match segment {
                Segment::Move(to) | Segment::Line(to) => *to = moved(*to),
                Segment::Arc { around, to } => [*around, *to] = [*around, *to].map(moved),
                Segment::Curve(first, second, to) => {
                    [*first, *second, *to] = [*first, *second, *to].map(moved);
                }
                Segment::Close => {}
            }
        }
    }
}

//! The bars that join the pieces of a letter, and each letter to the next.

use super::letter::{Profile, ROW_HEIGHT};
use crate::outlines::polygons::{Area, Vertex, distance};

/// A bridge may be this much longer than the shortest, if it then lies at a better height.
const LENGTH_SLACK: f64 = 0.05;
/// A bridge stays this far from the top and the bottom of its letters: the first of these that leaves room. One that
/// is level with the top of an `I` would look like a stroke of it.
const INSETS: [f64; 2] = [0.07, 0.0];
/// How far a bridge reaches into what it joins.
const OVERLAP: f64 = 0.03;
/// The distance between the places on an edge that are tried for a slanting bridge.
const SAMPLE_STEP: f64 = 0.04;
/// Between two parallel strokes all bridges are as short. This small cost puts the bridge in the middle.
const OFF_CENTRE_COST: f64 = 0.05;

/// A level bar.
#[derive(Clone, Copy)]
pub(super) struct Bridge {
    pub(super) left: f64,
    pub(super) right: f64,
    /// The height of its middle.
    pub(super) y: f64,
}

/// What a bridge begins or ends at.
#[derive(Clone, Copy)]
pub(super) enum Bank<'a> {
    Letter(&'a Profile),
    /// An upright line.
    At(f64),
}

impl Bridge {
    /// Of the short bridges that are `width` wide, the one farthest above or below `avoided_y`. A route that enters a
    /// letter at the top must then leave it at the bottom, and so runs through it.
    pub(super) fn between(left: Bank, right: Bank, width: f64, avoided_y: f64) -> Option<Self> {
        INSETS.into_iter().find_map(|inset| Self::with_height(left, right, width + 2.0 * inset, avoided_y))
    }

    /// The same, where both banks are at least `height` high.
    fn with_height(left: Bank, right: Bank, height: f64, avoided_y: f64) -> Option<Self> {
        let ((Bank::Letter(profile), _) | (_, Bank::Letter(profile))) = (left, right) else { return None };
        let rows = (height / ROW_HEIGHT) as i32;
        let bridge_at = |top: i32| {
            let reach = |bank: Bank| match bank {
                Bank::Letter(profile) => profile.reach(top, top + rows),
                Bank::At(x) => Some([x, x]),
            };
            let y = f64::from(2 * top + rows) / 2.0 * ROW_HEIGHT;
            Some(Self { left: reach(left)?[1], right: reach(right)?[0], y })
        };
        let bridges: Vec<_> = profile.rows().filter_map(bridge_at).collect();
        let shortest = bridges.iter().map(Self::length).fold(f64::MAX, f64::min);
        let short = bridges.into_iter().filter(|bridge| bridge.length() <= shortest + LENGTH_SLACK);
        short.max_by(|a, b| (a.y - avoided_y).abs().total_cmp(&(b.y - avoided_y).abs()))
    }

    fn length(&self) -> f64 {
        self.right - self.left
    }

    pub(super) fn area(self, width: f64) -> Area {
        Area::rectangle(
            [self.left - OVERLAP, self.y - width / 2.0],
            [self.right + OVERLAP, self.y + width / 2.0],
        )
    }
}

/// The `pieces` as one, each joined to the nearest of those before it by a bar in any direction.
pub(super) fn joined(mut pieces: Vec<Area>, width: f64) -> Area {
    let mut whole = pieces.remove(0);
    loop {
        let shore = samples(&whole);
        let gaps = pieces.iter().map(|piece| narrowest_gap(&shore, piece)).enumerate();
        let Some((nearest, [from, to])) = gaps.min_by(|(_, a), (_, b)| length(a).total_cmp(&length(b)))
        else {
            return whole;
        };
        whole = Area::union([whole, pieces.remove(nearest), bar(from, to, width)]);
    }
}

fn length(&[from, to]: &[Vertex; 2]) -> f64 {
    distance(from, to)
}

fn narrowest_gap(shore: &[Vertex], piece: &Area) -> [Vertex; 2] {
    let [least, most] = piece.bounds();
    let centre = [0, 1].map(|axis| least[axis].midpoint(most[axis]));
    let gaps = samples(piece).into_iter().flat_map(|to| shore.iter().map(move |&from| [from, to]));
    let costs = gaps.map(|gap| (length(&gap) + OFF_CENTRE_COST * distance(gap[1], centre), gap));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or([centre; 2], |(_, gap)| gap)
}

/// Places along the edges of `area`, at even distances.
fn samples(area: &Area) -> Vec<Vertex> {
    let (mut places, mut ahead) = (Vec::new(), 0.0);
    for (from, to) in area.edges() {
        let length = distance(from, to);
        while ahead < length {
            places.push([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * ahead / length));
            ahead += SAMPLE_STEP;
        }
        ahead -= length;
    }
    places
}

/// A bar that reaches half its width beyond both ends.
fn bar(from: Vertex, to: Vertex, width: f64) -> Area {
    let length = distance(from, to).max(f64::MIN_POSITIVE);
    let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / length * width / 2.0);
    Area::inside(vec![
        [from[0] - x - y, from[1] - y + x],
        [from[0] - x + y, from[1] - y - x],
        [to[0] + x + y, to[1] + y - x],
        [to[0] + x - y, to[1] + y + x],
    ])
}

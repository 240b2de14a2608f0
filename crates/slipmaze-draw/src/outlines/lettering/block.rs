//! Letters joined into lines, and lines into one block.

use slipmaze::{Result, Silhouette, Spot};

use super::{
    bridge::{self, Bank, Bridge},
    letter::{Letter, Profile},
};
use crate::outlines::polygons::{Area, Ring, Vertex};

/// The least white between two letters, and around the corridor between two lines.
const LETTER_GAP: f64 = 0.09;
const WORD_GAP: f64 = 0.4;
/// How far a letter may reach over or under the one before, as the `A` does in `VA`.
const MOST_TUCK: f64 = 0.2;
/// The width of a bridge, as a share of that of a stroke.
const BRIDGE_SHARE: f64 = 0.7;

/// The whole text.
pub(super) struct Block {
    pub(super) area: Area,
    /// The mean width of its letters' strokes.
    pub(super) stroke_width: f64,
    /// On the edges of the first and of the last letter.
    ends: [Vertex; 2],
}

impl Block {
    /// `lines` has the contours of each letter, from left to right. `None` if a line has nothing to see.
    pub(super) fn new(lines: &[Vec<Vec<Ring>>], stretch: f64, is_right_to_left: bool) -> Option<Self> {
        // Text that runs leftwards is joined in a mirror.
        let lines: Vec<_> =
            lines.iter().map(|line| Letter::all_of(line, stretch, is_right_to_left)).collect();
        let strokes = || lines.iter().flatten().flat_map(|letter| &letter.strokes);
        let stroke_width =
            2.0 * strokes().map(Area::size).sum::<f64>() / strokes().map(Area::perimeter).sum::<f64>();
        let bridge_width = BRIDGE_SHARE * stroke_width;
        let lines =
            lines.into_iter().map(|letters| Line::new(letters, bridge_width)).collect::<Option<Vec<_>>>()?;
        let Line { area, ends } = Line::stacked(&lines, bridge_width)?;
        let mirror = |[x, y]: Vertex| [if is_right_to_left { -x } else { x }, y];
        Some(Self { area: area.mapped(mirror), stroke_width, ends: ends.map(mirror) })
    }

    pub(super) fn to_silhouette(&self) -> Result<Silhouette> {
        let ([least, _], [width, height]) = (self.area.bounds(), self.area.width_and_height());
        let side = width.max(height);
        let [start, goal] =
            self.ends.map(|[x, y]| Spot { x: (x - least[0]) / side, y: (y - least[1]) / side });
        Ok(self.area.to_silhouette()?.with_ends(start, goal))
    }
}

/// Joined letters.
struct Line {
    area: Area,
    /// Where a bridge from the left would meet the first letter, and one from the right the last.
    ends: [Vertex; 2],
}

impl Line {
    fn new(letters: Vec<Letter>, bridge_width: f64) -> Option<Self> {
        let mut parts = Vec::new();
        let mut bodies: Vec<Area> = Vec::new();
        // The first bridge avoids this height, and so lies low, where the letters stand.
        let mut heights = vec![-1.0];
        for Letter { strokes, accents, follows_a_space } in letters {
            let body = bridge::joined(strokes, bridge_width);
            let gap = if follows_a_space { WORD_GAP } else { LETTER_GAP };
            let shift = shift_to_follow(&parts, &Area::union([body.clone(), accents.clone()]), gap);
            let [body, accents] = [body, accents].map(|area| area.mapped(|[x, y]| [x + shift, y]));
            if let Some(before) = bodies.last() {
                let [left, right] = [before, &body].map(Profile::of);
                let avoided_y = if follows_a_space { heights[0] } else { *heights.last()? };
                match Bridge::between(Bank::Letter(&left), Bank::Letter(&right), bridge_width, avoided_y) {
                    Some(bridge) => {
                        heights.push(bridge.y);
                        parts.push(bridge.area(bridge_width));
                    }
                    None => parts.push(bridge::joined(vec![before.clone(), body.clone()], bridge_width)),
                }
            }
            parts.extend([body.clone(), accents]);
            bodies.push(body);
        }
        let start = end_of(bodies.first()?, Side::Left, bridge_width, *heights.get(1).unwrap_or(&0.0));
        let goal = end_of(bodies.last()?, Side::Right, bridge_width, *heights.last()?);
        Some(Self { area: Area::union(parts), ends: [start, goal] })
    }

    /// The lines centred below each other, with a corridor from the end of each round to the start of the next.
    fn stacked(lines: &[Self], corridor_width: f64) -> Option<Self> {
        let (first, rest) = lines.split_first()?;
        let mut above = first.placed(0.0);
        let (start, mut parts) = (above.ends[0], Vec::new());
        let (half, margin) = (corridor_width / 2.0, LETTER_GAP + corridor_width / 2.0);
        for line in rest {
            let [right, middle] = above.area.bounds()[1].map(|edge| edge + margin);
            let below = line.placed(middle + margin);
            let left = below.area.bounds()[0][0] - margin;
            let (from, to) = (above.ends[1], below.ends[0]);
            let turns = [from, [right, from[1]], [right, middle], [left, middle], [left, to[1]], to];
            parts.extend(turns.windows(2).map(|pair| {
                let least = [0, 1].map(|axis| pair[0][axis].min(pair[1][axis]) - half);
                Area::rectangle(least, [0, 1].map(|axis| pair[0][axis].max(pair[1][axis]) + half))
            }));
            parts.push(std::mem::replace(&mut above, below).area);
        }
        parts.push(above.area);
        Some(Self { area: Area::union(parts), ends: [start, above.ends[1]] })
    }

    /// Centred on 0, with its top at `top`.
    fn placed(&self, top: f64) -> Self {
        let [least, most] = self.area.bounds();
        let place = |[x, y]: Vertex| [x - least[0].midpoint(most[0]), y - least[1] + top];
        Self { area: self.area.mapped(place), ends: self.ends.map(place) }
    }
}

/// How far `letter` must move to the right to follow `parts` with a `gap`.
fn shift_to_follow(parts: &[Area], letter: &Area, gap: f64) -> f64 {
    if parts.is_empty() {
        return 0.0;
    }
    let before = Area::union(parts.iter().cloned());
    let tucked = before.bounds()[1][0] - letter.bounds()[0][0] - MOST_TUCK;
    Profile::of(&before).clearance(&Profile::of(letter), gap).max(tucked) + gap
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

/// A place on that side of a letter where a bridge could meet it, far above or below `avoided_y`.
fn end_of(letter: &Area, side: Side, bridge_width: f64, avoided_y: f64) -> Vertex {
    let ([least, most], profile) = (letter.bounds(), Profile::of(letter));
    let place = match side {
        Side::Left => Bridge::between(Bank::At(least[0]), Bank::Letter(&profile), bridge_width, avoided_y)
            .map(|bridge| [bridge.right, bridge.y]),
        Side::Right => Bridge::between(Bank::Letter(&profile), Bank::At(most[0]), bridge_width, avoided_y)
            .map(|bridge| [bridge.left, bridge.y]),
    };
    // A hyphen may be thinner than a bridge.
    place.unwrap_or([0, 1].map(|axis| least[axis].midpoint(most[axis])))
}

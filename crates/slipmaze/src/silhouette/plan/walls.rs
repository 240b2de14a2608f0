//! The lines to draw for the walls of a maze with an outline.

use std::collections::BTreeMap;

use kurbo::Point as Xy;

use super::{
    floors::{FloorPlan, length},
    fragments::Border,
    spot, spots,
};
use crate::{Maze, Outline, Spot};

/// A wall with a free end looks like a stub up to this length. No passage is so narrow.
const LONGEST_STUB: f64 = 0.47;

/// A place where sides meet, rounded so that it is the same from each of them.
type Post = [i32; 2];

fn post_at(place: Xy) -> Post {
    // The odd offset keeps the posts of every grid away from a rounding boundary.
    [place.x, place.y].map(|at| libm::floor(at * 8.0 + 0.371) as i32)
}

/// The ends of a border that are not on the outline.
fn posts(border: &Border) -> impl Iterator<Item = Post> {
    let ends = [border.line.p0, border.line.p1].into_iter().zip(border.crossings);
    ends.filter(|(_, crossing)| crossing.is_none()).map(|(place, _)| post_at(place))
}

impl FloorPlan {
    /// The walls within the outline, for a maze with this plan's cells.
    pub fn inner_walls(&self, maze: &Maze) -> Vec<Outline> {
        let is_passage = |number: usize, border: &Border| {
            self.cut.tiles.cell(border.tiles[0]).is_some_and(|cell| {
                maze.has_passage(cell, border.sides[0])
                    && self.cut.gate(cell, border.sides[0]).is_some_and(|gate| gate.border == number)
            })
        };
        let closed = self.dividing_borders().filter(|&(number, border)| !is_passage(number, border));
        let walls = self.without_stubs(closed.map(|(_, border)| border).collect());
        walls.map(|wall| Outline { from: spot(wall.line.p0), to: spot(wall.line.p1), around: None }).collect()
    }

    /// Leaves out each wall with a free end, unless it is a proper wall between two rooms. A pencil could go round it
    /// anyway, so it would only be a stub.
    fn without_stubs<'a>(&self, walls: Vec<&'a Border>) -> impl Iterator<Item = &'a Border> + use<'a> {
        let is_proper = |wall: &Border| {
            length(wall) > LONGEST_STUB
                && (0..2).all(|which| self.is_room(wall.fragments[which], wall.tiles[which]))
        };
        let mut walls_at = BTreeMap::<Post, Vec<usize>>::new();
        for (number, wall) in walls.iter().enumerate() {
            posts(wall).for_each(|post| walls_at.entry(post).or_default().push(number));
        }
        let mut is_kept = vec![true; walls.len()];
        let mut to_check: Vec<_> = walls_at.keys().copied().collect();
        while let Some(post) = to_check.pop() {
            let mut standing = walls_at[&post].iter().copied().filter(|&number| is_kept[number]);
            if let (Some(only), None) = (standing.next(), standing.next())
                && !is_proper(walls[only])
            {
                is_kept[only] = false;
                to_check.extend(posts(walls[only]));
            }
        }
        walls.into_iter().zip(is_kept).filter_map(|(wall, is_kept)| is_kept.then_some(wall))
    }

    /// The outline as lines, with a gap at each door of `maze`. A line with no gap ends where it begins.
    pub fn outer_wall(&self, maze: &Maze) -> Vec<Vec<Spot>> {
        let mut gaps: Vec<_> = maze.doors().iter().filter_map(|&door| self.gap(door)).collect();
        gaps.sort_by(|a, b| a.from.total_cmp(&b.from));
        let mut lines = Vec::new();
        for (number, ring) in self.cut.rings.iter().enumerate() {
            let gaps: Vec<_> = gaps.iter().filter(|gap| gap.ring == number).collect();
            let Some(first) = gaps.first() else {
                lines.push(spots(&ring.corners));
                continue;
            };
            let next_gaps = gaps[1..].iter().map(|gap| gap.from).chain([first.from + ring.length()]);
            for (from, to) in gaps.iter().map(|gap| gap.from + gap.length).zip(next_gaps) {
                if to > from {
                    lines.push(spots(&ring.stretch(from, to - from)));
                }
            }
        }
        lines
    }
}

//! A board that is not plain, with gaps between its tiles. Fences and the arrows of a route stand in the gaps, so they
//! hide no tile.
//!
//! ```text
//!     0   1   2
//!   ┌───────────┐
//! 0 │ S─→─$─→─\ │
//!   │═══      ↓ │
//! 1 │ . ║ .   G │
//!   └───────────┘
//! ```

use std::collections::HashMap;

use slipmaze::{Board, Direction, Edge, Fence, Jump, Landing, Point, Trace};

use super::{board::tiles, ink::Ink, labels::Labels};
use crate::canvas::{CharExtent, TextCanvas, WALL_CORNERS};

/// The most columns of tiles that get three characters each and still fit a line of 80.
const MOST_WIDE_COLUMNS: usize = 18;

/// Where fences meet, indexed as [`WALL_CORNERS`] is. A fence that meets no other gets no corner.
const FENCE_CORNERS: [char; 16] =
    [' ', ' ', ' ', '╔', ' ', '═', '╗', '╦', ' ', '╚', '║', '╠', '╝', '╩', '╣', '╬'];

/// An arrow for each direction, and then those for both ways across and both ways down.
const STONE_ARROWS: [char; 6] = ['→', '↓', '←', '↑', '↔', '↕'];
const CRATE_ARROWS: [char; 6] = ['⇒', '⇓', '⇐', '⇑', '⇔', '⇕'];

/// A column and a row in a grid where tiles have odd numbers, and the gaps around them even ones.
type GridPlace = [usize; 2];

fn place_of(point: Point) -> GridPlace {
    [2 * point.col + 1, 2 * point.row + 1]
}

fn beside([x, y]: GridPlace, side: Direction) -> GridPlace {
    let (down, right) = side.delta();
    [x.wrapping_add_signed(right), y.wrapping_add_signed(down)]
}

/// Draws `board` with the moves of `traces`. Each of `marks` stands beside the letter of its tile.
pub fn draw(
    board: &Board,
    traces: &[Trace],
    marks: &[(Point, char)],
    idle_fences: &[Fence],
) -> TextCanvas<Ink> {
    let labels = Labels::new(board, traces, marks);
    let mut drawing = Drawing::new(board, &labels);
    drawing.frame();
    drawing.fences(idle_fences);
    let pushes = traces.iter().filter_map(|trace| trace.pushed.as_ref());
    let crate_steps = pushes.flat_map(|push| {
        let fall = (push.landing == Landing::OffBoard).then_some(push.last_direction);
        let fall = fall.map(|way| (beside(place_of(push.to), way), way));
        gaps_crossed(&push.crossed, &push.jumps, push.to).chain(fall)
    });
    let crate_ways = ways_through(crate_steps);
    let steps = traces.iter().flat_map(|trace| gaps_crossed(&trace.crossed, &trace.jumps, trace.made.to));
    let route = ways_through(steps);
    for (&gap, &way) in &route {
        drawing.canvas.put(drawing.middle(gap), STONE_ARROWS[way], Ink::Route);
    }
    // Where a stone goes the same way as a crate, its line still shows on each side of the crate's arrow.
    for (&gap, &way) in
        crate_ways.iter().filter(|&(gap, way)| route.get(gap).is_none_or(|other| other == way))
    {
        drawing.canvas.put(drawing.middle(gap), CRATE_ARROWS[way], Ink::Piece);
    }
    for (point, _) in tiles(board) {
        let on_route = Direction::ALL.map(|side| route.contains_key(&beside(place_of(point), side)));
        drawing.tile(point, &labels, on_route);
    }
    drawing.canvas
}

/// The gaps that a piece crosses on its way to `end`, each with its direction. A wrap crosses the frame twice.
fn gaps_crossed<'a>(
    crossed: &'a [(Point, Direction)],
    jumps: &'a [(usize, Jump)],
    end: Point,
) -> impl Iterator<Item = (GridPlace, Direction)> + 'a {
    let steps = crossed.iter().enumerate().filter(|&(index, _)| {
        let jump = jumps.binary_search_by_key(&index, |&(index, _)| index);
        !jump.is_ok_and(|found| jumps[found].1 == Jump::Portal)
    });
    steps.flat_map(move |(index, &(from, way))| {
        let to = crossed.get(index + 1).map_or(end, |&(next, _)| next);
        [(beside(place_of(from), way), way), (beside(place_of(to), way.opposite()), way)]
    })
}

/// For each gap of `steps`, the index of its arrow in [`STONE_ARROWS`].
fn ways_through(steps: impl Iterator<Item = (GridPlace, Direction)>) -> HashMap<GridPlace, usize> {
    let mut ways = HashMap::new();
    for (gap, direction) in steps {
        let way = ways.entry(gap).or_insert(direction as usize);
        if *way != direction as usize {
            *way = 4 + direction as usize % 2;
        }
    }
    ways
}

struct Drawing<'a> {
    board: &'a Board,
    canvas: TextCanvas<Ink>,
    /// The first character of each column of the grid, and the end of the last.
    lefts: Vec<i64>,
}

impl<'a> Drawing<'a> {
    /// A blank drawing with the numbers of the rows and columns. Each column is as wide as its longest label.
    fn new(board: &'a Board, labels: &Labels) -> Self {
        let (columns, rows) = (board.size().width(), board.size().height());
        let mut widths = vec![if columns <= MOST_WIDE_COLUMNS { 3 } else { 2 }; columns];
        for (point, _) in tiles(board) {
            widths[point.col] = widths[point.col].max(labels.at(point).len() as i64);
        }
        let digits = (rows - 1).to_string().len();
        let mut lefts = vec![digits as i64 + 1];
        for width in widths.into_iter().flat_map(|width| [1, width]).chain([1]) {
            lefts.push(lefts[lefts.len() - 1] + width);
        }
        let canvas = TextCanvas::new([lefts[lefts.len() - 1], 2 * rows as i64 + 2]);
        let mut drawing = Self { board, canvas, lefts };
        for row in 0..rows {
            drawing.canvas.put_text([0, 2 * row as i64 + 2], &format!("{row:>digits$}"), Ink::Faint);
        }
        for col in (0..columns).filter(|col| *col < 100 || col % 5 == 0) {
            let [x, _] = drawing.middle(place_of(Point::new(0, col)));
            drawing.canvas.put_text([x, 0], &col.to_string(), Ink::Faint);
        }
        drawing
    }

    fn middle(&self, [x, y]: GridPlace) -> CharExtent {
        [i64::midpoint(self.lefts[x], self.lefts[x + 1] - 1), y as i64 + 1]
    }

    fn fill(&mut self, [x, y]: GridPlace, glyph: char, ink: Ink) {
        (self.lefts[x]..self.lefts[x + 1]).for_each(|x| self.canvas.put([x, y as i64 + 1], glyph, ink));
    }

    fn last_place(&self) -> GridPlace {
        [2 * self.board.size().width(), 2 * self.board.size().height()]
    }

    fn frame(&mut self) {
        let [right, bottom] = self.last_place();
        let (across, down, ink) = match self.board.rules().edge {
            Edge::Wall => ('─', '│', Ink::Plain),
            Edge::Wrap => ('≈', '≈', Ink::Faint),
            _ => ('┄', '┆', Ink::Faint),
        };
        (1..right).flat_map(|x| [[x, 0], [x, bottom]]).for_each(|place| self.fill(place, across, ink));
        (1..bottom).flat_map(|y| [[0, y], [right, y]]).for_each(|place| self.fill(place, down, ink));
        for (place, glyph) in [([0, 0], '┌'), ([right, 0], '┐'), ([0, bottom], '└'), ([right, bottom], '┘')]
        {
            self.fill(place, glyph, ink);
        }
    }

    fn fences(&mut self, idle: &[Fence]) {
        let (board, [right, bottom]) = (self.board, self.last_place());
        let is_upright = |side| matches!(side, Direction::Left | Direction::Right);
        let mut corners = HashMap::<GridPlace, usize>::new();
        let sides = tiles(board).flat_map(|(cell, _)| Direction::ALL.map(|side| (cell, side)));
        for (cell, side) in sides.filter(|&(cell, side)| board.is_stopped_by_fence(cell, side)) {
            let gap = beside(place_of(cell), side);
            self.fill(gap, if is_upright(side) { '║' } else { '═' }, Ink::Plain);
            for way in Direction::ALL.into_iter().filter(|&way| is_upright(way) != is_upright(side)) {
                *corners.entry(beside(gap, way)).or_default() |= 1 << way.opposite() as usize;
            }
        }
        for ([x, y], arms) in corners {
            if (1..right).contains(&x) && (1..bottom).contains(&y) {
                self.fill([x, y], FENCE_CORNERS[arms], Ink::Plain);
            }
        }
        for &Fence { cell, side } in idle {
            self.fill(beside(place_of(cell), side), if is_upright(side) { '╏' } else { '╍' }, Ink::Alert);
        }
    }

    /// A tile's label, joined by lines to the sides on which the route passes. Bare ground gives way to the lines.
    fn tile(&mut self, point: Point, labels: &Labels, on_route: [bool; 4]) {
        let place = place_of(point);
        let [middle, y] = self.middle(place);
        for x in self.lefts[place[0]]..self.lefts[place[0] + 1] {
            if on_route[if x < middle { Direction::Left } else { Direction::Right } as usize] {
                self.canvas.put([x, y], '─', Ink::Route);
            }
        }
        let (mut label, arms) =
            (labels.at(point), (0..4).map(|side| usize::from(on_route[side]) << side).sum::<usize>());
        if arms != 0 && labels.is_bare_ground(point) {
            label = vec![(WALL_CORNERS[arms], Ink::Route)];
        }
        let first = middle - (label.len() as i64 - 1) / 2;
        for (x, (glyph, ink)) in (first..).zip(label) {
            self.canvas.put([x, y], glyph, ink);
        }
    }
}

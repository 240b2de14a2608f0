//! A puzzle with what has happened on it, seen through a window that scrolls.

use std::collections::{HashMap, HashSet};

use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use slipmaze::{Direction, Point, Puzzle, Spot, game::Turn};

use super::{Theme, board, maze};

/// Something drawn on a free tile or cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The player came this way.
    Trail,
    /// A search's route leaves this way.
    Arrow(Direction),
    Hint(Direction),
    DeadEnd,
    /// A block has just broken here.
    Shards,
    /// A block has just been put back here.
    Restored,
    /// The stone was lost here.
    Fall,
}

/// What is drawn over a puzzle.
#[derive(Debug, Default)]
pub struct Overlay {
    pub marks: HashMap<Point, Mark>,
    /// A mark that covers another for a moment.
    pub flash: Option<(Point, Mark)>,
    pub broken: HashSet<Point>,
    /// While a maze is being carved: for each cell reached so far, a bit for each side that is open.
    pub carved: Option<HashMap<Point, u8>>,
    /// The place that stays in view, in columns and rows. It lies between tiles while the stone slides.
    pub focus: Spot,
    /// Whether the stone is at the focus.
    pub stone: bool,
    pub won: bool,
}

pub fn spot(point: Point) -> Spot {
    Spot { x: point.col as f64, y: point.row as f64 }
}

/// The place that share of the way from `from` to `to`.
pub fn along(from: Spot, to: Spot, share: f64) -> Spot {
    Spot { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

/// The tiles of a straight line from `from` up to, but not with, `to`.
pub fn between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (down, right) = Direction::between(from, to).map_or((0, 0), Direction::delta);
    let length = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
    (0..length as isize).map(move |n| {
        Point::new(from.row.wrapping_add_signed(n * down), from.col.wrapping_add_signed(n * right))
    })
}

/// Every tile that a move touches.
pub fn path(turn: &Turn) -> impl Iterator<Item = Point> + use<> {
    between(turn.from, turn.to).chain([turn.to])
}

/// A width and a height, or a place, in characters.
pub type Extent = [i64; 2];

/// The top left corner of what is in view. It moves only when the focus nears an edge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera(Extent);

impl Camera {
    /// Looks at `focus` in a drawing of the size `whole`, which is centred wherever it fits.
    pub fn aim<'a>(
        &mut self,
        buffer: &'a mut Buffer,
        area: Rect,
        whole: Extent,
        focus: Extent,
    ) -> Canvas<'a> {
        for (axis, room) in [area.width, area.height].map(i64::from).into_iter().enumerate() {
            let (spare, margin) = (whole[axis] - room, room / 3);
            self.0[axis] = if spare <= 0 {
                spare / 2
            } else {
                self.0[axis].min(focus[axis] - margin).max(focus[axis] + margin + 1 - room).clamp(0, spare)
            };
        }
        Canvas { buffer, area, origin: self.0, whole }
    }
}

/// A drawing of any size, of which only the part in view is kept.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    origin: Extent,
    whole: Extent,
}

impl Canvas<'_> {
    /// The places in view along one axis.
    pub fn visible(&self, axis: usize) -> std::ops::Range<i64> {
        let room = i64::from([self.area.width, self.area.height][axis]);
        self.origin[axis].max(0)..(self.origin[axis] + room).min(self.whole[axis])
    }

    /// Draws one character. What `style` leaves open stays as it was.
    pub fn put(&mut self, [x, y]: Extent, glyph: char, style: Style) {
        if self.visible(0).contains(&x) && self.visible(1).contains(&y) {
            let at = (self.area.x + (x - self.origin[0]) as u16, self.area.y + (y - self.origin[1]) as u16);
            self.buffer[at].set_char(glyph).set_style(style);
        }
    }

    /// Draws rows of characters, separated by line breaks, from that top left corner.
    pub fn sprite(&mut self, [left, top]: Extent, rows: &str, style: Style) {
        for (y, row) in (top..).zip(rows.split('\n')) {
            for (x, glyph) in (left..).zip(row.chars()) {
                self.put([x, y], glyph, style);
            }
        }
    }

    fn is_clipped(&self) -> bool {
        (0..2).any(|axis| self.visible(axis) != (0..self.whole[axis]))
    }
}

/// Whether a drawing of that size fits.
pub fn fits([width, height]: Extent, area: Rect) -> bool {
    width <= area.width.into() && height <= area.height.into()
}

/// A puzzle, ready to be drawn.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub puzzle: &'a Puzzle,
    pub overlay: &'a Overlay,
    pub theme: Theme,
}

impl Field<'_> {
    /// Draws as much as fits, and says whether some is out of view.
    pub fn draw(self, buffer: &mut Buffer, area: Rect, camera: &mut Camera) -> bool {
        let canvas = match self.puzzle {
            Puzzle::Board(tiles) => board::draw(self, tiles, buffer, area, camera),
            Puzzle::Maze(cells) => maze::draw(self, cells, buffer, area, camera),
        };
        canvas.is_clipped()
    }

    pub fn mark(self, point: Point) -> Option<Mark> {
        let flash = self.overlay.flash.filter(|&(at, _)| at == point);
        flash.map(|(_, mark)| mark).or_else(|| self.overlay.marks.get(&point).copied())
    }
}

//! A square maze as a line drawing. Cell `r,c` lies right of and below the corner at `pitch × c, 2 × r`.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use slipmaze::{Direction, Maze, Point, Size};

use super::{
    field::{Camera, Canvas, Extent, Field, Mark, fits},
    theme::ink,
};

/// Characters from one cell to the next, widest first. The first looks square.
pub const PITCHES: [i64; 3] = [4, 3, 2];

/// A corner by the walls that leave it: 1 right, 2 down, 4 left, 8 up.
const CORNERS: [char; 16] = [' ', '╶', '╷', '╭', '╴', '─', '╮', '┬', '╵', '╰', '│', '├', '╯', '┴', '┤', '┼'];

fn extent(size: Size, pitch: i64) -> Extent {
    [size.width() as i64 * pitch + 1, size.height() as i64 * 2 + 1]
}

/// The columns and rows of cells that fit `area` at that pitch.
pub fn room(area: Rect, pitch: i64) -> [usize; 2] {
    [
        usize::from(area.width.saturating_sub(1)) / pitch as usize,
        usize::from(area.height.saturating_sub(1)) / 2,
    ]
}

pub fn draw<'a>(
    field: Field,
    maze: &Maze,
    buffer: &'a mut Buffer,
    area: Rect,
    camera: &mut Camera,
) -> Canvas<'a> {
    let size = maze.grid().size();
    let pitch =
        PITCHES.into_iter().find(|&pitch| fits([extent(size, pitch)[0], 0], area)).unwrap_or(PITCHES[0]);
    let focus = field.overlay.focus;
    let focus = [(focus.x * pitch as f64).round() as i64 + 1, (focus.y * 2.0).round() as i64 + 1];
    let mut canvas = camera.aim(buffer, area, extent(size, pitch), focus);
    let painter = Painter { field, maze, pitch };
    for y in canvas.visible(1) {
        for x in canvas.visible(0) {
            let (glyph, style) = painter.character(x, y);
            canvas.put([x, y], glyph, style);
        }
    }
    if field.overlay.stone {
        let theme = field.theme;
        let player = theme.pick(["█", "██", "▐█▌"], ["@", "@@", "(@)"])[pitch as usize - 2];
        canvas.sprite(focus, player, theme.bold(if field.overlay.won { ink::GOOD } else { ink::GOLD }));
    }
    canvas
}

struct Painter<'a> {
    field: Field<'a>,
    maze: &'a Maze,
    pitch: i64,
}

/// The cell beside `cell` in that direction. Beyond the top or the left it wraps to one that no maze has.
fn beside(cell: Point, way: Direction) -> Point {
    let (down, right) = way.delta();
    Point::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}

impl Painter<'_> {
    fn character(&self, x: i64, y: i64) -> (char, Style) {
        let theme = self.field.theme;
        let cell = Point::new((y / 2) as usize, (x / self.pitch) as usize);
        let middle = x % self.pitch == self.pitch / 2;
        match (x % self.pitch == 0, y % 2 == 0) {
            (true, true) => (self.corner(cell), theme.fg(ink::MAZE_WALL)),
            (true, false) => self.side(cell, Direction::Left, theme.pick('│', '|')),
            (false, true) => self.side(cell, Direction::Up, theme.pick('─', '-')),
            (false, false) => self.inside(cell, middle),
        }
    }

    fn has_wall(&self, cell: Point, way: Direction) -> bool {
        let other = beside(cell, way);
        let uncarved = self.field.overlay.carved.as_ref().is_some_and(|carved| {
            self.maze.has_passage(cell, way as usize)
                && carved.get(&cell).is_none_or(|open| open >> way as usize & 1 == 0)
        });
        uncarved
            || self.maze.has_wall(cell, way as usize)
            || self.maze.has_wall(other, way.opposite() as usize)
    }

    /// The top left corner of `cell`.
    fn corner(&self, cell: Point) -> char {
        let walls = [
            self.has_wall(cell, Direction::Up),
            self.has_wall(cell, Direction::Left),
            self.has_wall(beside(cell, Direction::Left), Direction::Up),
            self.has_wall(beside(cell, Direction::Up), Direction::Left),
        ];
        let number = walls.iter().rev().fold(0, |number, &wall| 2 * number + usize::from(wall));
        self.field.theme.pick(CORNERS[number], if number == 0 { ' ' } else { '+' })
    }

    fn on_trail(&self, cell: Point) -> bool {
        matches!(self.field.mark(cell), Some(Mark::Trail | Mark::Arrow(_)))
    }

    fn ground(&self, on_trail: bool) -> Style {
        if on_trail { self.field.theme.bg(ink::MAZE_TRAIL) } else { Style::new() }
    }

    fn side(&self, cell: Point, way: Direction, wall: char) -> (char, Style) {
        if self.has_wall(cell, way) {
            return (wall, self.field.theme.fg(ink::MAZE_WALL));
        }
        (' ', self.ground(self.on_trail(cell) && self.on_trail(beside(cell, way))))
    }

    fn inside(&self, cell: Point, middle: bool) -> (char, Style) {
        let theme = self.field.theme;
        let carved = self.field.overlay.carved.as_ref();
        if carved.is_some_and(|carved| self.maze.contains(cell) && !carved.contains_key(&cell)) {
            return (theme.pick('░', ':'), theme.fg(ink::UNCARVED));
        }
        let (glyph, style) = match self.field.mark(cell) {
            _ if !middle => (' ', Style::new()),
            _ if self.maze.is_goal(cell) => ('G', Style::new()),
            Some(Mark::Arrow(way)) => (theme.arrow(way), theme.bold(ink::TEXT)),
            Some(Mark::Hint(way)) => (theme.arrow(way), theme.bold(ink::GOLD)),
            Some(Mark::DeadEnd) => (theme.pick('×', 'x'), theme.fg(ink::DEAD_END)),
            Some(Mark::Trail) if !theme.colour => (theme.pick('·', '.'), Style::new()),
            _ => (' ', Style::new()),
        };
        let style = if self.maze.is_goal(cell) { theme.banner(ink::GOOD) } else { style };
        (glyph, self.ground(self.on_trail(cell)).patch(style))
    }
}

//! Where the cells lie among the pixels, and which cells a part of the picture shows.

use std::{f64::consts::TAU, ops::Range, sync::Arc};

use slipmaze::{__FloorPlan as FloorPlan, Grid, Maze, Point, Puzzle, Shape};

use crate::{
    Result, Style,
    path::{Xy, xy},
};

/// A default picture is about this many pixels across, unless that makes its cells too big or too small.
const DEFAULT_PIXELS_ACROSS: f64 = 2000.0;

/// The sizes of one picture. Painters work in cells, with the grid's top left corner at 0, 0.
#[derive(Clone, Debug)]
pub(crate) struct PictureLayout {
    pub grid: Grid,
    /// For a maze with a smooth outline: where its cells lie, which the grid alone does not tell.
    pub plan: Option<Arc<FloorPlan>>,
    /// Pixels to a cell.
    pub scale: f64,
    /// The width of a wall, in cells.
    pub line: f64,
    /// The pixel of the grid's top left corner.
    pub origin: Xy,
    /// The room outside the grid for the arrow at a door, in cells. It grows with the maze, to stay easy to find.
    pub door_margin: f64,
    /// In whole pixels.
    pub size: Xy,
}

impl PictureLayout {
    pub fn new(puzzle: &Puzzle, style: &Style) -> Result<Self> {
        style.check()?;
        let grid = grid_of(puzzle);
        let door_margin = (grid.extent().x.max(grid.extent().y) / 24.0).clamp(1.0, 24.0);
        let margin =
            puzzle.as_maze().map_or(0.4, |maze| if maze.doors().is_empty() { 0.5 } else { door_margin });
        let scale = f64::from(
            style.cell_pixels().unwrap_or_else(|| default_cell_size(puzzle, style, DEFAULT_PIXELS_ACROSS)),
        );
        let line = style.line_width.unwrap_or((scale / 10.0).round().max(1.0));
        let margin = (margin * scale + line / 2.0).ceil().max(4.0);
        // The picture has its margin around the outline, which may lie a little off the grid.
        let plan = puzzle.as_maze().and_then(Maze::__floor_plan).map(Arc::new);
        let [near, far] =
            plan.as_ref().map_or([Xy::default(), grid.extent().into()], |plan| plan.bounds().map(Xy::from));
        let near = xy((near.x * scale).round(), (near.y * scale).round());
        // A wall of an odd width is sharp only if its middle lies in the middle of a pixel.
        let half_pixel = if puzzle.as_maze().is_some() { line.round().max(1.0) % 2.0 / 2.0 } else { 0.0 };
        let border = xy(margin + half_pixel, margin + half_pixel);
        let (origin, size) = (border - near, far * scale - near + border * 2.0);
        Ok(Self {
            grid,
            plan,
            scale,
            line: line / scale,
            origin,
            door_margin,
            size: xy(size.x.ceil(), size.y.ceil()),
        })
    }

    /// Whether cells are big enough for textures, numbers and round ends to show.
    pub fn has_detail(&self) -> bool {
        self.scale >= 12.0
    }

    /// The length nearest to `cells` that is a whole number of pixels.
    pub fn whole(&self, cells: f64) -> f64 {
        (cells * self.scale).round().max(1.0) / self.scale
    }

    /// The middle of a cell of the grid, or of what an outline leaves of it.
    pub fn centre(&self, cell: Point) -> Xy {
        let in_outline = self.plan.as_ref().and_then(|plan| plan.room(cell));
        in_outline.map(|(middle, _)| middle).or_else(|| self.grid.centre(cell)).unwrap_or_default().into()
    }

    /// [`PictureLayout::room`] for one cell, which has less if an outline cuts it.
    pub fn room_in(&self, cell: Point) -> f64 {
        let in_outline = self.plan.as_ref().and_then(|plan| plan.room(cell));
        in_outline
            .map_or(self.room(), |(_, radius)| (radius - self.line / 2.0).max(radius / 2.0).min(self.room()))
    }

    /// The radius of the biggest disc that fits between a cell's walls.
    pub fn room(&self) -> f64 {
        (if self.grid.shape() == Shape::Triangle { 0.433 } else { 0.5 }) - self.line / 2.0
    }

    /// The cell of the grid that holds `place`.
    pub fn cell_at(&self, place: Xy) -> Option<Point> {
        if let Some(plan) = &self.plan {
            return plan.cell_at(place.into());
        }
        let mut near = self.band(place.y, place.y);
        if self.grid.shape() != Shape::Circle {
            let col = (place.x / self.grid.extent().x * self.grid.size().width() as f64) as usize;
            near.spans
                .iter_mut()
                .for_each(|(_, cols)| *cols = col.saturating_sub(2)..col.saturating_add(3).min(cols.end));
        }
        near.cells().find(|&cell| self.holds(cell, place))
    }

    fn holds(&self, cell: Point, place: Xy) -> bool {
        if self.grid.shape() == Shape::Circle {
            let out = place - Xy::from(self.grid.extent()) * 0.5;
            let turn = (libm::atan2(out.x, -out.y) / TAU + 1.0) % 1.0;
            return cell
                == Point::new(out.length() as usize, (turn * self.grid.row_len(cell.row) as f64) as usize);
        }
        self.grid
            .sides(cell)
            .filter_map(|side| self.grid.outline(cell, side))
            .all(|side| (Xy::from(side.to) - side.from.into()).cross(place - side.from.into()) >= -1e-9)
    }

    /// Parts that show each cell once, each small enough to paint at once.
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        const CELLS: usize = 1 << 16;
        let grid = self.grid;
        let height = grid.size().height();
        let step = (CELLS / grid.row_len(height - 1)).max(1);
        (0..height).step_by(step).map(move |first| {
            let rows = first..height.min(first + step);
            Part { spans: rows.map(|row| (row, 0..grid.row_len(row))).collect(), heights: None }
        })
    }

    /// The part with every cell whose drawing can reach between two heights.
    pub fn band(&self, top: f64, bottom: f64) -> Part {
        // The furthest that a cell's drawing lies from its centre: a ring's far corner, and half the widest wall.
        const REACH: f64 = 1.5;
        let (top, bottom) = (top - REACH, bottom + REACH);
        let (height, extent) = (self.grid.size().height(), self.grid.extent().y);
        let spans = if self.grid.shape() == Shape::Circle {
            self.ring_spans(top, bottom)
        } else {
            let row = |y: f64| ((y / extent * height as f64) as usize).min(height - 1);
            // Within an outline, the floor of a cell may run on along a thin tail.
            let tail = self.plan.as_ref().map_or(0.0, |plan| plan.farthest_floor());
            (row(top - tail)..=row(bottom + tail)).map(|row| (row, 0..self.grid.row_len(row))).collect()
        };
        Part { spans, heights: Some((top, bottom)) }
    }

    /// The cells of a circle between two heights: for each ring, a span on its right half and one on its left.
    fn ring_spans(&self, top: f64, bottom: f64) -> Vec<(usize, Range<usize>)> {
        let middle = self.grid.extent().y / 2.0;
        let mut spans = Vec::new();
        for ring in 0..self.grid.size().height() {
            let (len, radius) = (self.grid.row_len(ring), ring as f64 + 0.5);
            // The cosines of the angles, from straight up, at which the ring crosses the two heights.
            let (cos_top, cos_bottom) = ((middle - top) / radius, (middle - bottom) / radius);
            if cos_top >= -1.0 && cos_bottom <= 1.0 {
                let column = |cos: f64| libm::acos(cos.clamp(-1.0, 1.0)) / TAU * len as f64;
                let (first, end) = (column(cos_top) as usize, column(cos_bottom).ceil() as usize);
                spans.extend([(ring, first..end), (ring, (len - end).max(end)..len - first)]);
            }
        }
        spans
    }
}

pub(crate) fn grid_of(puzzle: &Puzzle) -> Grid {
    puzzle.as_maze().map_or_else(|| Grid::square(puzzle.size()), Maze::grid)
}

/// The cell size that makes the picture about that many pixels across, within limits for each kind of puzzle.
pub(crate) fn default_cell_size(puzzle: &Puzzle, style: &Style, pixels_across: f64) -> u32 {
    let grid = grid_of(puzzle);
    let across = grid.extent().x.max(grid.extent().y);
    let (smallest, biggest) = match (puzzle, grid.shape()) {
        (Puzzle::Board(_), _) => (2.0, 56.0),
        // With 3 pixels a cell, 5,000×5,000 cells stay within what the picture reader takes.
        (_, Shape::Square) if grid.cell_count() > 4000 * 4000 => (3.0, 3.0),
        (_, Shape::Square) => (4.0, 40.0),
        _ => (5.0, 40.0),
    };
    let for_lines = (2.0 * style.line_width.unwrap_or(0.0)).ceil();
    (pixels_across / across).clamp(smallest, biggest).max(for_lines) as u32
}

/// Some of the cells. A huge puzzle is painted part by part, and is never one list of figures.
#[derive(Debug)]
pub(crate) struct Part {
    /// Rows, and the columns of each. Outside circles these are whole rows, one after another.
    pub spans: Vec<(usize, Range<usize>)>,
    /// For a band, the heights between which the centres of its cells lie.
    heights: Option<(f64, f64)>,
}

impl Part {
    pub fn cells(&self) -> impl Iterator<Item = Point> + '_ {
        self.spans.iter().flat_map(|(row, cols)| cols.clone().map(|col| Point::new(*row, col)))
    }

    /// From its first row to its last.
    pub fn rows(&self) -> Range<usize> {
        self.spans.first().zip(self.spans.last()).map_or(0..0, |(first, last)| first.0..last.0 + 1)
    }

    /// Whether to paint something that belongs to `row` and runs between cell centres at those heights.
    pub fn shows(&self, row: usize, top: f64, bottom: f64) -> bool {
        self.heights.map_or_else(|| self.rows().contains(&row), |(high, low)| bottom >= high && top <= low)
    }
}

//! A puzzle, a route and a style, as layers of figures.

use std::collections::BTreeSet;

use slipmaze::{Point, Puzzle, Route, Spot};

use crate::{
    Colour, Result, Style,
    figure::Figure,
    invalid,
    layout::{Layout, Part},
    paint::{self, Heat, Solution},
    path::{Xy, xy},
};

/// The groups of a picture, from the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Ground,
    Heat,
    Tiles,
    Walls,
    Solution,
    Goals,
    Start,
}

impl Layer {
    pub const ALL: [Self; 7] =
        [Self::Ground, Self::Heat, Self::Tiles, Self::Walls, Self::Solution, Self::Goals, Self::Start];

    pub fn name(self) -> &'static str {
        ["ground", "heat", "tiles", "walls", "solution", "goals", "start"][self as usize]
    }
}

/// A picture of a puzzle, ready to be written in any format.
///
/// It is measured in pixels, from the top left. It borrows the puzzle and makes its shapes while it is being
/// written, so a huge one takes little memory.
///
/// ```
/// use slipmaze::{Point, Puzzle};
/// use slipmaze_draw::{Scene, Style};
///
/// let puzzle: Puzzle = "rules: curling\n\nS..#G".parse()?;
/// let scene = Scene::new(&puzzle, None, &Style::default())?.without_stone().with_broken([Point::new(0, 3)]);
/// let middle = scene.centre(Point::new(0, 2)).expect("it is on the board");
/// assert_eq!(scene.cell_at(middle), Some(Point::new(0, 2)));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) style: Style,
    pub(crate) layout: Layout,
    /// Whether the puzzle has ice or blocks, and so is drawn as a rink and not as a maze.
    pub(crate) slides: bool,
    /// Whether there is both ice and floor, so that each tile must show which it is.
    pub(crate) mixed: bool,
    pub(crate) heat: Option<Heat>,
    pub(crate) solution: Option<Solution<'a>>,
    pub(crate) broken: BTreeSet<Point>,
    /// In cells.
    pub(crate) stone: Option<Xy>,
    pub(crate) thinnest: f64,
}

impl<'a> Scene<'a> {
    /// The picture of `puzzle`, with `route` drawn on it.
    ///
    /// # Errors
    /// If the style's sizes are out of range, the route is not one of this puzzle, or a heat map takes too much
    /// memory or search.
    pub fn new(puzzle: &'a Puzzle, route: Option<&'a Route>, style: &Style) -> Result<Self> {
        use slipmaze::Tile::{Block, Floor, Ice};
        let layout = Layout::new(puzzle, style)?;
        let has = |tile| puzzle.as_board().is_some_and(|board| board.tiles().contains(&tile));
        let slides = has(Ice) || has(Block);
        let mut broken = BTreeSet::new();
        if let Some(route) = route {
            check_route(puzzle, route)?;
            if let Some(board) = puzzle.as_board().filter(|_| slides) {
                broken.extend(route.moves_on(board).filter_map(|made| made.broke));
            }
        }
        Ok(Self {
            puzzle,
            style: style.clone(),
            layout,
            slides,
            mixed: slides && has(Floor),
            heat: style.heat_map.then(|| Heat::new(puzzle, layout.grid)).transpose()?,
            solution: route.map(|route| Solution::new(&layout, route, slides)),
            broken,
            stone: Some(layout.centre(puzzle.start())),
            thinnest: 0.0,
        })
    }

    /// Leaves a ring where the stone would stand, for a game that draws the stone itself.
    #[must_use]
    pub fn without_stone(self) -> Self {
        Self { stone: None, ..self }
    }

    /// Shows these blocks as broken too. Places that hold no block are ignored.
    #[must_use]
    pub fn with_broken(mut self, blocks: impl IntoIterator<Item = Point>) -> Self {
        self.broken.extend(blocks);
        self
    }

    /// Widens every line that is thinner than `width` pixels, as printers ask. The picture keeps its size.
    #[must_use]
    pub fn with_thinnest_line(self, width: f64) -> Self {
        Self { thinnest: width, ..self }
    }

    /// Its width: a whole number of pixels.
    pub fn width(&self) -> f64 {
        self.layout.size.x
    }

    /// Its height: a whole number of pixels.
    pub fn height(&self) -> f64 {
        self.layout.size.y
    }

    /// The width of a cell in pixels.
    pub fn cell_size(&self) -> f64 {
        self.layout.scale
    }

    /// The pixel in the middle of `cell`, if that is part of the puzzle.
    pub fn centre(&self, cell: Point) -> Option<Spot> {
        let Xy { x, y } = self.layout.centre(cell) * self.layout.scale + self.layout.origin;
        self.has(cell).then_some(Spot { x, y })
    }

    /// The cell or tile under a pixel, if there is one.
    pub fn cell_at(&self, pixel: Spot) -> Option<Point> {
        let place = (xy(pixel.x, pixel.y) - self.layout.origin) * (1.0 / self.layout.scale);
        self.layout.cell_at(place).filter(|&cell| self.has(cell) && place.length().is_finite())
    }

    pub(crate) fn has(&self, cell: Point) -> bool {
        self.puzzle.as_maze().map_or_else(|| self.layout.grid.contains(cell), |maze| maze.contains(cell))
    }

    /// What fills the picture before any figure, unless it is transparent.
    pub(crate) fn background(&self) -> Option<Colour> {
        (!self.style.transparent).then_some(self.style.background)
    }

    /// The figures of one layer, in pixels, from the back. A whole picture is each of [`Layer::ALL`] in turn.
    pub(crate) fn figures(&self, layer: Layer) -> impl Iterator<Item = Figure> + '_ {
        self.layout.parts().flat_map(move |part| self.figures_in(layer, &part))
    }

    /// What one part shows of one layer, in pixels.
    pub(crate) fn figures_in(&self, layer: Layer, part: &Part) -> Vec<Figure> {
        self.in_pixels(paint::layer(self, layer, part))
    }

    /// Turns figures that are measured in cells into pixels, and drops the empty ones.
    pub(crate) fn in_pixels(&self, mut figures: Vec<Figure>) -> Vec<Figure> {
        figures.retain(|figure| !figure.path.is_empty());
        for figure in &mut figures {
            figure.path.transform(self.layout.scale, self.layout.origin);
            if let Some(stroke) = &mut figure.stroke {
                stroke.width = (stroke.width * self.layout.scale).max(self.thinnest);
            }
        }
        figures
    }
}

/// Refuses a route unless each of its moves can be made in `puzzle`.
pub(crate) fn check_route(puzzle: &Puzzle, route: &Route) -> Result<()> {
    let stops = route.points().skip(1);
    let fits = route.start() == puzzle.start()
        && match puzzle {
            Puzzle::Board(board) => route.moves_on(board).map(|made| made.to).eq(stops),
            Puzzle::Maze(maze) => {
                route.points().zip(stops).all(|(from, to)| maze.ways_from(from).any(|way| way == to))
            }
        };
    fits.then_some(())
        .ok_or_else(|| invalid("the route is not one of this puzzle", "draw the puzzle that was solved"))
}

//! A puzzle, a route and a style, as layers of figures.

use slipmaze::{Point, Puzzle, Route, Spot, State};

use crate::{
    Colour, Length, Result, Style,
    figure::Figure,
    invalid,
    layer::Layer,
    layout::Part,
    paint::{self, Heat, PaintContext, Solution, pieces::Pieces},
    path::{Xy, xy},
};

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
    pub(crate) context: PaintContext<'a>,
    heat: Option<Heat>,
    solution: Option<Solution<'a>>,
    /// Where a search has been. It is painted in the layer of the heat map.
    #[cfg(any(feature = "comparisons", feature = "raster"))]
    pub(crate) search: Option<paint::search::SearchShading<'a>>,
    /// The least width of a line, in pixels.
    thinnest: f64,
}

impl<'a> Scene<'a> {
    /// The picture of `puzzle`, with `route` drawn on it.
    ///
    /// # Errors
    /// If the style's sizes are out of range, the route is not one of this puzzle, or a heat map takes too much
    /// memory or search.
    pub fn new(puzzle: &'a Puzzle, route: Option<&'a Route>, style: &Style) -> Result<Self> {
        let mut context = PaintContext::new(puzzle, style)?;
        route.map(|route| check_route(puzzle, route)).transpose()?;
        let solution = route.map(|route| Solution::new(&mut context, route));
        let heat = style.heat_map.then(|| Heat::new(puzzle)).transpose()?;
        Ok(Self {
            context,
            heat,
            solution,
            #[cfg(any(feature = "comparisons", feature = "raster"))]
            search: None,
            thinnest: 0.0,
        })
    }

    /// Leaves a ring where the stone would stand, for a game that draws the stone itself.
    #[must_use]
    pub fn without_stone(mut self) -> Self {
        self.context.stone = None;
        self
    }

    /// As [`Scene::without_stone`], and leaves out the other stones and the crates too.
    #[must_use]
    pub fn without_pieces(mut self) -> Self {
        self.context.pieces = Pieces::default();
        self.without_stone()
    }

    /// Shows the board in the middle of a game: the pieces where they rest, the tiles that have changed, and the keys
    /// in hand. The other stones have no letters, since a state does not tell which is which.
    ///
    /// ```
    /// use slipmaze::{Board, Direction, Puzzle, RuleSet};
    /// use slipmaze_draw::{Scene, Style};
    ///
    /// let board = Board::from_rows(RuleSet::Curling, "S..#G")?;
    /// let mut state = board.initial_state();
    /// state.apply(&board.try_move(&state, Direction::Right).expect("the way is free"));
    /// let puzzle = Puzzle::from(board);
    /// let scene = Scene::new(&puzzle, None, &Style::default())?;
    /// assert_ne!(scene.to_svg(), scene.with_state(&state).to_svg());
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    #[must_use]
    pub fn with_state(mut self, state: &State) -> Self {
        if self.context.puzzle.as_board().is_some() {
            self.context.stone = Some(Xy::of_tile(state.position()));
            (self.context.pieces, self.context.changed) = (Pieces::in_state(state), state.broken().collect());
        }
        self
    }

    /// Shows the stone, or a maze's disc, on `cell`. A place that is not part of the puzzle is ignored.
    #[must_use]
    pub fn with_stone_at(mut self, cell: Point) -> Self {
        if self.context.has(cell) {
            self.context.stone = Some(self.context.layout.centre(cell));
        }
        self
    }

    /// Shows these tiles as changed too: blocks broken, gems and keys taken, doors open, gates closed and holes
    /// filled. Other places are ignored.
    #[must_use]
    pub fn with_broken(mut self, blocks: impl IntoIterator<Item = Point>) -> Self {
        self.context.changed.extend(blocks);
        self
    }

    /// Widens every line that is thinner than `width` pixels, as printers ask. The picture keeps its size.
    #[must_use]
    pub fn with_thinnest_line(self, width: f64) -> Self {
        Self { thinnest: width, ..self }
    }

    /// Its width: a whole number of pixels.
    pub fn width(&self) -> f64 {
        self.context.layout.size.x
    }

    /// Its height: a whole number of pixels.
    pub fn height(&self) -> f64 {
        self.context.layout.size.y
    }

    /// The width of a cell in pixels.
    pub fn cell_size(&self) -> f64 {
        self.context.layout.scale
    }

    /// The pixel in the middle of `cell`, if that is part of the puzzle.
    pub fn centre(&self, cell: Point) -> Option<Spot> {
        let Xy { x, y } =
            self.context.layout.centre(cell) * self.context.layout.scale + self.context.layout.origin;
        self.context.has(cell).then_some(Spot { x, y })
    }

    /// The cell or tile under a pixel, if there is one.
    pub fn cell_at(&self, pixel: Spot) -> Option<Point> {
        let place = (xy(pixel.x, pixel.y) - self.context.layout.origin) * (1.0 / self.context.layout.scale);
        self.context
            .layout
            .cell_at(place)
            .filter(|&cell| self.context.has(cell) && place.length().is_finite())
    }

    /// The same picture of another puzzle on the same grid.
    #[cfg(feature = "raster")]
    pub(crate) fn with_puzzle(mut self, puzzle: &'a Puzzle) -> Self {
        self.context.puzzle = puzzle;
        self.context.outlined_walls = paint::context::outlined_walls(&self.context.layout, puzzle);
        self
    }

    /// Leaves out the disc and the stars, and keeps the arrows at the doors.
    #[cfg(feature = "pdf")]
    pub(crate) fn without_end_marks(mut self) -> Self {
        self.context.has_end_marks = false;
        self
    }

    /// The pixel in the middle of the door of `end`, and the step of length 1 that leaves the maze there.
    #[cfg(feature = "pdf")]
    pub(crate) fn door_of(&self, end: Point) -> Option<paint::line::SideMiddle> {
        let (layout, doors) = (&self.context.layout, self.context.puzzle.as_maze()?.doors());
        let door = doors
            .iter()
            .filter(|door| door.cell == end)
            .find_map(|&door| paint::line::SideMiddle::of_door(layout, door))?;
        Some(paint::line::SideMiddle { at: door.at * layout.scale + layout.origin, ..door })
    }

    /// The area within the smooth outline of a maze, in pixels. Its holes may be filled too.
    #[cfg(feature = "pdf")]
    pub(crate) fn inside_of_outline(&self) -> Option<crate::path::Path> {
        let (layout, mut path) = (&self.context.layout, crate::path::Path::default());
        for ring in layout.plan.as_ref()?.rings() {
            path.polygon(ring.into_iter().map(|corner| Xy::from(corner) * layout.scale + layout.origin));
        }
        Some(path)
    }

    /// The width of a pixel on paper, if the style gives the picture a true size.
    pub(crate) fn printed_pixel(&self) -> Option<Length> {
        let style = &self.context.style;
        let from_cell = style.printed_cell_size.map(|cell| cell.times(1.0 / self.cell_size()));
        from_cell.or(style.dpi.map(|dpi| Length::INCH.times(1.0 / f64::from(dpi))))
    }

    /// What fills the picture before any figure, unless it is transparent.
    pub(crate) fn background(&self) -> Option<Colour> {
        (!self.context.style.transparent).then_some(self.context.style.background)
    }

    /// The figures of one layer, in pixels, from the back. A whole picture is each of [`Layer::ALL`] in turn.
    pub(crate) fn figures(&self, layer: Layer) -> impl Iterator<Item = Figure> + '_ {
        self.context.layout.parts().flat_map(move |part| self.figures_in(layer, &part))
    }

    /// What one part shows of one layer, in pixels.
    pub(crate) fn figures_in(&self, layer: Layer, part: &Part) -> Vec<Figure> {
        #[cfg(any(feature = "comparisons", feature = "raster"))]
        if let Some(search) = self.search.filter(|_| layer == Layer::Heat) {
            return self.in_pixels(search.paint(&self.context, part));
        }
        self.in_pixels(paint::layer(&self.context, self.heat.as_ref(), self.solution.as_ref(), layer, part))
    }

    /// Turns figures that are measured in cells into pixels, and drops the empty ones.
    pub(crate) fn in_pixels(&self, mut figures: Vec<Figure>) -> Vec<Figure> {
        figures.retain(|figure| !figure.path.is_empty());
        for figure in &mut figures {
            figure.path.transform(self.context.layout.scale, self.context.layout.origin);
            if let Some(stroke) = &mut figure.stroke {
                stroke.width = (stroke.width * self.context.layout.scale).max(self.thinnest);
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
            Puzzle::Board(board) => {
                let main_stone = route.moves_on(board).scan(route.start(), |at, made| {
                    *at = if made.from == *at { made.to } else { *at };
                    Some(*at)
                });
                main_stone.eq(stops)
            }
            Puzzle::Maze(maze) => {
                route.points().zip(stops).all(|(from, to)| maze.ways_from(from).any(|way| way == to))
            }
        };
    fits.then_some(())
        .ok_or_else(|| invalid("the route is not one of this puzzle", "draw the puzzle that was solved"))
}

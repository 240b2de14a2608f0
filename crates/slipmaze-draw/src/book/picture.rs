//! A puzzle fitted into a frame, with lines thick enough to print.

use std::sync::Arc;

use krilla::geom::{Rect, Transform};
use slipmaze::{Message, Point, Puzzle, Route, Shape};

use super::{
    IconPair,
    frame::{Bounds, PageFrame},
    icons::{IconPlace, IconPlaces, IconStyle},
    painter::Painter,
    paper::MM,
};
use crate::{
    Colour, Error, ErrorKind, Result, Scene, Style,
    layer::Layer,
    path::{Segment, Xy, xy},
    sheet::Sheet,
};

/// The thinnest line that print-on-demand services take, in points, and a little for rounding.
pub(super) const THINNEST: f32 = 0.76;

/// The scenes are drawn at this many pixels a cell, and then scaled.
const DETAILED: u32 = 40;
/// A scene with cells this small leaves out the textures of tiles, which thick lines would make unreadable.
const PLAIN: u32 = 10;
/// The cell, in points, below which a board is drawn plain.
const SMALLEST_DETAILED: f32 = 4.0;

/// What to draw, at what size. Where it goes is up to the page.
#[derive(Clone)]
pub(super) struct FittedPicture {
    puzzle: Arc<Puzzle>,
    route: Option<Arc<Route>>,
    /// A tile to show as changed.
    pub changed: Option<Point>,
    style: Style,
    /// The pixel in the middle of what is shown.
    middle: Xy,
    /// The size of what is shown, in pixels.
    window: Xy,
    /// Whether the scene goes on beyond the window.
    is_cropped: bool,
    /// Points to a pixel.
    scale: f32,
    /// The icons, with the place of the start's and then of each goal's.
    icons: Option<(IconPair, Vec<IconPlace>)>,
}

impl FittedPicture {
    /// The whole puzzle, as big as fits in `room` with cells of at most `largest_cell` points.
    pub fn fitted(
        puzzle: &Arc<Puzzle>,
        route: Option<&Arc<Route>>,
        style: &Style,
        room: PageFrame,
        largest_cell: f32,
    ) -> Result<Self> {
        let cell = super::paging::cell_in(room, super::entry::extent(puzzle)).min(largest_cell);
        check_printable(cell, puzzle.size())?;
        let pixels = if puzzle.as_board().is_some() && cell < SMALLEST_DETAILED { PLAIN } else { DETAILED };
        let wall = (0.075 * cell + 0.25).clamp(THINNEST, 3.6);
        let mut picture = Self::new(puzzle.clone(), style, pixels);
        picture.route = route.cloned();
        picture.style.line_width = Some(f64::from((wall / cell).min(0.5) * pixels as f32));
        let scene = Scene::new(puzzle, route.map(AsRef::as_ref), &picture.style)?;
        picture.middle = xy(scene.width(), scene.height()) * 0.5;
        picture.window = drawn_extent(&scene, picture.middle) * 2.0;
        let fit = (room.width / picture.window.x as f32).min(room.height / picture.window.y as f32);
        picture.scale = fit.min(largest_cell / pixels as f32);
        Ok(picture)
    }

    /// Puts `icons` at the ends in place of the disc and the star, and shrinks the maze until all fits in `room` again.
    pub fn with_icons(mut self, icons: Option<&IconPair>, room: PageFrame) -> Result<Self> {
        /// The size of the icons decides the scale, and the scale their size in pixels. That soon settles.
        const ROUNDS: usize = 4;
        let Some(icons) = icons else { return Ok(self) };
        let scene = Scene::new(&self.puzzle, None, &self.style)?.without_end_marks();
        let (finder, largest_scale, mut places) = (IconPlaces::new(&scene), self.scale, Vec::new());
        let pen = 1.5 * self.style.line_width.unwrap_or_default() + 0.1 * scene.cell_size();
        for _ in 0..ROUNDS {
            places = finder.at_size((icon_side(room) / self.scale).into());
            let corners = places.iter().flat_map(|place| place.corners());
            let bounds = Bounds::around(corners.chain(finder.maze_bounds().corners));
            (self.middle, self.window) = (bounds.middle(), bounds.size() + xy(pen, pen));
            self.scale =
                largest_scale.min(room.width / self.window.x as f32).min(room.height / self.window.y as f32);
        }
        self.icons = Some((icons.clone(), places));
        Ok(self)
    }

    /// One tile of a board, `side` points wide.
    pub fn tile(board: Puzzle, at: Point, style: &Style, side: f32) -> Result<Self> {
        let mut picture = Self::new(Arc::new(board), style, DETAILED);
        let middle = Scene::new(&picture.puzzle, None, &picture.style)?.centre(at).unwrap_or_default();
        // Inside the lines between the tiles.
        let window = 0.9 * f64::from(DETAILED);
        (picture.middle, picture.window) = (middle.into(), xy(window, window));
        (picture.is_cropped, picture.scale) = (true, side / window as f32);
        Ok(picture)
    }

    /// Moves the window of a [tile](Self::tile), so that the tile's right side is in its middle.
    pub fn look_at_right_side(&mut self) {
        self.middle.x += 0.5 * f64::from(DETAILED);
    }

    fn new(puzzle: Arc<Puzzle>, style: &Style, pixels: u32) -> Self {
        let transparent = style.transparent || style.background == Colour::WHITE;
        let style = Style {
            cell_size: Some(pixels),
            line_width: None,
            heat_map: false,
            transparent,
            ..style.clone()
        };
        let zero = Xy::default();
        Self {
            puzzle,
            route: None,
            changed: None,
            style,
            middle: zero,
            window: zero,
            is_cropped: false,
            scale: 1.0,
            icons: None,
        }
    }

    /// In points.
    pub fn size(&self) -> (f32, f32) {
        (self.window.x as f32 * self.scale, self.window.y as f32 * self.scale)
    }

    /// The room that a pencil has between two walls, in points.
    pub fn corridor(&self) -> f32 {
        let cell = self.style.cell_size.unwrap_or(DETAILED) as f32;
        let wall = (self.style.line_width.unwrap_or(0.0) as f32 * self.scale).max(THINNEST);
        match self.puzzle.as_maze().map(|maze| maze.grid().shape()) {
            // The width of the circle inside a triangle.
            Some(Shape::Triangle) => 0.866 * cell * self.scale - wall,
            Some(_) => cell * self.scale - wall,
            None => cell * self.scale,
        }
    }

    /// The pale colour within an outline. Without it, the gap between two legs or two letters looks like a corridor.
    fn tint(&self) -> Colour {
        const PASTELS: [u32; 6] = [0xff_f4_cc, 0xdf_f1_ff, 0xe3_f7_dc, 0xff_e6_ee, 0xee_e6_ff, 0xff_ea_d6];
        let id = self.puzzle.id().bytes().map(usize::from).sum::<usize>();
        Colour::hex(if self.style.is_grey { 0xf0_f0_f0 } else { PASTELS[id % PASTELS.len()] })
    }

    pub fn paint(&self, painter: &mut dyn Painter, frame: PageFrame) -> Result<()> {
        let scale = f64::from(self.scale);
        let scene = Scene::new(&self.puzzle, self.route.as_deref(), &self.style)?
            .with_broken(self.changed)
            .with_thinnest_line(f64::from(THINNEST) / scale);
        let scene = if self.icons.is_some() { scene.without_end_marks() } else { scene };
        let corner = frame.middle() - self.middle * scale;
        let crop = Rect::from_xywh(frame.x, frame.y, frame.width, frame.height).filter(|_| self.is_cropped);
        if let Some(crop) = crop {
            painter.begin_clip(crop);
        }
        if let Some(mut inside) = scene.inside_of_outline().filter(|_| scene.background().is_none()) {
            inside.transform(scale, corner);
            painter.figure(&inside.filled(self.tint()));
        }
        let (left, top) = (corner.x as f32, corner.y as f32);
        painter.begin_transform(Transform::from_row(self.scale, 0.0, 0.0, self.scale, left, top));
        Sheet::of(&scene, Vec::new()).all_figures().for_each(|figure| painter.figure(&figure));
        painter.end();
        if crop.is_some() {
            painter.end();
        }
        let Some((icons, places)) = &self.icons else { return Ok(()) };
        for (nth, place) in places.iter().enumerate() {
            let icon = if nth == 0 { &icons.start } else { &icons.goal };
            let faces_right = nth == 0 && place.centre.x < self.middle.x;
            let style = IconStyle { is_grey: self.style.is_grey, faces_right };
            icon.paint(painter, corner + place.centre * scale, place.side * scale, style)?;
        }
        Ok(())
    }
}

/// The side of the icons of a maze in `room`, in points.
pub(super) fn icon_side(room: PageFrame) -> f32 {
    (0.155 * (room.width * room.height).sqrt()).min(32.0 * MM)
}

/// Refuses a puzzle whose walls would run together into solid black.
pub(super) fn check_printable(cell: f32, size: slipmaze::Size) -> Result<()> {
    if cell >= THINNEST {
        return Ok(());
    }
    Err(Error::new(ErrorKind::TooLarge, format!("a puzzle of {size} is too big for its place on the page"))
        .with_help(Message::template(
            "use a smaller {size}, larger paper or fewer puzzles a page, or draw it as a picture of its own",
        )))
}

/// How far the drawing of `scene` lies from `middle`, across and down. A scene's own margin would waste paper.
fn drawn_extent(scene: &Scene, middle: Xy) -> Xy {
    if scene.background().is_some() {
        return middle;
    }
    let mut drawn_extent = Xy::default();
    for figure in Layer::ALL.into_iter().flat_map(|layer| scene.figures(layer)) {
        let pen = figure.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
        let mut include = |place: Xy| {
            let out = place - middle;
            drawn_extent = xy(drawn_extent.x.max(out.x.abs() + pen), drawn_extent.y.max(out.y.abs() + pen));
        };
        for segment in figure.path.without_arcs() {
            if let Segment::Curve(first, second, _) = segment {
                include(first);
                include(second);
            }
            segment.end().into_iter().for_each(&mut include);
        }
    }
    drawn_extent
}

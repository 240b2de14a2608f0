//! Several searches of one puzzle, side by side, each under its name and its figures.

mod caption;
mod key;
mod text;

use std::{io::Write, ops::RangeInclusive};

pub(crate) use caption::Caption;
use key::Block;
use slipmaze::{
    Point, Puzzle,
    solve::{Comparison, Event, Method, MethodRun, Search, UnknownReason},
};

use crate::{
    Result, Scene, Style,
    figure::Figure,
    layer::Layer,
    layout::{default_cell_size, grid_of},
    paint::{
        search::{SearchShading, hidden_by_heat_map},
        wall_walk,
    },
    path::{Xy, xy},
    sheet::{Panel, Sheet},
};

/// By default a panel is about this many pixels across: the least that gives its cells the pixels for their symbols.
const PIXELS_ACROSS: RangeInclusive<f64> = 480.0..=1250.0;
const PIXELS_A_CELL: f64 = 12.5;

/// The panels are put into as many columns as bring the picture nearest to this width for its height.
const BEST_ASPECT: f64 = 1.4;

/// A picture of a [`Comparison`]: a labelled panel for each search, with its route and the places that it visited.
///
/// It needs the feature `comparisons`, which builds in a font for the labels.
///
/// ```
/// use slipmaze::{Budget, solve::Comparison};
/// use slipmaze_draw::{ComparisonScene, Style};
///
/// let maze = slipmaze::generate::maze(12, 12, 7)?;
/// let comparison = Comparison::new(&maze, &Comparison::usual_methods(&maze), Budget::default)?;
/// let svg = ComparisonScene::new(&maze, &comparison, &Style::default())?.to_svg();
/// assert!(svg.contains(r#"<g id="astar-solution">"#));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ComparisonScene<'a> {
    pub(crate) runs: &'a [MethodRun],
    /// One for each run, as it ended.
    pub(crate) panels: Vec<PanelContent<'a>>,
    /// The top middle of each panel's caption.
    slots: Vec<Xy>,
    /// The size of the small letters, in pixels.
    em: f64,
    /// The key and the methods that were left out.
    notes: Vec<Figure>,
    size: Xy,
}

/// What one panel shows.
#[derive(Clone, Debug)]
pub(crate) struct PanelContent<'a> {
    pub scene: Scene<'a>,
    pub extra: Vec<(Layer, Figure)>,
    pub caption: Caption,
}

impl<'a> ComparisonScene<'a> {
    /// The picture of `comparison`, which must be one of `puzzle`.
    ///
    /// # Errors
    /// As for [`Scene::new`]; also if the style has a heat map, which would hide the searches.
    pub fn new(puzzle: &'a Puzzle, comparison: &'a Comparison, style: &Style) -> Result<Self> {
        let extent = grid_of(puzzle).extent();
        let pixels =
            (PIXELS_A_CELL * extent.x.max(extent.y)).clamp(*PIXELS_ACROSS.start(), *PIXELS_ACROSS.end());
        Self::with_panels_across(puzzle, comparison, style, pixels)
    }

    /// [`ComparisonScene::new`] with panels of about `pixels` across, unless the style gives the size of a cell.
    pub(crate) fn with_panels_across(
        puzzle: &'a Puzzle,
        comparison: &'a Comparison,
        style: &Style,
        pixels: f64,
    ) -> Result<Self> {
        style.check()?;
        if style.heat_map {
            return Err(hidden_by_heat_map());
        }
        let mut style = style.clone();
        if style.cell_pixels().is_none() {
            style.cell_size = Some(default_cell_size(puzzle, &style, pixels));
        }
        let runs = comparison.runs();
        let panels = runs.iter().map(|run| ended(puzzle, run, &style)).collect::<Result<Vec<_>>>()?;
        let scene = &panels[0].scene;
        let em = (scene.width().max(scene.height()) / 24.0).max(13.0).round();
        let mut picture =
            Self { runs, panels, slots: Vec::new(), em, notes: Vec::new(), size: Xy::default() };
        picture.lay_out(comparison, &style);
        Ok(picture)
    }

    /// Places the panels in rows. The key goes into a slot that is left over, or else below them.
    fn lay_out(&mut self, comparison: &Comparison, style: &Style) {
        let (scene, em, count) = (&self.panels[0].scene, self.em, self.panels.len());
        let widest = self.panels.iter().map(|panel| panel.caption.width(em)).fold(scene.width(), f64::max);
        let slot = xy(widest.max(15.0 * em) + em, scene.height() + (caption::HEIGHT + 1.0) * em);
        let cost = |&columns: &usize| {
            let rows = count.div_ceil(columns);
            let aspect = columns as f64 * slot.x / (rows as f64 * slot.y);
            (aspect / BEST_ASPECT).max(BEST_ASPECT / aspect)
                + (columns * rows - count).saturating_sub(count % 2) as f64
        };
        let columns = (1..=count).min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(1);
        let slot_top = |nth: usize| {
            xy(em + ((nth % columns) as f64 + 0.5) * slot.x, em + (nth / columns) as f64 * slot.y)
        };
        let width = columns as f64 * slot.x;
        let (mut notes, mut bottom) = (Vec::new(), em + count.div_ceil(columns) as f64 * slot.y);
        let mut place = |Block { figures, size }, top_middle: Xy| {
            for mut figure in figures.into_iter().filter(|figure| !figure.path.is_empty()) {
                figure.path.transform(1.0, top_middle - xy(size.x / 2.0, 0.0));
                notes.push(figure);
            }
            size.y
        };
        let key = |width| key::key(comparison, style, scene.context.layout.has_detail(), em, width);
        let list = key(0.0);
        if count % columns != 0 && list.size.y <= slot.y - em {
            let from_top = (slot.y - list.size.y) / 2.0;
            place(list, slot_top(count) + xy(0.0, from_top));
        } else {
            bottom += place(key(width), xy(em + width / 2.0, bottom)) + 0.5 * em;
        }
        bottom += place(key::notes(comparison, style, 0.9 * em, width), xy(em + width / 2.0, bottom));
        self.size = xy((width + 2.0 * em).ceil(), (bottom + 0.5 * em).ceil());
        (self.slots, self.notes) = ((0..count).map(slot_top).collect(), notes);
    }

    /// The picture with `panels` in the places of its own.
    pub(crate) fn sheet_of<'b>(&self, panels: &'b [PanelContent<'b>]) -> Sheet<'b> {
        let mut sheet = Sheet { size: self.size, panels: Vec::new(), labels: self.notes.clone() };
        for ((PanelContent { scene, extra, caption }, run), &top) in
            panels.iter().zip(self.runs).zip(&self.slots)
        {
            let corner =
                xy((top.x - scene.width() / 2.0).round(), (top.y + caption::HEIGHT * self.em).round());
            sheet.panels.push(Panel { scene, corner, name: Some(run.method.name()), extra: extra.clone() });
            sheet.labels.extend(caption.paint(&scene.context.style, top, self.em));
        }
        sheet
    }

    /// The picture as an SVG document.
    ///
    /// Each panel has the groups of [`Scene::to_svg`], named as in `bfs-walls`. The words and the key are the group
    /// `labels`.
    pub fn to_svg(&self) -> String {
        self.sheet_of(&self.panels).to_svg()
    }

    /// Each panel as an SVG document of its own, in the order of [`Comparison::runs`].
    ///
    /// They have no captions and no key, for a program that writes those itself.
    pub fn panels_to_svg(&self) -> impl Iterator<Item = String> + '_ {
        self.panels.iter().map(|panel| Sheet::of(&panel.scene, panel.extra.clone()).to_svg())
    }

    /// Writes [`ComparisonScene::to_svg`] piece by piece.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_svg(&self, out: impl Write) -> Result<()> {
        self.sheet_of(&self.panels).write_svg(out)
    }

    /// Writes the picture as a PNG.
    ///
    /// # Errors
    /// As for [`Scene::write_png`].
    #[cfg(feature = "raster")]
    pub fn write_png(&self, out: impl Write) -> Result<()> {
        self.sheet_of(&self.panels).write_png(out)
    }

    /// Writes the picture as a PDF of one page.
    ///
    /// # Errors
    /// As for [`Scene::write_pdf`], whose limit holds for the cells of all panels together.
    #[cfg(feature = "pdf")]
    pub fn write_pdf(&self, out: impl Write) -> Result<()> {
        self.sheet_of(&self.panels).write_pdf(out)
    }
}

/// The panel of a search that has ended.
fn ended<'a>(puzzle: &'a Puzzle, run: &'a MethodRun, style: &Style) -> Result<PanelContent<'a>> {
    let follows_wall = run.method == Method::WallFollower;
    let mut scene = Scene::new(puzzle, run.report.outcome.route().filter(|_| !follows_wall), style)?;
    scene.search = Some(SearchShading { marks: &run.marks, places_at_end: run.marks.visited_places() });
    let mut extra = Vec::new();
    if follows_wall {
        extra.push((Layer::Solution, wall_walk::paint(&scene.context, &walk_of(puzzle, run)?)));
    }
    Ok(PanelContent { scene, extra, caption: Caption::of(run) })
}

/// The places that the wall follower passed. Its report has no walk that met no goal, so the walk is made again.
fn walk_of(puzzle: &Puzzle, run: &MethodRun) -> Result<Vec<Point>> {
    let (mut search, mut places) = (Search::new(puzzle, run.method)?, vec![puzzle.start()]);
    let was_stopped = run.report.unknown_reason == Some(UnknownReason::Budget);
    while !(was_stopped && search.effort().visited >= run.report.effort.visited)
        && let Some(Event::Advance(step)) = search.next()
    {
        places.try_reserve(1)?;
        places.push(step.to);
    }
    Ok(places)
}

//! Scenes as PDF: a picture on a page of its own, and the painting that books share.

use std::io::Write;

use krilla::{
    Document, SerializeSettings,
    color::{luma, rgb},
    geom::{PathBuilder, Transform},
    metadata::Metadata,
    page::PageSettings,
    paint::{self, Fill, LineJoin, Paint},
    surface::Surface,
};

use crate::{
    Colour, Result, Scene,
    figure::{Figure, LineCap},
    invalid,
    layer::Layer,
    path::{Path, Segment, Xy},
    sheet::Sheet,
};

/// As in SVG, so that both formats print at the same size.
const POINTS_A_PIXEL: f64 = 0.75;

/// The longest side of a page that PDF readers must take: 200 inches.
const LONGEST_SIDE: f64 = 14_400.0;

impl Scene<'_> {
    /// Writes the picture as a PDF of one page, all in vectors.
    ///
    /// The page is the size of the picture at 96 pixels to the inch, scaled down if a side would pass PDF's
    /// limit of 200 inches. If the style gives it a true size, it has that size. The same scene always gives the
    /// same bytes.
    ///
    /// # Errors
    /// If writing fails, or the puzzle has more than 2^22 cells: a PDF is put together in memory. Also if a
    /// true size is past 200 inches.
    pub fn write_pdf(&self, out: impl Write) -> Result<()> {
        Sheet::of(self, Vec::new()).write_pdf(out)
    }
}

impl Sheet<'_> {
    pub fn write_pdf(&self, mut out: impl Write) -> Result<()> {
        let context = &self.scene().context;
        if context.layout.grid.cell_count().saturating_mul(self.panels.len()) > 1 << 22 {
            return Err(crate::Error::new(
                crate::ErrorKind::TooLarge,
                "a PDF takes at most 2^22 cells (2048x2048)",
            )
            .with_help("use PNG or SVG"));
        }
        let scale = self.points_a_pixel()?;
        let side = |pixels: f64| (pixels * scale).max(3.0) as f32;
        let mut document = begin(context.puzzle.title(), |metadata| metadata);
        let mut page = document.start_page_with(page_settings(side(self.size.x), side(self.size.y)));
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(scale as f32, scale as f32));
        self.all_figures().for_each(|figure| paint_figure(&mut surface, &figure));
        surface.pop();
        surface.finish();
        page.finish();
        out.write_all(&finish(document)?)?;
        Ok(out.flush()?)
    }

    /// All that it shows, from the background to the labels.
    pub fn all_figures(&self) -> impl Iterator<Item = Figure> {
        let background = self.scene().background().map(|colour| {
            let mut paper = Path::default();
            paper.rectangle(Xy::default(), self.size);
            paper.filled(colour)
        });
        let panels = self
            .panels
            .iter()
            .flat_map(|panel| Layer::ALL.into_iter().flat_map(|layer| panel.figures(layer)));
        background.into_iter().chain(panels).chain(self.labels.iter().cloned())
    }

    fn points_a_pixel(&self) -> Result<f64> {
        let most = LONGEST_SIDE / self.size.x.max(self.size.y);
        match self.scene().printed_pixel().map(|pixel| 72.0 * pixel.inches()) {
            None => Ok(POINTS_A_PIXEL.min(most)),
            Some(points) if points <= most => Ok(points),
            Some(_) => Err(crate::Error::new(
                crate::ErrorKind::TooLarge,
                "at this size the page is past PDF's limit of 200 inches (508 cm) a side",
            )
            .with_help("use smaller cells, or SVG")),
        }
    }
}

/// An empty document. It carries no date, so that its bytes depend on its content alone.
pub(crate) fn begin(title: Option<&str>, describe: impl FnOnce(Metadata) -> Metadata) -> Document {
    let mut document = Document::new_with(SerializeSettings { enable_tagging: false, ..Default::default() });
    let mut metadata = Metadata::new().producer("slipmaze".to_owned());
    if let Some(title) = title {
        metadata = metadata.title(printable(title));
    }
    document.set_metadata(describe(metadata));
    document
}

/// Metadata is also written as XML, which cannot hold control characters.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'), " ")
}

pub(crate) fn page_settings(width: f32, height: f32) -> PageSettings {
    PageSettings::from_wh(width, height).expect("a page has an area")
}

pub(crate) fn finish(document: Document) -> Result<Vec<u8>> {
    document.finish().map_err(|fault| {
        invalid(format!("the PDF could not be made: {fault}"), "if you gave a font, try another one")
    })
}

pub(crate) fn paint_figure(surface: &mut Surface, figure: &Figure) {
    // More digits would only make the file bigger.
    let rounded = |place: Xy| [place.x, place.y].map(|value| ((value * 100.0).round() / 100.0) as f32);
    let mut outline = PathBuilder::new();
    for segment in figure.path.without_arcs() {
        match (segment, segment.end().map(rounded)) {
            (Segment::Move(_), Some([x, y])) => outline.move_to(x, y),
            (Segment::Curve(first, second, _), Some([x, y])) => {
                let ([x1, y1], [x2, y2]) = (rounded(first), rounded(second));
                outline.cubic_to(x1, y1, x2, y2, x, y);
            }
            (_, Some([x, y])) => outline.line_to(x, y),
            (_, None) => outline.close(),
        }
    }
    let Some(outline) = outline.finish() else { return };
    surface.set_fill(figure.fill.map(fill));
    surface.set_stroke(figure.stroke.map(|stroke| {
        let (line_cap, line_join) = match stroke.cap {
            LineCap::Round => (paint::LineCap::Round, LineJoin::Round),
            LineCap::Square => (paint::LineCap::Square, LineJoin::Miter),
        };
        let (paint, width) = (pdf_paint(stroke.colour), stroke.width as f32);
        paint::Stroke { paint, width, line_cap, line_join, ..Default::default() }
    }));
    surface.draw_path(&outline);
}

pub(crate) fn fill(colour: Colour) -> Fill {
    Fill { paint: pdf_paint(colour), ..Fill::default() }
}

/// Greys are written as such, so that a printing press prints them with black ink alone.
fn pdf_paint(Colour { red, green, blue }: Colour) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

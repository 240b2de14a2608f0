//! What a picture looks like.

use slipmaze::Message;

use crate::{Colour, Length, Result, invalid, named, sign_colours::SignColours};

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Soft colours on white.
    #[default]
    Light,
    /// Bright colours on dark blue.
    Dark,
    /// Black on white with little ink. Only the start, the goals and the route have a colour.
    Print,
    /// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
    ColourBlind,
    /// Black and greys alone, as printing in black and white asks. A route through a maze is a broad grey band.
    Grey,
}

named!(Theme, "a theme", { Light => "light", Dark => "dark", Print => "print", ColourBlind => "colour-blind", Grey => "grey" });

/// The sizes and colours of a picture. Start from [`Style::new`] or the default, and change the fields.
///
/// ```
/// use slipmaze_draw::{Style, Theme};
///
/// let mut style = Style::new(Theme::Print);
/// style.cell_size = Some(24);
/// style.route = "purple".parse()?;
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The width of a cell in pixels, from 2 to 1,000. `None` suits it to the size of the puzzle.
    pub cell_size: Option<u32>,
    /// The width of a cell on paper, from 0.1 mm to 1 m. It gives an SVG, a PDF or a PNG a true size.
    pub printed_cell_size: Option<Length>,
    /// Pixels to the inch, from 1 to 10,000. It gives an SVG, a PDF or a PNG a true size.
    ///
    /// With [`Style::printed_cell_size`] it chooses the pixels of a cell, so [`Style::cell_size`] must be `None`.
    pub dpi: Option<u32>,
    /// The width of a wall in pixels, up to half a cell. `None` suits it to the cell.
    pub line_width: Option<f64>,
    /// Whether to leave the background out.
    pub transparent: bool,
    /// Whether to colour each cell by the number of moves that it takes to get there.
    pub heat_map: bool,
    /// The background.
    pub background: Colour,
    /// Walls, thin and thick.
    pub wall: Colour,
    /// The route.
    pub route: Colour,
    /// The start's disc, and the stone.
    pub start: Colour,
    /// Each goal's star.
    pub goal: Colour,
    /// Ice.
    pub ice: Colour,
    /// Floor, on a board that has ice too. Elsewhere floor has the colour of the background.
    pub floor: Colour,
    /// Blocks.
    pub block: Colour,
    /// Holes.
    pub hole: Colour,
    pub(crate) signs: SignColours,
    /// Whether what has no field here, such as a heat map, is grey too.
    pub(crate) is_grey: bool,
}

impl Style {
    /// The colours of `theme`, at sizes that suit the puzzle.
    #[expect(clippy::unreadable_literal, reason = "colours are written as everywhere else")]
    pub fn new(theme: Theme) -> Self {
        #[rustfmt::skip]
        let colours = match theme {
            Theme::Light =>       [0xffffff, 0x1f2a3c, 0x2563e0, 0x17a04f, 0xe03131, 0xe1f1fc, 0xf6e7c4, 0xe0a45e, 0x141b2b],
            Theme::Dark =>        [0x111827, 0xdbe3f0, 0x62a8ff, 0x34d070, 0xff5c5c, 0x1e3450, 0x453d33, 0xb07a42, 0x000000],
            Theme::Print =>       [0xffffff, 0x000000, 0x2457c5, 0x12803c, 0xd42020, 0xffffff, 0xe4e4e4, 0xc4c4c4, 0x000000],
            Theme::ColourBlind => [0xffffff, 0x000000, 0x0072b2, 0x009e73, 0xd55e00, 0xe0f1fb, 0xfaf6c4, 0xe6c15a, 0x000000],
            Theme::Grey =>        [0xffffff, 0x000000, 0x707070, 0x505050, 0x000000, 0xffffff, 0xe4e4e4, 0xc4c4c4, 0x000000],
        };
        let [background, wall, route, start, goal, ice, floor, block, hole] = colours.map(Colour::hex);
        Self {
            cell_size: None,
            printed_cell_size: None,
            dpi: None,
            line_width: None,
            transparent: false,
            heat_map: false,
            background,
            wall,
            route,
            start,
            goal,
            ice,
            floor,
            block,
            hole,
            signs: SignColours::new(theme),
            is_grey: theme == Theme::Grey,
        }
    }

    /// Says what is wrong with the sizes, as far as that can be told without a puzzle.
    ///
    /// # Errors
    /// If a size or the resolution is out of its range, or if they contradict each other.
    pub fn check(&self) -> Result<()> {
        self.check_printed_size()?;
        if let Some(size) = self.cell_size.filter(|size| !(2..=1000).contains(size)) {
            return Err(invalid(format!("a cell cannot be {size} pixels wide"), "use 2 to 1000"));
        }
        let widest = f64::from(self.cell_pixels().unwrap_or(1000)) / 2.0;
        match self.line_width {
            Some(width) if !(0.01..=widest).contains(&width) => Err(invalid(
                format!("a line cannot be {width} pixels wide"),
                format!("use 0.01 to {widest}: a line takes at most half a cell"),
            )),
            _ => Ok(()),
        }
    }

    fn check_printed_size(&self) -> Result<()> {
        if let Some(dpi) = self.dpi.filter(|dpi| !(1..=10_000).contains(dpi)) {
            return Err(invalid(format!("a picture cannot have {dpi} pixels to the inch"), "use 1 to 10000"));
        }
        let Some(length) = self.printed_cell_size else { return Ok(()) };
        // The margin allows for rounding between units.
        if !(0.099_999..1_000.001).contains(&(length.inches() * 25.4)) {
            return Err(invalid(format!("a cell cannot be {length} wide"), "use 0.1mm to 100cm"));
        }
        match (self.dpi, self.cell_pixels()) {
            (Some(_), _) if self.cell_size.is_some() => Err(invalid(
                "a cell's pixels and its size on paper already decide the resolution",
                "leave one of the three out",
            )),
            (Some(dpi), Some(pixels)) if !(2..=1000).contains(&pixels) => Err(invalid(
                format!("a cell of {length} at {dpi} pixels to the inch would be {pixels} pixels wide"),
                Message::template("change {dpi} or {cell-size} so that it has 2 to 1000"),
            )),
            _ => Ok(()),
        }
    }

    /// The width of a cell in pixels, if this style decides it.
    pub(crate) fn cell_pixels(&self) -> Option<u32> {
        self.cell_size
            .or_else(|| Some((self.printed_cell_size?.inches() * f64::from(self.dpi?)).round() as u32))
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::new(Theme::default())
    }
}

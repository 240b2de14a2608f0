//! Puzzles as pictures.

use std::{io::Write, str::FromStr};

use clap::Args;
use slipmaze::{Error, ErrorKind, solve::Outcome};
use slipmaze_draw::{Colour, Scene, Style, Theme};

use crate::{flags::one_of, output::Item};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Svg,
    Png,
    Pdf,
    Gif,
}

impl Picture {
    pub const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Pdf, Self::Gif];

    pub fn name(self) -> &'static str {
        ["svg", "png", "pdf", "gif"][self as usize]
    }
}

/// How pictures look.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// The colours [default: light]
    #[arg(long, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// The width of a cell [default: to suit the puzzle]
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<u32>,
    /// The width of a wall [default: a tenth of a cell]
    #[arg(long, value_name = "PIXELS")]
    line_width: Option<f64>,
    /// Change one colour of the theme, such as wall=navy or route=ff8800; repeat it for several
    ///
    /// The parts are background, wall, route, start, goal, ice, floor, block and hole. A colour is six or three
    /// hex digits, or a plain name.
    #[arg(long = "colour", alias = "color", value_name = "PART=COLOUR", value_delimiter = ',')]
    colours: Vec<Recolouring>,
    /// Leave the background out
    #[arg(long)]
    transparent: bool,
    /// Colour each cell by the number of moves from the start
    #[arg(long, alias = "heatmap")]
    heat_map: bool,
}

impl PictureFlags {
    /// The style that the flags ask for.
    pub fn style(&self) -> slipmaze::Result<Style> {
        let mut style = Style::new(self.theme.unwrap_or_default());
        style.cell_size = self.cell_size;
        style.line_width = self.line_width;
        style.transparent = self.transparent;
        style.heat_map = self.heat_map;
        for Recolouring { part, colour } in &self.colours {
            *part(&mut style) = *colour;
        }
        style.check().map(|()| style)
    }

    /// Draws one puzzle.
    pub fn write(&self, out: &mut dyn Write, picture: Picture, item: &Item) -> slipmaze::Result<()> {
        let route = item.outcome.as_ref().and_then(Outcome::route);
        let scene = Scene::new(&item.puzzle, route, &self.style()?)?;
        match picture {
            Picture::Svg => scene.write_svg(out),
            Picture::Png => scene.write_png(out),
            _ => Err(Error::new(ErrorKind::Invalid, format!("{} is not available", picture.name()))),
        }
    }
}

/// Picks one colour of a style.
type Part = fn(&mut Style) -> &mut Colour;

const PARTS: [(&str, Part); 9] = [
    ("background", |style| &mut style.background),
    ("wall", |style| &mut style.wall),
    ("route", |style| &mut style.route),
    ("start", |style| &mut style.start),
    ("goal", |style| &mut style.goal),
    ("ice", |style| &mut style.ice),
    ("floor", |style| &mut style.floor),
    ("block", |style| &mut style.block),
    ("hole", |style| &mut style.hole),
];

/// `PART=COLOUR`.
#[derive(Clone, Copy, Debug)]
struct Recolouring {
    part: Part,
    colour: Colour,
}

impl FromStr for Recolouring {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = |(name, colour)| Some((PARTS.iter().find(|part| part.0 == name)?.1, colour));
        let (part, colour) = text.split_once('=').and_then(known).ok_or_else(|| {
            format!(
                "write PART=COLOUR, such as wall=navy; the parts are {}",
                PARTS.map(|part| part.0).join(", ")
            )
        })?;
        Ok(Self { part, colour: colour.parse().map_err(|error: Error| error.to_string())? })
    }
}

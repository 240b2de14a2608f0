//! Puzzles as pictures.

use std::{io::Write, str::FromStr};

use clap::{Args, ValueEnum};
use slipmaze::{
    Error, ErrorKind,
    format::{Picture, Traced},
    solve::{Method, Outcome},
};
use slipmaze_draw::{Animation, Colour, ComparisonScene, Length, Scene, Style, Theme, TiledFormat, Tileset};

use super::{
    format::{OutputFormat, PictureFormat},
    item::OutputItem,
    solution::Solution,
};
use crate::flags::{one_of, parsed};

/// How pictures look.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// The colours [default: light]
    #[arg(long, value_parser = one_of(Theme::ALL, Theme::name))]
    pub(super) theme: Option<Theme>,
    /// The width of a cell: in pixels, or on paper, such as 10mm, 1cm, 0.5in or 28pt [default: to suit the puzzle]
    #[arg(long, value_name = "SIZE")]
    cell_size: Option<CellSize>,
    /// Pixels to the inch, which gives the picture a size on paper
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,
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
    /// What a GIF shows [default: the search if --method names one, an unsolved new maze's carving, or the route]
    #[arg(long, value_name = "WHAT")]
    pub(super) animate: Option<AnimateChoice>,
}

impl PictureFlags {
    /// The style that the flags ask for.
    pub(super) fn style(&self) -> slipmaze::Result<Style> {
        let mut style = Style::new(self.theme.unwrap_or_default());
        match self.cell_size {
            Some(CellSize::Pixels(pixels)) => style.cell_size = Some(pixels),
            Some(CellSize::OnPaper(length)) => style.printed_cell_size = Some(length),
            None => {}
        }
        style.dpi = self.dpi;
        style.line_width = self.line_width;
        style.transparent = self.transparent;
        style.heat_map = self.heat_map;
        for Recolouring { part, colour } in &self.colours {
            *part(&mut style) = *colour;
        }
        style.check().map(|()| style)
    }

    /// Refuses, before any work, flags that are wrong or that the format would ignore.
    pub fn check(&self, form: OutputFormat) -> slipmaze::Result<()> {
        let has_true_size = self.dpi.is_some() || matches!(self.cell_size, Some(CellSize::OnPaper(_)));
        let unused = match form {
            OutputFormat::Picture(PictureFormat::Gif) if has_true_size => {
                Some(("a size on paper is for SVG, PNG and PDF", "out.svg, out.png or out.pdf"))
            }
            OutputFormat::Picture(PictureFormat::Gif) => None,
            _ if self.animate.is_some() => Some(("--animate is for GIF", "out.gif")),
            OutputFormat::Picture(_) => None,
            _ => (self.theme.is_some() || self.style()? != Style::default())
                .then_some(("colours and sizes are for pictures", "out.svg, out.png or out.pdf")),
        };
        match unused {
            Some((fault, file)) => {
                Err(invalid(format!("{fault}, and the format is {}", form.name()), format!("use -o {file}")))
            }
            None => self.style().map(drop),
        }
    }

    /// Draws one puzzle.
    pub fn write(
        &self,
        out: &mut dyn Write,
        picture: PictureFormat,
        item: &OutputItem,
    ) -> slipmaze::Result<()> {
        let style = self.style()?;
        if let Some(Solution::Comparison(comparison)) = &item.solution {
            let scene = || ComparisonScene::new(&item.puzzle, comparison, &style);
            return match picture {
                PictureFormat::Svg => scene()?.write_svg(out),
                PictureFormat::Png => scene()?.write_png(out),
                PictureFormat::Pdf => scene()?.write_pdf(out),
                PictureFormat::Gif => Animation::comparison(&item.puzzle, comparison, &style)?.write_gif(out),
                PictureFormat::Tmx | PictureFormat::Tmj => unreachable!("`check_comparison` refuses a map"),
            };
        }
        let route = item.outcome().and_then(Outcome::route);
        if let (PictureFormat::Png, Some(original)) = (picture, &item.original)
            && !self.redraws()?
        {
            return slipmaze_draw::write_overlay(out, &self.at_resolution(original), route, style.route);
        }
        let scene = || Scene::new(&item.puzzle, route, &style);
        match picture {
            PictureFormat::Svg => scene()?.write_svg(out),
            PictureFormat::Png => scene()?.write_png(out),
            PictureFormat::Pdf => scene()?.write_pdf(out),
            PictureFormat::Gif => self.write_gif(out, item, &style),
            PictureFormat::Tmx => TiledFormat::Tmx.write(out, &item.puzzle, &Tileset::new(&style)?),
            PictureFormat::Tmj => TiledFormat::Tmj.write(out, &item.puzzle, &Tileset::new(&style)?),
        }
    }

    /// Draws a traced route over its picture, as a PNG.
    pub(super) fn write_traced(&self, out: &mut dyn Write, traced: &Traced) -> slipmaze::Result<()> {
        let mut traced = traced.clone();
        traced.picture = self.at_resolution(&traced.picture);
        slipmaze_draw::write_traced(out, &traced, self.style()?.route)
    }

    /// Whether a flag changes the style, so that the route cannot be drawn over the original picture.
    pub(super) fn redraws(&self) -> slipmaze::Result<bool> {
        let (style, mut unchanged) = (self.style()?, Style::default());
        (unchanged.route, unchanged.dpi) = (style.route, style.dpi);
        Ok(self.theme.is_some() || style != unchanged)
    }

    /// `original` with the resolution of `--dpi`, if that is given.
    fn at_resolution(&self, original: &Picture) -> Picture {
        match self.dpi {
            Some(dpi) => original.clone().with_dpi([f64::from(dpi); 2]),
            None => original.clone(),
        }
    }

    /// Without `--animate`, it shows what the command did: a search by the method named, a route, or a carving.
    fn write_gif(&self, out: &mut dyn Write, item: &OutputItem, style: &Style) -> slipmaze::Result<()> {
        let puzzle = &item.puzzle;
        let method = item.search.method.filter(|&method| method != Method::Shortest);
        let search = || Animation::search(puzzle, method.unwrap_or(Method::Backtrack), style);
        match (self.animate, &item.carving) {
            (Some(AnimateChoice::Search), _) => return search()?.write_gif(out),
            (None, _) if method.is_some() => return search()?.write_gif(out),
            (Some(AnimateChoice::Carving) | None, Some(carving))
                if self.animate.is_some() || item.solution.is_none() =>
            {
                return Animation::carving(puzzle, carving, style)?.write_gif(out);
            }
            (Some(AnimateChoice::Carving), _) => {
                let help = "animate it as `generate maze` makes it, or use --animate search";
                return Err(invalid("only a new maze has a carving to animate", help));
            }
            _ => {}
        }
        let solved_now = item.solution.is_none().then(|| item.search.solve(puzzle)).transpose()?;
        match item.solution.as_ref().or(solved_now.as_ref()).and_then(|solution| solution.outcome().route()) {
            Some(route) => Animation::route(puzzle, route, style)?.write_gif(out),
            None if self.animate.is_none() => search()?.write_gif(out),
            None => Err(invalid("no route was found, so there is none to animate", "use --animate search")),
        }
    }
}

fn invalid(message: impl Into<String>, help: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message).with_help(help)
}

/// The value of `--cell-size`.
#[derive(Clone, Copy, Debug)]
enum CellSize {
    Pixels(u32),
    OnPaper(Length),
}

impl FromStr for CellSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = text.parse().map(Self::Pixels).or_else(|_| text.parse().map(Self::OnPaper));
        size.map_err(|_| "write a whole number of pixels, or a length in mm, cm, in or pt, such as 7.5mm")
    }
}

/// What a GIF shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum AnimateChoice {
    /// A new maze being carved
    Carving,
    /// The search that --method names, or else backtracking
    Search,
    /// The stone's throws, or the walk through a maze
    Route,
}

/// Picks one colour of a style.
type ColourAccessor = fn(&mut Style) -> &mut Colour;

const PARTS: [(&str, ColourAccessor); 9] = [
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
    part: ColourAccessor,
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
        Ok(Self { part, colour: parsed(colour)? })
    }
}

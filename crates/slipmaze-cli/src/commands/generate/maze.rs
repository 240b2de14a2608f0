//! `slipmaze generate maze`.

use std::{borrow::Cow, ops::RangeInclusive, path::PathBuf};

use clap::Args;
use slipmaze::{
    Level, Shape, Size,
    generate::{Algorithm, MazeOptions, Pick, Placement},
};
use slipmaze_draw::outlines::{Lettering, Outlines};

use super::{outline::OutlineFlags, set::SetFlags};
use crate::{
    console,
    failure::Result,
    file::{InputFiles, Sink},
    flags::{self, EncodingFlag, EndFlags, Global, one_of},
    input,
    output::{OutputFormat, PictureFormat},
    status::ExitStatus,
};

const EXAMPLES: &str = "\
Examples:
  slipmaze generate maze --size 20x10 --solve
  slipmaze generate maze --shape circle --size 12 --ends centre -o round.svg
  slipmaze generate maze --outline cat -o cat.pdf
  slipmaze generate maze --text OLIVIA -o olivia.pdf
  slipmaze generate maze --mask heart.png --shape hex --size 40 -o heart.pdf
  slipmaze generate maze --difficulty hard --count 1000 --seed 7 -o hard.jsonl
  slipmaze generate maze --algorithm scatter --method backtrack";

/// Make mazes of any shape, by any of the classic algorithms
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct MazeCommand {
    #[command(flatten)]
    maze: MazeFlags,
    /// Take the letters of --text from this .ttf, .otf or .ttc font; repeat it for several scripts
    #[arg(long = "font", value_name = "FILE", requires = "text", help_heading = "Mazes")]
    fonts: Vec<PathBuf>,
    #[command(flatten)]
    set: SetFlags,
}

/// What kind of maze to make.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Mazes")]
pub struct MazeFlags {
    /// The width and the height in cells, or one number for a square or for rings [default: to suit the other flags]
    #[arg(long, value_name = "WxH", value_parser = flags::parsed::<Size>)]
    pub size: Option<Size>,
    /// The shape of the cells [default: square]
    #[arg(long, value_parser = one_of(Shape::ALL, Shape::name))]
    pub shape: Option<Shape>,
    /// How the maze is carved [default: backtracker]
    ///
    /// eller, sidewinder, binary-tree, division and scatter need plain squares with no mask. scatter makes the
    /// classroom maze: a walled array of 10x10 tiles, with obstacles at random.
    #[arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    pub algorithm: Option<Algorithm>,
    /// Where growing-tree grows: newest, oldest, random, mix, or weights such as newest:3,random:1 [default: mix]
    #[arg(long, value_parser = flags::parsed::<Pick>)]
    pub pick: Option<Pick>,
    #[command(flatten)]
    pub outline: OutlineFlags,
    /// Keep to the shape in a text drawing or a picture
    ///
    /// In a drawing, spaces and . 0 _ - are outside the shape and any other character is inside. In a picture,
    /// the shape is dark, or opaque if the background is transparent.
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
    /// Swap the inside and the outside of the mask
    #[arg(long, requires = "mask")]
    pub invert_mask: bool,
    #[command(flatten)]
    pub encoding: EncodingFlag,
    /// Open this share of the dead ends, from 0 to 1, which makes loops
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub braid: Option<f64>,
    /// Where the start and the goal go [default: opposite]
    #[arg(long, value_parser = one_of(Placement::ALL, Placement::name))]
    pub ends: Option<Placement>,
    #[command(flatten)]
    pub given: EndFlags,
    /// The length of the shortest solution, such as 40 or 40..60
    #[arg(long, value_name = "A..B", value_parser = flags::range)]
    pub moves: Option<RangeInclusive<usize>>,
    /// The grade, by the length, turns and forks of the route
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    pub difficulty: Option<Level>,
    /// For scatter: the chance of an obstacle on each tile, from 0 to 1 [default: 0.3]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub density: Option<f64>,
    /// For scatter: leave it to chance whether there is a way out
    #[arg(long)]
    pub allow_unsolvable: bool,
}

impl MazeFlags {
    /// The options that the flags ask for, with no outline.
    pub fn options(&self) -> Result<MazeOptions> {
        let mut options = MazeOptions::default();
        options.size = self.size;
        options.shape = self.shape.unwrap_or_default();
        options.algorithm = self.algorithm.unwrap_or_default();
        options.pick = self.pick;
        options.braid = self.braid.unwrap_or_default();
        options.ends = self.ends.unwrap_or_default();
        options.start = self.given.start;
        options.goals.clone_from(&self.given.goals);
        options.moves.clone_from(&self.moves);
        options.difficulty = self.difficulty;
        options.density = self.density;
        options.allow_unsolvable = self.allow_unsolvable;
        options.mask = self
            .mask
            .as_ref()
            .map(|path| input::read_mask(path, self.invert_mask, self.encoding))
            .transpose()?;
        if self.ends.is_some() && options.start.is_some() && !options.goals.is_empty() {
            console::warn_of_no_effect("--ends", "--start and --goal place both ends");
        }
        Ok(options)
    }
}

impl MazeCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        if let Some(names) = self.maze.outline.list() {
            let mut sink = Sink::stdout();
            sink.put_bytes(&names)?;
            return sink.finish().map(|()| ExitStatus::Done);
        }
        let (base, outlines) = (self.maze.options()?, self.outlines()?);
        let options_for = |index: u64| {
            let mut options = Cow::Borrowed(&base);
            if let Some(outline) = outlines.for_puzzle(index) {
                options.to_mut().outline = Some(outline.clone());
            }
            options
        };
        for index in
            (self.set.first..).take(outlines.len().clamp(1, self.set.count.try_into().unwrap_or(usize::MAX)))
        {
            let which = match outlines.name_for_puzzle(index) {
                _ if outlines.len() < 2 => String::new(),
                Some(name) => format!("{name}: "),
                None => format!("puzzle {index}: "),
            };
            for warning in options_for(index).warnings()? {
                console::warn(format_args!("{which}{}", console::with_flags(&warning)));
            }
        }
        if self.maze.mask.is_none() {
            self.maze.encoding.warn_if_given();
        }
        let inputs =
            InputFiles::new(self.maze.mask.iter().chain(self.maze.outline.files()).chain(&self.fonts));
        if base.algorithm != Algorithm::Scatter
            && self.set.output.form()? == Some(OutputFormat::Picture(PictureFormat::Gif))
        {
            return self.set.run_carving(global, &inputs, |seed, budget| {
                options_for(seed.index())
                    .carving(seed, budget)
                    .map(|carving| (carving.puzzle, Some(carving.passages)))
            });
        }
        self.set.run(global, &inputs, |seed, budget| options_for(seed.index()).generate(seed, budget))
    }

    /// The outlines of `--outline`, or the one of `--text`.
    fn outlines(&self) -> Result<Outlines> {
        let mut outlines = self.maze.outline.outlines()?;
        if let Some(text) = &self.maze.outline.text {
            let room = self.maze.size.map_or(Lettering::LANDSCAPE_PAGE, Lettering::room_for);
            outlines.push(Lettering::new(text, &input::read_fonts(&self.fonts)?, room)?.silhouette);
        }
        Ok(outlines)
    }
}

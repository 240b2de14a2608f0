//! Turning one puzzle and its solution into bytes.

use std::{io::Write, path::Path};

use slipmaze::{analyze, format::Format};

use super::{NUMBER, OutputFlags, OutputFormat, OutputItem, PictureFormat, Solution, picture::AnimateChoice};
use crate::{
    console,
    failure::{Failure, Result},
    host,
    view::{self, comparison::TextWidth},
};

/// Up to this many cells, a puzzle is rendered on a worker thread. A larger one is streamed, to save memory.
const SMALL: usize = 1 << 16;

/// An item, already rendered if that was worth doing ahead.
#[derive(Debug)]
pub struct PreparedItem {
    pub(super) item: OutputItem,
    pub(super) bytes: Option<Vec<u8>>,
    /// What the format loses of it. Finding that out may look at every tile, so the workers do it.
    pub(super) losses: Vec<String>,
}

/// What a command writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputSubject {
    /// Puzzles: as `text` on a terminal and as `maze` elsewhere, unless a format is named.
    Puzzles,
    /// Solutions: as `text` unless a format is named. Their JSON leaves the puzzle out.
    Solutions,
}

/// Turns items into bytes. Worker threads share it.
#[derive(Debug)]
pub struct Renderer<'a> {
    pub(super) flags: &'a OutputFlags,
    pub(super) form: OutputFormat,
    pub(super) subject: OutputSubject,
    has_colour: bool,
    text_width: TextWidth,
    renders_on_workers: bool,
}

impl<'a> Renderer<'a> {
    pub fn new(flags: &'a OutputFlags, subject: OutputSubject, threads: usize) -> Result<Self> {
        let is_for_people = subject == OutputSubject::Solutions || flags.is_terminal();
        let form = flags.form()?.unwrap_or(if is_for_people {
            OutputFormat::Text
        } else {
            OutputFormat::Data(Format::Maze)
        });
        if flags.is_terminal()
            && matches!(form, OutputFormat::Picture(picture) if picture != PictureFormat::Svg)
        {
            let name = form.name();
            return Err(Failure::usage(
                format!("a terminal cannot show a {name} file"),
                format!("add -o out.{name}"),
            ));
        }
        flags.picture.check(form)?;
        let has_colour = flags.is_terminal() && console::has_colour(std::io::stdout());
        let text_width = TextWidth::find(flags.is_terminal());
        let renders_on_workers = threads > 1 && host::with(|host| host.keeps_puzzles) != Some(true);
        Ok(Self { flags, form, subject, has_colour, text_width, renders_on_workers })
    }

    /// Refuses an output that cannot show a comparison of searches.
    pub fn check_comparison(&self) -> Result<()> {
        match (self.form, self.flags.picture.animate) {
            (OutputFormat::Data(format), _) if format != Format::Json => Err(Failure::usage(
                format!("the {format} format cannot show a comparison"),
                "use the format text, json, svg, png, pdf or gif, or choose one --method and leave out --compare",
            )),
            (OutputFormat::Picture(PictureFormat::Tmx | PictureFormat::Tmj), _) => {
                Err(Failure::usage("a Tiled map cannot show a comparison", "leave out --compare"))
            }
            (_, Some(AnimateChoice::Carving | AnimateChoice::Route)) => {
                Err(Failure::usage("the GIF of a comparison shows its searches", "leave out --animate"))
            }
            _ => Ok(()),
        }
    }

    /// Refuses to put several pictures into one file.
    pub fn check_count(&self, count: u64) -> Result<()> {
        if count <= 1 || !matches!(self.form, OutputFormat::Picture(_)) || self.pattern().is_some() {
            return Ok(());
        }
        let name = self.form.name();
        Err(Failure::usage(
            format!("one {name} file holds one puzzle, and there are several"),
            format!(
                "write a file each with -o 'maze-{NUMBER}.{name}', pick one, or make a PDF with `slipmaze book`"
            ),
        ))
    }

    /// Does the part of the writing that needs no order.
    pub fn prepare(&self, item: OutputItem) -> Result<PreparedItem> {
        let mut bytes = (self.renders_on_workers && item.puzzle.size().area() <= SMALL).then(Vec::new);
        if let Some(bytes) = &mut bytes {
            item.name_source(self.write(bytes, &item).map_err(Failure::from))?;
        }
        let losses = if let OutputFormat::Data(format) = self.form {
            format.warnings(&item.puzzle).iter().map(console::with_flags).collect()
        } else if let OutputFormat::Picture(picture) = self.form
            && let Some(tiled) = picture.as_tiled()
        {
            tiled.warnings(&item.puzzle).iter().map(console::with_flags).collect()
        } else {
            Vec::new()
        };
        Ok(PreparedItem { item, bytes, losses })
    }

    pub(super) fn pattern(&self) -> Option<&str> {
        self.flags.file().and_then(Path::to_str).filter(|name| name.contains(NUMBER))
    }

    pub(super) fn write(&self, out: &mut dyn Write, item: &OutputItem) -> slipmaze::Result<()> {
        match (self.form, &item.solution) {
            (OutputFormat::Text, _) => Ok(self.write_text(out, item)?),
            (OutputFormat::Data(Format::Json), Some(solution))
                if self.subject == OutputSubject::Solutions =>
            {
                Ok(solution.write_json(out, item.original.as_ref())?)
            }
            (OutputFormat::Data(format), _) => {
                let mut record = item.record();
                record.number = if self.pattern().is_some() { 0 } else { item.number };
                if self.rates_puzzles() {
                    record.difficulty = analyze::difficulty(&item.puzzle, &mut item.search.budget.fresh())?;
                }
                format.write(out, record)
            }
            (OutputFormat::Picture(picture), _) => self.flags.picture.write(out, picture, item),
        }
    }

    fn write_text(&self, out: &mut dyn Write, item: &OutputItem) -> std::io::Result<()> {
        let (origin, puzzle) = (item.origin(), &item.puzzle);
        let source = origin.as_deref();
        match &item.solution {
            Some(Solution::Search(method, report)) => {
                view::search::write(out, source, puzzle, (*method, report), self.has_colour)
            }
            Some(Solution::Comparison(comparison)) => {
                view::comparison::write(out, source, puzzle, comparison, (self.text_width, self.has_colour))
            }
            _ => view::write(out, source, puzzle, item.outcome(), self.has_colour),
        }
    }

    /// Whether the output has each puzzle's difficulty, which takes a search.
    pub fn rates_puzzles(&self) -> bool {
        self.form == OutputFormat::Data(Format::JsonArray)
    }

    /// The text before the first puzzle of a file.
    pub(super) fn opening(&self) -> &'static str {
        if let OutputFormat::Data(format) = self.form { format.opening() } else { "" }
    }

    /// The text between two puzzles of a file, and after the last.
    pub(super) fn separator_and_terminator(&self) -> (&'static str, &'static str) {
        match self.form {
            OutputFormat::Text => ("\n", ""),
            OutputFormat::Data(format) => (format.separator(), format.terminator()),
            OutputFormat::Picture(_) => ("", ""),
        }
    }
}

//! The flags that say where the output goes, and in what format.

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use slipmaze::format::Format;

use super::{
    format::OutputFormat,
    item::{NUMBER, number_in_help},
    picture::PictureFlags,
};
use crate::{
    console,
    failure::{Failure, Result},
    file::{InputFiles, Sink},
    host,
};

fn parser(forms: impl Iterator<Item = OutputFormat>) -> impl TypedValueParser<Value = OutputFormat> {
    PossibleValuesParser::new(forms.map(OutputFormat::name))
        .try_map(|name| OutputFormat::named(&name).ok_or("no such format"))
}

/// Where puzzles go, and in what format.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Writing")]
pub struct OutputFlags {
    #[arg(short, long, value_name = "FILE")]
    #[arg(help = format!(
        "Write to FILE, in the format of its extension; with {} in the name, one file a puzzle",
        number_in_help()
    ))]
    pub output: Option<PathBuf>,
    /// The format, whatever the extension
    #[arg(long, value_parser = parser(OutputFormat::all()))]
    pub format: Option<OutputFormat>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    #[command(flatten)]
    pub picture: PictureFlags,
}

impl OutputFlags {
    /// The file to write, unless it is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && !host::is_present() && std::io::stdout().is_terminal()
    }

    /// The format that the flags name, if they do.
    pub fn form(&self) -> Result<Option<OutputFormat>> {
        match self.format.or(self.json.then_some(OutputFormat::Data(Format::Json))) {
            None => self.file().map_or(Ok(None), OutputFormat::of_file),
            named => Ok(named),
        }
    }
}

/// Where a report goes, and in what format: for commands that write no puzzle.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Writing")]
pub struct ReportFlags {
    /// Write to FILE, as JSON if its extension is .json
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format, whatever the extension
    #[arg(long, value_parser = parser([OutputFormat::Text, OutputFormat::Data(Format::Json)].into_iter()))]
    pub format: Option<OutputFormat>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
}

impl ReportFlags {
    /// Whether the report is JSON, and not text.
    pub fn is_json(&self) -> Result<bool> {
        let Self { output, format, json } = self.clone();
        match (OutputFlags { output, format, json, ..OutputFlags::default() }).form()? {
            None | Some(OutputFormat::Text) => Ok(false),
            Some(OutputFormat::Data(Format::Json)) => Ok(true),
            Some(other) => Err(Failure::usage(
                format!("a report cannot be written as {}", other.name()),
                "end the file's name in .txt or .json",
            )),
        }
    }

    /// Opens the report, which may not replace any of `inputs`.
    pub fn open(&self, inputs: &InputFiles) -> Result<Sink> {
        if self.output.as_ref().is_some_and(|path| path.to_string_lossy().contains(NUMBER)) {
            console::warn_of_no_effect(&format!("{NUMBER} in -o"), "a report is one file");
        }
        Sink::open(self.output.as_deref(), inputs)
    }

    /// Whether a text report may use colour.
    pub fn has_colour(&self) -> bool {
        self.output.as_ref().is_none_or(|path| path == "-") && console::has_colour(std::io::stdout())
    }
}

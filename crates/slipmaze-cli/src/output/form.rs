//! Choosing the format of the output.

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use slipmaze::format::Format;

use crate::{
    failure::{Failure, Result},
    picture::{Picture, PictureFlags},
};

/// Any format that a puzzle can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A drawing for people. How it looks is no contract.
    Text,
    Data(Format),
    Picture(Picture),
}

impl Form {
    fn all() -> impl Iterator<Item = Self> {
        let data = Format::ALL.iter().copied().map(Self::Data);
        std::iter::once(Self::Text).chain(data).chain(Picture::ALL.map(Self::Picture))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Data(format) => format.name(),
            Self::Picture(picture) => picture.name(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|form| form.name() == name)
    }

    /// The format that a file's extension stands for. Plain text leaves the choice to the command.
    fn of_file(path: &Path) -> Result<Option<Self>> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "" | "txt" | "out" => Ok(None),
            "jsonl" | "ndjson" => Ok(Some(Self::Data(Format::Json))),
            "in" => Ok(Some(Self::Data(Format::Contest))),
            name => Self::named(name).map(Some).ok_or_else(|| {
                let help = "end the name in .maze, .json, .svg, .png, .pdf or .gif, or give --format";
                Failure::usage(format!("no format goes by the extension .{name}"), help)
                    .in_file(path.display())
            }),
        }
    }
}

fn parser(forms: impl Iterator<Item = Form>) -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(forms.map(Form::name))
        .try_map(|name| Form::named(&name).ok_or("no such format"))
}

/// Where puzzles go, and in what format.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Writing")]
pub struct OutputFlags {
    // Clap would show a plain {n} as a line break. It drops the escape code that splits it here.
    #[arg(short, long, value_name = "FILE")]
    #[arg(
        help = "Write to FILE, in the format of its extension; with {\x1b[0mn} in the name, one file a puzzle"
    )]
    pub output: Option<PathBuf>,
    /// The format, whatever the extension
    #[arg(long, value_parser = parser(Form::all()))]
    pub format: Option<Form>,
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
        self.file().is_none() && std::io::stdout().is_terminal()
    }

    /// The format that the flags name, if they do.
    pub fn form(&self) -> Result<Option<Form>> {
        match self.format.or(self.json.then_some(Form::Data(Format::Json))) {
            None => self.file().map_or(Ok(None), Form::of_file),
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
    #[arg(long, value_parser = parser([Form::Text, Form::Data(Format::Json)].into_iter()))]
    pub format: Option<Form>,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
}

impl ReportFlags {
    /// Whether the report is JSON, and not text.
    pub fn is_json(&self) -> Result<bool> {
        let Self { output, format, json } = self.clone();
        match (OutputFlags { output, format, json, ..OutputFlags::default() }).form()? {
            None | Some(Form::Text) => Ok(false),
            Some(Form::Data(Format::Json)) => Ok(true),
            Some(other) => Err(Failure::usage(
                format!("a report cannot be written as {}", other.name()),
                "end the file's name in .txt or .json",
            )),
        }
    }

    /// Whether a text report may use colour.
    pub fn has_colour(&self) -> bool {
        self.output.as_ref().is_none_or(|path| path == "-") && crate::console::has_colour(&std::io::stdout())
    }
}

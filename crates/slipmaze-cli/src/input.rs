//! The puzzles that a command was given.

use std::{
    fmt,
    fs::File,
    io::{self, IsTerminal, Read},
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use clap::{Args, builder::NonEmptyStringValueParser};
use slipmaze::{
    Puzzle, RuleSet,
    format::{self, Encoding, Found, InputFormat, Loaded, ReadOptions, Reader},
    generate::Mask,
};
use slipmaze_draw::book::Font;

use crate::{
    console,
    failure::{Failure, InFile, Result},
    flags::{EncodingFlag, EndFlags, RuleFlags, one_of},
    host, linked_files,
};

/// How to read.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Reading")]
pub struct InputFlags {
    /// Take only puzzle number N of each file, counted from 0
    #[arg(long, value_name = "N")]
    pub index: Option<usize>,
    /// What the file's ground and obstacles are, and the default edge, finish and limit
    #[arg(long, value_parser = one_of(RuleSet::ALL, RuleSet::name))]
    pub rules: Option<RuleSet>,
    #[command(flatten)]
    pub overrides: RuleFlags,
    #[command(flatten)]
    pub ends: EndFlags,
    /// Where to start in a picture, in pixels from its top left corner
    #[arg(long, value_name = "X,Y", value_parser = pixel, conflicts_with = "start")]
    pub start_pixel: Option<[usize; 2]>,
    /// The goal in a picture, in pixels from its top left corner
    #[arg(long, value_name = "X,Y", value_parser = pixel, conflicts_with = "goals")]
    pub goal_pixel: Option<[usize; 2]>,
    /// The characters that are walls in a grid of numbers or letters, such as 0 or '#*', or values such as -1;
    /// all others are then floor. In a picture, dark or light. In a Tiled map, tile numbers, classes or layers
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    pub wall: Option<String>,
    /// Read only these lines as the rows of the maze, counted from 1
    #[arg(long, value_name = "A..B", value_parser = line_range)]
    pub lines: Option<RangeInclusive<usize>>,
    /// The number of cells in a row: folds a flat list, or fills up and cuts uneven rows
    #[arg(long, value_name = "N")]
    pub width: Option<NonZeroUsize>,
    /// The kind of file, if its content is taken for another
    #[arg(long, value_name = "FORMAT", value_parser = one_of(InputFormat::ALL, InputFormat::name))]
    pub input_format: Option<InputFormat>,
    #[command(flatten)]
    pub encoding: EncodingFlag,
}

fn line_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let range = slipmaze::parse_range(text).map_err(|error| error.to_string())?;
    if text.starts_with('0') { Err("lines are counted from 1".to_owned()) } else { Ok(range) }
}

fn pixel(text: &str) -> Result<[usize; 2], &'static str> {
    let numbers = |(x, y): (&str, &str)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]);
    text.split_once(',')
        .and_then(numbers)
        .ok_or("write the whole pixels from the left and from the top, such as 120,45")
}

/// What to do with a picture that was only traced, for a command that needs a puzzle.
pub const ONLY_SOLVE_TRACES: &str =
    "this command needs a puzzle; `slipmaze solve FILE -o solved.png` draws the route over the picture";

/// One puzzle, or else all that was [`Found`], and where it came from. It prints as the file's name, with the index
/// past the first puzzle.
#[derive(Debug)]
pub struct Input<T = Loaded> {
    pub loaded: T,
    pub file: String,
    /// Its number in the file, from 0.
    pub index: usize,
}

impl Input {
    pub fn puzzle(&self) -> &Puzzle {
        &self.loaded.puzzle
    }
}

impl Input<Found> {
    fn into_puzzle(self) -> Result<Input> {
        let Self { loaded, file, index } = self;
        Ok(Input { loaded: loaded.into_puzzle().in_file(&file)?, file, index })
    }
}

impl<T> fmt::Display for Input<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&console::clean(&self.file))?;
        if self.index > 0 { write!(f, ", index {}", self.index) } else { Ok(()) }
    }
}

/// The puzzle code, perhaps damaged, that was given in place of a file. A file of that name comes first.
pub fn as_code(path: &Path) -> Option<&str> {
    let is_extension =
        |end: &str| (1..=5).contains(&end.len()) && end.bytes().all(|b| b.is_ascii_lowercase());
    let is_file_name = |text: &str| text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    path.to_str().filter(|text| format::is_code(text) && !is_file_name(text) && !path.exists())
}

/// What messages call the input at `path`.
pub fn name_of(path: &Path) -> String {
    if let Some(code) = as_code(path).and_then(|text| text.rsplit('#').next()) {
        return format!("code {}...", code.chars().take(16).collect::<String>());
    }
    if path != "-" {
        return path.display().to_string();
    }
    host::with(|host| host.input_name.clone()).unwrap_or_else(|| "standard input".to_owned())
}

/// Whether the input at `path` is sure to end: it is a code or a regular file, and not a pipe or a device.
pub fn is_finite(path: &Path) -> bool {
    if path == "-" {
        let stdin = same_file::Handle::stdin().and_then(|handle| handle.as_file().metadata());
        return host::is_present() || stdin.is_ok_and(|stdin| stdin.is_file());
    }
    path.is_file() || !path.exists()
}

/// The file at `path`, standard input for `-`, or the text itself of a puzzle code.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if let Some(code) = as_code(path) {
        return Ok(Box::new(io::Cursor::new(code.to_owned())));
    }
    if path != "-" {
        return Ok(Box::new(File::open(path).in_file(path.display())?));
    }
    if let Some(host) = host::current() {
        return Ok(Box::new(io::Cursor::new(host.input.clone())));
    }
    if io::stdin().is_terminal() {
        console::note("reading from the keyboard; end with Ctrl-D (on Windows, Ctrl-Z and Enter)");
    }
    Ok(Box::new(io::stdin()))
}

/// The whole of a small helper file, such as a sketch or an answer, which may have at most `most` bytes.
pub fn read_whole(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(most + 1).read_to_end(&mut bytes).in_file(name_of(path))?;
    if bytes.len() as u64 > most {
        let failure =
            Failure::usage(format!("it is longer than {most} bytes"), "check that this is the right file");
        return Err(failure.in_file(name_of(path)));
    }
    Ok(bytes)
}

/// The text of a small helper file, as [`read_whole`] reads it. An encoding that had to be guessed is named.
pub fn read_text(path: &Path, most: u64, encoding: EncodingFlag) -> Result<String> {
    let read = format::read_text(&read_whole(path, most)?[..], encoding.given).in_file(name_of(path))?;
    note_guess(path, read.guessed_encoding);
    Ok(read.text)
}

/// Says which encoding was guessed for the file at `path`, if one was.
pub fn note_guess(path: &Path, guess: Option<Encoding>) {
    if let Some(guess) = guess {
        console::note(format_args!("{}: {}", name_of(path), console::with_flags(&guess.guess_note())));
    }
}

impl InputFlags {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.rules = self.rules;
        options.edge = self.overrides.edge;
        options.finish = self.overrides.finish;
        options.limit = self.overrides.limit.map(|limit| limit.0);
        options.start = self.ends.start;
        options.goals.clone_from(&self.ends.goals);
        options.start_pixel = self.start_pixel;
        options.goal_pixel = self.goal_pixel;
        options.wall.clone_from(&self.wall);
        options.input_format = self.input_format;
        options.encoding = self.encoding.given;
        options.lines.clone_from(&self.lines);
        options.width = self.width.map(NonZeroUsize::get);
        options.index = self.index;
        options
    }

    /// The puzzles of all `paths`, read as they are needed. An error ends its own file, and the next one follows.
    pub fn read_all<'a>(&'a self, paths: &'a [PathBuf]) -> impl Iterator<Item = Result<Input>> + Send + 'a {
        self.find_all(paths, Some(ONLY_SOLVE_TRACES)).map(|input| input?.into_puzzle())
    }

    /// As [`InputFlags::read_all`], with the traced pictures too. With a `refusal`, each of those is an error that has
    /// it as its cure.
    pub fn find_all<'a>(
        &'a self,
        paths: &'a [PathBuf],
        refusal: Option<&'a str>,
    ) -> impl Iterator<Item = Result<Input<Found>>> + Send + 'a {
        paths.iter().flat_map(move |path| self.read(path, paths.len() > 1, refusal))
    }

    /// The one puzzle at `path`.
    pub fn read_one(&self, path: &Path) -> Result<Input> {
        let mut inputs = self.read(path, false, Some(ONLY_SOLVE_TRACES));
        match (inputs.next().transpose()?, inputs.next().transpose()?) {
            (Some(input), None) => input.into_puzzle(),
            _ => Err(Failure::usage("it holds several puzzles", "choose one with --index N, counted from 0")
                .in_file(name_of(path))),
        }
    }

    fn read<'a>(
        &self,
        path: &Path,
        is_one_of_many: bool,
        refusal: Option<&'a str>,
    ) -> Box<dyn Iterator<Item = Result<Input<Found>>> + Send + 'a> {
        let file = name_of(path);
        let reader = match open(path) {
            Ok(source) => linked_files::allow(Reader::new(source, self.options()), path).with_traced(),
            Err(failure) => return Box::new(std::iter::once(Err(failure))),
        };
        let reader = reader.map(move |found| match refusal {
            Some(cure) => found?.into_puzzle().map(Found::Puzzle).map_err(|error| error.with_help(cure)),
            None => found,
        });
        let prefix = if is_one_of_many { format!("{file}: ") } else { String::new() };
        let inputs = (self.index.unwrap_or(0)..=usize::MAX).zip(reader).map(move |(index, loaded)| {
            loaded.in_file(&file).map(|loaded| Input { loaded, file: file.clone(), index })
        });
        // One line says how a pack was read, however many puzzles it holds. But a later puzzle may have its own lines
        // or doubts, and the encoding of a long file may be guessed only after its first puzzle.
        let (mut is_first, mut told_encoding) = (true, None);
        let has_unused_encoding = self.encoding.given.is_some() && as_code(path).is_some();
        let mut told_warnings = Vec::new();
        let tell = move |input: &Result<Input<Found>>| {
            let Ok(Input { loaded, index, .. }) = input else { return };
            let prefix = if is_first { prefix.clone() } else { format!("{prefix}index {index}: ") };
            let loaded = match loaded {
                Found::Puzzle(loaded) => loaded,
                Found::Traced(traced) => {
                    console::note(format_args!("{prefix}{}", traced.note));
                    for warning in &traced.warnings {
                        console::warn(format_args!("{prefix}{}", console::with_flags(warning)));
                    }
                    is_first = false;
                    return;
                }
            };
            if is_first && has_unused_encoding {
                console::warn(format_args!("{prefix}--encoding has no effect on a code"));
            }
            let has_own_note =
                loaded.lines.is_some() || loaded.doubts.iter().any(|it| !loaded.warnings.contains(it));
            let is_news = is_first || has_own_note || loaded.guessed_encoding != told_encoding;
            if is_news && let Some(line) = loaded.how_read() {
                console::note(format_args!("{prefix}{}", console::with_flags(&line)));
            }
            for warning in &loaded.warnings {
                if !told_warnings.contains(warning) {
                    console::warn(format_args!("{prefix}{}", console::with_flags(warning)));
                    // A doubt is about one puzzle, and is told for each.
                    told_warnings.extend((!loaded.doubts.contains(warning)).then(|| warning.clone()));
                }
            }
            (is_first, told_encoding) = (false, loaded.guessed_encoding);
        };
        Box::new(inputs.inspect(tell))
    }
}

/// The shape in a text drawing or a picture.
pub fn read_mask(path: &Path, is_inverted: bool, encoding: EncodingFlag) -> Result<Mask> {
    let (mask, guess) = Mask::read_with_encoding(open(path)?, encoding.given).in_file(name_of(path))?;
    note_guess(path, guess);
    Ok(if is_inverted { mask.inverted() } else { mask })
}

/// The fonts in those files.
pub fn read_fonts(paths: &[PathBuf]) -> Result<Vec<Font>> {
    /// Twice the biggest collections for Chinese, Japanese and Korean.
    const MOST_FONT_BYTES: u64 = 1 << 28;
    paths
        .iter()
        .map(|path| Font::from_bytes(read_whole(path, MOST_FONT_BYTES)?).in_file(name_of(path)))
        .collect()
}

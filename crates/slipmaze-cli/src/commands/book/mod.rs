//! `slipmaze book`: gather the puzzles on every core, and let the library lay them out.

mod files;
mod icons;
mod layout;
mod puzzles;

use std::path::PathBuf;

use clap::Args;
use files::FileFlags;
use layout::LayoutFlags;
use puzzles::{KindChoice, PuzzleFlags};
use slipmaze::solve::{self, Method, Outcome};
use slipmaze_draw::book::{self, Age, BookOptions, Contents, Entry, Length, Plan};

use super::generate::{repeats::RepeatFlags, set::SeedFlag};
use crate::{
    console,
    failure::{Failure, InFile, Result},
    file::{InputFiles, Sink},
    flags::{BudgetFlag, Global, one_of},
    input::{self, Input},
    ordered,
    progress::ProgressCounter,
    status::ExitStatus,
};

/// The longest class list that is read.
const MOST_NAME_BYTES: u64 = 1 << 20;

const EXAMPLES: &str = "\
Examples:
  slipmaze book --count 50 -o book.pdf
  slipmaze book --age 4-8 --outline all --icons --pages 100 --theme grey --cover cover.pdf -o book.pdf
  slipmaze book --worksheet --count 30 --age 6-8 --answers separate -o sheets.pdf
  slipmaze book --names class.txt --age 6-8 -o class.pdf
  slipmaze book --kind maze,ice,curling --pages 120 --paper 6x9 --title 'Slippery' -o book.pdf
  slipmaze book --shape hex,circle --per-page 2 --age 8-12 -o shapes.pdf
  slipmaze book pack.maze --keep-order --per-page 4 -o levels.pdf
  slipmaze book --print-phrases > german.txt";

/// Make a puzzle book or worksheets as a PDF, with answers
///
/// A book has a title page, the rules with a worked example, numbered puzzles from easy to hard, and answers. It
/// meets the usual demands of print-on-demand services, and it is yours to use and to sell.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct BookCommand {
    /// Puzzle files or codes to print, in place of new puzzles; - is standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["kind", "seed", "distinct", "exclude", "names"])]
    files: Vec<PathBuf>,
    #[command(flatten)]
    outputs: FileFlags,
    #[command(flatten)]
    budget: BudgetFlag,

    #[command(flatten, next_help_heading = "Content")]
    seed: SeedFlag,
    /// The kind of puzzle, or several such as maze,ice
    #[arg(long, value_delimiter = ',', default_value = "maze")]
    kind: Vec<KindChoice>,
    /// How many puzzles [default: 50, or all in the files]
    #[arg(long, value_name = "N", conflicts_with = "pages")]
    count: Option<usize>,
    /// Exactly this many pages in all, with as many puzzles as fit
    #[arg(long, value_name = "N")]
    pages: Option<usize>,
    /// Sizes, lengths and a look that suit an age; for files, only the look
    #[arg(long, value_parser = one_of(Age::ALL, Age::name))]
    age: Option<Age>,
    /// Give each child in this file a worksheet with a maze through their name; one name on each line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "pages", "text", "outline", "mask", "cover"])]
    names: Option<PathBuf>,
    /// Print the puzzles in the order of the files, and not from easy to hard
    #[arg(long, requires = "files")]
    keep_order: bool,
    #[command(flatten)]
    repeats: RepeatFlags,

    #[command(flatten)]
    layout: LayoutFlags,
    #[command(flatten)]
    puzzles: PuzzleFlags,
}

impl BookCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        let phrases = self.layout.print_phrases.map(|language| language.template().to_owned());
        if let Some(text) = phrases.or_else(|| self.puzzles.outline().list()) {
            let mut sink = Sink::stdout();
            sink.put_bytes(text)?;
            return sink.finish().map(|()| ExitStatus::Done);
        }
        let mut options = self.layout.options(self.puzzles.input.encoding)?;
        options.length = self.count.map(Length::Puzzles).or(self.pages.map(Length::Pages));
        (options.keep_order, options.age) = (self.keep_order, self.age);
        options.worksheet |= self.names.is_some();
        options.cover = self.outputs.cover.is_some();
        // Open the files first, so that a wrong path is reported before the long work.
        let inputs = InputFiles::new(
            self.files.iter().chain(self.layout.files()).chain(self.puzzles.files()).chain(&self.names),
        )
        .and(&self.repeats.exclude);
        let outputs = self.outputs.open(options.answers, &inputs)?;
        let (entries, names) = if self.files.is_empty() {
            (self.generate(&options, global)?, Vec::new())
        } else {
            let Some(read) = self.read(global)? else { return Ok(ExitStatus::No) };
            read
        };
        let book = book::Book::new(entries, &options)?;
        self.layout.note_untranslated(&book);
        for warning in book.warnings() {
            let message = console::with_flags(warning.message());
            match warning.entry().and_then(|index| names.get(index)) {
                Some(name) => console::warn(format_args!("{name}: {message}")),
                None => console::warn(message),
            }
        }
        outputs.write(&book)?;
        let answers = self
            .outputs
            .answers_path(options.answers)
            .map(|path| format!("; the answers are in {}", path.display()));
        let (puzzles, pages) =
            (console::count(book.entries().len(), "puzzle"), console::count(book.page_count(), "page"));
        console::note(format_args!("{puzzles} on {pages}{}", answers.unwrap_or_default()));
        Ok(ExitStatus::Done)
    }

    fn generate(&self, options: &BookOptions, global: &Global) -> Result<Vec<Entry>> {
        let mut kinds = self.kind.clone();
        kinds.sort_unstable();
        kinds.dedup();
        let mut contents = Contents::default();
        contents.sources = self.puzzles.sources(&kinds)?;
        contents.sizes.clone_from(&self.puzzles.sizes);
        contents.age = self.age;
        contents.outlines = self.puzzles.outline().outlines()?;
        contents.text.clone_from(&self.puzzles.outline().text);
        if let Some(path) = &self.names {
            let text = input::read_text(path, MOST_NAME_BYTES, self.puzzles.input.encoding)?;
            contents.names = book::class_list(&text).in_file(input::name_of(path))?;
        }
        if self.age.is_some() && !self.puzzles.leave_choice_to_age(&kinds) {
            console::warn_of_no_effect("--age", "other flags already decide the size or the difficulty");
        }
        if self.layout.phrases.is_none() && self.names.is_none() && self.puzzles.files().next().is_none() {
            self.puzzles.input.encoding.warn_if_given();
        }
        contents.distinct = self.repeats.distinct;
        self.repeats.read_excluded(global.threads(), |key| {
            contents.excluded.insert(key);
            Ok(())
        })?;
        contents.seed = self.seed.or_random();
        let plan = Plan::new(&contents, options)?;
        let (mut entries, progress) = (Vec::new(), ProgressCounter::new(plan.count() as u64));
        let work = |index| plan.make(index, &mut self.budget.fresh());
        ordered::run(global.threads(), 0..plan.count(), work, |entry| {
            progress.advance();
            entries.push(entry?);
            Ok(())
        })?;
        plan.replace_repeats(&mut entries, || self.budget.fresh())?;
        Ok(entries)
    }

    /// The puzzles of the files and their names, or `None` once every unsolvable one has been named.
    fn read(&self, global: &Global) -> Result<Option<(Vec<Entry>, Vec<String>)>> {
        self.puzzles.check_for_files()?;
        let work = |input: Result<Input>| {
            let input = input?;
            let name = input.to_string();
            self.budget.warn_if_unused_on(input.puzzle());
            let entry = match solve::solve(input.puzzle(), Method::Shortest, &mut self.budget.fresh())
                .in_file(&name)?
            {
                Outcome::Unsolvable(reason) => Err(reason),
                _ => Ok(Entry::new(input.loaded.puzzle, &mut self.budget.fresh()).in_file(&name)?),
            };
            Ok::<_, Failure>((entry, name))
        };
        let (mut entries, mut names, mut are_solvable) = (Vec::new(), Vec::new(), true);
        // One more than a book holds, so that too many are refused and endless input ends.
        let inputs = self.puzzles.input.read_all(&self.files).take(book::MAX_PUZZLES + 1);
        ordered::run(global.threads(), inputs, work, |read| {
            match read? {
                (Ok(entry), name) => {
                    entries.push(entry);
                    names.push(name);
                }
                (Err(reason), name) => {
                    let message = format!("the puzzle has no solution: {reason}");
                    Failure::usage(message, "correct it or leave it out").in_file(name).report();
                    are_solvable = false;
                }
            }
            Ok(())
        })?;
        Ok(are_solvable.then_some((entries, names)))
    }
}

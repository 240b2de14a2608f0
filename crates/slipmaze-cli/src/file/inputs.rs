//! Keeping a command from overwriting the files that it reads.

use std::{
    collections::HashSet,
    fs::File,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use same_file::Handle;
use slipmaze::format::{ReadOptions, Reader};

use crate::failure::{Failure, Result};

/// Which file a name leads to, whatever links it goes through. It is a hash of a [`Handle`], because a handle keeps
/// its file open, and a command may have more inputs than it may have open files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct FileIdentity(u64);

impl FileIdentity {
    /// `None` unless there is a regular file at `path`. Opening a named pipe would disturb its other end.
    fn of_file(path: &Path) -> Option<Self> {
        path.is_file().then(|| Handle::from_path(path).ok()).flatten().as_ref().map(Self::of_handle)
    }

    fn of_input(path: &Path) -> Option<Self> {
        if path == "-" {
            Handle::stdin().ok().filter(|_| !crate::host::is_present()).as_ref().map(Self::of_handle)
        } else {
            Self::of_file(path)
        }
    }

    fn of_handle(handle: &Handle) -> Self {
        let mut hasher = DefaultHasher::new();
        handle.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// The files that a command reads.
#[derive(Debug, Default)]
pub struct InputFiles<'a> {
    paths: Vec<&'a Path>,
    /// How they are read, if they hold puzzles that the command writes again.
    rewritten_with: Option<ReadOptions>,
    /// Found when an output first names a file that exists.
    identities: OnceLock<HashSet<FileIdentity>>,
}

impl<'a> InputFiles<'a> {
    /// Files that no output may replace. `-` is the file that standard input comes from.
    pub fn new<P: AsRef<Path> + ?Sized + 'a>(paths: impl IntoIterator<Item = &'a P>) -> Self {
        Self { paths: paths.into_iter().map(AsRef::as_ref).collect(), ..Self::default() }
    }

    /// These files and `more`, none of which an output may replace.
    pub fn and(&self, more: &'a [PathBuf]) -> Self {
        Self::new(self.paths.iter().copied().chain(more.iter().map(PathBuf::as_path)))
    }

    /// Lets an output replace one of the files, if it reads back as the puzzles that `options` find in that file.
    pub fn rewritten_with(self, mut options: ReadOptions) -> Self {
        // The puzzles that an index passes over must be kept too.
        options.index = None;
        Self { rewritten_with: Some(options), ..self }
    }

    /// Refuses a `target` that is an input, or else gives the check that its new content must pass, if any.
    pub(super) fn check_target(&self, target: &Path) -> Result<Option<ReadBackCheck>> {
        let find_all = || self.paths.iter().copied().filter_map(FileIdentity::of_input).collect();
        let is_input = |identity| self.identities.get_or_init(find_all).contains(&identity);
        if !FileIdentity::of_file(target).is_some_and(is_input) {
            return Ok(None);
        }
        match &self.rewritten_with {
            Some(options) => Ok(Some(ReadBackCheck(options.clone()))),
            None => Err(Failure::usage("it is an input, and the output would replace it", CURE)),
        }
    }
}

const CURE: &str = "give -o another name";

/// The check that an input loses no puzzle when it is replaced. It holds the options that the input is read with.
pub(super) struct ReadBackCheck(ReadOptions);

impl ReadBackCheck {
    /// Passes if `new`, read with no options, has every puzzle of `old` in the same order, with its title.
    pub fn run(self, old: &Path, new: &Path) -> Result<()> {
        let mut old_puzzles = Reader::new(File::open(old)?, self.0);
        let mut new_puzzles = Reader::new(File::open(new)?, ReadOptions::default());
        let (mut guess, mut has_other_text) = (None, false);
        let keeps_all = old_puzzles.all(|old| {
            old.is_ok_and(|old| {
                guess = guess.or(old.guessed_encoding);
                has_other_text |= old.lines.is_some();
                new_puzzles.any(|new| new.is_ok_and(|new| new.puzzle == old.puzzle))
            })
        });
        // A wrong guess would read back just as well, and the true title would be gone.
        if let Some(guess) = guess {
            let message = format!("it is an input whose encoding was only guessed, to be {guess}");
            return Err(Failure::usage(message, format!("name the encoding with --encoding, or {CURE}")));
        }
        if has_other_text {
            return Err(Failure::usage("it is an input, and the text around its maze would be lost", CURE));
        }
        if keeps_all && new_puzzles.all(|new| new.is_ok()) {
            return Ok(());
        }
        Err(Failure::usage("it is an input, and the output would not read back as its puzzles", CURE))
    }
}

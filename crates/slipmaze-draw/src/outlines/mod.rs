//! Shapes for the outer wall of a maze: built-in animals and things, and words.
//!
//! ```
//! use slipmaze::{Budget, generate::MazeOptions};
//! use slipmaze_draw::outlines;
//!
//! let mut options = MazeOptions::default();
//! options.outline = Some(outlines::built_in("cat")?);
//! let puzzle = options.generate(1, &mut Budget::default())?;
//! # Ok::<(), slipmaze::Error>(())
//! ```
//!
//! The built-in shapes are made from the font Noto Emoji. Its licence, the SIL Open Font License, asks nothing of a
//! page or a book that is made with it.

pub(crate) mod emoji;
pub(crate) mod glyph;
#[cfg(feature = "pdf")]
mod lettering;
mod list;
pub(crate) mod polygons;

use emoji::Recipe;
#[cfg(feature = "pdf")]
pub use lettering::Lettering;
use list::BUILT_IN;
use slipmaze::{Error, Result, Silhouette};

/// The name that stands for every built-in shape.
const ALL: &str = "all";
/// How many names an error suggests.
const SUGGESTIONS: usize = 3;
/// An error repeats this many characters of a name.
const QUOTED_CHARACTERS: usize = 40;

/// Other words for built-in shapes.
const SYNONYMS: [(&str, &str); 10] = [
    ("aeroplane", "airplane"),
    ("boat", "ship"),
    ("bunny", "rabbit"),
    ("dino", "dinosaur"),
    ("kitten", "cat"),
    ("lorry", "truck"),
    ("plane", "airplane"),
    ("puppy", "dog"),
    ("teddy-bear", "teddy"),
    ("tortoise", "turtle"),
];

/// The names of the built-in shapes, in an order that varies well through a book.
pub fn names() -> impl ExactSizeIterator<Item = &'static str> {
    BUILT_IN.iter().map(|recipe| recipe.name)
}

/// The built-in shape of that name. Capitals, spaces and hyphens make no difference.
///
/// # Errors
/// If there is none. The error gives the nearest names.
pub fn built_in(name: &str) -> Result<Silhouette> {
    Ok(recipe_of(name)?.silhouette())
}

fn recipe_of(name: &str) -> Result<&'static Recipe> {
    let wanted = simplified(name);
    let synonym = SYNONYMS.iter().find(|(word, _)| simplified(word) == wanted);
    let wanted = synonym.map_or(wanted, |(_, name)| simplified(name));
    BUILT_IN.iter().find(|recipe| simplified(recipe.name) == wanted).ok_or_else(|| unknown(name))
}

fn simplified(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| letter.is_whitespace() || "-_".contains(letter), "")
}

fn unknown(name: &str) -> Error {
    let name: String = name.chars().take(QUOTED_CHARACTERS).collect();
    let likeness = |known: &str| strsim::jaro_winkler(&simplified(&name), &simplified(known));
    let mut nearest: Vec<_> = names().collect();
    nearest.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    let nearest = nearest[..SUGGESTIONS].join(", ");
    crate::invalid(
        format!("`{}` is not a built-in outline; the nearest are {nearest}", name.escape_debug()),
        "`slipmaze generate maze --outline list` and the manual have all the names; or give a picture, such as cat.png",
    )
}

/// Shapes that the puzzles of a set or a book take in turn.
///
/// ```
/// use slipmaze_draw::outlines::{self, Outlines};
///
/// let mut shapes = Outlines::default();
/// shapes.add("cat,rocket")?;
/// assert_eq!(shapes.for_puzzle(2), Some(&outlines::built_in("cat")?));
/// assert_eq!(shapes.name_for_puzzle(3), Some("rocket"));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlines {
    /// Each with its name, if it is built in.
    shapes: Vec<(Silhouette, Option<&'static str>)>,
}

impl Outlines {
    /// Whether a user who typed `word` means a file and not a built-in shape: it has a dot or a folder in it, or is
    /// `-`. What is on the disk makes no difference, so a command gives the same mazes wherever it runs.
    pub fn is_file(word: &str) -> bool {
        word == "-" || word.contains(['.', '/', '\\'])
    }

    /// Adds built-in shapes: one name, names with commas between them, or `all`.
    ///
    /// # Errors
    /// As for [`built_in`].
    pub fn add(&mut self, names: &str) -> Result<()> {
        let mut recipes = Vec::new();
        for name in names.trim_end_matches([',', ' ']).split(',') {
            if simplified(name) == ALL {
                recipes.extend(BUILT_IN);
            } else {
                recipes.push(recipe_of(name)?);
            }
        }
        self.shapes.extend(recipes.iter().map(|recipe| (recipe.silhouette(), Some(recipe.name))));
        Ok(())
    }

    /// Adds any other shape.
    pub fn push(&mut self, silhouette: Silhouette) {
        self.shapes.push((silhouette, None));
    }

    /// The number of shapes.
    pub fn len(&self) -> usize {
        self.shapes.len()
    }

    /// Whether there is no shape.
    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    /// The shapes, in their order.
    pub fn iter(&self) -> impl Iterator<Item = &Silhouette> {
        self.shapes.iter().map(|(silhouette, _)| silhouette)
    }

    /// The shape of puzzle number `index`, from 0. After the last shape comes the first again.
    pub fn for_puzzle(&self, index: u64) -> Option<&Silhouette> {
        self.turn(index).map(|turn| &self.shapes[turn].0)
    }

    /// The name of that shape, if it is built in.
    pub fn name_for_puzzle(&self, index: u64) -> Option<&'static str> {
        self.shapes[self.turn(index)?].1
    }

    fn turn(&self, index: u64) -> Option<usize> {
        index.checked_rem(self.shapes.len() as u64).map(|turn| turn as usize)
    }
}

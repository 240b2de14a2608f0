//! A word as one silhouette: fat letters with a bridge from each to the next.
//!
//! Lengths in these modules are in ems.

mod block;
mod breaks;
mod bridge;
mod letter;

use slipmaze::{Error, ErrorKind, Result, Silhouette, Size};
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    book::{Font, text::LetterSetter},
    invalid,
};
use block::Block;

/// The most letters in a text, with its spaces.
const MAX_LETTERS: usize = 40;
/// The most bytes in a text, as one letter can have any number of accents.
const MAX_BYTES: usize = 16 * MAX_LETTERS;
/// In points: two corridors of 3.8 mm. A word is cut in two only to make its strokes this wide.
const PENCIL_STROKE: f64 = 21.5;
/// Letters are stretched to fill the height of the room, within these factors. Even the least makes the gaps of an
/// `e` or an `s` wide enough to stay open in a fat letter.
const LEAST_STRETCH: f64 = 1.25;
const MOST_STRETCH: f64 = 2.1;
/// Another line, or a turned page, must make strokes wider by this factor.
const WORTHWHILE_GAIN: f64 = 1.25;

/// A name or a few words as one silhouette, through which one maze can run from the first letter to the last.
///
/// ```
/// use slipmaze_draw::outlines::Lettering;
///
/// let upright = Lettering::new("OLIVIA", &[], [520.0, 700.0])?;
/// let turned = Lettering::new("OLIVIA", &[], [700.0, 520.0])?;
/// assert!(turned.is_better_than(&upright));
///
/// let mut options = slipmaze::generate::MazeOptions::default();
/// options.outline = Some(turned.silhouette);
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lettering {
    /// The joined letters. Accents and dots are small pieces of their own.
    pub silhouette: Silhouette,
    /// The text of each line.
    pub lines: Vec<String>,
    /// The mean width of the letters' strokes in points, when they fill the room. It suits two corridors.
    pub stroke_width: f64,
    cuts_a_word: bool,
}

impl Lettering {
    /// The room on a sheet of A4 or Letter that lies on its side, in points.
    pub const LANDSCAPE_PAGE: [f64; 2] = [720.0, 480.0];

    /// A room with the proportions of a maze of that size, and the width of a page on its side.
    pub fn room_for(size: Size) -> [f64; 2] {
        let [width, _] = Self::LANDSCAPE_PAGE;
        [width, width * size.height() as f64 / size.width() as f64]
    }

    /// Sets `text` to fill a `room` of that width and height in points.
    ///
    /// Letters are made tall, and words may get lines of their own. A word is cut only if its strokes would otherwise
    /// be too thin for a child's pencil. Letters come from `fonts`, then from the built-in bold font, and then,
    /// with the feature `system-fonts`, from an installed font.
    ///
    /// # Errors
    /// If the text is blank, has more than 40 letters or has one that no font has, or if the room has no size.
    pub fn new(text: &str, fonts: &[Font], room: [f64; 2]) -> Result<Self> {
        if !room.iter().all(|side| side.is_finite() && *side > 0.0) {
            return Err(invalid("there is no room for the text", "give a width and a height above 0"));
        }
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.len() > MAX_BYTES || text.graphemes(true).count() > MAX_LETTERS {
            let message = format!("the text of a maze is past the limit of {MAX_LETTERS} letters");
            return Err(Error::new(ErrorKind::TooLarge, message).with_help("use a name or a few short words"));
        }
        let setter = LetterSetter::new(fonts, &text)?;
        let mut best: Option<Self> = None;
        for layout in breaks::layouts(&text) {
            if layout.cuts_a_word && best.as_ref().is_some_and(Self::suits_a_pencil) {
                break;
            }
            let Some(next) = Self::of_layout(layout, &setter, room)? else { continue };
            if best.as_ref().is_none_or(|best| next.is_better_than(best)) {
                best = Some(next);
            }
        }
        best.ok_or_else(|| invalid("the text of the maze is blank", "give a name or a word"))
    }

    /// Whether it is clearly better than the same text in another room, such as the page not turned. Whole words
    /// count most, as long as a pencil fits, and then wide strokes.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let [is_good, is_other_good] = [self, other].map(|it| it.suits_a_pencil() && !it.cuts_a_word);
        if is_good == is_other_good {
            self.stroke_width > other.stroke_width * WORTHWHILE_GAIN
        } else {
            is_good
        }
    }

    fn suits_a_pencil(&self) -> bool {
        self.stroke_width >= PENCIL_STROKE
    }

    /// `None` if a line has nothing to see.
    fn of_layout(layout: breaks::Layout, setter: &LetterSetter, room: [f64; 2]) -> Result<Option<Self>> {
        let lines = layout.lines.iter().map(|line| setter.letters(line)).collect::<Result<Vec<_>>>()?;
        let set = |stretch: f64| Block::new(&lines, stretch, setter.is_right_to_left());
        let Some(squat) = set(LEAST_STRETCH) else { return Ok(None) };
        let [width, height] = squat.area.width_and_height();
        let filling_stretch = LEAST_STRETCH * (room[1] / height) / (room[0] / width);
        let block = set(filling_stretch.clamp(LEAST_STRETCH, MOST_STRETCH)).unwrap_or(squat);
        let [width, height] = block.area.width_and_height();
        Ok(Some(Self {
            silhouette: block.to_silhouette()?,
            stroke_width: block.stroke_width * (room[0] / width).min(room[1] / height),
            lines: layout.lines,
            cuts_a_word: layout.cuts_a_word,
        }))
    }
}

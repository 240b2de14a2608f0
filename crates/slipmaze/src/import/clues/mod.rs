//! What the words and the code around a maze say about it. These are clues: they make a reading more or less likely.

mod ends;
mod legend;
mod mentions;
mod places;
mod settings;

use std::ops::Range;

pub(super) use ends::NamedEnds;
pub(super) use legend::{Meaning, Statement};
use mentions::Surroundings;
use settings::Setting;
pub(super) use settings::is_setting;

use super::{ends::Reading, text::ForeignText};
use crate::{Message, format::ReadOptions};

/// No more clues of one kind are kept, so that weighing them takes constant time.
const MOST_CLUES: usize = 1 << 8;
/// Each of many mazes may have its own ends.
const MOST_ENDS: usize = 1 << 20;

/// The clues of one text.
pub(super) struct Clues<'a> {
    pub legend: Vec<Statement<'a>>,
    pub ends: NamedEnds,
    /// The numbers that it calls a width.
    pub widths: Vec<usize>,
    settings: Vec<(usize, Setting)>,
    /// The places that it mentions under any name.
    places: Vec<(usize, usize)>,
    has_computed_end: bool,
    /// Whether it speaks of a ball that rolls until it is stopped.
    speaks_of_rolling: bool,
}

impl<'a> Clues<'a> {
    /// The clues in `text` outside the spans of its `mazes`, which are in order.
    pub fn new(text: &'a ForeignText, mazes: impl Iterator<Item = Range<usize>>) -> Self {
        let (all, mut parts, mut start) = (text.as_str(), Vec::new(), 0);
        for maze in mazes.chain(std::iter::once(all.len()..all.len())) {
            parts.push(start..maze.start.max(start));
            start = maze.end;
        }
        let around = Surroundings { all, parts };
        let lines = around.texts().flat_map(|(_, part)| part.lines());
        let settings = lines.filter_map(|line| Some((text.offset(line), Setting::of(line)?)));
        let widths = around.mentions(&["width", "col"]).filter_map(|it| it.value(&around)?.parse().ok());
        let speaks_of = |stems| around.mentions(stems).next().is_some();
        Self {
            legend: legend::statements(&around),
            ends: NamedEnds::in_words(&around),
            places: places::mentioned(&around),
            has_computed_end: places::has_computed_end(&around),
            widths: widths.take(MOST_CLUES).collect(),
            settings: settings.take(MOST_CLUES).collect(),
            speaks_of_rolling: speaks_of(&["ball", "marble"]) && speaks_of(&["roll"]),
        }
    }

    /// Notes where `reading`, of a maze on `lines`, goes against the rules or the places that the text speaks of.
    pub fn check(&self, reading: &mut Reading, options: &ReadOptions, lines: &str, is_alone: bool) {
        for &(offset, setting) in &self.settings {
            // Among several mazes, an end may be that of another.
            if is_alone || !matches!(setting, Setting::Start(_) | Setting::Goal(_)) {
                setting.check(offset, reading, options, lines);
            }
        }
        if reading.has_usual_ends && reading.evidence.caveats.is_empty() {
            let place = places::unexplained(&self.places, &reading.puzzle)
                .map(|(a, b)| format!("mentions the place {a},{b}"));
            if let Some(sign) = place.or(self.has_computed_end.then(|| "computes an end".to_owned())) {
                reading.evidence.doubt_ends(format!("the ends are a guess, and the file {sign}"));
            }
        }
        if self.speaks_of_rolling && options.rules.is_none() && reading.puzzle.as_board().is_some() {
            let advice = Message::template("to count rolls and not steps, give {rules ice} {finish stop}");
            reading.evidence.warn("the file speaks of a rolling ball", advice);
        }
    }
}

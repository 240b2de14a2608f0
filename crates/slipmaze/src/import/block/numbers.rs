//! What the numbers above and below a grid mean: its size, a count of mazes, its ends, or nothing known.

use super::kinds;
use crate::{
    Result, Size,
    format::ReadOptions,
    import::{
        clues::NamedEnds,
        found::{FoundMaze, MazeLayout},
        text::{ForeignText, TextLine},
    },
};

/// A number, and where its line begins.
type Placed = (usize, usize);

#[derive(Clone, Default)]
pub(in crate::import) struct Numbers {
    above: Vec<Placed>,
    below: Vec<Placed>,
}

impl Numbers {
    pub(super) fn new(above: Vec<TextLine>, below: Vec<TextLine>) -> Self {
        let placed = |line: TextLine| {
            kinds::numbers(line.text).into_iter().flatten().map(move |value| (value, line.offset))
        };
        let [above, below] = [above, below].map(|lines| lines.into_iter().flat_map(placed).collect());
        Self { above, below }
    }

    /// The two numbers above the rows that are most likely their size.
    pub fn likely_size(&self) -> Option<[usize; 2]> {
        self.above.first_chunk().map(|pair| pair.map(|(value, _)| value))
    }

    /// The first four numbers below the rows, if there are so many.
    pub fn four_below(&self) -> Option<[usize; 4]> {
        self.below.first_chunk().map(|four| four.map(|(value, _)| value))
    }

    /// Refuses a size that is past the limit, before its rows are looked at.
    pub fn check_limit(&self, text: &ForeignText) -> Result<()> {
        let [(a, offset), (b, other_line)] = self.above[..] else { return Ok(()) };
        let size = if offset == other_line { Size::new(a.max(1), b.max(1)).map(drop) } else { Ok(()) };
        size.map_err(|error| text.locate(offset, error))
    }

    /// Where in `above` the sides of `size` are stated: in either order, in tiles or in cells, or as one side.
    fn stated_size(&self, size: Size) -> Option<std::ops::Range<usize>> {
        let sides = [size.width(), size.height()];
        let is_pair = |pair: &[Placed]| {
            let [a, b] = [pair[0].0, pair[1].0];
            [[a, b], [b, a], [2 * a + 1, 2 * b + 1], [2 * b + 1, 2 * a + 1]].contains(&sides)
        };
        let is_alone = |at: usize| self.above.iter().filter(|it| it.1 == self.above[at].1).count() != 2;
        let single = (0..self.above.len()).find(|&at| is_alone(at) && sides == [self.above[at].0; 2]);
        self.above.windows(2).position(is_pair).map(|at| at..at + 2).or(single.map(|at| at..at + 1))
    }

    pub fn states(&self, size: Size) -> bool {
        self.stated_size(size).is_some()
    }

    /// Gives the ends that the numbers may be, and notes in `found` what they leave unexplained.
    pub fn explain(&self, found: &mut FoundMaze, lines: &str, options: &ReadOptions) -> NamedEnds {
        let (size, mut rest) = (found.layout.size(), self.above.clone());
        let stated = self.stated_size(size).inspect(|at| drop(rest.drain(at.clone())));
        // A judge's input begins with the number of mazes, and may end with zeros.
        if rest.len() % 2 == 1 && stated.as_ref().is_none_or(|at| at.start > 0) {
            rest.remove(0);
        }
        let is_terminator = stated.is_some() && self.below.len() < 4 && self.below.iter().all(|it| it.0 == 0);
        rest.extend(self.below.iter().filter(|_| !is_terminator));
        let has_ends = (found.marks.start.is_some() || options.start.is_some())
            && !(found.marks.goals.is_empty() && options.goals.is_empty());
        match rest[..] {
            [(a, _), (b, _), (c, _), (d, _)] => return NamedEnds::bare(&[[a, b, c, d]]),
            [(a, _), (b, _)] if stated.is_some() && !has_ends => {
                found
                    .evidence
                    .doubt_ends(format!("the numbers {a} and {b} beside the maze are taken for the start"));
                return NamedEnds::bare_start((a, b));
            }
            _ if options.lines.is_some() || matches!(found.layout, MazeLayout::Cells(_)) => {}
            // A file that is cut short shows it in its size line, or in a piece of a row.
            [(a, offset), (b, _), ..] if stated.is_none() && self.above.len() >= 2 && a.min(b) > 1 => {
                let cause = format!("this size line says {a} by {b}, but the rows make {size}");
                found.evidence.fault(offset, cause, "add what is missing, or correct the size line");
                found.evidence.choose("lines", lines);
            }
            [(a, offset), (b, _)] if stated.is_none() && self.above.is_empty() && a.max(b) <= 1 => {
                found.evidence.fault(offset, "this may be a row that is cut short", "complete it");
                found.evidence.choose("lines", lines);
            }
            [(a, _), (b, _), ..] if !has_ends => {
                found.evidence.doubt_ends(format!("the numbers {a} and {b} beside the maze are not used"));
            }
            _ => {}
        }
        NamedEnds::default()
    }
}

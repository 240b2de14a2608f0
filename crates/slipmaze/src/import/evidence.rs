//! What speaks against a reading of a file, and the options that would force that reading.

use std::fmt::Display;

use crate::{Message, format::ReadOptions, parse_range};

/// What a reading pays for each thing that it leaves unexplained. The cheapest reading wins.
///
/// One point is meant to make a reading about half as likely. The figures are judgements, tried on public files.
pub(super) mod cost {
    /// A reading that costs at most this much more than the best is plausible, and is named in a warning.
    pub const PLAUSIBLE: u32 = 3;

    /// The symbols have a second common meaning, as where 1 is the floor.
    pub const LESS_USUAL: u32 = 1;
    /// The symbols have a meaning that is rare, or that only their places suggest.
    pub const UNUSUAL: u32 = 3;
    /// A symbol has no meaning at all.
    pub const UNEXPLAINED: u32 = 4;
    /// A grid has no walls, though a symbol could be the wall.
    pub const NO_WALLS: u32 = 5;

    pub const NO_OUTER_WALL: u32 = 2;
    /// There are many walls, and floor all around them.
    pub const OUTER_RING_OF_FLOOR: u32 = 3;
    /// More than four fifths of the grid is wall.
    pub const LITTLE_FLOOR: u32 = 4;
    /// Unmarked ends that are neither in doors nor in corners.
    pub const ODD_ENDS: u32 = 4;
    pub const NO_ROUTE: u32 = 2;

    /// A condition in the program suggests otherwise.
    pub const AGAINST_CODE: u32 = 4;
    /// The file's words or named values say otherwise.
    pub const AGAINST_WORDS: u32 = 7;
}

/// An option with its value.
pub(super) type Choice = (&'static str, String);

/// Why a reading may not be used unless options ask for it.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    /// The place in the text.
    pub offset: usize,
    pub cause: String,
    /// What to change in the file.
    pub cure: Message,
}

/// All that is known for and against one reading.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub cost: u32,
    /// The options that force this reading, and that lift its flaws.
    pub choices: Vec<Choice>,
    /// What was guessed, each as a clause such as `1 is the wall`.
    pub guesses: Vec<String>,
    /// Warnings that hold whatever the other readings are.
    pub caveats: Vec<Message>,
    /// Whether its walls are the ones that most files use.
    pub has_usual_walls: bool,
    /// The first flaw.
    pub flaw: Option<Flaw>,
}

impl Evidence {
    /// Notes that `option` set to `value` forces this reading.
    pub fn choose(&mut self, option: &'static str, value: impl Display) {
        self.choices.retain(|(chosen, _)| *chosen != option);
        self.choices.push((option, format!("{value}")));
    }

    /// Notes a flaw. The caller must also [`choose`](Evidence::choose) an option that lifts it.
    pub fn fault(&mut self, offset: usize, cause: impl Into<String>, cure: impl Into<Message>) {
        self.flaw.get_or_insert_with(|| Flaw { offset, cause: cause.into(), cure: cure.into() });
    }

    /// Notes a warning that states `doubt`, and gives `advice` with the options that settle it.
    pub fn warn(&mut self, doubt: impl Into<String>, advice: Message) {
        self.caveats.push(Message::from(doubt.into() + "; ") + advice);
    }

    /// Notes a warning that the ends may be others, because of `doubt`.
    pub fn doubt_ends(&mut self, doubt: impl Into<String>) {
        self.warn(doubt, Message::template("for other ends, give {start ROW,COL} and {goal ROW,COL}"));
    }
}

/// `choices` as one would type them, after the maze's `index` if that is needed.
pub(super) fn spell(index: Option<usize>, choices: &[Choice]) -> Message {
    // Lines that are picked hold one maze.
    let index = index.filter(|_| choices.iter().all(|(option, _)| *option != "lines"));
    let options = choices.iter().map(|(option, value)| Message::option(option, value));
    let all = index.map(|index| Message::option("index", index)).into_iter().chain(options);
    all.reduce(|all, option| all + " " + option).unwrap_or_default()
}

/// `options` with `choices` as well.
pub(super) fn apply(options: &ReadOptions, choices: &[Choice]) -> Option<ReadOptions> {
    let mut options = options.clone();
    for (option, value) in choices {
        match *option {
            "wall" => options.wall = Some(value.clone()),
            "lines" => options.lines = Some(parse_range(value).ok()?),
            "width" => options.width = Some(value.parse().ok()?),
            "start" => options.start = Some(value.parse().ok()?),
            "goal" => options.goals = vec![value.parse().ok()?],
            "rules" => options.rules = Some(value.parse().ok()?),
            "edge" => options.edge = Some(value.parse().ok()?),
            "finish" => options.finish = Some(value.parse().ok()?),
            "limit" => options.limit = Some(value.parse().ok()),
            _ => return None,
        }
    }
    Some(options)
}

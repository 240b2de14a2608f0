//! How hard a puzzle is, by a model of a solver's effort. The model is not calibrated on people.

use crate::names::named;

/// A grade of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Heading for the goal mostly works.
    Easy,
    /// A detour, and a few wrong turns.
    Medium,
    /// A winding route, and many wrong turns.
    Hard,
    /// A long search, in which the obvious way misleads again and again.
    Expert,
}

named!(Level, "a difficulty", { Easy => "easy", Medium => "medium", Hard => "hard", Expert => "expert" });

/// The modelled effort of solving a puzzle, and its grade.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The grade.
    pub level: Level,
    /// The effort. It orders puzzles of one kind; mazes and sliding puzzles have scales of their own.
    pub score: f64,
}

/// Serialises as `{"level":"hard","score":21.5}`.
impl serde::Serialize for Difficulty {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut object = serializer.serialize_struct("Difficulty", 2)?;
        object.serialize_field("level", self.level.name())?;
        object.serialize_field("score", &self.score)?;
        object.end()
    }
}

//! Someone's answer to a puzzle: reading it, replaying it, and comparing it with a shortest solution.

mod on_board;
mod other_reading;
mod parse;
mod printed;
mod replay;
mod report;
mod throws;
mod verdict;

pub use other_reading::OtherReading;
pub use printed::LoadedAnswer;
pub use replay::Answer;
pub use report::AnswerReport;
pub use verdict::{Fault, Unmet, Verdict};

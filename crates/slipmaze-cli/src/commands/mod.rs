//! One module a command: its flags, and what it does with them.

pub mod analyze;
pub mod book;
pub mod check;
pub mod completions;
pub mod convert;
pub mod generate;
pub mod judge;
pub mod man;
pub mod play;
pub mod solve;

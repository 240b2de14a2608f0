//! Every method against a plain search over `Board::try_move`, and the contest's format.

mod comparing;
mod contest;
mod examples;
mod mechanics;
mod methods;
#[path = "../support/mixes.rs"]
mod mixes;
mod plain;
mod stepping;
mod textbook;

//! Canonical ids, sets without repeats, and the requirements of a whole pack.

mod boards;
mod filter;
mod mazes;
#[path = "../support/mixes.rs"]
mod mixes;
mod packs;

//! Making, solving and analysing mazes, each against a slow and obvious way.

mod analysis;
mod carving;
mod ends;
mod grades;
mod masks;
mod orders;
mod outlines;
mod plain;
mod scatter;
mod seeds;
mod solving;

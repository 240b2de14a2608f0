//! The program as a shell sees it: the manual's commands, the promised contract, and hostile surroundings.
#![cfg(unix)]

mod book;
mod checking;
mod encodings;
mod files;
mod judge;
mod manual;
mod mazes;
mod outlines;
mod overwriting;
mod pictures;
mod pipes;
mod promises;
mod publishing;
mod reading;
mod searches;
mod sets;
mod shell;
mod signals;
mod solving;
mod special_boards;
mod tiled;
mod traced;
mod transcript;
mod usage;

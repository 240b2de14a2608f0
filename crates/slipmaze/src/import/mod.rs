//! Reading other people's text and pictures. All guessing is done here.
//!
//! A text goes through these steps, from the top. Each step keeps all that is likely, with what speaks against it, and
//! only the last one decides.
//!
//! | Modules | Job |
//! |---|---|
//! | `readers`, `mazes` | The table of readers, and the order of the steps |
//! | `block` | Finding the parts of a text that may be mazes |
//! | `clues` | What the words and the code around them say |
//! | `cells`, `legend` | Cutting a grid into symbols, and what those may mean |
//! | `drawing`, `wall_bits`, `wall_objects`, `wall_table`, `movingai`, `picture` | The other importers, each of which gives `FoundMaze`s |
//! | `ends` | The start and the goal, which make a whole `Reading` |
//! | `weigh` | Choosing a reading, and warning of its rivals. `evidence` has the costs |
//! | `advice` | Trying the options that a refusal suggests |
//!
//! `own`, `contest` and `tiled` recognise the formats that are read as a `stream`, one puzzle at a time. The other modules hold
//! what the steps share.

mod advice;
mod alphabet;
mod block;
mod cells;
mod clues;
mod contest;
mod drawing;
mod ends;
mod evidence;
mod found;
pub(crate) mod image;
mod legend;
mod loaded;
mod mazes;
mod movingai;
mod own;
#[cfg(feature = "pictures")]
mod picture;
pub(crate) mod readers;
#[cfg(feature = "pictures")]
mod silhouette;
pub(crate) mod stream;
mod text;
mod tiled;
mod wall_bits;
mod wall_objects;
mod wall_table;
mod walls;
mod weigh;

pub use image::Picture;
pub use loaded::{Found, Loaded, Traced};
pub(crate) use text::no_maze;

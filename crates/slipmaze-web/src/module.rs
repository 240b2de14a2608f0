//! This crate is compiled into three modules, each of which adds to the one before.
//!
//! | Module | Feature | Has |
//! |---|---|---|
//! | `play` | none | codes, the game, the textbook searches, edits and SVG |
//! | `standard` | `standard` | the tuned solver, hints, generating, analysis, checking, and reading and writing text |
//! | `full` | `full` | reading pictures and Tiled maps, guessing encodings, outlines, PNG, PDF and books |

use crate::error::Fault;

/// `play` exports the functions of `standard` too, so that both have the same types. Each begins by testing this
/// constant, and the compiler then leaves the rest of it out.
pub(crate) const IS_PLAY: bool = !cfg!(feature = "standard");

pub(crate) fn needs_standard() -> Fault {
    Fault::invalid("the module that is loaded can only play", "load the standard module first")
}

/// What to do about a file that only `full` can read or write.
pub(crate) const USE_FULL: &str = "import from \"slipmaze/full\", and call its `init`";

#[cfg(not(feature = "full"))]
pub(crate) fn needs_full(what: &str) -> Fault {
    Fault::invalid(format!("{what} needs the full engine"), USE_FULL)
}

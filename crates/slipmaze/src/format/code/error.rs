//! The error for a code that cannot be read.

use crate::{Error, ErrorKind};

/// `how` completes "this puzzle code is damaged".
pub(super) fn damaged(how: impl std::fmt::Display) -> Error {
    Error::invalid(format!("this puzzle code is damaged: {how}"))
        .with_help("copy the whole code again, on one line")
}

/// Turns an invalid puzzle into a damaged code. Advice on editing a file is of no use for a code.
pub(super) fn as_damage(error: Error) -> Error {
    if error.kind() == ErrorKind::Invalid { damaged(error.message()) } else { error }
}

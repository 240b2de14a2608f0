//! Making mazes.

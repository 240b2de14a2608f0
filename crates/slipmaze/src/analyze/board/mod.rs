//! Figures about a board.

//! Figures about a maze.

//! Draws slipmaze puzzles.

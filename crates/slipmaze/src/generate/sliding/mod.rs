//! Making ice and curling puzzles to order.

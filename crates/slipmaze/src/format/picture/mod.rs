//! Mazes in pictures.

mod pixels;

pub(crate) use pixels::Pixels;

//! Scenes as pixels.

mod animation;
mod band;
mod gif;
mod limits;
mod moves;
mod overlay;
mod palette;
mod png;
#[cfg(feature = "comparisons")]
mod race;
mod replay;
mod route;
mod search;
mod skia;
mod stroke;
#[cfg(feature = "tiled")]
pub(crate) mod tileset;
mod timing;

pub use animation::Animation;
pub use overlay::{write_overlay, write_traced};

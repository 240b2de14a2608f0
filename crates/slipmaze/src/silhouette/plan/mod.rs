//! The geometry of a maze within an outline.
//!
//! ```text
//!      ___..--+--..__         The grid cuts the shape into fragments. A fragment with space for a pencil is
//!   .-' a  :  |  b   '-.      a room, and can be a cell of the maze: A, B. Each other fragment is joined to
//!  /.......:..|.........\     a neighbour: a, b. A wall stands on every border between the floors of two
//! |   a    : A|  B   : b |    cells, unless it is a passage. So the picture has exactly the ways of the maze.
//! ```

mod crossings;
mod doorway;
mod floors;
mod fragments;
mod rings;
mod rooms;
mod tiles;
mod walls;

pub(crate) use doorway::PossibleDoor;
pub use floors::FloorPlan;
use kurbo::Point as Xy;
pub(crate) use rooms::{CutGrid, NARROWEST_GATE, SMALLEST_ROOM};

use crate::Spot;

fn xy(Spot { x, y }: Spot) -> Xy {
    Xy::new(x, y)
}

fn spot(Xy { x, y }: Xy) -> Spot {
    Spot { x, y }
}

fn spots(places: &[Xy]) -> Vec<Spot> {
    places.iter().copied().map(spot).collect()
}

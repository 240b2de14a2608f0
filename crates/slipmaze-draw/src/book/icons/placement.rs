//! Where the icons of a maze go: outside its doors, and clear of its walls.

use slipmaze::Point;

use crate::{
    Scene,
    book::frame::Bounds,
    layer::Layer,
    paint::line::SideMiddle as Doorway,
    path::{Segment, Xy, xy},
};

/// The gap between an icon and any ink, as a share of its side.
const GAP: f64 = 0.06;

/// An end with no door has its icon in its cell, at this share of the cell's width.
const SHARE_OF_CELL: f64 = 0.72;

/// A square for an icon, in the pixels of a scene.
#[derive(Clone, Copy, Debug)]
pub(in crate::book) struct IconPlace {
    pub centre: Xy,
    pub side: f64,
}

impl IconPlace {
    pub fn corners(self) -> [Xy; 2] {
        [-0.5, 0.5].map(|way| self.centre + xy(self.side, self.side) * way)
    }

    fn covers(self, place: Xy, margin: f64) -> bool {
        let out = place - self.centre;
        out.x.abs().max(out.y.abs()) < self.side / 2.0 + margin
    }
}

/// Finds places for icons of any size in one scene.
pub(in crate::book) struct IconPlaces<'a> {
    scene: &'a Scene<'a>,
    /// Points along every line that is drawn.
    ink: Vec<Xy>,
}

impl<'a> IconPlaces<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let mut ink = Vec::new();
        for figure in [Layer::Walls, Layer::Goals, Layer::Start].into_iter().flat_map(|it| scene.figures(it))
        {
            let mut from = Xy::default();
            for segment in figure.path.segments() {
                let Some(to) = segment.end() else { continue };
                let length = if matches!(segment, Segment::Move(_)) { 0.0 } else { (to - from).length() };
                let steps = (4.0 * length / scene.cell_size()).ceil().max(1.0);
                ink.extend((1..=steps as u32).map(|step| from + (to - from) * (f64::from(step) / steps)));
                from = to;
            }
        }
        Self { scene, ink }
    }

    /// The box around the maze and its arrows.
    pub fn maze_bounds(&self) -> Bounds {
        Bounds::around(self.ink.iter().copied())
    }

    /// The places of the start's icon and of each goal's, in that order.
    pub fn at_size(&self, side: f64) -> Vec<IconPlace> {
        let puzzle = self.scene.context.puzzle;
        let mut places = Vec::new();
        for end in std::iter::once(puzzle.start()).chain(puzzle.goals().iter().copied()) {
            places.push(match self.scene.door_of(end) {
                Some(doorway) => self.outside(&doorway, side, &places),
                None => self.inside(end),
            });
        }
        places
    }

    fn inside(&self, cell: Point) -> IconPlace {
        let centre = self.scene.centre(cell).unwrap_or_default().into();
        IconPlace { centre, side: SHARE_OF_CELL * self.scene.cell_size() }
    }

    /// The free place nearest to the door. Straight ahead is tried first, and then ever further to the sides.
    fn outside(&self, doorway: &Doorway, side: f64, taken: &[IconPlace]) -> IconPlace {
        const SIDEWAYS: [f64; 7] = [0.0, 0.25, -0.25, 0.5, -0.5, 0.9, -0.9];
        let is_free = |place: &IconPlace| {
            !self.ink.iter().any(|&ink| place.covers(ink, GAP * side))
                && !taken.iter().any(|other| place.covers(other.centre, other.side / 2.0))
                && self.scene.cell_at(slipmaze::Spot { x: place.centre.x, y: place.centre.y }).is_none()
        };
        let ring = |step: u32| {
            let distance = side * (0.5 + 0.05 * f64::from(step));
            // A place to the side must be clearly nearer than one straight ahead.
            SIDEWAYS.map(|aside| IconPlace {
                centre: doorway.at
                    + (doorway.out + doorway.out.turned() * aside).unit() * (distance / (1.0 + aside.abs())),
                side,
            })
        };
        (0..u32::MAX).flat_map(ring).find(is_free).expect("there is no ink far from the maze")
    }
}

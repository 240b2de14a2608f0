//! The rings of an outline on a grid: the places along them, and the pieces of them near any place.

use kurbo::{Line, ParamCurveNearest, Point as Xy, Vec2};

/// The longest that a [`Piece`] is, in cells.
const LONGEST_PIECE: f64 = 0.5;

/// A closed polygon. A place on it is named by its distance from the first corner, which may go round more than once.
#[derive(Debug)]
pub(super) struct Ring {
    /// The last is the first again.
    pub corners: Vec<Xy>,
    /// The distance along the ring to each corner.
    pub distances: Vec<f64>,
}

impl Ring {
    pub fn new(mut corners: Vec<Xy>) -> Self {
        corners.extend(corners.first().copied());
        let mut distances = vec![0.0];
        for pair in corners.windows(2) {
            distances.push(distances[distances.len() - 1] + pair[0].distance(pair[1]));
        }
        Self { corners, distances }
    }

    pub fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    pub fn edges(&self) -> impl Iterator<Item = Line> + '_ {
        self.corners.windows(2).map(|pair| Line::new(pair[0], pair[1]))
    }

    /// The number of the first corner after that distance, which is within one round.
    fn corner_after(&self, distance: f64) -> usize {
        self.distances.partition_point(|&passed| passed <= distance).clamp(1, self.corners.len() - 1)
    }

    pub fn place_at(&self, distance: f64) -> Xy {
        let distance = distance.rem_euclid(self.length());
        let next = self.corner_after(distance);
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        self.corners[next - 1].lerp(self.corners[next], (distance - from) / (to - from))
    }

    /// The line that begins at the distance `from` and is `length` long, which is at most one round.
    pub fn stretch(&self, from: f64, length: f64) -> Vec<Xy> {
        let from = from.rem_euclid(self.length());
        let this_round = (self.corner_after(from)..self.corners.len()).map(|corner| (corner, 0.0));
        let next_round = (1..self.corners.len()).map(|corner| (corner, self.length()));
        let between = this_round
            .chain(next_round)
            .take_while(|&(corner, before)| before + self.distances[corner] < from + length)
            .map(|(corner, _)| self.corners[corner]);
        [self.place_at(from)].into_iter().chain(between).chain([self.place_at(from + length)]).collect()
    }
}

/// A short, straight part of a ring.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub line: Line,
    pub ring: usize,
    /// The distance along the ring at which it begins.
    pub distance: f64,
}

/// All pieces of an outline, sorted by the unit square that holds the middle of each.
#[derive(Debug)]
pub(super) struct Pieces(Vec<(Square, Piece)>);

/// A row and a column.
type Square = (i32, i32);

fn square_of(place: Xy) -> Square {
    (libm::floor(place.y) as i32, libm::floor(place.x) as i32)
}

impl Pieces {
    pub fn new(rings: &[Ring]) -> Self {
        let mut pieces = Vec::new();
        for (number, ring) in rings.iter().enumerate() {
            for (edge, &begins) in ring.edges().zip(&ring.distances) {
                let length = edge.p0.distance(edge.p1);
                let count = libm::ceil(length / LONGEST_PIECE);
                for part in (0..count as u32).map(f64::from) {
                    let [from, to] = [part, part + 1.0].map(|parts| edge.p0.lerp(edge.p1, parts / count));
                    let piece = Piece {
                        line: Line::new(from, to),
                        ring: number,
                        distance: begins + length * part / count,
                    };
                    pieces.push((square_of(from.midpoint(to)), piece));
                }
            }
        }
        pieces.sort_by_key(|&(square, _)| square);
        Self(pieces)
    }

    /// The pieces that come within `reach` of `place`.
    pub fn near(&self, place: Xy, reach: f64) -> impl Iterator<Item = &Piece> {
        let half = Vec2::splat(reach + LONGEST_PIECE / 2.0);
        let ((top, left), (bottom, right)) = (square_of(place - half), square_of(place + half));
        let in_row = move |row| {
            let first = self.0.partition_point(|&(square, _)| square < (row, left));
            self.0[first..].iter().take_while(move |&&(square, _)| square <= (row, right))
        };
        let pieces = (top..=bottom).flat_map(in_row).map(|(_, piece)| piece);
        pieces.filter(move |piece| distance_to(piece.line, place) <= reach)
    }

    /// How far `place` is from the outline, or `most` if it is farther than that.
    pub fn clearance(&self, place: Xy, most: f64) -> f64 {
        self.near(place, most).map(|piece| distance_to(piece.line, place)).fold(most, f64::min)
    }
}

pub(super) fn distance_to(line: Line, place: Xy) -> f64 {
    line.nearest(place, 0.0).distance_sq.sqrt()
}

pub(super) fn distance_between(a: Line, b: Line) -> f64 {
    if meeting(a, b).is_some() {
        return 0.0;
    }
    distance_to(a, b.p0).min(distance_to(a, b.p1)).min(distance_to(b, a.p0)).min(distance_to(b, a.p1))
}

/// The share of the way along `line` at which `other` crosses it, if it does.
pub(super) fn meeting(line: Line, other: Line) -> Option<f64> {
    let sides_of = |line: Line, of: Line| [of.p0, of.p1].map(|end| (line.p1 - line.p0).cross(end - line.p0));
    let differ = |[a, b]: [f64; 2]| (a < 0.0) != (b < 0.0);
    let [from, to] = sides_of(other, line);
    (differ([from, to]) && differ(sides_of(line, other))).then(|| from / (from - to))
}

/// The edges of a closed polygon.
pub(super) fn edges_of(corners: &[Xy]) -> impl Iterator<Item = Line> + '_ {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| Line::new(from, to))
}

/// The area of a polygon. It is negative if the polygon runs anticlockwise.
pub(super) fn signed_area(corners: &[Xy]) -> f64 {
    edges_of(corners).map(|edge| edge.p0.to_vec2().cross(edge.p1.to_vec2())).sum::<f64>() / 2.0
}

pub(super) fn encloses(corners: &[Xy], place: Xy) -> bool {
    let is_to_the_left = |&Line { p0, p1 }: &Line| {
        (p0.y < place.y) != (p1.y < place.y)
            && p0.x + (place.y - p0.y) / (p1.y - p0.y) * (p1.x - p0.x) < place.x
    };
    edges_of(corners).filter(is_to_the_left).count() % 2 == 1
}

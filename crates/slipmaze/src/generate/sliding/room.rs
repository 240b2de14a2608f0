//! The outline of a level: a random cave or the user's mask, and the doors in and out.

use super::{Sketch, SlidingOptions};
use crate::{Direction, Error, Grid, Point, Result, Size, Tile, grid::flood, random::Random};

/// The least side of a room: a wall, three tiles and a wall.
pub(super) const LEAST_SIDE: usize = 5;

/// A cave that leaves less of its frame than this, or has no niche, is drawn again.
const LEAST_SHARE: f64 = 0.6;
const MOST_DRAWS: usize = 50;

/// The goal's door is the farthest from the start among this many.
const DOOR_DRAWS: usize = 3;

/// Which tiles of a board are inside its outline.
struct Shape {
    size: Size,
    is_inside: Vec<bool>,
}

/// A sketch of that size with the outline that `options` ask for. `is_one_move` puts the doors in one line.
pub(super) fn sketch(
    options: &SlidingOptions,
    size: Size,
    is_one_move: bool,
    random: &mut Random,
) -> Result<Sketch> {
    let shape = match &options.mask {
        Some(mask) => {
            let margin = usize::from(options.room);
            let inner = Size::new(size.width() - 2 * margin, size.height() - 2 * margin)?;
            let covered = mask.cover(Grid::square(inner))?;
            Shape::from_fn(size, |at| {
                let at = Point::new(at.row.wrapping_sub(margin), at.col.wrapping_sub(margin));
                inner.contains(at) && covered[inner.index(at)]
            })
        }
        None => Shape::cave(size, random)?,
    };
    if shape.count() < 2 {
        return Err(Error::invalid(format!("the mask leaves no room on a board of {size}"))
            .with_help("allow a larger board, or use a bolder shape"));
    }
    let mut tiles: Vec<_> =
        shape.is_inside.iter().map(|&is_inside| if is_inside { Tile::Ice } else { Tile::Wall }).collect();
    let mut ends = (options.start, options.goals.clone());
    if options.room {
        let [start, goal] = shape.doors(is_one_move, random);
        ends = (Some(ends.0.unwrap_or(start)), if ends.1.is_empty() { vec![goal] } else { ends.1 });
        for &end in ends.0.iter().chain(&ends.1).filter(|&&end| size.contains(end)) {
            shape.corridor(end).for_each(|at| tiles[size.index(at)] = Tile::Ice);
        }
    }
    let mut sketch = Sketch::with_outline(options.rule_set, size, tiles, shape.is_inside)?;
    sketch.fix_ends(ends.0, &ends.1)?;
    Ok(sketch)
}

impl Shape {
    fn from_fn(size: Size, is_inside: impl Fn(Point) -> bool) -> Self {
        Self { size, is_inside: (0..size.area()).map(|index| is_inside(size.point(index))).collect() }
    }

    fn contains(&self, at: Point) -> bool {
        self.size.contains(at) && self.is_inside[self.size.index(at)]
    }

    fn count(&self) -> usize {
        self.is_inside.iter().filter(|&&is_inside| is_inside).count()
    }

    fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size.area()).map(move |index| size.point(index))
    }

    /// A frame of walls, with a piece bitten out of most corners and a few bulges along the sides.
    fn cave(size: Size, random: &mut Random) -> Result<Self> {
        let (width, height) = (size.width() - 2, size.height() - 2);
        let frame = Self::from_fn(size, |at| (1..=height).contains(&at.row) && (1..=width).contains(&at.col));
        let draw = |_| {
            let [top, bottom] = [(); 2].map(|()| bulges(width, height, random));
            let [left, right] = [(); 2].map(|()| bulges(height, width, random));
            let bites = [(); 4].map(|()| Bite::random(width, height, random));
            let rough = Self::from_fn(size, |at| {
                frame.contains(at) && {
                    let (down, across) = (at.row - 1, at.col - 1);
                    let (up, back) = (height - 1 - down, width - 1 - across);
                    let corners = [(down, across), (down, back), (up, across), (up, back)];
                    down >= top[across]
                        && up >= bottom[across]
                        && across >= left[down]
                        && back >= right[down]
                        && !bites.iter().zip(corners).any(|(bite, corner)| bite.covers(corner))
                }
            });
            rough.without_cracks()
        };
        let (most, least) = (width * height - 1, (LEAST_SHARE * (width * height) as f64) as usize);
        for cave in (0..MOST_DRAWS).map(draw) {
            if (least..=most).contains(&cave.count())
                && cave.fills_frame()
                && flood::is_connected(size, |cell| cave.is_inside[cell])?
            {
                return Ok(cave);
            }
        }
        Ok(frame)
    }

    /// Only the tiles that belong to a square of four.
    fn without_cracks(&self) -> Self {
        let is_in_square = |at: Point, first: Direction| {
            let second = Direction::ALL[(first as usize + 1) % 4];
            [at, at.step(first), at.step(second), at.step(first).step(second)]
                .into_iter()
                .all(|at| self.contains(at))
        };
        Self::from_fn(self.size, |at| Direction::ALL.into_iter().any(|way| is_in_square(at, way)))
    }

    /// Whether it comes up to the wall on every side.
    fn fills_frame(&self) -> bool {
        Direction::ALL.into_iter().all(|way| {
            self.points().any(|at| self.contains(at) && !self.size.contains(at.step(way).step(way)))
        })
    }

    /// The tiles from `from` that way up to the inside, if that way leads there.
    fn way_in(&self, from: Point, way: Direction) -> Option<Vec<Point>> {
        let line = std::iter::successors(Some(from), |at| Some(at.step(way)));
        let outside: Vec<_> = line.take_while(|&at| self.size.contains(at) && !self.contains(at)).collect();
        self.contains(outside.last().map_or(from, |last| last.step(way))).then_some(outside)
    }

    /// The shortest way from `end` to the inside: a straight one, or from a corner a step towards the middle first.
    fn corridor(&self, end: Point) -> impl Iterator<Item = Point> + use<> {
        let (mut tiles, mut at) = (Vec::new(), end);
        let middle = Point::new(self.size.height() / 2, self.size.width() / 2);
        loop {
            let straight =
                Direction::ALL.into_iter().filter_map(|way| self.way_in(at, way)).min_by_key(Vec::len);
            let towards =
                Direction::between(at, Point::new(at.row, middle.col)).or(Direction::between(at, middle));
            match (straight, towards) {
                (None, Some(way)) => {
                    tiles.push(at);
                    at = at.step(way);
                }
                (straight, _) => return tiles.into_iter().chain(straight.unwrap_or(vec![at])),
            }
        }
    }

    /// The tiles of the rim from which the shortest corridors lead in that way.
    fn door_sites(&self, inwards: Direction) -> Vec<Point> {
        let rim = self.points().filter(|at| !self.size.contains(at.step(inwards.opposite())));
        let sites: Vec<_> = rim.filter_map(|at| Some((at, self.way_in(at, inwards)?.len()))).collect();
        let shortest = sites.iter().map(|site| site.1).min().unwrap_or(0);
        sites.into_iter().filter(|site| site.1 <= shortest + 1).map(|site| site.0).collect()
    }

    /// A door in and a door out, in two different walls.
    fn doors(&self, are_in_line: bool, random: &mut Random) -> [Point; 2] {
        let inwards = random.pick(&Direction::ALL);
        let start = random.pick(&self.door_sites(inwards));
        if are_in_line {
            let line = std::iter::successors(Some(start), |at| Some(at.step(inwards)));
            return [start, line.take_while(|&at| self.size.contains(at)).last().unwrap_or(start)];
        }
        let sites = self.door_sites(Direction::ALL[(inwards as usize + 1 + random.below(3)) % 4]);
        let distance = |goal: &Point| goal.row.abs_diff(start.row) + goal.col.abs_diff(start.col);
        [start, (0..DOOR_DRAWS).map(|_| random.pick(&sites)).max_by_key(distance).unwrap_or(start)]
    }
}

/// For each tile along a side of that `length`, how far the wall comes in. The room is `depth` tiles deep.
fn bulges(length: usize, depth: usize, random: &mut Random) -> Vec<usize> {
    let mut depths = Vec::new();
    while depths.len() < length {
        let bulge = if depth > 4 && random.chance(0.35) { 1 + random.below((depth / 5).max(1)) } else { 0 };
        depths.extend(std::iter::repeat_n(bulge, 2 + random.below(2 + length / 6)));
    }
    depths
}

/// What is cut from one corner: a rectangle, as in a dungeon, or a staircase, as in a cave.
struct Bite {
    rows: usize,
    cols: usize,
    is_square_cut: bool,
}

impl Bite {
    fn random(width: usize, height: usize, random: &mut Random) -> Self {
        let mut side = |of: usize| random.below(of * 2 / 5 + 1) + usize::from(of > 5);
        Self { rows: side(height), cols: side(width), is_square_cut: random.chance(0.4) }
    }

    /// Whether it covers the tile that lies that many rows and columns from its corner.
    fn covers(&self, (row, col): (usize, usize)) -> bool {
        row < self.rows
            && col < self.cols
            && (self.is_square_cut || row * self.cols + col * self.rows < self.rows * self.cols)
    }
}

//! The id that a puzzle shares with its turned and mirrored copies. People store it, so what is hashed must never
//! change.
//!
//! A copy is hashed as a set of features, such as "a wall at place 17": each gives 64 scrambled bits, and they are
//! added up (Zobrist hashing). A sum has no order, so no copy is ever built, and nothing is sorted or renumbered.
//!
//! Of all copies, only those count that come first by their width, their start and their first goal. That is
//! usually one or two, and the id is the least of their hashes.

mod circle;
mod sixfold;
mod square;

use std::fmt;

use xxhash_rust::xxh3::xxh3_64;

use crate::{
    Board, Door, Edge, Fence, Maze, Point, Puzzle, Shape, Size, Tile, maze::ABSENT, random::scramble,
};
use circle::CircleSymmetry;
use sixfold::SixfoldSymmetry;
use square::SquareSymmetry;

/// What a puzzle shares with its turned and mirrored copies: see [`Puzzle::canonical_id`].
///
/// It prints and serialises as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CanonicalId(u64);

impl fmt::Display for CanonicalId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl serde::Serialize for CanonicalId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What tells that one puzzle repeats another: see [`Puzzle::repeat_key`]. It is not meant to be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RepeatKey(CanonicalId);

impl Puzzle {
    /// Like [`Puzzle::id`], but the same for a puzzle and its turned or mirrored copies, whichever digits their
    /// portals have. It is a hash of 64 bits, and the same in every release.
    ///
    /// A copy counts if it fills a grid of the same shape of cell: a 7×5 board turns into one of 5×7. A maze's
    /// [outline](Maze::outline) does not count, as it changes no move.
    ///
    /// ```
    /// use slipmaze::Puzzle;
    ///
    /// let [level, turned]: [Puzzle; 2] = ["rules: ice\n\nS.#\n..G".parse()?, "rules: ice\n\n.S\n..\nG#".parse()?];
    /// assert_ne!(level.id(), turned.id());
    /// assert_eq!(level.canonical_id(), turned.canonical_id());
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    pub fn canonical_id(&self) -> CanonicalId {
        self.canonical_id_with(self.as_maze().map_or(&[], Maze::doors))
    }

    /// Like [`Puzzle::canonical_id`], but a maze's doors do not count either, as they change no move.
    pub fn repeat_key(&self) -> RepeatKey {
        RepeatKey(self.canonical_id_with(&[]))
    }

    fn canonical_id_with(&self, doors: &[Door]) -> CanonicalId {
        let maze = match self {
            Self::Board(board) => {
                return least(self, SquareSymmetry::all(self.size()), |copy| board_features(board, copy));
            }
            Self::Maze(maze) => maze,
        };
        let grid = maze.grid();
        match grid.shape() {
            Shape::Square => {
                least(self, SquareSymmetry::all(grid.size()), |copy| maze_features(maze, doors, copy))
            }
            Shape::Circle => least(self, CircleSymmetry::all(grid), |copy| maze_features(maze, doors, copy)),
            Shape::Hex | Shape::Triangle => {
                least(self, SixfoldSymmetry::all(grid).into_iter(), |copy| maze_features(maze, doors, copy))
            }
        }
    }
}

/// A way to turn or mirror a grid that gives a grid again.
trait Symmetry: Copy {
    /// The size of the copy.
    fn size(self) -> Size;

    /// Where `cell` lies in the copy, as an index in reading order.
    fn place(self, cell: Point) -> usize;

    /// The number that this side of `cell` has in the copy.
    fn side(self, cell: Point, side: usize) -> usize;

    /// [`Symmetry::side`] for a set with a bit for each side.
    fn sides(self, cell: Point, sides: u8) -> u8 {
        (0..6).filter(|side| sides >> side & 1 == 1).map(|side| 1 << self.side(cell, side)).sum()
    }
}

/// The kinds of feature. Their numbers are hashed.
#[derive(Clone, Copy)]
enum Feature {
    Size,
    Start,
    Goal,
    Tile,
    Twin,
    Stone,
    Crate,
    Fence,
    Rules,
    Limit,
    Ground,
    Shape,
    Passages,
    Door,
}

/// The hash of a set of features.
#[derive(Default)]
struct FeatureSum(u64);

impl FeatureSum {
    /// `place` and `value` are below 2^30, so every feature has a key of its own.
    #[inline]
    fn add(&mut self, feature: Feature, place: usize, value: usize) {
        self.add_wide(feature, (value as u64) << 30 | place as u64);
    }

    /// Only the low 60 bits of `value` count.
    #[inline]
    fn add_wide(&mut self, feature: Feature, value: u64) {
        let key = value << 4 | feature as u64;
        // With this factor, the keys pick numbers from the stream of SplitMix64.
        self.0 = self.0.wrapping_add(scramble(key.wrapping_mul(0x9E37_79B9_7F4A_7C15)));
    }

    fn add_name(&mut self, feature: Feature, name: &str) {
        self.add_wide(feature, xxh3_64(name.as_bytes()));
    }
}

fn least<S: Symmetry>(
    puzzle: &Puzzle,
    copies: impl Iterator<Item = S> + Clone,
    features: impl Fn(S) -> FeatureSum,
) -> CanonicalId {
    let (start, goals) = (puzzle.start(), puzzle.goals());
    let rank =
        |copy: S| (copy.size().width(), copy.place(start), goals.iter().map(|&it| copy.place(it)).min());
    let hash = |copy: S| {
        let mut sum = features(copy);
        sum.add(Feature::Size, copy.size().width() - 1, copy.size().height() - 1);
        sum.add(Feature::Start, copy.place(start), 0);
        for &goal in goals {
            sum.add(Feature::Goal, copy.place(goal), 0);
        }
        sum.0
    };
    let first = copies.clone().map(rank).min();
    let least = copies.filter(|&copy| Some(rank(copy)) == first).map(hash).min();
    // The least of several hashes tends to be small. Scrambling spreads the ids evenly, for those who split by them.
    CanonicalId(scramble(least.expect("leaving a puzzle as it is counts as a symmetry")))
}

fn maze_features(maze: &Maze, doors: &[Door], copy: impl Symmetry) -> FeatureSum {
    let (grid, mut sum) = (maze.grid(), FeatureSum::default());
    sum.add_name(Feature::Shape, grid.shape().name());
    for row in 0..grid.size().height() {
        let cells = &maze.bytes()[grid.row_start(row)..grid.row_start(row + 1)];
        for (col, &sides) in cells.iter().enumerate() {
            if sides != ABSENT {
                let cell = Point::new(row, col);
                sum.add(Feature::Passages, copy.place(cell), copy.sides(cell, sides).into());
            }
        }
    }
    for door in doors {
        sum.add(Feature::Door, copy.place(door.cell), copy.side(door.cell, door.side));
    }
    sum
}

fn board_features(board: &Board, copy: SquareSymmetry) -> FeatureSum {
    let (rules, mut sum) = (board.rules(), FeatureSum::default());
    sum.add_name(Feature::Rules, rules.edge.name());
    sum.add_name(Feature::Rules, rules.finish.name());
    if let Some(limit) = rules.limit {
        sum.add_wide(Feature::Limit, limit.into());
    }
    if board.tile_kinds().any(Tile::lies_on_ground) {
        sum.add_name(Feature::Ground, board.ground().name());
    }
    let turned = copy.tiles();
    for (row, tiles) in board.rows().enumerate() {
        for (col, &tile) in tiles.iter().enumerate() {
            let (cell, tile) = (Point::new(row, col), turned[tile as usize]);
            sum.add(Feature::Tile, copy.place(cell), tile as usize);
            if tile == Tile::Portal1
                && let Some(twin) = board.twin_of(cell)
            {
                sum.add(Feature::Twin, copy.place(cell), copy.place(twin));
            }
        }
    }
    for (feature, pieces) in [(Feature::Stone, board.stones()), (Feature::Crate, board.crates())] {
        for &piece in pieces {
            sum.add(feature, copy.place(piece), 0);
        }
    }
    for Fence { cell, side } in fence_faces(board) {
        sum.add(Feature::Fence, copy.place(cell), copy.side(cell, side as usize));
    }
    sum
}

/// Each side of a tile that a fence closes, once. Where the edge wraps, a fence on the rim closes the far rim too.
fn fence_faces(board: &Board) -> impl Iterator<Item = Fence> {
    let (size, wraps) = (board.size(), board.rules().edge == Edge::Wrap);
    board.fences().iter().flat_map(move |&fence| {
        let far = || Fence { cell: size.wrap(fence.cell.step(fence.side)), side: fence.side.opposite() };
        let far_if_unlisted = || wraps.then(far).filter(|far| !board.has_fence(far.cell, far.side));
        std::iter::once(fence).chain(fence.seen_from_behind(size).or_else(far_if_unlisted))
    })
}

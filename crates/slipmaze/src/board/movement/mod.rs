//! The rule of movement. The game, the checker and the general search all call [`make_move`], and the tuned searches
//! are tested against it.

mod traveller;

use traveller::{Stop, Traveller};

use super::Piece;
use crate::{Direction, Jump, Point, Rules, Size, Throw, Tile};

/// How a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Landing {
    /// At rest, ready for the next move.
    Rest,
    /// With a win: on a goal, or with the last gem of a board that has no goal.
    Goal,
    /// In a hole.
    Hole,
    /// Over the edge.
    OffBoard,
}

/// One legal move and how it ends. A [`Trace`](crate::Trace) also tells what happens on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where it starts.
    pub from: Point,
    /// Which way it sets out.
    pub direction: Direction,
    /// The last tile entered. After a fall over the edge, that is the last tile on the board.
    pub to: Point,
    /// The block that it breaks.
    pub broke: Option<Point>,
    /// How it ends.
    pub landing: Landing,
}

/// The keys that the stones share, and the gems that they have still to take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Inventory {
    pub keys: u32,
    pub gems_left: u32,
}

/// A board as it stands before a move. Every point that it is asked about is on the board.
pub(crate) trait BoardView {
    fn rules(&self) -> Rules;
    fn size(&self) -> Size;
    fn ground(&self) -> Tile;
    fn tile_at(&self, point: Point) -> Tile;

    /// Has [`BoardView::tile_at`] give the changed form of that tile for the rest of this move.
    fn note_change(&mut self, point: Point);

    fn has_fence(&self, point: Point, side: Direction) -> bool;
    fn twin_of(&self, portal: Point) -> Point;
    fn piece_at(&self, point: Point) -> Option<Piece>;
    fn main_stone(&self) -> Point;
    fn inventory(&self) -> Inventory;
    fn has_goal_at(&self, point: Point) -> bool;

    /// Whether it has no goal, so that the last gem wins.
    fn is_won_by_gems(&self) -> bool;
}

/// One thing that happens during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveEvent {
    /// The move looks at that tile, to enter it or to be stopped by it. It may lie beyond the edge.
    Meets(Point),
    /// A fence on that side of that tile stops the piece.
    MeetsFence(Point, Direction),
    /// The piece leaves that tile for another, going that way.
    Leaves(Point, Direction),
    /// The tile that it has just left is not beside the next one.
    Jumps(Jump),
    /// That tile turns into what [`Tile::changes_into`] says.
    Changes(Point),
    /// The stone has stopped at a crate. The events that follow are the crate's.
    Pushes,
}

/// How far a crate is pushed. Its `landing` is never a goal, and loses nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CrateMove {
    pub from: Point,
    pub to: Point,
    pub landing: Landing,
}

/// All that a move does, but for the tiles that it changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveResult {
    pub made: Move,
    pub pushed: Option<CrateMove>,
    pub inventory: Inventory,
}

/// What throwing the stone at `from` does, or `None` if the move is illegal. `observe` gets each event in turn, also
/// of a move that turns out to be illegal.
#[inline]
pub(crate) fn make_move(
    board: &mut impl BoardView,
    Throw { from, direction }: Throw,
    mut observe: impl FnMut(MoveEvent),
) -> Option<MoveResult> {
    let piece = if from == board.main_stone() { Piece::MainStone } else { Piece::OtherStone };
    let mut stone = Traveller::new(piece, from, direction, board.inventory());
    let stop = stone.travel(board, &mut observe)?;
    let mut pushed = None;
    if let Stop::AtCrate(place) = stop {
        observe(MoveEvent::Pushes);
        let mut pushed_crate = Traveller::new(Piece::Crate, place, stone.heading, stone.inventory);
        pushed_crate.pusher = Some((from, stone.at));
        let landing = pushed_crate.travel(board, &mut observe)?.landing();
        let has_moved = pushed_crate.has_moved || landing == Landing::OffBoard;
        pushed = has_moved.then_some(CrateMove { from: place, to: pushed_crate.at, landing });
    }
    let main_stone = if piece == Piece::MainStone { stone.at } else { board.main_stone() };
    let landing = match stop.landing() {
        Landing::Rest if !stone.has_moved && pushed.is_none() => return None,
        Landing::Rest if stone.inventory.gems_left == 0 && board.has_goal_at(main_stone) => Landing::Goal,
        landing => landing,
    };
    let broke = if let Stop::Breaks(block) = stop { Some(block) } else { None };
    let made = Move { from, direction, to: stone.at, broke, landing };
    Some(MoveResult { made, pushed, inventory: stone.inventory })
}

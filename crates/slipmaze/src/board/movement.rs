//! The rule of movement. The game, the checker and the general search all call [`make_move`], and the tuned searches
//! are tested against it.

use super::{Effect, Piece};
use crate::{Direction, Edge, Finish, Jump, Point, Rules, Size, Throw, Tile};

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

/// Why a piece goes no further.
#[derive(Clone, Copy)]
enum Stop {
    Lands(Landing),
    Breaks(Point),
    AtCrate(Point),
}

impl Stop {
    const RESTS: Self = Self::Lands(Landing::Rest);

    #[inline]
    fn landing(self) -> Landing {
        if let Self::Lands(landing) = self { landing } else { Landing::Rest }
    }
}

/// A piece on its way. A crate travels as a stone does, but takes, opens, closes and breaks nothing.
struct Traveller {
    piece: Piece,
    from: Point,
    /// For a crate, where the stone that pushes it stood, and where it stands now.
    pusher: Option<(Point, Point)>,
    at: Point,
    heading: Direction,
    has_moved: bool,
    is_on_gate: bool,
    inventory: Inventory,
    changes: u32,
}

impl Traveller {
    #[inline]
    fn new(piece: Piece, from: Point, heading: Direction, inventory: Inventory) -> Self {
        let (pusher, has_moved, is_on_gate) = (None, false, false);
        Self { piece, from, pusher, at: from, heading, has_moved, is_on_gate, inventory, changes: 0 }
    }

    /// Steps until it stops, or gives `None` if it never would.
    ///
    /// It never stops if it is where it was before, with the same heading and no tile changed since. Comparing with one
    /// earlier moment, which is renewed after 1, 2, 4, … steps, finds any such circle (Brent's method).
    #[inline]
    fn travel(&mut self, board: &mut impl BoardView, observe: &mut impl FnMut(MoveEvent)) -> Option<Stop> {
        self.is_on_gate = board.tile_at(self.at).effect() == Effect::CloseBehind;
        let (mut earlier, mut steps) = (None, 0_u64);
        loop {
            if let Some(stop) = self.step(board, observe) {
                return Some(stop);
            }
            let now = Some((self.at, self.heading, self.changes));
            if now == earlier {
                return None;
            }
            steps += 1;
            if steps.is_power_of_two() {
                earlier = now;
            }
        }
    }

    /// Enters the next tile if it can, and says why it goes no further, if it does not.
    #[inline]
    fn step(&mut self, board: &mut impl BoardView, observe: &mut impl FnMut(MoveEvent)) -> Option<Stop> {
        let (next, wraps) = match self.next_tile(board, observe) {
            Ok(next) => next,
            Err(stop) => return Some(stop),
        };
        let (tile, is_stone) = (board.tile_at(next), self.piece != Piece::Crate);
        let mut arrival = next;
        match (self.other_piece_at(board, next), tile.effect()) {
            (Some(Piece::Crate), _) if is_stone => return Some(Stop::AtCrate(next)),
            (None, Effect::Obstruct { breaks_into: Some(_) }) if is_stone && self.has_moved => {
                observe(MoveEvent::Changes(next));
                return Some(Stop::Breaks(next));
            }
            (Some(_), _) | (None, Effect::Obstruct { .. }) => return Some(Stop::RESTS),
            (None, Effect::TakeKey) if !is_stone || self.inventory.keys == 0 => return Some(Stop::RESTS),
            (None, Effect::Teleport) => {
                arrival = board.twin_of(next);
                observe(MoveEvent::Meets(arrival));
                if self.other_piece_at(board, arrival).is_some() {
                    return Some(Stop::RESTS);
                }
            }
            (None, _) => {}
        }

        observe(MoveEvent::Leaves(self.at, self.heading));
        if wraps {
            observe(MoveEvent::Jumps(Jump::Wrap));
        }
        // On a wrapping board that is one tile wide, a step may not leave the tile at all.
        if self.is_on_gate && is_stone && next != self.at {
            self.change(board, self.at, observe);
        }
        if arrival != next {
            observe(MoveEvent::Leaves(next, self.heading));
            observe(MoveEvent::Jumps(Jump::Portal));
        }
        (self.at, self.has_moved) = (arrival, true);
        self.arrive(board, tile, observe)
    }

    /// The tile ahead, and whether it lies across the edge; or else the fence or the edge that ends the way.
    #[inline]
    fn next_tile(
        &self,
        board: &impl BoardView,
        observe: &mut impl FnMut(MoveEvent),
    ) -> Result<(Point, bool), Stop> {
        let (size, mut next) = (board.size(), self.at.step(self.heading));
        let is_beyond = !size.contains(next);
        let wraps = is_beyond && board.rules().edge == Edge::Wrap;
        let mut is_fenced = |at, side| {
            let is_fenced = board.has_fence(at, side);
            if is_fenced {
                observe(MoveEvent::MeetsFence(at, side));
            }
            is_fenced
        };
        if wraps {
            next = size.wrap(next);
        }
        if is_fenced(self.at, self.heading) || wraps && is_fenced(next, self.heading.opposite()) {
            return Err(Stop::RESTS);
        }
        observe(MoveEvent::Meets(next));
        match board.rules().edge {
            Edge::Wall if is_beyond => Err(Stop::RESTS),
            Edge::Fall if is_beyond => Err(Stop::Lands(Landing::OffBoard)),
            _ => Ok((next, wraps)),
        }
    }

    #[inline]
    fn other_piece_at(&self, board: &impl BoardView, point: Point) -> Option<Piece> {
        match self.pusher {
            Some((_, now)) if point == now => Some(Piece::OtherStone),
            Some((before, _)) if point == before => None,
            _ => board.piece_at(point).filter(|_| point != self.from),
        }
    }

    /// Lets the tile that it has entered act.
    #[inline]
    fn arrive(
        &mut self,
        board: &mut impl BoardView,
        tile: Tile,
        observe: &mut impl FnMut(MoveEvent),
    ) -> Option<Stop> {
        let is_stone = self.piece != Piece::Crate;
        self.is_on_gate = false;
        match tile.effect() {
            Effect::Lose => {
                if !is_stone {
                    observe(MoveEvent::Changes(self.at));
                }
                return Some(Stop::Lands(Landing::Hole));
            }
            Effect::Turn(ways) => self.heading = ways[self.heading as usize],
            Effect::GiveGem if is_stone => {
                self.inventory.gems_left -= 1;
                self.change(board, self.at, observe);
                if self.inventory.gems_left == 0 && board.is_won_by_gems() {
                    return Some(Stop::Lands(Landing::Goal));
                }
            }
            Effect::GiveKey if is_stone => {
                self.inventory.keys += 1;
                self.change(board, self.at, observe);
            }
            Effect::TakeKey => {
                self.inventory.keys -= 1;
                self.change(board, self.at, observe);
            }
            Effect::CloseBehind => self.is_on_gate = true,
            _ => {}
        }
        let can_be_caught = self.piece == Piece::MainStone && self.inventory.gems_left == 0;
        if can_be_caught && board.rules().finish == Finish::Catch && board.has_goal_at(self.at) {
            return Some(Stop::Lands(Landing::Goal));
        }
        (!tile.is_slippery(board.ground())).then_some(Stop::RESTS)
    }

    /// Changes a tile that the stone may meet again in this move.
    #[inline]
    fn change(&mut self, board: &mut impl BoardView, point: Point, observe: &mut impl FnMut(MoveEvent)) {
        board.note_change(point);
        self.changes += 1;
        observe(MoveEvent::Changes(point));
    }
}

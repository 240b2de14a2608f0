//! A move with all that happens on the way.

use super::movement::{CrateMove, Inventory, MoveEvent, MoveResult};
use crate::{Board, Direction, Landing, Move, Point, State, Throw, Tile};

/// A move with all that happens on the way. Draw from this, and do not assume that a move is a straight line.
///
/// ```
/// use slipmaze::{Board, Direction, Point, RuleSet, Tile};
///
/// let board = Board::from_rows(RuleSet::Curling, "S..#G")?;
/// let trace = board.trace(&board.initial_state(), Direction::Right).expect("the way is free");
/// assert_eq!(trace.crossed, [(Point::new(0, 0), Direction::Right), (Point::new(0, 1), Direction::Right)]);
/// assert_eq!(trace.made.to, Point::new(0, 2));
/// assert_eq!(trace.changed, [(Point::new(0, 3), Tile::Ice)]);
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Trace {
    /// The move.
    pub made: Move,
    /// The tiles that the stone leaves on its way to [`Move::to`], from the first, each with the way that it goes.
    /// Both portals of a pair are among them.
    pub crossed: Vec<(Point, Direction)>,
    /// The places in `crossed`, counted from 0, of the tiles from which it jumps to the next.
    pub jumps: Vec<(usize, Jump)>,
    /// The way that it is going at the end: the side on which it is stopped, or falls.
    pub last_direction: Direction,
    /// The places whose tiles change, in order, each with its new tile.
    pub changed: Vec<(Point, Tile)>,
    /// For each of `changed`, how many tiles have been left by then: those of `crossed`, and after them the crate's.
    pub changed_after: Vec<usize>,
    /// The crate that moves after the stone has stopped.
    pub pushed: Option<Push>,
    /// Before the move, and after it.
    pub(super) inventories: [Inventory; 2],
}

/// A step to a tile that need not be beside the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Jump {
    /// From a portal to its twin.
    Portal,
    /// Over the edge, and in on the far side.
    Wrap,
}

/// The way of a crate that a stone has pushed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Push {
    /// Where it stood.
    pub from: Point,
    /// The last tile entered. After a fall over the edge, that is the last tile on the board.
    pub to: Point,
    /// As [`Trace::crossed`].
    pub crossed: Vec<(Point, Direction)>,
    /// As [`Trace::jumps`].
    pub jumps: Vec<(usize, Jump)>,
    /// As [`Trace::last_direction`].
    pub last_direction: Direction,
    /// Whether it rests, fills a hole, or goes over the edge. None of these loses.
    pub landing: Landing,
}

impl Push {
    pub(super) fn crate_move(&self) -> CrateMove {
        CrateMove { from: self.from, to: self.to, landing: self.landing }
    }
}

/// The tiles that one piece leaves, and its jumps.
#[derive(Default)]
struct Way {
    crossed: Vec<(Point, Direction)>,
    jumps: Vec<(usize, Jump)>,
}

impl Board {
    /// The move of [`Board::try_move`], with the tiles that it crosses and those that it changes.
    pub fn trace(&self, state: &State, direction: Direction) -> Option<Trace> {
        self.trace_throw(state, Throw { from: state.position(), direction })
    }

    /// As [`Board::trace`], for any of the stones. It is `None` too if no stone stands there.
    pub fn trace_throw(&self, state: &State, throw: Throw) -> Option<Trace> {
        let (mut ways, mut traveller, mut changed) = ([Way::default(), Way::default()], 0, Vec::new());
        let mut changed_after = Vec::new();
        let MoveResult { made, pushed, inventory } = self.observe_move(state, throw, |event| {
            let way = &mut ways[traveller];
            match event {
                MoveEvent::Meets(_) | MoveEvent::MeetsFence(..) => {}
                MoveEvent::Leaves(point, direction) => way.crossed.push((point, direction)),
                MoveEvent::Jumps(jump) => way.jumps.push((way.crossed.len() - 1, jump)),
                MoveEvent::Changes(point) => {
                    changed.extend(self.changed_tile(point).map(|tile| (point, tile)));
                    changed_after.resize(changed.len(), ways.iter().map(|way| way.crossed.len()).sum());
                }
                MoveEvent::Pushes => traveller = 1,
            }
        })?;
        let [stone, pushed_crate] = ways;
        let last_direction = self.last_direction(&stone, made.to).unwrap_or(throw.direction);
        let pushed = pushed.map(|CrateMove { from, to, landing }| Push {
            from,
            to,
            last_direction: self.last_direction(&pushed_crate, to).unwrap_or(last_direction),
            crossed: pushed_crate.crossed,
            jumps: pushed_crate.jumps,
            landing,
        });
        let (Way { crossed, jumps }, inventories) = (stone, [state.inventory(), inventory]);
        Some(Trace { made, crossed, jumps, last_direction, changed, changed_after, pushed, inventories })
    }

    /// The heading with which a piece ends on `to`, if it has moved.
    fn last_direction(&self, way: &Way, to: Point) -> Option<Direction> {
        let &(_, entered) = way.crossed.last()?;
        Some(self.tile(to)?.turn(entered))
    }
}

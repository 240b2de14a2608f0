//! Why a board has no solution, in terms that a person can check by eye.

use crate::{Board, Direction, Edge, Finish, Landing, Point, Tile, board::Class, outcome::Reason};

/// The most specific reason for a board that is proved unsolvable. `needs_limit` says that the proof uses the limit.
pub(super) fn explain(board: &Board, needs_limit: bool) -> Reason {
    if !has_first_move(board) {
        Reason::NoFirstMove
    } else if board.class() != Class::General
        && !board.goals().iter().any(|&goal| has_stop_in_line(board, goal))
    {
        Reason::NothingToStopAgainst
    } else {
        board.rules().limit.filter(|_| needs_limit).map_or(Reason::NoWay, Reason::BeyondLimit)
    }
}

fn has_first_move(board: &Board) -> bool {
    let state = board.initial_state_for_traces();
    let mut moves = state.throws().filter_map(|throw| board.try_throw(&state, throw));
    moves.any(|made| matches!(made.landing, Landing::Rest | Landing::Goal))
}

/// Whether the stone might come to rest where a last throw would win from, if any blocks in the way were broken.
/// It holds for plain tiles only, on which every move is a straight line.
fn has_stop_in_line(board: &Board, goal: Point) -> bool {
    let slips = |goal| board.tile(goal) == Some(Tile::Ice) && board.rules().finish == Finish::Stop;
    if slips(goal) {
        return Direction::ALL.into_iter().any(|heading| can_stop(board, goal, heading));
    }
    let mut has_line = false;
    for outwards in Direction::ALL {
        let across = Direction::ALL[outwards as usize ^ 1];
        let mut at = goal.step(outwards);
        // The line beyond another goal that catches is checked from that goal, which keeps this linear.
        while !board.is_goal(at) || slips(at) {
            match board.tile(at) {
                Some(Tile::Floor) => return true,
                Some(Tile::Ice | Tile::Block) => has_line = true,
                _ => break,
            }
            // A stop after a throw along the line is no help: the stone was in line before.
            if at == board.start() || can_stop(board, at, across) || can_stop(board, at, across.opposite()) {
                return true;
            }
            at = at.step(outwards);
        }
    }
    // A goal that is walled in lacks a way, not a stop.
    !has_line
}

/// Whether an obstacle would stop a stone at `point`, and there is a tile for it to come from.
fn can_stop(board: &Board, point: Point, heading: Direction) -> bool {
    board.tile(point.step(heading)).map_or(board.rules().edge == Edge::Wall, Tile::is_obstacle)
        && matches!(board.tile(point.step(heading.opposite())), Some(Tile::Floor | Tile::Ice | Tile::Block))
}

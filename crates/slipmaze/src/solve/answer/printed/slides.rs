//! Finding the throws of a sliding puzzle from the marks of a matrix.
//!
//! Following the marks is not enough. A tile keeps only the mark of the last slide that left it, and a broken block is
//! written as a block. So this searches for a route that leaves just the given marks.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::{Board, Direction, Landing, Point, State, Tile, Trace};

/// The search gives up after it has copied about this many bytes.
const MOST_WORK: usize = 1 << 26;

/// A route that leaves the marks.
pub struct Slides {
    pub directions: Vec<Direction>,
    /// Whether it has a throw that the matrix does not show at its first tile.
    pub has_hidden_throw: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Progress {
    state: State,
    /// For each mark, whether the last slide from its tile went that way.
    is_matched: Vec<bool>,
}

/// The shortest winning route that leaves just `marks`, apart from any on goals and on obstacles.
pub fn leaving(board: &Board, marks: impl Iterator<Item = (Point, Direction)>) -> Option<Slides> {
    let is_shown = |at: Point| board.tile(at).is_some_and(Tile::is_ground) && !board.is_goal(at);
    let marks: HashMap<Point, (usize, Direction)> = (marks.filter(|&(at, _)| is_shown(at)).zip(0..))
        .map(|((at, direction), index)| (at, (index, direction)))
        .collect();
    let after = |before: &Progress, trace: &Trace| {
        let mut next = before.clone();
        for (at, direction) in trace.crossed.iter().filter(|&&(at, _)| is_shown(at)) {
            let (index, mark) = marks.get(at)?;
            next.is_matched[*index] = mark == direction;
        }
        next.state.apply_trace(trace);
        Some(next)
    };
    let first = Progress { state: board.initial_state_for_traces(), is_matched: vec![false; marks.len()] };
    let (mut seen, mut work) = (HashSet::from([first.clone()]), 0);
    let mut queue = VecDeque::from([(first, Vec::new())]);
    while let Some((progress, route)) = queue.pop_front() {
        for trace in Direction::ALL.into_iter().filter_map(|way| board.trace(&progress.state, way)) {
            let points = trace.crossed.len() + progress.state.broken().len();
            work += size_of::<Progress>() + marks.len() + route.len() + points * size_of::<Point>();
            if work > MOST_WORK {
                return None;
            }
            let Some(next) = after(&progress, &trace) else { continue };
            let directions = [&route[..], &[trace.made.direction]].concat();
            match trace.made.landing {
                Landing::Goal if !next.is_matched.contains(&false) => {
                    let has_hidden_throw = board.replay(&directions, None).any(|(made, _)| {
                        marks.get(&made.from).is_none_or(|&(_, mark)| mark != made.direction)
                    });
                    return Some(Slides { directions, has_hidden_throw });
                }
                Landing::Rest if seen.insert(next.clone()) => queue.push_back((next, directions)),
                _ => {}
            }
        }
    }
    None
}

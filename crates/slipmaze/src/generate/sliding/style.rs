//! What makes a valid puzzle look designed and not like noise.
//!
//! It has few tiles, set apart and spread over the board; its ends lie far apart; and its solution crosses the
//! whole board in long slides.

use super::{candidate::Candidate, evaluate::Evaluation, target::Target, walkthrough::Walkthrough};
use crate::{
    Direction, Tile,
    solve::{
        general::{SearchBoard, StateGraph},
        index::TileIndex,
    },
};

const PER_TILE: f64 = 0.6;
const PER_TOUCHING_PAIR: f64 = 0.7;
/// A slide of one tile, and one of two.
const PER_SHORT_SLIDE: [f64; 2] = [0.8, 0.25];
/// For a move that goes the same way as the one before.
const PER_REPEAT: f64 = 0.8;
/// The board is cut into this many zones each way.
const ZONES: usize = 3;
const PER_ZONE_OFF_THE_ROUTE: f64 = 0.8;
/// Less than a tile costs, or tiles with no purpose would fill the corners.
const PER_EMPTY_ZONE: f64 = 0.55;
/// For ends side by side.
const NEAR_ENDS: f64 = 4.0;
/// A reward for each state off the solution, up to a number that suits the board.
const PER_WRONG_TURN: f64 = 0.35;
/// A reward for each move back across a broken block, up to one move in three.
const PER_CROSSING: f64 = 1.5;
/// A reward for the first few tiles of each further kind that are in play: a single one looks like an accident.
const PER_EXTRA_TILE: f64 = 1.0;
const REWARDED_EXTRA_TILES: usize = 3;
/// A reward for the first few places at which the solution uses each mechanic.
const PER_USE: f64 = 1.6;
const REWARDED_USES: usize = 4;
/// For each move by which the main stone makes fewer than half.
const PER_MOVE_WAITED: f64 = 2.0;
/// In a level that introduces a kind, for each item of it.
const PER_LESSON_ITEM: f64 = 1.5;

/// How bad the candidate looks. `graph` holds its shortest solutions, and `found` is its evaluation.
pub(super) fn cost(candidate: &Candidate, target: &Target, graph: &StateGraph, found: &Evaluation) -> f64 {
    let (board, moves) = (&candidate.board, found.moves());
    let size = board.grid().size();
    let apart =
        board.goals().iter().map(|&goal| board.grid().distance(candidate.start, goal)).min().unwrap_or(0);
    let nearness = (1.0 - 2.0 * f64::from(apart) / (size.width() + size.height()) as f64).max(0.0);
    let wrong_turns = graph.nodes().partition_point(|node| node.depth < moves) - moves as usize;
    let rewards = PER_WRONG_TURN * wrong_turns.min((moves as usize).max(size.area() / 6)) as f64
        + PER_CROSSING * f64::from(found.gaps(candidate, graph).crossed.min(moves.div_ceil(3)))
        + PER_EXTRA_TILE
            * target.with.iter().map(|&kind| in_play(candidate, graph, kind, moves)).sum::<usize>() as f64;
    if target.needed.is_some() {
        // A first lesson shows as little as it can.
        let special = candidate.placed().iter().filter(|&&index| !candidate.item(index).is_obstacle());
        return tiles_cost(candidate, target)
            + NEAR_ENDS * nearness
            + PER_LESSON_ITEM * special.count() as f64;
    }
    let route_cost = match &found.walkthrough {
        Some(played) => walkthrough_cost(board, target, played),
        None => route_cost(board, graph),
    };
    tiles_cost(candidate, target) + route_cost + NEAR_ENDS * nearness - rewards
}

/// How many placed tiles of that kind end a slide within `moves` moves, up to [`REWARDED_EXTRA_TILES`].
fn in_play(candidate: &Candidate, graph: &StateGraph, kind: Tile, moves: u32) -> usize {
    let mut found = Vec::with_capacity(REWARDED_EXTRA_TILES);
    for hit in graph.nodes().iter().take_while(|node| node.depth < moves).flat_map(|node| node.hit) {
        if candidate.board.tile(hit) == kind && candidate.is_open(hit) && !found.contains(&hit) {
            found.push(hit);
            if found.len() == REWARDED_EXTRA_TILES {
                break;
            }
        }
    }
    found.len()
}

fn tiles_cost(candidate: &Candidate, target: &Target) -> f64 {
    let board = &candidate.board;
    let (mut touching, mut zones) = (0, 0);
    for &index in candidate.placed().iter().chain(candidate.fixed()) {
        zones |= zone(board, index);
        for next in
            [Direction::Right, Direction::Down].map(|direction| board.grid().step(index, direction, 1))
        {
            touching += u32::from(
                board.tile(next) != Tile::Ice && board.grid().size().contains(board.grid().point(next)),
            );
        }
    }
    PER_TILE * candidate.placed().len().abs_diff(target.best_item_count) as f64
        + PER_TOUCHING_PAIR * f64::from(touching)
        + PER_EMPTY_ZONE * missing(zones)
}

fn route_cost(board: &SearchBoard, graph: &StateGraph) -> f64 {
    // The moves come last first.
    let (mut cost, mut zones, mut to, mut next_direction) = (0.0, 0, None, None);
    for (node, way) in graph.solution_back() {
        let direction = way.direction();
        let length = board.steps_between(node.at, direction, to.unwrap_or(node.hit[direction as usize]));
        cost += PER_SHORT_SLIDE.get(length as usize - 1).unwrap_or(&0.0);
        zones |= zone(board, node.at);
        cost += if next_direction == Some(direction) { PER_REPEAT } else { 0.0 };
        (to, next_direction) = (Some(node.at), Some(direction));
    }
    cost + PER_ZONE_OFF_THE_ROUTE * missing(zones)
}

/// [`route_cost`] on a board that is not plain, less a reward for each mechanic that it shows off.
fn walkthrough_cost(board: &SearchBoard, target: &Target, played: &Walkthrough) -> f64 {
    let slides = &played.slides;
    let short: f64 =
        slides.iter().filter_map(|slide| PER_SHORT_SLIDE.get(slide.length.max(1) as usize - 1)).sum();
    let repeats = slides.windows(2).filter(|pair| pair[0].way == pair[1].way).count();
    let zones = slides.iter().fold(0, |zones, slide| zones | zone(board, slide.from));
    let uses: usize = target.mechanics.iter().map(|&mechanic| played.uses(mechanic).min(REWARDED_USES)).sum();
    let own_moves = slides.iter().filter(|slide| slide.way.stone() == 0).count();
    let waiting = slides.len().div_ceil(2).saturating_sub(own_moves);
    PER_MOVE_WAITED * waiting as f64
        + short
        + PER_REPEAT * repeats as f64
        + PER_ZONE_OFF_THE_ROUTE * missing(zones)
        - PER_USE * uses as f64
}

/// The zone of `index`, as one bit.
fn zone(board: &SearchBoard, index: TileIndex) -> u32 {
    let (point, size) = (board.grid().point(index), board.grid().size());
    let part = |place: usize, of: usize| (2 * place + 1) * ZONES / (2 * of);
    1 << (part(point.row, size.height()) * ZONES + part(point.col, size.width()))
}

fn missing(zones: u32) -> f64 {
    (ZONES * ZONES) as f64 - f64::from(zones.count_ones())
}

/// How a shortest solution uses the gaps that broken blocks leave.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gaps {
    /// Moves that go straight on through the block that has just stopped the stone.
    pub straight_on: u32,
    /// Other moves through a gap: the stone comes back to it, which takes foresight.
    pub crossed: u32,
}

impl Gaps {
    /// Those of the solution that `graph` holds, on a plain board.
    pub fn in_lines(board: &SearchBoard, graph: &StateGraph) -> Self {
        let (mut gaps, mut next_direction) = (Self::default(), None);
        for (node, way) in graph.solution_back() {
            let direction = way.direction();
            if next_direction == Some(direction) {
                gaps.straight_on += 1;
                gaps.crossed -= 1;
            }
            // The board shows every block unbroken, so a slide through a gap would now end sooner.
            let is_through = board.tuned_move(node.at, direction).hit != node.hit[direction as usize];
            gaps.crossed += u32::from(is_through);
            next_direction = is_through.then_some(direction);
        }
        gaps
    }

    /// How far the solution, of `moves` moves, is from using gaps well: at least once, and seldom straight on.
    pub fn cost(self, moves: u32) -> f64 {
        let unused = [1.5, 0.6][usize::from(self.straight_on > 0)] * f64::from(self.crossed == 0);
        // A long solution can seldom avoid going straight on.
        unused + if moves <= 15 { 0.3 * f64::from(self.straight_on.saturating_sub(moves / 5)) } else { 0.0 }
    }
}

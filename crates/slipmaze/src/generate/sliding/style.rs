//! What makes a valid puzzle look designed and not like noise.
//!
//! It has few tiles, set apart and spread over the board; its ends lie far apart; and its solution roams the
//! whole board in long slides.

use super::{draft::Draft, plan::Plan};
use crate::{
    Direction, Tile,
    analyze::board::{
        field::{Cell, Field},
        graph::Graph,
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
/// A reward for each state off the solution, up to a number that suits the board: the false trails.
const PER_DECOY: f64 = 0.35;
/// A reward for each move back across a broken block, up to one move in three.
const PER_CROSSING: f64 = 1.5;
/// A reward for the first few tiles of each further kind that are in play: a single one looks like an accident.
const PER_GUEST: f64 = 1.0;
const GUESTS: usize = 3;

/// How bad the draft looks. `graph` holds its shortest solutions, of `moves` moves.
pub(super) fn cost(draft: &Draft, plan: &Plan, graph: &Graph, moves: u32) -> f64 {
    let field = &draft.field;
    let size = field.size();
    let apart = field.goals().iter().map(|&goal| field.distance(draft.start, goal)).min().unwrap_or(0);
    let nearness = (1.0 - 2.0 * f64::from(apart) / (size.width() + size.height()) as f64).max(0.0);
    let decoys = graph.nodes().partition_point(|node| node.depth < moves) - moves as usize;
    let rewards = PER_DECOY * decoys.min((moves as usize).max(size.area() / 6)) as f64
        + PER_CROSSING * f64::from(Gaps::of(field, graph).crossed.min(moves.div_ceil(3)))
        + PER_GUEST * plan.with.iter().map(|&kind| in_play(draft, graph, kind, moves)).sum::<usize>() as f64;
    tiles_cost(draft) + route_cost(field, graph) + NEAR_ENDS * nearness - rewards
}

/// How many tiles of that kind end a slide within `moves` moves, up to [`GUESTS`].
fn in_play(draft: &Draft, graph: &Graph, kind: Tile, moves: u32) -> usize {
    let is_hit = |cell| graph.nodes().iter().any(|node| node.depth < moves && node.hit.contains(cell));
    draft.placed().iter().filter(|&cell| draft.field.tile(*cell) == kind && is_hit(cell)).take(GUESTS).count()
}

fn tiles_cost(draft: &Draft) -> f64 {
    let field = &draft.field;
    let (mut touching, mut zones) = (0, 0);
    for &cell in draft.placed().iter().chain(draft.fixed()) {
        zones |= zone(field, cell);
        for next in [Direction::Right, Direction::Down].map(|direction| field.step(cell, direction, 1)) {
            touching += u32::from(field.tile(next) != Tile::Ice && field.size().contains(field.point(next)));
        }
    }
    PER_TILE * draft.placed().len() as f64
        + PER_TOUCHING_PAIR * f64::from(touching)
        + PER_EMPTY_ZONE * missing(zones)
}

fn route_cost(field: &Field, graph: &Graph) -> f64 {
    let (mut cost, mut zones, mut to, mut then) = (0.0, 0, None, None);
    for (node, direction) in graph.solution_back() {
        let length = field.steps(node.at, direction, to.unwrap_or(node.hit[direction as usize]));
        cost += PER_SHORT_SLIDE.get(length as usize - 1).unwrap_or(&0.0);
        zones |= zone(field, node.at);
        cost += if then == Some(direction) { PER_REPEAT } else { 0.0 };
        (to, then) = (Some(node.at), Some(direction));
    }
    cost + PER_ZONE_OFF_THE_ROUTE * missing(zones)
}

/// The zone of `cell`, as one bit.
fn zone(field: &Field, cell: Cell) -> u32 {
    let (point, size) = (field.point(cell), field.size());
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
    pub rammed: u32,
    /// Other moves through a gap: the stone comes back to it, which takes foresight.
    pub crossed: u32,
}

impl Gaps {
    pub fn of(field: &Field, graph: &Graph) -> Self {
        let (mut gaps, mut then) = (Self::default(), None);
        for (node, direction) in graph.solution_back() {
            if then == Some(direction) {
                gaps.rammed += 1;
                gaps.crossed -= 1;
            }
            // The field shows every block unbroken, so a slide through a gap would now end sooner.
            let is_through = field.slide(node.at, direction).0 != node.hit[direction as usize];
            gaps.crossed += u32::from(is_through);
            then = is_through.then_some(direction);
        }
        gaps
    }

    /// How far the solution, of `moves` moves, is from using gaps well: at least once, and seldom by ramming.
    pub fn shortfall(self, moves: u32) -> f64 {
        let unused = [1.5, 0.6][usize::from(self.rammed > 0)] * f64::from(self.crossed == 0);
        // A long solution has little room to pick and choose.
        unused + if moves <= 15 { 0.3 * f64::from(self.rammed.saturating_sub(moves / 5)) } else { 0.0 }
    }
}

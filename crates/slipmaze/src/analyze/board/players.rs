//! Simulated players, and the effort that they spend on a network of choices.
//!
//! A player heads for its target, misjudging distances a little, never returns to a position, and takes back a move
//! when every other leads to a visited one.

use crate::{Result, memory, random::Random};

pub(super) const PLAYERS: u32 = 8;

/// The effort of a move that is the only one to an unvisited position. A move that is chosen costs 1.
pub(crate) const FORCED_MOVE_EFFORT: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
struct Position {
    /// Where its moves end in [`Choices::moves`]. They begin where those of the position before end.
    moves_end: usize,
    /// How far from the target it looks.
    distance: u32,
    wins_at_once: bool,
}

/// Positions, numbered from the one at which play begins, and the moves between them. It keeps its buffers.
#[derive(Debug, Default)]
pub(super) struct Choices {
    positions: Vec<Position>,
    moves: Vec<u32>,
    /// For each position, the last player who was there.
    last_visitor: Vec<u32>,
    /// The route being played: each position, and whether the move into it was a choice.
    route: Vec<(u32, bool)>,
}

impl Choices {
    pub fn clear(&mut self) {
        self.positions.clear();
        self.moves.clear();
    }

    /// Adds a move from the position that will be added next.
    #[inline]
    pub fn add_move(&mut self, to: u32) -> Result<()> {
        memory::push(&mut self.moves, to)
    }

    #[inline]
    pub fn add_position(&mut self, distance: u32, wins_at_once: bool) -> Result<()> {
        memory::push(&mut self.positions, Position { moves_end: self.moves.len(), distance, wins_at_once })
    }

    pub fn mean_effort(&mut self) -> Result<f64> {
        memory::refill(&mut self.last_visitor, PLAYERS, self.positions.len())?;
        self.route.try_reserve(self.positions.len())?;
        let mut random = Random::new(0, 0);
        let total: f64 = (0..PLAYERS).map(|player| self.play(player, &mut random)).sum();
        Ok(total / f64::from(PLAYERS))
    }

    fn play(&mut self, player: u32, random: &mut Random) -> f64 {
        let cost = |chosen| if chosen { 1.0 } else { FORCED_MOVE_EFFORT };
        let mut effort = FORCED_MOVE_EFFORT;
        self.route.clear();
        self.route.push((0, false));
        while let Some(&(at, chosen)) = self.route.last() {
            let (at, position) = (at as usize, self.positions[at as usize]);
            if position.wins_at_once {
                break;
            }
            self.last_visitor[at] = player;
            let moves_start = at.checked_sub(1).map_or(0, |before| self.positions[before].moves_end);
            let (mut unvisited, mut best) = (0, (u64::MAX, 0));
            for &next in &self.moves[moves_start..position.moves_end] {
                if self.last_visitor[next as usize] != player {
                    // A distance may look up to twice what it is.
                    let distance = u64::from(self.positions[next as usize].distance);
                    best = best.min(((distance + 2) * (16 + random.below(17) as u64), next));
                    unvisited += 1;
                }
            }
            if unvisited == 0 {
                effort += cost(chosen);
                self.route.pop();
            } else {
                effort += cost(unvisited > 1);
                self.route.push((best.1, unvisited > 1));
            }
        }
        effort
    }
}

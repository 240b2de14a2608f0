//! Whether a part of a candidate matters: what its solutions would be without that part.

use super::Evaluator;
use crate::{
    Budget, Mechanic, Result, Tile,
    generate::sliding::{Extra, candidate::Candidate, target::Target},
    solve::general::{Extent, Part},
};

impl Evaluator {
    /// Whether a player who takes `kind` for ice, or for the usual obstacle, is proved to fail.
    ///
    /// Gems and holes only ever hinder. They are needed if they rule out a way that would be shorter.
    pub(super) fn is_needed(
        &mut self,
        candidate: &mut Candidate,
        target: &Target,
        kind: Extra,
        budget: &mut Budget,
    ) -> Result<bool> {
        let mut parts = match kind {
            Extra::Tile(tile) => candidate.tiles_of(tile),
            Extra::Mechanic(mechanic) => candidate.parts_of(mechanic),
        };
        let (start, moves) = (candidate.start, self.graph.solutions().map_or(0, |solutions| solutions.moves));
        let mut mistakes = vec![Tile::Ice];
        match kind {
            Extra::Mechanic(Mechanic::Keys) => {
                parts.retain(
                    |&part| matches!(part, Part::Tile(index) if candidate.board.tile(index) == Tile::Key),
                );
            }
            Extra::Mechanic(Mechanic::Crates | Mechanic::Stones) => {
                let tile_under =
                    |&part: &Part| if let Part::Piece(index) = part { Part::Tile(index) } else { part };
                parts.extend(parts.iter().map(tile_under).collect::<Vec<_>>());
                mistakes.push(target.obstacle);
            }
            Extra::Tile(Tile::Wall | Tile::Block) => mistakes.push(target.obstacle),
            _ => {}
        }
        let only_hinders = matches!(kind, Extra::Tile(Tile::Hole) | Extra::Mechanic(Mechanic::Gems));
        for tile in mistakes {
            let explore =
                |board: &mut _| self.variant.explore(board, start, Extent::Shortest(u32::MAX), budget);
            let is_settled = candidate.board.without(&parts, tile, explore)?;
            let fewest = self.variant.solutions().map(|solutions| solutions.moves);
            if !is_settled
                || if only_hinders { fewest.is_none_or(|fewest| fewest >= moves) } else { fewest.is_some() }
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn kind_matters(
        &mut self,
        candidate: &mut Candidate,
        target: &Target,
        kind: Tile,
        budget: &mut Budget,
    ) -> Result<bool> {
        let parts = candidate.tiles_of(kind);
        budget.spend_overhead(
            (candidate.fixed().len() + candidate.placed().len()) as u64 / 32 + parts.len() as u64 / 4,
        );
        let is_other_obstacle = kind.is_obstacle() && kind != target.obstacle;
        Ok(!parts.is_empty()
            && self.changes_solutions(candidate, &parts, Tile::Ice, budget)?
            && (!is_other_obstacle || self.changes_solutions(candidate, &parts, target.obstacle, budget)?))
    }

    /// Whether it is proved that the candidate evaluated last would have shortest solutions of another length or
    /// number without `parts`, and with `tile` in place of those that are tiles.
    pub fn changes_solutions(
        &mut self,
        candidate: &mut Candidate,
        parts: &[Part],
        tile: Tile,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (start, solutions) = (candidate.start, self.graph.solutions());
        let extent = Extent::Shortest(solutions.map_or(0, |solutions| solutions.moves));
        candidate.board.without(parts, tile, |board| {
            Ok(!board.needs_moves(start)
                || self.variant.explore(board, start, extent, budget)?
                    && self.variant.solutions() != solutions)
        })
    }
}

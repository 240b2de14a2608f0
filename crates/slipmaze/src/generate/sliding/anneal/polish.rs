//! Editing a valid candidate so that it stays valid: first towards a good style, then until every obstacle matters.

use super::Annealer;
use crate::{
    Budget, Result, Tile,
    generate::sliding::{candidate::Snapshot, evaluate::Evaluation, ramp::HashClass, style},
};

/// The steps spent on style. Several stones get more, as each edit takes many.
const POLISH_STEPS: u64 = 150_000;
/// The cap on all of the styling, however small the budget. Only boards with thousands of tiles to prune reach it.
const LEAST_STYLING_STEPS: u64 = 4_000_000;
/// The edits in which a polished candidate must become minimal and get the hash remainder that it needs.
const FINISHING_EDITS: u64 = 10_000;
/// While polishing, what an unmet preference and an obstacle that does not matter weigh against style.
const PREFERENCE_WEIGHT: f64 = 10.0;
const IDLE_WEIGHT: f64 = 6.0;

impl Annealer<'_> {
    /// Improves the style of a valid candidate, and says whether it then meets the whole target.
    pub(super) fn polish(&mut self, valid: &Snapshot, budget: &mut Budget) -> Result<bool> {
        // Styling has a budget of its own and is paid for afterwards, so that a tight budget never loses a valid puzzle.
        let styling = &mut Budget::steps(budget.limit().max(LEAST_STYLING_STEPS));
        let mut cost = f64::INFINITY;
        self.candidate.restore(valid);
        if budget.is_cancelled() || !self.keep_if_valid(&mut cost, 0.0, false, styling)? {
            return Ok(false);
        }
        if self.target.has_style {
            self.improve_style(&mut cost, styling)?;
        }
        let is_finished =
            (!self.target.minimal && self.target.hash_class.modulus == 1) || self.finish(budget)?;
        self.idle.clear();
        budget.spend(styling.spent());
        budget.spend_overhead(styling.overhead());
        Ok(is_finished)
    }

    fn improve_style(&mut self, cost: &mut f64, styling: &mut Budget) -> Result<()> {
        self.prune(cost, styling)?;
        if self.target.longest && self.target.minimal {
            // What is left of the budget must last for several candidates.
            return Ok(());
        }
        let steps = if self.target.has_stones { 4 * POLISH_STEPS } else { POLISH_STEPS };
        let end = styling.spent() + steps;
        while let Some(left) = end.checked_sub(styling.spent()).filter(|_| styling.left() > 0) {
            self.try_for_style(cost, 0.8 * left as f64 / steps as f64, false, styling)?;
        }
        self.prune(cost, styling)
    }

    /// Takes away each tile that the candidate is better without, as far as the budget goes.
    fn prune(&mut self, cost: &mut f64, budget: &mut Budget) -> Result<()> {
        for index in self.candidate.placed().to_vec() {
            if budget.left() == 0 {
                break;
            }
            if self.target.obstacles.is_none() || !self.candidate.item(index).is_obstacle() {
                self.candidate.remove(index);
                self.keep_if_valid(cost, 0.0, false, budget)?;
            }
        }
        Ok(())
    }

    /// Goes on editing until the candidate is minimal, if it must be, and its hash has the right remainder.
    fn finish(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut cost = f64::INFINITY;
        let HashClass { remainder, modulus } = self.target.hash_class;
        if !self.keep_if_valid(&mut cost, 0.0, self.target.minimal, budget)? {
            return Ok(false);
        }
        let mut is_new = true;
        for _ in 0..FINISHING_EDITS.saturating_mul(modulus.div_ceil(50)) {
            if budget.left() == 0 {
                break;
            } else if is_new && self.idle.is_empty() && self.candidate.hash() % modulus == remainder {
                return Ok(true);
            }
            is_new = self.try_for_style(&mut cost, 1.0, self.target.minimal, budget)?;
        }
        Ok(false)
    }

    fn try_for_style(
        &mut self,
        cost: &mut f64,
        temperature: f64,
        counts_idle: bool,
        budget: &mut Budget,
    ) -> Result<bool> {
        let tolerance = self.tolerance(temperature);
        Ok(self.edit(budget) && self.keep_if_valid(cost, tolerance, counts_idle, budget)?)
    }

    /// Keeps the edited candidate if it is valid and costs at most `tolerance` more than `cost`, and updates `cost`.
    fn keep_if_valid(
        &mut self,
        cost: &mut f64,
        tolerance: f64,
        counts_idle: bool,
        budget: &mut Budget,
    ) -> Result<bool> {
        let Self { target, candidate, evaluator, .. } = self;
        let ceiling = *cost + tolerance;
        let is_too_costly = |found: &Evaluation| !found.cost.is_valid();
        let Some(found) = evaluator.evaluate(candidate, target, is_too_costly, budget)? else {
            candidate.undo();
            return Ok(false);
        };
        let moves = found.moves();
        budget.spend(u64::from(moves) + (candidate.placed().len() + candidate.fixed().len()) as u64 / 2);
        budget.spend_overhead(candidate.board.goals().len() as u64 / 8);
        let mut new_cost = PREFERENCE_WEIGHT * found.cost.preferred
            + style::cost(candidate, target, &evaluator.graph, &found);
        let mut idle = Vec::new();
        for index in if counts_idle { candidate.placed().to_vec() } else { Vec::new() } {
            if new_cost <= ceiling
                && (candidate.item(index).is_obstacle() || candidate.item(index).mechanic().is_some())
                && !evaluator.changes_solutions(candidate, &[candidate.part(index)], Tile::Ice, budget)?
            {
                idle.push(index);
                new_cost += IDLE_WEIGHT;
            }
        }
        if new_cost > ceiling {
            candidate.undo();
            return Ok(false);
        }
        (*cost, self.idle) = (new_cost, idle);
        self.keep(found);
        Ok(true)
    }
}

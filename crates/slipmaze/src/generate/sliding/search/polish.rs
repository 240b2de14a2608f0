//! The walk among valid drafts: towards a good style, and then until every obstacle matters.

use super::Search;
use crate::{
    Budget, Result, Tile,
    generate::sliding::{draft::Snapshot, judge::Findings, style},
};

/// The steps spent on style.
const POLISH_STEPS: u64 = 150_000;
/// The edits in which a polished draft must become minimal and fall into its class.
const SETTLING: u64 = 10_000;
/// While polishing, what a wish and an obstacle that does not matter weigh against style.
const WISH_WEIGHT: f64 = 10.0;
const IDLE_WEIGHT: f64 = 6.0;

impl Search<'_> {
    /// Improves the style of a valid draft, and says whether it then meets the whole plan.
    pub(super) fn polish(&mut self, valid: &Snapshot, budget: &mut Budget) -> Result<bool> {
        // Styling is short. It is paid for afterwards, so that a tight budget never loses a valid puzzle.
        let styling = &mut Budget::default();
        let mut cost = f64::INFINITY;
        self.draft.restore(valid);
        if budget.is_cancelled() || !self.keep_if_valid(&mut cost, 0.0, false, styling)? {
            return Ok(false);
        }
        self.prune(&mut cost, styling)?;
        let end = styling.spent() + POLISH_STEPS;
        while let Some(left) = end.checked_sub(styling.spent()) {
            self.try_for_style(&mut cost, 0.8 * left as f64 / POLISH_STEPS as f64, false, styling)?;
        }
        self.prune(&mut cost, styling)?;
        let is_settled = (!self.plan.minimal && self.plan.class.1 == 1) || self.settle(budget)?;
        self.idle.clear();
        budget.spend(styling.spent());
        Ok(is_settled)
    }

    /// Takes away each tile that the draft is better without.
    fn prune(&mut self, cost: &mut f64, budget: &mut Budget) -> Result<()> {
        for cell in self.draft.placed().to_vec() {
            if self.plan.obstacles.is_none() || !self.draft.field.tile(cell).is_obstacle() {
                self.draft.put(cell, Tile::Ice);
                self.keep_if_valid(cost, 0.0, false, budget)?;
            }
        }
        Ok(())
    }

    /// Walks on until the draft is as minimal as it must be, and in its class.
    fn settle(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut cost = f64::INFINITY;
        let (residue, classes) = self.plan.class;
        if !self.keep_if_valid(&mut cost, 0.0, self.plan.minimal, budget)? {
            return Ok(false);
        }
        let mut is_new = true;
        for _ in 0..SETTLING.saturating_mul(classes.div_ceil(50)) {
            if budget.left() == 0 {
                break;
            } else if is_new && self.idle.is_empty() && self.draft.fingerprint() % classes == residue {
                return Ok(true);
            }
            is_new = self.try_for_style(&mut cost, 1.0, self.plan.minimal, budget)?;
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
        let slack = self.slack(temperature);
        Ok(self.edit(budget) && self.keep_if_valid(cost, slack, counts_idle, budget)?)
    }

    /// Keeps the edited draft if it is valid and costs at most `slack` more than `cost`, which it then updates.
    fn keep_if_valid(
        &mut self,
        cost: &mut f64,
        slack: f64,
        counts_idle: bool,
        budget: &mut Budget,
    ) -> Result<bool> {
        let Self { plan, draft, judge, .. } = self;
        let ceiling = *cost + slack;
        let is_hopeless = |found: &Findings| !found.cost.is_valid();
        let Some(found) = judge.judge(draft, plan, is_hopeless, budget)? else {
            draft.undo();
            return Ok(false);
        };
        let moves = found.moves();
        budget.spend(u64::from(moves) + (draft.placed().len() + draft.fixed().len()) as u64 / 2);
        let mut new_cost = WISH_WEIGHT * found.cost.wishes + style::cost(draft, plan, &judge.graph, moves);
        let mut idle = Vec::new();
        for cell in if counts_idle { draft.placed().to_vec() } else { Vec::new() } {
            if new_cost <= ceiling
                && draft.field.tile(cell).is_obstacle()
                && !judge.changes_solutions(draft, &[cell], Tile::Ice, budget)?
            {
                idle.push(cell);
                new_cost += IDLE_WEIGHT;
            }
        }
        if new_cost > ceiling {
            draft.undo();
            return Ok(false);
        }
        (*cost, self.idle) = (new_cost, idle);
        self.keep(found);
        Ok(true)
    }
}

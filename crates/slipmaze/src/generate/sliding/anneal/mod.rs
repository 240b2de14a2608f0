//! Simulated annealing: first to a *valid* candidate, which has all that is required, and then to one that looks good.

mod gave_up;
mod polish;

use super::{
    Sketch,
    candidate::{Candidate, Snapshot},
    edit::RandomEditor,
    evaluate::{Cost, Evaluation, Evaluator},
    item::Item,
    target::Target,
};
use crate::{
    Board, Budget, Error, Result,
    random::Random,
    solve::{general::StateGraph, index::TileIndex},
};

/// The steps that an edit costs, besides its states.
const STEPS_PER_EDIT: u64 = 4;
/// The edits of the first round. A round cools a fresh candidate, and each is longer than the one before.
const FIRST_ROUND: u64 = 6_000;
/// The rounds after which a request counts as hard, so that preferences would only slow the search.
const ROUNDS_WITH_PREFERENCES: u32 = 3;
/// The edits for which a valid candidate is held back while the search looks for one that meets every preference.
const EDITS_FOR_PREFERENCES: u64 = 1_500;
/// How many edits a round may try, and its temperatures at the first and the last.
struct Round {
    edits: u64,
    hot: f64,
    cold: f64,
}

pub(super) struct Annealer<'a> {
    target: Target,
    sketch: &'a Sketch,
    candidate: Candidate,
    evaluator: Evaluator,
    /// The states of the candidate as it was last kept, and what was found out about it.
    graph: StateGraph,
    found: Evaluation,
    /// While a puzzle is being made minimal, its obstacles that do not matter.
    idle: Vec<TileIndex>,
    /// The candidate that came nearest to what is required.
    nearest: Evaluation,
    random: Random,
    /// How many rounds have begun.
    round: u32,
}

impl<'a> Annealer<'a> {
    pub fn new(target: Target, sketch: &'a Sketch, random: Random) -> Result<Self> {
        let candidate = Candidate::new(sketch, &target.mechanics)?;
        let unknown = Evaluation { cost: Cost::UNKNOWN, ..Evaluation::default() };
        Ok(Self {
            evaluator: Evaluator::new(&candidate, &target)?,
            graph: StateGraph::new(&candidate.board, usize::MAX)?,
            found: unknown.clone(),
            idle: Vec::new(),
            nearest: unknown,
            target,
            sketch,
            candidate,
            random,
            round: 0,
        })
    }

    /// A board that meets the target, and the length of its shortest solution.
    pub fn run(mut self, budget: &mut Budget) -> Result<(Board, u32)> {
        let is_done = if self.target.longest { self.find_longest(budget)? } else { self.find_any(budget)? };
        match self.found.solutions {
            Some(solutions) if is_done => Ok((self.candidate.to_board(self.sketch)?, solutions.moves)),
            _ => Err(gave_up::error(&self.target, &self.nearest)),
        }
    }

    fn find_any(&mut self, budget: &mut Budget) -> Result<bool> {
        while budget.left() > 0 {
            if let Some((valid, _)) = self.anneal(budget)?.pop()
                && self.polish(&valid, budget)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn find_longest(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut records = Vec::new();
        budget.share(budget.left() - budget.left() / 8, |budget| {
            while budget.left() > 0 && !self.target.moves.is_empty() {
                records.extend(self.anneal(budget)?);
            }
            Ok::<_, Error>(())
        })?;
        // The longest may be impossible to make minimal, and so may those just below it.
        while let Some((valid, moves)) = records.pop() {
            (self.target.moves, self.target.preferred_moves) = (moves..=moves, moves..=moves);
            if budget.share(budget.left() / 2, |budget| self.polish(&valid, budget))? {
                return Ok(true);
            }
            if budget.left() == 0 {
                break;
            }
            records.truncate(records.len() - records.len() / 4);
        }
        Ok(false)
    }

    /// Cools a fresh candidate. It gives the valid candidates that it met and their lengths, each better than the last.
    fn anneal(&mut self, budget: &mut Budget) -> Result<Vec<(Snapshot, u32)>> {
        let Round { edits, hot, cold } = self.begin_round(budget);
        let (mut valid, mut lowest_cost, mut last_edit) = (Vec::new(), f64::INFINITY, edits);
        for edit in 0..edits {
            if edit > last_edit || budget.left() == 0 {
                break;
            }
            if !self.try_for_lower_cost(hot + (cold - hot) * edit as f64 / edits as f64, budget)? {
                continue;
            }
            let (cost, moves) = (self.found.cost, self.found.moves());
            if cost.is_valid() || cost.required < self.nearest.cost.required {
                self.nearest = self.found.clone();
            }
            if !cost.is_valid() || cost.preferred >= lowest_cost {
                continue;
            }
            budget.spend_overhead(self.candidate.placed().len() as u64 / 4);
            valid.push((self.candidate.snapshot(), moves));
            if self.target.longest && self.target.require_longer(moves) {
                self.found.cost = Cost { required: 1.0, preferred: 0.0 };
            } else if self.target.longest || cost.preferred <= 0.0 {
                break;
            } else {
                (lowest_cost, last_edit) = (cost.preferred, edit + EDITS_FOR_PREFERENCES);
            }
        }
        Ok(valid)
    }

    /// Starts on a fresh candidate.
    fn begin_round(&mut self, budget: &mut Budget) -> Round {
        let Self { target, candidate, random, round, .. } = self;
        if *round == ROUNDS_WITH_PREFERENCES {
            target.drop_preferences();
        }
        let open = candidate.open().len();
        let moves =
            if target.longest { open / 4 + 1 } else { (*target.preferred_moves.end() as usize).min(open) };
        let mut items: Vec<_> =
            target.mechanics.iter().flat_map(|&mechanic| Item::first_of(mechanic, random)).collect();
        if let Some(count) = target.obstacles {
            items.splice(0..0, vec![Item::Tile(target.obstacle); count]);
        } else {
            // Several stones begin among many walls, where they have few states.
            let count = if target.has_stones { open * 2 / 5 } else { open / 6 };
            let drawn = (0..count.min(4 * moves)).map(|_| Item::any(target, random));
            items.extend(
                drawn.map(|item| if item.mechanic().is_some() { Item::Tile(target.obstacle) } else { item }),
            );
        }
        candidate.scatter(items.into_iter(), random);
        budget.spend(open as u64);
        self.found = Evaluation { cost: Cost::UNKNOWN, ..Evaluation::default() };
        // Some requests have no answer with few states, so later rounds allow more.
        let states = if target.has_stones { 800 } else { 300 } + 10 * moves;
        self.evaluator.allow_states(states << (*round / 2).min(6));
        self.graph.max_states = self.evaluator.graph.max_states;
        // A low temperature suits a board with room to spare, where edits add up. A crowded one needs a wider search.
        let is_tight = target.obstacles.is_some() || (*round >= ROUNDS_WITH_PREFERENCES && *round % 2 == 1);
        let (hot, cold) = if is_tight { (0.75, 0.5) } else { (0.4, 0.2) };
        let first = FIRST_ROUND + 15 * moves as u64 * moves.min(300) as u64;
        let edits = (0..(*round).min(24)).fold(first, |edits, _| edits + edits / 3);
        *round += 1;
        Round { edits, hot, cold }
    }

    /// Draws an edit, and says whether it fits.
    fn edit(&mut self, budget: &mut Budget) -> bool {
        let Self { target, candidate, graph, idle, random, .. } = self;
        budget.spend(STEPS_PER_EDIT + candidate.placed().len() as u64 / 64);
        RandomEditor { candidate, target, graph, unwanted: idle, random }.edit()
    }

    /// How much worse a candidate may get in this step. Drawing it first lets the evaluator stop early.
    fn tolerance(&mut self, temperature: f64) -> f64 {
        -temperature * libm::log(1.0 - self.random.unit())
    }

    fn keep(&mut self, found: Evaluation) {
        self.candidate.keep();
        std::mem::swap(&mut self.graph, &mut self.evaluator.graph);
        self.found = found;
    }

    /// One step of the annealing. It says whether the candidate was kept and evaluated.
    fn try_for_lower_cost(&mut self, temperature: f64, budget: &mut Budget) -> Result<bool> {
        // A fresh candidate is evaluated even if no edit fits: it may be the only one there is.
        if !self.edit(budget) && self.found.cost.total().is_finite() {
            return Ok(false);
        }
        let ceiling = self.found.cost.total() + self.found.size_penalty + self.tolerance(temperature);
        let Self { target, candidate, evaluator, .. } = self;
        let found = if evaluator.place_goal(candidate, target, ceiling, budget)? {
            evaluator.evaluate(
                candidate,
                target,
                |found| found.cost.total() + found.size_penalty > ceiling,
                budget,
            )?
        } else {
            None
        };
        let is_kept = found.is_some();
        match found {
            Some(found) => self.keep(found),
            // A candidate that cannot be evaluated is edited at random until it can be.
            None if ceiling.is_infinite() => self.candidate.keep(),
            None => self.candidate.undo(),
        }
        Ok(is_kept)
    }
}

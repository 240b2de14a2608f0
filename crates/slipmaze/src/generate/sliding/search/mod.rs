//! Simulated annealing: first to a draft with no faults, then among such drafts to one that looks good.

mod polish;
mod shortfall;

use super::{
    Sketch,
    draft::{Draft, Snapshot},
    edit::{self, Editor},
    judge::{Cost, Findings, Judge},
    plan::Plan,
};
use crate::{
    Board, Budget, Error, Result,
    analyze::board::{field::Cell, graph::Graph},
    random::Random,
};

/// The steps that an edit costs, besides its states.
const STEPS_PER_EDIT: u64 = 4;
/// The edits of the first round. A round cools a fresh draft, and each is longer than the one before.
const FIRST_ROUND: u64 = 6_000;
/// The rounds after which a request counts as hard, so that wishes would only be in the way.
const HOPEFUL_ROUNDS: u32 = 3;
/// The edits for which a valid draft is held back in the hope of one that grants every wish.
const PATIENCE: u64 = 1_500;
/// How many edits a round may try, and its temperatures at the first and the last.
struct Round {
    edits: u64,
    hot: f64,
    cold: f64,
}

pub(super) struct Search<'a> {
    plan: Plan,
    sketch: &'a Sketch,
    draft: Draft,
    judge: Judge,
    /// The states of the draft as it was last kept, and what was found out about it.
    graph: Graph,
    found: Findings,
    /// While a minimal puzzle settles, its obstacles that do not matter.
    idle: Vec<Cell>,
    /// The draft with the fewest faults so far.
    nearest: Findings,
    random: Random,
    /// How many rounds have begun.
    round: u32,
}

impl<'a> Search<'a> {
    pub fn new(plan: Plan, sketch: &'a Sketch, random: Random) -> Result<Self> {
        let draft = Draft::new(sketch)?;
        let unknown = Findings { cost: Cost::UNKNOWN, ..Findings::default() };
        Ok(Self {
            judge: Judge::new(&draft, &plan)?,
            graph: Graph::new(&draft.field, usize::MAX)?,
            found: unknown.clone(),
            idle: Vec::new(),
            nearest: unknown,
            plan,
            sketch,
            draft,
            random,
            round: 0,
        })
    }

    /// A board that meets the plan, and the length of its shortest solution.
    pub fn run(mut self, budget: &mut Budget) -> Result<(Board, u32)> {
        let is_done = if self.plan.longest { self.find_longest(budget)? } else { self.find_any(budget)? };
        match self.found.solutions {
            Some(solutions) if is_done => Ok((self.draft.to_board(self.sketch)?, solutions.moves)),
            _ => Err(shortfall::error(&self.plan, &self.nearest)),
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
            while budget.left() > 0 && !self.plan.moves.is_empty() {
                records.extend(self.anneal(budget)?);
            }
            Ok::<_, Error>(())
        })?;
        // The longest may refuse to become minimal.
        while let Some((valid, moves)) = records.pop() {
            (self.plan.moves, self.plan.wished_moves) = (moves..=moves, moves..=moves);
            if budget.share(budget.left() / 2, |budget| self.polish(&valid, budget))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Cools a fresh draft. It gives the valid drafts that it met and their lengths, each better than the last.
    fn anneal(&mut self, budget: &mut Budget) -> Result<Vec<(Snapshot, u32)>> {
        let Round { edits, hot, cold } = self.begin_round(budget);
        let (mut valid, mut least_wishes, mut last_edit) = (Vec::new(), f64::INFINITY, edits);
        for edit in 0..edits {
            if edit > last_edit || budget.left() == 0 {
                break;
            }
            if !self.try_for_fewer_faults(hot + (cold - hot) * edit as f64 / edits as f64, budget)? {
                continue;
            }
            let (cost, moves) = (self.found.cost, self.found.moves());
            if cost.is_valid() || cost.faults < self.nearest.cost.faults {
                self.nearest = self.found.clone();
            }
            if !cost.is_valid() || cost.wishes >= least_wishes {
                continue;
            }
            valid.push((self.draft.snapshot(), moves));
            if self.plan.longest && self.plan.outdo(moves) {
                self.found.cost = Cost { faults: 1.0, wishes: 0.0 };
            } else if self.plan.longest || cost.wishes <= 0.0 {
                break;
            } else {
                (least_wishes, last_edit) = (cost.wishes, edit + PATIENCE);
            }
        }
        Ok(valid)
    }

    /// Starts on a fresh draft.
    fn begin_round(&mut self, budget: &mut Budget) -> Round {
        let Self { plan, draft, random, round, .. } = self;
        if *round == HOPEFUL_ROUNDS {
            plan.drop_wishes();
        }
        let open = draft.open().len();
        let moves = if plan.longest { open / 4 + 1 } else { (*plan.wished_moves.end() as usize).min(open) };
        let tiles: Vec<_> = match plan.obstacles {
            Some(count) => vec![plan.obstacle; count],
            None => (0..(open / 6).min(4 * moves)).map(|_| edit::any_tile(plan, random)).collect(),
        };
        draft.scatter(tiles.into_iter(), random);
        budget.spend(open as u64);
        self.found = Findings { cost: Cost::UNKNOWN, ..Findings::default() };
        // Some requests have no answer with few states, so later rounds allow more.
        self.judge.allow_states((300 + 10 * moves) << (*round / 2).min(6));
        self.graph.max_states = self.judge.graph.max_states;
        // Cold suits a board with room to spare, where edits add up. A tight one must be searched far and wide.
        let is_tight = plan.obstacles.is_some() || (*round >= HOPEFUL_ROUNDS && *round % 2 == 1);
        let (hot, cold) = if is_tight { (0.75, 0.5) } else { (0.4, 0.2) };
        let first = FIRST_ROUND + 15 * moves as u64 * moves.min(300) as u64;
        let edits = (0..(*round).min(24)).fold(first, |edits, _| edits + edits / 3);
        *round += 1;
        Round { edits, hot, cold }
    }

    /// Draws an edit, and says whether it fits.
    fn edit(&mut self, budget: &mut Budget) -> bool {
        let Self { plan, draft, graph, idle, random, .. } = self;
        budget.spend(STEPS_PER_EDIT + draft.placed().len() as u64 / 64);
        Editor { draft, plan, graph, unwanted: idle, random }.edit()
    }

    /// How much worse a draft may get in this step. Drawing it first lets the judge stop early.
    fn slack(&mut self, temperature: f64) -> f64 {
        -temperature * libm::log(1.0 - self.random.unit())
    }

    fn keep(&mut self, found: Findings) {
        self.draft.keep();
        std::mem::swap(&mut self.graph, &mut self.judge.graph);
        self.found = found;
    }

    /// One step of the annealing. It says whether the draft was kept and judged.
    fn try_for_fewer_faults(&mut self, temperature: f64, budget: &mut Budget) -> Result<bool> {
        // A fresh draft is judged even if no edit fits: it may be the only one there is.
        if !self.edit(budget) && self.found.cost.total().is_finite() {
            return Ok(false);
        }
        let ceiling = self.found.cost.total() + self.found.bulk + self.slack(temperature);
        let Self { plan, draft, judge, .. } = self;
        let found = if judge.aim(draft, plan, ceiling, budget)? {
            judge.judge(draft, plan, |found| found.cost.total() + found.bulk > ceiling, budget)?
        } else {
            None
        };
        let is_kept = found.is_some();
        match found {
            Some(found) => self.keep(found),
            // A draft that cannot be judged must be free to drift until it can.
            None if ceiling.is_infinite() => self.draft.keep(),
            None => self.draft.undo(),
        }
        Ok(is_kept)
    }
}

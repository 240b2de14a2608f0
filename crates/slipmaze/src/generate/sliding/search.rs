//! Simulated annealing: first to a draft with no faults, then among such drafts to one that looks good.

use super::{
    Sketch,
    draft::{Draft, Snapshot},
    edit::{self, Editor},
    judge::{Cost, Findings, Judge},
    plan::{Need, Plan},
    style,
};
use crate::{
    Board, Budget, Error, ErrorKind, Result, Tile,
    analyze::board::{effort, field::Cell, graph::Graph},
    random::Random,
};

pub(super) fn knob(name: &str, default: f64) -> f64 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

/// The steps that an edit costs, besides its states.
const STEPS_PER_EDIT: u64 = 4;
/// The edits of the first round. A round cools a fresh draft, and each is longer than the one before.
const FIRST_ROUND: u64 = 6_000;
/// The edits for which a valid draft is held back in the hope of one that grants every wish.
const PATIENCE: u64 = 1_500;
/// The steps spent on style.
const POLISH_STEPS: u64 = 150_000;
/// The edits in which a polished draft must become minimal and fall into its class.
const SETTLING: u64 = 10_000;
/// While polishing, what a wish and an obstacle that does not matter weigh against style.
const WISH_WEIGHT: f64 = 10.0;
const IDLE_WEIGHT: f64 = 6.0;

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
        })
    }

    /// A board that meets the plan, and the length of its shortest solution.
    pub fn run(mut self, budget: &mut Budget) -> Result<(Board, u32)> {
        let is_done = if self.plan.longest { self.find_longest(budget)? } else { self.find_any(budget)? };
        match self.found.solutions {
            Some(solutions) if is_done => Ok((self.draft.to_board(self.sketch)?, solutions.moves)),
            _ => Err(self.gave_up()),
        }
    }

    fn find_any(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut round = 0;
        while budget.left() > 0 {
            if let Some(valid) = self.anneal(round, budget)?.pop()
                && self.polish(&valid.0, budget)?
            {
                return Ok(true);
            }
            round += 1;
        }
        Ok(false)
    }

    fn find_longest(&mut self, budget: &mut Budget) -> Result<bool> {
        let mut records: Vec<(Snapshot, Findings)> = Vec::new();
        let mut round = 0;
        budget.share(budget.left() - budget.left() / 8, |budget| {
            while budget.left() > 0 && records.last().is_none_or(|(_, found)| found.cost.wishes > 0.0) {
                let least = records.last().map_or(f64::INFINITY, |(_, found)| found.cost.wishes);
                records.extend(
                    self.anneal(round, budget)?.into_iter().filter(|(_, found)| found.cost.wishes < least),
                );
                round += 1;
            }
            Ok::<_, Error>(())
        })?;
        while let Some((snapshot, Findings { solutions: Some(solutions), .. })) = records.pop() {
            self.plan.moves = solutions.moves..=solutions.moves;
            self.plan.wished_moves = self.plan.moves.clone();
            if budget.share(budget.left() / 2, |budget| self.polish(&snapshot, budget))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Cools a fresh draft. It gives the valid drafts that it met, each better than the one before.
    fn anneal(&mut self, round: u32, budget: &mut Budget) -> Result<Vec<(Snapshot, Findings)>> {
        let wished = if self.plan.longest { 0 } else { *self.plan.wished_moves.end() };
        let growth = libm::pow(knob("GROW", 1.3), f64::from(round.min(24)));
        let edits = (knob("ROUND", FIRST_ROUND as f64)
            * growth
            * (1.0 + f64::from(wished * wished.min(300)) / knob("SQ", 400.0))) as u64;
        self.scatter(round, budget);
        let (hot, cold) = (knob("HOT", 0.5), knob("COLD", 0.2));
        let mut valid: Vec<(Snapshot, Findings)> = Vec::new();
        let mut last_edit = edits;
        for edit in 0..edits {
            if edit > last_edit || budget.left() == 0 {
                break;
            }
            let temperature = hot + (cold - hot) * edit as f64 / edits as f64;
            if !self.try_for_fewer_faults(temperature, budget)? {
                continue;
            }
            let cost = self.found.cost;
            if cost.faults < self.nearest.cost.faults {
                self.nearest = self.found.clone();
            }
            if cost.is_valid() && valid.last().is_none_or(|(_, best)| cost.wishes < best.cost.wishes) {
                valid.push((self.draft.snapshot(), self.found.clone()));
                if cost.wishes <= 0.0 {
                    break;
                } else if !self.plan.longest {
                    last_edit = edit + PATIENCE;
                }
            }
        }
        Ok(valid)
    }

    fn scatter(&mut self, round: u32, budget: &mut Budget) {
        let Self { plan, draft, random, .. } = self;
        let wished = *plan.wished_moves.end() as usize;
        let density = if plan.obstacle == Tile::Block { knob("DB", 0.2) } else { knob("DW", 0.13) };
        let count = ((draft.open().len() as f64 * density) as usize).min(4 * wished);
        let tiles: Vec<_> = match plan.obstacles {
            Some(count) => vec![plan.obstacle; count],
            None => (0..count).map(|_| edit::any_tile(plan, random)).collect(),
        };
        draft.scatter(tiles.into_iter(), random);
        budget.spend(draft.open().len() as u64);
        // Some requests have no answer with few states, so later rounds allow more.
        let states = knob("STATES", 300.0) as usize + 10 * wished.min(draft.open().len());
        self.judge.allow_states(states << (round / 2).min(6));
        self.graph.max_states = self.judge.graph.max_states;
        self.found = Findings { cost: Cost::UNKNOWN, ..Findings::default() };
    }

    /// Draws an edit, and says whether it fits.
    fn edit(&mut self, budget: &mut Budget) -> bool {
        let Self { plan, draft, graph, idle, random, .. } = self;
        budget.spend(STEPS_PER_EDIT + draft.placed().len() as u64 / 64);
        Editor { draft, plan, graph, unwanted: idle, random }.edit().is_some()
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
        if !self.edit(budget) {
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

    /// Improves the style of a valid draft, and says whether it then meets the whole plan.
    fn polish(&mut self, valid: &Snapshot, budget: &mut Budget) -> Result<bool> {
        self.draft.restore(valid);
        let mut cost = f64::INFINITY;
        if !self.keep_if_valid(&mut cost, 0.0, false, budget)? {
            return Ok(false);
        }
        self.prune(&mut cost, budget)?;
        let began = budget.spent();
        let steps = knob("POLISH", POLISH_STEPS as f64) as u64;
        let hot = knob("PHOT", 0.8);
        while let Some(left) = steps.checked_sub(budget.spent() - began).filter(|_| budget.left() > 0) {
            self.try_for_style(&mut cost, hot * left as f64 / steps as f64, false, budget)?;
        }
        self.prune(&mut cost, budget)?;
        let is_settled = self.settle(budget);
        self.idle.clear();
        is_settled
    }

    /// Takes away each tile that the draft is better without, or that keeps it from being minimal.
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
            if is_new && self.idle.is_empty() && self.draft.fingerprint() % classes == residue {
                return Ok(true);
            } else if budget.left() == 0 {
                break;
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
        let moves = found.solutions.map_or(0, |solutions| solutions.moves);
        budget.spend(u64::from(moves) + (draft.placed().len() + draft.fixed().len()) as u64 / 2);
        let mut new_cost = WISH_WEIGHT * found.cost.wishes + style::cost(draft, &judge.graph, moves);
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

    fn gave_up(&self) -> Error {
        let Self { nearest, plan, .. } = self;
        let near = nearest.solutions.map_or("no board that was tried had a solution".into(), |solutions| {
            let plural = |count: u64| if count == 1 { "" } else { "s" };
            let mut facts = vec![format!("{} move{}", solutions.moves, plural(solutions.moves.into()))];
            if plan.unique == Need::Demand {
                facts.push(format!("{} shortest solution{}", solutions.count, plural(solutions.count)));
            }
            if plan.no_traps == Need::Demand {
                facts.push(format!("{} trap{}", nearest.traps, plural(nearest.traps as u64)));
            }
            if let (Need::Demand, scores) = &plan.scores {
                let level = effort::graded(nearest.score).level;
                facts.push(format!(
                    "a score of {:.1} ({level}) where {:.1} or so was wanted",
                    nearest.score, scores.start
                ));
            }
            facts.extend(nearest.idle_kind.map(|kind| format!("no {kind} that mattered")));
            if nearest.cost.is_valid() && plan.minimal {
                facts.push("obstacles that did not matter".into());
            }
            format!("the nearest had {}", facts.join(", "))
        });
        Error::new(ErrorKind::GaveUp, format!("no puzzle met the request within the budget: {near}"))
            .with_help("raise the budget, allow a larger board, or ask for less")
    }
}

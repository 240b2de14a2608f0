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

/// The steps that an edit costs, besides its states.
const STEPS_PER_EDIT: u64 = 4;
/// The edits of the first round. A round cools a fresh draft, and each is longer than the one before.
const FIRST_ROUND: u64 = 6_000;
/// The rounds after which a request counts as hard, so that wishes would only be in the way.
const HOPEFUL_ROUNDS: u32 = 3;
/// The edits for which a valid draft is held back in the hope of one that grants every wish.
const PATIENCE: u64 = 1_500;
/// The steps spent on style.
const POLISH_STEPS: u64 = 150_000;
/// The edits in which a polished draft must become minimal and fall into its class.
const SETTLING: u64 = 10_000;
/// While polishing, what a wish and an obstacle that does not matter weigh against style.
const WISH_WEIGHT: f64 = 10.0;
const IDLE_WEIGHT: f64 = 6.0;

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
            _ => Err(self.gave_up()),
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
            if cost.faults < self.nearest.cost.faults {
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
        while let Some(left) = POLISH_STEPS.checked_sub(budget.spent() - began).filter(|_| budget.left() > 0)
        {
            self.try_for_style(&mut cost, 0.8 * left as f64 / POLISH_STEPS as f64, false, budget)?;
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
        let moves = found.moves();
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

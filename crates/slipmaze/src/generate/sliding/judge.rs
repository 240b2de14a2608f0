//! How far a draft is from its plan, measured in moves: a cost of 1 is as bad as a solution one move short.

use std::ops::{Range, RangeInclusive};

use super::{
    draft::Draft,
    goal::GoalFinder,
    plan::{Need, Plan},
    style::Gaps,
};
use crate::{
    Budget, Result, Tile,
    analyze::board::{
        effort::Players,
        field::Cell,
        graph::{Extent, Graph, Solutions},
        traps::TrapFinder,
    },
};

/// The cost of each state with blocks about. It steers away from boards that are slow to judge.
const PER_STATE: f64 = 0.004;

/// A draft's shortcomings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cost {
    /// Demands that are not met. The draft is a valid answer only if this is 0.
    pub faults: f64,
    pub wishes: f64,
}

impl Cost {
    pub const UNKNOWN: Self = Self { faults: f64::INFINITY, wishes: 0.0 };

    pub fn total(self) -> f64 {
        self.faults + self.wishes
    }

    pub fn is_valid(self) -> bool {
        self.faults <= 0.0
    }

    fn add(&mut self, need: Need, cost: f64) {
        match need {
            Need::Demand => self.faults += cost,
            Need::Wish => self.wishes += cost,
            Need::Indifferent => {}
        }
    }
}

/// What was found out about a draft.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    pub cost: Cost,
    pub solutions: Option<Solutions>,
    pub traps: usize,
    pub score: f64,
    /// A kind of tile that should matter and does not.
    pub idle_kind: Option<Tile>,
    /// The cost of being slow to judge.
    pub bulk: f64,
}

impl Findings {
    /// The length of the shortest solution, or 0.
    pub fn moves(&self) -> u32 {
        self.solutions.map_or(0, |solutions| solutions.moves)
    }
}

pub(super) struct Judge {
    /// The states of the draft that was judged last.
    pub graph: Graph,
    /// The states of a variant of it.
    variant: Graph,
    goals: GoalFinder,
    traps: TrapFinder,
    players: Players,
    has_blocks: bool,
}

impl Judge {
    pub fn new(draft: &Draft, plan: &Plan) -> Result<Self> {
        let field = &draft.field;
        Ok(Self {
            graph: Graph::new(field, usize::MAX)?,
            variant: Graph::new(field, usize::MAX)?,
            goals: GoalFinder::new(draft)?,
            traps: TrapFinder::default(),
            players: Players::default(),
            has_blocks: plan.obstacle == Tile::Block
                || plan.with.contains(&Tile::Block)
                || field.cells().any(|cell| field.tile(cell) == Tile::Block),
        })
    }

    /// Gives each draft a budget of its own: with blocks, one in a thousand has millions of states.
    pub fn allow_states(&mut self, states: usize) {
        let states = if self.has_blocks { states } else { usize::MAX };
        (self.graph.max_states, self.variant.max_states) = (states, states);
    }

    fn bulk(&self) -> f64 {
        if self.has_blocks { PER_STATE * self.graph.nodes().len() as f64 } else { 0.0 }
    }

    /// Moves a free goal to its best place. It says `false` if even that place costs more than `ceiling`.
    pub fn aim(&mut self, draft: &mut Draft, plan: &Plan, ceiling: f64, budget: &mut Budget) -> Result<bool> {
        let Some(present) = draft.free_goal() else { return Ok(true) };
        draft.field.clear_goals();
        let extent = Extent::Shortest(*plan.wished_moves.end());
        let finished = self.graph.explore(&mut draft.field, draft.start, extent, budget)?;
        let cost = |solutions| cost_of(plan, solutions).total();
        let deepest = self.graph.expanded().last().map_or(0, |node| node.depth + 1);
        let at_best = cost(Solutions { moves: deepest, count: 1 }) + self.bulk();
        let best = (finished && at_best <= ceiling && budget.spend(self.graph.nodes().len() as u64))
            .then(|| self.goals.best(draft, &self.graph, cost))
            .flatten();
        draft.set_goal(best.map_or(present, |(cell, _)| cell));
        Ok(best.is_some_and(|(_, cost)| cost + self.bulk() <= ceiling))
    }

    /// Judges the cheapest properties first, and gives `None` as soon as `is_hopeless` says so, or if the draft
    /// has too many states.
    pub fn judge(
        &mut self,
        draft: &mut Draft,
        plan: &Plan,
        is_hopeless: impl Fn(&Findings) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Findings>> {
        if !self.graph.explore(&mut draft.field, draft.start, Extent::Shortest(u32::MAX), budget)? {
            return Ok(None);
        }
        let mut found =
            Findings { solutions: self.graph.solutions(), bulk: self.bulk(), ..Findings::default() };
        let Some(solutions) = found.solutions else {
            // The more there is to reach, the sooner an edit reaches the goal.
            found.cost = cost_of(plan, Solutions { moves: 0, count: 1 });
            found.cost.faults += 8.0 + 8.0 / (1.0 + self.graph.nodes().len() as f64);
            return Ok((!is_hopeless(&found)).then_some(found));
        };
        found.cost = cost_of(plan, solutions);
        if plan.reuse != Need::Indifferent && !is_hopeless(&found) {
            found.cost.add(plan.reuse, Gaps::of(&draft.field, &self.graph).shortfall(solutions.moves));
        }
        if plan.no_traps != Need::Indifferent && !is_hopeless(&found) {
            if !self.graph.resume(&mut draft.field, Extent::Whole, budget)? {
                return Ok(None);
            }
            budget.spend(self.graph.nodes().len() as u64);
            found.traps = self.traps.find(&self.graph)?.count();
            found.cost.add(plan.no_traps, 0.6 * libm::sqrt(found.traps as f64));
        }
        if plan.scores.0 != Need::Indifferent && !is_hopeless(&found) {
            budget.spend(Players::steps(&self.graph));
            found.score = self.players.score(&draft.field, &self.graph, solutions.moves)?;
            found.cost.add(plan.scores.0, score_gap(&plan.scores.1, found.score));
        }
        for &kind in &plan.with {
            if !is_hopeless(&found) && !self.kind_matters(draft, plan, kind, budget)? {
                found.idle_kind = Some(kind);
                found.cost.faults += 1.0;
            }
        }
        Ok((!is_hopeless(&found)).then_some(found))
    }

    fn kind_matters(
        &mut self,
        draft: &mut Draft,
        plan: &Plan,
        kind: Tile,
        budget: &mut Budget,
    ) -> Result<bool> {
        let field = &draft.field;
        let fixed = draft.fixed().iter();
        let cells: Vec<_> =
            fixed.chain(draft.placed()).copied().filter(|&cell| field.tile(cell) == kind).collect();
        let is_foreign = kind.is_obstacle() && kind != plan.obstacle;
        Ok(!cells.is_empty()
            && self.changes_solutions(draft, &cells, Tile::Ice, budget)?
            && (!is_foreign || self.changes_solutions(draft, &cells, plan.obstacle, budget)?))
    }

    /// Whether it is proved that the draft judged last would have shortest solutions of another length or
    /// number if `cells`, which are of one kind, became `tile`.
    pub fn changes_solutions(
        &mut self,
        draft: &mut Draft,
        cells: &[Cell],
        tile: Tile,
        budget: &mut Budget,
    ) -> Result<bool> {
        let (field, solutions) = (&mut draft.field, self.graph.solutions());
        let kind = field.tile(cells[0]);
        for &cell in cells {
            field.set_tile(cell, tile);
        }
        let extent = Extent::Shortest(solutions.map_or(0, |solutions| solutions.moves));
        let finished = self.variant.explore(field, draft.start, extent, budget);
        for &cell in cells {
            field.set_tile(cell, kind);
        }
        Ok(finished? && self.variant.solutions() != solutions)
    }
}

/// The cost of the length and the number of the shortest solutions.
#[inline]
fn cost_of(plan: &Plan, Solutions { moves, count }: Solutions) -> Cost {
    let gap = |range: &RangeInclusive<u32>| {
        f64::from(range.start().saturating_sub(moves) + moves.saturating_sub(*range.end()))
    };
    let faults = gap(&plan.moves);
    let mut cost = Cost { faults, wishes: gap(&plan.wished_moves) - faults };
    if count > 1 {
        cost.add(plan.unique, 0.6 + 0.4 * f64::from(count.ilog2()));
    }
    cost
}

fn score_gap(scores: &Range<f64>, score: f64) -> f64 {
    if scores.contains(&score) {
        return 0.0;
    }
    0.1 + 6.0 * libm::log((scores.start / score).max(score / scores.end))
}

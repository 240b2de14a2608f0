//! How far a candidate is from its target, measured in moves: a cost of 1 is as bad as a solution one move short.

mod matters;

use std::ops::{Range, RangeInclusive};

use super::{
    candidate::Candidate,
    goal::GoalFinder,
    item,
    style::Gaps,
    target::{Priority, Target},
    walkthrough::Walkthrough,
};
use crate::{
    Budget, Mechanic, Result, Tile,
    analyze::board::{
        difficulty::{self, SimulatedPlayers},
        traps::TrapFinder,
    },
    solve::general::{Extent, Solutions, StateGraph},
};

/// The cost of each state on a board that can have many. It steers away from boards that are slow to evaluate.
const PER_STATE: f64 = 0.004;

/// The cost of a mechanic that the solution does not use, and the further cost if the board has none of it.
const UNUSED_MECHANIC: f64 = 2.0;
const MISSING_MECHANIC: f64 = 3.0;

/// How far a candidate is from its target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cost {
    /// For what is required and not met. The candidate is a valid answer only if this is 0.
    pub required: f64,
    /// For what is only preferred.
    pub preferred: f64,
}

impl Cost {
    pub const UNKNOWN: Self = Self { required: f64::INFINITY, preferred: 0.0 };

    pub fn total(self) -> f64 {
        self.required + self.preferred
    }

    pub fn is_valid(self) -> bool {
        self.required <= 0.0
    }

    fn add(&mut self, priority: Priority, cost: f64) {
        match priority {
            Priority::Required => self.required += cost,
            Priority::Preferred => self.preferred += cost,
            Priority::Ignored => {}
        }
    }
}

/// What was found out about a candidate.
#[derive(Clone, Debug, Default)]
pub(super) struct Evaluation {
    pub cost: Cost,
    pub solutions: Option<Solutions>,
    pub traps: usize,
    pub score: f64,
    /// A kind of tile that should matter and does not.
    pub idle_kind: Option<Tile>,
    /// The same for a mechanic.
    pub idle_mechanic: Option<Mechanic>,
    /// Whether it can be won without understanding the kind that it is to teach.
    pub is_needless: bool,
    /// What the solution does, on a board that is not plain.
    pub walkthrough: Option<Walkthrough>,
    /// The cost of being slow to evaluate.
    pub size_penalty: f64,
}

impl Evaluation {
    /// The length of the shortest solution, or 0.
    pub fn moves(&self) -> u32 {
        self.solutions.map_or(0, |solutions| solutions.moves)
    }

    /// How the solution, which `graph` holds, uses broken blocks.
    pub fn gaps(&self, candidate: &Candidate, graph: &StateGraph) -> Gaps {
        self.walkthrough
            .as_ref()
            .map_or_else(|| Gaps::in_lines(&candidate.board, graph), |played| played.gaps)
    }
}

pub(super) struct Evaluator {
    /// The states of the candidate that was evaluated last.
    pub graph: StateGraph,
    /// The states of a variant of it.
    variant: StateGraph,
    goals: GoalFinder,
    traps: TrapFinder,
    players: SimulatedPlayers,
    /// The cost of each state of a candidate.
    per_state: f64,
    /// Whether a candidate may have tiles that change or several pieces, and so far more states than tiles.
    can_change: bool,
}

impl Evaluator {
    pub fn new(candidate: &Candidate, target: &Target) -> Result<Self> {
        let board = &candidate.board;
        Ok(Self {
            graph: StateGraph::new(board, usize::MAX)?,
            variant: StateGraph::new(board, usize::MAX)?,
            goals: GoalFinder::new(candidate, target.salt)?,
            traps: TrapFinder::default(),
            players: SimulatedPlayers::default(),
            per_state: if target.has_stones { PER_STATE / 2.0 } else { PER_STATE },
            can_change: (target.with.iter().copied().chain([target.obstacle]))
                .chain(board.grid().indices().map(|index| board.tile(index)))
                .any(Tile::is_changed_by_stones)
                || target.mechanics.iter().copied().any(item::multiplies_states)
                || board.has_pieces(),
        })
    }

    /// Gives each candidate a budget of its own: with blocks, one in a thousand has millions of states.
    pub fn allow_states(&mut self, states: usize) {
        let states = if self.can_change { states } else { usize::MAX };
        (self.graph.max_states, self.variant.max_states) = (states, states);
    }

    fn size_penalty(&self) -> f64 {
        if self.can_change { self.per_state * self.graph.nodes().len() as f64 } else { 0.0 }
    }

    /// Moves a free goal to its best place. It says `false` if even that place costs more than `ceiling`.
    pub fn place_goal(
        &mut self,
        candidate: &mut Candidate,
        target: &Target,
        ceiling: f64,
        budget: &mut Budget,
    ) -> Result<bool> {
        let Some(present) = candidate.free_goal() else { return Ok(true) };
        candidate.board.clear_goals();
        let extent = Extent::Shortest(*target.preferred_moves.end());
        let finished = self.graph.explore(&mut candidate.board, candidate.start, extent, budget)?;
        let cost = |solutions| cost_of(target, solutions).total();
        let deepest = self.graph.expanded().last().map_or(0, |node| node.depth + 1);
        let at_best = cost(Solutions { moves: deepest, count: 1 }) + self.size_penalty();
        let best = (finished && at_best <= ceiling && budget.spend(self.graph.nodes().len() as u64))
            .then(|| self.goals.best(candidate, &mut self.graph, cost))
            .flatten();
        budget.spend_overhead(self.goals.take_steps(&self.graph));
        candidate.set_goal(best.map_or(present, |(index, _)| index));
        Ok(best.is_some_and(|(_, cost)| cost + self.size_penalty() <= ceiling))
    }

    /// Checks the cheapest properties first, and gives `None` as soon as `is_too_costly` says so, or if the candidate
    /// has too many states.
    pub fn evaluate(
        &mut self,
        candidate: &mut Candidate,
        target: &Target,
        is_too_costly: impl Fn(&Evaluation) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Evaluation>> {
        if !self.graph.explore(&mut candidate.board, candidate.start, Extent::Shortest(u32::MAX), budget)? {
            return Ok(None);
        }
        let mut found = Evaluation {
            solutions: self.graph.solutions(),
            size_penalty: self.size_penalty(),
            ..Evaluation::default()
        };
        let Some(solutions) = found.solutions else {
            // The more there is to reach, the sooner an edit reaches the goal.
            found.cost = cost_of(target, Solutions { moves: 0, count: 1 });
            found.cost.required += 8.0 + 8.0 / (1.0 + self.graph.nodes().len() as f64);
            return Ok((!is_too_costly(&found)).then_some(found));
        };
        found.cost = cost_of(target, solutions);
        if !candidate.board.is_plain() && !is_too_costly(&found) {
            budget.spend(solutions.moves.into());
            let walkthrough = Walkthrough::of(&mut candidate.board, &mut self.graph);
            for &mechanic in target.mechanics.iter().filter(|&&mechanic| walkthrough.uses(mechanic) == 0) {
                found.idle_mechanic = Some(mechanic);
                found.cost.required += UNUSED_MECHANIC
                    + if candidate.parts_of(mechanic).is_empty() { MISSING_MECHANIC } else { 0.0 };
            }
            found.walkthrough = Some(walkthrough);
        }
        if target.reuse != Priority::Ignored && !is_too_costly(&found) {
            found.cost.add(target.reuse, found.gaps(candidate, &self.graph).cost(solutions.moves));
        }
        if target.no_traps != Priority::Ignored && !is_too_costly(&found) {
            if !self.graph.resume(&mut candidate.board, Extent::Whole, budget)? {
                return Ok(None);
            }
            budget.spend(self.graph.nodes().len() as u64);
            found.traps = self.traps.find(&self.graph)?.count();
            found.cost.add(target.no_traps, 0.6 * libm::sqrt(found.traps as f64));
        }
        if target.scores.0 != Priority::Ignored && !is_too_costly(&found) {
            budget.spend(SimulatedPlayers::steps(&candidate.board, &self.graph));
            let effort = self.players.effort(&candidate.board, &self.graph, solutions.moves)?;
            found.score = difficulty::score(&candidate.board, effort, solutions.moves);
            let measure = if target.scores.0 == Priority::Required { found.score } else { effort };
            found.cost.add(target.scores.0, score_gap(&target.scores.1, measure));
        }
        for &kind in &target.with {
            if !is_too_costly(&found) && !self.kind_matters(candidate, target, kind, budget)? {
                found.idle_kind = Some(kind);
                found.cost.required += 1.0;
            }
        }
        for &mechanic in &target.mechanics {
            let is_used = found.walkthrough.as_ref().is_some_and(|played| played.uses(mechanic) > 0);
            if is_used && !is_too_costly(&found) {
                let parts = candidate.parts_of(mechanic);
                if !self.changes_solutions(candidate, &parts, Tile::Ice, budget)? {
                    found.idle_mechanic = Some(mechanic);
                    found.cost.required += 1.0;
                }
            }
        }
        if let Some(needed) = target.needed
            && found.cost.required < UNUSED_MECHANIC
            && !is_too_costly(&found)
        {
            found.is_needless = !self.is_needed(candidate, target, needed, budget)?;
        } else {
            found.is_needless = target.needed.is_some();
        }
        found.cost.required += f64::from(u8::from(found.is_needless));
        Ok((!is_too_costly(&found)).then_some(found))
    }
}

/// The cost of the length and the number of the shortest solutions.
#[inline]
fn cost_of(target: &Target, Solutions { moves, count }: Solutions) -> Cost {
    let gap = |range: &RangeInclusive<u32>| {
        f64::from(range.start().saturating_sub(moves) + moves.saturating_sub(*range.end()))
    };
    let required = gap(&target.moves);
    let mut cost = Cost { required, preferred: gap(&target.preferred_moves) - required };
    if count > 1 {
        cost.add(target.unique, 0.6 + 0.4 * f64::from(count.ilog2()));
    }
    cost
}

fn score_gap(scores: &Range<f64>, score: f64) -> f64 {
    if scores.contains(&score) {
        return 0.0;
    }
    0.1 + 6.0 * libm::log((scores.start / score).max(score / scores.end))
}

//! Saying how near a search came.

use crate::{
    Error, ErrorKind,
    analyze::board::{effort, graph::Solutions},
    generate::sliding::{
        judge::Findings,
        plan::{Need, Plan},
    },
};

/// The error of a search whose best draft was `nearest`.
pub(super) fn error(plan: &Plan, nearest: &Findings) -> Error {
    let near = match nearest.solutions {
        Some(solutions) => format!("the nearest had {}", facts(plan, nearest, solutions).join(", ")),
        None => "no board that was tried had a solution".into(),
    };
    Error::new(ErrorKind::GaveUp, format!("no puzzle met the request within the budget: {near}"))
        .with_help("raise the budget, allow a larger board, or ask for less")
}

/// What the draft has of each thing that was demanded.
fn facts(plan: &Plan, nearest: &Findings, solutions: Solutions) -> Vec<String> {
    let counted = |count: u64, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let mut facts = vec![counted(solutions.moves.into(), "move")];
    if plan.unique == Need::Demand {
        facts.push(counted(solutions.count, "shortest solution"));
    }
    if plan.no_traps == Need::Demand {
        facts.push(counted(nearest.traps as u64, "trap"));
    }
    if let (Need::Demand, scores) = &plan.scores {
        let (score, level) = (nearest.score, effort::graded(nearest.score).level);
        let wanted = match () {
            () if score < scores.start => format!(" where at least {:.1} is needed", scores.start),
            () if score >= scores.end => format!(" where less than {:.1} is needed", scores.end),
            () => String::new(),
        };
        facts.push(format!("a score of {score:.1} ({level}){wanted}"));
    }
    facts.extend(nearest.idle_kind.map(|kind| format!("no {kind} that mattered")));
    if nearest.cost.is_valid() {
        let last = if plan.minimal {
            "obstacles that did not matter"
        } else {
            "no sure difference from the rest of the ramp"
        };
        facts.push(last.into());
    }
    facts
}

//! Saying how near a search came.

use crate::{
    Error, ErrorKind, Message,
    analyze::board::difficulty,
    generate::sliding::{
        evaluate::Evaluation,
        target::{Priority, Target},
    },
    solve::general::Solutions,
};

/// The error of a search whose best candidate was `nearest`.
pub(super) fn error(target: &Target, nearest: &Evaluation) -> Error {
    let near = match nearest.solutions {
        Some(solutions) => format!("the nearest had {}", facts(target, nearest, solutions).join(", ")),
        None => "no board that was tried had a solution".into(),
    };
    Error::new(ErrorKind::GaveUp, format!("no puzzle met the request within the budget: {near}"))
        .with_help(Message::template("raise {budget}, allow a larger {size}, or ask for less"))
}

/// What the candidate has of each thing that was required.
fn facts(target: &Target, nearest: &Evaluation, solutions: Solutions) -> Vec<String> {
    let counted = |count: u64, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let mut facts = vec![counted(solutions.moves.into(), "move")];
    if target.unique == Priority::Required {
        facts.push(counted(solutions.count, "shortest solution"));
    }
    if target.no_traps == Priority::Required {
        facts.push(counted(nearest.traps as u64, "trap"));
    }
    if let (Priority::Required, scores) = &target.scores {
        let (score, level) = (nearest.score, difficulty::graded(nearest.score).level);
        let wanted = match () {
            () if score < scores.start => format!(" where at least {:.1} is needed", scores.start),
            () if score >= scores.end => format!(" where less than {:.1} is needed", scores.end),
            () => String::new(),
        };
        // Rounding must not lift it to the score that it missed.
        let score = if score < scores.start { score.min(scores.start - 0.1) } else { score };
        facts.push(format!("a score of {score:.1} ({level}){wanted}"));
    }
    facts.extend(nearest.idle_kind.map(|kind| format!("no {kind} that mattered")));
    facts.extend(nearest.idle_mechanic.map(|mechanic| format!("no {mechanic} that mattered")));
    facts.extend(
        target.needed.filter(|_| nearest.is_needless).map(|kind| format!("a way to win without the {kind}")),
    );
    if nearest.cost.is_valid() {
        let last = if target.minimal {
            "obstacles that did not matter"
        } else {
            "no sure difference from the rest of the ramp"
        };
        facts.push(last.into());
    }
    facts
}

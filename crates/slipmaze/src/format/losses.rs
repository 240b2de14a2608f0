//! Warnings about what a format cannot hold. Each function takes the name of the format.

use super::unmarked_ends;
use crate::{Message, Puzzle, RuleSet};

/// The warning for a format that holds no rules, and is read under those of `read_as`.
pub(super) fn rules(puzzle: &Puzzle, format: &str, read_as: RuleSet) -> Option<Message> {
    let (rule_set, rules) = match puzzle {
        Puzzle::Board(board) => (board.rule_set(), board.rules()),
        Puzzle::Maze(_) => (RuleSet::Walk, RuleSet::Walk.rules()),
    };
    let defaults = rule_set.rules();
    let limit = || rules.limit.map_or_else(|| "none".to_owned(), |limit| limit.to_string());
    let options = [
        (rule_set != read_as).then(|| Message::option("rules", rule_set)),
        (rules.edge != defaults.edge).then(|| Message::option("edge", rules.edge)),
        (rules.finish != defaults.finish).then(|| Message::option("finish", rules.finish)),
        (rules.limit != defaults.limit).then(|| Message::option("limit", limit())),
    ];
    let options = options.into_iter().flatten().reduce(|all, option| all + " " + option)?;
    Some(Message::from(format!("the {format} format does not hold the rules; read it with ")) + options)
}

/// The warning for a format that has one character a tile.
pub(super) fn goal_under_start(puzzle: &Puzzle, format: &str) -> Option<Message> {
    puzzle.is_goal(puzzle.start()).then(|| {
        Message::from(format!("the {format} format cannot show a goal under the start; "))
            + Message::template("read it with {goal}")
    })
}

/// The warning for a format that does not mark the ends, unless the puzzle's are the ones that a reader chooses.
pub(super) fn unmarked_ends(puzzle: &Puzzle, format: &str) -> Option<Message> {
    let chosen = puzzle.as_board().and_then(|board| unmarked_ends::of_board(board.size(), board.tiles()));
    let is_kept = chosen
        .is_some_and(|[start, goal]| start != goal && start == puzzle.start() && puzzle.goals() == [goal]);
    (!is_kept).then(|| {
        Message::from(format!("the {format} format does not mark the ends; "))
            + Message::template("a reader takes the doors, or {start} and {goal}")
    })
}

/// The warning for a format that has only tiles.
pub(super) fn outline(puzzle: &Puzzle, format: &str) -> Option<Message> {
    puzzle.as_maze()?.outline().map(|_| {
        format!("the {format} format holds the cells but not the outline; the formats maze, json and code do")
            .into()
    })
}

/// The warning for a format that has no keys.
pub(super) fn custom_keys(puzzle: &Puzzle, format: &str) -> Option<Message> {
    (puzzle.custom_keys().len() > 0).then(|| {
        format!("the {format} format does not hold the x- keys; the formats maze, json and code do").into()
    })
}

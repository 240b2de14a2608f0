//! What the game says about a level.

use slipmaze::{
    Edge, Error, Finish, RuleSet,
    game::{Game, Hint, Loss},
    solve::Outcome,
};

use super::view::{
    Theme,
    page::{Message, Tone},
};
use crate::console::count;

pub const BLOCKED: &str = "That way is blocked.";

fn noun(game: &Game) -> &'static str {
    // Counting the tiles of a huge board on every frame would be slow, and its edge tells nearly as well.
    let is_curling = game.puzzle().as_board().is_some_and(|board| board.rules().edge == Edge::Fall);
    if is_curling { "throw" } else { "move" }
}

/// `text` with a capital letter and a full stop.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

pub fn failure(error: &Error) -> Message {
    Tone::Bad.says(sentence(error.message()))
}

/// The aim at the start, and later a warning when the limit is near.
pub fn task(game: &Game) -> Message {
    if let Some(left @ ..=3) = game.moves_left().filter(|_| game.moves() > 0) {
        return Tone::Advice.says(format!("{} left.", count(left, noun(game))));
    }
    if game.moves() > 0 {
        return Message::default();
    }
    let Some(board) = game.puzzle().as_board().filter(|board| board.rule_set() != RuleSet::Walk) else {
        return Tone::Quiet.says("Find the way to the goal. Shift and a direction runs to the next fork.");
    };
    let aim = match board.rules().finish {
        Finish::Stop => "Bring the stone to rest on the goal.",
        _ => "Slide the stone into the goal.",
    };
    let blocks = if board.rule_set() == RuleSet::Curling { " Blocks break." } else { "" };
    let edge = if board.rules().edge == Edge::Fall { " Do not fall off the edge." } else { "" };
    Tone::Quiet.says(format!("{aim}{blocks}{edge}"))
}

/// Where the nearest goal lies, for a puzzle that does not fit the window.
pub fn bearing(game: &Game) -> Message {
    let at = game.position();
    let goals = game.puzzle().goals().iter();
    let goal = goals.min_by_key(|goal| goal.row.abs_diff(at.row) + goal.col.abs_diff(at.col)).unwrap_or(&at);
    let offsets = [(goal.row, at.row, ["up", "down"]), (goal.col, at.col, ["left", "right"])];
    let parts = offsets.iter().filter(|(to, from, _)| to != from);
    let parts: Vec<_> = parts
        .map(|(to, from, ways)| format!("{} {}", to.abs_diff(*from), ways[usize::from(to > from)]))
        .collect();
    Tone::Quiet.says(format!("You are at {at}. The goal is {}.", parts.join(" and ")))
}

pub fn loss(game: &Game, loss: Loss) -> Message {
    let what = match loss {
        Loss::OutOfMoves => format!("Out of {}s: the limit is {}.", noun(game), game.moves()),
        _ => sentence(&loss.to_string()),
    };
    Tone::Bad.says(format!("{what} Press u to undo, or r to restart."))
}

pub fn hint(game: &Game, hint: Hint) -> Message {
    let noun = noun(game);
    Tone::Advice.says(match hint {
        Hint::Move { turn, to_go, .. } => {
            let way = turn.direction.map_or_else(|| format!("to {}", turn.to), |way| way.to_string());
            format!("Hint: go {way}. The goal is {} away.", count(to_go, noun))
        }
        Hint::Undo { moves, enough, .. } => {
            let at_least = if enough { "" } else { "at least " };
            format!("This level can no longer be won from here. Undo {at_least}{}.", count(moves, "move"))
        }
        Hint::Unsolvable => "This level cannot be won, even from its start.".to_owned(),
        Hint::Unknown => "No hint: the search gave up before it was sure.".to_owned(),
        Hint::Won => return Message::default(),
    })
}

/// A win while the best is still being worked out.
pub fn unrated_win(game: &Game) -> Message {
    Tone::Good.says(format!("Solved in {}. Looking for a shorter way...", count(game.moves(), noun(game))))
}

/// A win has three stars if it is the shortest and had no hint, and two if it is at most half as long again.
pub fn win(game: &Game, best: Option<&Outcome>, was_hinted: bool, theme: Theme) -> Message {
    let moves = game.moves();
    let solved = format!("Solved in {}", count(moves, noun(game)));
    let best = match best {
        Some(Outcome::Solved { route, .. }) => route.moves(),
        Some(&Outcome::Unknown { lower_bound, .. }) if lower_bound == moves => moves,
        _ => return Tone::Good.says(format!("{solved}. Whether that is the shortest is not known.")),
    };
    let earned = 1 + usize::from(2 * moves <= 3 * best) + usize::from(moves == best && !was_hinted);
    let stars = theme.pick("★", "*").repeat(earned) + &theme.pick("☆", "-").repeat(3 - earned);
    Tone::Good.says(if moves == best {
        format!("{stars} {solved}: the shortest possible!")
    } else {
        format!("{stars} {solved}, but the shortest way takes {best}.")
    })
}

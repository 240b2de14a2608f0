//! What the game says about a level.

use slipmaze::{
    Board, Edge, Error, Finish, Mechanic, Point, Puzzle, RuleSet, State, Tile,
    game::{Game, Hint, Loss},
    solve::Outcome,
};

use super::{
    choice,
    view::{
        TerminalTheme,
        frame::{StatusLine, Tone},
    },
};
use crate::console::{count, with_flags};

/// `text` with a capital letter and a full stop.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// What to know about a plain tile that appears for the first time.
pub fn new_tile(tile: Tile) -> StatusLine {
    Tone::Advice.says(match tile {
        Tile::Floor => "New: floor. The stone stops on it.",
        Tile::Hole => "New: holes. Do not slide into one.",
        Tile::Block => "New: blocks. A block stops the stone once, and breaks.",
        _ => "New: walls. A wall stops the stone, and never breaks.",
    })
}

pub fn failure(error: &Error) -> StatusLine {
    Tone::Bad.says(sentence(&with_flags(error.message_parts())))
}

/// The board of `game`, if it is not plain.
pub fn special_board(game: &Game) -> Option<&Board> {
    game.puzzle().as_board().filter(|board| !board.is_plain())
}

/// The gems that are left and the keys in hand, for a board that has them.
pub fn inventory(puzzle: &Puzzle, state: Option<&State>) -> Vec<(&'static str, String)> {
    let Some((board, state)) = puzzle.as_board().zip(state) else { return Vec::new() };
    let gems = board.has_mechanic(Mechanic::Gems).then(|| ("Gems left", state.gems_left().to_string()));
    let keys = board.has_mechanic(Mechanic::Keys).then(|| ("Keys", state.keys().to_string()));
    gems.into_iter().chain(keys).collect()
}

/// The words for a game under that rule set.
#[derive(Clone, Copy)]
pub struct LevelText<'a> {
    pub game: &'a Game,
    pub rule_set: RuleSet,
}

impl LevelText<'_> {
    fn moves(self, number: usize) -> String {
        count(number, self.noun())
    }

    fn noun(self) -> &'static str {
        if self.rule_set == RuleSet::Curling { "throw" } else { "move" }
    }

    /// A warning when the limit is near. Otherwise where the goal is if the puzzle `scrolls`, or at first the aim.
    pub fn guidance(self, scrolls: bool) -> StatusLine {
        if special_board(self.game).is_some() && self.game.ways().is_empty() {
            return Tone::Bad.says("No move can be made from here. Press u to undo, or r to restart.");
        }
        if let Some(why) = self.why_the_goal_did_not_count() {
            return Tone::Advice.says(why);
        }
        match (self.game.moves(), self.game.moves_left()) {
            (1.., Some(left @ ..=3)) => Tone::Advice.says(format!("{} left.", self.moves(left))),
            _ if scrolls => self.where_the_goal_is(),
            (0, _) => self.aim(),
            _ => StatusLine::default(),
        }
    }

    /// Why the game goes on, although the last move entered a goal.
    fn why_the_goal_did_not_count(self) -> Option<String> {
        let (board, state, trace) =
            (special_board(self.game)?, self.game.state()?, self.game.traces().last()?);
        let mut passed = trace.crossed.iter().skip(1).filter(|_| board.rules().finish == Finish::Catch);
        if !board.is_goal(trace.made.to) && !passed.any(|&(point, _)| board.is_goal(point)) {
            return None;
        }
        Some(match state.gems_left() {
            _ if trace.made.to != state.position() => "The goal counts only for the main stone.".to_owned(),
            0 => "The goal counts now that every gem is taken. Go back to it.".to_owned(),
            left => format!("The goal counts only when every gem is taken: {} to go.", count(left, "gem")),
        })
    }

    /// Which stone has just been chosen.
    pub fn choice(self, chosen: Point) -> StatusLine {
        let stone = if chosen == self.game.position() { "the main stone" } else { "another stone" };
        Tone::Quiet.says(format!("You move {stone}, at {chosen}."))
    }

    fn aim(self) -> StatusLine {
        let Some(board) = self.game.puzzle().as_board().filter(|_| self.rule_set != RuleSet::Walk) else {
            return Tone::Quiet.says("Find the way to the goal. With Shift, a key runs to the next fork.");
        };
        let aim = match board.rules().finish {
            Finish::Stop => "Bring the stone to rest on the goal.",
            _ => "Slide the stone into the goal.",
        };
        let blocks = if self.rule_set == RuleSet::Curling { " Blocks break." } else { "" };
        let edge = if board.rules().edge == Edge::Fall { " Do not fall off the edge." } else { "" };
        Tone::Quiet.says(format!("{aim}{blocks}{edge}"))
    }

    fn where_the_goal_is(self) -> StatusLine {
        let (at, gems) = (self.game.position(), self.gems_left());
        let (name, goals) =
            if gems.is_empty() { ("goal", self.game.puzzle().goals()) } else { ("nearest gem", &gems[..]) };
        let nearest = goals.iter().min_by_key(|goal| goal.row.abs_diff(at.row) + goal.col.abs_diff(at.col));
        let goal = nearest.unwrap_or(&at);
        let parts: Vec<_> = [(goal.row, at.row, ["up", "down"]), (goal.col, at.col, ["left", "right"])]
            .into_iter()
            .filter(|(to, from, _)| to != from)
            .map(|(to, from, ways)| format!("{} {}", to.abs_diff(from), ways[usize::from(to > from)]))
            .collect();
        let who =
            if choice::has_several_stones(self.game.puzzle()) { "The main stone is" } else { "You are" };
        Tone::Quiet.says(format!("{who} at {at}. The {name} is {}.", parts.join(" and ")))
    }

    fn gems_left(self) -> Vec<Point> {
        let board = self.game.puzzle().as_board().filter(|board| board.has_tile(Tile::Gem));
        let rows = board.into_iter().flat_map(|board| board.rows().enumerate());
        let gems = rows.flat_map(|(row, tiles)| {
            let columns = tiles.iter().enumerate().filter(|&(_, &tile)| tile == Tile::Gem);
            columns.map(move |(col, _)| Point::new(row, col))
        });
        gems.filter(|&point| self.game.tile(point) == Some(Tile::Gem)).collect()
    }

    pub fn loss(self, loss: Loss) -> StatusLine {
        let what = match loss {
            Loss::OutOfMoves => format!("Out of {}s: the limit is {}.", self.noun(), self.game.moves()),
            _ => sentence(&loss.to_string()),
        };
        Tone::Bad.says(format!("{what} Press u to undo, or r to restart."))
    }

    pub fn hint(self, hint: Hint) -> StatusLine {
        Tone::Advice.says(match hint {
            Hint::Move { turn, to_go, .. } => {
                let way = turn.direction.map_or_else(|| format!("to {}", turn.to), |way| way.to_string());
                let end = if self.game.state().is_some_and(|state| state.gems_left() > 0) {
                    "A win"
                } else {
                    "The goal"
                };
                let stone = if choice::has_several_stones(self.game.puzzle()) {
                    format!(" with the stone at {}", turn.from)
                } else {
                    String::new()
                };
                format!("Hint: go {way}{stone}. {end} is {} away.", self.moves(to_go))
            }
            Hint::Undo { moves, enough, .. } => {
                let at_least = if enough { "" } else { "at least " };
                format!("This level can no longer be won from here. Undo {at_least}{}.", count(moves, "move"))
            }
            Hint::Unsolvable => "This level cannot be won, even from its start.".to_owned(),
            Hint::Unknown => "No hint: the search gave up before it was sure.".to_owned(),
            Hint::Won => return StatusLine::default(),
        })
    }

    /// A win while the best is still being worked out.
    pub fn unrated_win(self) -> StatusLine {
        Tone::Good.says(format!("Solved in {}. Looking for a shorter way...", self.moves(self.game.moves())))
    }

    /// A win has three stars if it is the shortest and had no hint, and two within 1.5 times the fewest moves.
    pub fn win(self, best: Option<&Outcome>, was_hinted: bool, theme: TerminalTheme) -> StatusLine {
        let moves = self.game.moves();
        let solved = format!("Solved in {}", self.moves(moves));
        let Some(best) = best.and_then(|best| best.fewest_given_win(moves)) else {
            return Tone::Good.says(format!("{solved}. Whether a shorter way exists is not known."));
        };
        let earned = 1 + usize::from(2 * moves <= 3 * best) + usize::from(moves == best && !was_hinted);
        let stars = theme.pick("★", "*").repeat(earned) + &theme.pick("☆", "-").repeat(3 - earned);
        Tone::Good.says(if moves == best {
            format!("{stars} {solved}: the shortest possible!")
        } else {
            format!("{stars} {solved}, but it is not the shortest: that takes {best}.")
        })
    }
}

//! The rules of a board that is not plain, in words. Only what that board has is told.

use ratatui::layout::Rect;
use slipmaze::{Board, Edge, Finish, Mechanic, Tile};

use super::view::{self, frame};

const MORE: &str = "Press ? for the rules.";

/// The part of `window` for the board, and the rules to show below it if the game `is_at_start`.
///
/// Their rows stay free after the first move, so that the board keeps its place and its scale. If they would take too
/// much of the window, or make the board scroll, one row points to the help.
pub fn place_introduction(board: &Board, is_at_start: bool, window: Rect) -> (Rect, Option<String>) {
    let whole = frame::puzzle_area(window);
    let above = |text: &str| {
        let extra_rows = frame::message_rows(text, window).len().saturating_sub(1) as u16;
        Rect { height: whole.height.saturating_sub(extra_rows), ..whole }
    };
    let text = introduction(board);
    let area = above(&text);
    if view::fits(board, area) || !view::fits(board, whole) && 3 * area.height >= 2 * whole.height {
        let keeps_rows = is_at_start || view::fits(board, area);
        return (if keeps_rows { area } else { whole }, is_at_start.then_some(text));
    }
    let short = format!("{} {MORE}", aim(board));
    let short = if above(&short) == whole { short } else { MORE.to_owned() };
    (whole, is_at_start.then_some(short))
}

/// How to win.
fn aim(board: &Board) -> String {
    let stone = if board.stones().is_empty() { "the stone" } else { "the main stone" };
    let must_stop = board.rules().finish == Finish::Stop && board.has_slippery_tiles();
    let finish =
        if must_stop { format!("stop {stone} on the goal") } else { format!("get {stone} to the goal") };
    match (board.has_tile(Tile::Gem), board.goals()) {
        (true, []) => "Take every gem.".to_owned(),
        (true, _) => format!("Take every gem, then {finish}."),
        (false, _) => super::words::sentence(&finish),
    }
}

/// The aim, and a sentence for each thing that has a rule of its own.
fn introduction(board: &Board) -> String {
    let has = |mechanic| board.has_mechanic(mechanic);
    let slides = board.has_slippery_tiles();
    let sentences = [
        (has(Mechanic::Stones), "Tab chooses a stone."),
        (has(Mechanic::Arrows), "An arrow sends you its way."),
        (has(Mechanic::Mirrors), "A mirror turns you."),
        (has(Mechanic::Portals), "A portal leads to its twin."),
        (has(Mechanic::Keys), "A key opens one door."),
        (has(Mechanic::Gates), "A gate closes behind you."),
        (has(Mechanic::Crates) && board.has_tile(Tile::Hole), "Push a crate to move it, or to fill a hole."),
        (has(Mechanic::Crates) && !board.has_tile(Tile::Hole), "Push a crate to move it."),
        (has(Mechanic::Fences), "A fence stops you."),
        (board.has_tile(Tile::Block) && slides, "Blocks break."),
        (board.rules().edge == Edge::Wrap, "The edge leads to the far side."),
        (board.rules().edge == Edge::Fall, "Do not fall off the edge."),
    ];
    let told = sentences.into_iter().filter(|&(applies, _)| applies);
    told.fold(aim(board), |text, (_, sentence)| text + " " + sentence)
}

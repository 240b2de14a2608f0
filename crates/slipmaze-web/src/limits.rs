//! The puzzles that the page takes. Every puzzle that enters it is checked here.

use slipmaze::{Edge, Mechanic, Puzzle, Size, Tile};

use crate::error::{PageError, Result};

/// Beyond this a browser draws too slowly, and the code no longer fits in what a page may store.
const MOST_CELLS: usize = 300_000;

/// The tiles that the page can paint and play: those with no rule but stopping, sliding, breaking or losing.
pub(crate) fn tiles() -> impl Iterator<Item = Tile> {
    Tile::ALL.iter().copied().filter(|tile| tile.mechanic().is_none())
}

pub(crate) fn check_size(size: Size) -> Result<()> {
    if size.area() <= MOST_CELLS {
        return Ok(());
    }
    Err(PageError(format!(
        "a puzzle of {size} is past the page's limit of {MOST_CELLS} cells; the command-line program takes it"
    )))
}

/// Refuses a puzzle that is too large, and a board that is not plain, which the page would play wrongly.
pub(crate) fn check(puzzle: &Puzzle) -> Result<()> {
    check_size(puzzle.size())?;
    let Some(board) = puzzle.as_board().filter(|board| !board.is_plain()) else { return Ok(()) };
    let name = |&mechanic: &Mechanic| match mechanic {
        Mechanic::Stones => "several stones",
        Mechanic::Keys => "keys or doors",
        _ => mechanic.name(),
    };
    let mut causes: Vec<_> = Mechanic::ALL.iter().filter(|&&it| board.has_mechanic(it)).map(name).collect();
    causes.extend((board.rules().edge == Edge::Wrap).then_some("a wrapping edge"));
    let last = causes.pop().unwrap_or_default();
    let causes =
        if causes.is_empty() { last.to_owned() } else { format!("{} and {last}", causes.join(", ")) };
    Err(PageError(format!(
        "the board has {causes}, which this page cannot play or edit; the command `slipmaze play` takes it"
    )))
}

#[cfg(test)]
mod tests {
    use slipmaze::format::Format;

    use super::*;
    use crate::puzzle::{code_of, parse};

    fn on_ice(board: &str) -> Puzzle {
        format!("version: 2\nrules: ice\n{board}").parse().unwrap()
    }

    #[test]
    fn a_board_that_is_not_plain_is_refused_both_ways_with_its_causes() {
        let boards = [
            ("fence: 0,0 right\n\nS.G", "has fences, which"),
            ("edge: wrap\n\nS1@1G", "has portals, several stones and a wrapping edge, which"),
        ];
        for (board, causes) in boards {
            let code = Format::Code.render(&on_ice(board)).unwrap();
            for PageError(message) in [parse(code.trim()).unwrap_err(), code_of(&on_ice(board)).unwrap_err()]
            {
                assert!(message.contains(causes), "{message}");
            }
        }
    }

    #[test]
    fn custom_keys_last_through_edits() {
        let code = code_of(&on_ice("x-author: Ada\n\nS..G")).unwrap();
        let mut puzzle = crate::puzzle::Puzzle::new(&code).unwrap();
        tiles().for_each(|tile| puzzle.paint(0, 1, tile.name()).unwrap());
        puzzle.resize(3, 1).unwrap();
        assert_eq!(parse(&puzzle.code().unwrap()).unwrap(), on_ice("x-author: Ada\n\nSOG"));
    }
}

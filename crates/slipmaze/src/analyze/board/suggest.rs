//! Single-tile edits that improve a board.

use std::cmp::Reverse;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    report::{DEFAULT_BUDGET, STEPS_PER_KEPT_STATE},
    tiles::{self, Contacts},
    traps::TrapFinder,
};
use crate::{
    Board, Budget, Point, Result, Tile,
    analyze::maze::MAX_COUNT,
    memory,
    names::named,
    solve::general::{Extent, SearchBoard, Solutions, StateGraph, max_states},
};

/// How many edits are listed for each aim.
const PER_AIM: usize = 3;

/// What an edit is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// It gives a solution to a board that has none.
    Solvable,
    /// It lengthens the shortest solution.
    Longer,
    /// It leaves exactly one shortest solution, where there were several.
    Unique,
    /// It removes traps.
    FewerTraps,
}

named!(Aim, "an aim", {
    Solvable => "solvable", Longer => "longer", Unique => "unique", FewerTraps => "fewer-traps",
});

/// One tile to replace, and the figures of the board afterwards, which has a solution within its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What it is good for.
    pub aim: Aim,
    /// Where; never under the start, a goal or a piece.
    pub at: Point,
    /// The new tile.
    pub tile: Tile,
    /// The length of the shortest solutions.
    pub moves: usize,
    /// Their number, up to 2^53 − 1.
    pub shortest_solutions: u64,
    /// The number of traps, unless there were too many states to tell.
    pub traps: Option<usize>,
}

/// The best single-tile edits of a board. It serialises as `suggestions` and `suggestions_complete`.
///
/// ```
/// use slipmaze::{Board, Budget, RuleSet, analyze::Suggestions};
///
/// let mut board = Board::from_rows(RuleSet::Ice, "S...\n....\n...G")?;
/// let best = Suggestions::new(&board, &mut Budget::default())?.edits[0];
/// board.set_tile(best.at, best.tile)?;
/// assert_eq!(slipmaze::Puzzle::from(board).solve()?.moves(), Some(best.moves));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Suggestions {
    /// Up to three edits for each [`Aim`] in turn, the best first.
    #[serde(rename = "suggestions")]
    pub edits: Vec<Suggestion>,
    /// Whether the effect of every edit was settled, traps included. If not, better edits may exist.
    #[serde(rename = "suggestions_complete")]
    pub is_complete: bool,
}

/// The figures of one board.
#[derive(Clone, Copy, Debug)]
struct EditFigures {
    solutions: Option<Solutions>,
    traps: Option<usize>,
}

impl Suggestions {
    /// Tries the board's ground, its obstacle and every other kind of tile that it has, on every tile. Portals are
    /// left as they are, since they come in pairs.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &Board, budget: &mut Budget) -> Result<Self> {
        budget.default_to(DEFAULT_BUDGET);
        let is_won = board.is_won_at_start();
        if is_won || !budget.spend(board.size().area() as u64 / 2) {
            return Ok(Self { edits: Vec::new(), is_complete: is_won });
        }
        let searched = SearchBoard::new(board)?;
        let graph = StateGraph::new(&searched, max_states(board, budget, STEPS_PER_KEPT_STATE) / 16)?;
        let mut tester =
            EditTester { board, searched, graph, traps: TrapFinder::default(), counts_traps: true };
        let Some(before) = tester.figures(budget)? else { return Ok(Self::default()) };
        tester.counts_traps = before.traps.is_some();
        // An edit that multiplies the states must not take the budget from the others.
        tester.graph.max_states = tester.graph.nodes().len().saturating_mul(16).max(tester.graph.max_states);
        let (tried, is_complete) = tester.every_edit(budget)?;
        Ok(Self { edits: Aim::ALL.iter().flat_map(|&aim| best(aim, before, &tried)).collect(), is_complete })
    }
}

struct EditTester<'a> {
    board: &'a Board,
    searched: SearchBoard,
    graph: StateGraph,
    traps: TrapFinder,
    counts_traps: bool,
}

impl EditTester<'_> {
    /// The figures of the board as it is edited now, or `None` if not even its shortest solutions were settled.
    fn figures(&mut self, budget: &mut Budget) -> Result<Option<EditFigures>> {
        let Self { board, searched, graph, .. } = self;
        let start = searched.grid().index(board.start());
        if !graph.explore(searched, start, Extent::within_limit(board), budget)? {
            return Ok(None);
        }
        let solutions = graph.solutions();
        let is_whole = self.counts_traps && graph.resume(searched, Extent::Whole, budget)?;
        let traps = if is_whole { Some(self.traps.find(graph)?.count()) } else { None };
        Ok(Some(EditFigures { solutions, traps }))
    }

    /// The edits that leave a solution, each with a placeholder aim, and whether all were settled.
    fn every_edit(&mut self, budget: &mut Budget) -> Result<(Vec<Suggestion>, bool)> {
        let board = self.board;
        let usual = [board.ground(), board.rule_set().obstacle()];
        let is_single = |tile: &Tile| !Tile::PORTALS.contains(tile);
        let is_at_home = |tile: &Tile| usual.contains(tile) || board.has_tile(*tile);
        let kinds: Vec<_> = Tile::ALL.iter().copied().filter(is_at_home).filter(is_single).collect();
        // A tile that no slide meets has no effect, whatever it is, unless it is a gem.
        let is_met = Contacts::of(&mut self.searched, &mut self.graph)?.is_met;
        let (searched, start) = (&self.searched, self.searched.grid().index(board.start()));
        let indices = tiles::select(searched, |index| {
            let is_held = index == start || searched.is_goal(index) || searched.piece_at(index).is_some();
            (is_met[index] || searched.tile(index) == Tile::Gem)
                && !is_held
                && is_single(&searched.tile(index))
        })?;
        let (mut tried, mut is_complete) = (Vec::new(), true);
        for index in indices {
            let (at, old) = (self.searched.grid().point(index), self.searched.tile(index));
            for &tile in kinds.iter().filter(|&&tile| tile != old) {
                if budget.left() == 0 {
                    return Ok((tried, false));
                }
                self.searched.set_tile(index, tile);
                if !self.searched.needs_moves(start) {
                    continue;
                }
                let figures = self.figures(budget)?;
                is_complete &= figures.is_some_and(|figures| figures.traps.is_some());
                if let Some(EditFigures { solutions: Some(Solutions { moves, count }), traps }) = figures {
                    let (aim, moves, shortest_solutions) =
                        (Aim::Solvable, moves as usize, count.min(MAX_COUNT));
                    memory::push(&mut tried, Suggestion { aim, at, tile, moves, shortest_solutions, traps })?;
                }
            }
            self.searched.set_tile(index, old);
        }
        Ok((tried, is_complete))
    }
}

/// The edits that serve `aim` best. Among equals, those that do the least harm to the other aims come first.
fn best(aim: Aim, before: EditFigures, tried: &[Suggestion]) -> Vec<Suggestion> {
    let moves = before.solutions.map(|solutions| solutions.moves as usize);
    let serves = |edit: &&Suggestion| match (aim, before.solutions) {
        (Aim::Solvable, solutions) => solutions.is_none(),
        (_, None) => false,
        (Aim::Longer, _) => Some(edit.moves) > moves,
        (Aim::Unique, Some(solutions)) => solutions.count > 1 && edit.shortest_solutions == 1,
        (Aim::FewerTraps, _) => edit.traps.zip(before.traps).is_some_and(|(after, before)| after < before),
    };
    let mut edits: Vec<_> = tried.iter().filter(serves).map(|&edit| Suggestion { aim, ..edit }).collect();
    edits.sort_by_key(|edit| {
        let traps = edit.traps.unwrap_or(usize::MAX);
        let shortening = moves.unwrap_or(0).saturating_sub(edit.moves);
        let first = match aim {
            Aim::Solvable | Aim::Longer => (0, 0),
            Aim::Unique => (shortening, traps),
            Aim::FewerTraps => (traps, shortening),
        };
        (first, Reverse(edit.moves), edit.shortest_solutions, traps)
    });
    edits.truncate(PER_AIM);
    edits
}

impl Serialize for Suggestion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Suggestion", 6)?;
        object.serialize_field("aim", self.aim.name())?;
        object.serialize_field("at", &[self.at.row, self.at.col])?;
        object.serialize_field("tile", self.tile.name())?;
        object.serialize_field("moves", &self.moves)?;
        object.serialize_field("shortest_solutions", &self.shortest_solutions)?;
        object.serialize_field("traps", &self.traps)?;
        object.end()
    }
}

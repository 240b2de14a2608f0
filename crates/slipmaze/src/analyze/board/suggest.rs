//! Single-tile edits that improve a board.

use std::cmp::Reverse;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    field::Field,
    graph::{Extent, Graph, Solutions},
    report::{self, DEFAULT_BUDGET},
    tiles,
    traps::TrapFinder,
};
use crate::{Board, Budget, Point, Result, Tile, analyze::MAX_COUNT, memory, names::named};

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
    /// Where; never under the start or a goal.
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
struct Effect {
    solutions: Option<Solutions>,
    traps: Option<usize>,
}

impl Suggestions {
    /// Tries the board's ground, its obstacle and every other kind of tile that it has, on every tile.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &Board, budget: &mut Budget) -> Result<Self> {
        budget.default_to(DEFAULT_BUDGET);
        let is_won = board.is_goal(board.start());
        if is_won || !budget.spend(board.size().area() as u64 / 2) {
            return Ok(Self { edits: Vec::new(), is_complete: is_won });
        }
        let field = Field::new(board)?;
        let graph = Graph::new(&field, report::max_states(board, budget) / 16)?;
        let mut trial = Trial { board, field, graph, traps: TrapFinder::default(), counts_traps: true };
        let Some(before) = trial.effect(budget)? else { return Ok(Self::default()) };
        trial.counts_traps = before.traps.is_some();
        // An edit that multiplies the states must not take the budget from the others.
        trial.graph.max_states = trial.graph.nodes().len().saturating_mul(16).max(trial.graph.max_states);
        let (tried, is_complete) = trial.every_edit(budget)?;
        Ok(Self { edits: Aim::ALL.iter().flat_map(|&aim| best(aim, before, &tried)).collect(), is_complete })
    }
}

struct Trial<'a> {
    board: &'a Board,
    field: Field,
    graph: Graph,
    traps: TrapFinder,
    counts_traps: bool,
}

impl Trial<'_> {
    /// The figures of the field as it stands, or `None` if not even its shortest solutions were settled.
    fn effect(&mut self, budget: &mut Budget) -> Result<Option<Effect>> {
        let Self { board, field, graph, .. } = self;
        let start = field.cell(board.start());
        if !graph.explore(field, start, Extent::Shortest(board.rules().limit.unwrap_or(u32::MAX)), budget)? {
            return Ok(None);
        }
        let solutions = graph.solutions();
        let is_whole = self.counts_traps && graph.resume(field, Extent::Whole, budget)?;
        let traps = if is_whole { Some(self.traps.find(graph)?.count()) } else { None };
        Ok(Some(Effect { solutions, traps }))
    }

    /// The edits that leave a solution, each under a stand-in aim, and whether all were settled.
    fn every_edit(&mut self, budget: &mut Budget) -> Result<(Vec<Suggestion>, bool)> {
        let board = self.board;
        let usual = [board.rule_set().ground(), board.rule_set().obstacle()];
        let kinds: Vec<_> = Tile::ALL
            .iter()
            .copied()
            .filter(|tile| usual.contains(tile) || board.tiles().contains(tile))
            .collect();
        // A tile that no slide meets has no effect, whatever it is.
        let is_met = tiles::met(&self.field, &self.graph)?;
        let start = self.field.cell(board.start());
        let cells = tiles::select(&self.field, |cell| {
            is_met[cell as usize] && cell != start && !self.field.is_goal(cell)
        })?;
        let (mut tried, mut is_complete) = (Vec::new(), true);
        for cell in cells {
            let (at, old) = (self.field.point(cell), self.field.tile(cell));
            for &tile in kinds.iter().filter(|&&tile| tile != old) {
                if budget.left() == 0 {
                    return Ok((tried, false));
                }
                self.field.set_tile(cell, tile);
                let effect = self.effect(budget)?;
                is_complete &= effect.is_some_and(|effect| effect.traps.is_some());
                if let Some(Effect { solutions: Some(Solutions { moves, count }), traps }) = effect {
                    let (aim, moves, shortest_solutions) =
                        (Aim::Solvable, moves as usize, count.min(MAX_COUNT));
                    memory::push(&mut tried, Suggestion { aim, at, tile, moves, shortest_solutions, traps })?;
                }
            }
            self.field.set_tile(cell, old);
        }
        Ok((tried, is_complete))
    }
}

/// The edits that serve `aim` best. Among equals, those that do the least harm to the other aims come first.
fn best(aim: Aim, before: Effect, tried: &[Suggestion]) -> Vec<Suggestion> {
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

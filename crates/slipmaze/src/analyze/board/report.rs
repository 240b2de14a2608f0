//! Everything that can be proved about a board within a budget.

use super::{
    difficulty::{self, SimulatedPlayers},
    idle,
    tiles::{self, Contacts},
    traps::{self, TrapFinder},
};
use crate::{
    Board, Budget, Difficulty, Direction, Fence, Point, Result,
    analyze::maze::{MAX_COUNT, MazeReport},
    memory,
    solve::{
        self, Outcome,
        general::{Extent, Part, SearchBoard, StateGraph, max_states},
        index::TileIndex,
    },
};

/// The steps that an analysis may take unless the caller says otherwise.
pub(super) const DEFAULT_BUDGET: u64 = 40_000_000;

/// See [`max_states`].
pub(super) const STEPS_PER_KEPT_STATE: u64 = 40;

/// How much of a report is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Figures {
    Difficulty,
    All,
}

/// What is proved about a board. A figure that the budget left open is `None`, never a guess.
///
/// A *state* is where the pieces rest, together with the tiles that have changed. The report serialises
/// as the JSON object of `slipmaze analyze`.
///
/// ```
/// use slipmaze::{Board, Budget, Point, RuleSet, analyze::BoardReport};
///
/// let board = Board::from_rows(RuleSet::Ice, "S..#\n#...\n..G#")?;
/// let report = BoardReport::new(&board, &mut Budget::default())?;
/// assert_eq!(report.outcome.moves(), Some(2));
/// assert_eq!(report.shortest_solutions, Some(1));
/// assert_eq!(report.idle_obstacles, Some(vec![Point::new(2, 3)]));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoardReport {
    /// A shortest solution, or why none is known.
    pub outcome: Outcome,
    /// How many sequences of moves win in the fewest moves, up to 2^53 − 1. It is 0 if none wins.
    pub shortest_solutions: Option<u64>,
    /// Whether `shortest_solutions` is the whole count and not its cap.
    pub shortest_solutions_exact: Option<bool>,
    /// How many states can be reached, the start among them. This and the traps ignore the limit.
    pub states: Option<usize>,
    /// How many reachable states cannot win.
    pub traps: Option<usize>,
    /// Where the main stone rests in those states, in reading order.
    pub trap_tiles: Option<Vec<Point>>,
    /// Moves that lead into a trap, if one was found. It can be known when the number of traps is not.
    pub way_into_trap: Option<Vec<Direction>>,
    /// Where each of those moves begins, if the board has several stones.
    pub way_into_trap_from: Option<Vec<Point>>,
    /// How many reachable states, the start aside, have no move but to lose or to go back the only way in.
    pub dead_ends: Option<usize>,
    /// The tiles that no piece can rest on or cross, in reading order, but for walls, blocks and holes.
    pub unreached_tiles: Option<Vec<Point>>,
    /// The walls and blocks that do not matter, in reading order: any one of them could go and leave the same
    /// shortest solutions. The walls that form the outline of a room are not among them. It is `None` on a board with
    /// no solution.
    pub idle_obstacles: Option<Vec<Point>>,
    /// The other things that do not matter. It is known when `idle_obstacles` is, on a board that is not
    /// [plain](Board::is_plain).
    pub idle_extras: Option<IdleExtras>,
    /// The effort of simulated players. It is `None` on a board with no solution.
    pub difficulty: Option<Difficulty>,
    /// For a board of floor and walls alone, its figures as a maze. They also give `dead_ends` and `difficulty`.
    pub as_maze: Option<Box<MazeReport>>,
}

/// The things besides walls and blocks of which any one could go and leave the same shortest solutions. Each list is in
/// reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct IdleExtras {
    /// Arrows, mirrors, gems, keys, doors and gates, and both portals of a pair.
    pub tiles: Vec<Point>,
    /// Stones.
    pub stones: Vec<Point>,
    /// Crates.
    pub crates: Vec<Point>,
    /// Fences.
    pub fences: Vec<Fence>,
}

impl IdleExtras {
    /// How many there are in all.
    pub fn count(&self) -> usize {
        self.tiles.len() + self.stones.len() + self.crates.len() + self.fences.len()
    }
}

impl BoardReport {
    /// [`BoardReport::way_into_trap`] in the [notation](crate::Route::notation) of an answer.
    pub fn way_into_trap_notation(&self) -> Option<String> {
        Some(crate::route::notation(self.way_into_trap.as_ref()?, self.way_into_trap_from.as_deref()))
    }

    /// Analyses `board`.
    ///
    /// With one stone and tiles that never change, the work grows with the area, but for `idle_obstacles`, which is
    /// left open on large boards. Otherwise the states can be too many for any budget; the figures about the shortest
    /// solutions come first.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &Board, budget: &mut Budget) -> Result<Self> {
        Self::with_figures(board, Figures::All, budget)
    }

    pub(crate) fn with_figures(board: &Board, figures: Figures, budget: &mut Budget) -> Result<Self> {
        budget.default_to(DEFAULT_BUDGET);
        let outcome = budget.share(budget.left() / 2, |budget| solve::shortest_on_board(board, budget))?;
        let mut report = Self::of(outcome);
        if !budget.spend(board.size().area() as u64 / 2) {
            return Ok(report);
        }
        if board.has_only_floor_and_walls() {
            let maze = MazeReport::of_board(board)?;
            (report.dead_ends, report.difficulty) = (Some(maze.dead_ends), maze.difficulty);
            report.as_maze = Some(Box::new(maze));
        }
        if figures == Figures::Difficulty && report.as_maze.is_some() {
            return Ok(report);
        }
        let mut searched = SearchBoard::new(board)?;
        if board.is_won_at_start() {
            report.fill_in_for_start_on_goal(board, &searched)?;
            return Ok(report);
        }
        let mut graph = StateGraph::new(&searched, max_states(board, budget, STEPS_PER_KEPT_STATE))?;
        let start = searched.grid().index(board.start());
        if graph.explore(&mut searched, start, Extent::within_limit(board), budget)? {
            report.fill_in_solutions(board, &mut searched, &mut graph, budget)?;
            if figures == Figures::All && graph.solutions().is_some() {
                let find = |budget: &mut Budget| idle::idle_parts(board, &mut searched, &mut graph, budget);
                if let Some(parts) = budget.share(budget.left() / 4 * 3, find)? {
                    report.set_idle(board, &searched, &parts)?;
                }
            }
        }
        if figures == Figures::All {
            graph.resume(&mut searched, Extent::Whole, budget)?;
            report.fill_in_states(&mut searched, &mut graph)?;
        }
        Ok(report)
    }

    fn of(outcome: Outcome) -> Self {
        let is_unsolvable = matches!(outcome, Outcome::Unsolvable(_));
        Self {
            outcome,
            shortest_solutions: is_unsolvable.then_some(0),
            shortest_solutions_exact: is_unsolvable.then_some(true),
            states: None,
            traps: None,
            trap_tiles: None,
            way_into_trap: None,
            way_into_trap_from: None,
            dead_ends: None,
            unreached_tiles: None,
            idle_obstacles: None,
            idle_extras: None,
            difficulty: None,
            as_maze: None,
        }
    }

    fn set_count(&mut self, count: u64) {
        self.shortest_solutions = Some(count.min(MAX_COUNT));
        self.shortest_solutions_exact = Some(count <= MAX_COUNT);
    }

    /// The start is a goal, so no move is ever made.
    fn fill_in_for_start_on_goal(&mut self, board: &Board, searched: &SearchBoard) -> Result<()> {
        let start = searched.grid().index(board.start());
        let unreached = tiles::select(searched, |tile| {
            searched.tile(tile).is_passable() && tile != start && searched.piece_at(tile).is_none()
        })?;
        self.set_count(1);
        (self.states, self.traps) = (Some(1), Some(0));
        self.dead_ends.get_or_insert(0);
        self.trap_tiles = Some(Vec::new());
        self.unreached_tiles = Some(points(searched, &unreached)?);
        self.set_idle(board, searched, &idle::parts(board, searched)?)?;
        self.difficulty.get_or_insert(difficulty::graded(0.0));
        Ok(())
    }

    /// `graph` holds every shortest solution within the limit.
    fn fill_in_solutions(
        &mut self,
        board: &Board,
        searched: &mut SearchBoard,
        graph: &mut StateGraph,
        budget: &mut Budget,
    ) -> Result<()> {
        if matches!(self.outcome, Outcome::Unknown { .. }) {
            self.outcome = graph.conclusion(board, searched).into_outcome(board)?;
        }
        self.set_count(graph.solutions().map_or(0, |solutions| solutions.count));
        let Some(moves) = graph.solutions().map(|solutions| solutions.moves) else { return Ok(()) };
        if self.as_maze.is_none()
            && SimulatedPlayers::steps(searched, graph) < budget.left()
            && budget.spend(SimulatedPlayers::steps(searched, graph))
        {
            let effort = SimulatedPlayers::default().effort(searched, graph, moves)?;
            self.difficulty = Some(difficulty::graded(difficulty::score(searched, effort, moves)));
        }
        Ok(())
    }

    fn set_idle(&mut self, board: &Board, searched: &SearchBoard, parts: &[Part]) -> Result<()> {
        let (mut obstacles, mut extras) = (Vec::new(), IdleExtras::default());
        for &part in parts {
            let (list, index) = match part {
                Part::Tile(index) if searched.tile(index).is_obstacle() => (&mut obstacles, index),
                Part::Tile(index) => (&mut extras.tiles, index),
                Part::Piece(index) if searched.stones().contains(&index) => (&mut extras.stones, index),
                Part::Piece(index) => (&mut extras.crates, index),
                Part::Fence(index, side) => {
                    memory::push(&mut extras.fences, Fence { cell: searched.grid().point(index), side })?;
                    continue;
                }
            };
            memory::push(list, searched.grid().point(index))?;
        }
        (self.idle_obstacles, self.idle_extras) = (Some(obstacles), (!board.is_plain()).then_some(extras));
        Ok(())
    }

    fn fill_in_states(&mut self, searched: &mut SearchBoard, graph: &mut StateGraph) -> Result<()> {
        let mut is_trap = memory::filled(false, searched.grid().len())?;
        let mut count = 0;
        for trap in TrapFinder::default().find(graph)? {
            if count == 0 {
                let throws = graph.forwards(searched, graph.way_back(trap));
                let (origins, directions) = throws.iter().map(|throw| (throw.from, throw.direction)).unzip();
                self.way_into_trap = Some(directions);
                self.way_into_trap_from = Some(origins).filter(|_| !searched.stones().is_empty());
            }
            is_trap[graph.node(trap).at] = true;
            count += 1;
        }
        if graph.is_whole() {
            let contacts = Contacts::of(searched, graph)?;
            let unreached = tiles::select(searched, |tile| {
                searched.tile(tile).is_passable() && !contacts.is_entered(tile)
            })?;
            self.states = Some(graph.nodes().len());
            self.traps = Some(count);
            self.trap_tiles = Some(points(searched, &tiles::select(searched, |tile| is_trap[tile])?)?);
            if self.as_maze.is_none() {
                self.dead_ends = Some(traps::dead_ends(graph)?);
            }
            self.unreached_tiles = Some(points(searched, &unreached)?);
        }
        Ok(())
    }
}

fn points(searched: &SearchBoard, tiles: &[TileIndex]) -> Result<Vec<Point>> {
    let mut points = memory::reserved(tiles.len())?;
    points.extend(tiles.iter().map(|&tile| searched.grid().point(tile)));
    Ok(points)
}

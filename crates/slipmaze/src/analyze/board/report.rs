//! Everything that can be proved about a board within a budget.

use super::{
    effort::{self, Players},
    field::{Cell, Field},
    graph::{Extent, Graph},
    tiles,
    traps::{self, TrapFinder},
};
use crate::{
    Board, Budget, Difficulty, Direction, Point, Result, Route, Tile,
    analyze::{MAX_COUNT, MazeReport},
    memory,
    solve::{self, Outcome, Reason},
};

/// The steps that an analysis may take unless the caller says otherwise.
pub(super) const DEFAULT_BUDGET: u64 = 40_000_000;

/// With blocks the states may be countless. Keeping one for this many steps of the budget bounds the memory.
const STEPS_PER_KEPT_STATE: u64 = 40;

/// What is proved about a board. A figure that the budget left open is `None`, never a guess.
///
/// A *state* is a place where the stone rests, together with the blocks broken so far. The report serialises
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
    /// How many strings of directions win in the fewest moves, up to 2^53 − 1. It is 0 if none wins.
    pub shortest_solutions: Option<u64>,
    /// Whether `shortest_solutions` is the whole count and not its cap.
    pub shortest_solutions_exact: Option<bool>,
    /// How many states can be reached, the start among them. This and the traps ignore the limit.
    pub states: Option<usize>,
    /// How many reachable states cannot win.
    pub traps: Option<usize>,
    /// Where the stone rests in those states, in reading order.
    pub trap_tiles: Option<Vec<Point>>,
    /// Moves that lead into a trap, if one was found. It can be known when the number of traps is not.
    pub way_into_trap: Option<Vec<Direction>>,
    /// How many reachable states, the start aside, have no move but to lose or to go back the only way in.
    pub dead_ends: Option<usize>,
    /// The floor and ice that the stone can neither rest on nor cross, in reading order.
    pub unreached_tiles: Option<Vec<Point>>,
    /// The walls and blocks that do not matter, in reading order: any one of them could go and leave the same
    /// shortest solutions. It is `None` on a board with no solution.
    pub idle_obstacles: Option<Vec<Point>>,
    /// The effort of simulated players. It is `None` on a board with no solution.
    pub difficulty: Option<Difficulty>,
    /// For a board of floor and walls alone, its figures as a maze. They also give `dead_ends` and `difficulty`.
    pub as_maze: Option<Box<MazeReport>>,
}

impl BoardReport {
    /// Analyses `board`.
    ///
    /// Without blocks the work grows with the area, but for `idle_obstacles`, which is left open on large
    /// boards. With blocks the states can be too many for any budget; the figures about the shortest solutions
    /// come first.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &Board, budget: &mut Budget) -> Result<Self> {
        budget.default_to(DEFAULT_BUDGET);
        let outcome = budget.share(budget.left() / 2, |budget| solve::board::shortest(board, budget))?;
        let mut report = Self::of(outcome);
        if !budget.spend(board.size().area() as u64 / 2) {
            return Ok(report);
        }
        if board.tiles().iter().all(|tile| matches!(tile, Tile::Floor | Tile::Wall)) {
            let maze = MazeReport::of_board(board)?;
            (report.dead_ends, report.difficulty) = (Some(maze.dead_ends), maze.difficulty);
            report.as_maze = Some(Box::new(maze));
        }
        let mut field = Field::new(board)?;
        if board.is_goal(board.start()) {
            report.fill_in_won(board, &field)?;
            return Ok(report);
        }
        let mut graph = Graph::new(&field, max_states(board, budget))?;
        let extent = Extent::Shortest(board.rules().limit.unwrap_or(u32::MAX));
        let start = field.cell(board.start());
        if graph.explore(&mut field, start, extent, budget)? {
            report.fill_in_solutions(board, &mut field, &graph, budget)?;
        }
        graph.resume(&mut field, Extent::Whole, budget)?;
        report.fill_in_states(&field, &graph)?;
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
            dead_ends: None,
            unreached_tiles: None,
            idle_obstacles: None,
            difficulty: None,
            as_maze: None,
        }
    }

    fn set_count(&mut self, count: u64) {
        self.shortest_solutions = Some(count.min(MAX_COUNT));
        self.shortest_solutions_exact = Some(count <= MAX_COUNT);
    }

    /// The start is a goal, so no move is ever made.
    fn fill_in_won(&mut self, board: &Board, field: &Field) -> Result<()> {
        let start = field.cell(board.start());
        let unreached = tiles::select(field, |cell| field.tile(cell).is_ground() && cell != start)?;
        self.set_count(1);
        (self.states, self.traps) = (Some(1), Some(0));
        self.dead_ends.get_or_insert(0);
        self.trap_tiles = Some(Vec::new());
        self.unreached_tiles = Some(points(field, &unreached)?);
        self.idle_obstacles =
            Some(points(field, &tiles::select(field, |cell| field.tile(cell).is_obstacle())?)?);
        self.difficulty.get_or_insert(effort::graded(0.0));
        Ok(())
    }

    /// `graph` holds every shortest solution within the limit.
    fn fill_in_solutions(
        &mut self,
        board: &Board,
        field: &mut Field,
        graph: &Graph,
        budget: &mut Budget,
    ) -> Result<()> {
        if matches!(self.outcome, Outcome::Unknown { .. }) {
            self.outcome = outcome(board, graph)?;
        }
        self.set_count(graph.solutions().map_or(0, |solutions| solutions.count));
        let Some(moves) = graph.solutions().map(|solutions| solutions.moves) else { return Ok(()) };
        if self.as_maze.is_none()
            && Players::steps(graph) < budget.left()
            && budget.spend(Players::steps(graph))
        {
            self.difficulty = Some(effort::graded(Players::default().score(field, graph, moves)?));
        }
        let ground = board.rule_set().ground();
        let idle = budget.share(budget.left() / 4 * 3, |budget| {
            tiles::idle_obstacles(field, graph, (moves, ground), budget)
        })?;
        self.idle_obstacles = idle.map(|cells| points(field, &cells)).transpose()?;
        Ok(())
    }

    fn fill_in_states(&mut self, field: &Field, graph: &Graph) -> Result<()> {
        let mut is_trap = memory::filled(false, field.span())?;
        let mut count = 0;
        for trap in TrapFinder::default().find(graph)? {
            self.way_into_trap.get_or_insert_with(|| forwards(graph.way_back(trap)));
            is_trap[graph.nodes()[trap].at as usize] = true;
            count += 1;
        }
        if graph.is_whole() {
            let is_met = tiles::met(field, graph)?;
            let unreached =
                tiles::select(field, |cell| field.tile(cell).is_ground() && !is_met[cell as usize])?;
            self.states = Some(graph.nodes().len());
            self.traps = Some(count);
            self.trap_tiles = Some(points(field, &tiles::select(field, |cell| is_trap[cell as usize])?)?);
            if self.as_maze.is_none() {
                self.dead_ends = Some(traps::dead_ends(graph)?);
            }
            self.unreached_tiles = Some(points(field, &unreached)?);
        }
        Ok(())
    }
}

/// How many states of `board` a search on `budget` may keep.
pub(super) fn max_states(board: &Board, budget: &Budget) -> usize {
    let kept =
        if board.tiles().contains(&Tile::Block) { budget.left() / STEPS_PER_KEPT_STATE } else { u64::MAX };
    kept.min(crate::MAX_CELLS as u64) as usize
}

/// What a graph that holds every shortest solution within the limit proves.
fn outcome(board: &Board, graph: &Graph) -> Result<Outcome> {
    Ok(match (graph.solutions(), board.rules().limit) {
        (Some(_), _) => Outcome::Solved {
            route: Route::replayed(board, forwards(graph.solution_back()))?,
            shortest: true,
        },
        (None, Some(limit)) if !graph.is_whole() => Outcome::Unsolvable(Reason::BeyondLimit(limit)),
        (None, _) => Outcome::Unsolvable(Reason::NoWay),
    })
}

fn forwards<T>(backwards: impl Iterator<Item = (T, Direction)>) -> Vec<Direction> {
    let mut directions: Vec<_> = backwards.map(|(_, direction)| direction).collect();
    directions.reverse();
    directions
}

fn points(field: &Field, cells: &[Cell]) -> Result<Vec<Point>> {
    let mut points = memory::reserved(cells.len())?;
    points.extend(cells.iter().map(|&cell| field.point(cell)));
    Ok(points)
}

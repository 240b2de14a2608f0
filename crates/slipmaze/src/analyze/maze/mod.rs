//! Figures about a maze.

pub(crate) mod difficulty;
pub(crate) mod edges;
mod forks;

use serde::Serialize;

use crate::{
    Board, Difficulty, Direction, Error, Grid, Maze, Point, Result, Tile,
    grid::{
        CellId, SideSet,
        flood::Flood,
        lattice::{Lattice, Links},
    },
    maze::ABSENT,
    memory,
    solve::{self, Outcome, Reason},
};
use difficulty::Layout;

/// The largest count that is reported, 2^53 − 1: JavaScript reads every number up to it exactly.
pub(crate) const MAX_COUNT: u64 = (1 << 53) - 1;

/// A board has open floor if one of its floor tiles in this many is the top left of a square of four.
const TILES_PER_OPEN_SQUARE: usize = 20;

/// The solution, the structure and the difficulty of a maze. It serialises as the JSON of an analysis.
///
/// ```
/// use slipmaze::{analyze::MazeReport, generate};
///
/// let puzzle = generate::maze(12, 8, 7)?;
/// let report = MazeReport::new(puzzle.as_maze().expect("it is a maze"))?;
/// assert_eq!((report.cells, report.loops, report.shortest_solutions), (96, 0, 1));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MazeReport {
    /// A shortest route, or that there is none. It is never unknown.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// How many routes are that short. The count stops at 2^53 − 1.
    pub shortest_solutions: u64,
    /// False if the count stopped.
    pub shortest_solutions_exact: bool,
    /// The cells of the maze.
    pub cells: usize,
    /// Cells with one passage, the start and the goals among them. A door is not a passage.
    pub dead_ends: usize,
    /// Cells with three passages or more.
    pub junctions: usize,
    /// How many passages could be closed together without cutting any cell off from another.
    pub loops: usize,
    /// Cells to which no way leads from the start.
    pub unreachable: usize,
    /// Cells that can be reached from the start and from which no way leads to a goal. Every move can be taken
    /// back, so there are none unless the maze has no solution.
    pub traps: usize,
    /// How hard it is with a pencil, if there is a solution.
    ///
    /// The score counts the route's length, its turns and the forks that cannot be dismissed at a glance, against the
    /// width of the maze. Below 1.5 is easy, below 3 medium, below 5 hard, and the rest expert. This is a model, and is
    /// not calibrated on people.
    pub difficulty: Option<Difficulty>,
}

impl MazeReport {
    /// Analyses a maze, in time linear in its cells.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(maze: &Maze) -> Result<Self> {
        Self::with_area(maze, Layout::Cells, maze.bytes().iter().filter(|&&byte| byte != ABSENT).count())
    }

    /// Analyses a board with no ice as a maze whose cells are its floor tiles.
    ///
    /// Its walls count towards its size, so that a maze scores about the same as [its tiles](Maze::to_board).
    ///
    /// # Errors
    /// If the board has ice or another tile that a maze cannot stand for, or memory runs out.
    pub fn of_board(board: &Board) -> Result<Self> {
        let mut report = Self::with_area(&board_as_maze(board)?, layout_of(board), board.size().area())?;
        let rules = board.rules();
        if let Some((limit, moves)) = rules.limit.zip(report.outcome.moves())
            && !rules.allows(moves)
        {
            report.outcome = Outcome::Unsolvable(Reason::BeyondLimit(limit));
            (report.shortest_solutions, report.shortest_solutions_exact) = (0, true);
            report.difficulty = None;
        }
        Ok(report)
    }

    fn with_area(maze: &Maze, layout: Layout, area: usize) -> Result<Self> {
        let (grid, bytes) = (maze.grid(), maze.bytes());
        let links = Links::new(grid)?;
        let outcome = solve::maze::shortest_on(&links, maze)?;
        let difficulty = match outcome.route() {
            Some(route) => Some(difficulty::rate(maze, &links, route, layout, area)?),
            None => None,
        };

        let mut flood = Flood::new(&links, bytes.len())?;
        let reachable = flood.spread_through(grid.cell_id(maze.start()), bytes).len();
        let routes = outcome.moves().map_or(Ok(0), |moves| count_routes(maze, &links, &flood, moves))?;

        // How many cells have each number of passages, and how many connected pieces the maze has.
        let (mut with_passages, mut pieces) = ([0; 8], 1);
        for cell in CellId::all(bytes.len()).filter(|&cell| bytes[cell] != ABSENT) {
            with_passages[SideSet::from_bits(bytes[cell]).len()] += 1;
            pieces += u64::from(!flood.spread_through(cell, bytes).is_empty());
        }
        let cells: usize = with_passages.iter().sum();
        let passage_ends: u64 =
            (0..).zip(with_passages).map(|(passages, cells)| passages * cells as u64).sum();
        Ok(Self {
            shortest_solutions: routes.min(MAX_COUNT),
            shortest_solutions_exact: routes <= MAX_COUNT,
            cells,
            dead_ends: with_passages[1],
            junctions: with_passages[3..].iter().sum(),
            loops: (passage_ends / 2 + pieces - cells as u64) as usize,
            unreachable: cells - reachable,
            traps: if routes == 0 { reachable } else { 0 },
            difficulty,
            outcome,
        })
    }
}

/// The number of routes of that many moves, which is the fewest, given the flood from the start.
fn count_routes(maze: &Maze, links: &Links, flood: &Flood, moves: usize) -> Result<u64> {
    let (grid, bytes) = (maze.grid(), maze.bytes());
    let mut routes = memory::filled(0u64, bytes.len())?;
    routes[grid.cell_id(maze.start())] = 1;
    for cell in flood.reached().skip(1).take_while(|&cell| flood.distance(cell) <= Some(moves as u32)) {
        let nearer = SideSet::from_bits(bytes[cell])
            .iter()
            .map(|side| links.step(cell, side))
            .filter(|&other| flood.distance(other) < flood.distance(cell));
        routes[cell] = nearer.map(|other| routes[other]).fold(0, u64::saturating_add);
    }
    Ok(maze.goals().iter().map(|&goal| routes[grid.cell_id(goal)]).fold(0, u64::saturating_add))
}

/// Whether a board of floor and walls is made of corridors, or has open floor.
pub(crate) fn layout_of(board: &Board) -> Layout {
    let is_floor = |tile: Point| board.tile(tile).is_some_and(Tile::is_ground);
    let floor = || Grid::square(board.size()).cells().filter(|&tile| is_floor(tile));
    let begins_square = |tile: &Point| {
        let below = tile.step(Direction::Down);
        [tile.step(Direction::Right), below, below.step(Direction::Right)].into_iter().all(is_floor)
    };
    let is_open = floor().filter(begins_square).count() >= floor().count().div_ceil(TILES_PER_OPEN_SQUARE);
    if is_open { Layout::OpenFloor } else { Layout::Corridors }
}

/// The maze whose cells are the floor tiles of `board`, with a passage wherever two touch.
///
/// It refuses a board on which a move may be anything but one step.
pub(crate) fn board_as_maze(board: &Board) -> Result<Maze> {
    if let Some(tile) = board.tile_kinds().find(|tile| *tile == Tile::Ice || !tile.is_plain()) {
        return Err(
            Error::invalid(format!("a board with {tile} is not a maze")).with_help("analyse it as a board")
        );
    }
    if !board.is_plain() {
        return Err(Error::invalid("a board with pieces, fences or a wrapping edge is not a maze")
            .with_help("analyse it as a board"));
    }
    let grid = Grid::square(board.size());
    let is_floor = |tile: Point| board.tile(tile).is_some_and(Tile::is_ground);
    let passages = |tile: Point| {
        let add = |open: SideSet, way: Direction| open.with_if(way.into(), is_floor(tile.step(way)));
        Direction::ALL.into_iter().fold(SideSet::EMPTY, add).bits()
    };
    let mut cells = memory::reserved(grid.cell_count())?;
    cells.extend(grid.cells().map(|tile| if is_floor(tile) { passages(tile) } else { ABSENT }));
    Maze::from_bytes(grid, cells, Vec::new(), board.start(), board.goals().to_vec())
}

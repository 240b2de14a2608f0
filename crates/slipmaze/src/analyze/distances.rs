//! How many moves it takes to reach each cell or tile.

use super::maze::board_as_maze;
use crate::{
    Board, Budget, Direction, Error, ErrorKind, Grid, Landing, Maze, Message, Point, Puzzle, Result, Rules,
    Tile,
    board::{Class, movement::MoveEvent},
    grid::{CellId, flood::Flood, lattice::Links},
    memory,
    solve::{
        general::{Node, SearchBoard, StateGraph, Way, max_states},
        index::TileIndex,
    },
};

const UNREACHED: u32 = u32::MAX;

/// The steps that a board may take unless the caller says otherwise, besides those that grow with its area.
const DEFAULT_BUDGET: u64 = 20_000_000;
const STEPS_PER_TILE: u64 = 16;

/// See [`max_states`].
const STEPS_PER_KEPT_STATE: u64 = 16;

/// Tiles crossed that cost one step.
const TILES_PER_STEP: u64 = 16;

/// For each cell or tile of a puzzle, the fewest moves from the start that enter it. A heat map shows these.
///
/// A tile is entered even if the main stone only slides across it. Only moves within the limit count, and play goes on
/// past a goal.
///
/// ```
/// use slipmaze::{Budget, Point, Puzzle, analyze::Distances};
///
/// let puzzle: Puzzle = "rules: ice\n\nS..#\n#.G.".parse()?;
/// let distances = Distances::from_start(&puzzle, &mut Budget::default())?;
/// assert_eq!(distances.get(Point::new(0, 1)), Some(1));
/// assert_eq!(distances.get(Point::new(0, 3)), None);
/// assert_eq!(distances.furthest(), 3);
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    grid: Grid,
    /// For each cell of the grid, in reading order.
    moves: Vec<u32>,
    furthest: u32,
}

impl Distances {
    /// Works them out. Where every move is one step, the work is linear in the area and takes no budget.
    ///
    /// # Errors
    /// [`ErrorKind::GaveUp`] if a board has too many states for the budget, or if memory runs out.
    pub fn from_start(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self> {
        match puzzle {
            Puzzle::Maze(maze) => Self::from_cell(maze, maze.start()),
            Puzzle::Board(board) if board.class() == Class::Walk => {
                Self::in_maze(&board_as_maze(board)?, board.start(), board.rules())
            }
            Puzzle::Board(board) => Self::on_board(board, budget),
        }
    }

    /// The moves from any cell of a maze, which are also the moves back to it. The work is linear in the area.
    ///
    /// # Errors
    /// If `cell` is not in the maze, or memory runs out.
    pub fn from_cell(maze: &Maze, cell: Point) -> Result<Self> {
        if !maze.contains(cell) {
            return Err(Error::invalid(format!("{cell} is not a cell of the maze")));
        }
        Self::in_maze(maze, cell, Rules::default())
    }

    /// The moves to `point`, if it is part of the puzzle and can be reached.
    pub fn get(&self, point: Point) -> Option<u32> {
        Some(self.moves[self.grid.index_of(point)?]).filter(|&moves| moves != UNREACHED)
    }

    /// The largest of them.
    pub fn furthest(&self) -> u32 {
        self.furthest
    }

    fn in_maze(maze: &Maze, from: Point, rules: Rules) -> Result<Self> {
        let (grid, links) = (maze.grid(), Links::new(maze.grid())?);
        let mut flood = Flood::new(&links, grid.cell_count())?;
        flood.spread_through(grid.cell_id(from), maze.bytes());
        let allowed = |cell| flood.distance(cell).filter(|&moves| rules.allows(moves as usize));
        let mut moves = memory::reserved(grid.cell_count())?;
        moves.extend(CellId::all(grid.cell_count()).map(|cell| allowed(cell).unwrap_or(UNREACHED)));
        Ok(Self { grid, moves, furthest: flood.reached().map_while(allowed).last().unwrap_or(0) })
    }

    fn on_board(board: &Board, budget: &mut Budget) -> Result<Self> {
        let size = board.size();
        budget.default_to(DEFAULT_BUDGET + STEPS_PER_TILE * size.area() as u64);
        let mut searched = without_goals(board)?;
        let mut graph = StateGraph::new(&searched, max_states(board, budget, STEPS_PER_KEPT_STATE))?;
        graph.restart(&searched, searched.grid().index(board.start()))?;

        let can_be_cleared =
            |tile: Tile| tile.is_changed_by_stones() || tile == Tile::Hole && !board.crates().is_empty();
        let is_enterable = |tile: &Tile| tile.is_passable() || can_be_cleared(*tile);
        let mut unreached: usize =
            board.tile_kinds().filter(is_enterable).map(|tile| board.count(tile)).sum();
        let mut distances =
            Self { grid: Grid::square(size), moves: memory::filled(UNREACHED, size.area())?, furthest: 0 };
        unreached -= usize::from(distances.reach(board.start(), 0));
        let is_fixed_ice = board.class() == Class::Ice;
        let mut crossings = memory::filled(0, if is_fixed_ice { searched.grid().len() } else { 0 })?;
        while let Some(node) = graph.next_to_expand()
            && board.rules().allows(node.depth as usize + 1)
        {
            budget.spend_overhead(graph.load_state(&mut searched, &node));
            let (crossed, new) = if is_fixed_ice {
                distances.reach_in_lines(&searched, node.at, node.depth + 1, &mut crossings)
            } else {
                distances.reach_from(&searched, &mut graph, &node)
            };
            unreached -= new;
            if unreached == 0 {
                break;
            }
            if !budget.spend(crossed / TILES_PER_STEP) || !graph.expand(&mut searched, &node, budget)? {
                return Err(too_many_states(node.depth));
            }
        }
        Ok(distances)
    }

    /// Notes the tiles that the moves from `node` enter. Gives how many they cross, and how many of those are new.
    fn reach_from(&mut self, board: &SearchBoard, graph: &mut StateGraph, node: &Node) -> (u64, usize) {
        let (mut crossed, mut new, mut unseen) = (0, 0, Vec::new());
        for way in (0..4).map(Way) {
            let mut is_pushing = false;
            unseen.clear();
            let result = graph.observe_move(board, node, way, |event| match event {
                MoveEvent::Leaves(point, _) if !is_pushing => {
                    crossed += 1;
                    unseen.extend(self.get(point).is_none().then_some(point));
                }
                MoveEvent::Pushes => is_pushing = true,
                _ => {}
            });
            if let Some(made) = result.map(|result| result.made) {
                unseen.extend((made.landing != Landing::Hole).then_some(made.to));
                new += unseen.iter().filter(|&&point| self.reach(point, node.depth + 1)).count();
            }
        }
        (crossed, new)
    }

    /// [`Distances::reach_from`] on plain tiles that never change, in linear time.
    ///
    /// `crossings` has a bit for each tile and direction. Past a set bit, a slide enters nothing new.
    fn reach_in_lines(
        &mut self,
        board: &SearchBoard,
        from: TileIndex,
        moves: u32,
        crossings: &mut [u8],
    ) -> (u64, usize) {
        let (grid, mut crossed, mut new) = (board.grid(), 0, 0);
        for direction in Direction::ALL {
            let (mut at, bit) = (grid.beside(from, direction), 1 << direction as u8);
            while board.tile(at).is_ground() && crossings[at] & bit == 0 {
                crossings[at] |= bit;
                crossed += 1;
                new += usize::from(self.reach(grid.point(at), moves));
                if board.tile(at) == Tile::Floor {
                    break;
                }
                at = grid.beside(at, direction);
            }
        }
        (crossed, new)
    }

    /// Notes a visit to a tile, and says whether it is the first. Visits come in the order of their moves.
    #[inline]
    fn reach(&mut self, tile: Point, moves: u32) -> bool {
        let known = &mut self.moves[self.grid.size().index(tile)];
        let is_first = *known == UNREACHED;
        if is_first {
            (*known, self.furthest) = (moves, moves);
        }
        is_first
    }
}

/// `board` with goals that end no game. One that catches the stone still stops it, as floor does.
fn without_goals(board: &Board) -> Result<SearchBoard> {
    let mut searched = SearchBoard::new(board)?;
    if !searched.is_plain() {
        searched.plays_past_wins = true;
        return Ok(searched);
    }
    let goals: Vec<TileIndex> = if searched.catches() { searched.goals().to_vec() } else { Vec::new() };
    searched.clear_goals();
    for goal in goals {
        searched.set_tile(goal, Tile::Floor);
    }
    Ok(searched)
}

fn too_many_states(depth: u32) -> Error {
    Error::new(ErrorKind::GaveUp, "this board has too many states to find the distance to every tile")
        .with_help(Message::from("give it ") + Message::option("limit", depth.saturating_sub(1)) + " or less")
}

//! How many moves it takes to win from each cell or tile.

use crate::{
    Board, Budget, Direction, Error, ErrorKind, Grid, Landing, Maze, Message, Point, Puzzle, Result, Shape,
    Throw,
    board::{Class, movement::MoveEvent},
    memory,
};

const NO_WAY: u32 = u32::MAX;

/// The steps that a board may take unless the caller says otherwise.
const DEFAULT_BUDGET: u64 = 200_000_000;

/// Tiles crossed that cost one step.
const TILES_PER_STEP: u64 = 16;

/// For each cell or tile, the fewest moves that win from there, and which moves begin such a route.
///
/// Each place is taken as the start of the puzzle, with the whole limit. It need not be reachable from the true start.
///
/// ```
/// use slipmaze::{Budget, Direction, Point, Puzzle, analyze::GoalDistances};
///
/// let puzzle: Puzzle = "rules: ice\n\nS..#\n#.G.".parse()?;
/// let distances = GoalDistances::new(&puzzle, &mut Budget::default())?;
/// assert_eq!(distances.get(puzzle.start()), Some(2));
/// assert!(distances.is_optimal(puzzle.start(), Direction::Right));
/// assert_eq!(distances.get(Point::new(0, 3)), None);
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalDistances {
    grid: Grid,
    /// For each cell of the grid, in reading order.
    moves: Vec<u32>,
    /// For each cell, a bit for each [`Direction`] that begins a shortest route.
    optimal: Vec<u8>,
}

/// A legal move that does not lose, between two places in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    to: u32,
    from: u32,
    direction: u8,
}

impl GoalDistances {
    /// Works them out. In a maze of cells, the work is linear in the area and takes no budget.
    ///
    /// # Errors
    /// [`ErrorKind::Invalid`] if a move can change a tile or move another piece, since the distance then depends on more
    /// than the place. [`ErrorKind::GaveUp`] if the budget runs out. Also if memory does.
    pub fn new(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self> {
        let grid = puzzle.grid();
        let count = grid.cell_count();
        let mut distances =
            Self { grid, moves: memory::filled(NO_WAY, count)?, optimal: memory::filled(0, count)? };
        let mut queue = memory::reserved(count)?;
        for &goal in puzzle.goals() {
            distances.moves[grid.index(goal)] = 0;
            queue.push(goal);
        }
        match puzzle {
            Puzzle::Maze(maze) => distances.spread_in_maze(maze, queue),
            Puzzle::Board(board) => distances.spread_on_board(board, &arrivals(board, budget)?, queue),
        }
        Ok(distances)
    }

    /// The fewest moves that win from `point`. `None` if no route does, or nothing can stand there.
    pub fn get(&self, point: Point) -> Option<u32> {
        Some(self.moves[self.grid.index_of(point)?]).filter(|&moves| moves != NO_WAY)
    }

    /// Whether a shortest route from `point` begins that way. It is never so in a maze whose cells are not squares.
    pub fn is_optimal(&self, point: Point, direction: Direction) -> bool {
        self.grid.index_of(point).is_some_and(|index| self.optimal[index] >> direction as u8 & 1 == 1)
    }

    /// Breadth-first search from the goals, which are in `queue`.
    fn spread_in_maze(&mut self, maze: &Maze, mut queue: Vec<Point>) {
        let has_directions = self.grid.shape() == Shape::Square;
        let mut done = 0;
        while let Some(&to) = queue.get(done) {
            done += 1;
            let moves = self.moves[self.grid.index(to)] + 1;
            for from in maze.ways_from(to) {
                let direction = Direction::between(from, to).filter(|_| has_directions);
                if self.reach(self.grid.index(from), moves, direction.map_or(0, |way| 1 << way as u8)) {
                    queue.push(from);
                }
            }
        }
    }

    /// The same search, backwards along the `arrivals`.
    fn spread_on_board(&mut self, board: &Board, arrivals: &[Arrival], mut queue: Vec<Point>) {
        let mut done = 0;
        while let Some(&to) = queue.get(done) {
            done += 1;
            let to = self.grid.index(to) as u32;
            let moves = self.moves[to as usize] + 1;
            if !board.rules().allows(moves as usize) {
                break;
            }
            let first = arrivals.partition_point(|arrival| arrival.to < to);
            for arrival in arrivals[first..].iter().take_while(|arrival| arrival.to == to) {
                if self.reach(arrival.from as usize, moves, 1 << arrival.direction) {
                    queue.push(self.grid.point(arrival.from as usize));
                }
            }
        }
    }

    /// Notes a route of so many `moves` from a place, and says whether it is the first. Shorter routes come first.
    fn reach(&mut self, index: usize, moves: u32, direction_bit: u8) -> bool {
        let is_first = self.moves[index] == NO_WAY;
        if is_first {
            self.moves[index] = moves;
        }
        if self.moves[index] == moves {
            self.optimal[index] |= direction_bit;
        }
        is_first
    }
}

/// Every move on `board`, sorted by where it ends.
fn arrivals(board: &Board, budget: &mut Budget) -> Result<Vec<Arrival>> {
    // A block breaks only at the end of a slide.
    if board.can_change() && board.class() != Class::Walk {
        return Err(more_than_a_place(board));
    }
    budget.default_to(DEFAULT_BUDGET);
    let (grid, mut state, mut arrivals) = (Grid::square(board.size()), board.initial_state(), Vec::new());
    for (from, _) in grid.cells().zip(board.tiles()).filter(|(_, tile)| tile.is_passable()) {
        state.put_main_stone(from);
        let mut crossed = 0;
        for direction in Direction::ALL {
            let count = |event| crossed += u64::from(matches!(event, MoveEvent::Leaves(..)));
            let made = board.observe_move(&state, Throw { from, direction }, count).map(|result| result.made);
            if let Some(made) = made.filter(|made| matches!(made.landing, Landing::Rest | Landing::Goal)) {
                let [to, from] = [made.to, from].map(|point| grid.index(point) as u32);
                memory::push(&mut arrivals, Arrival { to, from, direction: direction as u8 })?;
            }
        }
        if !budget.spend(1 + crossed / TILES_PER_STEP) {
            return Err(Error::new(
                ErrorKind::GaveUp,
                "gave up before the distance from every tile was known",
            )
            .with_help(Message::template("allow a larger {budget}")));
        }
    }
    arrivals.sort_unstable();
    Ok(arrivals)
}

fn more_than_a_place(board: &Board) -> Error {
    let cause = match board.tile_kinds().find(|tile| tile.is_changed_by_stones()) {
        Some(tile) => format!("a move can change a {tile}"),
        None if board.stones().is_empty() => "a move can push a crate".to_owned(),
        None => "there are several stones".to_owned(),
    };
    Error::invalid(format!("{cause}, so the distance to the goal depends on more than a place"))
        .with_help("solve the puzzle from each position that you need")
}

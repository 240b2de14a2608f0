//! The small puzzles that a book shows besides its own: worked examples, and the maze on the title page.

use std::ops::RangeInclusive;

use slipmaze::{
    Board, Budget, Edge, Grid, Point, Puzzle, RuleSet, Rules, Shape, Size, Spot, Tile,
    analyze::hugs_edge,
    generate::{MazeOptions, Seed},
};

use super::{
    BookOptions,
    entry::{Entry, PuzzleKind},
};
use crate::{
    Result,
    path::{Xy, xy},
};

// The sliding examples always stop against an obstacle, so that they hold under every edge and finish.
const WALLS: &str = "S...#\n.....\n.....\n#G...\n...#.";
const BLOCKS: &str = "S.#.#\n.....\n.#...\n...G.\n...#.";
const STONES: &str = "S...@\n@....\n.....\n@G...\n...@.";
const FENCES: [&str; 3] = ["0,3 right", "3,3 down", "3,1 left"];
const WALK: &str = "#######\nS...#.#\n#.#.#.#\n#.#...#\n#.###.#\n#...#.G\n#######";

/// What stops the stone in a sliding example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    Walls,
    Blocks,
    Fences,
    Stones,
}

/// A worked example under the rules of `entry`. A sliding one has a gem in place of its goal unless `has_goal`.
pub(super) fn worked_example(entry: &Entry, obstacle: Obstacle, has_goal: bool) -> Result<Entry> {
    let puzzle = match (&*entry.puzzle, entry.kind) {
        (Puzzle::Maze(theirs), _) => {
            let shape = theirs.grid().shape();
            let (width, height) = match shape {
                Shape::Circle => (4, 4),
                Shape::Triangle => (11, 7),
                _ => (6, 7),
            };
            maze(shape, Size::new(width, height)?, 16..=22, 0, xy(0.0, 1.0))?
        }
        (_, PuzzleKind::Walk) => Board::from_rows(RuleSet::Walk, WALK)?.into(),
        (Puzzle::Board(board), _) => sliding(obstacle, board.rules(), has_goal)?,
    };
    Entry::new(puzzle, &mut Budget::default())
}

fn sliding(obstacle: Obstacle, mut rules: Rules, has_goal: bool) -> Result<Puzzle> {
    let rows = match obstacle {
        Obstacle::Blocks => BLOCKS.replace('#', "*"),
        Obstacle::Fences => WALLS.replace('#', "."),
        // Over an edge that wraps, the stones would give a second solution.
        Obstacle::Stones if rules.edge != Edge::Wrap => STONES.to_owned(),
        Obstacle::Walls | Obstacle::Stones => WALLS.to_owned(),
    };
    rules.limit = None;
    let mut board = board_of(&rows.replace('G', if has_goal { "G" } else { "$" }), Tile::Ice, rules)?;
    if obstacle == Obstacle::Fences {
        board.set_fences(FENCES.iter().map(|fence| fence.parse()).collect::<Result<_>>()?)?;
    } else if obstacle == Obstacle::Blocks && rules.edge == Edge::Wrap {
        // It shuts a second way, over the top edge.
        board.set_tile(Point::new(4, 1), Tile::Block)?;
    }
    Ok(board.into())
}

/// A board from rows as in a puzzle file, in which `#` is a wall.
pub(super) fn board_of(rows: &str, ground: Tile, rules: Rules) -> Result<Board> {
    let (height, letters) = (rows.lines().count(), || rows.lines().flat_map(str::chars));
    let width = letters().count() / height;
    let places = |wanted: char| -> Vec<_> {
        let found = letters().enumerate().filter(|&(_, letter)| letter == wanted);
        found.map(|(index, _)| Point::new(index / width, index % width)).collect()
    };
    let tile = |letter| if letter == '#' { Tile::Wall } else { Tile::from_letter(letter).unwrap_or(ground) };
    let tiles = letters().map(tile).collect();
    let mut board = Board::new(Size::new(width, height)?, tiles, places('S')[0], places('G'), rules)?;
    board.set_ground(ground)?;
    board.set_pieces(places('@'), places('B'))?;
    Ok(board)
}

/// What the title page and the cover show: a round maze, or the last puzzle of a book that has no mazes. Books with
/// different puzzles get different ones.
pub(super) fn illustration(entries: &[Entry], options: &BookOptions) -> Result<Entry> {
    let Some(entry) = entries.iter().rfind(|entry| !entry.kind.counts_moves()) else {
        return Ok(entries[entries.len() - 1].clone());
    };
    let seed = u32::from_str_radix(&entry.puzzle.id()[..8], 16).unwrap_or_default();
    let (rings, moves) = if options.is_for_children() { (6, 30..=55) } else { (9, 50..=110) };
    Entry::new(
        maze(Shape::Circle, Size::new(rings, rings)?, moves, seed, xy(1.0, 0.0))?,
        &mut Budget::default(),
    )
}

/// The first maze of that seed that runs in that direction and through the middle, as readers expect of an illustration.
fn maze(shape: Shape, size: Size, moves: RangeInclusive<usize>, seed: u32, direction: Xy) -> Result<Puzzle> {
    let mut options = MazeOptions::default();
    (options.shape, options.size, options.moves) = (shape, Some(size), Some(moves));
    let grid = Grid::new(shape, size)?;
    let along = |place: Spot| Xy::from(place).dot(direction);
    let place_of = |cell| along(grid.centre(cell).unwrap_or_default());
    let mut index = 0;
    loop {
        let maze = options.generate(Seed::new(seed.into(), index)?, &mut Budget::default())?;
        let outcome = maze.solve()?;
        let hugs =
            maze.as_maze().zip(outcome.route()).map(|(maze, route)| hugs_edge(maze, route)).transpose()?;
        if place_of(maze.goals()[0]) - place_of(maze.start()) > 0.72 * along(grid.extent())
            && hugs != Some(true)
        {
            return Ok(maze);
        }
        index += 1;
    }
}

#[cfg(test)]
mod tests {
    use slipmaze::Finish;

    use super::*;

    #[test]
    fn each_sliding_example_has_the_same_one_answer_under_all_rules() {
        for (obstacle, answer) in [
            (Obstacle::Walls, "RDL"),
            (Obstacle::Blocks, "RRD"),
            (Obstacle::Fences, "RDL"),
            (Obstacle::Stones, "RDL"),
        ] {
            for (&edge, &finish) in
                Edge::ALL.iter().flat_map(|edge| Finish::ALL.iter().map(move |end| (edge, end)))
            {
                let mut rules = Rules::default();
                (rules.edge, rules.finish, rules.limit) = (edge, finish, Some(1));
                let example =
                    Entry::new(sliding(obstacle, rules, true).unwrap(), &mut Budget::default()).unwrap();
                assert_eq!(
                    (example.route.letters().unwrap().as_str(), example.is_unique),
                    (answer, true),
                    "{obstacle:?}, {rules:?}"
                );
            }
        }
    }
}

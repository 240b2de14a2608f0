//! The classroom maze: a walled array with obstacles placed at random.

use std::ops::RangeInclusive;

use super::{dead_ends, options::MazeOptions, target::MazeSource};
use crate::{
    Board, Budget, Direction, Error, Level, Maze, Point, Result, Route, Rules, Size, Tile,
    analyze::maze::{board_as_maze, difficulty::Layout, layout_of},
    ends::misplaced,
    memory,
    random::Random,
};

const DEFAULT_DENSITY: f64 = 0.3;

/// How often the route that is laid first steps towards its goal, and not in a random direction.
const CHANCE_TOWARDS_GOAL: f64 = 0.4;

/// Makes the boards of one request.
pub(super) struct Scatterer {
    size: Size,
    start: Point,
    goals: Vec<Point>,
    density: f64,
    lays_route: bool,
}

impl Scatterer {
    pub(super) fn new(options: &MazeOptions, size: Size) -> Result<Self> {
        let (width, height) = (size.width(), size.height());
        if width < 3 || height < 3 {
            return Err(Error::invalid(format!("a scatter maze of {size} has no room inside its wall"))
                .with_help("make it at least 3x3"));
        }
        for (role, end) in options.given_ends() {
            if !size.contains(end) {
                return Err(misplaced(role, end, &format!("is off the {size} board")));
            }
            if [0, height - 1].contains(&end.row) && [0, width - 1].contains(&end.col) {
                return Err(misplaced(role, end, "is in a corner of the wall"));
            }
        }
        let exit = Point::new(height - 1, width - 2);
        Ok(Self {
            size,
            start: options.start.unwrap_or(Point::new(0, 1)),
            goals: if options.goals.is_empty() { vec![exit] } else { options.goals.clone() },
            density: options.density.unwrap_or(DEFAULT_DENSITY),
            lays_route: !options.allow_unsolvable,
        })
    }

    /// The nearest tile inside the wall.
    fn inside(&self, tile: Point) -> Point {
        Point::new(tile.row.clamp(1, self.size.height() - 2), tile.col.clamp(1, self.size.width() - 2))
    }

    /// Clears a random route to each goal: a walk that tends towards it, without its loops.
    fn lay_routes(&self, tiles: &mut [Tile], random: &mut Random) -> Result<()> {
        let mut last_exit = memory::filled(Direction::Right, tiles.len())?;
        for goal in self.goals.iter().map(|&goal| self.inside(goal)) {
            let mut tile = self.inside(self.start);
            while tile != goal {
                let way = if random.chance(CHANCE_TOWARDS_GOAL) {
                    towards(tile, goal, random)
                } else {
                    random.pick(&Direction::ALL)
                };
                last_exit[self.size.index(tile)] = way;
                tile = self.inside(tile.step(way));
            }
            tile = self.inside(self.start);
            while tile != goal {
                tiles[self.size.index(tile)] = Tile::Floor;
                tile = tile.step(last_exit[self.size.index(tile)]);
            }
            tiles[self.size.index(goal)] = Tile::Floor;
        }
        Ok(())
    }

    fn any_tile(&self, random: &mut Random) -> Point {
        Point::new(1 + random.below(self.size.height() - 2), 1 + random.below(self.size.width() - 2))
    }
}

/// A step that brings `from` nearer to `to`, along each axis in proportion to the way left.
fn towards(from: Point, to: Point, random: &mut Random) -> Direction {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    match random.below(rows + cols) < rows {
        true if from.row < to.row => Direction::Down,
        true => Direction::Up,
        false if from.col < to.col => Direction::Right,
        false => Direction::Left,
    }
}

impl MazeSource for Scatterer {
    type Attempt = Board;

    fn generate(&self, random: &mut Random, _: &mut Budget) -> Result<Board> {
        let width = self.size.width();
        let mut tiles = memory::filled(Tile::Wall, self.size.area())?;
        for row in tiles.chunks_exact_mut(width).skip(1).take(self.size.height() - 2) {
            row[1..width - 1]
                .fill_with(|| if random.chance(self.density) { Tile::Wall } else { Tile::Floor });
        }
        if self.lays_route {
            self.lay_routes(&mut tiles, random)?;
        }
        for &end in self.goals.iter().chain([&self.start]) {
            tiles[self.size.index(end)] = Tile::Floor;
        }
        Board::new(self.size, tiles, self.start, self.goals.clone(), Rules::default())
    }

    /// Moves one obstacle, so that the density stays as it is.
    fn mutate(
        &self,
        board: &Board,
        route: &Route,
        _: Option<&RangeInclusive<usize>>,
        random: &mut Random,
    ) -> Result<Board> {
        let mut board = board.clone();
        let on_route = route.points().nth(random.below(route.moves() + 1)).unwrap_or(self.start);
        let to = if random.chance(0.5) { self.inside(on_route) } else { self.any_tile(random) };
        let from = (0..32).map(|_| self.any_tile(random)).find(|&tile| board.tile(tile) == Some(Tile::Wall));
        if let Some(from) = from
            && board.tile(to) == Some(Tile::Floor)
            && to != self.start
            && !board.is_goal(to)
        {
            board.set_tile(from, Tile::Floor)?;
            board.set_tile(to, Tile::Wall)?;
        }
        Ok(board)
    }

    fn as_maze(&self, board: &Board, _: &mut Budget) -> Result<Maze> {
        board_as_maze(board)
    }

    fn layout(&self, board: &Board) -> Layout {
        layout_of(board)
    }

    fn missing_dead_ends(&self, board: &Board, level: Level) -> Result<usize> {
        dead_ends::missing_dead_ends(&board.clone().into(), level)
    }
}

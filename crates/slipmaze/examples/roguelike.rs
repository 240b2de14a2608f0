//! A small roguelike: reach the stairs `>` before the troll `T` reaches you.
//!
//! Run it with `cargo run -p slipmaze --example roguelike -- ANY WORDS`. The words are the seed.

use slipmaze::{
    Budget, Direction, Maze, Point, Result, Size,
    analyze::Distances,
    generate::{MazeOptions, Placement, Seed},
};

/// The walls that the hero may dig through on each floor.
const DIGS: u32 = 2;
/// The troll moves once for this many moves of the hero.
const TROLL_SLOWNESS: u32 = 2;

struct Floor {
    maze: Maze,
    hero: Point,
    troll: Point,
    digs_left: u32,
    moves: u32,
}

impl Floor {
    fn new(world: Seed, depth: u64) -> Result<Self> {
        let mut options = MazeOptions::default();
        options.size = Some(Size::new(12, 6)?);
        options.ends = Placement::Farthest;
        // Loops give a way around the troll.
        options.braid = 0.5;
        let mut maze = options.generate_maze(Seed::new(world.value(), depth)?, &mut Budget::default())?;
        // The way in and the way out are stairs.
        maze.close_doors();

        let (hero, stairs) = (maze.start(), maze.goals()[0]);
        let (from_hero, from_stairs) =
            (Distances::from_cell(&maze, hero)?, Distances::from_cell(&maze, stairs)?);
        let far_from_both = |&cell: &Point| from_hero.get(cell).min(from_stairs.get(cell));
        let troll = maze.cells().max_by_key(far_from_both).unwrap_or(stairs);
        Ok(Self { maze, hero, troll, digs_left: DIGS, moves: 0 })
    }

    /// Moves the hero, who digs if a wall is in the way, and then the troll.
    fn play(&mut self, direction: Direction) -> Result<()> {
        let side = direction as usize;
        let Some(ahead) = self.maze.grid().neighbour(self.hero, side) else { return Ok(()) };
        if self.maze.has_wall(self.hero, side) {
            if self.digs_left == 0 {
                return Ok(());
            }
            self.digs_left -= 1;
            self.maze.set_wall(self.hero, side, false)?;
        }
        self.hero = ahead;
        self.moves += 1;
        if self.moves.is_multiple_of(TROLL_SLOWNESS) && !self.is_over() {
            let to_hero = Distances::from_cell(&self.maze, self.hero)?;
            self.troll =
                self.maze.ways_from(self.troll).min_by_key(|&cell| to_hero.get(cell)).unwrap_or(self.troll);
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.hero == self.troll || self.maze.is_goal(self.hero)
    }

    fn draw(&self) {
        let size = self.maze.grid().size();
        println!("+{}", "---+".repeat(size.width()));
        for row in 0..size.height() {
            let (mut rooms, mut walls) = (String::from("|"), String::from("+"));
            for cell in (0..size.width()).map(|col| Point::new(row, col)) {
                rooms += self.symbol(cell);
                rooms += if self.maze.has_wall(cell, Direction::Right as usize) { "|" } else { " " };
                walls += if self.maze.has_wall(cell, Direction::Down as usize) { "---+" } else { "   +" };
            }
            println!("{rooms}\n{walls}");
        }
    }

    fn symbol(&self, cell: Point) -> &'static str {
        if cell == self.troll {
            " T "
        } else if cell == self.hero {
            " @ "
        } else if self.maze.is_goal(cell) {
            " > "
        } else {
            "   "
        }
    }
}

fn main() -> Result<()> {
    let world = Seed::from_text(&std::env::args().skip(1).collect::<Vec<_>>().join(" "));
    let mut lines = std::io::stdin().lines();
    for depth in 0.. {
        let mut floor = Floor::new(world, depth)?;
        while !floor.is_over() {
            floor.draw();
            println!(
                "Floor {}, {} digs left. Type moves, such as rrdl, and Enter.",
                depth + 1,
                floor.digs_left
            );
            let Some(line) = lines.next().transpose()? else { return Ok(()) };
            for direction in line.chars().filter_map(Direction::from_letter) {
                if !floor.is_over() {
                    floor.play(direction)?;
                }
            }
        }
        if floor.hero == floor.troll {
            println!("The troll caught you on floor {}.", depth + 1);
            break;
        }
    }
    Ok(())
}

#[test]
fn the_troll_catches_a_hero_who_paces_up_and_down() -> Result<()> {
    let mut floor = Floor::new(Seed::from_text("dragon"), 0)?;
    let next_door = floor.maze.ways_from(floor.hero).next().unwrap();
    let way = Direction::between(floor.hero, next_door).unwrap();
    for direction in [way, way.opposite()].into_iter().cycle().take(200) {
        if !floor.is_over() {
            floor.play(direction)?;
        }
    }
    assert_eq!(floor.troll, floor.hero);
    Ok(())
}

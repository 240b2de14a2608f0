//! A program written against the first release. Add to it; never change what it does.

use std::{collections::LinkedList, ops::ControlFlow};

use slipmaze::{
    Board, Budget, Direction, Edge, ErrorKind, Finish, Grid, Landing, Level, MazeBuilder, Point, Puzzle,
    Result, RuleSet, Shape, Size, Tile,
    analyze::{BoardReport, MazeReport, Suggestions},
    format::{Format, ReadOptions, Reader, Record},
    game::{Game, Status},
    generate::{self, Algorithm, MazeOptions, Placement, Seed, SlidingOptions},
    solve::{self, Answer, Event, Method, Outcome, Reason, Search, Verdict},
};
use slipmaze_draw::{Scene, Style, Theme};

fn rink() -> Result<Board> {
    Board::from_rows(RuleSet::Curling, "S..#\n....\n..G.")
}

#[test]
fn generate_solve_and_draw() -> Result<()> {
    let maze = generate::maze(20, 10, 7)?;
    let outcome = maze.solve()?;
    let svg = Scene::new(&maze, outcome.route(), &Style::default())?.to_svg();
    assert!(svg.contains(r#"id="solution""#));
    assert!(!Scene::new(&maze, None, &Style::new(Theme::Print))?.to_svg().contains(r#"id="solution""#));
    let points: LinkedList<Point> = outcome.route().unwrap().points().collect();
    assert_eq!(points.front(), Some(&maze.start()));
    Ok(())
}

#[test]
fn build_a_board_and_move_on_it() -> Result<()> {
    let mut rules = RuleSet::Ice.rules();
    (rules.edge, rules.finish, rules.limit) = (Edge::Fall, Finish::Stop, Some(3));
    let tiles = vec![Tile::Floor, Tile::Ice, Tile::Block, Tile::Wall, Tile::Hole];
    let board = Board::new(Size::new(5, 1)?, tiles, Point::new(0, 0), vec![Point { row: 0, col: 1 }], rules)?;
    let made = board.try_move(&board.initial_state(), Direction::Right).unwrap();
    assert_eq!(
        (made.to, made.broke, made.landing),
        (Point::new(0, 1), Some(Point::new(0, 2)), Landing::Goal)
    );
    assert_eq!(Size::new(0, 1).unwrap_err().kind(), ErrorKind::Invalid);
    Ok(())
}

#[test]
fn build_a_maze_and_analyse_it() -> Result<()> {
    let (start, goal) = (Point::new(0, 0), Point::new(1, 0));
    let mut builder = MazeBuilder::new(Grid::new(Shape::Hex, Size::new(2, 2)?)?)?;
    builder.connect(start, goal)?;
    let report = MazeReport::new(&builder.build(start, vec![goal])?)?;
    assert_eq!((report.outcome.moves(), report.shortest_solutions, report.unreachable), (Some(1), 1, 2));
    Ok(())
}

#[test]
fn generate_to_order() -> Result<()> {
    let mut maze = MazeOptions::default();
    (maze.shape, maze.algorithm, maze.ends) = (Shape::Circle, Algorithm::Wilson, Placement::Centre);
    maze.difficulty = Some(Level::Medium);
    let puzzle = maze.generate(Seed::new(1, 2)?, &mut Budget::default())?;
    assert_eq!(MazeReport::new(puzzle.as_maze().unwrap())?.difficulty.unwrap().level, Level::Medium);

    let mut ice = SlidingOptions::new(RuleSet::Ice);
    (ice.moves, ice.unique, ice.no_traps) = (Some(8..=8), true, true);
    let puzzle = ice.generate(1, &mut Budget::default())?;
    let report = BoardReport::new(puzzle.as_board().unwrap(), &mut Budget::default())?;
    assert_eq!(
        (report.outcome.moves(), report.shortest_solutions, report.traps),
        (Some(8), Some(1), Some(0))
    );
    Suggestions::new(&rink()?, &mut Budget::default()).map(drop)
}

#[test]
fn solve_in_every_way() -> Result<()> {
    let puzzle = Puzzle::from(rink()?);
    for method in [Method::Shortest, Method::Backtrack, Method::Exhaustive] {
        let mut budget = Budget::steps(10_000).watched_by(|_| ControlFlow::Continue(()));
        match solve::solve(&puzzle, method, &mut budget)? {
            Outcome::Solved { route, .. } => assert_eq!(route.letters().as_deref(), Some("RD")),
            Outcome::Unsolvable(_) | Outcome::Unknown { .. } => panic!("{method} found no route"),
        }
    }
    assert!(
        Search::new(&puzzle, Method::Backtrack)?.any(|event| matches!(event, Event::Found { moves: 2, .. }))
    );
    assert!(matches!("RD".parse::<Answer>()?.check(&puzzle)?, Verdict::Wins { moves: 2, .. }));
    assert_eq!("S#G".parse::<Puzzle>()?.solve()?, Outcome::Unsolvable(Reason::NoFirstMove));
    Ok(())
}

#[test]
fn write_read_and_play() -> Result<()> {
    let puzzle = Puzzle::from(rink()?);
    for format in [Format::Maze, Format::Json, Format::Code, Format::Contest] {
        let mut bytes = Vec::new();
        format.write(&mut bytes, Record::from(&puzzle))?;
        assert_eq!(Reader::new(&bytes[..], ReadOptions::default()).next().unwrap()?.puzzle, puzzle);
    }
    let mut game = Game::new(puzzle);
    game.go(Direction::Right);
    game.undo();
    game.redo();
    game.go(Direction::Down);
    assert_eq!((game.status(), game.moves()), (Status::Won, 2));
    Ok(())
}

#[cfg(all(feature = "pdf", feature = "raster"))]
#[test]
fn print() -> Result<()> {
    use slipmaze_draw::book::{Book, BookOptions, Entry};

    let puzzle = Puzzle::from(rink()?);
    let mut png = Vec::new();
    Scene::new(&puzzle, None, &Style::default())?.write_png(&mut png)?;
    assert!(png.starts_with(b"\x89PNG"));
    let book = Book::new(vec![Entry::new(puzzle, &mut Budget::default())?], &BookOptions::default())?;
    assert!(book.to_pdf(|_| ControlFlow::Continue(()))?.starts_with(b"%PDF"));
    Ok(())
}

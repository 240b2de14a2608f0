use slipmaze::{
    Budget, Level, Puzzle, Shape, Size,
    analyze::{BoardReport, MazeReport, hugs_edge},
    game::{Course, Kind},
};

fn score(kind: Kind, puzzle: &Puzzle) -> f64 {
    let difficulty = match puzzle {
        Puzzle::Maze(maze) => MazeReport::new(maze).unwrap().difficulty,
        Puzzle::Board(board) if kind == Kind::Classroom => MazeReport::of_board(board).unwrap().difficulty,
        Puzzle::Board(board) => BoardReport::new(board, &mut Budget::steps(300_000)).unwrap().difficulty,
    };
    difficulty.expect("a level can be solved").score
}

#[test]
fn levels_fit_the_room_and_get_harder() {
    for &kind in Kind::ALL {
        let mut course = Course::new(kind, Level::Easy);
        course.room = Some(Size::new(19, 12).unwrap());
        let scores = [0, 5, u32::MAX].map(|wins| {
            course.wins = wins;
            let puzzle = course.level(3, &mut Budget::default()).unwrap();
            assert!(puzzle.size().width() <= 19 && puzzle.size().height() <= 12, "{kind} {wins}");
            score(kind, &puzzle)
        });
        assert!(scores.is_sorted_by(|a, b| a < b), "{kind}: {scores:?}");
    }
}

#[test]
fn each_of_the_first_six_mazes_is_longer_and_scores_higher() {
    for (shape, seed) in Shape::ALL.iter().flat_map(|&shape| (0..8).map(move |seed| (shape, seed))) {
        let mut course = Course::new(Kind::Maze, Level::Easy);
        (course.shape, course.room) = (shape, Size::new(19, 10).ok().filter(|_| seed % 2 == 0));
        let levels = [0, 1, 2, 3, 4, 5].map(|wins| {
            course.wins = wins;
            let puzzle = course.level(10 * seed + wins, &mut Budget::default()).unwrap();
            let route = puzzle.solve().unwrap().into_route().unwrap();
            assert!(!hugs_edge(puzzle.as_maze().unwrap(), &route).unwrap(), "{shape} {seed} {wins}");
            (route.moves(), score(Kind::Maze, &puzzle))
        });
        assert!(levels.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{shape} {seed}: {levels:?}");
    }
}

#[test]
fn the_least_room_still_gives_a_level() {
    for &kind in Kind::ALL {
        let mut course = Course::new(kind, Level::Medium);
        course.room = Some(Size::new(1, 1).unwrap());
        let puzzle = course.level(1, &mut Budget::default()).unwrap();
        assert!(puzzle.size().area() == 25 && puzzle.solve().unwrap().route().is_some(), "{kind}");
    }
}

#[test]
fn a_carving_is_that_of_the_level_in_every_shape() {
    for &shape in Shape::ALL {
        let mut course = Course::new(Kind::Maze, Level::Hard);
        course.shape = shape;
        let carving = course.carving(5, &mut Budget::default()).unwrap();
        assert_eq!(carving.puzzle.as_maze().unwrap().grid().shape(), shape);
        assert_eq!(carving.puzzle, course.level(5, &mut Budget::default()).unwrap());
    }
}

#[test]
fn the_lessons_bring_in_every_kind_and_fit_a_small_window() {
    for (kind, room) in [(Kind::Ice, None), (Kind::Curling, None), (Kind::Ice, Size::new(9, 6).ok())] {
        let mut course = Course::new(kind, Level::Easy);
        (course.teaches, course.room) = (true, room);
        let (lessons, mut introduced) = (course.lessons().unwrap(), 0);
        for wins in 0..lessons + 3 {
            course.wins = wins;
            assert_eq!(course.lessons().is_some(), wins < lessons);
            if course.introduces().is_none() && wins % 5 != 0 {
                continue;
            }
            let puzzle = course.level(wins, &mut Budget::default()).unwrap();
            assert!(puzzle.solve().unwrap().moves() > Some(0));
            assert!(room.is_none() || puzzle.size().width() <= 9 && puzzle.size().height() <= 6);
            introduced +=
                usize::from(course.introduces().is_some_and(|new| new.is_on(puzzle.as_board().unwrap())));
        }
        assert_eq!(introduced, 12);
    }
}

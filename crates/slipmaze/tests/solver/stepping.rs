//! The events of a search.

use std::{collections::HashMap, rc::Rc};

use slipmaze::{
    Board, Budget, Direction, Grid, MazeBuilder, Point, Puzzle, RuleSet, Shape, Size, Throw,
    solve::{Event, Method, Outcome, Search, Step, solve},
};

use crate::{
    mixes::mixed_board,
    plain::{self, Dice, with_limit},
};

/// Follows the events on the real board: each advance is a move, and each retreat takes back the latest.
fn advances(board: &Board, method: Method) -> Vec<slipmaze::Move> {
    let mut search = Search::new(Puzzle::from(board.clone()), method).unwrap();
    let (mut state, mut route, mut all, mut best) =
        (board.initial_state(), Vec::new(), Vec::new(), usize::MAX);
    while let Some(event) = search.next() {
        match event {
            Event::Advance(step) => {
                let trace = board
                    .trace_throw(&state, Throw { from: step.from, direction: step.direction.unwrap() })
                    .unwrap();
                let made = trace.made;
                assert_eq!((step.from, step.to, step.block), (made.from, made.to, made.broke));
                state.apply_trace(&trace);
                route.push((step, trace));
                all.push(made);
            }
            Event::Retreat(step) => {
                let (latest, trace) = route.pop().unwrap();
                assert_eq!(step, latest);
                state.undo_trace(&trace);
            }
            Event::Found { moves, .. } => {
                assert!(moves == route.len() && moves < best);
                assert!(board.goals().is_empty() || board.is_goal(state.position()));
                assert_eq!(search.best().unwrap().moves(), moves);
                best = moves;
            }
            _ => unreachable!(),
        }
        assert!(search.steps().eq(route.iter().map(|&(step, _)| step)));
    }
    assert!(route.is_empty() || method == Method::Backtrack && route.len() == best);
    let whole = solve(search.puzzle(), method, &mut Budget::default()).unwrap();
    assert_eq!(search.finish(&mut Budget::steps(0)).unwrap(), whole);
    all
}

#[test]
fn backtracking_makes_exactly_the_moves_of_its_definition() {
    let mut dice = Dice::new(11);
    let plain_boards = (0..4000).map(|_| dice.small_board()).filter(|board| board.size().area() <= 42);
    for board in plain_boards.chain((0..2000).map(|seed| mixed_board(seed, 4))) {
        let mut expected = Vec::new();
        if !plain::is_won_at_start(&board) {
            plain::backtrack(&board, &board.initial_state(), 0, &mut HashMap::new(), &mut expected);
        }
        assert_eq!(advances(&board, Method::Backtrack), expected, "{board:?}");
    }
}

#[test]
fn the_exhaustive_search_undoes_all_that_it_does() {
    let mut dice = Dice::new(12);
    let boards = (0..1000).map(|_| with_limit(&dice.small_board(), Some(5)));
    assert!(boards.map(|board| advances(&board, Method::Exhaustive).len()).sum::<usize>() > 5000);
}

#[test]
fn a_retreat_names_the_block_that_it_restores() {
    let board = Board::from_rows(RuleSet::Curling, "S.#\n...\nG..").unwrap();
    let events: Vec<_> = Search::new(Rc::new(Puzzle::from(board)), Method::Backtrack).unwrap().collect();
    let [Event::Advance(there), Event::Retreat(back), Event::Advance(win), Event::Found { moves: 1, .. }] =
        events[..]
    else {
        panic!("{events:?}")
    };
    assert_eq!((there, there.block, win.direction), (back, Some(Point::new(0, 2)), Some(Direction::Down)));
}

#[test]
fn backtracking_walks_mazes_of_every_shape_and_enters_no_cell_twice() {
    let mut dice = Dice::new(13);
    let mut solved = 0;
    for &shape in Shape::ALL.iter().cycle().take(200) {
        let grid = Grid::new(shape, Size::new(5, 5).unwrap()).unwrap();
        let mut builder = MazeBuilder::new(grid).unwrap();
        for (cell, side) in grid.cells().flat_map(|cell| grid.sides(cell).map(move |side| (cell, side))) {
            if grid.neighbour(cell, side).is_some() && dice.below(5) < 2 {
                builder.open(cell, side).unwrap();
            }
        }
        let maze = builder.build(Point::new(0, 0), vec![Point::new(4, 4)]).unwrap();
        let puzzle = Puzzle::from(maze.clone());
        let mut entered = vec![maze.start()];
        for event in Search::new(&puzzle, Method::Backtrack).unwrap() {
            if let Event::Advance(Step { from, to, direction, .. }) = event {
                assert_eq!(maze.ways_from(from).find(|cell| !entered.contains(cell)), Some(to));
                assert_eq!(direction, Direction::between(from, to).filter(|_| shape == Shape::Square));
                entered.push(to);
            }
        }
        let outcome = solve(&puzzle, Method::Backtrack, &mut Budget::default()).unwrap();
        assert_eq!(outcome.route().is_some(), puzzle.solve().unwrap().route().is_some());
        if let Outcome::Solved { route, .. } = outcome {
            let points: Vec<_> = route.points().collect();
            assert!(points.windows(2).all(|pair| maze.ways_from(pair[0]).any(|cell| cell == pair[1])));
            assert_eq!((points[0], points[points.len() - 1]), (maze.start(), Point::new(4, 4)));
            solved += 1;
        }
    }
    assert!(solved > 30);
}

#[test]
fn a_method_that_does_not_suit_is_refused_with_a_cure() {
    let puzzle = Puzzle::from(Board::from_rows(RuleSet::Walk, "S.G").unwrap());
    assert!(
        Search::new(&puzzle, Method::Exhaustive).unwrap_err().help_parts().unwrap().options().eq(["limit"])
    );
    assert!(Search::new(&puzzle, Method::Shortest).unwrap_err().help().unwrap().contains("backtrack"));
}

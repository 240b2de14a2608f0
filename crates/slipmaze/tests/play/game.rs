use std::collections::HashSet;

use proptest::{collection::vec, prelude::*};
use slipmaze::{
    Budget, Direction, Point, Puzzle,
    game::{Game, Hint, Loss, Status, Turn},
};

use crate::puzzles::{boards, mazes, mixed_boards, puzzles, seeded};

fn game(text: &str) -> Game {
    Game::new(text.parse::<Puzzle>().unwrap())
}

fn make(game: &mut Game, turn: Turn) {
    assert_eq!(game.make(turn), Some(turn));
}

/// Plays the ways with these numbers, for as long as there are any.
fn wander(puzzle: Puzzle, choices: &[usize]) -> Game {
    let mut game = Game::new(puzzle);
    for choice in choices {
        let ways = game.ways();
        if let Some(&turn) = ways.get(choice % ways.len().max(1)) {
            make(&mut game, turn);
        }
    }
    game
}

/// The fewest further moves that win, by trying them all.
fn plain_distance(game: &Game) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut layer = vec![game.clone()];
    while !layer.is_empty() {
        if let Some(won) = layer.iter().find(|game| game.status() == Status::Won) {
            return Some(won.moves() - game.moves());
        }
        let mut next = Vec::new();
        for (from, turn) in
            layer.iter().flat_map(|from| from.ways().into_iter().map(move |turn| (from, turn)))
        {
            let mut after = from.clone();
            make(&mut after, turn);
            if seen.insert((after.position(), turn.landing, after.state().cloned())) {
                next.push(after);
            }
        }
        layer = next;
    }
    None
}

/// The fewest moves to undo before the game can be won.
fn plain_undo_count(mut game: Game) -> Option<usize> {
    let moves = game.moves();
    while plain_distance(&game).is_none() {
        game.undo()?;
    }
    Some(moves - game.moves())
}

fn check_hint(game: &Game, hint: Hint) {
    match hint {
        Hint::Won => assert_eq!(game.status(), Status::Won),
        Hint::Move { turn, to_go, .. } => {
            assert_eq!(plain_distance(game), Some(to_go));
            let mut after = game.clone();
            make(&mut after, turn);
            assert_eq!(plain_distance(&after), Some(to_go - 1));
        }
        Hint::Undo { moves, enough: true, .. } => assert_eq!(plain_undo_count(game.clone()), Some(moves)),
        Hint::Undo { moves, .. } => {
            assert!(plain_undo_count(game.clone()).is_none_or(|needed| needed >= moves));
        }
        Hint::Unsolvable => assert_eq!(plain_undo_count(game.clone()), None),
        Hint::Unknown => {}
    }
}

fn tiles(game: &Game) -> Vec<Option<slipmaze::Tile>> {
    (0..36).map(|index| game.tile(Point::new(index / 6, index % 6))).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn hints_agree_with_trying_everything(
        puzzle in prop_oneof![4 => boards(), 4 => mixed_boards(), 1 => mazes()],
        choices in vec(0..12_usize, 0..10),
        steps in 0..20_u64,
    ) {
        let game = wander(puzzle, &choices);
        let hint = game.hint(&mut Budget::default()).unwrap();
        prop_assert!(!matches!(hint, Hint::Unknown | Hint::Undo { enough: false, .. }), "{hint:?}");
        check_hint(&game, hint);
        check_hint(&game, game.hint(&mut Budget::steps(steps)).unwrap());
    }

    #[test]
    fn undo_redo_and_history_restore_the_game(puzzle in puzzles(), choices in vec(0..12_usize, 0..12)) {
        let played = wander(puzzle.clone(), &choices);
        prop_assert_eq!(&Game::resume(puzzle.clone(), &played.history()).unwrap(), &played);
        let mut game = played.clone();
        while game.undo().is_some() {
            let direct = wander(puzzle.clone(), &choices[..game.moves()]);
            prop_assert_eq!(game.state(), direct.state());
            prop_assert_eq!((game.position(), tiles(&game), game.ways()), (direct.position(), tiles(&direct), direct.ways()));
        }
        while game.redo().is_some() {}
        prop_assert_eq!(game, played);
    }

    #[test]
    fn a_run_in_a_maze_of_any_shape_passes_no_fork_and_ends_for_a_reason(puzzle in mazes(), choice in 0..12_usize) {
        let mut game = wander(puzzle.clone(), &[choice]);
        let (maze, added) = (puzzle.as_maze().unwrap(), game.run_to_fork());
        prop_assume!(game.moves() > 0);
        prop_assert_eq!(added, game.moves() - 1);
        for pair in game.turns().windows(2) {
            prop_assert!(maze.ways_from(pair[1].from).count() == 2 && pair[1].to != pair[0].from);
        }
        let went_round = game.position() == puzzle.start();
        prop_assert!(went_round || game.ways().len() != 2);
    }
}

#[test]
fn each_loss_is_named_and_ends_the_game() {
    for (rows, loss) in [("S.O.G", Loss::Hole), ("GS..", Loss::OffBoard), ("S.#.G", Loss::OutOfMoves)] {
        let mut game = game(&format!("rules: curling\nlimit: 1\n\n{rows}"));
        game.go(Direction::Right).unwrap();
        assert_eq!((game.status(), game.go(Direction::Left)), (Status::Lost(loss), None));
        game.undo().unwrap();
        assert_eq!(game.status(), Status::Playing);
    }
}

#[test]
fn a_win_on_the_last_allowed_move_counts() {
    let mut game = game("rules: curling\nlimit: 1\n\nS.G");
    game.go(Direction::Right).unwrap();
    assert_eq!((game.status(), game.moves_left()), (Status::Won, Some(0)));
}

#[test]
fn a_refused_move_keeps_what_can_be_redone_and_a_new_one_drops_it() {
    let mut game = game("S..\n..G");
    game.go(Direction::Right).unwrap();
    game.restart();
    assert!(game.go(Direction::Up).is_none() && game.can_redo());
    assert!(game.go(Direction::Down).is_some() && !game.can_redo());
}

#[test]
fn a_history_of_another_puzzle_names_the_move_that_fails() {
    let puzzle: Puzzle = "S.G".parse().unwrap();
    let message = |history| Game::resume(puzzle.clone(), history).unwrap_err().message().to_owned();
    assert_eq!(message("RU"), "move 2, up, cannot be made: there is no such way from 0,1");
    assert_eq!(message("RRL"), "move 3, left, cannot be made: the game is won already");
    assert_eq!(message("R?"), "`?` is not a move");
}

#[test]
fn a_run_makes_only_plain_steps() {
    let history_after_run = |text: &str| {
        let mut game = game(text);
        game.go(Direction::Right).unwrap();
        game.run_to_fork();
        game.history()
    };
    for (text, history) in [
        ("rules: walk\n\nS..G.", "RRR"),
        ("rules: walk\nlimit: 2\n\nS...G", "RR"),
        ("rules: walk\n\nS..O.G", "RR"),
        ("rules: walk\n\nS..~~G", "RR"),
        ("rules: walk\nedge: fall\n\nS..G", "R"),
        ("rules: ice\n\nS.#\n#.#\n##G", "R"),
        ("rules: walk\n\nS..#G\n.#.##\n...##", "RRDDLLUU"),
    ] {
        assert_eq!(history_after_run(text), history, "{text}");
    }
    assert_eq!(game("S.G").run_to_fork(), 0);
}

//! Which puzzles a book holds, and in what order.

use std::{
    collections::{BTreeSet, HashSet},
    ops::ControlFlow::{Break, Continue},
};

use slipmaze::{Board, Budget, Direction, ErrorKind, Landing, Level, Size, State};
use slipmaze_draw::book::{Age, Answers, Book, BookOptions, Contents, Entry, Length, Plan, Stage};

use crate::{
    reader::Pdf,
    support::{bytes, contents, entry, everything, generate, of_files, of_size, options, pages},
};

#[test]
fn the_default_book_is_complete() {
    let book = generate(&Contents::default(), &BookOptions::default());
    let pages = pages(&book);
    assert_eq!((pages.len(), book.warnings()), (65, &[][..]));
    assert_eq!(pages[0].text(), "Mazes 50 puzzles, from easy to hard");
    assert!(pages[1].text().contains("The answers begin on page 53.") && pages[1].has_run("Example"));
    for number in 1..=50 {
        let heading = format!("Maze {number}");
        assert!(pages[1 + number].has_run(&heading) && pages[52 + (number - 1) / 4].has_run(&heading));
    }
    assert!(pages.iter().enumerate().skip(1).all(|(index, page)| page.has_run(&(index + 1).to_string())));

    let grades: Vec<_> = book.entries().iter().map(|entry| entry.difficulty().unwrap()).collect();
    assert!(grades.is_sorted_by_key(|grade| grade.level));
    for &level in Level::ALL {
        assert!(grades.iter().filter(|grade| grade.level == level).count() >= 4, "few are {level}");
    }
}

/// The strings of at most `moves` moves that win, by trying all of them.
fn wins(board: &Board, state: &mut State, moves: usize) -> usize {
    let mut count = 0;
    for direction in Direction::ALL.into_iter().filter(|_| moves > 0) {
        let Some(made) = board.try_move(state, direction) else { continue };
        count += usize::from(made.landing == Landing::Goal);
        if made.landing == Landing::Rest {
            state.apply(&made);
            count += wins(board, state, moves - 1);
            state.undo(&made);
        }
    }
    count
}

#[test]
fn a_sliding_puzzle_has_one_solution_of_the_length_on_its_page() {
    for age in [Some(Age::FourToSix), Some(Age::EightToTwelve), None] {
        let mut sliding = everything();
        (sliding.sources, sliding.age) = (sliding.sources.split_off(4), age);
        let book = generate(&sliding, &options(6, |it| it.answers = Answers::None));
        for (entry, page) in book.entries().iter().zip(&pages(&book)[2 + usize::from(age.is_some())..]) {
            let (board, moves) = (entry.puzzle().as_board().unwrap(), entry.route().moves());
            assert!(page.has_run(&format!("Reach the goal in {moves} moves.")), "{page:?}");
            if moves <= 14 {
                let within = |moves| wins(board, &mut board.initial_state(), moves);
                assert_eq!((within(moves - 1), within(moves)), (0, 1));
            }
        }
    }
}

#[test]
fn older_readers_get_larger_mazes() {
    let cells = |&age: &Age| -> usize {
        let book = generate(&contents(|it| it.age = Some(age)), &options(4, |_| ()));
        book.entries().iter().map(|entry| entry.puzzle().size().area()).sum()
    };
    let ages = [Age::FourToSix, Age::SixToEight, Age::EightToTwelve, Age::Adult];
    assert!(ages.iter().map(cells).is_sorted_by(|younger, older| 2 * younger < *older));
}

#[test]
fn sizes_run_from_the_first_to_the_last() {
    let sizes = Size::new(4, 6).unwrap()..=Size::new(8, 14).unwrap();
    let book = generate(&contents(|it| it.sizes = Some(sizes)), &options(3, |_| ()));
    let sizes: BTreeSet<_> = book.entries().iter().map(|entry| entry.puzzle().size().to_string()).collect();
    assert!(sizes.iter().eq(["4x6", "6x10", "8x14"]));
}

#[test]
fn no_puzzle_repeats_even_where_there_are_few() {
    let book = generate(&of_size(2), &options(20, |_| ()));
    assert_eq!(book.entries().iter().map(Entry::puzzle).collect::<HashSet<_>>().len(), 20);
    let error = Book::generate(&of_size(2), &options(500, |_| ()), |_| Continue(())).unwrap_err();
    assert!(error.kind() == ErrorKind::GaveUp && error.message().contains("repeat"), "{error}");
}

#[test]
fn jobs_in_any_order_give_the_same_bytes_and_another_seed_does_not() {
    let (mut contents, options) = (everything(), options(12, |_| ()));
    let plan = Plan::new(&contents, &options).unwrap();
    let mut entries: Vec<_> =
        (0..12).rev().map(|index| plan.make(index, &mut Budget::default()).unwrap()).collect();
    entries.reverse();
    plan.replace_repeats(&mut entries, Budget::default).unwrap();
    let first = bytes(&generate(&contents, &options));
    assert!(first == bytes(&Book::new(entries, &options).unwrap()));
    contents.seed = 1;
    assert!(first != bytes(&generate(&contents, &options)));
}

#[test]
fn the_watcher_counts_and_can_cancel() {
    let (options, mut seen) = (options(3, |_| ()), Vec::new());
    let mut record = |progress: slipmaze_draw::book::Progress| {
        seen.push((progress.stage, progress.done, progress.total));
        Continue(())
    };
    let book = Book::generate(&of_size(5), &options, &mut record).unwrap();
    book.to_pdf(&mut record).unwrap();
    assert!(seen.contains(&(Stage::Puzzles, 3, 3)) && seen.last() == Some(&(Stage::Pages, 6, 6)));
    assert_eq!(book.to_pdf(|_| Break(())).unwrap_err().kind(), ErrorKind::GaveUp);
    assert_eq!(Book::generate(&everything(), &options, |_| Break(())).unwrap_err().kind(), ErrorKind::GaveUp);
}

#[test]
fn answers_go_where_they_are_asked_to() {
    for (answers, inside, apart) in
        [(Answers::Back, 2, None), (Answers::Separate, 0, Some(2)), (Answers::None, 0, None)]
    {
        let book = generate(&of_size(5), &options(5, |it| it.answers = answers));
        let pages = pages(&book);
        assert_eq!(pages.iter().filter(|page| page.has_run("Answers")).count(), inside);
        assert_eq!(pages[1].text().contains("answers begin"), inside > 0);
        let key = book.answers_to_pdf(|_| Continue(())).unwrap();
        assert_eq!(key.map(|bytes| Pdf::new(&bytes).pages().len()), apart);
    }
}

#[test]
fn given_puzzles_are_checked() {
    let (once, twice) = ("rules: ice\n\nS.\n#G", "rules: ice\n\nS.\n.G");
    let book = of_files(&[once, twice, &format!("title: again\n{once}")], |_| ());
    let warnings: Vec<_> = book
        .warnings()
        .iter()
        .filter_map(|it| Some((it.entry()?, it.to_string().contains("repeats"))))
        .collect();
    assert_eq!((book.entries().len(), warnings), (2, vec![(2, true), (1, false)]));
    for (text, fault) in [("S#G", "no solution"), ("start: 0,0\ngoal: 0,0\n\n..", "starts on its goal")] {
        let error = Entry::new(text.parse().unwrap(), &mut Budget::default()).unwrap_err();
        assert!(error.message().contains(fault), "{error}");
    }
    assert!(Book::new(vec![entry(once)], &options(2, |_| ())).is_err());
    assert!(Book::new(Vec::new(), &BookOptions::default()).is_err());
}

#[test]
fn absurd_requests_are_refused_before_any_puzzle_is_made() {
    let refusal = |contents: &Contents, options| Plan::new(contents, &options).unwrap_err().kind();
    let usual = Contents::default();
    assert_eq!(refusal(&usual, options(0, |_| ())), ErrorKind::Invalid);
    assert_eq!(refusal(&usual, options(1, |it| it.per_page = 0)), ErrorKind::Invalid);
    assert_eq!(refusal(&usual, options(1, |it| it.length = Some(Length::Pages(3)))), ErrorKind::Invalid);
    assert_eq!(
        refusal(&usual, options(1, |it| it.length = Some(Length::Pages(usize::MAX)))),
        ErrorKind::TooLarge
    );
    assert_eq!(refusal(&usual, options(usize::MAX, |_| ())), ErrorKind::TooLarge);
    assert_eq!(refusal(&of_size(30_000), options(1, |_| ())), ErrorKind::TooLarge);
}

#[test]
fn a_plan_can_be_used_where_a_panic_is_caught() {
    let plan = Plan::new(&of_size(5), &options(3, |_| ())).unwrap();
    assert_eq!(std::panic::catch_unwind(|| plan.count()).ok(), Some(3));
    assert_eq!(std::panic::catch_unwind(move || plan.count()).ok(), Some(3));
}

//! The cover, and the page for the owner's name.

use slipmaze_draw::book::{Age, Book, BookOptions, Language, Length, Paper, Phrases, Plan};

use crate::support::{contents, cover, everything, generate, of_size, options, pages};

const INCH: f64 = 72.0;

fn book_of(pages: usize, change: impl FnOnce(&mut BookOptions)) -> Book {
    let entries = generate(&of_size(5), &options(3, |_| ())).entries().to_vec();
    let mut options = options(0, |it| (it.length, it.cover) = (Some(Length::Pages(pages)), true));
    (options.title, options.paper) = (Some("Twisty".into()), Paper::SixByNine);
    change(&mut options);
    Book::new(entries, &options).unwrap()
}

#[test]
fn the_sheet_has_bleed_and_a_spine_for_its_pages() {
    let inches =
        |book: Book| [cover(&book).width, cover(&book).height].map(|it| (it / INCH * 1000.0).round() as u32);
    // The sizes that KDP gives for 200 pages of 6×9, on white paper and on cream.
    assert_eq!(inches(book_of(200, |_| ())), [12_700, 9250]);
    assert_eq!(inches(book_of(199, |_| ())), [12_700, 9250]);
    assert_eq!(inches(book_of(200, |it| it.page_thickness = "0.0025in".parse().ok())), [12_750, 9250]);
}

#[test]
fn only_a_spine_that_is_wide_enough_has_words() {
    let titles = |pages| cover(&book_of(pages, |_| ())).runs.iter().filter(|run| *run == "Twisty").count();
    assert_eq!([78, 98, 100, 400].map(titles), [1, 1, 2, 2]);
}

#[test]
fn a_cover_suits_every_paper_age_and_language() {
    for (age, language) in [(Age::FourToEight, Language::French), (Age::Adult, Language::German)] {
        let mut contents = everything();
        contents.age = Some(age);
        let entries = generate(&contents, &options(6, |_| ())).entries().to_vec();
        for &paper in Paper::ALL {
            let options = options(6, |it| {
                (it.paper, it.cover, it.phrases) = (paper, true, Phrases::default().completed_in(language));
            });
            let cover = cover(&Book::new(entries.clone(), &options).unwrap());
            assert!(cover.thinnest_line >= 0.75 && cover.smallest_type >= 6.99, "{paper}: {cover:?}");
            assert_eq!(cover.text().contains("4 à 8"), age == Age::FourToEight, "{paper}: {cover:?}");
        }
    }
}

#[test]
fn the_back_promises_only_what_the_book_has() {
    let promises_answers =
        |answers| cover(&book_of(30, |it| it.answers = answers)).text().contains("answers");
    assert!(promises_answers("back".parse().unwrap()) && !promises_answers("none".parse().unwrap()));
}

#[test]
fn loose_sheets_and_impossible_paper_are_refused() {
    let fault = |options| Plan::new(&of_size(5), &options).unwrap_err().message().to_owned();
    assert!(fault(options(1, |it| (it.cover, it.worksheet) = (true, true))).contains("no cover"));
    assert!(fault(options(1, |it| it.page_thickness = "1cm".parse().ok())).contains("1cm thick"));
    assert_eq!(generate(&of_size(5), &options(1, |_| ())).cover_to_pdf().unwrap(), None);
}

#[test]
fn a_book_for_children_belongs_to_someone() {
    for (age, belongs_to, expected) in [
        (Some(Age::FourToEight), None, true),
        (Some(Age::FourToEight), Some(false), false),
        (Some(Age::Adult), None, false),
        (None, Some(true), true),
    ] {
        let options = options(0, |it| (it.length, it.belongs_to) = (Some(Length::Pages(9)), belongs_to));
        let pages = pages(&generate(&contents(|it| it.age = age), &options));
        assert_eq!((pages.len(), pages[1].has_run("This book belongs to")), (9, expected));
        let first_answers = 1 + pages.iter().position(|page| page.has_run("Answers")).unwrap();
        assert!(pages.iter().any(|page| page.text().contains(&format!("begin on page {first_answers}."))));
    }
}

#[test]
fn a_long_author_is_printed_whole_or_left_off_the_spine() {
    let author = "Written by Jennifer Richardson and illustrated by Christopher Montgomery";
    for (title, authors) in [("Twisty".to_owned(), 2), ("Twisty mazes ".repeat(9), 1)] {
        let book = book_of(200, |it| (it.title, it.author) = (Some(title), Some(author.into())));
        let text = cover(&book).text();
        assert_eq!((text.matches("Montgomery").count(), text.contains('…')), (authors, false), "{text}");
    }
}

//! Books of boards with special tiles, more pieces, fences and edges that wrap.

use slipmaze::{Mechanic, RuleSet, generate::SlidingOptions};
use slipmaze_draw::book::{Age, Book, Length, Paper, Phrases, Source};

use crate::{
    reader::Page,
    support::{contents, generate, of_files, options, pages},
};

/// A board for each topic, and how its rule begins.
const TOPICS: [(&str, &str); 10] = [
    ("\nS.v\n..G", "Arrow:"),
    ("\nS.\\\n..G", "Mirror:"),
    ("\nS1.\n.1G", "Portal:"),
    ("\nS$G", "Gem:"),
    ("\nSKDG", "Key and door:"),
    ("\nS=G", "Gate:"),
    ("\nS.B.\nXGXX", "Crate:"),
    ("\nS.@.\nXGXX", "Other stones:"),
    ("fence: 0,1 right\n\nS..\nXGX", "Fence:"),
    ("edge: wrap\n\nGXS", "Border with little arrows:"),
];

fn file(rules: &str, rest: &str) -> String {
    format!("version: 2\nrules: {rules}\n{rest}")
}

fn text(book: &Book) -> String {
    pages(book).iter().map(Page::text).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_book_explains_its_own_topics_once_and_no_others() {
    for rules in ["ice", "walk"] {
        for (board, rule) in TOPICS {
            let text = text(&of_files(&[&file(rules, board)], |_| ()));
            for (_, other) in TOPICS {
                assert_eq!(
                    text.matches(other).count(),
                    usize::from(other == rule),
                    "{other} in {rule}, {rules}"
                );
            }
        }
    }
}

#[test]
fn every_topic_fits_on_every_paper_and_the_answers_begin_where_the_rules_say() {
    let crowded = "edge: fall\n\nS.B.O$K=_DG\n@1*X1>/....";
    let files: Vec<_> =
        TOPICS.iter().map(|topic| topic.0).chain([crowded]).map(|it| file("ice", it)).collect();
    let files: Vec<_> = files.iter().map(String::as_str).collect();
    for (&paper, worksheet) in Paper::ALL.iter().flat_map(|paper| [(paper, false), (paper, true)]) {
        for files in [&files[..], &files[..1], &files[..2], &files[10..]] {
            let book = of_files(files, |it| (it.paper, it.worksheet) = (paper, worksheet));
            let first = pages(&book).iter().position(|page| page.has_run("Answers")).unwrap() + 1;
            let text = text(&book);
            assert!(worksheet || text.contains(&format!("begin on page {first}.")), "{paper}");
            assert!(files.len() < 10 || TOPICS.iter().all(|(_, rule)| text.contains(rule)), "{paper}");
        }
    }
}

#[test]
fn a_generated_book_with_more_rules_has_the_pages_that_are_asked_for() {
    let mut sliding = SlidingOptions::new(RuleSet::Ice);
    sliding.mechanics = vec![Mechanic::Arrows, Mechanic::Portals, Mechanic::Gems];
    let contents =
        contents(|it| (it.sources, it.age) = (vec![Source::Sliding(sliding)], Some(Age::SixToEight)));
    let book = generate(&contents, &options(0, |it| it.length = Some(Length::Pages(8))));
    assert_eq!((book.page_count(), book.entries().len()), (8, 3));
    assert!(pages(&book)[3].has_run("More rules"));
}

#[test]
fn a_book_with_no_goal_never_speaks_of_one() {
    let text = text(&of_files(&[&file("ice", "\nS.$\n.@$")], |_| ()));
    assert!(text.contains("Take every gem in 2 moves.") && !text.to_lowercase().contains("goal"), "{text}");
}

#[test]
fn an_answer_names_each_stone_by_its_letter() {
    let book = of_files(&[&file("ice", "finish: stop\ngoal: 0,1\n\nS@X\nX.@\nX..")], |_| ());
    let answer: String = pages(&book).last().unwrap().text().split_whitespace().collect();
    assert!(answer.contains("1.A↓2.→"), "{answer}");
}

#[test]
fn phrases_for_plain_puzzles_are_complete_until_a_book_has_special_tiles() {
    let (plain, _) = Phrases::TEMPLATE.split_once("// The rest is only").unwrap();
    let book =
        |file: &str| of_files(&[file], |it| it.phrases = plain.replace("Goal", "Ziel").parse().unwrap());
    assert_eq!(book("rules: ice\n\nS.G").untranslated().count(), 0);
    let special = book(&file("ice", "\nS$G"));
    assert!(special.untranslated().any(|key| key == "gems-rule"));
    assert!(text(&special).contains("Ziel") && text(&special).contains("Gem:"));
}

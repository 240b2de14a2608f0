//! Pictures at the ends of mazes.

use slipmaze::format::Picture;
use slipmaze_draw::{
    Style, Theme,
    book::{Age, Answers, Book, Icon, IconPair, Language, Paper, Phrases},
};

use crate::{
    reader::Pdf,
    support::{bytes, everything, generate, of_size, options, pages, warnings},
};

fn svg(shapes: &str) -> Picture {
    let text = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">{shapes}</svg>"#);
    Picture::from_bytes(text.into_bytes()).unwrap()
}

#[test]
fn the_pairs_take_turns_and_speak_the_language_of_the_book() {
    let options = options(41, |it| {
        (it.icons, it.phrases) = (IconPair::built_in(), Phrases::default().completed_in(Language::Spanish));
    });
    let pages = pages(&generate(&of_size(5), &options));
    let with =
        |words| (0..pages.len()).filter(|&page| pages[page].text().contains(words)).collect::<Vec<_>>();
    assert_eq!((with("el queso"), with("zanahoria")), (vec![3, 43], vec![4]));
}

#[test]
fn an_outline_gets_the_pair_that_suits_it() {
    let mut contents = of_size(10);
    contents.outlines.add("fish,mouse,heart").unwrap();
    let book = generate(&contents, &options(3, |it| it.icons = IconPair::built_in()));
    for (outline, line) in [("fish", "catch a fish"), ("mouse", "the cheese"), ("heart", "the carrot")] {
        let outline = slipmaze_draw::outlines::built_in(outline).ok();
        let has_it = |entry: &slipmaze_draw::book::Entry| {
            entry.puzzle().as_maze().unwrap().outline() == outline.as_ref()
        };
        assert!(
            pages(&book)[3 + book.entries().iter().position(has_it).unwrap()].text().contains(line),
            "{line}"
        );
    }
}

#[test]
fn neighbours_of_one_outline_get_different_pairs() {
    let mut contents = of_size(10);
    contents.outlines.add("mouse").unwrap();
    let pages = pages(&generate(&contents, &options(3, |it| it.icons = IconPair::built_in())));
    assert_eq!([3, 4, 5].map(|page| pages[page].text().contains("the cheese")), [true, false, true]);
}

#[test]
fn icons_stay_on_the_page_and_leave_room_for_a_pencil() {
    let mut contents = everything();
    contents.age = Some(Age::FourToEight);
    for (paper, per_page, worksheet) in [
        (Paper::Letter, 1, false),
        (Paper::EightAndAHalfSquare, 2, false),
        (Paper::A5, 1, true),
        (Paper::A4, 6, false),
    ] {
        let options = options(12, |it| {
            (it.paper, it.per_page, it.worksheet, it.icons) =
                (paper, per_page, worksheet, IconPair::built_in());
        });
        let book = generate(&contents, &options);
        assert_eq!(warnings(&book), [""; 0], "{paper}");
        for page in pages(&book) {
            let [left, right, bottom, top] = page.ink;
            let margin = left.min(bottom).min(page.width - right).min(page.height - top);
            assert!(margin >= 36.0 && page.thinnest_line >= 0.75, "{paper}: {page:?}");
            assert!(
                per_page > 1 || !(page.text().contains("Help the") && page.text().contains("moves.")),
                "{page:?}"
            );
        }
    }
}

#[test]
fn a_picture_of_ones_own_is_embedded_once_and_opaque() {
    let icon = Icon::from_picture(&svg(r#"<circle cx="30" cy="30" r="20" fill="red"/>"#)).unwrap();
    let pair = IconPair::new(icon, "bone".parse().unwrap(), Some("Help <Rex> {dig}!".into()));
    for (theme, colours) in [(Theme::Print, 1), (Theme::Grey, 0)] {
        let options = options(3, |it| {
            (it.icons, it.style, it.answers) = (vec![pair.clone()], Style::new(theme), Answers::None);
        });
        let pdf = Pdf::new(&bytes(&generate(&of_size(5), &options)));
        assert_eq!(["/Subtype/Image", "/SMask", "/DeviceRGB"].map(|key| pdf.count(key)), [1, 0, colours]);
        assert!(pdf.pages()[3].has_run("Help <Rex> {dig}!"));
    }
    let white = svg(r#"<circle cx="30" cy="30" r="20" fill="white"/>"#);
    assert!(Icon::from_picture(&white).unwrap_err().message().contains("blank"));
}

#[test]
fn a_translator_is_told_only_of_the_lines_that_the_book_prints() {
    let entries = generate(&of_size(5), &options(1, |_| ())).entries().to_vec();
    let new_keys = |icons| {
        let book = Book::new(entries.clone(), &options(1, |it| it.icons = icons)).unwrap();
        let is_new = |key: &&str| ["icons", "cover", "belongs"].iter().any(|word| key.starts_with(word));
        book.untranslated().filter(is_new).collect::<Vec<_>>()
    };
    assert_eq!(new_keys(Vec::new()), [""; 0]);
    assert_eq!(new_keys(IconPair::built_in()[..1].to_vec()), ["belongs-to", "icons-mouse"]);
}

//! Books whose mazes have outlines, masks or the letters of a name.

use slipmaze::{
    Size,
    generate::{Mask, MazeOptions},
};
use slipmaze_draw::book::{Age, Answers, Book, Contents, Entry, IconPair, Source};

use crate::support::{contents, generate, options, pages, warnings};

/// Two large ears on a thin neck.
fn thin_mask() -> Mask {
    let row = |y: usize| -> String {
        let is_inside = |x: usize| !(12..28).contains(&x) || (19..22).contains(&y);
        (0..40).map(|x| if is_inside(x) { '#' } else { '.' }).collect()
    };
    (0..40).map(row).collect::<Vec<_>>().join("\n").parse().unwrap()
}

fn for_the_youngest(change: impl FnOnce(&mut Contents)) -> Contents {
    contents(|it| {
        it.age = Some(Age::FourToSix);
        change(it);
    })
}

#[test]
fn a_shape_gets_enough_cells_or_a_warning() {
    let mut masked = MazeOptions::default();
    masked.mask = Some(thin_mask());
    let tiny = Size::new(4, 4).unwrap();
    for mut contents in [
        for_the_youngest(|it| it.sources = vec![Source::Maze(masked)]),
        for_the_youngest(|it| it.outlines.add("butterfly,elephant").unwrap()),
        for_the_youngest(|it| it.text = Some("Mia".into())),
    ] {
        let book = generate(&contents, &options(2, |_| ()));
        assert_eq!(warnings(&book), [""; 0]);
        assert!(book.entries().iter().all(|entry| entry.puzzle().size().area() >= 64));
        contents.sizes = Some(tiny..=tiny);
        let said =
            match Book::generate(&contents, &options(2, |_| ()), |_| std::ops::ControlFlow::Continue(())) {
                Ok(book) => warnings(&book).concat(),
                Err(error) => error.help().unwrap_or_default().to_owned(),
            };
        assert!(said.contains("use `size: ") || said.contains("bolder"), "{said}");
    }
}

#[test]
fn each_child_gets_a_sheet_in_the_order_of_the_list() {
    let names = ["Alexander", "Bo", "Zoë", "Bo"];
    let class = contents(|it| it.names = names.map(String::from).to_vec());
    let options = options(0, |it| (it.length, it.worksheet, it.answers) = (None, true, Answers::None));
    let book = generate(&class, &options);
    let pages = pages(&book);
    assert_eq!(pages.len(), names.len());
    for (page, name) in pages.iter().zip(names) {
        assert!(page.has_run(name), "{name}: {page:?}");
    }
    assert!(pages[0].width > pages[0].height && pages[1].width < pages[1].height);
    assert_ne!(book.entries()[1].puzzle(), book.entries()[3].puzzle());
}

#[test]
fn the_maze_of_a_name_in_two_lines_ends_in_the_second() {
    let class = contents(|it| (it.names, it.age) = (vec!["Mary Ann".into(); 3], Some(Age::SixToEight)));
    let book = generate(&class, &options(0, |it| (it.length, it.worksheet) = (None, true)));
    for puzzle in book.entries().iter().map(Entry::puzzle) {
        let height = puzzle.size().height();
        assert!(3 * puzzle.start().row < height && 3 * puzzle.goals()[0].row > 2 * height, "{puzzle:?}");
    }
}

#[test]
fn icons_do_not_cut_a_long_name_in_pieces() {
    let class = contents(|it| it.names = vec!["Christopher".into()]);
    let sheet = options(0, |it| (it.length, it.worksheet, it.icons) = (None, true, IconPair::built_in()));
    let size = generate(&class, &sheet).entries()[0].puzzle().size();
    assert!(size.width() > 2 * size.height(), "{size}");
}

#[test]
fn a_bound_book_turns_a_wide_word_and_not_its_page() {
    let book = generate(&contents(|it| it.text = Some("OLIVIA".into())), &options(2, |_| ()));
    for page in pages(&book) {
        let [left, right, bottom, top] = page.ink;
        assert!(
            page.width < page.height
                && left.min(bottom).min(page.width - right).min(page.height - top) >= 36.0
        );
    }
    let size = book.entries()[0].puzzle().size();
    assert!(size.width() > size.height());
}

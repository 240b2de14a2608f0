//! What print-on-demand services check.

use slipmaze::Puzzle;
use slipmaze_draw::{
    Scene, Style,
    book::{Answers, Book, Length, Paper},
};

use crate::{
    reader::{Page, Pdf},
    support::{bytes, everything, generate, of_size, options, pages},
};

const INCH: f64 = 72.0;

/// The distances of the ink from the spine and from the outer edge. Page 1 has the spine on its left.
fn side_margins(page: &Page, index: usize) -> (f64, f64) {
    let (left, right) = (page.ink[0], page.width - page.ink[1]);
    if index.is_multiple_of(2) { (left, right) } else { (right, left) }
}

#[test]
fn every_paper_and_layout_is_fit_to_print() {
    let sizes = [(595.3, 841.9), (419.5, 595.3), (612.0, 792.0), (432.0, 648.0), (612.0, 792.0)];
    let entries = generate(&everything(), &options(12, |_| ())).entries().to_vec();
    for (&paper, (width, height)) in Paper::ALL.iter().zip(sizes) {
        for (per_page, worksheet) in [(1, false), (2, true), (4, false), (6, false), (6, true)] {
            let options =
                options(12, |it| (it.paper, it.per_page, it.worksheet) = (paper, per_page, worksheet));
            let pdf = Pdf::new(&bytes(&Book::new(entries.clone(), &options).unwrap()));
            assert_eq!(pdf.count("/Subtype/Image"), 0);
            assert_eq!((pdf.count("/Subtype/Type0"), pdf.count("/FontFile2")), (2, 2));
            for (index, page) in pdf.pages().iter().enumerate() {
                let (inner, outer) = side_margins(page, index);
                let trim = outer.min(page.ink[2]).min(page.height - page.ink[3]);
                let at = format!("{paper}, {per_page} a page, page {index}: {page:?}");
                assert!((page.width - width).abs() < 0.1 && (page.height - height).abs() < 0.1, "{at}");
                assert!(inner >= 0.375 * INCH && trim >= 0.25 * INCH, "{at}");
                assert!((0.75..4.0).contains(&page.thinnest_line) && page.smallest_type >= 6.99, "{at}");
            }
        }
    }
}

#[test]
fn the_inner_margin_is_mirrored_and_grows_with_the_book() {
    let entries = generate(&of_size(4), &options(2, |_| ())).entries().to_vec();
    let mut narrowest = 0.0;
    for (count, inches) in [(150, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)] {
        let options = options(2, |it| (it.length, it.paper) = (Some(Length::Pages(count)), Paper::SixByNine));
        let pages = pages(&Book::new(entries.clone(), &options).unwrap());
        assert_eq!(pages.len(), count);
        let [(recto, outer), (verso, _)] = [2, 3].map(|index| side_margins(&pages[index], index));
        assert!((recto - verso).abs() < 0.1 && recto >= inches * INCH && recto > outer, "{recto} {verso}");
        assert!(recto > narrowest + 8.0);
        narrowest = recto;
    }
}

#[test]
fn narrow_corridors_are_warned_of_and_still_printed_thick_enough() {
    let book = generate(&of_size(90), &options(1, |_| ()));
    assert!(matches!(book.warnings(), [warning] if warning.to_string().contains("pencil")));
    assert!(pages(&book).iter().all(|page| page.thinnest_line >= 0.75));
    assert_eq!(generate(&of_size(45), &options(1, |_| ())).warnings(), []);
}

#[test]
fn sizes_that_the_book_chooses_suit_a_pencil() {
    for (paper, per_page, worksheet) in
        [(Paper::A4, 1, false), (Paper::A5, 6, false), (Paper::Letter, 4, true)]
    {
        let options = options(18, |it| (it.paper, it.per_page, it.worksheet) = (paper, per_page, worksheet));
        assert_eq!(generate(&everything(), &options).warnings(), [], "{paper}");
    }
}

#[test]
fn a_book_has_exactly_the_pages_asked_for() {
    for (per_page, answers, worksheet) in
        [(1, Answers::Back, false), (4, Answers::Back, true), (2, Answers::None, false)]
    {
        for count in 4..12 {
            let options = options(0, |it| {
                (it.length, it.per_page, it.answers, it.worksheet) =
                    (Some(Length::Pages(count)), per_page, answers, worksheet);
            });
            let pages = pages(&generate(&of_size(5), &options));
            assert_eq!(pages.len(), count);
            assert!(pages.iter().filter(|page| page.has_run("Notes")).count() <= 1);
        }
    }
}

#[test]
fn a_scene_is_one_page_of_its_own_size() {
    let puzzle: Puzzle = "rules: curling\ntitle: a) </b>\n\nS..#G".parse().unwrap();
    let outcome = puzzle.solve().unwrap();
    let (scene, mut bytes) = (Scene::new(&puzzle, outcome.route(), &Style::default()).unwrap(), Vec::new());
    scene.write_pdf(&mut bytes).unwrap();
    let [page] = &Pdf::new(&bytes).pages()[..] else { panic!("not one page") };
    assert_eq!((page.width, page.height), (0.75 * scene.width(), 0.75 * scene.height()));
    assert!(page.thinnest_line < 5.0, "nothing is stroked");
}

#[test]
fn a_huge_scene_is_scaled_to_the_largest_page() {
    let mut style = Style::default();
    style.cell_size = Some(1000);
    let (puzzle, mut bytes) = (slipmaze::generate::maze(40, 2, 1).unwrap(), Vec::new());
    Scene::new(&puzzle, None, &style).unwrap().write_pdf(&mut bytes).unwrap();
    let page = &Pdf::new(&bytes).pages()[0];
    assert!((page.width - 14_400.0).abs() < 0.1 && page.ink[1] < 14_400.1, "{page:?}");
}

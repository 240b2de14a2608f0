//! What print-on-demand services check.

use slipmaze::Puzzle;
use slipmaze_draw::{
    Scene, Style, Theme,
    book::{Answers, Book, IconPair, Length, Paper},
};

use crate::{
    reader::{Page, Pdf},
    support::{bytes, everything, generate, of_size, options, pages, warnings},
};

const INCH: f64 = 72.0;

/// The distances of the ink from the spine and from the outer edge. Page 1 has the spine on its left.
fn side_margins(page: &Page, index: usize) -> (f64, f64) {
    let (left, right) = (page.ink[0], page.width - page.ink[1]);
    if index.is_multiple_of(2) { (left, right) } else { (right, left) }
}

#[test]
fn every_paper_and_layout_is_fit_to_print() {
    let sizes =
        [(595.3, 841.9), (419.5, 595.3), (612.0, 792.0), (432.0, 648.0), (612.0, 792.0), (612.0, 612.0)];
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
                assert!(inner.min(trim) >= 0.5 * INCH, "{at}");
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
    assert!(matches!(&warnings(&book)[..], [warning] if warning.contains("pencil")));
    assert!(pages(&book).iter().all(|page| page.thinnest_line >= 0.75));
    assert_eq!(warnings(&generate(&of_size(45), &options(1, |_| ()))), [""; 0]);
}

#[test]
fn sizes_that_the_book_chooses_suit_a_pencil() {
    for (paper, per_page, worksheet) in
        [(Paper::A4, 1, false), (Paper::A5, 6, false), (Paper::Letter, 4, true)]
    {
        let options = options(18, |it| (it.paper, it.per_page, it.worksheet) = (paper, per_page, worksheet));
        assert_eq!(warnings(&generate(&everything(), &options)), [""; 0], "{paper}");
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
fn a_length_that_kdp_does_not_bind_is_warned_of() {
    let entries = generate(&of_size(4), &options(1, |_| ())).entries().to_vec();
    for (paper, most) in [(Paper::SixByNine, 828), (Paper::EightAndAHalfByEleven, 590), (Paper::A4, 780)] {
        let is_warned = |pages, worksheet| {
            let options = options(0, |it| {
                (it.length, it.paper, it.worksheet) = (Some(Length::Pages(pages)), paper, worksheet);
            });
            let book = Book::new(entries.clone(), &options).unwrap();
            book.warnings().iter().any(|it| it.to_string().contains(&format!("24 to {most} pages")))
        };
        assert_eq!([23, 24, most, most + 1].map(|pages| is_warned(pages, false)), [true, false, false, true]);
        assert!(!is_warned(5, true));
    }
}

#[test]
fn a_grey_book_has_no_colour() {
    let mut contents = everything();
    if let Some(slipmaze_draw::book::Source::Sliding(ice)) = contents.sources.get_mut(4) {
        ice.mechanics = vec![slipmaze::Mechanic::Portals];
    }
    let entries = generate(&contents, &options(6, |_| ())).entries().to_vec();
    let coloured_pages = |theme| {
        let options = options(6, |it| (it.style, it.icons) = (Style::new(theme), IconPair::built_in()));
        pages(&Book::new(entries.clone(), &options).unwrap()).iter().filter(|page| page.has_colour).count()
    };
    assert!(coloured_pages(Theme::Print) >= 10);
    assert_eq!(coloured_pages(Theme::Grey), 0);
}

#[test]
fn bookmarks_can_be_left_out() {
    let outlines = |bookmarks| {
        Pdf::new(&bytes(&generate(&of_size(4), &options(2, |it| it.bookmarks = bookmarks))))
            .count("/Outlines")
    };
    assert!(outlines(true) > 0 && outlines(false) == 0);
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

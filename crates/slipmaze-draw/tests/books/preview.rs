//! The SVG of a page shows what its PDF shows.

use std::ops::ControlFlow::Continue;

use slipmaze::format::Picture;
use slipmaze_draw::book::{Answers, Book, IconPair};

use crate::support::{bytes, contents, generate, of_files, options};

/// Pictures are compared in this many patches each way. On A4 a patch is smaller than a word.
const PATCHES: usize = 40;

/// The mean red, green and blue of each patch.
fn patches(file: Vec<u8>) -> Vec<f64> {
    let picture = Picture::from_bytes(file).unwrap();
    let (mut sums, mut counts) = (vec![0.0; 3 * PATCHES * PATCHES], vec![0.0; PATCHES * PATCHES]);
    for (y, row) in picture.rows().enumerate() {
        for (x, pixel) in row.into_iter().enumerate() {
            let patch = y * PATCHES / picture.height() * PATCHES + x * PATCHES / picture.width();
            counts[patch] += 1.0;
            for part in 0..3 {
                sums[3 * patch + part] += f64::from(pixel[part]);
            }
        }
    }
    sums.iter().enumerate().map(|(index, sum)| sum / counts[index / 3]).collect()
}

/// Compares the first page of one of the book's files.
fn assert_alike(book: &Book, file: &str, pdf: Vec<u8>) {
    let svg = book.__previews().find(|page| page.file == file).unwrap().to_svg().unwrap();
    let differences = patches(svg.into_bytes()).into_iter().zip(patches(pdf)).map(|(a, b)| (a - b).abs());
    let largest = differences.fold(0.0, f64::max);
    assert!(largest < 12.0, "a patch of the {file} differs by {largest} of 255");
}

#[test]
fn a_cover_and_its_answers_look_as_they_are_printed() {
    let cats = contents(|contents| contents.outlines.add("cat").unwrap());
    let book = generate(
        &cats,
        &options(2, |options| {
            (options.cover, options.answers, options.icons) = (true, Answers::Separate, IconPair::built_in());
            options.title = Some("Zoë's <Mazes> & more".into());
        }),
    );
    assert_alike(&book, "cover", book.cover_to_pdf().unwrap().unwrap());
    assert_alike(&book, "answers", book.answers_to_pdf(|_| Continue(())).unwrap().unwrap());
}

#[test]
fn a_worksheet_with_a_key_of_tiles_looks_as_it_is_printed() {
    let book = of_files(&["rules: ice\n\nS..#\n.O..\n#.G."], |options| options.worksheet = true);
    assert_alike(&book, "book", bytes(&book));
}

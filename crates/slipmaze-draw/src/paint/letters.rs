//! The letters that tell stones apart, as lines and curves, so that a picture needs no font.

use crate::{
    outline::outline,
    path::{Path, Xy, xy},
};

/// From A to Z, each 20 high around 0, 0.
const LETTERS: [&str; 26] = [
    "M-8 10 0 -10 8 10 M-5 4 5 4",
    "M0 -1 C8 -1 8 -10 0 -10 L-6 -10 -6 10 1 10 C9 10 9 -1 1 -1 L-6 -1",
    "M7 -7 C2 -13 -8 -10 -8 0 C-8 10 2 13 7 7",
    "M-6 -10 -6 10 -1 10 C11 10 11 -10 -1 -10Z",
    "M6 -10 -6 -10 -6 10 6 10 M-6 0 4 0",
    "M6 -10 -5 -10 -5 10 M-5 0 4 0",
    "M7 -7 C2 -13 -8 -10 -8 0 C-8 10 2 12 8 8 L8 1 2 1",
    "M-7 -10 -7 10 M7 -10 7 10 M-7 0 7 0",
    "M0 -10 0 10 M-4 -10 4 -10 M-4 10 4 10",
    "M4 -10 4 4 C4 12 -6 12 -6 5",
    "M-6 -10 -6 10 M6 -10 -6 2 M-2 -1 7 10",
    "M-5 -10 -5 10 6 10",
    "M-8 10 -8 -10 0 4 8 -10 8 10",
    "M-7 10 -7 -10 7 10 7 -10",
    "R0 0 8 8 10",
    "M-6 10 -6 -10 0 -10 C9 -10 9 2 0 2 L-6 2",
    "R0 0 8 8 10 M2 4 9 12",
    "M-6 10 -6 -10 0 -10 C9 -10 9 1 0 1 L-6 1 M0 1 7 10",
    "M6 -8 C-4 -14 -12 -3 0 0 C12 3 4 14 -6 8",
    "M0 -10 0 10 M-7 -10 7 -10",
    "M-7 -10 -7 3 C-7 12 7 12 7 3 L7 -10",
    "M-8 -10 0 10 8 -10",
    "M-10 -10 -5 10 0 -5 5 10 10 -10",
    "M-7 -10 7 10 M7 -10 -7 10",
    "M-7 -10 0 1 7 -10 M0 1 0 10",
    "M-7 -10 7 -10 -7 10 7 10",
];

/// The name of one of the other stones, counted from 0 in reading order: A to Z, and then AA, AB and so on.
pub(crate) fn stone_name(nth: usize) -> String {
    let letter = |nth: usize| char::from(b'A' + (nth % 26) as u8);
    (nth / 26).checked_sub(1).map(letter).into_iter().chain([letter(nth)]).collect()
}

/// Capital letters around `centre`.
pub(super) fn write(text: &str, centre: Xy, height: f64) -> Path {
    let mut path = Path::default();
    for (nth, letter) in text.bytes().enumerate() {
        let mut shape = outline(LETTERS[usize::from(letter - b'A')]);
        let from_middle = nth as f64 - (text.len() - 1) as f64 / 2.0;
        shape.transform(5.0 * height, centre + xy(1.05 * height * from_middle, 0.0));
        path.append(shape);
    }
    path
}

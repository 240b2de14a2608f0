//! A book's pages as SVG, for slipmaze's own web page. None of it is promised.

use super::{
    Book,
    page::{self, BookPage},
    painter::Painter,
    svg_painter::SvgPainter,
};
use crate::{
    Colour, Result,
    path::{Path, Xy, xy},
};

/// One page of one of a book's PDFs.
pub struct PagePreview<'a> {
    /// Which PDF it is in: `cover`, `book` or `answers`.
    pub file: &'static str,
    /// Its number in that PDF, from 1.
    pub number: usize,
    /// Whether the puzzles begin on it.
    pub has_first_puzzle: bool,
    page: &'a BookPage,
}

impl PagePreview<'_> {
    /// The page on white paper, with any bleed.
    ///
    /// # Errors
    /// If it has an icon that comes from a picture.
    pub fn to_svg(&self) -> Result<String> {
        let (mut painter, mut paper) = (SvgPainter::new(self.page.size), Path::default());
        paper.rectangle(Xy::default(), xy(self.page.size.0.into(), self.page.size.1.into()));
        painter.figure(&paper.filled(Colour::WHITE));
        page::paint(&self.page.items, &mut painter)?;
        Ok(painter.finish())
    }
}

impl Book {
    /// The cover, the book's own pages, and then those of its separate answers.
    #[doc(hidden)]
    pub fn __previews(&self) -> impl Iterator<Item = PagePreview<'_>> {
        let files = [
            ("cover", self.cover.as_slice()),
            ("book", &self.pages[..]),
            ("answers", &self.answer_pages[..]),
        ];
        files.into_iter().flat_map(move |(file, pages)| {
            pages.iter().enumerate().map(move |(index, page)| PagePreview {
                file,
                number: index + 1,
                has_first_puzzle: file == "book" && index == self.first_puzzle_page,
                page,
            })
        })
    }
}

//! Finished pages as a PDF.

use std::ops::ControlFlow;

use krilla::{
    destination::XyzDestination,
    geom::{Point, Rect},
    metadata::TextDirection,
    outline::{Outline, OutlineNode},
};

use super::{
    BookOptions,
    page::{self, BookPage},
    progress::{Progress, Stage, cancelled},
};
use crate::{Result, pdf};

pub(super) fn write(
    pages: &[BookPage],
    title: &str,
    options: &BookOptions,
    watcher: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Vec<u8>> {
    let mut document = pdf::begin(Some(title), |metadata| {
        let backwards = options.phrases.is_right_to_left();
        metadata
            .authors(options.author.iter().map(|author| pdf::printable(author)).collect())
            .language(options.phrases.language().to_owned())
            .text_direction(if backwards { TextDirection::RightToLeft } else { TextDirection::LeftToRight })
    });
    let mut contents = Outline::new();
    for (index, page) in pages.iter().enumerate() {
        let ((width, height), bleed) = (page.size, page.bleed);
        let trimmed = Rect::from_ltrb(bleed, bleed, width - bleed, height - bleed).filter(|_| bleed > 0.0);
        let mut paper = document.start_page_with(pdf::page_settings(width, height).with_trim_box(trimmed));
        let mut surface = paper.surface();
        page::paint(&page.items, &mut surface)?;
        surface.finish();
        paper.finish();
        if let Some(name) = page.bookmark.as_deref().filter(|name| !name.is_empty()) {
            let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
            contents.push_child(OutlineNode::new(pdf::printable(name), top));
        }
        if watcher(Progress { stage: Stage::Pages, done: index + 1, total: pages.len() }).is_break() {
            return Err(cancelled());
        }
    }
    if options.bookmarks && pages.iter().any(|page| page.bookmark.is_some()) {
        document.set_outline(contents);
    }
    pdf::finish(document)
}

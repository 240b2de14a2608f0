//! Filling a page with text and pictures.

use super::{
    BookOptions,
    frame::PageFrame,
    page::{BookPage, PageItem},
    picture::FittedPicture,
    text::{TextLine, Typesetter, Weight},
    text_style::{SMALLEST_TYPE, TextStyle},
};
use crate::{Result, invalid};

/// From one baseline to the next, in sizes of the type.
pub(super) const LEADING: f32 = 1.36;

/// The share of the spare width that goes to the left of a line.
pub(super) type Align = f32;
pub(super) const LEFT: Align = 0.0;
pub(super) const CENTRE: Align = 0.5;
pub(super) const RIGHT: Align = 1.0;
/// Up and down, it is the share of the spare height that goes above.
pub(super) const BOTTOM: Align = 1.0;

/// A page being filled.
pub(super) struct PageBuilder<'a> {
    pub options: &'a BookOptions,
    typesetter: &'a Typesetter,
    pub page: BookPage,
}

impl<'a> PageBuilder<'a> {
    pub fn new(options: &'a BookOptions, typesetter: &'a Typesetter) -> Self {
        Self { options, typesetter, page: BookPage { size: options.paper.size(), ..BookPage::default() } }
    }

    pub fn phrase(&self, key: &str) -> &'a str {
        self.options.phrases.get(key)
    }

    pub fn put(&mut self, frame: PageFrame, item: PageItem) {
        self.page.items.push((frame, item));
    }

    /// Puts `picture` in the middle of `room`.
    pub fn picture(&mut self, room: PageFrame, picture: FittedPicture) {
        let (width, height) = picture.size();
        self.put(room.centred(width, height), PageItem::Picture(Box::new(picture)));
    }

    /// The width of `text` on one line.
    pub fn measure(&self, text: &str, style: TextStyle) -> Result<f32> {
        Ok(self.typesetter.line(text, style.weight)?.width * style.size)
    }

    /// Sets one line in the middle of the height of `frame`, and gives its width. One that is too long is set
    /// smaller, and at last cut short with an ellipsis.
    pub fn label(&mut self, frame: PageFrame, text: &str, style: TextStyle, align: Align) -> Result<f32> {
        let smallest = SMALLEST_TYPE.max(0.7 * style.size);
        let mut line = self.typesetter.line(text, style.weight)?;
        if line.width * smallest > frame.width {
            let cuts: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
            let cut =
                |&at: &usize| self.typesetter.line(&format!("{}…", text[..at].trim_end()), style.weight);
            let fitting =
                cuts.partition_point(|at| cut(at).is_ok_and(|line| line.width * smallest <= frame.width));
            let Some(last) = fitting.checked_sub(1) else { return Ok(0.0) };
            line = cut(&cuts[last])?;
        }
        let size = if line.width > 0.0 { style.size.min(frame.width / line.width) } else { style.size };
        Ok(self.line(frame, line, TextStyle { size, ..style }, align))
    }

    /// Sets `text` in as many lines as it takes, and cuts those off the top of `frame`.
    pub fn paragraph(
        &mut self,
        frame: &mut PageFrame,
        text: &str,
        style: TextStyle,
        align: Align,
    ) -> Result<()> {
        let wrap = |width: f32| self.typesetter.wrap(text, style.weight, width / style.size);
        let mut lines = wrap(frame.width)?;
        if align > LEFT && lines.len() > 1 {
            // Centred lines look best when they are about equally long.
            let words_fit = |narrower: &[TextLine]| narrower.iter().all(|line| !line.is_cut);
            for tenths in (5..10).rev() {
                match wrap(frame.width * tenths as f32 / 10.0)? {
                    narrower if narrower.len() == lines.len() && words_fit(&narrower) => lines = narrower,
                    _ => break,
                }
            }
        }
        let leading = if style.weight == Weight::Bold { 1.22 } else { LEADING };
        for line in lines {
            self.line(frame.take_top(leading * style.size), line, style, align);
        }
        Ok(())
    }

    fn line(&mut self, frame: PageFrame, line: TextLine, style: TextStyle, align: Align) -> f32 {
        let width = line.width * style.size;
        self.put(
            PageFrame { x: frame.x + align * (frame.width - width), width, ..frame },
            PageItem::Text(line, style),
        );
        width
    }

    /// Runs `fill` with the largest type, up to `size`, at which it stays inside `frame` and cuts no word. It is
    /// given a frame to cut what it uses off the top of. Gives the height that was used.
    pub fn fit(
        &mut self,
        frame: PageFrame,
        mut size: f32,
        what: &str,
        fill: impl Fn(&mut Self, &mut PageFrame, f32) -> Result<()>,
    ) -> Result<f32> {
        let (before, smallest_uncut) = (self.page.items.len(), SMALLEST_TYPE.max(size / 2.0));
        loop {
            let mut rest = frame;
            fill(self, &mut rest, size)?;
            let is_cut = self.page.items[before..]
                .iter()
                .any(|(_, item)| matches!(item, PageItem::Text(line, _) if line.is_cut));
            if rest.height >= 0.0 && !(is_cut && size > smallest_uncut) {
                return Ok(frame.height - rest.height);
            }
            if size <= SMALLEST_TYPE {
                let cure = "use fewer words, larger paper or fewer puzzles a page";
                return Err(invalid(format!("there is no room on the page for {what}"), cure));
            }
            self.page.items.truncate(before);
            size = SMALLEST_TYPE.max(0.95 * size);
        }
    }

    /// Sets `text` in centred lines, as large as fits in `frame`, and at that `height` in it.
    pub fn centred(
        &mut self,
        frame: PageFrame,
        what: &str,
        text: &str,
        style: TextStyle,
        height: Align,
    ) -> Result<()> {
        let first = self.page.items.len();
        let used = self.fit(frame, style.size, what, |builder, rest, size| {
            builder.paragraph(rest, text, TextStyle { size, ..style }, CENTRE)
        })?;
        self.move_down(first, height * (frame.height - used));
        Ok(())
    }

    /// Turns everything from item number `first` on clockwise about the middle of `frame`.
    pub fn turn(&mut self, first: usize, frame: PageFrame, degrees: f32) {
        let items = self.page.items.split_off(first);
        self.put(frame, PageItem::Turned(degrees, items));
    }

    /// Moves everything from item number `first` on down the page.
    pub fn move_down(&mut self, first: usize, by: f32) {
        self.page.items[first..].iter_mut().for_each(|(frame, _)| frame.y += by);
    }
}

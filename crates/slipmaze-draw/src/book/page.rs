//! A page as a list of things in frames, the means to fill one, and its painting.

use krilla::{geom::Point, surface::Surface};

use super::{
    BookOptions,
    frame::Frame,
    picture::{Picture, THINNEST},
    text::{Line, Typesetter, Weight},
};
use crate::{
    Colour, Result, invalid,
    path::{Path, xy},
    pdf::{fill, paint_figure},
};

/// For words that should not draw the eye.
pub(super) const GREY: Colour = Colour::hex(0x55_55_55);
/// For lines to write on.
pub(super) const PALE: Colour = Colour::hex(0x99_99_99);

/// The smallest type that print-on-demand services take, in points.
pub(super) const SMALLEST_TYPE: f32 = 7.0;

/// From one baseline to the next, in sizes of the type.
pub(super) const LEADING: f32 = 1.36;

#[derive(Clone, Copy, Debug)]
pub(super) struct Type {
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
}

impl Type {
    pub fn regular(size: f32) -> Self {
        Self { size: size.max(SMALLEST_TYPE), weight: Weight::Regular, colour: Colour::BLACK }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub fn grey(size: f32) -> Self {
        Self { colour: GREY, ..Self::regular(size) }
    }
}

/// The share of the spare width that goes to the left of a line.
pub(super) type Align = f32;
pub(super) const LEFT: Align = 0.0;
pub(super) const CENTRE: Align = 0.5;
pub(super) const RIGHT: Align = 1.0;

pub(super) enum Item {
    Text(Line, Type),
    Picture(Picture),
    /// A level line through the middle of its frame.
    Rule(Colour),
    /// The outline of its frame, with round corners.
    Box,
    Dot {
        filled: bool,
    },
}

/// Pages are laid out from left to right. A book that reads the other way mirrors their frames.
#[derive(Default)]
pub(super) struct Page {
    pub items: Vec<(Frame, Item)>,
    /// Its line in the PDF's table of contents.
    pub bookmark: Option<String>,
}

impl Page {
    pub fn mirror(&mut self, width: f32) {
        for (frame, _) in &mut self.items {
            frame.x = width - frame.right();
        }
    }

    pub fn paint(&self, surface: &mut Surface) -> Result<()> {
        for (frame, item) in &self.items {
            let middle = frame.centred(0.0, 0.0);
            let centre = xy(middle.x.into(), middle.y.into());
            let half = xy(frame.width.into(), frame.height.into()) * 0.5;
            let (mut path, thin) = (Path::default(), f64::from(THINNEST));
            match item {
                Item::Text(line, style) => paint_line(surface, line, *style, frame.x, middle.y),
                Item::Picture(picture) => picture.paint(surface, *frame)?,
                Item::Rule(colour) => {
                    path.line(centre - xy(half.x, 0.0), centre + xy(half.x, 0.0));
                    paint_figure(surface, &path.stroked(*colour, thin));
                }
                Item::Box => {
                    path.rounded(centre, half, half.y / 5.0);
                    paint_figure(surface, &path.stroked(PALE, thin));
                }
                Item::Dot { filled } => {
                    path.circle(centre, half.x);
                    let inside = if *filled { GREY } else { Colour::WHITE };
                    paint_figure(surface, &path.filled(inside).edged(GREY, thin));
                }
            }
        }
        Ok(())
    }
}

fn paint_line(surface: &mut Surface, line: &Line, style: Type, mut x: f32, middle: f32) {
    // Half the height of a capital.
    let baseline = middle + 0.36 * style.size;
    surface.set_stroke(None);
    surface.set_fill(Some(fill(style.colour)));
    for run in &line.runs {
        surface.draw_glyphs(
            Point::from_xy(x, baseline),
            &run.glyphs,
            run.font.clone(),
            &run.text,
            style.size,
            false,
        );
        x += run.width * style.size;
    }
}

/// A page being filled.
pub(super) struct Sheet<'a> {
    pub options: &'a BookOptions,
    setter: &'a Typesetter,
    pub page: Page,
}

impl<'a> Sheet<'a> {
    pub fn new(options: &'a BookOptions, setter: &'a Typesetter) -> Self {
        Self { options, setter, page: Page::default() }
    }

    pub fn phrase(&self, key: &str) -> &'a str {
        self.options.phrases.get(key)
    }

    pub fn put(&mut self, frame: Frame, item: Item) {
        self.page.items.push((frame, item));
    }

    /// Puts `picture` in the middle of `room`.
    pub fn picture(&mut self, room: Frame, picture: Picture) {
        let (width, height) = picture.size();
        self.put(room.centred(width, height), Item::Picture(picture));
    }

    /// The width of `text` on one line.
    pub fn measure(&self, text: &str, style: Type) -> Result<f32> {
        Ok(self.setter.line(text, style.weight)?.width * style.size)
    }

    /// Sets one line in the middle of the height of `frame`, and gives its width. One that is too long is set
    /// smaller, and at last cut short with an ellipsis.
    pub fn label(&mut self, frame: Frame, text: &str, style: Type, align: Align) -> Result<f32> {
        let smallest = SMALLEST_TYPE.max(0.7 * style.size);
        let mut line = self.setter.line(text, style.weight)?;
        if line.width * smallest > frame.width {
            let cuts: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
            let cut = |&at: &usize| self.setter.line(&format!("{}…", text[..at].trim_end()), style.weight);
            let fitting =
                cuts.partition_point(|at| cut(at).is_ok_and(|line| line.width * smallest <= frame.width));
            let Some(last) = fitting.checked_sub(1) else { return Ok(0.0) };
            line = cut(&cuts[last])?;
        }
        let size = if line.width > 0.0 { style.size.min(frame.width / line.width) } else { style.size };
        Ok(self.line(frame, line, Type { size, ..style }, align))
    }

    /// Sets `text` in as many lines as it takes, and cuts those off the top of `frame`.
    pub fn paragraph(&mut self, frame: &mut Frame, text: &str, style: Type, align: Align) -> Result<()> {
        let wrap = |width: f32| self.setter.wrap(text, style.weight, width / style.size);
        let mut lines = wrap(frame.width)?;
        if align > LEFT && lines.len() > 1 {
            // Centred lines look best when they are about equally long.
            let words_fit = |narrower: &[Line]| narrower.iter().all(|line| !line.is_cut);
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

    fn line(&mut self, frame: Frame, line: Line, style: Type, align: Align) -> f32 {
        let width = line.width * style.size;
        self.put(
            Frame { x: frame.x + align * (frame.width - width), width, ..frame },
            Item::Text(line, style),
        );
        width
    }

    /// Runs `fill` with the largest type, up to `size`, at which it stays inside `frame` and cuts no word. It is
    /// given a frame to cut what it uses off the top of. Gives the height that was used.
    pub fn fit(
        &mut self,
        frame: Frame,
        mut size: f32,
        what: &str,
        fill: impl Fn(&mut Self, &mut Frame, f32) -> Result<()>,
    ) -> Result<f32> {
        let (before, smallest_uncut) = (self.page.items.len(), SMALLEST_TYPE.max(size / 2.0));
        loop {
            let mut rest = frame;
            fill(self, &mut rest, size)?;
            let is_cut = self.page.items[before..]
                .iter()
                .any(|(_, item)| matches!(item, Item::Text(line, _) if line.is_cut));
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

    /// Moves everything from item number `first` on down the page.
    pub fn lower(&mut self, first: usize, by: f32) {
        self.page.items[first..].iter_mut().for_each(|(frame, _)| frame.y += by);
    }
}

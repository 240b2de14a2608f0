//! A rectangle on a page, and the ways in which a layout cuts one up.

use crate::path::{Xy, xy};

/// In points, from the top left corner of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PageFrame {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl PageFrame {
    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(super) fn middle(self) -> Xy {
        xy(self.x.into(), self.y.into()) + self.half()
    }

    /// Half its width and half its height.
    pub(super) fn half(self) -> Xy {
        xy(self.width.into(), self.height.into()) * 0.5
    }

    /// What is left inside a margin on every side.
    pub(super) fn inset(self, margin: f32) -> Self {
        self.centred(self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// Cuts a strip off the top, and returns it.
    pub(super) fn take_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        strip
    }

    /// Cuts a strip off the bottom, and returns it.
    pub(super) fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// Cuts a strip off the left, and returns it.
    pub(super) fn take_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        strip
    }

    /// Cuts a strip off the right, and returns it.
    pub(super) fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// A frame of that size with the same centre.
    pub(super) fn centred(self, width: f32, height: f32) -> Self {
        Self {
            x: self.x + (self.width - width) / 2.0,
            y: self.y + (self.height - height) / 2.0,
            width,
            height,
        }
    }

    /// Equal parts in reading order, `gap` apart.
    pub(super) fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let part = |whole: f32, parts: usize| (whole + gap) / parts as f32 - gap;
        let (width, height) = (part(self.width, columns), part(self.height, rows));
        (0..columns * rows).map(move |at| Self {
            x: self.x + (at % columns) as f32 * (width + gap),
            y: self.y + (at / columns) as f32 * (height + gap),
            width,
            height,
        })
    }
}

/// The smallest box around some places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub corners: [Xy; 2],
}

impl Bounds {
    pub fn around(places: impl IntoIterator<Item = Xy>) -> Self {
        let widen = |[low, high]: [Xy; 2], place: Xy| [low.min(place), high.max(place)];
        Self { corners: places.into_iter().fold([xy(f64::MAX, f64::MAX), xy(f64::MIN, f64::MIN)], widen) }
    }

    pub fn size(self) -> Xy {
        self.corners[1] - self.corners[0]
    }

    pub fn middle(self) -> Xy {
        (self.corners[0] + self.corners[1]) * 0.5
    }
}

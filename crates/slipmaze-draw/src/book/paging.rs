//! How many pages a book has, and how a page is shared among its puzzles.

use std::collections::BTreeSet;

use slipmaze::Spot;

use super::{
    Answers, BookOptions, Length, MAX_PUZZLES, entry::PuzzleKind, frame::PageFrame, options::check_count,
};
use crate::{Result, invalid};

/// The narrowest cell in which an answer's line can still be followed, in points.
const LEGIBLE_CELL: f32 = 4.0;

/// The arithmetic of one book's pages.
#[derive(Clone, Copy, Debug)]
pub(super) struct Paging {
    /// The title page, the owner's page and the rules.
    front: usize,
    per_page: usize,
    pub answers_per_page: usize,
    answers_at_back: bool,
}

impl Paging {
    /// For a book with those kinds of puzzle and that many topics. The puzzles measure `extents` in cells.
    pub fn new(options: &BookOptions, kinds: &BTreeSet<PuzzleKind>, topics: usize, extents: &[Spot]) -> Self {
        let legible = |&per_page: &usize| {
            let room = picture_room(options, usize::MAX, per_page, HEAD_HEIGHT);
            extents.iter().all(|&extent| cell_in(room, extent) >= LEGIBLE_CELL)
        };
        // The numbers on a stone's moves need more room than a line through a maze.
        let is_cramped = options.paper.is_small() && kinds.iter().any(|kind| kind.counts_moves());
        let choices = [6, 4, 2].into_iter().skip(usize::from(options.per_page == 1 || is_cramped));
        let rules = kinds.len().div_ceil(rules_per_page(options)) + topic_pages(options, kinds.len(), topics);
        Self {
            front: if options.worksheet { 0 } else { 1 + usize::from(options.has_owner_page()) + rules },
            per_page: options.per_page,
            answers_per_page: choices
                .filter(|&per_page| per_page > options.per_page)
                .find(legible)
                .unwrap_or(options.per_page),
            answers_at_back: options.answers == Answers::Back,
        }
    }

    pub fn answer_pages(self, puzzles: usize) -> usize {
        puzzles.div_ceil(self.answers_per_page)
    }

    /// The number of the page on which the answers begin, if they are at the back.
    pub fn first_answer_page(self, puzzles: usize) -> Option<usize> {
        self.answers_at_back.then(|| self.pages(puzzles) - self.answer_pages(puzzles) + 1)
    }

    /// The pages that so many puzzles take, without any for notes.
    pub fn pages(self, puzzles: usize) -> usize {
        let answers = if self.answers_at_back { self.answer_pages(puzzles) } else { 0 };
        self.front + puzzles.div_ceil(self.per_page) + answers
    }

    /// The most puzzles that `length` has room for.
    pub fn puzzles(self, length: Length) -> Result<usize> {
        let count = match length {
            Length::Puzzles(count) => count,
            Length::Pages(pages) if pages < self.pages(1) => {
                let cure = format!("this book needs at least {} pages", self.pages(1));
                return Err(invalid("so few pages leave no room for a puzzle", cure));
            }
            Length::Pages(pages) => {
                (1..=MAX_PUZZLES + 1).take_while(|&count| self.pages(count) <= pages).count()
            }
        };
        check_count(count).map(|()| count)
    }
}

/// How many kinds of puzzle share a page of rules.
pub(super) fn rules_per_page(options: &BookOptions) -> usize {
    if options.paper.is_short() { 2 } else { 3 }
}

/// How many topics share a page.
pub(super) fn topics_per_page(options: &BookOptions) -> usize {
    if options.paper.is_short() { 3 } else { 4 }
}

/// The pages that the topics take. A few of them fit below the rules of a book that has one kind of puzzle.
pub(super) fn topic_pages(options: &BookOptions, kinds: usize, topics: usize) -> usize {
    let per_page = topics_per_page(options);
    if kinds == 1 && topics <= per_page - 2 { 0 } else { topics.div_ceil(per_page) }
}

/// The printable area of a right-hand page of a document with that many pages.
pub(super) fn printable_area(options: &BookOptions, pages: usize) -> PageFrame {
    options.paper.printable_area((!options.worksheet).then_some(pages))
}

/// The printable area of a page that is held on its side. The spine may lie at its top or at its foot.
pub(super) fn landscape_area(options: &BookOptions, pages: usize) -> PageFrame {
    let (upright, (width, _)) = (printable_area(options, pages), options.paper.size());
    PageFrame { x: upright.y, y: upright.x, width: upright.height, height: width - 2.0 * upright.x }
}

/// The strip at the top of a page that holds a heading, in sizes of the type.
pub(super) const HEAD_HEIGHT: f32 = 3.2;

/// The strip at the foot of a page that holds its number.
pub(super) fn foot_height(options: &BookOptions) -> f32 {
    2.2 * options.paper.type_size()
}

/// The places of the puzzles on a page, in reading order.
pub(super) fn slots(
    options: &BookOptions,
    body: PageFrame,
    per_page: usize,
) -> impl Iterator<Item = PageFrame> + use<> {
    let columns = if per_page > 2 { 2 } else { 1 };
    body.grid(columns, per_page / columns, 2.0 * options.paper.type_size())
}

/// The size of the words around a puzzle.
pub(super) fn caption_size(options: &BookOptions, per_page: usize) -> f32 {
    options.paper.type_size()
        * match per_page {
            1 => 1.15,
            2 => 1.0,
            _ => 0.82,
        }
}

/// The strip above a puzzle that holds its number and grade, in sizes of the caption.
pub(super) const CAPTION_HEIGHT: f32 = 2.7;

/// The strip below the caption that holds the line of a pair of icons, in sizes of the caption.
pub(super) const ICON_LINE_HEIGHT: f32 = 2.7;

/// About how much room a maze gets below a heading that is `head` sizes of the type high. The layout itself is
/// exact; this is for choosing sizes beforehand.
pub(super) fn picture_room(options: &BookOptions, pages: usize, per_page: usize, head: f32) -> PageFrame {
    picture_room_in(printable_area(options, pages), options, per_page, head)
}

/// As [`picture_room`], on a page with that printable area.
pub(super) fn picture_room_in(
    mut body: PageFrame,
    options: &BookOptions,
    per_page: usize,
    head: f32,
) -> PageFrame {
    body.take_bottom(foot_height(options));
    body.take_top(head * options.paper.type_size());
    let mut slot = slots(options, body, per_page).next().unwrap_or(body);
    let icon_line = if options.icons.is_empty() { 0.0 } else { ICON_LINE_HEIGHT };
    slot.take_top((CAPTION_HEIGHT + icon_line) * caption_size(options, per_page));
    slot
}

/// The cells that the arrows at a maze's doors add to its width or its height.
pub(super) const DOOR_ROOM: f32 = 1.7;

/// About how wide a cell is, in points, when a grid of that extent fills `room`.
pub(super) fn cell_in(room: PageFrame, extent: Spot) -> f32 {
    (room.width / (extent.x as f32 + DOOR_ROOM)).min(room.height / (extent.y as f32 + DOOR_ROOM))
}

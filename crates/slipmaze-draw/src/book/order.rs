//! Whether the routes of a book's mazes grow from page to page. The pages go by grade first, and a long route with no
//! fork is easy, so they may not.

use slipmaze::Shape;

use super::Entry;

/// The rank correlation between page and length of route that the mazes of one shape should reach.
const ENOUGH_CORRELATION: f64 = 0.9;

/// How the mazes of one shape will lie in the book.
pub(super) struct Order {
    /// For each maze, its index among the entries, and how many places it lies from where its length would put it.
    pub displacements: Vec<(usize, f64)>,
    /// Spearman's rank correlation between page and length of route. It is 1 if all routes are equally long.
    pub correlation: f64,
}

impl Order {
    /// A maze of tiles has no `shape`.
    pub fn of(entries: &[Entry], shape: Option<Shape>) -> Self {
        let has_shape = |entry: &Entry| {
            !entry.kind.counts_moves() && entry.puzzle.as_maze().map(|it| it.grid().shape()) == shape
        };
        let mut pages: Vec<_> = (0..entries.len()).filter(|&index| has_shape(&entries[index])).collect();
        pages.sort_by(|&a, &b| entries[a].by_difficulty(&entries[b]));
        let mut lengths: Vec<_> = pages.iter().map(|&index| entries[index].route.moves()).collect();
        lengths.sort_unstable();

        // Ranks are counted from the middle one. Equal lengths share their mean rank.
        let middle = (pages.len() as f64 - 1.0) / 2.0;
        let mut displacements = Vec::new();
        let (mut product, mut page_squares, mut length_squares) = (0.0, 0.0, 0.0);
        for (page, &index) in pages.iter().enumerate() {
            let length = entries[index].route.moves();
            let first = lengths.partition_point(|&it| it < length);
            let last = lengths.partition_point(|&it| it <= length) - 1;
            let (by_page, by_length) = (page as f64 - middle, (first + last) as f64 / 2.0 - middle);
            displacements.push((index, (by_page - by_length).abs()));
            product += by_page * by_length;
            page_squares += by_page * by_page;
            length_squares += by_length * by_length;
        }
        let correlation =
            if length_squares > 0.0 { product / (page_squares * length_squares).sqrt() } else { 1.0 };
        Self { displacements, correlation }
    }

    pub fn routes_grow(&self) -> bool {
        self.correlation >= ENOUGH_CORRELATION
    }
}

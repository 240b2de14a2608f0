//! One fat letter, and where its left and right edges are at each height.

use std::collections::BTreeMap;

use crate::outlines::polygons::{Area, Ring};

/// The distance between the rows at which edges are measured.
pub(super) const ROW_HEIGHT: f64 = 0.01;
/// How far the edges of a letter move outwards: the first of these that closes none of its gaps.
const GROWTHS: [f64; 4] = [0.042, 0.03, 0.02, 0.01];
/// A gap must stay twice this wide.
const GAP_MARGIN: f64 = 0.012;
/// A piece that is no wider or higher than this is an accent or a dot. It is easier to read with no bridge.
const LARGEST_ACCENT: f64 = 0.45;

pub(super) struct Letter {
    /// The pieces that the maze runs through, the largest first.
    pub(super) strokes: Vec<Area>,
    pub(super) accents: Area,
    pub(super) follows_a_space: bool,
}

impl Letter {
    /// The letters of a line, from the contours of each. Those that touch, as in Arabic, count as one.
    pub(super) fn all_of(line: &[Vec<Ring>], stretch: f64, is_mirrored: bool) -> Vec<Self> {
        let mut glyphs: Vec<_> = line.iter().map(|rings| Area::of_glyph(rings)).collect();
        if is_mirrored {
            glyphs = glyphs.iter().rev().map(|glyph| glyph.mapped(|[x, y]| [-x, y])).collect();
        }
        let mut letters: Vec<(Area, bool)> = Vec::new();
        let mut follows_a_space = false;
        for glyph in glyphs {
            let is_space = glyph.piece_count() == 0;
            if let Some((last, _)) = letters.last_mut()
                && let both = Area::union([last.clone(), glyph.clone()])
                && both.piece_count() < last.piece_count() + glyph.piece_count()
            {
                *last = both;
            } else if !is_space {
                letters.push((glyph, follows_a_space));
            }
            follows_a_space = is_space;
        }
        letters.iter().map(|(glyph, follows_a_space)| Self::new(glyph, stretch, *follows_a_space)).collect()
    }

    fn new(glyph: &Area, stretch: f64, follows_a_space: bool) -> Self {
        let tall = glyph.mapped(|[x, y]| [x, y * stretch]);
        let counts = |area: &Area| (area.piece_count(), area.rings().count());
        let keeps_gaps = |growth: &f64| counts(&tall.grown(growth + GAP_MARGIN)) == counts(&tall);
        let growth = GROWTHS.into_iter().find(keeps_gaps);
        let fat = growth.map_or_else(|| tall.clone(), |growth| tall.grown(growth));

        let mut strokes: Vec<_> = fat.into_pieces().collect();
        strokes.sort_by(|a, b| b.size().total_cmp(&a.size()));
        let is_accent = |piece: &mut Area| {
            let [width, height] = piece.width_and_height();
            width.max(height / stretch) <= LARGEST_ACCENT + 2.0 * growth.unwrap_or(0.0)
        };
        let accents = Area::union(strokes.extract_if(1.., is_accent));
        Self { strokes, accents, follows_a_space }
    }
}

/// The left and the right edge of an area, by row.
pub(super) struct Profile(BTreeMap<i32, [f64; 2]>);

impl Profile {
    pub(super) fn of(area: &Area) -> Self {
        let mut rows = BTreeMap::new();
        for (from, to) in area.edges() {
            let [top, bottom] =
                [from[1].min(to[1]), from[1].max(to[1])].map(|y| libm::ceil(y / ROW_HEIGHT) as i32);
            for row in top..bottom {
                let share = (f64::from(row) * ROW_HEIGHT - from[1]) / (to[1] - from[1]);
                let x = from[0] + (to[0] - from[0]) * share.clamp(0.0, 1.0);
                let edges = rows.entry(row).or_insert([x, x]);
                *edges = [edges[0].min(x), edges[1].max(x)];
            }
        }
        Self(rows)
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = i32> {
        self.0.keys().copied()
    }

    /// How far to the right `next` must move so that it just clears this area, also `margin` above and below.
    pub(super) fn clearance(&self, next: &Self, margin: f64) -> f64 {
        let reach = (margin / ROW_HEIGHT) as i32;
        let overlaps = self.0.iter().flat_map(|(row, [_, right])| {
            next.0.range(row - reach..=row + reach).map(move |(_, [left, _])| right - left)
        });
        overlaps.fold(f64::MIN, f64::max)
    }

    /// Where a bar over the rows from `top` to `bottom` must reach to meet the area in each of them: coming from the
    /// left, and from the right. `None` if the area misses one of the rows.
    pub(super) fn reach(&self, top: i32, bottom: i32) -> Option<[f64; 2]> {
        (top..=bottom).try_fold([f64::MIN, f64::MAX], |[from_left, from_right], row| {
            self.0.get(&row).map(|&[left, right]| [from_left.max(left), from_right.min(right)])
        })
    }
}

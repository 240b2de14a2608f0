//! Evening out the light: how much ink each pixel has, and whether it is of another colour than the walls.

use imageproc::contrast::otsu_level;

use super::{
    plane::{Blob, Mask, Plane, quantile},
    sheet::Sheet,
    tints,
    view::View,
};

/// The strength from which a pixel is wall.
pub const WALL: u8 = 105;
/// The strength from which a pixel may be a faint wall.
pub const FAINT: u8 = 55;

/// A line with this share of its pixels where the paper changes is the edge of a page, and not drawn.
pub const PAPER_EDGE: f32 = 0.3;

/// Whether the walls are darker or lighter than the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
}

impl Shade {
    pub fn name(self) -> &'static str {
        if self == Self::Dark { "dark" } else { "light" }
    }

    pub fn other(self) -> Self {
        if self == Self::Dark { Self::Light } else { Self::Dark }
    }

    /// `colour`, or its negative for light walls. After that, all ink is dark.
    pub fn apply(self, colour: [u8; 3]) -> [u8; 3] {
        if self == Self::Dark { colour } else { colour.map(|part| !part) }
    }
}

/// What is taken for paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// All but narrow lines, so that a shadow is paper too.
    AroundLines,
    /// Only wide areas, so that a thick wall is ink.
    AroundBlocks,
    /// A bright board on a dark table, although the ink reaches its edge. A sheet with a margin is always found.
    Sheet,
}

/// What is drawn on the paper.
#[derive(Clone)]
pub struct Ink {
    pub shade: Shade,
    /// From 0 for paper to 255 for the usual wall.
    pub strength: Plane<u8>,
    /// The colour of each pixel that is no blend of wall and paper, as it would be in even light.
    pub tints: Plane<Option<[u8; 3]>>,
    /// Where the paper itself suddenly gets darker.
    pub paper_edges: Mask,
    /// The longest and darkest line, with all that is joined to it.
    pub main: Mask,
}

impl Ink {
    /// The ink of that shade, if there is any.
    pub fn find(view: &View, shade: Shade, kind: Paper) -> Option<Self> {
        let colours = view.colours.map(|colour| shade.apply(colour));
        let side = colours.width.max(colours.height);
        let reach = if kind == Paper::AroundBlocks { side / 8 } else { side / 24 };
        let grey = colours.map(grey).blurred(1);
        let paper = without_ink(&grey, reach);
        let mut darkness = darkness(&grey, &paper);
        let sheet = Sheet::find(&grey, &darkness).filter(|sheet| sheet.has_margin != (kind == Paper::Sheet));
        match &sheet {
            Some(sheet) => darkness = darkness.like(|at| if sheet.area[at] { darkness[at] } else { 0 }),
            None if kind == Paper::Sheet => return None,
            None => {}
        }
        let dimmer = paper.spread(5, u8::min);
        let paper_edges = paper.like(|at| 8 * u32::from(paper[at] - dimmer[at]) > u32::from(paper[at]));
        let main = main_line(&darkness, &paper, &paper_edges)?;
        let level = quantile(main.pixels.iter().map(|&at| darkness[at]), 0.7);
        // Glare and blur make a part of the maze fainter than the rest.
        let darkest = darkness.spread(reach, u8::max).blurred(reach / 2);
        let strength = darkness.like(|at| {
            (255.0 * f32::from(darkness[at]) / f32::from(darkest[at]).clamp(0.55 * level, level)) as u8
        });
        let mask = darkness.mask_of(&main);
        let mut tints = tints::find(&colours, &strength, &mask, shade);
        if let Some(sheet) = sheet {
            tints = tints.like(|at| tints[at].filter(|_| sheet.area[at]));
        }
        Some(Self { shade, strength, tints, paper_edges, main: mask })
    }

    /// The same ink with its faint lines as strong as walls. `None` if it has next to none.
    pub fn strengthened(&self) -> Option<Self> {
        let peaks = self.strength.spread(2, u8::max);
        let is_core = |at: usize| {
            peaks[at] >= FAINT - 10 && 8 * u32::from(self.strength[at]) > 5 * u32::from(peaks[at])
        };
        let cores = peaks.like(|at| peaks[at] < WALL + 40 && is_core(at));
        // Where a faint line meets a strong one, it is no peak of its own.
        let near = cores.grown(3);
        let is_raised =
            |at: usize| cores[at] || (near[at] && peaks[at] >= WALL && self.strength[at] >= FAINT);
        let strength =
            peaks.like(|at| if is_raised(at) { self.strength[at].max(200) } else { self.strength[at] });
        let gained = cores.pixels().filter(|&at| peaks[at] < WALL).count();
        (gained > self.main.pixels().count() / 2000).then(|| Self { strength, ..self.clone() })
    }

    /// Whether the maze has many long faint lines, which the paper around it has not. They are then likely to be walls.
    pub fn has_faint_walls(&self) -> bool {
        let peaks = self.strength.spread(3, u8::max);
        let (hull, side) = (self.main.hull(), peaks.width.max(peaks.height));
        let around = hull.grown(side / 12);
        let faint = peaks.like(|at| around[at] && self.strength[at] >= FAINT && peaks[at] < WALL);
        let (mut within, mut without) = (0, 0);
        let nearby = hull.grown(side / 40);
        for line in faint.blobs().iter().filter(|line| line.extent() > 12.0) {
            *if nearby[line.pixels[0]] { &mut within } else { &mut without } += line.pixels.len();
        }
        within > without && 100 * within > self.main.pixels().count()
    }
}

/// The paper alone: all that is dark and at most twice `reach` wide is closed over.
///
/// It then grows by two pixels, which makes a line of ink along each sharp edge, but not along a shadow.
pub fn without_ink(plane: &Plane<u8>, reach: usize) -> Plane<u8> {
    plane.spread(reach, u8::max).spread(reach, u8::min).spread(2, u8::max)
}

/// The brightness, but lower for a strong colour, so that yellow on white is ink as well.
pub fn grey(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((60 * red + 118 * green + 22 * blue + 56 * red.min(green).min(blue)) / 256) as u8
}

/// The share of the paper's light that each pixel lacks, of 255, less what the grain of the paper does.
fn darkness(grey: &Plane<u8>, paper: &Plane<u8>) -> Plane<u8> {
    // Dividing by a dark table would make ink of its grain.
    let dimmest = (0.4 * quantile(paper.iter().copied().step_by(61), 0.95)).max(20.0);
    let raw =
        grey.like(|at| (255.0 * f32::from(paper[at] - grey[at]) / f32::from(paper[at]).max(dimmest)) as u8);
    let grain = quantile(raw.iter().copied().step_by(61), 0.25) as u8;
    raw.map(|darkness| darkness.saturating_sub(grain))
}

fn main_line(darkness: &Plane<u8>, paper: &Plane<u8>, paper_edges: &Mask) -> Option<Blob> {
    let threshold = otsu_level(&darkness.to_image()).clamp(10, 70);
    let inked = darkness.map(|darkness| darkness > threshold);
    let weight = |blob: &Blob| {
        // The sum can pass 2^32, which is too much for a `usize` in WebAssembly.
        let ink: u64 = blob.pixels.iter().map(|&at| u64::from(darkness[at]) * u64::from(paper[at])).sum();
        inked.edge_length(blob) as u64 * (ink / blob.pixels.len() as u64)
    };
    let mut lines = inked.blobs();
    lines.retain(|blob| blob.extent() > 20.0);
    lines.sort_by_cached_key(|line| std::cmp::Reverse(weight(line)));
    // A frame, or the edge of a page, has both of its sides along its hull. A maze has far more.
    let has_branches = |line: &Blob| {
        let hull = inked.mask_of(line).hull();
        10 * inked.edge_length(line) > 26 * hull.pixels().filter(|&at| hull.is_edge(at)).count()
    };
    let is_heavy = |line: &&Blob| 6 * weight(line) > weight(&lines[0]);
    lines
        .iter()
        .take(4)
        .filter(is_heavy)
        .find(|line| line.share(|at| paper_edges[at]) < PAPER_EDGE && has_branches(line))
        .or(lines.first())
        .cloned()
}

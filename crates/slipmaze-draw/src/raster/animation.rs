//! What an animation shows in each frame.

use std::io::Write;

use slipmaze::{
    Maze, MazeBuilder, Point, Puzzle, Route,
    solve::{Method, Search},
};

use super::{
    gif::{self, GifWriter},
    moves::shading,
    replay::{MOST_EVENTS, Replay, ReplayLength, too_long},
    route::play_route,
    search::{play_depth_first, play_marks},
    timing::{FIRST_DELAY, LAST_DELAY, delay, samples},
};
use crate::{Result, Scene, Style, filled, invalid, layout::default_cell_size, sheet::Sheet};

/// A default animation is about this many pixels across.
const DEFAULT_PIXELS_ACROSS: f64 = 640.0;
/// The same for each panel of a comparison.
#[cfg(feature = "comparisons")]
const PANEL_PIXELS_ACROSS: f64 = 320.0;

/// A moving picture of a puzzle. However many steps it shows, it has at most 200 frames.
///
/// ```
/// use slipmaze::{Puzzle, solve::Method};
/// use slipmaze_draw::{Animation, Style};
///
/// let puzzle: Puzzle = "S..\n.##\n..G".parse()?;
/// let mut gif = Vec::new();
/// Animation::search(&puzzle, Method::Backtrack, &Style::default())?.write_gif(&mut gif)?;
/// assert!(gif.starts_with(b"GIF89a"));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Animation<'a> {
    /// With no route.
    scene: Scene<'a>,
    subject: AnimationSubject<'a>,
}

#[derive(Clone, Debug)]
enum AnimationSubject<'a> {
    Route(&'a Route),
    DepthFirst {
        method: Method,
        events: usize,
    },
    /// Any other search.
    Search {
        method: Method,
        length: ReplayLength,
    },
    #[cfg(feature = "comparisons")]
    Comparison(Box<super::race::Race<'a>>),
    Carving(&'a Maze, &'a [(Point, Point)]),
}

impl<'a> Animation<'a> {
    /// The stone's moves along `route`, or the walk along it in a maze.
    ///
    /// # Errors
    /// As for [`Scene::new`]; also if the style is transparent, or a frame would have more than 10,000 pixels a
    /// side or 10 million in all.
    pub fn route(puzzle: &'a Puzzle, route: &'a Route, style: &Style) -> Result<Self> {
        crate::scene::check_route(puzzle, route)?;
        Ok(Self { scene: first_scene(puzzle, style)?, subject: AnimationSubject::Route(route) })
    }

    /// A [`Search`]. A depth-first one shows its retreats, and shades the places that it has given up. Any other
    /// shades the places that it has visited, and marks those that it has queued or filled.
    ///
    /// # Errors
    /// As for [`Animation::route`] and [`Search::new`]; also if the search has more than 20 million events.
    pub fn search(puzzle: &'a Puzzle, method: Method, style: &Style) -> Result<Self> {
        let scene = first_scene(puzzle, style)?;
        if method.frontier_name() != Some("stack") {
            if style.heat_map {
                return Err(crate::paint::search::hidden_by_heat_map());
            }
            let length = Replay::new(puzzle, method, u64::MAX)?.measure()?;
            return Ok(Self { scene, subject: AnimationSubject::Search { method, length } });
        }
        let events = Search::new(puzzle, method)?.take(MOST_EVENTS + 1).count();
        if events > MOST_EVENTS {
            return Err(too_long());
        }
        Ok(Self { scene, subject: AnimationSubject::DepthFirst { method, events } })
    }

    /// The searches of `comparison` side by side. They start together, and enter their states at the same pace.
    ///
    /// # Errors
    /// As for [`Animation::search`] and [`ComparisonScene::new`](crate::ComparisonScene::new).
    #[cfg(feature = "comparisons")]
    pub fn comparison(
        puzzle: &'a Puzzle,
        comparison: &'a slipmaze::solve::Comparison,
        style: &Style,
    ) -> Result<Self> {
        let end = crate::ComparisonScene::with_panels_across(puzzle, comparison, style, PANEL_PIXELS_ACROSS)?;
        let race = super::race::Race::new(end)?;
        Ok(Self { scene: race.plain().clone(), subject: AnimationSubject::Comparison(Box::new(race)) })
    }

    /// A maze whose `passages`, each a pair of cells, are opened in that order. It ends on the whole maze.
    ///
    /// # Errors
    /// As for [`Animation::route`]; also if the puzzle is not a maze that has those passages.
    pub fn carving(puzzle: &'a Puzzle, passages: &'a [(Point, Point)], style: &Style) -> Result<Self> {
        let scene = first_scene(puzzle, style)?;
        let has_all =
            |maze: &&Maze| passages.iter().all(|&(from, to)| maze.ways_from(from).any(|way| way == to));
        let maze = puzzle.as_maze().filter(has_all).ok_or_else(|| {
            invalid("the passages are not those of this puzzle", "give the maze that they were carved for")
        })?;
        Ok(Self { scene, subject: AnimationSubject::Carving(maze, passages) })
    }

    /// Writes it as a GIF that loops.
    ///
    /// # Errors
    /// If writing fails, or memory runs out.
    pub fn write_gif(&self, out: impl Write) -> Result<()> {
        let begin = |out| GifWriter::new(&Sheet::of(&self.scene, Vec::new()), out);
        match self.subject {
            AnimationSubject::Route(route) => play_route(&self.scene, begin(out)?, route),
            AnimationSubject::DepthFirst { method, events } => {
                play_depth_first(&self.scene, begin(out)?, method, events)
            }
            AnimationSubject::Search { method, length } => {
                play_marks(&self.scene, begin(out)?, method, length)
            }
            #[cfg(feature = "comparisons")]
            AnimationSubject::Comparison(ref race) => race.write_gif(out),
            AnimationSubject::Carving(maze, passages) => self.play_carving(begin(out)?, maze, passages),
        }
    }

    fn play_carving(
        &self,
        mut writer: GifWriter<impl Write>,
        maze: &Maze,
        passages: &[(Point, Point)],
    ) -> Result<()> {
        let (style, grid) = (&self.scene.context.style, maze.grid());
        let mut builder = MazeBuilder::new(grid)?;
        grid.cells().filter(|&cell| !maze.contains(cell)).try_for_each(|cell| builder.remove(cell))?;
        let mut uncarved: Vec<_> = grid.cells().map(|cell| maze.contains(cell)).collect();
        let mut carved = 0;
        for due in std::iter::once(0).chain(samples(passages.len())) {
            let mut just_carved = filled(false, uncarved.len())?;
            for &(from, to) in &passages[std::mem::replace(&mut carved, due)..due] {
                builder.connect(from, to)?;
                for index in [from, to].into_iter().filter_map(|cell| grid.index_of(cell)) {
                    (uncarved[index], just_carved[index]) = (false, true);
                }
            }
            let puzzle = builder.clone().build(maze.start(), maze.goals().to_vec())?.into();
            let scene = self.scene.clone().with_puzzle(&puzzle);
            let extra = vec![
                shading(&scene, &uncarved, style.background.mix(style.wall, 0.3)),
                shading(&scene, &just_carved, style.background.mix(style.route, 0.5)),
            ];
            writer.add(&scene, extra, if due == 0 { FIRST_DELAY } else { delay(passages.len()) })?;
        }
        writer.add(&self.scene, Vec::new(), LAST_DELAY)?;
        writer.finish()
    }
}

/// The scene of the first frame, at a size that suits an animation.
fn first_scene<'a>(puzzle: &'a Puzzle, style: &Style) -> Result<Scene<'a>> {
    style.check()?;
    let cell_size =
        style.cell_pixels().or_else(|| Some(default_cell_size(puzzle, style, DEFAULT_PIXELS_ACROSS)));
    let scene = Scene::new(puzzle, None, &Style { cell_size, dpi: None, ..style.clone() })?;
    gif::check(&Sheet::of(&scene, Vec::new()))?;
    Ok(scene)
}

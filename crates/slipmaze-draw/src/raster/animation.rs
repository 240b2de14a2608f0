//! What an animation shows in each frame.

use std::io::Write;

use slipmaze::{
    Maze, MazeBuilder, Point, Puzzle, Route,
    solve::{Event, Method, Search},
};

use super::gif::{self, Film};
use crate::{
    Colour, Error, ErrorKind, Result, Scene, Style,
    figure::Figure,
    filled, invalid,
    layout::default_cell_size,
    paint::{
        area::{cover, patch},
        line::Pen,
        throws::{self, Throws},
    },
    path::Path,
    scene::Layer,
};

/// The most frames between the first and the last.
const FRAMES: usize = 198;
/// The most events of a search that are run through.
const MOST_EVENTS: usize = 20_000_000;
/// A default animation is about this many pixels across.
const COMFORTABLE: f64 = 640.0;
/// How long the first and the last frame stay, in hundredths of a second.
const OPENING: u16 = 60;
const CLOSING: u16 = 250;

/// A moving picture of a puzzle. However long its story, it has at most 200 frames.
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
    story: Story<'a>,
}

#[derive(Clone, Debug)]
enum Story<'a> {
    Route(&'a Route),
    Search { method: Method, events: usize },
    Carving(&'a Maze, &'a [(Point, Point)]),
}

impl<'a> Animation<'a> {
    /// The stone's throws along `route`, or the walk along it in a maze.
    ///
    /// # Errors
    /// As for [`Scene::new`]; also if the style is transparent, or a frame would have more than 10,000 pixels a
    /// side or 10 million in all.
    pub fn route(puzzle: &'a Puzzle, route: &'a Route, style: &Style) -> Result<Self> {
        crate::scene::check_route(puzzle, route)?;
        Ok(Self { scene: stage(puzzle, style)?, story: Story::Route(route) })
    }

    /// A [`Search`] with its retreats. The places that it has given up are shaded.
    ///
    /// # Errors
    /// As for [`Animation::route`] and [`Search::new`]; also if the search has more than 20 million events.
    pub fn search(puzzle: &'a Puzzle, method: Method, style: &Style) -> Result<Self> {
        let scene = stage(puzzle, style)?;
        let events = Search::new(puzzle, method)?.take(MOST_EVENTS + 1).count();
        if events > MOST_EVENTS {
            return Err(Error::new(ErrorKind::GaveUp, "this search is too long to animate")
                .with_help("use a smaller puzzle or a lower limit"));
        }
        Ok(Self { scene, story: Story::Search { method, events } })
    }

    /// A maze whose `passages`, each a pair of cells, are opened in that order. It ends on the whole maze.
    ///
    /// # Errors
    /// As for [`Animation::route`]; also if the puzzle is not a maze that has those passages.
    pub fn carving(puzzle: &'a Puzzle, passages: &'a [(Point, Point)], style: &Style) -> Result<Self> {
        let scene = stage(puzzle, style)?;
        let has_all =
            |maze: &&Maze| passages.iter().all(|&(from, to)| maze.ways_from(from).any(|way| way == to));
        let maze = puzzle.as_maze().filter(has_all).ok_or_else(|| {
            invalid("the passages are not those of this puzzle", "give the maze that they were carved for")
        })?;
        Ok(Self { scene, story: Story::Carving(maze, passages) })
    }

    /// Writes it as a GIF that loops.
    ///
    /// # Errors
    /// If writing fails, or memory runs out.
    pub fn write_gif(&self, out: impl Write) -> Result<()> {
        let mut film = Film::new(&self.scene, out)?;
        match self.story {
            Story::Route(route) => self.play_route(&mut film, route)?,
            Story::Search { method, events } => self.play_search(&mut film, method, events)?,
            Story::Carving(maze, passages) => self.play_carving(&mut film, maze, passages)?,
        }
        film.finish()
    }

    fn play_route(&self, film: &mut Film<impl Write>, route: &Route) -> Result<()> {
        /// On ice the stone takes this many ticks to cross a tile, and as many as two tiles take to rest.
        const PACE: usize = 3;
        let (mut scene, layout) = (self.scene.clone(), &self.scene.layout);
        let stops: Vec<_> = route.points().collect();
        let board = scene.puzzle.as_board().filter(|_| scene.slides);
        let moves: Vec<_> = board.into_iter().flat_map(|board| route.moves_on(board)).collect();
        let gliding = |nth: usize| {
            let tiles = |made: &slipmaze::Move| {
                made.from.row.abs_diff(made.to.row) + made.from.col.abs_diff(made.to.col)
            };
            moves.get(nth).map_or(1, |made| PACE * tiles(made))
        };
        let lasting = |nth: usize| gliding(nth) + if moves.is_empty() { 0 } else { 2 * PACE };
        let ticks = (0..route.moves()).map(lasting).sum();

        film.add(&scene, Vec::new(), OPENING)?;
        let (mut nth, mut began) = (0, 0);
        for tick in samples(ticks) {
            while tick > began + lasting(nth) {
                (nth, began) = (nth + 1, began + lasting(nth));
            }
            let share = ((tick - began) as f64 / gliding(nth) as f64).min(1.0);
            let (from, to) = (layout.centre(stops[nth]), layout.centre(stops[nth + 1]));
            let made = nth + share as usize;
            scene.stone = Some(from + (to - from) * share);
            scene.broken = moves.iter().take(made).filter_map(|made| made.broke).collect();
            let (mut extra, mut track) = (trail(&scene, &stops, made), Path::default());
            if made == nth {
                track.line(from, from + (to - from) * share);
                extra.push((Layer::Solution, track.stroked(scene.style.route, throws::WIDTH)));
            }
            film.add(&scene, extra, if moves.is_empty() { delay(ticks) } else { 4 })?;
        }
        film.add(&Scene::new(scene.puzzle, Some(route), &scene.style)?, Vec::new(), CLOSING)
    }

    fn play_search(&self, film: &mut Film<impl Write>, method: Method, events: usize) -> Result<()> {
        let (mut scene, grid) = (self.scene.clone(), self.scene.layout.grid);
        let mut search = Search::new(scene.puzzle, method)?;
        let mut given_up = filled(false, grid.cell_count())?;
        let ground = if scene.slides { scene.style.ice } else { scene.style.background };
        let colour = ground.mix(scene.style.goal, 0.25);
        film.add(&scene, Vec::new(), OPENING)?;
        let mut played = 0;
        for due in samples(events) {
            for event in search.by_ref().take(due - std::mem::replace(&mut played, due)) {
                if let Event::Retreat(step) = event
                    && let Some(index) = grid.index_of(step.to)
                {
                    given_up[index] = true;
                }
            }
            let stops: Vec<_> =
                [scene.puzzle.start()].into_iter().chain(search.steps().map(|step| step.to)).collect();
            scene.stone = stops.last().map(|&stop| scene.layout.centre(stop));
            scene.broken = search.steps().filter_map(|step| step.block).collect();
            let mut extra = trail(&scene, &stops, stops.len() - 1);
            extra.push(shading(&scene, &given_up, colour));
            film.add(&scene, extra, delay(events))?;
        }
        let last = Scene::new(scene.puzzle, search.best(), &scene.style)?;
        film.add(&last, vec![shading(&scene, &given_up, colour)], CLOSING)
    }

    fn play_carving(
        &self,
        film: &mut Film<impl Write>,
        maze: &Maze,
        passages: &[(Point, Point)],
    ) -> Result<()> {
        let (style, grid) = (&self.scene.style, maze.grid());
        let mut builder = MazeBuilder::new(grid)?;
        grid.cells().filter(|&cell| !maze.contains(cell)).try_for_each(|cell| builder.remove(cell))?;
        let mut solid: Vec<_> = grid.cells().map(|cell| maze.contains(cell)).collect();
        let mut carved = 0;
        for due in std::iter::once(0).chain(samples(passages.len())) {
            let mut fresh = filled(false, solid.len())?;
            for &(from, to) in &passages[std::mem::replace(&mut carved, due)..due] {
                builder.connect(from, to)?;
                for index in [from, to].into_iter().filter_map(|cell| grid.index_of(cell)) {
                    (solid[index], fresh[index]) = (false, true);
                }
            }
            let puzzle = builder.clone().build(maze.start(), maze.goals().to_vec())?.into();
            let scene = Scene { puzzle: &puzzle, ..self.scene.clone() };
            let extra = vec![
                shading(&scene, &solid, style.background.mix(style.wall, 0.3)),
                shading(&scene, &fresh, style.background.mix(style.route, 0.5)),
            ];
            film.add(&scene, extra, if due == 0 { OPENING } else { delay(passages.len()) })?;
        }
        film.add(&self.scene, Vec::new(), CLOSING)
    }
}

/// The scene of the first frame, at a size that suits an animation.
fn stage<'a>(puzzle: &'a Puzzle, style: &Style) -> Result<Scene<'a>> {
    style.check()?;
    let cell_size = style.cell_size.or_else(|| Some(default_cell_size(puzzle, style, COMFORTABLE)));
    let scene = Scene::new(puzzle, None, &Style { cell_size, ..style.clone() })?;
    gif::check(&scene).map(|_| scene)
}

/// How many of `steps` are done in each frame: evenly spread, and ending on all of them.
fn samples(steps: usize) -> impl Iterator<Item = usize> {
    let frames = steps.min(FRAMES) as u64;
    (1..=frames).map(move |frame| (frame * steps as u64 / frames) as usize)
}

/// The hundredths of a second a frame that make a story of that many steps last about ten seconds.
fn delay(steps: usize) -> u16 {
    (1000 / steps.clamp(1, FRAMES)).min(35) as u16
}

/// The first `made` moves between `stops`.
fn trail(scene: &Scene, stops: &[Point], made: usize) -> Vec<(Layer, Figure)> {
    let layout = &scene.layout;
    let figures = if Throws::suit(layout, scene.slides, stops.len() - 1) {
        Throws::new(layout, stops).paint(scene, &layout.band(0.0, layout.grid.extent().y), made)
    } else {
        let (pen, mut path) = (Pen::new(layout, scene.slides), Path::default());
        pen.trace(&mut path, None, stops[..=made].iter().copied(), made + 1);
        vec![pen.stroke(path, scene.style.route)]
    };
    figures.into_iter().map(|figure| (Layer::Solution, figure)).collect()
}

/// Colours the cells that are marked in reading order.
fn shading(scene: &Scene, marked: &[bool], colour: Colour) -> (Layer, Figure) {
    let mut path = Path::default();
    for (cell, _) in scene.layout.grid.cells().zip(marked).filter(|&(_, &marked)| marked) {
        cover(&mut path, &scene.layout, cell, 1);
    }
    (Layer::Heat, patch(scene, path, colour))
}

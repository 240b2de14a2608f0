//! The frames of one search.

use std::io::Write;

use slipmaze::solve::{Event, Method, Search};

use super::{
    gif::GifWriter,
    moves::{shading, show_search},
    replay::{Replay, ReplayLength},
    timing::{FIRST_DELAY, LAST_DELAY, delay, samples},
};
use crate::{Result, Scene, filled, paint::PaintContext};

/// A search that is not depth-first, on `plain`: the scene with no route.
pub(super) fn play_marks(
    plain: &Scene,
    mut writer: GifWriter<impl Write>,
    method: Method,
    length: ReplayLength,
) -> Result<()> {
    let PaintContext { puzzle, style, .. } = &plain.context;
    let mut replay = Replay::new(puzzle, method, u64::MAX)?;
    writer.add(plain, Vec::new(), FIRST_DELAY)?;
    for due in samples(length.ticks) {
        replay.run_until(due);
        let (scene, extra) = replay.frame(plain, length);
        writer.add(&scene, extra, delay(length.ticks))?;
    }
    replay.run_until(usize::MAX);
    let (scene, extra) = if method == Method::WallFollower {
        (replay.shade(plain.clone(), length), replay.frame(plain, length).1)
    } else {
        (replay.shade(Scene::new(puzzle, replay.search.best(), style)?, length), Vec::new())
    };
    writer.add(&scene, extra, LAST_DELAY)?;
    writer.finish()
}

/// A search with a stack, on `plain`. The places that it has given up are shaded.
pub(super) fn play_depth_first(
    plain: &Scene,
    mut writer: GifWriter<impl Write>,
    method: Method,
    events: usize,
) -> Result<()> {
    let (scene, grid) = (plain, plain.context.layout.grid);
    let mut search = Search::new(scene.context.puzzle, method)?;
    let mut given_up = filled(false, grid.cell_count())?;
    let ground = if scene.context.is_rink { scene.context.style.ice } else { scene.context.style.background };
    let colour = ground.mix(scene.context.style.goal, 0.25);
    writer.add(scene, Vec::new(), FIRST_DELAY)?;
    let mut played = 0;
    for due in samples(events) {
        for event in search.by_ref().take(due - std::mem::replace(&mut played, due)) {
            if let Event::Retreat(step) = event
                && let Some(index) = grid.index_of(step.to)
            {
                given_up[index] = true;
            }
        }
        let mut scene = scene.clone();
        let mut extra = show_search(&mut scene.context, &search);
        extra.push(shading(&scene, &given_up, colour));
        writer.add(&scene, extra, delay(events))?;
    }
    let last = Scene::new(scene.context.puzzle, search.best(), &scene.context.style)?;
    writer.add(&last, vec![shading(scene, &given_up, colour)], LAST_DELAY)?;
    writer.finish()
}

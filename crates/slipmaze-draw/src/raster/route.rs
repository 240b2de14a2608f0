//! The frames of a route.

use std::io::Write;

use slipmaze::{Board, Route};

use super::{
    gif::GifWriter,
    moves::{moves_made, ways_made},
    timing::{FIRST_DELAY, LAST_DELAY, MOST_FRAMES, delay, samples},
};
use crate::{
    Result, Scene,
    layer::Layer,
    paint::{PaintContext, arrows, context::board_with_timeline, ways::WayArrows},
    path::Path,
    timeline::Timeline,
    track::{Leg, Track, steps_between},
};

/// On a rink the stone takes this many ticks to cross a tile, and twice as many to rest after a move. Elsewhere each
/// step takes one tick.
const TICKS_A_TILE: usize = 3;

/// `route` on `plain`, the scene with no route. It ends on the still picture of the route.
pub(super) fn play_route(plain: &Scene, mut writer: GifWriter<impl Write>, route: &Route) -> Result<()> {
    let PaintContext { puzzle, style, .. } = &plain.context;
    let last = Scene::new(puzzle, Some(route), style)?;
    writer.add(plain, Vec::new(), FIRST_DELAY)?;
    match board_with_timeline(puzzle) {
        Some(board) => play_timeline(plain, &mut writer, board, route, &last.context)?,
        None => play_track(plain, &mut writer, route)?,
    }
    writer.add(&last, Vec::new(), LAST_DELAY)?;
    writer.finish()
}

/// Moves that may turn, jump or push. Their arrows grow in the places that they have in `last`.
fn play_timeline(
    plain: &Scene,
    writer: &mut GifWriter<impl Write>,
    board: &Board,
    route: &Route,
    last: &PaintContext,
) -> Result<()> {
    let (mut scene, timeline) = (plain.clone(), Timeline::new(board, route.traces_on(board)));
    let arrows = WayArrows::new(last, board, &timeline.ways);
    let ticks = (timeline.duration * TICKS_A_TILE as f64) as usize;
    // A long route has fewer frames than ticks. They stay longer, so that it can still be followed.
    let delay = (4 * ticks / MOST_FRAMES).clamp(4, 12) as u16;
    for tick in samples(ticks) {
        let time = tick as f64 / TICKS_A_TILE as f64;
        timeline.show(&mut scene.context, board, time);
        let pause = if tick == ticks { FIRST_DELAY } else { 0 };
        writer.add(&scene, ways_made(&scene.context, &arrows, time), delay + pause)?;
    }
    Ok(())
}

/// Moves that are straight lines.
fn play_track(plain: &Scene, writer: &mut GifWriter<impl Write>, route: &Route) -> Result<()> {
    let mut scene = plain.clone();
    let PaintContext { puzzle, ref layout, is_rink, .. } = plain.context;
    let track = Track::of_route(puzzle, route);
    let leg_ticks = |leg: &Leg| if is_rink { TICKS_A_TILE * steps_between(leg.from, leg.to) } else { 1 };
    let moving_ticks = |nth: usize| track.legs_of(nth..nth + 1).iter().map(leg_ticks).sum::<usize>();
    let move_ticks = |nth: usize| moving_ticks(nth) + if is_rink { 2 * TICKS_A_TILE } else { 0 };
    let ticks = (0..track.moves()).map(move_ticks).sum();

    // The move that is being made, and the tick at which it began.
    let (mut nth, mut began) = (0, 0);
    for tick in samples(ticks) {
        while tick > began + move_ticks(nth) {
            (nth, began) = (nth + 1, began + move_ticks(nth));
        }
        let (mut ticks_left, mut way_so_far) = (tick - began, Path::default());
        for leg in track.legs_of(nth..nth + 1) {
            let (from, to) = (layout.centre(leg.from), layout.centre(leg.to));
            let stone = from + (to - from) * (ticks_left as f64 / leg_ticks(leg) as f64).min(1.0);
            way_so_far.line(from, stone);
            scene.context.stone = Some(stone);
            ticks_left = ticks_left.saturating_sub(leg_ticks(leg));
            if ticks_left == 0 {
                break;
            }
        }
        let is_moving = tick - began < moving_ticks(nth);
        let made = if is_moving { nth } else { nth + 1 };
        scene.context.changed = track.changed_by(made).collect();
        let mut extra = moves_made(&scene.context, &track, made);
        if is_moving {
            extra.push((Layer::Solution, way_so_far.stroked(scene.context.style.route, arrows::WIDTH)));
        }
        writer.add(&scene, extra, if is_rink { 4 } else { delay(ticks) })?;
    }
    Ok(())
}

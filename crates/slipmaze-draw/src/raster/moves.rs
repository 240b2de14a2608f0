//! What a frame of an animation lays over its scene: the moves made so far, and shaded cells.

use slipmaze::{Board, Puzzle, Throw, Trace, solve::Search};

use crate::{
    Colour, Scene,
    figure::Figure,
    layer::Layer,
    paint::{
        PaintContext,
        area::{cover, patch},
        arrows::MoveArrows,
        context::board_with_timeline,
        line::RoutePen,
        ways::WayArrows,
    },
    path::Path,
    timeline::Timeline,
    track::{Track, board_to_trace},
};

/// Where pieces move and tiles change, a search may go hundreds of moves deep on a small board. It shows this many.
const RECENT_MOVES: usize = 6;

/// The moves from the start to where `search` now stands.
fn current_track(puzzle: &Puzzle, search: &Search<&Puzzle>) -> Track {
    let Some(board) = board_to_trace(puzzle) else {
        return Track::of_stops(
            [puzzle.start()].into_iter().chain(search.steps().map(|step| step.to)).collect(),
        );
    };
    Track::of_traces(puzzle.start(), current_traces(board, search))
}

fn current_traces<'a>(board: &'a Board, search: &'a Search<&Puzzle>) -> impl Iterator<Item = Trace> + 'a {
    search.steps().scan(board.initial_state(), |state, step| {
        let throw = Throw { from: step.from, direction: step.direction? };
        board.trace_throw(state, throw).inspect(|trace| state.apply_trace(trace))
    })
}

/// Puts the pieces and the tiles of `context`, which has them as they begin, as `search` now has them. Gives the
/// figures of the moves that have led there.
pub(super) fn show_search(context: &mut PaintContext, search: &Search<&Puzzle>) -> Vec<(Layer, Figure)> {
    if let Some(board) = board_with_timeline(context.puzzle) {
        let mut timeline = Timeline::new(board, current_traces(board, search));
        timeline.show(context, board, f64::MAX);
        let moves = timeline.ways.last().map_or(0, |way| way.move_index + 1);
        let recent = timeline.ways.partition_point(|way| way.move_index + RECENT_MOVES < moves);
        timeline.ways.drain(..recent);
        context.rim_crossings = timeline.rim_crossings(f64::MAX);
        let arrows = WayArrows::new(context, board, &timeline.ways);
        return ways_made(context, &arrows, f64::MAX);
    }
    let track = show_track(context, search);
    moves_made(context, &track, track.moves())
}

/// [`show_search`] where each move is a straight line. Gives the moves.
pub(super) fn show_track(context: &mut PaintContext, search: &Search<&Puzzle>) -> Track {
    let track = current_track(context.puzzle, search);
    context.stone = track.stops().last().map(|&stop| context.layout.centre(stop));
    context.changed = track.changed_by(track.moves()).collect();
    track
}

/// `arrows` as far as they have come at `time`. The pieces pass over their numbers.
pub(super) fn ways_made(context: &PaintContext, arrows: &WayArrows, time: f64) -> Vec<(Layer, Figure)> {
    let part = context.layout.band(0.0, context.layout.grid.extent().y);
    let lines = arrows.lines(context, &part, time).into_iter().map(|figure| (Layer::Solution, figure));
    lines
        .chain(arrows.numbers(context, &part, time).into_iter().map(|figure| (Layer::Goals, figure)))
        .collect()
}

/// The first `made` moves of `track`.
pub(super) fn moves_made(context: &PaintContext, track: &Track, made: usize) -> Vec<(Layer, Figure)> {
    let layout = &context.layout;
    let figures = if MoveArrows::suit(context, track) {
        MoveArrows::new(layout, track).paint(context, &layout.band(0.0, layout.grid.extent().y), made)
    } else if context.is_rink {
        vec![RoutePen::paint_legs(context, track.legs_of(0..made))]
    } else {
        let (pen, mut path) = (RoutePen::new(context), Path::default());
        pen.add_cells(&mut path, None, track.stops()[..=made].iter().copied(), made + 1);
        vec![pen.stroke(path, context.style.route)]
    };
    figures.into_iter().map(|figure| (Layer::Solution, figure)).collect()
}

/// Colours the cells that are marked in reading order.
pub(super) fn shading(scene: &Scene, marked: &[bool], colour: Colour) -> (Layer, Figure) {
    let mut path = Path::default();
    for (cell, _) in scene.context.layout.grid.cells().zip(marked).filter(|&(_, &marked)| marked) {
        cover(&mut path, &scene.context.layout, cell, 1);
    }
    (Layer::Heat, patch(&scene.context, path, colour))
}

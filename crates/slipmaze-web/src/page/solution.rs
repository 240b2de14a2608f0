//! Solving a file as it is: a photo, or any text that the command reads.

use serde_json::{Value, json};
use slipmaze::{
    Budget, Point, Spot,
    format::{Found, Loaded, Picture, Reader, Traced},
    solve::{self, Method, Outcome},
};
use slipmaze_draw::{Scene, Style, Theme, write_overlay, write_traced};
use wasm_bindgen::prelude::*;

use crate::{
    error::{Fault, Result},
    phrase::phrase,
    puzzle::code_of,
    read::read_options,
    watcher::Watcher,
};

/// The page's light and dark looks. It gets a drawing in both, so that a change of colours needs no new search.
pub(super) fn page_styles() -> [Style; 2] {
    [Theme::Light, Theme::Dark].map(|theme| {
        let mut style = Style::new(theme);
        style.transparent = true;
        style
    })
}

fn first_found(file: &[u8], options: &str) -> Result<Found> {
    let found = Reader::new(file, read_options(options)?).with_traced().next().transpose()?;
    found.ok_or_else(|| Fault::invalid("there is no puzzle in it", "check that this is the right file"))
}

fn shortest(loaded: &Loaded, mut budget: Budget) -> Result<Outcome> {
    Ok(solve::solve(&loaded.puzzle, Method::Shortest, &mut budget)?)
}

/// The titles of the first `most` puzzles of a file, as JSON. One that cannot be read ends the list, and has no title.
#[wasm_bindgen(js_name = titlesIn)]
pub fn titles_in(file: &[u8], options: &str, most: usize) -> Result<String> {
    let puzzles = Reader::new(file, read_options(options)?).take(most);
    let titles = puzzles.map(|loaded| loaded.map_or(Value::Null, |loaded| json!(loaded.puzzle.title())));
    Ok(titles.collect::<Value>().to_string())
}

/// Gives the `Solution` of a file's first puzzle. One of more than `most_cells` gets no code and no drawing.
#[wasm_bindgen(js_name = solveFile)]
pub fn solve_file(file: &[u8], options: &str, most_cells: usize, watcher: &Watcher) -> Result<String> {
    let solution = match first_found(file, options)? {
        Found::Puzzle(loaded) => solved(&loaded, &shortest(&loaded, watcher.budget_of(None))?, most_cells)?,
        Found::Traced(traced) => traced_solution(&traced),
    };
    Ok(solution.to_string())
}

fn solved(loaded: &Loaded, outcome: &Outcome, most_cells: usize) -> Result<Value> {
    let (puzzle, route) = (&loaded.puzzle, outcome.route());
    let fits = puzzle.size().area() <= most_cells;
    let draw = |style: &Style| -> Result<String> { Ok(Scene::new(puzzle, route, style)?.to_svg()) };
    let drawings = (fits && loaded.picture.is_none())
        .then(|| page_styles().iter().map(draw).collect::<Result<Vec<_>>>())
        .transpose()?;
    let overlay = loaded.picture.as_ref().map(|picture| {
        let centres =
            |cells: &[Point]| -> Vec<_> { cells.iter().filter_map(|&it| picture.centre(it)).collect() };
        let line = route.and_then(|route| picture.line(route)).unwrap_or_default();
        overlay(picture, &line, &centres(&[puzzle.start()]), &centres(puzzle.goals()))
    });
    Ok(json!({
        "outcome": serde_json::to_value(outcome)?,
        "reason": if let Outcome::Unsolvable(reason) = outcome { Some(reason.to_string()) } else { None },
        "notation": route.and_then(slipmaze::Route::notation),
        "code": fits.then(|| code_of(puzzle)).transpose()?,
        "drawings": drawings,
        "overlay": overlay,
        "note": loaded.how_read().as_ref().map(phrase),
        "warnings": loaded.warnings.iter().map(phrase).collect::<Value>(),
    }))
}

fn traced_solution(Traced { picture, line, note, warnings, .. }: &Traced) -> Value {
    let [start, goal] = [line.first(), line.last()].map(Option::<&Spot>::copied);
    json!({
        "outcome": { "status": "traced" },
        "reason": null,
        "notation": null,
        "code": null,
        "drawings": null,
        "overlay": overlay(picture, line, start.as_slice(), goal.as_slice()),
        "note": phrase(&note.into()),
        "warnings": warnings.iter().map(phrase).collect::<Value>(),
    })
}

/// The package's `Overlay`.
fn overlay(picture: &Picture, line: &[Spot], start: &[Spot], goals: &[Spot]) -> Value {
    let spots =
        |spots: &[Spot]| spots.iter().map(|Spot { x, y }| json!({ "x": x, "y": y })).collect::<Value>();
    json!({
        "line": spots(line),
        "start": spots(start),
        "goal": spots(goals),
        "corridor": picture.corridor_width(),
    })
}

/// The PNG that `slipmaze solve FILE -o solved.png` writes.
#[wasm_bindgen(js_name = solvedPng)]
pub fn solved_png(file: &[u8], options: &str, watcher: &Watcher) -> Result<Vec<u8>> {
    let (style, mut png) = (Style::default(), Vec::new());
    match first_found(file, options)? {
        Found::Traced(traced) => write_traced(&mut png, &traced, style.route)?,
        Found::Puzzle(loaded) => {
            let outcome = shortest(&loaded, watcher.budget_of(None))?;
            match &loaded.picture {
                Some(picture) => write_overlay(&mut png, picture, outcome.route(), style.route)?,
                None => Scene::new(&loaded.puzzle, outcome.route(), &style)?.write_png(&mut png)?,
            }
        }
    }
    Ok(png)
}

//! Requests to the generators.

use serde_json::json;
use slipmaze::{
    Message, RuleSet,
    generate::{Extra, Mask, MazeOptions, Seed, Sketch, SlidingOptions, TeachingCourse},
};
use wasm_bindgen::prelude::*;

use crate::{
    error::{Fault, Result},
    module::{IS_PLAY, needs_standard},
    options::{Options, limit, names, number, parsed, point, points, range, seed, size, text, whole},
    outline::take_outline,
    puzzle::code_of,
    watcher::Watcher,
};

/// The files that a request may come with.
#[derive(Clone, Copy)]
pub(crate) struct Files<'a> {
    pub mask: Option<&'a [u8]>,
    pub outline: Option<&'a [u8]>,
    /// For the letters of the option `text`.
    pub font: Option<&'a [u8]>,
}

/// Takes the options of one puzzle and the files of its mask and its outline, and gives its `code`, `seed` and `index`.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional slice")]
pub fn generate(
    kind: &str,
    options: &str,
    mask: Option<Vec<u8>>,
    outline: Option<Vec<u8>>,
    watcher: &Watcher,
) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let files = Files { mask: mask.as_deref(), outline: outline.as_deref(), font: None };
    generate_from(kind, options, files, watcher)
}

pub(crate) fn generate_from(kind: &str, options: &str, files: Files, watcher: &Watcher) -> Result<String> {
    let (mut options, Files { mask, outline, font }) = (Options::new(options)?, files);
    let seed = take_seed(&mut options)?;
    let puzzle = match rule_set_of(kind)? {
        None => {
            let mut maze = maze_options(&mut options, mask)?;
            maze.outline = take_outline(&mut options, outline, font, maze.size, seed.index())?;
            let budget = &mut watcher.budget(options)?;
            watcher.warn(maze.warnings()?);
            maze.generate(seed, budget)?
        }
        Some(_) if outline.is_some() => {
            return Err(Fault::invalid("only a maze has an outline", Message::template("use {mask}")));
        }
        Some(rule_set) => {
            let (mut sliding, extras) = sliding_options(rule_set, &mut options, mask)?;
            sliding.ramp = options.take("ramp", whole)?;
            let levels = options.take("teach", whole)?;
            let budget = &mut watcher.budget(options)?;
            match levels {
                Some(levels) => {
                    (sliding.with, sliding.mechanics) = (Vec::new(), Vec::new());
                    TeachingCourse::new(sliding, extras, levels)?.generate(seed, budget)?
                }
                None => sliding.generate(seed, budget)?,
            }
        }
    };
    Ok(json!({ "code": code_of(&puzzle)?, "seed": seed.value(), "index": seed.index() }).to_string())
}

/// The rules of a kind of sliding puzzle. A maze has none.
pub(crate) fn rule_set_of(kind: &str) -> Result<Option<RuleSet>> {
    match kind {
        "maze" => Ok(None),
        "ice" => Ok(Some(RuleSet::Ice)),
        "curling" => Ok(Some(RuleSet::Curling)),
        _ => Err(crate::options::wrong(&kind.into(), "the kind \"maze\", \"ice\" or \"curling\"")),
    }
}

pub(crate) fn take_seed(options: &mut Options) -> Result<Seed> {
    let value = options.take("seed", seed)?.unwrap_or_default();
    let index = options.take("first", whole)?.unwrap_or_default();
    Seed::new(value, index).map_err(|error| Fault::from(error).in_option("first"))
}

pub(crate) fn maze_options(options: &mut Options, mask: Option<&[u8]>) -> Result<MazeOptions> {
    let mut maze = MazeOptions::default();
    maze.size = options.take("size", size)?;
    maze.shape = options.take("shape", parsed)?.unwrap_or_default();
    maze.algorithm = options.take("algorithm", parsed)?.unwrap_or_default();
    maze.pick = options.take("pick", parsed)?;
    maze.mask = take_mask(options, mask)?;
    maze.braid = options.take("braid", number)?.unwrap_or_default();
    maze.ends = options.take("ends", parsed)?.unwrap_or_default();
    maze.start = options.take("start", point)?;
    maze.goals = options.take("goal", points)?.unwrap_or_default();
    maze.moves = options.take("moves", range)?;
    maze.difficulty = options.take("difficulty", parsed)?;
    maze.density = options.take("density", number)?;
    maze.allow_unsolvable = options.switch("allow-unsolvable")?;
    Ok(maze)
}

/// The request, and the kinds of `with` in their order.
pub(crate) fn sliding_options(
    rule_set: RuleSet,
    options: &mut Options,
    mask: Option<&[u8]>,
) -> Result<(SlidingOptions, Vec<Extra>)> {
    let mut sliding = SlidingOptions::new(rule_set);
    sliding.size = options.take("size", size)?;
    match options.take("moves", |value| (value != "max").then(|| range(value)).transpose())? {
        Some(None) => sliding.longest = true,
        moves => sliding.moves = moves.flatten(),
    }
    sliding.difficulty = options.take("difficulty", parsed)?;
    sliding.unique = options.switch("unique")?;
    sliding.no_traps = options.switch("no-traps")?;
    sliding.obstacles = options.take("obstacles", whole)?;
    sliding.minimal = options.switch("minimal")?;
    let extras: Vec<Extra> = options.take("with", names)?.unwrap_or_default();
    for &extra in &extras {
        sliding.add(extra);
    }
    sliding.room = options.switch("room")?;
    let sketch = options.take("from", text)?.map(|text| Sketch::parse(rule_set, &text));
    sliding.sketch = sketch.transpose().map_err(|error| Fault::from(error).in_option("from"))?;
    sliding.mask = take_mask(options, mask)?;
    sliding.edge = options.take("edge", parsed)?;
    sliding.finish = options.take("finish", parsed)?;
    sliding.limit = options.take("limit", limit)?;
    sliding.start = options.take("start", point)?;
    sliding.goals = options.take("goal", points)?.unwrap_or_default();
    sliding.plain = options.switch("plain")?;
    Ok((sliding, extras))
}

/// A mask is a drawing among the options, or else a file.
fn take_mask(options: &mut Options, file: Option<&[u8]>) -> Result<Option<Mask>> {
    let read = |file| Mask::read(file).map_err(|error| Fault::from(error).in_option("mask"));
    let mask = options.take("mask", parsed)?.or(file.map(read).transpose()?);
    match (mask, options.switch("invert-mask")?) {
        (Some(mask), true) => Ok(Some(mask.inverted())),
        (None, true) => Err(Fault::invalid(
            Message::template("{invert-mask} has no mask to invert"),
            Message::template("give {mask} too"),
        )),
        (mask, false) => Ok(mask),
    }
}

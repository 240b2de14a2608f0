//! A puzzle as a file.

use slipmaze::{
    Error, ErrorKind, Message,
    format::{Format, Record},
    generate::Seed,
    solve::{self, Method, Outcome},
};
use slipmaze_draw::Scene;
use wasm_bindgen::prelude::*;

use crate::{
    error::{Fault, Result},
    module::{IS_PLAY, needs_standard},
    options::{Options, whole, wrong},
    picture::take_style,
    puzzle::Puzzle,
    watcher::Watcher,
};

const PICTURE_FORMATS: [&str; 3] = ["svg", "png", "pdf"];

#[wasm_bindgen]
impl Puzzle {
    /// The bytes that the command would write. `seed` and `index` are those that it was generated from.
    pub fn write(
        &self,
        format: &str,
        options: &str,
        seed: Option<f64>,
        index: f64,
        watcher: &Watcher,
    ) -> Result<Vec<u8>> {
        let mut options = Options::new(options)?;
        if PICTURE_FORMATS.contains(&format) {
            let style = take_style(&mut options)?;
            let outcome = self.solution(options, watcher)?;
            return draw(&Scene::new(&self.0, outcome.as_ref().and_then(Outcome::route), &style)?, format);
        }
        if IS_PLAY {
            return Err(needs_standard());
        }
        let format: Format = format.parse().map_err(|_| unknown_format(format))?;
        let outcome = self.solution(options, watcher)?;
        let mut record = Record::from(&self.0);
        record.outcome = outcome.as_ref();
        record.seed = seed.map(|seed| Seed::new(seed as u64, index as u64)).transpose()?;
        record.number = index as u64;
        if format == Format::JsonArray {
            record.difficulty = slipmaze::analyze::difficulty(&self.0, &mut watcher.budget_of(None))?;
        }
        let text = format.render(record)?;
        watcher.warn(format.warnings(&self.0));
        Ok(text.into_bytes())
    }

    /// The solution, if the options ask for one. A file that is asked for with its solution must not quietly lack it.
    fn solution(&self, mut options: Options, watcher: &Watcher) -> Result<Option<Outcome>> {
        let (is_wanted, steps) = (options.switch("solve")?, options.take("budget", whole)?);
        options.finish()?;
        if !is_wanted {
            return Ok(None);
        }
        if IS_PLAY {
            return Err(needs_standard());
        }
        let (kind, why) = match solve::solve(&self.0, Method::Shortest, &mut watcher.budget_of(steps))? {
            solved @ Outcome::Solved { .. } => return Ok(Some(solved)),
            Outcome::Unsolvable(reason) => (ErrorKind::Invalid, format!("there is no solution: {reason}")),
            Outcome::Unknown { .. } => {
                (ErrorKind::GaveUp, "the search gave up before it found a solution".to_owned())
            }
        };
        Err(Error::new(kind, why).with_help(Message::template("leave out {solve}")).into())
    }
}

fn draw(scene: &Scene, format: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match format {
        "svg" => scene.write_svg(&mut bytes)?,
        #[cfg(feature = "full")]
        "png" => scene.write_png(&mut bytes)?,
        #[cfg(feature = "full")]
        _ => scene.write_pdf(&mut bytes)?,
        #[cfg(not(feature = "full"))]
        _ => return Err(crate::module::needs_full(&format.to_ascii_uppercase())),
    }
    Ok(bytes)
}

fn unknown_format(name: &str) -> Fault {
    let names: Vec<_> = PICTURE_FORMATS.into_iter().chain(Format::ALL.iter().map(|it| it.name())).collect();
    wrong(&name.into(), &format!("one of the formats {}", names.join(", ")))
}

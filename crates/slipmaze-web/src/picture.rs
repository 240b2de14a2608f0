//! How a picture looks, and where its cells are.

use serde_json::{Value, json};
use slipmaze::{Point, Spot};
use slipmaze_draw::{Colour, Scene, Style};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    module::{IS_PLAY, needs_standard},
    options::{Options, number, parsed, whole, wrong},
    puzzle::Puzzle,
};

/// Takes the options of a picture.
pub(crate) fn take_style(options: &mut Options) -> Result<Style> {
    let mut style = Style::new(options.take("theme", parsed)?.unwrap_or_default());
    let cell_size = options.take("cell-size", |value| match value {
        Value::String(_) => Ok((None, Some(parsed(value)?))),
        _ => Ok((Some(whole(value)?), None)),
    })?;
    (style.cell_size, style.printed_cell_size) = cell_size.unwrap_or_default();
    style.dpi = options.take("dpi", whole)?;
    style.line_width = options.take("line-width", number)?;
    style.transparent = options.switch("transparent")?;
    style.heat_map = options.switch("heat-map")?;
    let colours = options.take("colour", |value| Ok(value.clone()))?;
    colours.map(|colours| recolour(&mut style, &colours)).transpose().map_err(|it| it.in_option("colour"))?;
    style.check()?;
    Ok(style)
}

/// The style, if there are no other options.
pub(crate) fn style_of(options: &str) -> Result<Style> {
    let mut options = Options::new(options)?;
    let style = take_style(&mut options)?;
    options.finish().map(|()| style)
}

fn recolour(style: &mut Style, colours: &Value) -> Result<()> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let colours =
        colours.as_object().ok_or_else(|| wrong(colours, "an object, such as { wall: \"navy\" }"))?;
    let mut parts: [(&str, &mut Colour); 9] = [
        ("background", &mut style.background),
        ("wall", &mut style.wall),
        ("route", &mut style.route),
        ("start", &mut style.start),
        ("goal", &mut style.goal),
        ("ice", &mut style.ice),
        ("floor", &mut style.floor),
        ("block", &mut style.block),
        ("hole", &mut style.hole),
    ];
    let names = parts.each_ref().map(|(name, _)| *name).join(", ");
    for (given, colour) in colours {
        let part = parts.iter_mut().find(|(name, _)| name == given);
        let (_, part) = part.ok_or_else(|| wrong(&given.as_str().into(), &format!("one of {names}")))?;
        **part = parsed(colour)?;
    }
    Ok(())
}

#[wasm_bindgen]
impl Puzzle {
    /// The `width`, `height` and `cellSize` of the picture.
    pub fn measures(&self, options: &str) -> Result<String> {
        let scene = self.scene_to_measure(options)?;
        Ok(json!({ "width": scene.width(), "height": scene.height(), "cellSize": scene.cell_size() })
            .to_string())
    }

    /// The x and y of the middle of a cell in the picture; empty if there is no such cell.
    pub fn centre(&self, options: &str, row: usize, col: usize) -> Result<Vec<f64>> {
        let centre = self.scene_to_measure(options)?.centre(Point::new(row, col));
        Ok(centre.map(|Spot { x, y }| vec![x, y]).unwrap_or_default())
    }

    /// The row and the column under a pixel of the picture; empty if there is no cell.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, options: &str, x: f64, y: f64) -> Result<Vec<usize>> {
        let cell = self.scene_to_measure(options)?.cell_at(Spot { x, y });
        Ok(cell.map(|Point { row, col }| vec![row, col]).unwrap_or_default())
    }

    fn scene_to_measure(&self, options: &str) -> Result<Scene<'_>> {
        let mut style = style_of(options)?;
        // It would take a search, and changes no measure.
        style.heat_map = false;
        Ok(Scene::new(&self.0, None, &style)?)
    }
}

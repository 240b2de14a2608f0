//! Reading one map as a board.
//!
//! | Modules | Job |
//! |---|---|
//! | `xml`, `json` | Either syntax as one tree of `element`s |
//! | `linked`, `tileset` | The tilesets and templates, in the map or beside it |
//! | `layers`, `data` | The layers that count, and their tile numbers in every encoding |
//! | `meaning`, `named_walls`, `legend` | What a class, a property or the user says, and so what each tile number is |
//! | `objects` | What each object is, and which tiles it covers |
//! | `canvas`, `board` | Laying the layers over each other, and making a board of the result |
//! | `settings` | The rules, the title and the custom keys among the map's properties |
//!
//! The `tiled` crate is not used: it reads neither JSON nor tiles as XML elements, unpacks data without a limit, and
//! needs a C library for zstd.

mod board;
mod canvas;
mod data;
mod element;
mod json;
mod layers;
mod legend;
mod limits;
mod linked;
mod meaning;
mod named_walls;
mod objects;
mod remarks;
mod settings;
mod tileset;
mod xml;

use canvas::Canvas;
use element::Element;
use legend::Legend;
use limits::Allowance;
use linked::LinkedFiles;
use remarks::Remarks;
use settings::Settings;

use crate::{
    Error, Result,
    error::quote,
    format::{ReadOptions, text::TextSource},
    import::{Loaded, stream::ReadLinkedFile},
};

/// Reads the rest of `source` as one map.
pub(super) fn read(
    source: &mut TextSource,
    options: &ReadOptions,
    read_linked: Option<&dyn ReadLinkedFile>,
) -> Result<Loaded> {
    while source.read_more()? {
        limits::check_text(source.ahead().len())?;
    }
    let section = source.take(source.ahead().len(), 0);
    let map = Element::parse(section.text, section.line)?;
    let mut loaded = read_map(&map, options, &mut LinkedFiles::new(read_linked))?;
    // A map holds more than its board, so a front end must not replace it with that board.
    loaded.lines = Some(section.line..=section.line + section.text.lines().count().saturating_sub(1));
    Ok(loaded)
}

fn read_map(map: &Element, options: &ReadOptions, files: &mut LinkedFiles) -> Result<Loaded> {
    check_kind(map)?;
    let (mut remarks, mut allowance) = (Remarks::default(), Allowance::default());
    let settings = Settings::read(map, options, &mut remarks)?;
    let mut legend = Legend::new(tileset::all_of(map, "", files)?, options, layers::tile_size(map)?)?;
    let layers = layers::read(map, legend.walls(), &mut allowance, &mut remarks)?;
    let mut canvas = Canvas::new(layers::bounds(map, &layers)?, settings.rule_set.unwrap_or_default())?;
    for layer in &layers {
        canvas.paint_tiles(layer, &mut legend)?;
        for object in layer.element.children("object") {
            if let Some((meaning, area)) = objects::read(object, layer, &mut legend, files, &mut remarks)? {
                allowance.take(area.width, area.height)?;
                canvas.paint_area(meaning, area, object)?;
            }
        }
    }
    legend.report(&mut remarks)?;
    board::make(&canvas, &settings, legend.walls(), options, remarks)
}

/// Refuses all but a map of rectangular tiles in rows and columns.
fn check_kind(map: &Element) -> Result<()> {
    if map.name != "map" {
        let kind = match map.name.as_str() {
            name @ ("tileset" | "template") => format!("a {name} of Tiled"),
            name => format!("a document of the kind {}", quote(name)),
        };
        return Err(Error::invalid(format!("this is {kind}, and not a Tiled map"))
            .with_help("give the .tmx or .tmj file of the map"));
    }
    match map.get("orientation") {
        None | Some("orthogonal") => Ok(()),
        Some(other) => Err(map.error(
            format!("is {}, and only an orthogonal map can be read", quote(other)),
            "if its tiles are a plain grid, set Orientation to Orthogonal in Tiled's Map Properties",
        )),
    }
}

//! The layers that count, from the bottom, and the rectangle that they make.

use super::{
    data::{self, Area, Chunk},
    element::{Element, SAVE_AGAIN},
    limits::{self, Allowance},
    meaning::{self, Meaning, OWN_PROPERTY},
    named_walls::NamedWalls,
    remarks::Remarks,
};
use crate::Result;

/// The value of [`OWN_PROPERTY`] that has a hidden layer read.
const INCLUDE: &str = "include";

/// A layer of tiles or of objects.
pub(super) struct Layer<'a> {
    pub element: &'a Element,
    /// Empty for a layer of objects.
    pub chunks: Vec<Chunk>,
    pub inherited: Inherited,
}

/// What a layer has from itself and from the groups around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Inherited {
    /// In pixels.
    pub offset: [f64; 2],
    /// What its tiles and objects are, unless they say so themselves.
    pub meaning: Option<Meaning>,
    is_hidden: bool,
}

pub(super) fn is_infinite(map: &Element) -> bool {
    matches!(map.get("infinite"), Some("1" | "true"))
}

/// The width and the height of a tile, in pixels.
pub(super) fn tile_size(map: &Element) -> Result<[f64; 2]> {
    let side = |name| map.required::<std::num::NonZeroU32>(name).map(|pixels| f64::from(pixels.get()));
    Ok([side("tilewidth")?, side("tileheight")?])
}

/// The layers that are shown, that have the property, or that are named as walls. Any other that holds something gets a warning.
pub(super) fn read<'a>(
    map: &'a Element,
    walls: Option<&NamedWalls>,
    allowance: &mut Allowance,
    remarks: &mut Remarks,
) -> Result<Vec<Layer<'a>>> {
    let (mut all, mut layers) = (Vec::new(), Vec::new());
    flatten(map, Inherited::default(), &mut all)?;
    for (element, inherited) in all {
        let chunks = match element.name.as_str() {
            "layer" => {
                data::read(element, map, shift(element, inherited.offset, tile_size(map)?)?, allowance)?
            }
            _ => Vec::new(),
        };
        if !inherited.is_hidden || walls.is_some_and(|walls| walls.has_name(element.get("name"))) {
            layers.push(Layer { element, chunks, inherited });
        } else if element.has_child("object") || chunks.iter().any(|chunk| chunk.tiles().next().is_some()) {
            remarks.warn(format!(
                "{} is hidden, and so is left out; give it the property `{OWN_PROPERTY}` with the value \
                 `{INCLUDE}` or `ignore`",
                element.label()
            ));
        }
    }
    Ok(layers)
}

fn flatten<'a>(group: &'a Element, outer: Inherited, all: &mut Vec<(&'a Element, Inherited)>) -> Result<()> {
    for element in
        group.children.iter().filter(|it| matches!(it.name.as_str(), "layer" | "objectgroup" | "group"))
    {
        let own = element.property(OWN_PROPERTY);
        let is_included = own.is_some_and(|value| value.eq_ignore_ascii_case(INCLUDE));
        let inherited = Inherited {
            offset: [
                outer.offset[0] + element.measure("offsetx")?,
                outer.offset[1] + element.measure("offsety")?,
            ],
            meaning: if is_included { None } else { meaning::of(element)? }.or(outer.meaning),
            is_hidden: own.is_none() && (outer.is_hidden || element.is_hidden()),
        };
        match element.name.as_str() {
            _ if inherited.meaning == Some(Meaning::Ignored) => {}
            "group" => flatten(element, inherited, all)?,
            _ => all.push((element, inherited)),
        }
    }
    Ok(())
}

/// The offset of a layer in whole tiles. A few pixels, as for a shadow, do not count.
fn shift(layer: &Element, offset: [f64; 2], tile_size: [f64; 2]) -> Result<[i64; 2]> {
    let tiles = [0, 1].map(|axis| offset[axis] / tile_size[axis]);
    if tiles.iter().any(|tiles| (tiles - tiles.round()).abs() > 0.25) {
        return Err(layer.error(
            "has an offset that puts it between the tiles of the map",
            format!("make the offset whole tiles, or give it the property `{OWN_PROPERTY}` with the value `ignore`"),
        ));
    }
    Ok(tiles.map(|tiles| tiles.round() as i64))
}

/// The board's rectangle: the whole of a finite map, or the smallest one around the tiles of an infinite map.
pub(super) fn bounds(map: &Element, layers: &[Layer]) -> Result<Area> {
    let area = if is_infinite(map) {
        let tiles = layers.iter().flat_map(|layer| &layer.chunks).flat_map(Chunk::tiles);
        let corners = tiles.map(|(x, y, _)| [x, y, x, y]);
        let [x, y, right, bottom] = corners
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
            .ok_or_else(|| {
                map.error("is infinite and shows no tile", "paint the level, or show its layers")
            })?;
        Area { x, y, width: x.abs_diff(right) + 1, height: y.abs_diff(bottom) + 1 }
    } else {
        let side = |name| map.required::<u32>(name).map(u64::from);
        Area { x: 0, y: 0, width: side("width")?, height: side("height")? }
    };
    match limits::area(area.width, area.height).map_err(|error| map.locate(error))? {
        0 => Err(map.error("has no tiles", SAVE_AGAIN)),
        _ => Ok(area),
    }
}

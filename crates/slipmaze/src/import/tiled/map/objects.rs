//! What an object is, and which tiles it covers.

use super::{
    data::Area,
    element::{Element, SAVE_AGAIN},
    layers::Layer,
    legend::{self, Legend},
    linked::{self, LinkedFiles},
    meaning::{self, Mark, Meaning, OWN_PROPERTY},
    remarks::Remarks,
    tileset::{self, Tileset},
};
use crate::{Direction, Error, Result, error::quote};

/// The meaning of `object` and its tiles, unless it is left out.
pub(super) fn read(
    object: &Element,
    layer: &Layer,
    legend: &mut Legend,
    files: &mut LinkedFiles,
    remarks: &mut Remarks,
) -> Result<Option<(Meaning, Area)>> {
    // The number of a tile is that of the file in which it stands.
    let template_of_tile = object.get("template").filter(|_| object.get("gid").is_none());
    let object = &with_template(object, legend, files)?;
    let number: Option<u32> = object.number("gid")?;
    let of_tile = match (number, template_of_tile) {
        (Some(number), Some(path)) => legend::stated(&legend.template_tilesets[path], number)?,
        (Some(number), None) => legend.of_object_tile(number)?,
        (None, _) => None,
    };
    let of_object =
        if legend.is_named_wall(object.class()) { Some(Meaning::Obstacle) } else { meaning::of(object)? };
    let of_name = object.get("name").and_then(Meaning::named);
    let claims = [of_object, of_tile, legend.of_layer(layer), of_name];
    // The first that says something counts. Being passable only rules out a wall.
    let refine = |first, later: Meaning| {
        if first == Meaning::Passable && !later.is_obstacle() { later } else { first }
    };
    let Some(meaning) = claims.into_iter().flatten().reduce(refine) else {
        if !object.has_child("text") {
            let name = object.class().or(object.get("name"));
            remarks
                .unknown_objects
                .insert(name.map_or_else(|| format!("those of {}", layer.element.label()), quote));
        }
        return Ok(None);
    };
    if matches!(meaning, Meaning::Ignored | Meaning::Passable) {
        return Ok(None);
    }
    if object.is_hidden() && object.property(OWN_PROPERTY).is_none() {
        remarks.warn(format!("{} is hidden, and so is left out; show it if it counts", object.label()));
        return Ok(None);
    }
    legend.has_obstacles |= meaning.is_obstacle();
    if !claims[..3].contains(&Some(meaning)) {
        remarks.note(format!("{} is {} by its name", object.label(), meaning.name()));
    } else if of_object == Some(meaning) && !matches!(meaning, Meaning::Mark(Mark::Start | Mark::Goal)) {
        remarks.note(format!("{} is {}", object.label(), meaning.name()));
    }
    let tilesets = template_of_tile.map_or(&legend.tilesets, |path| &legend.template_tilesets[path]);
    let tileset = number.and_then(|number| tileset::find(tilesets, number)).map(|(tileset, _)| tileset);
    let meaning = meaning.turned(|way| tileset::flip(number.unwrap_or(0), way));
    place(object, meaning, tileset, layer.inherited.offset, legend.tile_size).map(Some)
}

/// `object`, with all that its template adds.
fn with_template(object: &Element, legend: &mut Legend, files: &mut LinkedFiles) -> Result<Element> {
    let mut whole = object.clone();
    let Some(path) = object.get("template") else { return Ok(whole) };
    let cure =
        "put the file where the map expects it, or export the map with Tiled's option Detach Templates";
    let template = files
        .open("template", path)?
        .map_err(|failure| object.locate(Error::invalid(failure).with_help(cure)))?;
    let in_template = |error: Error| linked::in_file("template", path, &error);
    let base = template.children("object").next();
    let base = base.ok_or_else(|| in_template(template.error("has no object", SAVE_AGAIN)))?;
    if !legend.template_tilesets.contains_key(path) {
        let tilesets = tileset::all_of(&template, path, files).map_err(in_template)?;
        legend.template_tilesets.insert(path.to_owned(), tilesets);
    }
    let is_overridden = |key: &str| matches!(key, "class" | "type") && object.class().is_some();
    whole.attributes.extend(base.attributes.iter().filter(|(key, _)| !is_overridden(key)).cloned());
    for mut child in base.children.iter().cloned() {
        child.children.retain(|it| object.properties().all(|(name, _)| it.get("name") != Some(name)));
        whole.children.push(child);
    }
    Ok(whole)
}

/// Turns `meaning` as the object is turned, and finds the tiles under it.
fn place(
    object: &Element,
    meaning: Meaning,
    tileset: Option<&Tileset>,
    offset: [f64; 2],
    tile_size: [f64; 2],
) -> Result<(Meaning, Area)> {
    let unclear = |fault: &str| {
        let cure = format!(
            "make it a point or a rectangle on whole tiles, or give it the property `{OWN_PROPERTY}`"
        );
        object.error(fault, cure + " with the value `ignore`")
    };
    if object.has_child("polygon") || object.has_child("polyline") {
        return Err(unclear("is a line or a polygon"));
    }
    let degrees = object.measure("rotation")?;
    let quarter_turns = (degrees / 90.0).round();
    let is_askew = (degrees - 90.0 * quarter_turns).abs() > 10.0;
    let turn = |way: Direction| Direction::ALL[(way as usize + quarter_turns.rem_euclid(4.0) as usize) % 4];
    let has_direction = [0x8000_0000, 0x2000_0000, 0x4000_0000]
        .into_iter()
        .any(|flag| meaning.turned(|way| tileset::flip(flag, way)) != meaning);

    let mut size = [object.measure("width")?, object.measure("height")?];
    if let Some(tileset) = tileset.filter(|_| object.get("width").is_none() || size[0] <= 0.0) {
        size = if tileset.failure.is_some() { tile_size } else { tileset.tile_size };
    }
    // An object turns clockwise around its x and y, which are the top left corner of all but a tile object.
    let anchor = tileset.map_or([0.0; 2], |tileset| tileset.anchor);
    let [across, down] = [0, 1].map(|axis| (0.5 - anchor[axis]) * size[axis]);
    let (sin, cos) = libm::sincos(degrees.to_radians());
    let centre = [
        object.measure("x")? + offset[0] + across * cos - down * sin,
        object.measure("y")? + offset[1] + across * sin + down * cos,
    ];
    if turn(Direction::Right) as usize % 2 == 1 {
        size.reverse();
    }
    let lengths = [0, 1].map(|axis| size[axis].abs() / tile_size[axis]);
    let [Some((x, width)), Some((y, height))] =
        [0, 1].map(|axis| span(centre[axis] / tile_size[axis], lengths[axis]))
    else {
        return Err(unclear("lies half on one tile and half on the next"));
    };
    let is_large = width > 1 || height > 1;
    let is_round = object.has_child("ellipse") || object.has_child("capsule");
    match meaning {
        _ if is_askew && (is_large || has_direction) => Err(unclear("is not turned by a right angle")),
        _ if is_large && is_round => Err(unclear("is round, and larger than a tile")),
        Meaning::Mark(mark) if is_large && mark != Mark::Goal => {
            Err(unclear(&format!("is a {}, and covers several tiles", meaning.name())))
        }
        Meaning::Fences(_) if is_large => Err(unclear("is a fence, and covers several tiles")),
        _ if meaning.is_obstacle()
            && lengths.iter().any(|&it| it < 0.5)
            && lengths.iter().any(|&it| it > 0.0) =>
        {
            Err(unclear("is a wall, and thinner than half a tile"))
        }
        _ => Ok((meaning.turned(turn), Area { x, y, width, height })),
    }
}

/// The first tile and the number of tiles under a stretch of one axis, unless that is too close to call.
///
/// A point on the line between two tiles belongs to the later one, as it does when Tiled snaps it to the grid.
fn span(centre: f64, length: f64) -> Option<(i64, u64)> {
    const MARGIN: f64 = 0.05;
    let is_near_line = |at: f64| (at - at.round()).abs() < MARGIN;
    if length < 1.5 {
        return (length <= 0.0 || !is_near_line(centre)).then_some((centre.floor() as i64, 1));
    }
    let [low, high] = [centre - length / 2.0, centre + length / 2.0];
    let is_clear = !is_near_line(low + 0.5) && !is_near_line(high + 0.5);
    is_clear.then_some((low.round() as i64, (high.round() - low.round()) as u64))
}

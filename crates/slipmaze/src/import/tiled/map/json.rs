//! JSON as the [`Element`]s that the same file has in XML.

use serde_json::{Map, Value};

use super::{
    element::{Element, SAVE_AGAIN},
    limits::{MOST_ATTRIBUTES, MOST_ELEMENTS, too_large},
};
use crate::{Error, Result, error::quote};

type Object = Map<String, Value>;

pub(super) fn parse(text: &str, first_line: usize) -> Result<Element> {
    if text.matches(['{', '[']).count() > MOST_ELEMENTS {
        return Err(too_large(&format!("{MOST_ELEMENTS} JSON objects")));
    }
    let root: Object = serde_json::from_str(text).map_err(|fault| {
        let words = fault.to_string();
        Error::invalid(format!(
            "this JSON is damaged: {}",
            words.split(" at line ").next().unwrap_or_default()
        ))
        .with_help(SAVE_AGAIN)
        .at(first_line + fault.line().saturating_sub(1), fault.column().max(1))
    })?;
    let usual = if root.contains_key("tilecount") { "tileset" } else { "map" };
    convert(root.get("type").and_then(Value::as_str).unwrap_or(usual), &root)
}

fn convert(name: &str, object: &Object) -> Result<Element> {
    if object.len() > MOST_ATTRIBUTES {
        return Err(too_large(&format!("{MOST_ATTRIBUTES} keys in an object")));
    }
    let mut element = Element::named(name);
    for (key, value) in object {
        match (key.as_str(), value) {
            ("layers", _) => {
                for layer in objects(key, value)? {
                    element.children.push(convert(layer_name(layer)?, layer)?);
                }
            }
            // Before Tiled 1.2, properties and tiles are keyed by their names and ids.
            ("properties", Value::Object(properties)) => element.children.push(keyed_properties(properties)),
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                for (id, tile) in tiles {
                    let tile = tile.as_object().ok_or_else(|| wrong_shape(key))?;
                    let mut child = if key == "tiles" {
                        convert("tile", tile)?
                    } else {
                        Element { children: vec![keyed_properties(tile)], ..Element::named("tile") }
                    };
                    child.attributes.push(("id".to_owned(), id.clone()));
                    element.children.push(child);
                }
            }
            ("properties", _) => {
                let children = objects(key, value)?.into_iter().map(|it| convert("property", it));
                element
                    .children
                    .push(Element { children: children.collect::<Result<_>>()?, ..Element::named(key) });
            }
            ("tilesets" | "tiles" | "objects", _) => {
                for child in objects(key, value)? {
                    element.children.push(convert(key.trim_end_matches('s'), child)?);
                }
            }
            ("object" | "tileset" | "text", Value::Object(child)) => {
                element.children.push(convert(key, child)?);
            }
            ("point" | "ellipse" | "capsule", Value::Bool(true))
            | ("polygon" | "polyline", Value::Array(_)) => {
                element.children.push(Element::named(key));
            }
            ("data", _) | (_, Value::Null | Value::Array(_) | Value::Object(_)) => {}
            _ => element.attributes.push((key.clone(), scalar(value))),
        }
    }
    match (name, object.get("chunks"), object.get("data")) {
        ("chunk", _, Some(tiles)) => element.text = tile_text(tiles),
        ("layer", chunks, tiles) if chunks.or(tiles).is_some() => {
            let mut data =
                Element { text: tiles.map(tile_text).unwrap_or_default(), ..Element::named("data") };
            let is_of_data = |(key, _): &&(String, String)| key == "encoding" || key == "compression";
            data.attributes = element.attributes.iter().filter(is_of_data).cloned().collect();
            for chunk in chunks.map(|chunks| objects("chunks", chunks)).transpose()?.unwrap_or_default() {
                data.children.push(convert("chunk", chunk)?);
            }
            element.children.push(data);
        }
        _ => {}
    }
    Ok(element)
}

fn wrong_shape(key: &str) -> Error {
    Error::invalid(format!("`{key}` is not a list of objects")).with_help(SAVE_AGAIN)
}

fn objects<'a>(key: &str, value: &'a Value) -> Result<Vec<&'a Object>> {
    value
        .as_array()
        .and_then(|list| list.iter().map(Value::as_object).collect())
        .ok_or_else(|| wrong_shape(key))
}

fn layer_name(layer: &Object) -> Result<&str> {
    match layer.get("type").and_then(Value::as_str) {
        None if layer.contains_key("objects") => Ok("objectgroup"),
        None if layer.contains_key("layers") => Ok("group"),
        None | Some("tilelayer") => Ok("layer"),
        Some(name @ ("objectgroup" | "imagelayer" | "group")) => Ok(name),
        Some(other) => {
            Err(Error::invalid(format!("{} is not a type of layer", quote(other))).with_help(SAVE_AGAIN))
        }
    }
}

fn keyed_properties(properties: &Object) -> Element {
    let property = |(name, value): (&String, &Value)| Element {
        attributes: vec![("name".to_owned(), name.clone()), ("value".to_owned(), scalar(value))],
        ..Element::named("property")
    };
    Element { children: properties.iter().map(property).collect(), ..Element::named("properties") }
}

/// A value as an attribute has it. A whole number loses the `.0` that some programs write.
fn scalar(value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        (_, Some(number)) if value.is_f64() => number.to_string(),
        _ => value.to_string(),
    }
}

/// Base64 as it is, or a list of numbers as CSV.
fn tile_text(tiles: &Value) -> String {
    match tiles {
        Value::Array(numbers) => numbers.iter().map(|number| scalar(number) + ",").collect(),
        other => scalar(other),
    }
}

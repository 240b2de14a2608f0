//! Telling Tiled's files from other XML and JSON.

use crate::{Result, format::text::TextSource, import::image::root_name};

/// Whether the text ahead is a map, or a tileset or a template that was given in place of one.
pub(in crate::import) fn recognises(source: &mut TextSource) -> Result<bool> {
    Ok(match source.peek(|text| !text.trim_start().is_empty())?.trim_start().bytes().next() {
        Some(b'<') => is_xml(source.peek(|text| is_xml(text) || !may_be_xml(text))?),
        Some(b'{') => is_json(source.peek(|text| outer_keys(text).1)?),
        _ => false,
    })
}

/// Whether `text` begins with a tag, and not with a row of a grid such as `<..#`.
fn may_be_xml(text: &str) -> bool {
    text.trim_start().chars().nth(1).is_none_or(|second| "?!mt".contains(second))
}

fn is_xml(text: &str) -> bool {
    match root_name(text) {
        Some("map" | "tileset") => text.contains("tilewidth") || text.contains("<layer"),
        Some("template") => text.contains("<object"),
        _ => false,
    }
}

fn is_json(text: &str) -> bool {
    let (keys, is_whole) = outer_keys(text);
    let has_any = |names: &[&str]| names.iter().any(|name| keys.contains(name));
    // Tiled sorts its keys, so the layers of a large map hide all that follow.
    let ends_in_layers = !is_whole && keys.last() == Some(&"layers");
    let is_tiled = ends_in_layers
        || has_any(&["tiledversion", "tilesets", "compressionlevel", "nextobjectid"])
        || (has_any(&["layers", "tilecount"]) && has_any(&["tilewidth", "orientation"]));
    is_tiled && !has_any(&["kind"])
}

/// The keys of the JSON object with which `text` begins, and whether that object ends in `text`.
fn outer_keys(text: &str) -> (Vec<&str>, bool) {
    let (mut keys, mut depth, mut last_string) = (Vec::new(), 0_usize, "");
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth <= 1 => return (keys, true),
            b'}' | b']' => depth -= 1,
            b':' if depth == 1 => keys.push(last_string),
            b'"' => {
                while let Some((end, byte)) = bytes.next() {
                    if byte == b'\\' {
                        bytes.next();
                    } else if byte == b'"' {
                        last_string = &text[at + 1..end];
                        break;
                    }
                }
            }
            _ => {}
        }
    }
    (keys, false)
}

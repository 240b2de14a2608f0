//! A map as `.tmx`.

use slipmaze::Message;

use super::{
    Brush,
    map::{Map, TILESET, VERSION},
};
use crate::{Result, invalid};

pub(super) fn document(map: &Map) -> Result<String> {
    let size = format!(r#"width="{}" height="{}""#, map.size.width(), map.size.height());
    let tile_size = format!(r#"tilewidth="{0}" tileheight="{0}""#, map.tile_size);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            r#"<map version="{VERSION}" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="{}" nextobjectid="1">"#,
            map.layers.len() + 1
        ),
        " <properties>".to_owned(),
    ];
    for (name, text) in &map.properties {
        lines.push(format!(r#"  <property name="{name}" value="{}"/>"#, escape(name, text)?));
    }
    let [width, height] = map.image_size;
    lines.extend([
        " </properties>".to_owned(),
        format!(
            r#" <tileset firstgid="1" name="{TILESET}" {tile_size} tilecount="{}" columns="{}">"#,
            Brush::all().count(),
            Brush::COLUMNS
        ),
        format!(r#"  <image source="{}" width="{width}" height="{height}"/>"#, map.image),
    ]);
    lines.extend(
        Brush::all().map(|it| format!(r#"  <tile id="{}" type="{}"/>"#, it.number() - 1, it.class())),
    );
    lines.push(" </tileset>".to_owned());
    for (id, (name, numbers)) in (1..).zip(&map.layers) {
        lines.push(format!(r#" <layer id="{id}" name="{name}" {size}>"#));
        lines.push(format!("  <data encoding=\"csv\">\n{}\n</data>\n </layer>", map.csv(numbers)));
    }
    lines.push("</map>\n".to_owned());
    Ok(lines.join("\n"))
}

/// The `text` of the property `name`, as the value of an attribute.
fn escape(name: &str, text: &str) -> Result<String> {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&apos;"),
            '\t' => escaped.push_str("&#9;"),
            ..' ' | '\u{fffe}' | '\u{ffff}' => {
                return Err(invalid(
                    format!(
                        "the {name} has the character U+{:04X}, which XML cannot hold",
                        u32::from(letter)
                    ),
                    Message::template("take it out, or use {format tmj}"),
                ));
            }
            _ => escaped.push(letter),
        }
    }
    Ok(escaped)
}

//! Reading other people's Tiled maps. The program's tests cover those that slipmaze writes, and Tiled itself.
#![cfg(feature = "tiled")]

mod encodings;
mod faults;
mod meanings;
mod objects;

use std::io;

use slipmaze::{
    Puzzle, Result,
    format::{Loaded, ReadOptions, Reader},
};

/// Its tiles have the numbers 1 to 10. The last two have no class.
const TILESET: &str = r#"<tileset firstgid="1" name="set" tilewidth="8" tileheight="8">
 <tile id="0" type="floor"/><tile id="1" class="Wall"/><tile id="2" type="ice"/><tile id="3" type="RightArrow"/>
 <tile id="4" type="rising_mirror"/><tile id="5" type="fence-right"/><tile id="6" type="gem"/><tile id="7" type="crate"/>
</tileset>"#;

/// The start at the top left of a 4×3 map, and the goal at the bottom right.
const ENDS: &str =
    r#"<objectgroup><object type="start" x="4" y="4"/><object type="goal" x="28" y="20"/></objectgroup>"#;

const FLOOR: &str = "1,1,1,1, 1,1,1,1, 1,1,1,1";

/// A 4×3 map with tiles of 8 pixels.
fn map(parts: &[&str]) -> String {
    let open = r#"<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">"#;
    format!("<?xml version=\"1.0\"?>\n{open}\n{}\n</map>\n", parts.join("\n"))
}

fn layer(csv: &str) -> String {
    format!(r#"<layer name="a" width="4" height="3"><data encoding="csv">{csv}</data></layer>"#)
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

/// Reads `text` with those walls, and with `files` beside it.
fn read_with(text: &str, wall: Option<&str>, files: &'static [(&str, &str)]) -> Result<Loaded> {
    let mut options = ReadOptions::default();
    options.wall = wall.map(str::to_owned);
    let open = move |path: &str| {
        let file = files.iter().find(|(name, _)| *name == path);
        file.map(|(_, text)| text.as_bytes().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    };
    let mut reader = Reader::new(text.as_bytes(), options).with_linked_files(open);
    let first = reader.next().unwrap();
    assert!(reader.next().is_none());
    first
}

fn read(text: &str) -> Result<Loaded> {
    read_with(text, None, &[])
}

/// Checks the puzzle, and that there is a warning with each of `warnings` in it and no other.
#[track_caller]
fn assert_reads(loaded: Result<Loaded>, rules: &str, rows: &str, warnings: &[&str]) {
    let loaded = loaded.unwrap();
    let expected: Puzzle =
        format!("version: 2\nrules: {rules}\n\n{}", rows.replace(' ', "\n")).parse().unwrap();
    assert_eq!(loaded.puzzle, expected);
    let given: Vec<_> = loaded.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(given.len(), warnings.len(), "{given:?}");
    assert!(given.iter().zip(warnings).all(|(given, part)| given.contains(part)), "{given:?}");
}

#[track_caller]
fn assert_refused(loaded: Result<Loaded>, part: &str) {
    let error = loaded.unwrap_err();
    assert!(error.to_string().contains(part) && error.help().is_some(), "{error}");
}

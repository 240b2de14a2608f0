//! Each way to store the same map.

use crate::{ENDS, TILESET, assert_reads, map, read, read_with};

const CSV: &str = "2,1,2,2,\n2,1,1,2,\n2,2,1,2";
const ROWS: &str = "#S## #..# ##G#";

/// The same tiles in base64. Tiled 1.8.2 compressed them.
const PACKED: [(&str, &str); 4] = [
    ("", "AgAAAAEAAAACAAAAAgAAAAIAAAABAAAAAQAAAAIAAAACAAAAAgAAAAEAAAACAAAA"),
    ("zlib", "eJxjYmBgYARiJiTMiEMMRAMAAjgAFQ=="),
    ("gzip", "H4sIAAAAAAAAA2NiYGBgBGImJMyIQwxEAwChTwioMAAAAA=="),
    ("zstd", "KLUv/SAwtQAAcAIAAAABAAAAAgECAAAAAgA3qzh2Rw=="),
];

const JSON_TILESET: &str = r#"{"firstgid":1,"tiles":[{"id":0,"type":"floor"},{"id":1,"class":"wall"}]}"#;

fn json(layer: &str, tileset: &str) -> String {
    format!(
        r#"{{"height":3,"layers":[{{"type":"tilelayer",{layer}}},{{"type":"group","layers":[{{"type":"objectgroup",
"objects":[{{"type":"start","point":true,"x":12,"y":4}},{{"name":"exit","x":16,"y":16,"width":8.0,"height":8}}]}}]}}],
"tileheight":8,"tilesets":[{tileset}],"tilewidth":8,"width":4.0}}"#
    )
}

/// Every encoding, in both syntaxes.
pub fn samples() -> Vec<String> {
    let ends = ENDS.replace(r#"x="4""#, r#"x="12""#).replace("28", "20");
    let xml = |attributes: &str, data: &str| {
        map(&[
            TILESET,
            &format!(r#"<layer width="4" height="3"><data {attributes}>{data}</data></layer>"#),
            &ends,
        ])
    };
    let elements: Vec<_> =
        CSV.split(',').map(|number| format!(r#"<tile gid="{}"/>"#, number.trim())).collect();
    let mut samples = vec![
        xml(r#"encoding="csv""#, CSV),
        xml("", &elements.join("\n")),
        xml("", &elements.concat()).replace("?>", r#"?><!DOCTYPE map SYSTEM "map.dtd">"#),
        json(&format!(r#""data":[{CSV}]"#), JSON_TILESET),
    ];
    for (name, data) in PACKED {
        samples.push(xml(&format!(r#"encoding="base64" compression="{name}""#), &format!("\n   {data}\n  ")));
        samples.push(json(
            &format!(r#""encoding":"base64","compression":"{name}","data":"{data}""#),
            JSON_TILESET,
        ));
    }
    samples
}

#[test]
fn every_encoding_gives_the_same_board() {
    for text in samples() {
        assert_reads(read(&text), "walk", ROWS, &[]);
        assert_reads(read(&format!("\u{feff}\r\n{}", text.replace('\n', "\r\n"))), "walk", ROWS, &[]);
    }
}

#[test]
fn old_json_keys_its_tiles_and_properties_by_name() {
    let tileset = r#"{"firstgid":1,"tiles":{"0":{"type":"floor"}},"tileproperties":{"1":{"solid":true}}}"#;
    let text = json(&format!(r#""data":[{CSV}]"#), tileset).replacen('{', r#"{"properties":{"limit":7},"#, 1);
    assert_reads(read(&text), "walk\nlimit: 7", ROWS, &[]);
}

#[test]
fn a_large_json_map_is_known_from_its_first_keys() {
    let text = json(&format!(r#""data":[{}{CSV}]"#, " ".repeat(1 << 20)), JSON_TILESET);
    assert_reads(read(&text), "walk", ROWS, &[]);
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles() {
    let chunks = r#"<layer width="9" height="9"><data encoding="csv">
        <chunk x="-2" y="-2" width="2" height="2">0,0,0,3</chunk><chunk x="0" y="-2" width="2" height="2">0,0,3,0</chunk>
        <chunk x="-2" y="0" width="2" height="2">0,2,0,0</chunk><chunk x="0" y="0" width="2" height="2">3,0,0,0</chunk>
        </data></layer><layer width="9" height="9"><data encoding="csv"/></layer>"#;
    let ends =
        ENDS.replace(r#"x="4" y="4""#, r#"x="-4" y="-4""#).replace(r#"x="28" y="20""#, r#"x="0" y="0""#);
    let text = map(&[TILESET, chunks, &ends]).replace("<map ", r#"<map infinite="1" "#);
    assert!(read(&text).unwrap().note.unwrap().contains("0,0 is Tiled's x -1 and y -1"));
    assert_reads(read(&text), "ice", "S. #G", &[]);

    let chunk = format!(
        r#""encoding":"base64","chunks":[{{"x":0,"y":0,"width":4,"height":3,"data":"{}"}}]"#,
        PACKED[0].1
    );
    assert_reads(
        read(&json(&chunk, JSON_TILESET).replacen('{', r#"{"infinite":true,"#, 1)),
        "walk",
        ROWS,
        &[],
    );
}

#[test]
fn tilesets_may_be_files_of_either_syntax() {
    let files = &[
        (
            "../floors.tsx",
            r#"<tileset tilewidth="8"><tile id="0" type="floor"/><tile id="1" type="hole"/></tileset>"#,
        ),
        (
            "walls.tsj",
            r#"{"type":"tileset","tiles":[{"id":0,"properties":[{"name":"collides","value":true}]}]}"#,
        ),
    ];
    let links = r#"{"firstgid":2,"source":"walls.tsj"},{"firstgid":1,"source":"../floors.tsx"}"#;
    assert_reads(read_with(&json(&format!(r#""data":[{CSV}]"#), links), None, files), "walk", ROWS, &[]);
}

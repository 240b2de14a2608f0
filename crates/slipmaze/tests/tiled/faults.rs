//! Maps that are damaged, too large or of another kind.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write::ZlibEncoder};
use slipmaze::{
    ErrorKind, Puzzle,
    format::{ReadOptions, Reader},
};

use crate::{ENDS, FLOOR, TILESET, assert_refused, encodings::samples, layer, map, read};

fn good() -> String {
    map(&[TILESET, &layer(FLOOR), ENDS])
}

#[test]
fn a_fault_is_named() {
    for (old, new, fault) in [
        ("orthogonal", "isometric", "line 2, column 1: the map is `isometric`"),
        ("orthogonal", "hexagonal", "`hexagonal`"),
        ("orthogonal", "staggered", "`staggered`"),
        (FLOOR, "1,1,1", "line 7, column 1: the layer `a` has 3 tiles, but its size needs 12"),
        (FLOOR, "1,1,1,1,1,1,1,1,1,1,1,1,1", "more than the 12 tiles"),
        (FLOOR, "1,1,-1", "`-1` in place of tile 3"),
        ("csv", "hex", "unknown encoding `hex`"),
        ("csv", "base64", "damaged base64"),
        (r#"tilewidth="8""#, r#"tilewidth="0""#, "`0` as its tilewidth"),
        ("</map>", "", "it ends too soon"),
        ("</data>", "</date>", "line 7"),
        ("?>", r#"?><!DOCTYPE map [<!ENTITY a "b">]>"#, "entities"),
    ] {
        assert_refused(read(&good().replacen(old, new, 1)), fault);
    }
    assert_refused(read(TILESET), "this is a tileset of Tiled");
    assert_refused(read(r#"{"tilecount":4,"tilewidth":8}"#), "this is a tileset of Tiled");
    assert_refused(read("{\"tilesets\":[],\n\"layers\":[}"), "line 2, column 11: this JSON is damaged");
}

#[test]
fn packed_data_is_unpacked_only_as_far_as_the_layer_goes() {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&vec![0; 1 << 20]).unwrap();
    // Blocks of zstd, each of which repeats one byte 2^17 times: 8 GiB in all.
    let zstd = [&[0x28, 0xb5, 0x2f, 0xfd, 0, 0x38][..], &[0x02, 0, 0x10, 0].repeat(1 << 16)].concat();
    for (name, bytes) in [("zlib", encoder.finish().unwrap()), ("zstd", zstd)] {
        let data = format!(r#""base64" compression="{name}">{}"#, STANDARD.encode(bytes));
        assert_refused(read(&good().replace(&format!(r#""csv">{FLOOR}"#), &data)), "more than the 12 tiles");
    }
}

#[test]
fn huge_sizes_are_refused() {
    let far_chunks = r#"<layer><data><chunk x="-2000000000" width="1" height="1"><tile gid="1"/></chunk>
        <chunk x="2000000000" width="1" height="1"><tile gid="1"/></chunk></data></layer>"#;
    let attributes = (0..2000).map(|nth| format!(r#"a{nth}="""#)).collect::<Vec<_>>().join(" ");
    for text in [
        good().replace(r#"width="4" height="3""#, r#"width="4000000000" height="4000000000""#),
        good().replacen(r#"width="4" height="3""#, r#"width="30000" height="30000""#, 1),
        good().replace(r#"x="28" y="20""#, r#"width="80000000" height="80000000""#),
        map(&[far_chunks]).replace("<map ", r#"<map infinite="1" "#),
        map(&[&"<group>".repeat(100_000), &"</group>".repeat(100_000)]),
        map(&[&format!("<group {attributes}/>")]),
    ] {
        assert_eq!(read(&text).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}

#[test]
fn other_json_is_not_taken_for_a_map() {
    let grid = r#"{"tilewidth":8,"note":"\"tilesets\":","maze":[[1,0,1],[1,0,1],[1,0,1]]}"#;
    assert_eq!(grid.parse::<Puzzle>().unwrap().solve().unwrap().moves(), Some(2));
}

#[test]
fn any_small_damage_is_read_or_refused_with_a_cure() {
    for sample in samples() {
        for (at, letter) in (0..sample.len()).zip(b"09-\"A<, e".iter().cycle()) {
            let mut bytes = sample.clone().into_bytes();
            bytes[at] = *letter;
            for error in Reader::new(&bytes[..], ReadOptions::default()).filter_map(Result::err) {
                assert!(error.help().is_some(), "{error}");
            }
        }
    }
}

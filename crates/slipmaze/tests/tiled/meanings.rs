//! What the tiles and the layers of a map are taken for.

use crate::{ENDS, FLOOR, TILESET, assert_reads, assert_refused, layer, map, property, read, read_with};

const X: u32 = 1 << 31;
const Y: u32 = 1 << 30;
const SWAP: u32 = 1 << 29;

/// A floor with `tile` at 1,1.
fn with_tile(tile: u32) -> String {
    map(&[TILESET, &layer(FLOOR), &layer(&format!("0,0,0,0, 0,{tile},0,0, 0,0,0,0")), ENDS])
}

/// The same with the tile 9, which has `inner` in its element.
fn with_described_tile(attributes: &str, inner: &str) -> String {
    with_tile(9).replace("</tileset>", &format!(r#"<tile id="8" {attributes}>{inner}</tile></tileset>"#))
}

#[test]
fn a_flipped_tile_is_read_as_it_looks() {
    // Tiled turns a tile clockwise with SWAP | X, and anticlockwise with SWAP | Y.
    for (flags, arrow, mirror, side) in [
        (0, '>', '/', "right"),
        (X, '<', '\\', "left"),
        (Y, '>', '\\', "right"),
        (X | Y, '<', '/', "left"),
        (SWAP, 'v', '/', "down"),
        (SWAP | X, 'v', '\\', "down"),
        (SWAP | Y, '^', '\\', "up"),
        (SWAP | X | Y | 1 << 28, '^', '/', "up"),
    ] {
        for (tile, letter) in [(2, '#'), (4, arrow), (5, mirror)] {
            assert_reads(read(&with_tile(tile | flags)), "walk", &format!("S... .{letter}.. ...G"), &[]);
        }
        assert_reads(read(&with_tile(6 | flags)), &format!("walk\nfence: 1,1 {side}"), "S... .... ...G", &[]);
    }
}

#[test]
fn a_property_says_what_a_tile_is() {
    for (class, name, value, letter) in [
        ("", "solid", "true", '#'),
        ("tree", "Collides", "1", '#'),
        ("", "walkable", "false", '#'),
        ("grass", "solid", "false", '.'),
        ("", "type", "pit", 'O'),
        ("door", "solid", "true", 'D'),
        ("stone", "slipmaze", "wall", '#'),
        ("wall", "slipmaze", "ignore", '.'),
    ] {
        let text = with_described_tile(&format!(r#"type="{class}""#), &property(name, value));
        assert_reads(read(&text), "walk", &format!("S... .{letter}.. ...G"), &[]);
    }
}

#[test]
fn an_unclear_tile_is_told_or_refused() {
    assert_refused(
        read(&with_described_tile(r#"type="wal""#, "")),
        "unknown class; found 9 (`wal`) in 1 place",
    );
    assert_refused(read(&with_described_tile("", &property("slipmaze", "lava"))), "unknown value `lava`");
    assert_refused(
        read(&with_described_tile(r#"type="ice""#, &property("solid", "true"))),
        "is both ice and wall",
    );
    assert_reads(
        read(&with_described_tile(r#"type="stone""#, "")),
        "walk",
        "S... .@.. ...G",
        &["can be thrown"],
    );
    let some_classes = map(&[TILESET, &layer("9,9,9,9, 9,2,9,9, 9,9,9,9"), ENDS]);
    assert_reads(
        read(&some_classes),
        "walk",
        "S... .#.. ...G",
        &["no class, and are read as ground: 9 in 11 places"],
    );
}

#[test]
fn walls_may_be_named() {
    let text = map(&[TILESET, &layer("9,9,9,9, 9,10,11,9, 9,9,9,9"), ENDS]);
    assert_refused(read(&text), "found 9 in 10 places, 10 in 1 place, 11 in 1 place");
    assert_refused(read_with(&text, Some("12"), &[]), "names no tile");
    for (wall, row) in [("10", ".#.."), ("10, 11", ".##."), ("11..20", "..#."), ("none", "....")] {
        assert_reads(read_with(&text, Some(wall), &[]), "walk", &format!("S... {row} ...G"), &[]);
    }
    let by_class = with_described_tile(r#"type="Tree""#, "");
    assert_reads(read_with(&by_class, Some("tree"), &[]), "walk", "S... .#.. ...G", &[]);
    let hidden = layer("0,0,0,0, 0,9,0,0, 0,0,0,0").replace(r#"name="a""#, r#"name="Hit" visible="0""#);
    assert_reads(
        read_with(&map(&[TILESET, &layer(FLOOR), &hidden, ENDS]), Some("hit"), &[]),
        "walk",
        "S... .#.. ...G",
        &[],
    );
}

#[test]
fn a_missing_tileset_is_named() {
    let text =
        map(&[r#"<tileset firstgid="1" source="set.tsx"/>"#, &layer("1,1,1,1, 1,2,1,1, 1,1,1,1"), ENDS]);
    assert_refused(read(&text), "the tileset `set.tsx` cannot be opened");
    assert_reads(read_with(&text, Some("2"), &[]), "walk", "S... .#.. ...G", &["`set.tsx` cannot be opened"]);
    assert_refused(read_with(&text, Some("2"), &[("set.tsx", "\n<tileset></tile>")]), "`set.tsx`, line 2");
}

#[test]
fn hidden_layers_are_left_out_with_a_warning() {
    let grouped = |attributes: &str, inner: &str| {
        let walls = layer("0,0,0,0, 0,2,0,0, 0,0,0,0");
        read(&map(&[TILESET, &layer(FLOOR), &format!("<group {attributes}>{inner}{walls}</group>"), ENDS]))
    };
    assert_reads(grouped(r#"visible="0""#, ""), "walk", "S... .... ...G", &["the layer `a` is hidden"]);
    assert_reads(grouped(r#"visible="0""#, &property("slipmaze", "include")), "walk", "S... .#.. ...G", &[]);
    assert_reads(grouped("", &property("slipmaze", "ignore")), "walk", "S... .... ...G", &[]);
    assert_reads(grouped(r#"offsetx="8" offsety="-7""#, ""), "walk", "S.#. .... ...G", &[]);
    assert_refused(grouped(r#"offsetx="4""#, ""), "between the tiles");
    assert_refused(grouped(r#"offsetx="80""#, ""), "outside the map");
}

#[test]
fn a_tile_that_covers_another_is_told() {
    let under_floor = map(&[TILESET, &layer("0,2,0,0, 0,0,0,0, 0,0,0,0"), &layer(FLOOR), ENDS]);
    assert_reads(read(&under_floor), "walk", "S... .... ...G", &["at 0,1, floor lies over wall"]);
}

#[test]
fn an_empty_place_is_ground_only_where_no_ground_is_painted() {
    let only_walls = map(&[TILESET, &layer("0,0,0,0, 0,2,0,0, 0,0,0,0"), ENDS]);
    assert_reads(read(&only_walls), "walk", "S... .#.. ...G", &[]);
    let gap = layer("3,3,3,3, 3,0,3,3, 3,3,3,3");
    assert_reads(
        read(&map(&[TILESET, &gap, ENDS])),
        "ice",
        "S... .#.. ...G",
        &["such as 1,1, is read as wall"],
    );
    assert_reads(
        read(&map(&[&property("empty", "hole"), TILESET, &gap, ENDS])),
        "ice",
        "S... .O.. ...G",
        &[],
    );
    assert_reads(read_with(&map(&[TILESET, &gap, ENDS]), Some("0"), &[]), "ice", "S... .#.. ...G", &[]);
}

#[test]
fn things_lie_on_the_ground_that_is_painted_under_them() {
    let ground = layer("3,3,3,3, 3,1,3,3, 3,3,3,3");
    let with_gems = |gems| read(&map(&[TILESET, &ground, &layer(gems), ENDS]));
    assert_eq!(
        with_gems("0,0,0,0, 0,7,0,0, 0,0,0,0").unwrap().puzzle.as_board().unwrap().ground().name(),
        "floor"
    );
    assert_refused(
        with_gems("0,7,0,0, 0,7,0,0, 0,0,0,0"),
        "the gem at 0,1 lies on ice, but the gem at 1,1 on floor",
    );
}

#[test]
fn the_rules_choose_the_ground_and_the_obstacle() {
    let text = map(&[&property("Rules", "curling"), &layer("1,1,1,1, 1,2,1,1, 1,1,1,1"), ENDS]);
    assert_reads(read_with(&text, Some("2"), &[]), "curling", "S... .#.. ...G", &[]);
    let floor = map(&[&property("rules", "ice"), TILESET, &layer(FLOOR), ENDS]);
    assert_reads(read(&floor), "walk", "S... .... ...G", &["does not change a tile"]);
    assert_refused(read(&text.replace("curling", "chess")), "wrong property `rules`");
}

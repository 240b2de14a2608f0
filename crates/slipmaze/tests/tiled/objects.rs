//! Objects: what they are, and where.

use slipmaze::{Result, format::Loaded};

use crate::{ENDS, FLOOR, TILESET, assert_reads, assert_refused, layer, map, read, read_with};

const FILES: &[(&str, &str)] = &[
    (
        "kit/box.tx",
        r#"<template><tileset firstgid="1" source="a.tsx"/><object gid="1" width="8" height="8"/></template>"#,
    ),
    ("kit/a.tsx", r#"<tileset objectalignment="center"><tile id="0" type="crate"/></tileset>"#),
    ("pit.tj", r#"{"type":"template","object":{"type":"hole","width":16,"height":8}}"#),
];

fn with_object(object: &str) -> Result<Loaded> {
    let objects = format!(r#"<objectgroup name="things"><object id="5" {object}</objectgroup>"#);
    read_with(&map(&[TILESET, &layer(FLOOR), ENDS, &objects]), None, FILES)
}

#[test]
fn an_object_counts_on_the_tiles_that_it_covers() {
    for (object, row) in [
        (r#"type="stone" x="8" y="8"><point/></object>"#, ".@.."),
        (r#"class="crate" x="15.9" y="15.9"/>"#, ".B.."),
        (r#"name="Exit" x="9" y="7" width="15" height="9"/>"#, ".GG."),
        (r#"type="wall" x="32" y="8" width="8" height="24" rotation="90"/>"#, ".###"),
        (r#"type="hole" x="10" y="10" width="4" height="4"><ellipse/></object>"#, ".O.."),
        // A tile object stands on its bottom left corner, and turns around that.
        (r#"gid="8" x="8" y="16" width="8" height="8"/>"#, ".B.."),
        (r#"gid="8" x="8" y="16"/>"#, ".B.."),
        (r#"gid="8" type="gem" x="8" y="16"/>"#, ".$.."),
        (r#"gid="4" x="8" y="8" width="8" height="8" rotation="90"/>"#, ".v.."),
        (r#"gid="2147483652" x="16" y="16" width="8" height="8" rotation="-90"/>"#, ".v.."),
        (r#"gid="5" x="8" y="8" width="8" height="8" rotation="90"/>"#, ".\\.."),
        (
            r#"gid="2" x="8" y="16"><properties><property name="solid" value="false"/></properties></object>"#,
            "....",
        ),
        (r#"template="kit/box.tx" x="12" y="12"/>"#, ".B.."),
        (r#"template="kit/box.tx" gid="2" x="8" y="16"/>"#, ".#.."),
        (r#"template="pit.tj" x="8" y="8"/>"#, ".OO."),
        (r#"template="pit.tj" class="wall" x="8" y="8" width="8"/>"#, ".#.."),
        (r#"x="8" y="8" width="8" height="8"><text>Hello</text></object>"#, "...."),
    ] {
        assert_reads(with_object(object), "walk", &format!("S... {row} ...G"), &[]);
    }
}

#[test]
fn an_object_that_is_left_out_is_told() {
    for (object, warning) in [
        (r#"type="enemy" x="8" y="8"/>"#, "are left out: `enemy`"),
        (r#"x="8" y="8" width="8" height="8"/>"#, "those of the layer `things`"),
        (r#"type="crate" visible="0" x="8" y="8"/>"#, "the object 5 is hidden"),
    ] {
        assert_reads(with_object(object), "walk", "S... .... ...G", &[warning]);
    }
}

#[test]
fn an_object_in_an_unclear_place_is_refused() {
    for (object, fault) in [
        (
            r#"type="crate" x="12" y="8" width="8" height="8"/>"#,
            "line 9, column 28: the object 5 lies half on",
        ),
        (r#"type="crate" x="8" y="0" width="8" height="16"/>"#, "covers several tiles"),
        (r#"type="wall" x="8" y="8" width="1" height="8"/>"#, "thinner than half a tile"),
        (r#"type="wall" x="8" y="8"><polygon points="0,0 8,0 0,8"/></object>"#, "polygon"),
        (r#"gid="4" x="8" y="12" rotation="45"/>"#, "right angle"),
        (r#"type="goal" x="-1" y="8"/>"#, "outside the map"),
        (r#"type="goal" x="NaN" y="8"/>"#, "as its x"),
        (r#"type="start" x="8" y="8"/>"#, "a second start, at 1,1"),
        (r#"template="gone.tx" x="8" y="8"/>"#, "the template `gone.tx` cannot be opened"),
    ] {
        assert_refused(with_object(object), fault);
    }
}

#[test]
fn ends_are_guessed_only_if_neither_is_marked() {
    assert_reads(read(&map(&[TILESET, &layer(FLOOR)])), "walk", "S... .... ...G", &["so they are a guess"]);
    assert_refused(read(&map(&[TILESET, &layer(FLOOR), &ENDS.replace("goal", "stone")])), "there is no goal");
    assert_refused(
        read(&map(&[TILESET, &layer(FLOOR), &ENDS.replace("start", "hero")])),
        "there is no start; of no known class are `hero`",
    );
}

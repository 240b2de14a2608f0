//! Tilesets, and the numbers by which a map names their tiles.

use std::collections::BTreeMap;

use super::{
    element::Element,
    limits::{MOST_ELEMENTS, too_large},
    linked::{self, LinkedFiles},
};
use crate::{Direction, Result};

const FLIPS_X: u32 = 1 << 31;
const FLIPS_Y: u32 = 1 << 30;
const SWAPS_AXES: u32 = 1 << 29;

/// A tile's number without its four flags. The lowest flag is for hexagons, and means nothing here.
pub(super) fn unflipped(number: u32) -> u32 {
    number & (u32::MAX >> 4)
}

/// Whether `number` has a flag that changes the picture of its tile.
pub(super) fn is_flipped(number: u32) -> bool {
    number & (FLIPS_X | FLIPS_Y | SWAPS_AXES) != 0
}

/// Where `way` points once the flags of `number` are applied. Tiled swaps the axes first.
pub(super) fn flip(number: u32, mut way: Direction) -> Direction {
    if number & SWAPS_AXES != 0 {
        way = Direction::ALL[way as usize ^ 1];
    }
    let flag = if matches!(way, Direction::Left | Direction::Right) { FLIPS_X } else { FLIPS_Y };
    if number & flag == 0 { way } else { way.opposite() }
}

#[derive(Default)]
pub(super) struct Tileset {
    /// The number that the map gives to the tile with the id 0.
    pub first_number: u32,
    /// What messages call it.
    pub name: String,
    /// The tiles that have a class or a property, by id.
    pub tiles: BTreeMap<u32, Element>,
    /// In pixels.
    pub tile_size: [f64; 2],
    /// Where the x and y of a tile object lie in its picture, as shares of its width and its height.
    pub anchor: [f64; 2],
    /// Why its file could not be opened.
    pub failure: Option<String>,
}

/// The tilesets of the map or the template at `path`, by their first numbers.
pub(super) fn all_of(owner: &Element, path: &str, files: &mut LinkedFiles) -> Result<Vec<Tileset>> {
    let (mut tilesets, mut tile_count) = (Vec::new(), 0);
    for link in owner.children("tileset") {
        let tileset = match link.get("source").map(|source| linked::resolve(path, source)) {
            None => read(link, link.get("name").unwrap_or_default())?,
            Some(path) => match files.open("tileset", &path)? {
                Ok(root) => read(&root, &path).map_err(|error| linked::in_file("tileset", &path, &error))?,
                Err(failure) => Tileset { failure: Some(failure), anchor: [0.0, 1.0], ..Tileset::default() },
            },
        };
        tile_count += tileset.tiles.len();
        if tile_count > MOST_ELEMENTS || tilesets.len() == 1 << 10 {
            return Err(too_large(&format!("1024 tilesets with {MOST_ELEMENTS} tiles")));
        }
        tilesets.push(Tileset { first_number: link.required("firstgid")?, ..tileset });
    }
    tilesets.sort_by_key(|tileset| tileset.first_number);
    Ok(tilesets)
}

/// The tileset of the tile `number`, and the tile if the tileset describes it.
pub(super) fn find(tilesets: &[Tileset], number: u32) -> Option<(&Tileset, Option<&Element>)> {
    let number = unflipped(number);
    let tileset = tilesets[..tilesets.partition_point(|it| it.first_number <= number)].last()?;
    Some((tileset, tileset.tiles.get(&(number - tileset.first_number))))
}

fn read(root: &Element, name: &str) -> Result<Tileset> {
    let mut tiles = BTreeMap::new();
    for tile in root.children("tile") {
        // Old JSON gives a tile's class and its properties in two places.
        let whole = tiles.entry(tile.required("id")?).or_insert_with(|| Element::named("tile"));
        whole.attributes.extend_from_slice(&tile.attributes);
        whole.children.extend(tile.children("properties").cloned());
    }
    let alignment = root.get("objectalignment").filter(|&it| it != "unspecified").unwrap_or("bottomleft");
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Ok(Tileset {
        name: name.to_owned(),
        tiles,
        tile_size: [root.measure("tilewidth")?, root.measure("tileheight")?],
        anchor: [share("left", "right"), share("top", "bottom")],
        ..Tileset::default()
    })
}

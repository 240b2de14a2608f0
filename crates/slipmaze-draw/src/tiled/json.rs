//! A map as `.tmj`, with a line for each row so that a change is easy to see.

use serde_json::json;

use super::{
    Brush,
    map::{Map, TILESET, VERSION},
};

pub(super) fn document(map: &Map) -> String {
    let size = format!(r#""width":{},"height":{}"#, map.size.width(), map.size.height());
    let tile_size = format!(r#""tilewidth":{0},"tileheight":{0}"#, map.tile_size);
    let properties = map
        .properties
        .iter()
        .map(|(name, text)| json!({"name": name, "type": "string", "value": text}).to_string());
    let layers = (1..).zip(&map.layers).map(|(id, (name, numbers))| {
        format!(
            r#"{{"type":"tilelayer","id":{id},"name":"{name}","x":0,"y":0,{size},"opacity":1,"visible":true,"data":[
{}]}}"#,
            map.csv(numbers)
        )
    });
    let tiles = Brush::all().map(|it| json!({"id": it.number() - 1, "type": it.class()}).to_string());
    let [width, height] = map.image_size;
    format!(
        r#"{{"type":"map","version":"{VERSION}","orientation":"orthogonal","renderorder":"right-down",
{size},{tile_size},"infinite":false,"nextlayerid":{next_layer},"nextobjectid":1,
"layers":[
{layers}],
"properties":[
{properties}],
"tilesets":[{{"firstgid":1,"name":"{TILESET}",{tile_size},"tilecount":{count},"columns":{columns},"margin":0,"spacing":0,
"imagewidth":{width},"imageheight":{height},"image":"{image}",
"tiles":[
{tiles}]}}]}}
"#,
        next_layer = map.layers.len() + 1,
        layers = lines(layers),
        properties = lines(properties),
        count = Brush::all().count(),
        columns = Brush::COLUMNS,
        image = map.image,
        tiles = lines(tiles),
    )
}

fn lines(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",\n")
}

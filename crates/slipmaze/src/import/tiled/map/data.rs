//! The tile numbers of a layer, from each encoding.

use std::io::Read;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::{
    element::{Element, SAVE_AGAIN},
    limits::Allowance,
};
use crate::{
    Result,
    error::{plural, quote},
    memory,
};

/// A rectangle of tiles. It is placed as Tiled counts: x to the right and y down, and either may be negative.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub x: i64,
    pub y: i64,
    pub width: u64,
    pub height: u64,
}

/// A whole layer, or one chunk of an infinite one.
pub(super) struct Chunk {
    area: Area,
    /// In reading order, with their flips. 0 is no tile.
    numbers: Vec<u32>,
}

impl Chunk {
    /// The x, the y and the number of each tile that is there.
    pub fn tiles(&self) -> impl Iterator<Item = (i64, i64, u32)> + '_ {
        let Area { x, y, width, .. } = self.area;
        let tiles =
            (0_i64..).zip(&self.numbers).filter(|&(_, &number)| super::tileset::unflipped(number) != 0);
        tiles.map(move |(index, &number)| (x + index % width as i64, y + index / width as i64, number))
    }
}

/// The chunks of a tile layer of `map`, moved by `shift` tiles.
pub(super) fn read(
    layer: &Element,
    map: &Element,
    shift: [i64; 2],
    allowance: &mut Allowance,
) -> Result<Vec<Chunk>> {
    let data = layer.children("data").next().ok_or_else(|| layer.error("has no data", SAVE_AGAIN))?;
    let mut read_part = |frame: &Element, text: &str| {
        let side = |name| frame.number::<u32>(name)?.map_or_else(|| map.required(name), Ok).map(u64::from);
        let corner = |name| frame.number::<i32>(name).map(|at| i64::from(at.unwrap_or_default()));
        let (width, height) = (side("width")?, side("height")?);
        let area = Area { x: corner("x")? + shift[0], y: corner("y")? + shift[1], width, height };
        let count = allowance.take(width, height).map_err(|error| frame.locate(error))?;
        let mut numbers = memory::reserved(count)?;
        decode(text, data, count, &mut numbers)
            .map_err(|fault| frame.locate(layer.error(fault, SAVE_AGAIN)))?;
        Ok(Chunk { area, numbers })
    };
    if data.has_child("chunk") || (super::layers::is_infinite(map) && data.text.trim().is_empty()) {
        data.children("chunk").map(|chunk| read_part(chunk, &chunk.text)).collect()
    } else {
        Ok(vec![read_part(layer, &data.text)?])
    }
}

/// Puts exactly `count` tiles into `numbers`, or completes a sentence about the layer.
fn decode(text: &str, data: &Element, count: usize, numbers: &mut Vec<u32>) -> Result<(), String> {
    let too_many = || format!("has more than the {count} tiles that its size needs");
    match data.get("encoding") {
        None | Some("csv") => {
            let text = text.trim();
            for word in
                text.strip_suffix(',').unwrap_or(text).split(',').map(str::trim).filter(|_| !text.is_empty())
            {
                if numbers.len() == count {
                    return Err(too_many());
                }
                let nth = numbers.len() + 1;
                numbers
                    .push(word.parse().map_err(|_| format!("has {} in place of tile {nth}", quote(word)))?);
            }
        }
        Some("base64") => {
            let letters: Vec<_> =
                text.bytes().filter(|&it| !it.is_ascii_whitespace() && it != b'=').collect();
            let packed = STANDARD_NO_PAD.decode(letters).map_err(|_| "has damaged base64 data")?;
            let bytes = unpack(&packed, data.get("compression"), 4 * count)?;
            if bytes.len() > 4 * count {
                return Err(too_many());
            }
            numbers.extend(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
        }
        Some(other) => return Err(format!("has the unknown encoding {}", quote(other))),
    }
    match numbers.len() {
        found if found < count => {
            Err(format!("has {found} tile{}, but its size needs {count}", plural(found)))
        }
        _ => Ok(()),
    }
}

/// Unpacks at most one byte more than `length`, so that a small file cannot fill the memory.
fn unpack(packed: &[u8], compression: Option<&str>, length: usize) -> Result<Vec<u8>, String> {
    let damaged = || format!("has damaged {} data", compression.unwrap_or_default());
    let reader: Box<dyn Read> = match compression {
        None => Box::new(packed),
        Some("zlib") => Box::new(ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(GzDecoder::new(packed)),
        Some("zstd") => Box::new(StreamingDecoder::new(packed).map_err(|_| damaged())?),
        Some(other) => return Err(format!("has the unknown compression {}", quote(other))),
    };
    let mut bytes = Vec::new();
    reader.take(length as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
    Ok(bytes)
}

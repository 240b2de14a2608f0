//! Values on their way to JavaScript.

use serde::Serialize;
use serde_json::{Value, json};
use slipmaze::Point;

use crate::error::Result;

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

pub(crate) fn cell(point: Point) -> Value {
    json!([point.row, point.col])
}

pub(crate) fn cells(points: &[Point]) -> Value {
    points.iter().copied().map(cell).collect()
}

//! The `outline` of a maze in JSON.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::values::FallibleList;
use crate::{
    Result, Silhouette,
    silhouette::{Corner, PlacedSilhouette, Position},
};

#[derive(Serialize)]
pub(super) struct OutlineObject<'a> {
    left: i32,
    top: i32,
    length: i32,
    rings: &'a [Vec<Corner>],
}

impl<'a> From<&'a PlacedSilhouette> for OutlineObject<'a> {
    fn from(outline: &'a PlacedSilhouette) -> Self {
        let Position { left, top, span } = outline.position;
        Self { left, top, length: span, rings: outline.silhouette.corners() }
    }
}

#[derive(Deserialize)]
pub(super) struct RawOutline {
    left: Integer,
    top: Integer,
    length: Integer,
    rings: FallibleList<FallibleList<[Integer; 2]>>,
}

impl RawOutline {
    pub fn into_outline(self) -> Result<PlacedSilhouette> {
        let corners =
            |ring: FallibleList<[Integer; 2]>| ring.0.into_iter().map(|[x, y]| [x.0, y.0]).collect();
        let silhouette = Silhouette::from_corners(self.rings.0.into_iter().map(corners).collect())?;
        Ok(PlacedSilhouette {
            silhouette,
            position: Position { left: self.left.0, top: self.top.0, span: self.length.0 },
        })
    }
}

/// A whole number that may be negative, and may be written as `1.0`.
struct Integer(i32);

impl<'de> Deserialize<'de> for Integer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        #[expect(clippy::float_cmp, reason = "only an exact match is a whole number")]
        let is_whole = f64::from(number as i32) == number;
        is_whole
            .then_some(Self(number as i32))
            .ok_or_else(|| de::Error::invalid_value(de::Unexpected::Float(number), &"a whole number"))
    }
}

//! The values that a puzzle in JSON is made of.

use std::{borrow::Cow, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, Unexpected},
};

use crate::{Point, memory};

/// A number from 0 to `u32::MAX`. Godot and other programs that have only floats write `1.0` for `1`.
#[derive(Clone, Copy)]
pub(super) struct WholeNumber(pub u32);

impl WholeNumber {
    pub fn from_float(number: f64) -> Option<Self> {
        let whole = number as u32;
        #[expect(clippy::float_cmp, reason = "only an exact match is a whole number")]
        (f64::from(whole) == number).then_some(Self(whole))
    }

    pub fn as_usize(self) -> usize {
        self.0 as usize
    }
}

impl<'de> Deserialize<'de> for WholeNumber {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u32(NumberVisitor)
    }
}

struct NumberVisitor;

impl de::Visitor<'_> for NumberVisitor {
    type Value = WholeNumber;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from 0 to {}", u32::MAX)
    }

    #[inline]
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<WholeNumber, E> {
        number.try_into().map(WholeNumber).map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<WholeNumber, E> {
        WholeNumber::from_float(number).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

/// An array whose growth past the available memory is an error and not an abort.
pub(super) struct FallibleList<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for FallibleList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Items<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Items<T> {
            type Value = FallibleList<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an array")
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, mut array: A) -> Result<FallibleList<T>, A::Error> {
                let mut items = Vec::new();
                while let Some(item) = array.next_element()? {
                    memory::push(&mut items, item).map_err(|error| de::Error::custom(error.message()))?;
                }
                Ok(FallibleList(items))
            }
        }

        deserializer.deserialize_seq(Items(PhantomData))
    }
}

/// A string, borrowed from the input unless it has escapes.
#[derive(Deserialize)]
pub(super) struct JsonString<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// One side of a cell or a tile: a door or a fence.
#[derive(Deserialize)]
pub(super) struct RawSide<'a> {
    pub cell: [WholeNumber; 2],
    #[serde(borrow)]
    pub side: JsonString<'a>,
}

pub(super) fn point([row, col]: [WholeNumber; 2]) -> Point {
    Point::new(row.as_usize(), col.as_usize())
}

//! Which puzzle of which series.

use xxhash_rust::xxh3::xxh3_64;

use crate::{Error, Result, random::Random};

/// A seed, and the number of one puzzle in the series that it gives.
///
/// A `u32` converts into the first puzzle of that seed. [`Seed::from_u64`] and [`Seed::from_text`] take anything else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed {
    value: u64,
    index: u64,
}

impl Seed {
    /// The largest seed and the largest index, 2^53 − 1: JavaScript reads every number up to it exactly.
    pub const MAX: u64 = (1 << 53) - 1;

    /// Puzzle number `index`, counted from 0, of the seed `value`.
    ///
    /// # Errors
    /// If either is above [`Seed::MAX`].
    pub fn new(value: u64, index: u64) -> Result<Self> {
        match [("seed", value), ("puzzle number", index)].into_iter().find(|&(_, number)| number > Self::MAX)
        {
            Some((what, number)) => Err(Error::invalid(format!("the {what} {number} is too large"))
                .with_help(format!("use one from 0 to {}", Self::MAX))),
            None => Ok(Self { value, index }),
        }
    }

    /// The first puzzle of any 64-bit number, such as a time or a hash.
    ///
    /// A number up to [`Seed::MAX`] is the seed itself. A larger one is hashed into that range, so all of its bits count.
    /// Either way, [`Seed::value`] is the number that makes the same puzzle on the command line.
    ///
    /// ```
    /// use slipmaze::generate::Seed;
    ///
    /// assert_eq!(Seed::from_u64(7), Seed::from(7));
    /// assert!(Seed::from_u64(u64::MAX).value() <= Seed::MAX);
    /// ```
    pub fn from_u64(number: u64) -> Self {
        if number <= Self::MAX {
            Self { value: number, index: 0 }
        } else {
            Self::hashed(&number.to_le_bytes())
        }
    }

    /// The first puzzle of any text, such as a word that a player types, or a date.
    ///
    /// White space around it is ignored, and case matters. The digits of a `u64` give the seed of that number.
    ///
    /// ```
    /// use slipmaze::generate::Seed;
    ///
    /// assert_eq!(Seed::from_text("dragon\n"), Seed::from_text("dragon"));
    /// assert_eq!(Seed::from_text("42"), Seed::from(42));
    /// ```
    pub fn from_text(text: &str) -> Self {
        let text = text.trim();
        text.parse().map_or_else(|_| Self::hashed(text.as_bytes()), Self::from_u64)
    }

    fn hashed(bytes: &[u8]) -> Self {
        Self { value: xxh3_64(bytes) & Self::MAX, index: 0 }
    }

    /// The seed itself.
    pub fn value(self) -> u64 {
        self.value
    }

    /// The puzzle's number in the series.
    pub fn index(self) -> u64 {
        self.index
    }

    pub(crate) fn random(self) -> Random {
        Random::new(self.value, self.index)
    }
}

impl From<u32> for Seed {
    fn from(value: u32) -> Self {
        Self { value: value.into(), index: 0 }
    }
}

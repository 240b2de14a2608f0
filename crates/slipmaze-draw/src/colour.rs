//! Opaque colours.

use std::{fmt, str::FromStr};

use crate::{Error, Result, invalid};

/// An opaque sRGB colour.
///
/// It prints as `#rrggbb`. It parses from that, from `#rgb`, from either without the `#`, and from the CSS
/// names black, white, grey, red, orange, yellow, green, teal, blue, navy, purple, pink and brown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    /// How much red.
    pub red: u8,
    /// How much green.
    pub green: u8,
    /// How much blue.
    pub blue: u8,
}

const NAMES: [(&str, u32); 14] = [
    ("black", 0x00_00_00),
    ("white", 0xff_ff_ff),
    ("grey", 0x80_80_80),
    ("gray", 0x80_80_80),
    ("red", 0xff_00_00),
    ("orange", 0xff_a5_00),
    ("yellow", 0xff_ff_00),
    ("green", 0x00_80_00),
    ("teal", 0x00_80_80),
    ("blue", 0x00_00_ff),
    ("navy", 0x00_00_80),
    ("purple", 0x80_00_80),
    ("pink", 0xff_c0_cb),
    ("brown", 0xa5_2a_2a),
];

impl Colour {
    pub(crate) const BLACK: Self = Self::hex(0);
    pub(crate) const WHITE: Self = Self::hex(0xff_ff_ff);

    /// The colour with those parts.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self { red, green, blue }
    }

    pub(crate) const fn hex(rgb: u32) -> Self {
        Self::new((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// The colour that lies `share` of the way to `other`.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let part = |from: u8, to: u8| (f64::from(from) * (1.0 - share) + f64::from(to) * share + 0.5) as u8;
        Self::new(part(self.red, other.red), part(self.green, other.green), part(self.blue, other.blue))
    }

    pub(crate) fn is_dark(self) -> bool {
        3 * u32::from(self.red) + 6 * u32::from(self.green) + u32::from(self.blue) < 1400
    }

    /// Black or white, whichever shows better on this colour.
    pub(crate) fn ink(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)
    }
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(&(_, rgb)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(Self::hex(rgb));
        }
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        match digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[r, g, b]) => Ok(Self::new(17 * r, 17 * g, 17 * b)),
            Some(&[r, rr, g, gg, b, bb]) => Ok(Self::new(16 * r + rr, 16 * g + gg, 16 * b + bb)),
            _ => Err(invalid(
                format!("`{}` is not a colour", text.escape_debug()),
                "write six hex digits such as 1f6feb, three such as 06f, or a plain name such as navy",
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_parses_and_nothing_else_does() {
        for text in ["#000080", "000080", "Navy"] {
            assert_eq!(text.parse::<Colour>().unwrap().to_string(), "#000080");
        }
        assert_eq!("#F80".parse::<Colour>().unwrap(), Colour::new(255, 136, 0));
        for text in ["", "#", "#12345", "+12345", "ééé", "#00008000", "red\"/>"] {
            assert!(text.parse::<Colour>().is_err(), "{text}");
        }
    }
}

//! From bytes to text: which encoding a file has, and whether it is text at all.

use crate::{Error, Result};

/// Turns the bytes of one input into text, piece by piece.
pub(super) enum Decoder {
    /// Nothing but ASCII so far, which leaves the encoding open.
    Ascii,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    #[cfg(feature = "encodings")]
    Legacy(Box<encoding_rs::Decoder>),
}

impl Decoder {
    /// The decoder for an input that begins with `head`, and the length of its byte-order mark.
    pub fn detect(head: &[u8]) -> Result<(Self, usize)> {
        let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
        Ok(match head {
            [0xEF, 0xBB, 0xBF, ..] => (Self::Utf8, 3),
            [0xFF, 0xFE, 0, 0, ..] => return Err(not_text(head)),
            [0xFF, 0xFE, ..] => (Self::Utf16 { big_endian: false }, 2),
            [0xFE, 0xFF, ..] => (Self::Utf16 { big_endian: true }, 2),
            // Line ends and other ASCII put their zero byte on one side.
            _ if zeros(1) > 2 * zeros(0) + 1 => (Self::Utf16 { big_endian: false }, 0),
            _ if zeros(0) > 2 * zeros(1) + 1 => (Self::Utf16 { big_endian: true }, 0),
            _ if is_binary(head) => return Err(not_text(head)),
            _ if head.is_ascii() => (Self::Ascii, 0),
            _ => (Self::beyond_ascii(head)?, 0),
        })
    }

    fn beyond_ascii(bytes: &[u8]) -> Result<Self> {
        // The bytes may end inside a character.
        let is_utf8 = str::from_utf8(bytes).err().and_then(|fault| fault.error_len()).is_none();
        if is_utf8 { Ok(Self::Utf8) } else { legacy(bytes) }
    }

    /// Moves the whole characters of `bytes` to `text`, and tells whether they were all valid.
    pub fn decode(&mut self, bytes: &mut Vec<u8>, text: &mut String, is_last: bool) -> bool {
        let (used, is_valid) = match self {
            Self::Ascii if !bytes.is_ascii() => {
                *self = Self::beyond_ascii(bytes).unwrap_or(Self::Utf8);
                return self.decode(bytes, text, is_last);
            }
            Self::Ascii | Self::Utf8 => match str::from_utf8(bytes) {
                Ok(all) => {
                    text.push_str(all);
                    (bytes.len(), true)
                }
                Err(fault) => {
                    text.push_str(&String::from_utf8_lossy(&bytes[..fault.valid_up_to()]));
                    (fault.valid_up_to(), fault.error_len().is_none())
                }
            },
            Self::Utf16 { big_endian } => {
                let unit = if *big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let mut used = 0;
                let units = bytes.as_chunks().0.iter().copied().map(unit);
                for letter in char::decode_utf16(units).map_while(Result::ok) {
                    used += 2 * letter.len_utf16();
                    text.push(letter);
                }
                (used, bytes.len() - used < 4)
            }
            #[cfg(feature = "encodings")]
            Self::Legacy(decoder) => {
                text.reserve(3 * bytes.len() + 16);
                let (result, used) = decoder.decode_to_string_without_replacement(bytes, text, is_last);
                (used, result == encoding_rs::DecoderResult::InputEmpty)
            }
        };
        bytes.drain(..used);
        is_valid && (bytes.is_empty() || !is_last)
    }
}

/// Whether these bytes, the first of a text in an encoding that extends ASCII, are no text after all.
pub(super) fn is_binary(head: &[u8]) -> bool {
    let is_odd = |byte: &&u8| byte.is_ascii_control() && !b"\t\n\r\x0c\x1a\x1b".contains(byte);
    head.contains(&0) || head.iter().filter(is_odd).count() > 2 + head.len() / 32
}

/// The error for an input that is neither text nor a known picture.
pub(super) fn not_text(head: &[u8]) -> Error {
    let help = match head {
        [b'P', b'K', ..] | [0xD0, 0xCF, ..] => "save a spreadsheet as CSV, and unpack an archive",
        [0x1F, 0x8B, ..] => "unpack it first",
        _ => "give text in UTF-8, UTF-16 or GBK, or a PNG, JPEG, GIF or BMP picture",
    };
    Error::invalid("this is neither text nor a known kind of picture").with_help(help)
}

#[cfg(feature = "encodings")]
#[expect(clippy::unnecessary_wraps, reason = "it fails in a build without the feature")]
fn legacy(head: &[u8]) -> Result<Decoder> {
    use std::collections::BTreeSet;

    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS};

    use crate::format::import::plain;

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, false);
    let guess = detector.guess(Some(b"cn"), Utf8Detection::Deny);
    // The detector knows languages, not mazes: the bytes of blocks and commas say more than those of a title.
    // IBM866 has the blocks and box-drawing characters of every DOS code page.
    let explained = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(head).0;
        let is_drawing = |letter: &char| plain(*letter) != *letter || ('─'..='◯').contains(letter);
        let rows = || text.lines().filter(|line| !line.contains([':', '/']));
        let foreign = || rows().flat_map(str::chars).filter(|letter| !letter.is_ascii());
        let (drawn, kinds) = (foreign().filter(is_drawing).count(), foreign().collect::<BTreeSet<_>>().len());
        // A maze repeats a few characters, where words in the wrong encoding are all different ones.
        if drawn < (3 * kinds).max(8) { 0 } else { 10 * drawn / foreign().count() }
    };
    let candidates = [IBM866, EUC_KR, BIG5, SHIFT_JIS, GBK].map(|encoding| (explained(encoding), encoding));
    let best = candidates.into_iter().max_by_key(|&(tenths, _)| tenths);
    let best = best.filter(|&(tenths, _)| tenths >= 6 && tenths > explained(guess));
    let encoding = best.map_or(guess, |(_, encoding)| encoding);
    Ok(Decoder::Legacy(Box::new(encoding.new_decoder_without_bom_handling())))
}

#[cfg(not(feature = "encodings"))]
fn legacy(_: &[u8]) -> Result<Decoder> {
    Err(Error::invalid("this text is not in UTF-8 or UTF-16")
        .with_help("save it as UTF-8, or build slipmaze with the `encodings` feature"))
}

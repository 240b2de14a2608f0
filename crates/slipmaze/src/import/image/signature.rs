//! Telling the kind of a picture file from its first bytes.

use crate::{Error, Result, format::text::HEAD};

/// The kinds of picture that this build reads, for messages.
pub(super) const KINDS: &str = if cfg!(feature = "documents") {
    "PNG, JPEG, GIF, BMP, WebP, SVG or PDF"
} else {
    "PNG, JPEG, GIF, BMP or WebP"
};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// PNG, JPEG, GIF, BMP or WebP.
    Bitmap,
    Svg,
    Pdf,
}

impl FileKind {
    /// The kind of the file that begins with `head`, if it is a picture.
    pub fn of(head: &[u8]) -> Option<Self> {
        let head = &head[..head.len().min(HEAD)];
        match head {
            [0x89, b'P', b'N', b'G', ..]
            | [0xFF, 0xD8, 0xFF, ..]
            | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::Bitmap),
            [b'B', b'M', ..] if head.contains(&0) => Some(Self::Bitmap),
            [b'%', b'P', b'D', b'F', b'-', ..] => Some(Self::Pdf),
            #[cfg(feature = "pictures")]
            [0x1F, 0x8B, ..] => is_svg(&super::svg_text::unpacked_head(head)).then_some(Self::Svg),
            _ => is_svg(head).then_some(Self::Svg),
        }
    }
}

/// Whether a file that begins with `head` is a picture of a known kind.
pub(crate) fn is_picture(head: &[u8]) -> bool {
    FileKind::of(head).is_some()
}

/// The error for any picture in a build that reads none.
#[cfg(not(feature = "pictures"))]
pub(crate) fn no_pictures() -> Error {
    Error::invalid("this build cannot read pictures").with_help("build slipmaze with the `pictures` feature")
}

/// Whether `head` begins an XML document whose root is `svg`.
fn is_svg(head: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(head);
    root_name(&text).is_some_and(|name| name.rsplit(':').next() == Some("svg"))
}

/// The name of the first element of an XML document, or the name that its doctype gives for it.
pub(crate) fn root_name(mut text: &str) -> Option<&str> {
    loop {
        let tag = text.trim_start().strip_prefix('<')?;
        if tag.starts_with('?') {
            text = tag.split_once("?>")?.1;
        } else if tag.starts_with("!--") {
            text = tag.split_once("-->")?.1;
        } else {
            let tag = tag.strip_prefix("!DOCTYPE").map_or(tag, str::trim_start);
            return tag.split(|letter: char| letter.is_whitespace() || "/>[".contains(letter)).next();
        }
    }
}

/// Refuses by name the kinds of picture that cannot be read, some of which would pass for text.
pub(crate) fn refuse_other_kinds(head: &[u8]) -> Result<()> {
    let kind = match head {
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => "a TIFF file",
        _ if has_brand(head, &[b"avif", b"avis"]) => "an AVIF file",
        _ if has_brand(head, &[b"heic", b"heix", b"hevc", b"hevx", b"mif1", b"msf1"]) => "a HEIC file",
        [b'<', ..] if head.windows(4).take(1000).any(|tag| tag == b"<svg") && !is_svg(head) => {
            return Err(Error::invalid("an SVG inside another document cannot be read")
                .with_help("save the part from `<svg` to `</svg>` as a file of its own"));
        }
        _ => return Ok(()),
    };
    Err(Error::invalid(format!("{kind} cannot be read")).with_help(format!("save it as {KINDS}")))
}

/// Whether `head` begins with a box `ftyp` that lists one of `brands`, as AVIF and HEIC files do.
fn has_brand(head: &[u8], brands: &[&[u8; 4]]) -> bool {
    let [0, 0, 0, length, b'f', b't', b'y', b'p', ..] = head else { return false };
    head.as_chunks::<4>().0.iter().take(usize::from(*length) / 4).any(|word| brands.contains(&word))
}

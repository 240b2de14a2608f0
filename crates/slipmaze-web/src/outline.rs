//! The smooth outline of a maze. Only the module `full` has the fonts and the decoders to make one.

use slipmaze::{Message, Silhouette, Size};
#[cfg(feature = "full")]
use slipmaze_draw::{
    book::Font,
    outlines::{Lettering, Outlines},
};

use crate::{
    error::{Fault, Result},
    options::{Options, text},
};

/// What the outline is made from.
#[cfg_attr(not(feature = "full"), expect(dead_code, reason = "only `full` makes it"))]
enum Source<'a> {
    /// With commas between them. The puzzles of a series take them in turn.
    Names(String),
    Picture(&'a [u8]),
    /// With the file of a font for its letters.
    Text(String, Option<&'a [u8]>),
}

/// Takes the options `outline` and `text`, and gives the outline of puzzle number `index`.
pub(crate) fn take_outline(
    options: &mut Options,
    picture: Option<&[u8]>,
    font: Option<&[u8]>,
    size: Option<Size>,
    index: u64,
) -> Result<Option<Silhouette>> {
    let outline = options.take("outline", text)?.map(Source::Names).or(picture.map(Source::Picture));
    match (outline, options.take("text", text)?) {
        (None, None) => Ok(None),
        (Some(source), None) => silhouette(&source, size, index),
        (None, Some(text)) => silhouette(&Source::Text(text, font), size, index),
        (Some(_), Some(_)) => Err(Fault::invalid(
            Message::template("{outline} and {text} both give the outer wall"),
            "leave one out",
        )),
    }
}

#[cfg(feature = "full")]
fn silhouette(source: &Source, size: Option<Size>, index: u64) -> Result<Option<Silhouette>> {
    Ok(match source {
        Source::Names(names) => outlines_of(Some(names), None)?.for_puzzle(index).cloned(),
        Source::Picture(file) => outlines_of(None, Some(file))?.for_puzzle(index).cloned(),
        Source::Text(text, font) => {
            let room = size.map_or(Lettering::LANDSCAPE_PAGE, Lettering::room_for);
            let lettering = Lettering::new(text, &fonts_of(*font)?, room);
            Some(lettering.map_err(|error| Fault::from(error).in_option("text"))?.silhouette)
        }
    })
}

/// The built-in outlines of those names, and then that of the picture.
#[cfg(feature = "full")]
pub(crate) fn outlines_of(names: Option<&str>, picture: Option<&[u8]>) -> Result<Outlines> {
    let (mut outlines, blame) = (Outlines::default(), |error| Fault::from(error).in_option("outline"));
    if let Some(names) = names {
        outlines.add(names).map_err(blame)?;
    }
    if let Some(file) = picture {
        outlines.push(Silhouette::read(file).map_err(blame)?);
    }
    Ok(outlines)
}

#[cfg(feature = "full")]
pub(crate) fn fonts_of(file: Option<&[u8]>) -> Result<Vec<Font>> {
    let read = |file: &[u8]| Font::from_bytes(file.to_vec()).map_err(|it| Fault::from(it).in_option("font"));
    file.into_iter().map(read).collect()
}

#[cfg(not(feature = "full"))]
fn silhouette(source: &Source, _: Option<Size>, _: u64) -> Result<Option<Silhouette>> {
    let option = if matches!(source, Source::Text(..)) { "text" } else { "outline" };
    Err(crate::module::needs_full("an outline").in_option(option))
}

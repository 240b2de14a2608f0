//! The smooth outline of a maze. Only the module `full` has the fonts and the decoders to make one.

use slipmaze::{Message, Silhouette, Size};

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
    Text(String),
}

/// Takes the options `outline` and `text`, and gives the outline of puzzle number `index`.
pub(crate) fn take_outline(
    options: &mut Options,
    picture: Option<&[u8]>,
    size: Option<Size>,
    index: u64,
) -> Result<Option<Silhouette>> {
    let outline = options.take("outline", text)?.map(Source::Names).or(picture.map(Source::Picture));
    match (outline, options.take("text", text)?) {
        (None, None) => Ok(None),
        (Some(source), None) => silhouette(source, size, index).map_err(|it| it.in_option("outline")),
        (None, Some(text)) => silhouette(Source::Text(text), size, index).map_err(|it| it.in_option("text")),
        (Some(_), Some(_)) => Err(Fault::invalid(
            Message::template("{outline} and {text} both give the outer wall"),
            "leave one out",
        )),
    }
}

#[cfg(feature = "full")]
fn silhouette(source: Source, size: Option<Size>, index: u64) -> Result<Option<Silhouette>> {
    use slipmaze_draw::outlines::{Lettering, Outlines};

    Ok(match source {
        Source::Names(names) => {
            let mut outlines = Outlines::default();
            outlines.add(&names)?;
            outlines.for_puzzle(index).cloned()
        }
        Source::Picture(file) => Some(Silhouette::read(file)?),
        Source::Text(text) => {
            let room = size.map_or(Lettering::LANDSCAPE_PAGE, Lettering::room_for);
            Some(Lettering::new(&text, &[], room)?.silhouette)
        }
    })
}

#[cfg(not(feature = "full"))]
fn silhouette(_: Source, _: Option<Size>, _: u64) -> Result<Option<Silhouette>> {
    Err(crate::module::needs_full("an outline"))
}

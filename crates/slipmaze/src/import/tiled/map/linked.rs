//! The tilesets and the templates that a map keeps in other files.

use std::{collections::BTreeMap, rc::Rc};

use super::{element::Element, limits};
use crate::{Error, Result, error::quote, format::read_text, import::stream::ReadLinkedFile};

/// A file's root, or else why it could not be opened.
pub(super) type Opened = Result<Rc<Element>, String>;

/// Reads each file once.
pub(super) struct LinkedFiles<'a> {
    read: Option<&'a dyn ReadLinkedFile>,
    opened: BTreeMap<String, Opened>,
    bytes: usize,
}

impl<'a> LinkedFiles<'a> {
    pub fn new(read: Option<&'a dyn ReadLinkedFile>) -> Self {
        Self { read, opened: BTreeMap::new(), bytes: 0 }
    }

    /// The `kind` of file at `path`, which leads from the map's folder.
    ///
    /// # Errors
    /// If it is there, but is damaged or of another kind.
    pub fn open(&mut self, kind: &str, path: &str) -> Result<Opened> {
        if !self.opened.contains_key(path) {
            let opened = match self.read.map(|read| read(path)) {
                Some(Ok(bytes)) => {
                    Ok(Rc::new(self.parse(&bytes).map_err(|error| in_file(kind, path, &error))?))
                }
                Some(Err(fault)) => Err(fault.to_string()),
                None => Err("the map was given without its folder".to_owned()),
            };
            self.opened.insert(path.to_owned(), opened);
        }
        match &self.opened[path] {
            Ok(root) if root.name != kind => {
                Err(Error::invalid(format!("{} is not a {kind} of Tiled", quote(path)))
                    .with_help("open the map in Tiled, and choose the right file"))
            }
            Ok(root) => Ok(Ok(Rc::clone(root))),
            Err(reason) => Ok(Err(format!("the {kind} {} cannot be opened: {reason}", quote(path)))),
        }
    }

    fn parse(&mut self, bytes: &[u8]) -> Result<Element> {
        self.bytes += bytes.len();
        limits::check_text(self.bytes)?;
        let mut root = Element::parse(&read_text(bytes, None)?.text, 1)?;
        root.forget_places();
        Ok(root)
    }
}

/// `error`, with the linked file and the place in it as part of its words.
pub(super) fn in_file(kind: &str, path: &str, error: &Error) -> Error {
    let line = error.place().map_or(String::new(), |place| format!(", line {}", place.line));
    let words = crate::Message::from(format!("in the {kind} {}{line}: ", quote(path)));
    Error::new(error.kind(), words + error.message_parts().clone())
        .with_help(error.help_parts().cloned().unwrap_or_else(|| super::element::SAVE_AGAIN.into()))
}

/// Where `link` leads, if it stands in the file at `from`.
pub(super) fn resolve(from: &str, link: &str) -> String {
    match from.rsplit_once('/') {
        Some((folder, _)) if !link.starts_with('/') && !link.contains(':') => format!("{folder}/{link}"),
        _ => link.to_owned(),
    }
}

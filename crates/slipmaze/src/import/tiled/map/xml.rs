//! XML as [`Element`]s.

use roxmltree::{Document, Node, ParsingOptions};

use super::{
    element::{Element, SAVE_AGAIN},
    limits::{MOST_ATTRIBUTES, MOST_ELEMENTS, too_large},
};
use crate::{Error, Place, Result};

const MOST_DEPTH: usize = 64;

pub(super) fn parse(text: &str, first_line: usize) -> Result<Element> {
    if text.contains("<!ENTITY") {
        return Err(Error::invalid("this XML defines entities, which Tiled never does").with_help(SAVE_AGAIN));
    }
    // This is checked first, because the parser compares each attribute of a tag with every other.
    let count_attributes =
        |tag: &str| tag.split('=').filter(|rest| rest.trim_start().starts_with(['"', '\''])).count();
    if text.split('<').any(|tag| count_attributes(tag) > MOST_ATTRIBUTES) {
        return Err(too_large(&format!("{MOST_ATTRIBUTES} attributes in a tag")));
    }
    // Old versions of Tiled name a DTD, which is not fetched. The space between two elements is a node too.
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: 2 * MOST_ELEMENTS as u32, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|fault| {
        let (at, words) = (fault.pos(), fault.to_string());
        let error =
            |words: &str| Error::invalid(format!("this XML is damaged: {words}")).with_help(SAVE_AGAIN);
        match fault {
            roxmltree::Error::NodesLimitReached => too_large(&format!("{MOST_ELEMENTS} XML elements"))
                .with_help("set Tile Layer Format to CSV in Tiled's Map Properties"),
            roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
                error("it ends too soon").at(first_line + text.lines().count().saturating_sub(1), 1)
            }
            _ => error(&words.replace(&format!(" at {at}"), ""))
                .at(first_line + at.row as usize - 1, at.col as usize),
        }
    })?;
    let mut cursor = Cursor { text, offset: 0, place: Place { line: first_line, column: 1 } };
    convert(document.root_element(), &mut cursor, 0)
}

/// Finds the places of rising offsets in one pass over the text.
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl Cursor<'_> {
    fn advance_to(&mut self, offset: usize) -> Place {
        for letter in self.text.get(self.offset..offset).unwrap_or_default().chars() {
            let Place { line, column } = self.place;
            self.place = if letter == '\n' {
                Place { line: line + 1, column: 1 }
            } else {
                Place { line, column: column + 1 }
            };
        }
        self.offset = offset;
        self.place
    }
}

fn convert(node: Node, cursor: &mut Cursor, depth: usize) -> Result<Element> {
    let mut element = Element::named(node.tag_name().name());
    element.place = Some(cursor.advance_to(node.range().start));
    if depth > MOST_DEPTH {
        return Err(element.locate(too_large(&format!("{MOST_DEPTH} elements inside each other"))));
    }
    element.attributes = node.attributes().map(|it| (it.name().to_owned(), it.value().to_owned())).collect();
    let holds_tiles = matches!(element.name.as_str(), "data" | "chunk");
    for child in node.children() {
        if holds_tiles && child.has_tag_name("tile") {
            // They are kept as CSV, which takes far less memory.
            element.text.extend([child.attribute("gid").unwrap_or("0"), ","]);
        } else if child.is_element() {
            element.children.push(convert(child, cursor, depth + 1)?);
        } else if child.is_text() {
            element.text.push_str(child.text().unwrap_or_default());
        }
    }
    Ok(element)
}

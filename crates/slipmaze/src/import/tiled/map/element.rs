//! One tree for both syntaxes, with the names and the shape of the XML.

use std::str::FromStr;

use crate::{Error, Message, Place, Result, error::quote};

/// The cure for a file that Tiled cannot have written.
pub(super) const SAVE_AGAIN: &str = "open the file in Tiled and save it again, or restore it from a copy";

#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    /// Where it begins. JSON gives no places.
    pub place: Option<Place>,
}

impl Element {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The root of a document in either syntax, whose text begins on `first_line`.
    pub fn parse(text: &str, first_line: usize) -> Result<Self> {
        let document = text.trim_start();
        let first_line = first_line + text[..text.len() - document.len()].matches('\n').count();
        if document.starts_with('{') {
            super::json::parse(document, first_line)
        } else {
            super::xml::parse(document, first_line)
        }
    }

    /// An attribute, unless it is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
    }

    pub fn children<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn has_child(&self, name: &str) -> bool {
        self.children(name).next().is_some()
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let wrong = |text| self.error(format!("cannot have {} as its {name}", quote(text)), SAVE_AGAIN);
        self.get(name).map(|text| text.trim().parse().map_err(|_| wrong(text))).transpose()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.number(name)?.ok_or_else(|| self.error(format!("has no {name}"), SAVE_AGAIN))
    }

    /// A number of pixels or degrees, which is 0 if it is absent.
    pub fn measure(&self, name: &str) -> Result<f64> {
        let measure: f64 = self.number(name)?.unwrap_or_default();
        if measure.abs() < 1e9 {
            Ok(measure)
        } else {
            Err(self.error(format!("cannot have {measure:e} as its {name}"), SAVE_AGAIN))
        }
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self.get("visible"), Some("0" | "false"))
    }

    /// Its class. Tiled 1.9 calls that of a tile or an object `class`, and every other version `type`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type").filter(|_| matches!(self.name.as_str(), "tile" | "object")))
    }

    /// The name and the value of each custom property.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.children("properties").flat_map(|list| list.children("property"));
        all.filter_map(|property| {
            Some((property.get("name")?, property.get("value").unwrap_or(&property.text)))
        })
    }

    /// The value of a custom property, unless it is empty.
    pub fn property(&self, name: &str) -> Option<&str> {
        let found = self.properties().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    /// What a message calls it, such as "the layer `ground`" or "the object 12".
    pub fn label(&self) -> String {
        let kind = if self.name == "objectgroup" { "layer" } else { &self.name };
        match (self.get("name"), self.get("id").and_then(|id| id.parse::<u32>().ok())) {
            (Some(name), Some(id)) if kind == "object" => format!("the object {id}, {},", quote(name)),
            (Some(name), _) => format!("the {kind} {}", quote(name)),
            (None, Some(id)) => format!("the {kind} {id}"),
            (None, None) => format!("the {kind}"),
        }
    }

    /// The error in which `fault` completes a sentence about this element.
    pub fn error(&self, fault: impl AsRef<str>, cure: impl Into<Message>) -> Error {
        self.locate(Error::invalid(format!("{} {}", self.label(), fault.as_ref())).with_help(cure))
    }

    pub fn locate(&self, error: Error) -> Error {
        match self.place {
            Some(Place { line, column }) => error.at(line, column),
            None => error,
        }
    }

    /// Drops the places in a linked file, which a front end would take for places in the map.
    pub fn forget_places(&mut self) {
        self.place = None;
        self.children.iter_mut().for_each(Self::forget_places);
    }
}

//! An object of options from JavaScript. Each has the name of its flag, and takes the flag's text or a plain value.

use std::{ops::RangeInclusive, str::FromStr};

use serde_json::{Map, Value};
use slipmaze::{Error, Point, Size, generate::Seed};

use crate::{
    error::{Fault, Result},
    phrase::key_of,
};

/// How much of a wrong value or key an error shows.
const SHOWN_CHARACTERS: usize = 40;

/// The options that have not been taken yet. [`Options::finish`] refuses any that nothing took.
pub(crate) struct Options {
    given: Map<String, Value>,
    known: Vec<String>,
}

impl Options {
    pub fn new(json: &str) -> Result<Self> {
        match serde_json::from_str(json)? {
            Value::Object(given) => Ok(Self { given, known: Vec::new() }),
            other => Err(wrong(&other, "an object of options")),
        }
    }

    /// Takes an option, and converts it. `null` counts as not given.
    pub fn take<T>(&mut self, flag: &'static str, convert: fn(&Value) -> Result<T>) -> Result<Option<T>> {
        let value = self.remove(flag);
        value.map(|value| convert(&value).map_err(|fault| fault.in_option(flag))).transpose()
    }

    fn remove(&mut self, flag: &str) -> Option<Value> {
        let key = key_of(flag);
        let value = self.given.remove(&key).filter(|value| !value.is_null());
        self.known.push(key);
        value
    }

    /// Takes an option that is off unless it is given.
    pub fn switch(&mut self, flag: &'static str) -> Result<bool> {
        Ok(self.take(flag, boolean)?.unwrap_or(false))
    }

    pub fn finish(self) -> Result<()> {
        let Some((key, _)) = self.given.iter().find(|(_, value)| !value.is_null()) else { return Ok(()) };
        let help = if self.known.is_empty() {
            "leave it out".to_owned()
        } else {
            format!("the options are {}", self.known.join(", "))
        };
        Err(Fault::invalid(format!("`{}` is not an option here", shortened(key)), help))
    }
}

fn shortened(text: &str) -> String {
    let end = text.char_indices().nth(SHOWN_CHARACTERS);
    end.map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

pub(crate) fn wrong(value: &Value, wanted: &str) -> Fault {
    Fault::invalid(format!("{} cannot be used", shortened(&value.to_string())), format!("give {wanted}"))
}

pub(crate) fn boolean(value: &Value) -> Result<bool> {
    value.as_bool().ok_or_else(|| wrong(value, "true or false"))
}

pub(crate) fn text(value: &Value) -> Result<String> {
    value.as_str().map(str::to_owned).ok_or_else(|| wrong(value, "a string"))
}

pub(crate) fn number(value: &Value) -> Result<f64> {
    value.as_f64().ok_or_else(|| wrong(value, "a number"))
}

pub(crate) fn whole<T: TryFrom<u64>>(value: &Value) -> Result<T> {
    let number = value.as_u64().ok_or_else(|| wrong(value, "a whole number from 0"))?;
    number.try_into().map_err(|_| wrong(value, "a smaller number"))
}

/// Any value that the library reads from text.
pub(crate) fn parsed<T: FromStr<Err = Error>>(value: &Value) -> Result<T> {
    Ok(text(value)?.parse()?)
}

/// An array of names, or one text with commas between them.
pub(crate) fn names<T: FromStr<Err = Error>>(value: &Value) -> Result<Vec<T>> {
    match value {
        Value::Array(names) => names.iter().map(parsed).collect(),
        Value::String(names) => names.split(',').map(|name| Ok(name.trim().parse()?)).collect(),
        _ => Err(wrong(value, "an array of names")),
    }
}

pub(crate) fn pair(value: &Value) -> Result<[usize; 2]> {
    match value.as_array().map(Vec::as_slice) {
        Some([first, second]) => Ok([whole(first)?, whole(second)?]),
        _ => Err(wrong(value, "an array of two numbers")),
    }
}

pub(crate) fn point(value: &Value) -> Result<Point> {
    if value.is_string() { parsed(value) } else { pair(value).map(|[row, col]| Point::new(row, col)) }
}

/// One point, or an array of them.
pub(crate) fn points(value: &Value) -> Result<Vec<Point>> {
    match value {
        Value::Array(items) if !items.iter().any(Value::is_number) => items.iter().map(point).collect(),
        _ => Ok(vec![point(value)?]),
    }
}

pub(crate) fn size(value: &Value) -> Result<Size> {
    let [width, height] = match value {
        Value::String(_) => return parsed(value),
        Value::Array(_) => pair(value)?,
        _ => [whole(value)?; 2],
    };
    Ok(Size::new(width, height)?)
}

/// A number, the text `A..B`, or `[A, B]`, in which `null` or `Infinity` leaves an end open.
pub(crate) fn range(value: &Value) -> Result<RangeInclusive<usize>> {
    let end = |end: &Value| {
        let is_open = end.is_null() || end == "Infinity";
        if is_open { Ok(String::new()) } else { whole::<usize>(end).map(|end| end.to_string()) }
    };
    let text = match (value, value.as_array().map(Vec::as_slice)) {
        (Value::String(text), _) => text.clone(),
        (_, Some([low, high])) => format!("{}..{}", end(low)?, end(high)?),
        (Value::Number(_), _) => end(value)?,
        _ => return Err(wrong(value, "a number, or [lowest, highest]")),
    };
    Ok(slipmaze::parse_range(&text)?)
}

/// A number of moves, or `none`.
pub(crate) fn limit(value: &Value) -> Result<Option<u32>> {
    match value {
        Value::Number(_) => whole(value).map(Some),
        _ if value == "none" => Ok(None),
        _ => Err(wrong(value, "a number of moves, or \"none\"")),
    }
}

/// A number as for the command, or any text.
pub(crate) fn seed(value: &Value) -> Result<u64> {
    let seed = match value.as_str() {
        Some(text) => Seed::from_text(text),
        None => Seed::new(whole(value)?, 0)?,
    };
    Ok(seed.value())
}

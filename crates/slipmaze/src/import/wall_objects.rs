//! Mazes in JSON whose cells each have four flags, one for each side.

use serde_json::{Map, Value};

use super::{
    found::FoundMaze,
    text::{ForeignText, TextLine},
    wall_bits::{WallBits, disputed},
};
use crate::{Error, Result, Size, format::ReadOptions};

/// The names of the sides, in the order of their bits. Each may have `wall` or `has` before or after it.
const SIDES: [&[&str]; 4] = [
    &["top", "up", "north", "n", "t", "u"],
    &["right", "east", "e", "r"],
    &["bottom", "down", "south", "s", "b", "d"],
    &["left", "west", "w", "l"],
];

/// Parsed JSON takes many times the memory of its text.
const MOST_BYTES: usize = 1 << 27;

/// `key` in lower case, without the words that only say that it is a flag.
fn plain(key: &str) -> String {
    let key = key.to_ascii_lowercase().replace(['_', '-', ' '], "").replace("walls", "").replace("wall", "");
    ["has", "is"].iter().find_map(|it| key.strip_prefix(it)).unwrap_or(&key).to_owned()
}

/// Whether the start of `json` has a key for each side, or lists four walls.
pub(super) fn has_wall_keys(json: &str) -> bool {
    let start = &json[..json.floor_char_boundary(1 << 12)];
    let pieces: Vec<_> = start.split('"').collect();
    let keys = pieces.windows(2).filter(|pair| pair[1].trim_start().starts_with(':'));
    let keys: Vec<_> = keys.map(|pair| (plain(pair[0]), pair[1])).collect();
    let lists_walls =
        |(key, rest): &(String, &str)| key.is_empty() && rest.contains(['t', 'f']) && rest.contains('[');
    SIDES.iter().all(|names| keys.iter().any(|(key, _)| names.contains(&key.as_str())))
        || keys.iter().any(lists_walls)
}

/// `text` without the lines of a code fence or of comments around it.
fn json_in<'a>(text: &'a ForeignText) -> &'a str {
    let is_json = |line: &TextLine| {
        !line.is_blank() && !["```", "//"].iter().any(|it| line.text.trim_start().starts_with(it))
    };
    let (first, last) = (text.lines().find(is_json), text.lines().rfind(is_json));
    first.zip(last).map_or("", |(first, last)| &text.as_str()[first.offset..last.end()])
}

pub(super) fn recognises(text: &ForeignText, options: &ReadOptions) -> bool {
    let json = json_in(text).trim_start();
    // Lists of four flags look like several narrow mazes, so only neighbours that agree show what they are.
    let is_lists = || {
        json.chars().filter(|it| !it.is_whitespace()).take(3).eq(['['; 3])
            && options.wall.is_none()
            && read(text, options).is_ok()
    };
    // An object in JavaScript is recognised only to say what it lacks.
    let is_script =
        || ["top:", "right:", "bottom:", "left:"].iter().all(|key| json.matches(key).nth(8).is_some());
    options.lines.is_none()
        && ((json.starts_with(['[', '{']) && has_wall_keys(json)) || is_lists() || is_script())
}

fn flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_f64().filter(|it| [0.0, 1.0].contains(it)).map(|it| it > 0.0))
}

fn field<'a>(object: &'a Map<String, Value>, names: &[&str]) -> Option<&'a Value> {
    names.iter().find_map(|name| object.iter().find(|(key, _)| plain(key) == *name)).map(|(_, value)| value)
}

/// The walls of `cell` as bits: from its own keys, or from an object or a list of four within it.
fn bits(cell: &Value) -> Option<u8> {
    let of_flags = |flags: [Option<&Value>; 4]| {
        flags.iter().rev().try_fold(0, |bits, &it| Some(2 * bits + u8::from(flag(it?)?)))
    };
    match cell {
        Value::Object(object) => {
            of_flags(SIDES.map(|names| field(object, names))).or_else(|| object.values().find_map(bits))
        }
        Value::Array(flags) if flags.len() == 4 => of_flags([0, 1, 2, 3].map(|at| flags.get(at))),
        _ => None,
    }
}

/// The first list of cells in `value`, and the number of them in a row, if they are nested or numbered.
fn cells(value: &Value) -> Option<(Vec<&Value>, Option<usize>)> {
    let is_cell = |value: &Value| value.is_object() && bits(value).is_some();
    match value {
        Value::Array(list) if list.first().is_some_and(is_cell) => {
            // The first row ends where one of the numbers of its first cell comes again.
            let numbers = list[0]
                .as_object()?
                .iter()
                .filter(|(key, it)| it.is_number() && list.get(1).is_some_and(|next| next[key] != **it));
            let mut places = numbers.filter(|(key, _)| {
                ["x", "y", "i", "j", "row", "col", "column"].contains(&plain(key).as_str())
            });
            let width = places.find_map(|(key, first)| list.iter().skip(1).position(|it| it[key] == *first));
            Some((list.iter().collect(), width.map(|it| it + 1)))
        }
        Value::Array(rows) if rows.first().and_then(|row| row.get(0)).and_then(bits).is_some() => {
            let width = rows[0].as_array()?.len();
            Some((rows.iter().filter_map(Value::as_array).flatten().collect(), Some(width)))
        }
        Value::Array(list) => list.iter().find_map(cells),
        Value::Object(object) => object.values().find_map(cells).map(|(cells, width)| {
            let stated = || usize::try_from(field(object, &["width", "cols", "columns"])?.as_u64()?).ok();
            (cells, width.or_else(stated))
        }),
        _ => None,
    }
}

pub(super) fn read(text: &ForeignText, options: &ReadOptions) -> Result<Vec<FoundMaze>> {
    options.refuse_wall("JSON with the walls of each cell")?;
    let refuse = |message: &str, help: &str| Error::invalid(message).with_help(help);
    if text.as_str().len() > MOST_BYTES {
        return Err(refuse(
            "this JSON of cells is past the limit of 128 MiB",
            "write the walls as hex digits",
        ));
    }
    let json: Value = serde_json::from_str(json_in(text)).map_err(|fault| {
        let offset = json_in(text)
            .lines()
            .map(|it| text.piece(it))
            .nth(fault.line().saturating_sub(1))
            .map_or(0, |line| line.offset_of(fault.column().saturating_sub(1)));
        text.locate(
            offset,
            refuse(
                "this is not valid JSON",
                "give only the list of cells, whole and with its keys in quotation marks",
            ),
        )
    })?;
    let flags_help = "give each cell `top`, `right`, `bottom` and `left`, each true or false";
    let (cells, width) = cells(&json).ok_or_else(|| refuse("this JSON has no list of cells", flags_help))?;
    let width = options.width.or(width).unwrap_or(cells.len().isqrt());
    if width == 0 || !cells.len().is_multiple_of(width) {
        let error = Error::invalid(format!("these {} cells do not make whole rows of {width}", cells.len()));
        return Err(error.with_help(crate::Message::template("add the missing cells, or give {width N}")));
    }
    let size = Size::new(width, cells.len() / width)?;
    let name = |index: usize| format!("cell {} of row {}, counted from 0,", index % width, index / width);
    let value = |(index, cell)| {
        bits(cell).ok_or_else(|| refuse(&format!("{} lacks a side", name(index)), flags_help))
    };
    let values = cells.iter().copied().enumerate().map(value).collect::<Result<_>>()?;
    let (mut found, arrangement) = WallBits { size, values, has_named_sides: true }
        .maze("maze of cells in JSON", |index| disputed(&name(index)))?;
    for (index, cell) in cells.iter().enumerate() {
        let Some(cell) = cell.as_object() else { continue };
        let is = |names: &[&str]| {
            let is_named = |word: &str| names.iter().any(|it| it.eq_ignore_ascii_case(word));
            field(cell, names).and_then(Value::as_bool) == Some(true)
                || cell.values().filter_map(Value::as_str).any(is_named)
        };
        let place = arrangement.cell(size.point(index), size);
        if is(&["start", "entrance", "entry"]) {
            found.marks.add_start(place, options)?;
        }
        if is(&["goal", "end", "exit", "finish"]) {
            found.marks.add_goal(place)?;
        }
    }
    Ok(vec![found])
}

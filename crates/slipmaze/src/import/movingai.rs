//! The maps of the Moving AI benchmarks: `type`, `height`, `width` and `map`, then the rows. Their scenario files list
//! starts and goals, and hold no map.

use super::{
    found::{FoundMaze, MarkedEnds},
    text::{ForeignText, TextLine},
};
use crate::{
    Error, Message, Point, Result, Size,
    error::{plural, quote},
    format::ReadOptions,
    memory,
};

fn is_map_line(line: &TextLine) -> bool {
    line.text.trim().eq_ignore_ascii_case("map")
}

/// The number after `key` in the header.
fn side<'a>(text: &'a ForeignText, key: &str) -> Option<(TextLine<'a>, &'a str)> {
    text.lines().take(16).take_while(|line| !is_map_line(line)).find_map(|line| {
        let (name, value) = line.text.trim().split_once(char::is_whitespace)?;
        name.eq_ignore_ascii_case(key).then_some((line, value.trim()))
    })
}

pub(super) fn recognises(text: &ForeignText, _: &ReadOptions) -> bool {
    let has_sides = side(text, "height").is_some() && side(text, "width").is_some();
    side(text, "type").is_some_and(|(_, name)| name.eq_ignore_ascii_case("octile"))
        || (has_sides && text.lines().take(16).any(|line| is_map_line(&line)))
}

pub(super) fn read(text: &ForeignText, options: &ReadOptions) -> Result<Vec<FoundMaze>> {
    let number = |key| {
        let found = side(text, key);
        found.and_then(|(_, value)| value.parse::<usize>().ok()).ok_or_else(|| {
            let error = Error::invalid(format!("this Moving AI map has no {key}"));
            let help = "begin it with the lines `type octile`, `height H`, `width W` and `map`";
            text.locate(found.map_or(0, |(line, _)| line.offset), error.with_help(help))
        })
    };
    let header = side(text, "height").map_or(0, |(line, _)| line.offset);
    let size = Size::new(number("width")?, number("height")?).map_err(|error| text.locate(header, error))?;
    let rule_set = options.rules.unwrap_or_default();
    let walls = options.wall.as_deref().unwrap_or("@OTW");
    let mismatch = |offset, what: String| {
        let error = Error::invalid(format!("{what}, but the header says {size}"));
        text.locate(offset, error.with_help("copy the whole map, or correct the header"))
    };
    let mut tiles = memory::reserved(size.area().min(text.as_str().len()))?;
    let rows = text.lines().skip_while(|line| !is_map_line(line)).skip(1).filter(|line| !line.is_blank());
    for (count, line) in (1..).zip(rows) {
        let row = line.text.trim();
        let (offset, found) = (text.offset(row), row.chars().count());
        if count > size.height() {
            return Err(mismatch(offset, format!("this is row number {count}")));
        }
        if found != size.width() {
            return Err(mismatch(
                offset + row.len().min(size.width()),
                format!("this row has {found} cell{}", plural(found)),
            ));
        }
        for (at, letter) in row.char_indices() {
            let is_in = |list: &str| list.chars().any(|listed| listed.eq_ignore_ascii_case(&letter));
            if !is_in(".@GSOTW") && !is_in(walls) {
                let error = Error::invalid(format!(
                    "{} is no terrain of a Moving AI map",
                    quote(&letter.to_string())
                ));
                return Err(text.locate(offset + at, error.with_help("use . G S, or @ O T W for obstacles")));
            }
            tiles.push(if is_in(walls) { rule_set.obstacle() } else { rule_set.ground() });
        }
    }
    if tiles.len() < size.area() {
        let rows = tiles.len() / size.width();
        let cause = format!("the map ends after {rows} row{}", plural(rows));
        return Err(mismatch(text.as_str().trim_end().len(), cause));
    }
    let kind = "Moving AI map, four directions".to_owned();
    Ok(vec![FoundMaze::board(size, tiles, rule_set.rules(), MarkedEnds::default(), kind)])
}

/// The map, the start and the goal of the first problem in a scenario file.
///
/// After a line with the version, each has: bucket, map, width, height, start x and y, goal x and y, and length.
fn first_problem<'a>(text: &'a ForeignText) -> Option<(&'a str, Point, Point)> {
    let mut lines = text.lines().filter(|line| !line.is_blank() && !line.text.starts_with("version"));
    let [_, map, _, _, start_x, start_y, goal_x, goal_y, _] =
        lines.next()?.text.split_whitespace().take(10).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let point = |x: &str, y: &str| Some(Point::new(y.parse().ok()?, x.parse().ok()?));
    map.contains(".map").then_some((map, point(start_x, start_y)?, point(goal_x, goal_y)?))
}

pub(super) fn is_scenario(text: &ForeignText, _: &ReadOptions) -> bool {
    first_problem(text).is_some()
}

pub(super) fn refuse_scenario(text: &ForeignText, _: &ReadOptions) -> Result<Vec<FoundMaze>> {
    let (map, start, goal) = first_problem(text).unwrap_or_default();
    let help = format!(
        "each line gives x before y, and a length that allows diagonal moves; for the first, read the map {} with ",
        quote(map.rsplit('/').next().unwrap_or(map))
    );
    let help = Message::from(help) + Message::option("start", start) + " " + Message::option("goal", goal);
    Err(Error::invalid("this is a Moving AI scenario file, which lists starts and goals but holds no map")
        .with_help(help))
}

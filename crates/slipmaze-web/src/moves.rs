//! A move, as the package's `Move`.

use serde_json::{Value, json};
use slipmaze::{Direction, Jump, Landing, Point, Throw, Trace, game::Turn};

use crate::json::cell;

/// A move in a maze of cells has no trace.
pub(crate) fn of_turn(turn: &Turn, trace: Option<&Trace>) -> Value {
    of_parts(turn.from, turn.to, turn.direction, turn.landing, trace)
}

pub(crate) fn of_parts(
    from: Point,
    to: Point,
    direction: Option<Direction>,
    landing: Landing,
    trace: Option<&Trace>,
) -> Value {
    let mut json = match trace {
        Some(trace) => slide(from, to, &trace.crossed, &trace.jumps, landing),
        None => slide_along(vec![cell(from), cell(to)], from, to, landing),
    };
    json["direction"] = json!(direction.map(|direction| direction.to_string()));
    json["notation"] =
        direction.map_or_else(|| to.to_string(), |direction| Throw { from, direction }.to_string()).into();
    json["lastDirection"] =
        json!(trace.map(|trace| trace.last_direction).or(direction).map(|way| way.to_string()));
    let changed = trace.into_iter().flat_map(|trace| &trace.changed);
    json["changed"] =
        changed.map(|&(point, tile)| json!({ "cell": cell(point), "tile": tile.name() })).collect();
    json["pushed"] = trace.and_then(|trace| trace.pushed.as_ref()).map_or(Value::Null, |push| {
        let mut json = slide(push.from, push.to, &push.crossed, &push.jumps, push.landing);
        json["lastDirection"] = push.last_direction.to_string().into();
        json
    });
    json
}

/// What the ways of a stone and of a crate have in common.
fn slide(
    from: Point,
    to: Point,
    crossed: &[(Point, Direction)],
    jumps: &[(usize, Jump)],
    landing: Landing,
) -> Value {
    let path = crossed.iter().map(|&(point, _)| point).chain([to]).map(cell).collect();
    let jump = |&(index, jump): &(usize, Jump)| json!({ "index": index, "kind": if jump == Jump::Portal { "portal" } else { "wrap" } });
    let mut json = slide_along(path, from, to, landing);
    json["jumps"] = jumps.iter().map(jump).collect();
    json
}

fn slide_along(path: Vec<Value>, from: Point, to: Point, landing: Landing) -> Value {
    let landing = match landing {
        Landing::Goal => "goal",
        Landing::Hole => "hole",
        Landing::OffBoard => "off-board",
        _ => "rest",
    };
    let mut json = json!({ "from": cell(from), "to": cell(to), "jumps": [], "landing": landing });
    json["path"] = Value::Array(path);
    json
}

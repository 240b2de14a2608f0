//! A board's report as JSON.

use serde::{Serialize, Serializer};

use super::BoardReport;
use crate::{Difficulty, Fence, Point, analyze::MazeReport, solve::Outcome};

struct Pairs<'a>(&'a [Point]);

impl Serialize for Pairs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|point| [point.row, point.col]))
    }
}

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    shortest_solutions: Option<u64>,
    shortest_solutions_exact: Option<bool>,
    states: Option<usize>,
    traps: Option<usize>,
    trap_tiles: Option<Pairs<'a>>,
    way_into_trap: Option<String>,
    dead_ends: Option<usize>,
    unreached_tiles: Option<Pairs<'a>>,
    idle_obstacles: Option<Pairs<'a>>,
    #[serde(flatten)]
    idle_extras: Option<IdleKeys<'a>>,
    difficulty: Option<Difficulty>,
    #[serde(flatten)]
    maze: Option<MazeKeys>,
}

#[derive(Serialize)]
struct IdleKeys<'a> {
    #[serde(rename = "idle_tiles")]
    tiles: Pairs<'a>,
    #[serde(rename = "idle_stones")]
    stones: Pairs<'a>,
    #[serde(rename = "idle_crates")]
    crates: Pairs<'a>,
    #[serde(rename = "idle_fences")]
    fences: Vec<serde_json::Value>,
}

#[derive(Serialize)]
struct MazeKeys {
    cells: usize,
    junctions: usize,
    loops: usize,
    unreachable: usize,
}

impl Serialize for BoardReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fence = |&Fence { cell, side }| serde_json::json!({"cell": [cell.row, cell.col], "side": side.to_string()});
        let object = Object {
            outcome: &self.outcome,
            shortest_solutions: self.shortest_solutions,
            shortest_solutions_exact: self.shortest_solutions_exact,
            states: self.states,
            traps: self.traps,
            trap_tiles: self.trap_tiles.as_deref().map(Pairs),
            way_into_trap: self.way_into_trap_notation(),
            dead_ends: self.dead_ends,
            unreached_tiles: self.unreached_tiles.as_deref().map(Pairs),
            idle_obstacles: self.idle_obstacles.as_deref().map(Pairs),
            idle_extras: self.idle_extras.as_ref().map(|idle| IdleKeys {
                tiles: Pairs(&idle.tiles),
                stones: Pairs(&idle.stones),
                crates: Pairs(&idle.crates),
                fences: idle.fences.iter().map(fence).collect(),
            }),
            difficulty: self.difficulty,
            maze: self.as_maze.as_deref().map(
                |&MazeReport { cells, junctions, loops, unreachable, .. }| MazeKeys {
                    cells,
                    junctions,
                    loops,
                    unreachable,
                },
            ),
        };
        object.serialize(serializer)
    }
}

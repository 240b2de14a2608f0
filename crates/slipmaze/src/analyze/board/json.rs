//! A board's report as JSON.

use serde::{Serialize, Serializer};

use super::BoardReport;
use crate::{Difficulty, Direction, Point, analyze::MazeReport, solve::Outcome};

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
    difficulty: Option<Difficulty>,
    #[serde(flatten)]
    maze: Option<MazeKeys>,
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
        let letters = |way: &Vec<Direction>| way.iter().map(|direction| direction.letter()).collect();
        let object = Object {
            outcome: &self.outcome,
            shortest_solutions: self.shortest_solutions,
            shortest_solutions_exact: self.shortest_solutions_exact,
            states: self.states,
            traps: self.traps,
            trap_tiles: self.trap_tiles.as_deref().map(Pairs),
            way_into_trap: self.way_into_trap.as_ref().map(letters),
            dead_ends: self.dead_ends,
            unreached_tiles: self.unreached_tiles.as_deref().map(Pairs),
            idle_obstacles: self.idle_obstacles.as_deref().map(Pairs),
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

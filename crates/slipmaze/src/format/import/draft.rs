//! What every importer makes, and the one rule that gives it a start and a goal.

use super::plan::Plan;
use crate::{
    Board, Error, Point, Puzzle, Result, RuleSet, Size, Tile,
    format::{Loaded, ReadOptions},
    memory,
};

/// The ends that a file marks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
}

impl Marks {
    /// Refuses a second start, unless `options` say which it is.
    pub fn add_start(&mut self, point: Point, options: &ReadOptions) -> Result<()> {
        match self.start.replace(point) {
            Some(first) if first != point && options.start.is_none() => {
                Err(Error::invalid(format!("a second start, at {point}; the first is at {first}"))
                    .with_help("keep only one, or give --start ROW,COL"))
            }
            _ => Ok(()),
        }
    }

    pub fn add_goal(&mut self, point: Point) -> Result<()> {
        memory::push(&mut self.goals, point)
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_empty()
    }
}

enum Layout {
    Tiles { size: Size, tiles: Vec<Tile>, rule_set: RuleSet },
    Cells(Plan),
}

/// A maze as a file shows it, perhaps without ends.
pub(crate) struct Draft {
    layout: Layout,
    pub marks: Marks,
    /// What the file was taken for, such as `grid, 1 is wall`.
    kind: String,
}

/// The places of one gap in the outer wall, in reading order.
type Gap = Vec<Point>;

/// An end, and where it came from.
type Chosen<T> = (T, &'static str);

impl Draft {
    /// A board whose `tiles` fill `size`.
    pub fn board(size: Size, tiles: Vec<Tile>, rule_set: RuleSet, marks: Marks, kind: String) -> Self {
        Self { layout: Layout::Tiles { size, tiles, rule_set }, marks, kind }
    }

    pub fn maze(plan: Plan, marks: Marks, kind: &str) -> Self {
        Self { layout: Layout::Cells(plan), marks, kind: kind.to_owned() }
    }

    /// The puzzle, with the note on how it was read.
    pub fn finish(self, options: &ReadOptions) -> Result<Loaded> {
        let ((start, start_source), (goals, goal_source)) = self.ends(options)?;
        let puzzle = match self.layout {
            Layout::Tiles { size, tiles, rule_set } => {
                let rules = options.override_rules(rule_set.rules());
                Puzzle::from(Board::new(size, tiles, start, goals, rules)?)
            }
            Layout::Cells(plan) => {
                options.check_for_maze()?;
                Puzzle::from(plan.into_maze(start, goals)?)
            }
        };
        let goals = match puzzle.goals() {
            [goal] => format!("goal {goal}"),
            goals => format!("any of {} goals", goals.len()),
        };
        let (width, height, kind) = (puzzle.size().width(), puzzle.size().height(), self.kind);
        let note =
            format!("{width}×{height} {kind}, start {start} ({start_source}), {goals} ({goal_source})");
        Ok(Loaded::new(puzzle, Some(note)))
    }

    /// The start and the goals that the puzzle will have.
    pub(super) fn end_points(&self, options: &ReadOptions) -> Result<Vec<Point>> {
        let ((start, _), (mut points, _)) = self.ends(options)?;
        points.push(start);
        Ok(points)
    }

    /// From the options, else the marks, else two doors, else the first and the last free place.
    fn ends(&self, options: &ReadOptions) -> Result<(Chosen<Point>, Chosen<Vec<Point>>)> {
        let start = options.start.map(|start| (start, "given")).or(self.marks.start.map(|it| (it, "marked")));
        let goals = [(&options.goals, "given"), (&self.marks.goals, "marked")];
        let goals = goals.into_iter().find(|(goals, _)| !goals.is_empty()).map(|(it, why)| (it.clone(), why));
        Ok(match (start, goals) {
            (Some(start), Some(goals)) => (start, goals),
            (Some(start), None) => {
                let (goal, source) = self.other_end(&[start.0], 1)?;
                (start, (vec![goal], source))
            }
            (None, Some(goals)) => (self.other_end(&goals.0, 0)?, goals),
            (None, None) => {
                let [start, (goal, source)] = self.guess()?;
                if start.0 == goal && source != "door" {
                    return Err(Error::invalid(format!("{goal} is the only free place"))
                        .with_help("name the walls with --wall CHARS, or give --start and --goal"));
                }
                (start, (vec![goal], source))
            }
        })
    }

    /// The start (0) or the goal (1), where only the other end is known.
    fn other_end(&self, known: &[Point], which: usize) -> Result<Chosen<Point>> {
        let doors = self.doors();
        let is_marked = !self.marks.is_empty();
        let unused: Vec<_> = doors.iter().filter(|gap| !gap.iter().any(|it| known.contains(it))).collect();
        match unused[..] {
            [gap] if doors.len() == 2 || (is_marked && doors.len() == 1) => Ok((gap[0], "door")),
            // A file that marks one end and not the other is more likely damaged than meant.
            _ if is_marked => {
                let role = ["start", "goal"][which];
                let error = Error::invalid(format!("there is no {role}"));
                Err(error.with_help(format!("mark one, or give --{role} ROW,COL")))
            }
            _ => Ok(self.guess()?[which]),
        }
    }

    fn guess(&self) -> Result<[Chosen<Point>; 2]> {
        if let [entrance, exit] = &self.doors()[..] {
            return Ok([(entrance[0], "door"), (exit[exit.len() - 1], "door")]);
        }
        let free = match &self.layout {
            Layout::Tiles { size, tiles, .. } => {
                let first = tiles.iter().position(|tile| tile.is_ground());
                let last = tiles.iter().rposition(|tile| tile.is_ground());
                first.zip(last).map(|(first, last)| (size.point(first), size.point(last)))
            }
            Layout::Cells(plan) => plan.cells().next().zip(plan.cells().next_back()),
        };
        let (first, last) = free.ok_or_else(|| {
            Error::invalid("this maze is all wall").with_help("name the walls with --wall CHARS")
        })?;
        Ok([(first, "first free cell"), (last, "last free cell")])
    }

    /// The gaps in the outer wall. Three stand for any more.
    fn doors(&self) -> Vec<Gap> {
        match &self.layout {
            Layout::Tiles { size, tiles, .. } => board_doors(*size, tiles),
            Layout::Cells(plan) => plan.doors().take(3).map(|door| vec![door.cell]).collect(),
        }
    }
}

/// A board has doors only if it has an outer wall: its corners stand, and most of each gap's side.
fn board_doors(size: Size, tiles: &[Tile]) -> Vec<Gap> {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let is_free = |point: Point| tiles[size.index(point)].is_ground();
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
    if right < 2 || bottom < 2 || corners.iter().any(|&(row, col)| is_free(Point::new(row, col))) {
        return Vec::new();
    }
    let mut gaps: Vec<Gap> = Vec::new();
    for (is_row, line) in [(true, 0), (true, bottom), (false, 0), (false, right)] {
        let point = |at| if is_row { Point::new(line, at) } else { Point::new(at, line) };
        let length = if is_row { right } else { bottom };
        for at in (1..length).filter(|&at| is_free(point(at))) {
            let count = gaps.len();
            match gaps.last_mut().filter(|_| is_free(point(at - 1))) {
                Some(gap) if gap.len() < (length / 2).min(1 << 10) => gap.push(point(at)),
                None if count < 3 => gaps.push(vec![point(at)]),
                _ => return Vec::new(),
            }
        }
    }
    gaps.sort_unstable();
    gaps
}

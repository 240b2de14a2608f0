//! Mazes that give the four walls of each cell as the bits of a number.
//!
//! Each inner wall is given twice, once from each side. So neighbours that agree prove which bit is which side, and in
//! what order the cells come.

use super::{
    block::{Block, BlockContext},
    cells::SymbolGrid,
    found::{FoundMaze, MarkedEnds},
    walls::{WallMap, centre_cells},
};
use crate::{
    Direction::{self, Down, Left, Right, Up},
    Error, Message, Point, Result, Size,
    format::{InputFormat, ReadOptions},
    maze::tile_of,
    memory,
};

/// The usual meaning of the bits, from the lowest: north, east, south and west.
const USUAL_SIDES: [Direction; 4] = [Up, Right, Down, Left];

/// With more gaps in the outer wall, a row is missing, or these are no walls.
const MOST_DOORS: usize = 4;

/// The numbers of the cells, in the order of their file.
pub(super) struct WallBits {
    pub size: Size,
    pub values: Vec<u8>,
    /// Whether the file names the sides. Otherwise a maze by columns looks just like one with other bits.
    pub has_named_sides: bool,
}

/// How a file lays its cells out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Arrangement {
    sides: [Direction; 4],
    is_by_columns: bool,
    is_from_bottom: bool,
}

impl Arrangement {
    const USUAL: Self = Self { sides: USUAL_SIDES, is_by_columns: false, is_from_bottom: false };
    const MICROMOUSE: Self = Self { is_by_columns: true, is_from_bottom: true, ..Self::USUAL };

    /// The usual bits, with the cells in any order if they `may_be_turned`, and then the usual order with any bits.
    fn all(may_be_turned: bool) -> impl Iterator<Item = Self> {
        let by_columns = Self { is_by_columns: true, ..Self::USUAL };
        let from_bottom = Self { is_from_bottom: true, ..Self::USUAL };
        let sides = (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| USUAL_SIDES[digits >> shift & 3]));
        let others = sides.filter(|sides| USUAL_SIDES.iter().all(|side| sides.contains(side)));
        [Self::USUAL, Self::MICROMOUSE, by_columns, from_bottom]
            .into_iter()
            .take(if may_be_turned { 4 } else { 1 })
            .chain(others.map(|sides| Self { sides, ..Self::USUAL }))
    }

    /// The cell of the value at `place` in a file of that size.
    pub fn cell(self, place: Point, size: Size) -> Point {
        let (row, col, height) = if self.is_by_columns {
            (place.col, place.row, size.width())
        } else {
            (place.row, place.col, size.height())
        };
        Point::new(if self.is_from_bottom { height - 1 - row } else { row }, col)
    }
}

/// How well an arrangement explains the values.
#[derive(Default)]
struct Fit {
    /// Inner sides on which both cells agree that the bit is clear, and set.
    agreed: [usize; 2],
    disputed: usize,
    /// The index of the first value that its neighbour disputes.
    first_disputed: usize,
    /// Outer sides whose bit is clear, and set.
    outer: [usize; 2],
}

/// What the values turned out to be.
enum Proof {
    Maze(Box<FoundMaze>, Arrangement),
    /// Nearly all neighbours agree, but not at the value of that index.
    Disputed(usize),
    NoMaze,
}

impl WallBits {
    /// The cells, by rows from the top, each with the index of its value.
    fn arranged(&self, arrangement: Arrangement) -> Result<(Size, Vec<u32>)> {
        let (width, height) = (self.size.width(), self.size.height());
        let size = if arrangement.is_by_columns { Size::new(height, width)? } else { self.size };
        let mut indices = memory::filled(0, size.area())?;
        for index in 0..size.area() {
            indices[size.index(arrangement.cell(self.size.point(index), self.size))] = index as u32;
        }
        Ok((size, indices))
    }

    fn has_bit(&self, index: u32, side: Direction, arrangement: Arrangement) -> bool {
        (0..4).any(|bit| arrangement.sides[bit] == side && self.values[index as usize] >> bit & 1 == 1)
    }

    /// It stops once many sides are disputed.
    fn fit(&self, arrangement: Arrangement, size: Size, indices: &[u32]) -> Fit {
        let mut fit = Fit::default();
        for (at, &index) in indices.iter().enumerate() {
            for side in Direction::ALL {
                let (is_set, next) = (self.has_bit(index, side, arrangement), size.point(at).step(side));
                if !size.contains(next) {
                    fit.outer[usize::from(is_set)] += 1;
                } else if is_set == self.has_bit(indices[size.index(next)], side.opposite(), arrangement) {
                    fit.agreed[usize::from(is_set)] += 1;
                } else {
                    fit.first_disputed = if fit.disputed == 0 { index as usize } else { fit.first_disputed };
                    fit.disputed += 1;
                }
            }
            if fit.disputed > 32 + at {
                break;
            }
        }
        fit
    }

    /// The maze that these must be. `on_dispute` makes the error for the index of a value that its neighbour disputes.
    pub fn maze(&self, kind: &str, on_dispute: impl Fn(usize) -> Error) -> Result<(FoundMaze, Arrangement)> {
        match self.prove(kind)? {
            Proof::Maze(found, arrangement) => Ok((*found, arrangement)),
            Proof::Disputed(index) => Err(on_dispute(index)),
            Proof::NoMaze => Err(no_maze_of_cells()),
        }
    }

    /// Finds the arrangement in which all neighbours agree and a wall runs around the maze.
    fn prove(&self, kind: &str) -> Result<Proof> {
        let (mut proof, mut arranged) =
            (Proof::NoMaze, (Arrangement::USUAL, self.arranged(Arrangement::USUAL)?));
        let side = self.size.width();
        let may_be_micromouse = side == self.size.height() && side >= 12 && side.is_multiple_of(2);
        for arrangement in Arrangement::all(self.has_named_sides || may_be_micromouse) {
            let order = Arrangement { sides: USUAL_SIDES, ..arrangement };
            if arranged.0 != order {
                arranged = (order, self.arranged(order)?);
            }
            let (size, indices) = &arranged.1;
            let fit = self.fit(arrangement, *size, indices);
            // The outer wall shows whether a bit stands for a wall or for a passage.
            let is_wall_set = fit.outer[1] > fit.outer[0];
            let (doors, passages) =
                (fit.outer[usize::from(!is_wall_set)], fit.agreed[usize::from(!is_wall_set)] / 2);
            if doors > MOST_DOORS.min(size.width().midpoint(size.height())) || 2 * passages < size.area() {
                continue;
            }
            if fit.disputed == 0 {
                let mut walls = WallMap::new(*size)?;
                for (at, &index) in indices.iter().enumerate() {
                    let sides = Direction::ALL
                        .into_iter()
                        .filter(|&it| self.has_bit(index, it, arrangement) == is_wall_set);
                    sides.for_each(|side| walls.fill(tile_of(size.point(at)).step(side)));
                }
                let order = if arrangement.is_by_columns { ", by columns" } else { "" };
                let found = FoundMaze::maze(walls, MarkedEnds::default(), &format!("{kind}{order}"));
                return Ok(Proof::Maze(Box::new(found), arrangement));
            }
            if matches!(proof, Proof::NoMaze) && 12 * fit.disputed <= fit.agreed[0] + fit.agreed[1] {
                proof = Proof::Disputed(fit.first_disputed);
            }
        }
        Ok(proof)
    }
}

pub(super) fn no_maze_of_cells() -> Error {
    Error::invalid("the walls of these cells do not make a maze")
        .with_help("give each wall from both of its sides")
}

pub(super) fn disputed(cell: &str) -> Error {
    Error::invalid(format!("{cell} and its neighbour do not agree on the wall between them"))
        .with_help("give each wall from both of its sides")
}

/// The maze of `grid`, if its symbols are the walls of its cells.
pub(super) fn from_symbols(
    grid: &SymbolGrid,
    block: &Block,
    context: &BlockContext,
) -> Result<Option<FoundMaze>> {
    let options = context.options;
    let is_asked_for = options.input_format == Some(InputFormat::Cells);
    let no_walls = || {
        Error::invalid("these are not the walls of cells, as numbers from 0 to 15")
            .with_help(Message::template("leave {input-format} out"))
    };
    let mut table = [None; 256];
    for symbol in grid.present() {
        let spelling = grid.spellings.spelling(symbol).to_ascii_lowercase();
        let hex = spelling.strip_prefix("0x").or((spelling.len() == 1).then_some(&spelling));
        table[usize::from(symbol)] = hex
            .map_or_else(|| spelling.parse(), |hex| u8::from_str_radix(hex, 16))
            .ok()
            .filter(|&it| it < 16);
    }
    let may_be_walls = grid.present().all(|symbol| table[usize::from(symbol)].is_some())
        && (is_asked_for
            || (options.input_format.is_none() && options.wall.is_none() && grid.present().nth(3).is_some()));
    let proof = if may_be_walls {
        let mut values = memory::reserved(grid.symbols.len())?;
        values.extend(grid.symbols.iter().filter_map(|&symbol| table[usize::from(symbol)]));
        WallBits { size: grid.size, values, has_named_sides: false }.prove("maze of wall bits")?
    } else {
        Proof::NoMaze
    };
    let (mut found, arrangement) = match proof {
        Proof::Maze(found, arrangement) => (*found, arrangement),
        Proof::Disputed(index) => {
            return Err(context.text.locate(grid.offset(grid.size.point(index)), disputed("this cell")));
        }
        Proof::NoMaze if is_asked_for => return Err(no_walls()),
        Proof::NoMaze => return Ok(None),
    };
    // Agreement also proves the width, if that was a guess.
    found.evidence.flaw.clone_from(&grid.evidence.flaw);
    found
        .evidence
        .choices
        .extend(grid.evidence.choices.iter().filter(|_| grid.evidence.flaw.is_some()).cloned());
    found.is_x_first = true;
    // The 42 schools write the start and the goal below the rows, each as x,y.
    if let Some([start_x, start_y, goal_x, goal_y]) =
        block.numbers.four_below().filter(|_| arrangement == Arrangement::USUAL)
    {
        let (start, goal) = (Point::new(start_y, start_x), Point::new(goal_y, goal_x));
        if grid.size.contains(start) && grid.size.contains(goal) {
            found.marks = MarkedEnds { start: Some(start), goals: vec![goal], may_lack_one: false };
        }
    }
    Ok(Some(found))
}

/// Whether a file that begins with `head` is a micromouse's `.maz`, which has a byte from 0 to 15 for each cell.
pub(super) fn is_micromouse_file(head: &[u8]) -> bool {
    head.len() <= 1024
        && head.iter().all(|&byte| byte < 16)
        && head.iter().any(|&it| it > 0 && !it.is_ascii_whitespace())
}

pub(super) fn read_micromouse_file(values: Vec<u8>, options: &ReadOptions) -> Result<FoundMaze> {
    options.refuse_wall("a micromouse file")?;
    let side = values.len().isqrt();
    if ![256, 1024].contains(&values.len()) {
        let error = Error::invalid(format!("this micromouse file has {} bytes, and not 256", values.len()));
        return Err(error.with_help("copy all of it, as binary data"));
    }
    let bits = WallBits { size: Size::new(side, side)?, values, has_named_sides: true };
    let (mut found, _) =
        bits.maze("micromouse file", |index| disputed(&format!("the cell at byte {index}")))?;
    (found.marks.start, found.marks.goals) = (Some(Point::new(side - 1, 0)), centre_cells(side).into());
    Ok(found)
}

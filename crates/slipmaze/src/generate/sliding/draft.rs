//! The board under edit. No step of the search costs more on a larger board.

use super::Sketch;
use crate::{
    Board, Result, Tile,
    analyze::board::field::{Cell, Field},
    memory,
    random::Random,
};

pub(super) struct Draft {
    pub field: Field,
    pub start: Cell,
    /// The goal, if the sketch leaves it free.
    goal: Option<Cell>,
    /// The open cells that are not ice.
    placed: Vec<Cell>,
    /// The other cells that are not ice.
    fixed: Vec<Cell>,
    open: Vec<Cell>,
    is_open: Vec<bool>,
    has_free_start: bool,
    /// The tiles that were replaced since [`Draft::keep`], and the ends at that time.
    replaced: Vec<(Cell, Tile)>,
    kept_ends: (Cell, Option<Cell>),
}

/// What the search has chosen in a draft.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    tiles: Vec<(Cell, Tile)>,
    ends: (Cell, Option<Cell>),
}

impl Draft {
    /// The sketch with ice on its open tiles, which must have room for its free ends.
    pub fn new(sketch: &Sketch) -> Result<Self> {
        let mut field = Field::new(&sketch.board)?;
        let mut is_open = memory::filled(false, field.span())?;
        let mut open = Vec::new();
        for (point, _) in sketch.tiles().filter(|(_, tile)| tile.is_none()) {
            let cell = field.cell(point);
            field.set_tile(cell, Tile::Ice);
            is_open[cell as usize] = true;
            memory::push(&mut open, cell)?;
        }
        let start = if sketch.has_free_start { open[0] } else { field.cell(sketch.board.start()) };
        let goal = open.last().copied().filter(|_| sketch.has_free_goal);
        let fixed = field.cells().filter(|&cell| field.tile(cell) != Tile::Ice).collect();
        let mut draft = Self {
            field,
            start,
            goal,
            placed: Vec::new(),
            fixed,
            open,
            is_open,
            has_free_start: sketch.has_free_start,
            replaced: Vec::new(),
            kept_ends: (start, goal),
        };
        draft.set_ends((start, goal));
        Ok(draft)
    }

    pub fn placed(&self) -> &[Cell] {
        &self.placed
    }

    pub fn fixed(&self) -> &[Cell] {
        &self.fixed
    }

    pub fn open(&self) -> &[Cell] {
        &self.open
    }

    pub fn has_free_start(&self) -> bool {
        self.has_free_start
    }

    /// The goal, if the sketch leaves it free.
    pub fn free_goal(&self) -> Option<Cell> {
        self.goal
    }

    /// Whether `cell` is open ice with no end on it.
    #[inline]
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.is_open[cell as usize]
            && self.field.tile(cell) == Tile::Ice
            && cell != self.start
            && !self.field.is_goal(cell)
    }

    /// Replaces the tile of an open cell.
    pub fn put(&mut self, cell: Cell, tile: Tile) {
        self.replaced.push((cell, self.field.tile(cell)));
        self.set_tile(cell, tile);
    }

    fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if self.field.tile(cell) != Tile::Ice
            && let Some(index) = self.placed.iter().rposition(|&placed| placed == cell)
        {
            self.placed.swap_remove(index);
        }
        if tile != Tile::Ice {
            self.placed.push(cell);
        }
        self.field.set_tile(cell, tile);
    }

    /// Moves the free goal.
    pub fn set_goal(&mut self, cell: Cell) {
        self.goal = Some(cell);
        self.field.clear_goals();
        self.field.add_goal(cell);
    }

    fn set_ends(&mut self, (start, goal): (Cell, Option<Cell>)) {
        self.start = start;
        if let Some(goal) = goal {
            self.set_goal(goal);
        }
    }

    /// Accepts the changes so far.
    pub fn keep(&mut self) {
        self.replaced.clear();
        self.kept_ends = (self.start, self.goal);
    }

    /// Takes back the changes since [`Draft::keep`].
    pub fn undo(&mut self) {
        while let Some((cell, tile)) = self.replaced.pop() {
            self.set_tile(cell, tile);
        }
        self.set_ends(self.kept_ends);
    }

    pub fn snapshot(&self) -> Snapshot {
        let tiles = self.placed.iter().map(|&cell| (cell, self.field.tile(cell))).collect();
        Snapshot { tiles, ends: (self.start, self.goal) }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.clear();
        for &(cell, tile) in &snapshot.tiles {
            self.set_tile(cell, tile);
        }
        self.set_ends(snapshot.ends);
        self.keep();
    }

    fn clear(&mut self) {
        for cell in self.placed.drain(..) {
            self.field.set_tile(cell, Tile::Ice);
        }
    }

    /// Starts afresh, with the free ends and as many of `tiles` as fit in random places.
    pub fn scatter(&mut self, tiles: impl Iterator<Item = Tile>, random: &mut Random) {
        self.clear();
        random.shuffle(&mut self.open);
        let ends = usize::from(self.has_free_start) + usize::from(self.goal.is_some());
        let start = if self.has_free_start { self.open[0] } else { self.start };
        self.set_ends((start, self.goal.map(|_| self.open[ends - 1])));
        for (index, tile) in (ends..self.open.len()).zip(tiles) {
            self.set_tile(self.open[index], tile);
        }
        self.keep();
    }

    /// A number that depends only on the board, and not on the order of the edits that made it.
    pub fn fingerprint(&self) -> u64 {
        let tiles = self.placed.iter().map(|&cell| (cell, self.field.tile(cell) as u64));
        let ends = [(self.start, 8), (self.goal.unwrap_or(0), 9)];
        tiles.chain(ends).fold(0, |sum, (cell, kind)| sum ^ Random::new(cell.into(), kind).word())
    }

    /// The draft as a board with the rules and the title of `sketch`.
    pub fn to_board(&self, sketch: &Sketch) -> Result<Board> {
        let field = &self.field;
        let tiles = field.cells().map(|cell| field.tile(cell)).collect();
        let goals = field.goals().iter().map(|&goal| field.point(goal)).collect();
        let mut board =
            Board::new(field.size(), tiles, field.point(self.start), goals, sketch.board.rules())?;
        board.set_title(sketch.board.title().unwrap_or_default());
        Ok(board)
    }
}

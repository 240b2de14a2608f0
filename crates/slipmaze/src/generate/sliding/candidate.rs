//! The board that the search edits. An edit takes time for the tiles placed, and none for the area.

use super::{
    Sketch,
    item::{self, Item},
};
use crate::{
    Board, Fence, Mechanic, Point, Result, Tile, memory,
    random::Random,
    solve::{
        general::{Part, SearchBoard},
        index::TileIndex,
    },
};

pub(super) struct Candidate {
    pub board: SearchBoard,
    pub start: TileIndex,
    /// The goal, if the sketch leaves it free.
    goal: Option<TileIndex>,
    /// For each open tile, what the search has put there.
    items: Vec<Item>,
    /// The open tiles that hold an item.
    placed: Vec<TileIndex>,
    /// The other tiles that are not ice.
    fixed: Vec<TileIndex>,
    /// The tiles, pieces and fences of the sketch that belong to a mechanic.
    fixed_parts: Vec<(Mechanic, Part)>,
    open: Vec<TileIndex>,
    is_open: Vec<bool>,
    has_free_start: bool,
    has_outline: bool,
    /// The items that were replaced since [`Candidate::keep`], and the ends at that time.
    replaced: Vec<(TileIndex, Item)>,
    kept_ends: (TileIndex, Option<TileIndex>),
}

/// What the search has chosen in a candidate.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    items: Vec<(TileIndex, Item)>,
    ends: (TileIndex, Option<TileIndex>),
}

impl Candidate {
    /// The sketch with ice on its open tiles, which must have room for its free ends.
    pub fn new(sketch: &Sketch, mechanics: &[Mechanic]) -> Result<Self> {
        let mut board = SearchBoard::new(&sketch.board)?;
        if !mechanics.is_empty() {
            board.allow_any_part()?;
        }
        let mut is_open = memory::filled(false, board.grid().len())?;
        let mut open = Vec::new();
        for (point, _) in sketch.tiles().filter(|(_, tile)| tile.is_none()) {
            let index = board.grid().index(point);
            board.set_tile(index, Tile::Ice);
            is_open[index] = true;
            memory::push(&mut open, index)?;
        }
        let start = if sketch.has_free_start { open[0] } else { board.grid().index(sketch.board.start()) };
        let goal = open.last().copied().filter(|_| sketch.has_free_goal);
        let fixed = board.grid().indices().filter(|&index| board.tile(index) != Tile::Ice).collect();
        let mut candidate = Self {
            items: memory::filled(Item::NOTHING, board.grid().len())?,
            fixed_parts: fixed_parts(sketch, &board),
            board,
            start,
            goal,
            placed: Vec::new(),
            fixed,
            open,
            is_open,
            has_free_start: sketch.has_free_start,
            has_outline: sketch.is_outline,
            replaced: Vec::new(),
            kept_ends: (start, goal),
        };
        candidate.set_ends((start, goal));
        Ok(candidate)
    }

    pub fn placed(&self) -> &[TileIndex] {
        &self.placed
    }

    pub fn fixed(&self) -> &[TileIndex] {
        &self.fixed
    }

    pub fn open(&self) -> &[TileIndex] {
        &self.open
    }

    pub fn has_free_start(&self) -> bool {
        self.has_free_start
    }

    /// The goal, if the sketch leaves it free.
    pub fn free_goal(&self) -> Option<TileIndex> {
        self.goal
    }

    /// Whether the search chooses the tile at `index`.
    #[inline]
    pub fn is_open(&self, index: TileIndex) -> bool {
        self.is_open[index]
    }

    /// Whether `index` is open, and holds no item and no end.
    #[inline]
    pub fn is_vacant(&self, index: TileIndex) -> bool {
        self.is_open[index]
            && self.items[index] == Item::NOTHING
            && index != self.start
            && !self.board.is_goal(index)
    }

    #[inline]
    pub fn item(&self, index: TileIndex) -> Item {
        self.items[index]
    }

    /// The item at `index`, as a part of the board.
    pub fn part(&self, index: TileIndex) -> Part {
        match self.items[index] {
            Item::Tile(_) => Part::Tile(index),
            Item::Piece(_) => Part::Piece(index),
            Item::Fence(side) => Part::Fence(index, side),
        }
    }

    /// Every tile of that kind, placed or fixed, but for an outline.
    pub fn tiles_of(&self, kind: Tile) -> Vec<Part> {
        let indices = self.fixed.iter().filter(|_| !self.has_outline).chain(&self.placed).copied();
        indices.filter(|&index| self.board.tile(index) == kind).map(Part::Tile).collect()
    }

    /// All that belongs to `mechanic`, placed or fixed.
    pub fn parts_of(&self, mechanic: Mechanic) -> Vec<Part> {
        let fixed = self.fixed_parts.iter().filter(|fixed| fixed.0 == mechanic).map(|fixed| fixed.1);
        fixed.chain(self.placed_of(mechanic).map(|index| self.part(index))).collect()
    }

    fn placed_of(&self, mechanic: Mechanic) -> impl Iterator<Item = TileIndex> {
        self.placed.iter().copied().filter(move |&index| self.items[index].mechanic() == Some(mechanic))
    }

    /// The form in which one more `item` can be added, if it can: a portal gets a digit that is free.
    pub fn one_more(&self, item: Item) -> Option<Item> {
        let Some(mechanic) = item.mechanic() else { return Some(item) };
        if self.placed_of(mechanic).count() >= item::most_items(mechanic) {
            return None;
        }
        match item {
            Item::Piece(piece) => self.board.has_room_for(piece).then_some(item),
            _ if mechanic == Mechanic::Portals => self.board.unused_portal().map(Item::Tile),
            _ => Some(item),
        }
    }

    /// Whether `item` can stand on a tile that is vacant. A fence cannot double one of the sketch.
    pub fn fits(&self, index: TileIndex, item: Item) -> bool {
        !matches!(item, Item::Fence(side) if self.board.has_fence(index, side))
    }

    /// Replaces the item of an open place.
    pub fn put(&mut self, index: TileIndex, item: Item) {
        self.replaced.push((index, self.items[index]));
        self.set_item(index, item);
    }

    /// Takes away the item of an open place, and a portal's twin with it.
    pub fn remove(&mut self, index: TileIndex) {
        for index in std::iter::once(index).chain(self.board.twin_of(index)) {
            self.put(index, Item::NOTHING);
        }
    }

    fn set_item(&mut self, index: TileIndex, item: Item) {
        if self.items[index] != Item::NOTHING
            && let Some(index) = self.placed.iter().rposition(|&placed| placed == index)
        {
            self.placed.swap_remove(index);
        }
        if item != Item::NOTHING {
            self.placed.push(index);
        }
        self.show(index, item);
    }

    /// Replaces the item on the board.
    fn show(&mut self, index: TileIndex, item: Item) {
        match std::mem::replace(&mut self.items[index], item) {
            Item::Tile(_) => {}
            Item::Piece(_) => self.board.set_piece(index, None),
            Item::Fence(side) => self.board.set_fence(index, side, false),
        }
        self.board.set_tile(index, if let Item::Tile(tile) = item { tile } else { Tile::Ice });
        match item {
            Item::Tile(_) => {}
            Item::Piece(piece) => self.board.set_piece(index, Some(piece)),
            Item::Fence(side) => self.board.set_fence(index, side, true),
        }
    }

    /// Moves the free goal.
    pub fn set_goal(&mut self, index: TileIndex) {
        self.goal = Some(index);
        self.board.clear_goals();
        self.board.add_goal(index);
    }

    fn set_ends(&mut self, (start, goal): (TileIndex, Option<TileIndex>)) {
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

    /// Takes back the changes since [`Candidate::keep`].
    pub fn undo(&mut self) {
        while let Some((index, item)) = self.replaced.pop() {
            self.set_item(index, item);
        }
        self.set_ends(self.kept_ends);
    }

    pub fn snapshot(&self) -> Snapshot {
        let items = self.placed.iter().map(|&index| (index, self.items[index])).collect();
        Snapshot { items, ends: (self.start, self.goal) }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.clear();
        for &(index, item) in &snapshot.items {
            self.set_item(index, item);
        }
        self.set_ends(snapshot.ends);
        self.keep();
    }

    fn clear(&mut self) {
        while let Some(index) = self.placed.pop() {
            self.show(index, Item::NOTHING);
        }
    }

    /// Starts afresh, with the free ends and as many of `items` as fit in random places.
    pub fn scatter(&mut self, items: impl Iterator<Item = Item>, random: &mut Random) {
        self.clear();
        random.shuffle(&mut self.open);
        let mut used = usize::from(self.has_free_start) + usize::from(self.goal.is_some());
        let start = if self.has_free_start { self.open[0] } else { self.start };
        self.set_ends((start, self.goal.map(|_| self.open[used - 1])));
        for item in items {
            let Some(item) = self.one_more(item) else { continue };
            let places = used..used + item.tiles_needed();
            if places.end <= self.open.len() && self.fits(self.open[used], item) {
                used = places.end;
                places.for_each(|place| self.set_item(self.open[place], item));
            }
        }
        self.keep();
    }

    /// A number that depends only on the board, and not on the order of the edits that made it.
    pub fn hash(&self) -> u64 {
        const START_KIND: u64 = 8;
        const GOAL_KIND: u64 = 9;
        let tiles = self.placed.iter().map(|&index| (index, self.items[index].number()));
        let ends = [(self.start, START_KIND), (self.goal.unwrap_or_default(), GOAL_KIND)];
        tiles.chain(ends).fold(0, |sum, (index, kind)| sum ^ Random::new(index.0.into(), kind).word())
    }

    /// The placed portals, with the lowest digits that the sketch leaves free. Edits leave gaps among them.
    fn portals_in_order(&self) -> Vec<(Point, Tile)> {
        let is_fixed = |&portal: &Tile| self.fixed.iter().any(|&index| self.board.tile(index) == portal);
        let free: Vec<_> = Tile::PORTALS.iter().copied().filter(|portal| !is_fixed(portal)).collect();
        let pairs = free
            .iter()
            .map(|&portal| self.placed.iter().filter(move |&&index| self.board.tile(index) == portal));
        let used = pairs.filter(|pair| pair.clone().next().is_some()).zip(&free);
        used.flat_map(|(pair, &portal)| pair.map(move |&index| (self.board.grid().point(index), portal)))
            .collect()
    }

    /// The candidate as a board with the rules, the title and the custom keys of `sketch`.
    pub fn to_board(&self, sketch: &Sketch) -> Result<Board> {
        let board = &self.board;
        let tiles = board.grid().indices().map(|index| board.tile(index)).collect();
        let goals = board.goals().iter().map(|&goal| board.grid().point(goal)).collect();
        let points = |pieces: &[TileIndex]| pieces.iter().map(|&piece| board.grid().point(piece)).collect();
        let (stones, crates, ground) = (points(board.stones()), points(board.crates()), board.ground());
        let mut fences = sketch.board.fences().to_vec();
        for &index in &self.placed {
            if let Item::Fence(side) = self.items[index] {
                fences.push(Fence { cell: board.grid().point(index), side });
            }
        }
        let mut board = Board::new(
            board.grid().size(),
            tiles,
            board.grid().point(self.start),
            goals,
            sketch.board.rules(),
        )?;
        board.set_title(sketch.board.title().unwrap_or_default());
        board.set_tiles(&self.portals_in_order())?;
        board.set_pieces(stones, crates)?;
        board.set_fences(fences)?;
        board.set_ground(ground)?;
        board.set_custom_keys(
            sketch.board.custom_keys().map(|(name, text)| (name.into(), text.into())).collect(),
        )?;
        Ok(board)
    }
}

fn fixed_parts(sketch: &Sketch, board: &SearchBoard) -> Vec<(Mechanic, Part)> {
    let grid = board.grid();
    let tiles = grid.indices().filter_map(|index| Some((board.tile(index).mechanic()?, Part::Tile(index))));
    let stones = board.stones().iter().map(|&index| (Mechanic::Stones, Part::Piece(index)));
    let crates = board.crates().iter().map(|&index| (Mechanic::Crates, Part::Piece(index)));
    let fence = |fence: &Fence| (Mechanic::Fences, Part::Fence(grid.index(fence.cell), fence.side));
    tiles.chain(stones).chain(crates).chain(sketch.board.fences().iter().map(fence)).collect()
}

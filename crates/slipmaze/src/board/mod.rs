//! A puzzle on square tiles: a maze if it has no ice, a curling rink if it is all ice.

mod class;
mod extras;
mod fence;
mod mechanic;
pub(crate) mod movement;
mod pieces;
#[cfg(test)]
mod random;
mod resize;
mod rules;
mod state;
mod tile;
mod trace;

use class::TileCounts;
pub(crate) use class::{Class, Family};
use extras::Extras;
pub(crate) use extras::portal_pair;
pub use fence::Fence;
pub use mechanic::Mechanic;
pub use movement::{Landing, Move};
pub use pieces::Throw;
pub(crate) use pieces::{MAX_CRATES, MAX_STONES, Piece};
pub use rules::{Edge, Finish, RuleSet, Rules};
pub use state::State;
pub(crate) use tile::Effect;
pub use tile::Tile;
pub use trace::{Jump, Push, Trace};

use crate::{
    Error, Point, Result, Size,
    ends::{self, Ends},
    memory,
};

/// A rectangle of tiles with a start, goals and rules. It may also have more stones, crates and fences.
///
/// A board cannot be wrong: its ends and pieces stand on floor or ice, each portal has one twin, and there is a goal
/// or a gem.
///
/// ```
/// use slipmaze::{Board, Puzzle, RuleSet};
///
/// let board = Board::from_rows(RuleSet::Ice, "S..#\n....\n..G.")?;
/// let outcome = Puzzle::from(board).solve()?;
/// assert_eq!(outcome.route().and_then(|route| route.letters()).as_deref(), Some("RD"));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    tile_counts: TileCounts,
    ends: Ends,
    rules: Rules,
    title: Option<String>,
    extras: Option<Box<Extras>>,
}

impl Board {
    /// A board of `tiles` in reading order.
    ///
    /// # Errors
    /// If the tiles do not fill `size`, there is neither a goal nor a gem, an end is off the board or not on floor or
    /// ice, or a portal does not have one twin.
    pub fn new(size: Size, tiles: Vec<Tile>, start: Point, goals: Vec<Point>, rules: Rules) -> Result<Self> {
        if tiles.len() != size.area() {
            return Err(Error::invalid(format!("{} tiles do not fill a board of {size}", tiles.len())));
        }
        let tile_counts = TileCounts::of(&tiles);
        let ends = ends_on(size, &tiles, tile_counts.has(Tile::Gem), start, goals)?;
        let mut board = Self { size, tiles, tile_counts, ends, rules, title: None, extras: None };
        if !board.has_plain_tiles() {
            board.pair_portals()?;
            board.set_ground(board.ground())?;
        }
        Ok(board)
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `point`, or `None` beyond the edge.
    #[inline]
    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.size.contains(point).then(|| self.tiles[self.size.index(point)])
    }

    /// All tiles, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The rows of tiles, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Tile]> {
        self.tiles.chunks_exact(self.size.width())
    }

    /// Where the main stone starts.
    pub fn start(&self) -> Point {
        self.ends.start()
    }

    /// The goals, in reading order. Reaching any one wins, once no gem is left. With no goal, the last gem wins.
    pub fn goals(&self) -> &[Point] {
        self.ends.goals()
    }

    /// Whether `point` is a goal.
    #[inline]
    pub fn is_goal(&self, point: Point) -> bool {
        self.ends.is_goal(point)
    }

    /// Whether it is won before the first move.
    pub(crate) fn is_won_at_start(&self) -> bool {
        self.is_goal(self.start()) && !self.has_tile(Tile::Gem)
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its title. This is someone's text: escape it before showing it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Replaces the title. Line breaks become spaces, and an empty title is none.
    pub fn set_title(&mut self, title: &str) {
        self.title = crate::puzzle::one_line(title);
    }

    /// Replaces the rules.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// Moves the start and the goals.
    ///
    /// # Errors
    /// As for [`Board::new`], or if a piece stands on `start`; the board is then unchanged.
    pub fn set_ends(&mut self, start: Point, goals: Vec<Point>) -> Result<()> {
        if let Some(piece) = self.piece_name_at(start) {
            return Err(ends::misplaced("start", start, &format!("shares its tile with a {piece}")));
        }
        self.ends = ends_on(self.size, &self.tiles, self.has_tile(Tile::Gem), start, goals)?;
        Ok(())
    }

    /// Replaces one tile. Portals come and go in pairs, by [`Board::set_tiles`].
    ///
    /// # Errors
    /// As for [`Board::set_tiles`].
    pub fn set_tile(&mut self, point: Point, tile: Tile) -> Result<()> {
        self.check_tile(point, tile)?;
        let ground = self.ground();
        let old = self.replace_tile(point, tile);
        self.keep_or_restore(&[(point, tile)], &[(point, old)], ground)
    }

    /// Replaces several tiles at once.
    ///
    /// # Errors
    /// If a point is off the board, an end or a piece would no longer stand on floor or ice, a portal would not have
    /// one twin, or neither a goal nor a gem would be left. The board is then unchanged.
    pub fn set_tiles(&mut self, tiles: &[(Point, Tile)]) -> Result<()> {
        tiles.iter().try_for_each(|&(point, tile)| self.check_tile(point, tile))?;
        let ground = self.ground();
        let old: Vec<_> =
            tiles.iter().map(|&(point, tile)| (point, self.replace_tile(point, tile))).collect();
        self.keep_or_restore(tiles, &old, ground)
    }

    /// Keeps the `new` tiles, which are in place, if the board is sound with them. Otherwise it puts back the `old`.
    fn keep_or_restore(&mut self, new: &[(Point, Tile)], old: &[(Point, Tile)], ground: Tile) -> Result<()> {
        let mut kinds = new.iter().chain(old).map(|&(_, tile)| tile);
        if kinds.clone().all(Tile::is_plain) {
            return Ok(());
        }
        let checked = if self.goals().is_empty() && !self.has_tile(Tile::Gem) {
            Err(Error::invalid("a board with no goal needs a gem").with_help("add a goal first"))
        } else if kinds.any(|tile| tile.effect() == Effect::Teleport) {
            self.pair_portals()
        } else {
            Ok(())
        };
        if checked.is_err() {
            for &(point, tile) in old.iter().rev() {
                self.replace_tile(point, tile);
            }
        }
        checked.and_then(|()| self.set_ground(ground))
    }

    fn check_tile(&self, point: Point, tile: Tile) -> Result<()> {
        if !self.size.contains(point) {
            return Err(Error::invalid(format!("{point} is off the {} board", self.size)));
        }
        let is_end = point == self.start() || self.is_goal(point);
        match is_end.then_some("end").or(self.piece_name_at(point)).filter(|_| !tile.is_ground()) {
            None => Ok(()),
            Some(role) => Err(Error::invalid(format!(
                "{} cannot stand under the {role} at {point}",
                with_article(tile)
            ))
            .with_help(format!("move the {role} first"))),
        }
    }

    /// Gives the tile that was there.
    fn replace_tile(&mut self, point: Point, tile: Tile) -> Tile {
        let old = std::mem::replace(&mut self.tiles[self.size.index(point)], tile);
        self.tile_counts.replace(old, tile);
        old
    }

    /// The board as it stands in `state`, which is neither won nor lost: the pieces begin where they rest, changed
    /// tiles have their new form, and the keys are in hand.
    ///
    /// It is for searching only. A piece may rest on a portal or an arrow, which no file can say.
    pub(crate) fn resumed(&self, state: &State) -> Result<Self> {
        let mut tiles = memory::reserved(self.tiles.len())?;
        tiles.extend_from_slice(&self.tiles);
        let ends = Ends::with_any_goals(state.position(), self.goals().to_vec(), |_| Ok(()))?;
        let mut board = Self { tiles, ends, title: None, extras: self.extras.clone(), ..*self };
        for point in state.broken() {
            self.changed_tile(point).map(|tile| board.replace_tile(point, tile));
        }
        board.edit_extras(|extras| {
            (extras.stones, extras.crates) = (state.stones().to_vec(), state.crates().to_vec());
            extras.keys_in_hand = state.keys() as u32;
        });
        board.set_ground(self.ground())?;
        Ok(board)
    }
}

fn ends_on(size: Size, tiles: &[Tile], has_gems: bool, start: Point, goals: Vec<Point>) -> Result<Ends> {
    let check = |end| check_end(size, tiles, end);
    if has_gems { Ends::with_any_goals(start, goals, check) } else { Ends::new(start, goals, check) }
}

fn with_article(tile: Tile) -> String {
    format!("{} {tile}", if tile == Tile::UpArrow { "an" } else { "a" })
}

fn check_inside(size: Size, point: Point) -> Result<(), String> {
    let last = Point::new(size.height() - 1, size.width() - 1);
    if size.contains(point) {
        Ok(())
    } else {
        Err(format!("is off the {size} board, which runs from 0,0 to {last}"))
    }
}

/// Says what is wrong with an end or a piece at that place.
pub(crate) fn check_end(size: Size, tiles: &[Tile], end: Point) -> Result<(), String> {
    check_inside(size, end)?;
    match tiles[size.index(end)] {
        tile if tile.is_ground() => Ok(()),
        tile if tile.is_plain() => Err(format!("is inside {}", with_article(tile))),
        tile => Err(format!("is on {}, and must begin on plain floor or ice", with_article(tile))),
    }
}

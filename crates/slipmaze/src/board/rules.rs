//! What happens at the edge, how one wins, and in how many moves.

use crate::{Tile, names::named};

/// What lies beyond the edge of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// A wall, which stops you.
    #[default]
    Wall,
    /// A hole: leaving the board loses.
    Fall,
    /// The far side of the board.
    Wrap,
}

named!(Edge, "an edge", { Wall => "wall", Fall => "fall", Wrap => "wrap" });

/// How a goal is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// By entering it, even in mid-slide.
    #[default]
    Catch,
    /// By coming to rest on it.
    Stop,
}

named!(Finish, "a finish", { Catch => "catch", Stop => "stop" });

/// The rules of one board. Start from [`RuleSet::rules`] or the default, and change the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What lies beyond the edge.
    pub edge: Edge,
    /// How a goal is won.
    pub finish: Finish,
    /// The most moves that a win may take. It counts moves, not changes of direction.
    pub limit: Option<u32>,
}

impl Rules {
    /// Whether a win in that many moves is within the limit.
    pub fn allows(self, moves: usize) -> bool {
        self.limit.is_none_or(|limit| moves <= limit as usize)
    }
}

/// A named game: its ground, its obstacle and its default [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Floor and walls: a maze on tiles.
    #[default]
    Walk,
    /// Ice and walls, with a wall around the board.
    Ice,
    /// Curling 2.0: ice and blocks, an open edge, and ten throws.
    Curling,
}

named!(RuleSet, "a rule set", { Walk => "walk", Ice => "ice", Curling => "curling" });

impl RuleSet {
    /// The tile that `.` stands for.
    pub const fn ground(self) -> Tile {
        match self {
            Self::Walk => Tile::Floor,
            Self::Ice | Self::Curling => Tile::Ice,
        }
    }

    /// The tile that `#` stands for.
    pub const fn obstacle(self) -> Tile {
        match self {
            Self::Walk | Self::Ice => Tile::Wall,
            Self::Curling => Tile::Block,
        }
    }

    /// Its default rules.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Walk | Self::Ice => Rules { edge: Edge::Wall, finish: Finish::Catch, limit: None },
            Self::Curling => Rules { edge: Edge::Fall, finish: Finish::Catch, limit: Some(10) },
        }
    }
}

//! What the class or the properties of a tile, an object or a layer say that it is.

use super::{element::Element, remarks::Remarks};
use crate::{Direction, Result, Tile, error::quote};

/// The property that overrides all else.
pub(super) const OWN_PROPERTY: &str = "slipmaze";

/// The known names, in short, for messages.
pub(super) const NAMES: &str = "wall, floor, ice, hole, start, goal or ignore";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Tile(Tile),
    /// The ground of the rule set.
    Ground,
    /// The obstacle of the rule set.
    Obstacle,
    /// It changes nothing that lies under it. With nothing there, it is the ground.
    Passable,
    /// As if it were not there.
    Ignored,
    Mark(Mark),
    /// A bit for each of [`Direction::ALL`].
    Fences(u8),
}

/// What stands on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Start,
    Goal,
    Stone,
    Crate,
}

impl Meaning {
    /// What `name` means, whatever its case and its separators.
    pub fn named(name: &str) -> Option<Self> {
        let is_letter = |letter: &char| !"-_ ".contains(*letter);
        let name: String = name.chars().filter(is_letter).take(40).collect::<String>().to_ascii_lowercase();
        let is_named = |tile: &&Tile| tile.name().chars().filter(is_letter).eq(name.chars());
        if let Some(&tile) = Tile::ALL.iter().find(is_named) {
            return Some(Self::Tile(tile));
        }
        Some(match name.as_str() {
            "ground" => Self::Ground,
            "obstacle" | "solid" | "collides" | "collision" | "collidable" | "blocked" => Self::Obstacle,
            "walkable" | "passable" => Self::Passable,
            "slippery" => Self::Tile(Tile::Ice),
            "pit" => Self::Tile(Tile::Hole),
            "ignore" => Self::Ignored,
            "start" | "player" | "spawn" | "playerstart" | "playerspawn" => Self::Mark(Mark::Start),
            "goal" | "exit" | "finish" => Self::Mark(Mark::Goal),
            "stone" => Self::Mark(Mark::Stone),
            "crate" => Self::Mark(Mark::Crate),
            _ => return fence_sides(name.strip_prefix("fence")?).map(Self::Fences),
        })
    }

    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Obstacle | Self::Tile(Tile::Wall | Tile::Block))
    }

    /// What it is once its picture has been flipped or turned, which takes each direction to `turned` of it.
    pub fn turned(self, turned: impl Fn(Direction) -> Direction) -> Self {
        match self {
            Self::Fences(sides) => {
                let fenced = Direction::ALL.into_iter().filter(|&side| sides >> side as u8 & 1 == 1);
                Self::Fences(fenced.map(|side| 1 << turned(side) as u8).sum())
            }
            Self::Tile(tile) if Direction::ALL.iter().any(|&way| tile.turn(way) != way) => {
                let acts_alike = |other: &Tile| {
                    Direction::ALL.iter().all(|&way| other.turn(turned(way)) == turned(tile.turn(way)))
                };
                Self::Tile(Tile::ALL.iter().copied().find(acts_alike).unwrap_or(tile))
            }
            other => other,
        }
    }

    /// Its name in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tile(tile) => tile.name(),
            Self::Ground | Self::Passable => "ground",
            Self::Obstacle => "wall",
            Self::Ignored => "left out",
            Self::Mark(mark) => ["start", "goal", "stone", "crate"][mark as usize],
            Self::Fences(_) => "fence",
        }
    }
}

/// The sides in the rest of a name such as `fence-right-down`.
fn fence_sides(mut words: &str) -> Option<u8> {
    let mut sides = 0;
    while sides == 0 || !words.is_empty() {
        let (side, rest) = Direction::ALL
            .into_iter()
            .find_map(|side| Some((side, words.strip_prefix(&side.to_string())?)))?;
        (sides, words) = (sides | 1 << side as u8, rest);
    }
    Some(sides)
}

/// What `element` says that it is, if it does.
///
/// # Errors
/// If its [`OWN_PROPERTY`] has an unknown value, or it says two things that cannot both hold.
pub(super) fn of(element: &Element) -> Result<Option<Meaning>> {
    if let Some(value) = element.property(OWN_PROPERTY) {
        let fault = || format!("has the unknown value {} in its property `{OWN_PROPERTY}`", quote(value));
        return Meaning::named(value).map(Some).ok_or_else(|| element.error(fault(), format!("use {NAMES}")));
    }
    let claims = element.properties().filter_map(|(name, value)| claim(name, value.trim()));
    let mut found = element.class().and_then(Meaning::named);
    for claim in claims {
        found = Some(found.map_or(Ok(claim), |earlier| {
            combined(earlier, claim).or(combined(claim, earlier)).ok_or_else(|| {
                element.error(
                    format!(
                        "is both {} and {}, by its class and its properties",
                        earlier.name(),
                        claim.name()
                    ),
                    format!("say which in a property `{OWN_PROPERTY}`"),
                )
            })
        })?);
    }
    Ok(found)
}

/// Warns that `subject` has a name which, in most games, means a kind of wall or floor.
pub(super) fn warn_of_other_sense(subject: &str, meaning: Meaning, remarks: &mut Remarks) {
    let sense = match meaning {
        Meaning::Tile(Tile::Block) => "a block that breaks",
        Meaning::Mark(Mark::Stone) => "a stone that can be thrown",
        _ => return,
    };
    remarks.warn(format!(
        "{subject} is read as {sense}; to confirm or change that, give it the property `{OWN_PROPERTY}` with \
         the value `{}`, `wall` or `floor`",
        meaning.name()
    ));
}

/// What one property says: `type: wall`, `solid: true` or `walkable: false`.
fn claim(name: &str, value: &str) -> Option<Meaning> {
    if ["class", "type", "kind", "tile"].iter().any(|key| key.eq_ignore_ascii_case(name)) {
        return Meaning::named(value);
    }
    match (Meaning::named(name)?, value.to_ascii_lowercase().as_str()) {
        (meaning, "true" | "yes") | (meaning @ (Meaning::Obstacle | Meaning::Passable), "1") => Some(meaning),
        (Meaning::Passable, "false" | "no" | "0") => Some(Meaning::Obstacle),
        (Meaning::Obstacle | Meaning::Tile(Tile::Wall), "false" | "no" | "0") => Some(Meaning::Passable),
        _ => None,
    }
}

/// `exact`, if `general` agrees with it.
fn combined(exact: Meaning, general: Meaning) -> Option<Meaning> {
    let agrees = match general {
        Meaning::Obstacle => {
            exact.is_obstacle()
                || matches!(
                    exact,
                    Meaning::Tile(Tile::Door) | Meaning::Mark(Mark::Stone | Mark::Crate) | Meaning::Fences(_)
                )
        }
        Meaning::Passable => !exact.is_obstacle(),
        Meaning::Ground => matches!(exact, Meaning::Ground | Meaning::Tile(Tile::Floor | Tile::Ice)),
        _ => exact == general,
    };
    agrees.then_some(exact)
}

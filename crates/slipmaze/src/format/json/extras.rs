//! Reading the keys that version 2 adds. They take a pass of their own, as version 1 leaves their names to anyone.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, IgnoredAny},
};

use super::{
    outline::RawOutline,
    values::{FallibleList, JsonString, RawSide, WholeNumber, point},
};
use crate::{Board, Direction, Error, Fence, Puzzle, Result, custom_keys::PREFIX, error::quote, memory};

/// The keys that only a board has.
const BOARD_KEYS: [&str; 3] = ["stones", "crates", "fences"];

#[derive(Default)]
pub(super) struct RawExtras<'a> {
    stones: Option<FallibleList<[WholeNumber; 2]>>,
    crates: Option<FallibleList<[WholeNumber; 2]>>,
    fences: Option<FallibleList<RawSide<'a>>>,
    outline: Option<RawOutline>,
    custom_keys: Vec<(String, String)>,
}

impl<'de> Deserialize<'de> for RawExtras<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ExtrasVisitor)
    }
}

struct ExtrasVisitor;

impl<'de> de::Visitor<'de> for ExtrasVisitor {
    type Value = RawExtras<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut extras = RawExtras::default();
        while let Some(JsonString(key)) = object.next_key()? {
            match &*key {
                "stones" => extras.stones = object.next_value()?,
                "crates" => extras.crates = object.next_value()?,
                "fences" => extras.fences = object.next_value()?,
                "outline" => extras.outline = object.next_value()?,
                // These are the names in a puzzle file. To pass over one would change the answer.
                "stone" | "crate" | "fence" => return Err(de::Error::unknown_field(&key, &BOARD_KEYS)),
                name if name.starts_with(PREFIX) => {
                    memory::push(&mut extras.custom_keys, (name.to_owned(), object.next_value()?))
                        .map_err(|error| de::Error::custom(error.message()))?;
                }
                _ => _ = object.next_value::<IgnoredAny>()?,
            }
        }
        Ok(extras)
    }
}

impl RawExtras<'_> {
    /// The first key that lists a piece or a fence.
    fn board_key(&self) -> Option<&'static str> {
        let lengths = [
            items(self.stones.as_ref()).len(),
            items(self.crates.as_ref()).len(),
            items(self.fences.as_ref()).len(),
        ];
        BOARD_KEYS.into_iter().zip(lengths).find(|&(_, length)| length > 0).map(|(key, _)| key)
    }

    /// The first key that version 1 cannot hold, apart from the custom ones.
    pub fn later_key(&self) -> Option<&'static str> {
        self.board_key().or(self.outline.as_ref().map(|_| "outline"))
    }

    pub fn put_on(self, puzzle: &mut Puzzle) -> Result<()> {
        match (&mut *puzzle, self.board_key()) {
            (Puzzle::Board(_), _) if self.outline.is_some() => {
                return Err(Error::invalid("`outline` is for mazes of cells, and this is a board of tiles")
                    .with_help("leave the key out"));
            }
            (Puzzle::Board(board), _) => self.put_on_board(board)?,
            (Puzzle::Maze(_), Some(key)) => {
                return Err(Error::invalid(format!(
                    "`{key}` is for boards of tiles, and this is a maze of cells"
                ))
                .with_help("leave the key out"));
            }
            (Puzzle::Maze(maze), None) => {
                self.outline.map_or(Ok(()), |outline| maze.set_outline(outline.into_outline()?))?;
            }
        }
        puzzle.set_custom_keys(self.custom_keys)
    }

    fn put_on_board(&self, board: &mut Board) -> Result<()> {
        let places = |list| items(list).iter().copied().map(point).collect();
        board.set_pieces(places(self.stones.as_ref()), places(self.crates.as_ref()))?;
        let raw_fences = items(self.fences.as_ref());
        let mut fences = memory::reserved(raw_fences.len())?;
        for RawSide { cell, side: JsonString(name) } in raw_fences {
            let cell = point(*cell);
            let side = Direction::ALL.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(name));
            let side = side.ok_or_else(|| {
                Error::invalid(format!("there is no side {} at {cell} for a fence", quote(name)))
                    .with_help("use right, down, left or up")
            })?;
            fences.push(Fence { cell, side });
        }
        board.set_fences(fences)
    }
}

fn items<T>(list: Option<&FallibleList<T>>) -> &[T] {
    list.map_or(&[], |list| &list.0)
}

/// Whether `object`, which was read as `puzzle`, has custom keys that were passed over, as they are in version 1.
pub(crate) fn has_unread_custom_keys(object: &str, puzzle: &Puzzle) -> bool {
    let keys = || serde_json::from_str::<std::collections::BTreeMap<String, Option<IgnoredAny>>>(object);
    puzzle.custom_keys().len() == 0
        && object.contains(PREFIX)
        && keys().is_ok_and(|keys| keys.keys().any(|key| key.starts_with(PREFIX)))
}

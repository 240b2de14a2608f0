//! The growing tree: keep a list of cells, and carve on from the newest, the oldest or a random one.

use std::{collections::VecDeque, fmt, str::FromStr};

use crate::{
    Error, Result,
    error::quote,
    generate::maze::{canvas::Canvas, dice},
    grid::lattice::Lattice,
    random::Random,
};

const NAMES: [&str; 3] = ["newest", "oldest", "random"];

/// Which cell [`Algorithm::GrowingTree`](super::Algorithm::GrowingTree) grows from.
///
/// It parses from `newest`, `oldest`, `random`, `mix` (the default), or weights such as `newest:3,random:1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pick([u16; 3]);

impl Pick {
    /// Always the newest, which makes the backtracker's long corridors.
    pub const NEWEST: Self = Self([1, 0, 0]);
    /// Always the oldest, which makes straight corridors that fan out.
    pub const OLDEST: Self = Self([0, 1, 0]);
    /// Any, which makes many short dead ends.
    pub const RANDOM: Self = Self([0, 0, 1]);

    /// Each of the three in proportion to its weight.
    ///
    /// # Errors
    /// If every weight is 0.
    pub fn mix(newest: u16, oldest: u16, random: u16) -> Result<Self> {
        match [newest, oldest, random] {
            [0, 0, 0] => {
                Err(Error::invalid("every weight of the pick is 0").with_help("make one at least 1"))
            }
            weights => Ok(Self(weights)),
        }
    }
}

/// The newest and a random one, equally often.
impl Default for Pick {
    fn default() -> Self {
        Self([1, 0, 1])
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = NAMES.iter().zip(self.0).filter(|&(_, weight)| weight > 0);
        f.pad(&used.map(|(name, weight)| format!("{name}:{weight}")).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Pick {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.eq_ignore_ascii_case("mix") {
            return Ok(Self::default());
        }
        let mut weights = [None; 3];
        for part in text.split(',') {
            let (name, weight) = part.split_once(':').unwrap_or((part, "1"));
            let slot = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
            match (slot, weight.trim().parse()) {
                (Some(slot), Ok(weight)) if weights[slot].is_none() => weights[slot] = Some(weight),
                _ => {
                    return Err(Error::invalid(format!("{} is not a pick", quote(text)))
                        .with_help("use newest, oldest, random, mix, or weights such as newest:3,random:1"));
                }
            }
        }
        let [newest, oldest, random] = weights.map(Option::unwrap_or_default);
        Self::mix(newest, oldest, random)
    }
}

/// Stands in the list for a cell with no free neighbour, as taking it out of the middle would be slow.
const DONE: u32 = u32::MAX;

pub(super) fn carve<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    pick: Pick,
    mut random: Random,
) -> Result<()> {
    let [newest, oldest, any] = pick.0.map(usize::from);
    let mut list = VecDeque::from([canvas.plant(&mut random) as u32]);
    let mut done = 0;
    while !list.is_empty() {
        let word = random.word();
        let place = match dice::scaled(word as u32, newest + oldest + any) {
            roll if roll < newest => list.len() - 1,
            roll if roll < newest + oldest => 0,
            _ => {
                std::iter::repeat_with(|| random.below(list.len())).find(|&at| list[at] != DONE).unwrap_or(0)
            }
        };
        let cell = list[place] as usize;
        let free = canvas.free_sides(cell);
        if free == 0 {
            list[place] = DONE;
            done = tidy(&mut list, done + 1);
        } else {
            list.try_reserve(1)?;
            list.push_back(canvas.advance(cell, dice::one_of(free, word)) as u32);
        }
    }
    Ok(())
}

/// Sees that neither end of the list is done, nor more than a quarter of it. Takes and gives how many are.
fn tidy(list: &mut VecDeque<u32>, mut done: usize) -> usize {
    while list.back() == Some(&DONE) {
        list.pop_back();
        done -= 1;
    }
    while list.front() == Some(&DONE) {
        list.pop_front();
        done -= 1;
    }
    if done > list.len() / 4 {
        list.retain(|&cell| cell != DONE);
        return 0;
    }
    done
}

//! The things that move, and how a move names one of them.

use std::{fmt, str::FromStr};

use crate::{Board, Direction, Error, ErrorKind, Point, Result, ends::misplaced, error::quote};

/// The most stones that a board may have besides the one on its start.
pub(crate) const MAX_STONES: usize = 31;

/// The most crates that a board may have.
pub(crate) const MAX_CRATES: usize = 255;

/// Something that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// The stone that begins on the start. Goals count only for it.
    MainStone,
    OtherStone,
    Crate,
}

/// A move on a board with several stones: the tile that is thrown from, and the direction.
///
/// It prints and parses as `3,4L`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Throw {
    /// Where the stone stands.
    pub from: Point,
    /// Which way it sets out.
    pub direction: Direction,
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.direction.letter())
    }
}

impl FromStr for Throw {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut letters = text.trim().chars();
        let direction = letters.next_back().and_then(Direction::from_letter);
        let throw = letters.as_str().parse().ok().zip(direction);
        throw.map(|(from, direction)| Self { from, direction }).ok_or_else(|| {
            Error::invalid(format!("{} is not a move", quote(text)))
                .with_help("write the stone's ROW,COL and one of U, D, L and R, such as 3,4L")
        })
    }
}

impl Board {
    /// Where the stones begin, but for the one on the start, in reading order.
    pub fn stones(&self) -> &[Point] {
        &self.extras().stones
    }

    /// Where the crates begin, in reading order.
    pub fn crates(&self) -> &[Point] {
        &self.extras().crates
    }

    /// Replaces the [stones](Board::stones) and the [crates](Board::crates). They may begin on a goal.
    ///
    /// # Errors
    /// If one is not on floor or ice, or shares a tile with another or with the start; or if there are more than 31
    /// stones or 255 crates. The board is then unchanged.
    pub fn set_pieces(&mut self, mut stones: Vec<Point>, mut crates: Vec<Point>) -> Result<()> {
        let mut placed = vec![("start", self.start())];
        for (role, pieces, most) in [("stone", &stones, MAX_STONES), ("crate", &crates, MAX_CRATES)] {
            if pieces.len() > most {
                let fault = format!("there are more than {most} {role}s besides the stone on the start");
                return Err(Error::new(ErrorKind::TooLarge, fault).with_help(format!("use at most {most}")));
            }
            for &piece in pieces {
                super::check_end(self.size, &self.tiles, piece)
                    .map_err(|fault| misplaced(role, piece, &fault))?;
                if let Some((other, _)) = placed.iter().find(|&&(_, at)| at == piece) {
                    let other =
                        if *other == role { format!("another {role}") } else { format!("the {other}") };
                    return Err(misplaced(role, piece, &format!("shares its tile with {other}")));
                }
                placed.push((role, piece));
            }
        }
        stones.sort_unstable();
        crates.sort_unstable();
        self.edit_extras(|extras| (extras.stones, extras.crates) = (stones, crates));
        Ok(())
    }

    /// What messages call the stone or the crate that begins at `point`, if one does. The start is not counted.
    pub(super) fn piece_name_at(&self, point: Point) -> Option<&'static str> {
        let lists = [("stone", self.stones()), ("crate", self.crates())];
        lists.into_iter().find(|(_, pieces)| pieces.contains(&point)).map(|(name, _)| name)
    }
}

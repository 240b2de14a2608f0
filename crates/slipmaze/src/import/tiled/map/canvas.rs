//! Laying tiles and objects over each other, from the bottom layer up.

use super::{
    data::{Area, Chunk},
    element::Element,
    layers::Layer,
    legend::Legend,
    meaning::{Mark, Meaning, OWN_PROPERTY},
};
use crate::{Point, Result, RuleSet, Size, Tile, memory};

/// All that has been painted on one tile of the board.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Square {
    /// Floor or ice.
    pub ground: Option<Tile>,
    /// Any other tile.
    pub top: Option<Tile>,
    /// Whether it has a tile that is [passable](Meaning::Passable).
    pub has_passable: bool,
    /// A bit for each [`Mark`].
    marks: u8,
    /// A bit for each side.
    pub fences: u8,
}

impl Square {
    pub fn has(self, mark: Mark) -> bool {
        self.marks >> mark as u8 & 1 == 1
    }

    pub fn has_marks(self) -> bool {
        self.marks != 0
    }

    /// Whether it has no tile and no mark. It may have a fence.
    pub fn is_empty(self) -> bool {
        Self { fences: 0, ..self } == Self::default()
    }
}

pub(super) struct Canvas {
    pub bounds: Area,
    pub size: Size,
    pub squares: Vec<Square>,
    rule_set: RuleSet,
    /// The first place at which the order of the layers decided something, and how.
    pub overlap: Option<String>,
}

impl Canvas {
    pub fn new(bounds: Area, rule_set: RuleSet) -> Result<Self> {
        let size = Size::new(bounds.width as usize, bounds.height as usize)?;
        Ok(Self {
            bounds,
            size,
            squares: memory::filled(Square::default(), size.area())?,
            rule_set,
            overlap: None,
        })
    }

    /// Each place with its square, in reading order.
    pub fn places(&self) -> impl Iterator<Item = (Point, Square)> + '_ {
        self.squares.iter().enumerate().map(|(index, &square)| (self.size.point(index), square))
    }

    pub fn marked(&self, mark: Mark) -> Vec<Point> {
        self.places().filter(|(_, square)| square.has(mark)).map(|(place, _)| place).collect()
    }

    pub fn paint_tiles(&mut self, layer: &Layer, legend: &mut Legend) -> Result<()> {
        let of_layer = legend.of_layer(layer);
        for (x, y, number) in layer.chunks.iter().flat_map(Chunk::tiles) {
            self.paint(legend.of_tile(number, of_layer)?, x, y, layer.element)?;
        }
        Ok(())
    }

    pub fn paint_area(&mut self, meaning: Meaning, area: Area, object: &Element) -> Result<()> {
        for y in area.y..area.y + area.height as i64 {
            for x in area.x..area.x + area.width as i64 {
                self.paint(meaning, x, y, object)?;
            }
        }
        Ok(())
    }

    fn paint(&mut self, meaning: Meaning, x: i64, y: i64, source: &Element) -> Result<()> {
        let (row, col) = (usize::try_from(y - self.bounds.y).ok(), usize::try_from(x - self.bounds.x).ok());
        let Some(place) =
            row.zip(col).map(|(row, col)| Point::new(row, col)).filter(|&it| self.size.contains(it))
        else {
            return match meaning {
                Meaning::Passable | Meaning::Ignored => Ok(()),
                _ => Err(source.error(
                    format!("reaches outside the map, at x {x} and y {y} in tiles"),
                    format!("move it, or give it the property `{OWN_PROPERTY}` with the value `ignore`"),
                )),
            };
        };
        let square = &mut self.squares[self.size.index(place)];
        let tile = match meaning {
            Meaning::Tile(tile) => Some(tile),
            Meaning::Ground => Some(self.rule_set.ground()),
            Meaning::Obstacle => {
                Some(square.top.filter(|it| it.is_obstacle()).unwrap_or(self.rule_set.obstacle()))
            }
            _ => None,
        };
        match (square.top.filter(|_| self.overlap.is_none()), tile) {
            (Some(lower), Some(upper)) if lower != upper => {
                self.overlap =
                    Some(format!("at {place}, {upper} lies over {lower}, and only the upper tile counts"));
            }
            (Some(lower), None) if meaning == Meaning::Passable => {
                self.overlap =
                    Some(format!("at {place}, another tile lies over {lower}, which still counts"));
            }
            _ => {}
        }
        match (meaning, tile) {
            (_, Some(tile)) if tile.is_ground() => (square.ground, square.top) = (Some(tile), None),
            (_, Some(tile)) => square.top = Some(tile),
            (Meaning::Passable, _) => square.has_passable = true,
            (Meaning::Mark(mark), _) => square.marks |= 1 << mark as u8,
            (Meaning::Fences(sides), _) => square.fences |= sides,
            _ => {}
        }
        Ok(())
    }
}

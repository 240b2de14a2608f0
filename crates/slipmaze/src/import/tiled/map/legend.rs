//! What each tile number of a map is: by the walls that the user names, by its tileset, or by its layer.

use std::collections::BTreeMap;

use super::{
    element::Element,
    layers::Layer,
    limits::too_large,
    linked,
    meaning::{self, Meaning, NAMES, OWN_PROPERTY, warn_of_other_sense},
    named_walls::NamedWalls,
    remarks::{Remarks, list},
    tileset::{self, Tileset},
};
use crate::{Error, Message, Result, error::quote, format::ReadOptions};

const MOST_DIFFERENT_TILES: usize = 1 << 16;

/// One tile number that the map uses.
struct Entry {
    meaning: Option<Meaning>,
    class: Option<String>,
    /// How often it stands in a layer with nothing to say what it is.
    unexplained: usize,
}

pub(super) struct Legend {
    pub tilesets: Vec<Tileset>,
    /// The size of a tile of the map, in pixels.
    pub tile_size: [f64; 2],
    /// The tilesets of the templates, by the paths of those.
    pub template_tilesets: BTreeMap<String, Vec<Tileset>>,
    walls: Option<NamedWalls>,
    entries: BTreeMap<u32, Entry>,
    /// Whether any tile or object is known to be a wall or a block.
    pub has_obstacles: bool,
    has_named_wall: bool,
}

impl Legend {
    pub fn new(tilesets: Vec<Tileset>, options: &ReadOptions, tile_size: [f64; 2]) -> Result<Self> {
        Ok(Self {
            tilesets,
            tile_size,
            template_tilesets: BTreeMap::new(),
            walls: options.wall.as_deref().map(NamedWalls::parse).transpose()?,
            entries: BTreeMap::new(),
            has_obstacles: false,
            has_named_wall: false,
        })
    }

    pub fn walls(&self) -> Option<&NamedWalls> {
        self.walls.as_ref()
    }

    /// Whether the user has named `name`, a class or a layer, as a wall.
    pub fn is_named_wall(&mut self, name: Option<&str>) -> bool {
        let is_named = self.walls.as_ref().is_some_and(|walls| walls.has_name(name));
        self.has_named_wall |= is_named;
        is_named
    }

    /// What `layer` makes of the tiles and the objects that say nothing themselves.
    pub fn of_layer(&mut self, layer: &Layer) -> Option<Meaning> {
        if self.is_named_wall(layer.element.get("name")) {
            Some(Meaning::Obstacle)
        } else {
            layer.inherited.meaning
        }
    }

    /// What the tile `number` is as it looks, in a layer that means `of_layer`.
    pub fn of_tile(&mut self, number: u32, of_layer: Option<Meaning>) -> Result<Meaning> {
        let entry = self.entry(number)?;
        let meaning = match (entry.meaning, of_layer) {
            // A layer of collisions may be painted with any tile.
            (Some(Meaning::Passable | Meaning::Ground) | None, Some(meaning)) | (Some(meaning), _) => meaning,
            (None, None) => {
                entry.unexplained += 1;
                Meaning::Passable
            }
        };
        self.has_obstacles |= meaning.is_obstacle();
        Ok(if tileset::is_flipped(number) {
            meaning.turned(|way| tileset::flip(number, way))
        } else {
            meaning
        })
    }

    /// What the tile of an object says that it is, before any flip.
    pub fn of_object_tile(&mut self, number: u32) -> Result<Option<Meaning>> {
        Ok(self.entry(number)?.meaning)
    }

    fn entry(&mut self, number: u32) -> Result<&mut Entry> {
        let number = tileset::unflipped(number);
        if !self.entries.contains_key(&number) {
            if self.entries.len() == MOST_DIFFERENT_TILES {
                return Err(too_large(&format!("{MOST_DIFFERENT_TILES} different tiles")));
            }
            let tile = tileset::find(&self.tilesets, number).and_then(|(_, tile)| tile);
            let class = tile.and_then(Element::class).map(str::to_owned);
            let is_wall =
                self.is_named_wall(class.as_deref()) || self.walls().is_some_and(|it| it.has_number(number));
            self.has_named_wall |= is_wall;
            let meaning = if is_wall { Some(Meaning::Obstacle) } else { stated(&self.tilesets, number)? };
            self.entries.insert(number, Entry { meaning, class, unexplained: 0 });
        }
        Ok(self.entries.get_mut(&number).expect("it has been added"))
    }

    /// Tells how the tiles were read, or refuses them if too little is known.
    pub fn report(&self, remarks: &mut Remarks) -> Result<()> {
        self.check_unexplained(remarks)?;
        let mut by_meaning: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (&number, entry) in &self.entries {
            let meaning = entry.meaning.or((entry.unexplained > 0).then_some(Meaning::Passable));
            let found = tileset::find(&self.tilesets, number);
            // The tileset that slipmaze writes needs no explaining.
            let is_own = found.is_some_and(|(tileset, _)| tileset.name == "slipmaze");
            let Some(meaning) = meaning.filter(|_| !is_own) else { continue };
            by_meaning.entry(meaning.name()).or_default().push(describe(number, entry));
            if let Some((tileset, tile)) = found {
                self.warn_of_tileset(tileset, meaning, remarks);
                if tile.is_some_and(|tile| tile.property(OWN_PROPERTY).is_none()) {
                    warn_of_other_sense(&format!("the tile {number}"), meaning, remarks);
                }
            }
        }
        remarks
            .notes
            .extend(by_meaning.into_iter().map(|(name, numbers)| format!("{name}: {}", list(numbers))));
        Ok(())
    }

    fn warn_of_tileset(&self, tileset: &Tileset, meaning: Meaning, remarks: &mut Remarks) {
        if let Some(failure) = &tileset.failure {
            remarks.warn(format!("{failure}, so the classes of its tiles are not known"));
        }
        let is_large = (0..2).any(|axis| tileset.tile_size[axis] >= 2.0 * self.tile_size[axis]);
        if is_large && meaning != Meaning::Passable {
            remarks.warn(format!(
                "the tileset {} has larger tiles than the map; in a tile layer, each counts only at its \
                 bottom left",
                quote(&tileset.name)
            ));
        }
    }

    /// Tiles of which nothing is said are ground, if it is known which tiles are walls.
    fn check_unexplained(&self, remarks: &mut Remarks) -> Result<()> {
        let unexplained = || self.entries.iter().filter(|(_, entry)| entry.unexplained > 0);
        if unexplained().next().is_none() {
            return Ok(());
        }
        let found = list(unexplained().map(|(&number, entry)| match entry.unexplained {
            1 => format!("{} in 1 place", describe(number, entry)),
            count => format!("{} in {count} places", describe(number, entry)),
        }));
        let name_walls =
            Message::template("name the walls with {wall NUMBERS}, such as 2,5..8, or give {wall none}");
        let mut cure = name_walls + format!("; or in Tiled, give each tile a class such as {NAMES}");
        let failure =
            unexplained().find_map(|(&number, _)| tileset::find(&self.tilesets, number)?.0.failure.as_ref());
        if failure.is_some() {
            cure = Message::from("give the map by its path, with its tileset in place; or ") + cure;
        }
        let fault = match (&self.walls, failure) {
            (Some(walls), _)
                if self.has_named_wall || walls.has_number(0) || walls.has_name(Some("none")) =>
            {
                return Ok(());
            }
            (Some(_), _) => Message::template("{wall} names no tile of this map"),
            (None, Some(failure)) => format!("{failure}, so nothing says what its tiles are").into(),
            (None, None) if unexplained().any(|(_, entry)| entry.class.is_some()) => {
                "some tiles have an unknown class".into()
            }
            (None, None) if self.has_obstacles => {
                let doubt =
                    format!("some tiles have no class, and are read as ground: {found}; if that is wrong, ");
                remarks.warn(Message::from(doubt) + cure);
                return Ok(());
            }
            (None, None) => "nothing says which tiles are walls".into(),
        };
        Err(Error::invalid(fault + format!("; found {found}")).with_help(cure))
    }
}

/// What the tile `number` says that it is.
pub(super) fn stated(tilesets: &[Tileset], number: u32) -> Result<Option<Meaning>> {
    let Some((tileset, Some(tile))) = tileset::find(tilesets, number) else { return Ok(None) };
    meaning::of(tile).map_err(|error| linked::in_file("tileset", &tileset.name, &error))
}

fn describe(number: u32, entry: &Entry) -> String {
    entry.class.as_deref().map_or_else(|| number.to_string(), |class| format!("{number} ({})", quote(class)))
}

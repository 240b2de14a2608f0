//! The cells of a grid that a maze will cover: all of them, or the largest piece of a mask or an outline.

use super::{mask::Mask, outline::Fit};
use crate::{
    Door, Error, Grid, Maze, Message, Result, Shape,
    grid::{CellId, Side, flood::Flood, lattice::Links},
    memory,
    silhouette::PossibleDoor,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Zone {
    Inside,
    /// Left out, and enclosed by the maze.
    Hole,
    Outside,
}

/// Cells that are all connected, and at least one.
pub(super) struct Region {
    grid: Grid,
    links: Links,
    /// The zone of each cell. Empty if there is no mask.
    zones: Vec<Zone>,
    count: usize,
    /// A warning, if pieces of the mask were dropped.
    pub(super) warning: Option<String>,
    pub(super) fit: Option<Fit>,
    /// Within an outline, the only doors that there may be. Sorted.
    pub(super) outline_doors: Vec<PossibleDoor>,
}

impl Region {
    pub(super) fn new(grid: Grid, mask: Option<&Mask>) -> Result<Self> {
        let count = grid.cell_count();
        let mut region = Self {
            grid,
            links: Links::new(grid)?,
            zones: Vec::new(),
            count,
            warning: None,
            fit: None,
            outline_doors: Vec::new(),
        };
        match mask {
            Some(mask) => region.apply_mask(mask)?,
            None if grid.shape() == Shape::Square => {}
            None => region.require_connected()?,
        }
        Ok(region)
    }

    pub(super) fn within(fit: Fit) -> Result<Self> {
        let grid = fit.grid();
        let mut zones = memory::filled(Zone::Outside, grid.cell_count())?;
        fit.cells.iter().for_each(|&cell| zones[grid.index(cell)] = Zone::Inside);
        let links = Links::only(grid, |cell, side| fit.allows_passage(cell, side))?;
        Ok(Self {
            grid,
            links,
            zones,
            count: fit.cells.len(),
            warning: None,
            outline_doors: fit.possible_doors(),
            fit: Some(fit),
        })
    }

    /// Gives a maze of these cells its outline, if there is one.
    pub(super) fn with_outline(&self, mut maze: Maze) -> Result<Maze> {
        if let Some(fit) = &self.fit {
            maze.set_cut_outline(fit.placed.clone(), fit.plan.cut())?;
        }
        Ok(maze)
    }

    fn require_connected(&self) -> Result<()> {
        let (shape, size) = (self.grid.shape(), self.grid.size());
        let sample = self.grid.sample()?;
        let (links, count) =
            (if sample == self.grid { &self.links } else { &Links::new(sample)? }, sample.cell_count());
        if Flood::new(links, count)?.fill(CellId::new(0), |_| true).len() == count {
            return Ok(());
        }
        Err(Error::invalid(format!("a {shape} grid of {size} is not connected, so no maze can cover it"))
            .with_help("make it at least 2 cells wide"))
    }

    fn apply_mask(&mut self, mask: &Mask) -> Result<()> {
        let (links, len) = (&self.links, self.count);
        let covered = mask.cover(self.grid)?;
        let mut flood = Flood::new(links, len)?;
        let (mut pieces, mut largest) = (0, 0..0);
        for first in CellId::all(len).filter(|&cell| covered[cell]) {
            let before = flood.reached().len();
            let size = flood.spread(first, |cell| links.sides_towards(cell, |next| covered[next])).len();
            pieces += usize::from(size > 0);
            if size > largest.len() {
                largest = before..before + size;
            }
        }
        if pieces == 0 {
            return Err(Error::invalid(format!("the mask covers no cell at a size of {}", self.grid.size()))
                .with_help(Message::template("use a larger {size}, or a mask with a bolder shape")));
        }
        self.count = largest.len();
        self.warning = (pieces > 1).then(|| {
            let (kept, all) = (self.count, flood.reached().len());
            format!("the mask falls into {pieces} pieces; using the largest, with {kept} of its {all} cells")
        });
        self.zones = memory::filled(Zone::Hole, len)?;
        for cell in flood.reached().skip(largest.start).take(largest.len()) {
            self.zones[cell] = Zone::Inside;
        }
        drop(flood);
        self.find_outside()
    }

    /// Marks the cells that are left out and can be reached from beyond the grid.
    fn find_outside(&mut self) -> Result<()> {
        let (grid, links, zones) = (self.grid, &self.links, &self.zones);
        let mut flood = Flood::new(links, zones.len())?;
        for (id, cell) in grid.numbered_cells().filter(|&(id, _)| zones[id] == Zone::Hole) {
            if grid.sides(cell).any(|side| links.beyond(id, Side::new(side)).is_none()) {
                flood.spread(id, |cell| links.sides_towards(cell, |next| zones[next] == Zone::Hole));
            }
        }
        flood.reached().for_each(|cell| self.zones[cell] = Zone::Outside);
        Ok(())
    }

    pub(super) fn grid(&self) -> Grid {
        self.grid
    }

    pub(super) fn links(&self) -> &Links {
        &self.links
    }

    /// The number of its cells.
    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Whether it is a whole rectangle of squares.
    pub(super) fn is_whole_rectangle(&self) -> bool {
        self.grid.shape() == Shape::Square && self.zones.is_empty()
    }

    pub(super) fn contains(&self, cell: CellId) -> bool {
        self.zones.get(cell.index()).is_none_or(|&zone| zone == Zone::Inside)
    }

    /// The cells that may have a side in the outer wall.
    pub(super) fn outer_cells(&self) -> impl Iterator<Item = CellId> {
        let may_be_outer = |&cell: &CellId| {
            if self.zones.is_empty() { self.links.is_on_rim(cell) } else { self.contains(cell) }
        };
        CellId::all(self.grid.cell_count()).filter(may_be_outer)
    }

    /// Whether that side of one of its cells can be a door: it is in the outer wall, and not in the wall of a hole.
    pub(super) fn is_outer_wall(&self, cell: CellId, side: Side) -> bool {
        if self.fit.is_some() {
            let door = Door { cell: self.grid.point_of(cell), side: side.index() };
            return self.outline_doors.binary_search_by_key(&door, |it| it.door).is_ok();
        }
        self.links.beyond(cell, side).is_none_or(|next| self.zones.get(next.index()) == Some(&Zone::Outside))
    }

    /// Whether each cell from number `first` on is in the region. It is empty if there is no mask.
    pub(super) fn mask_from(&self, first: usize) -> impl Iterator<Item = bool> + '_ {
        self.zones.iter().skip(first).map(|&zone| zone == Zone::Inside)
    }
}

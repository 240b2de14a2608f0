//! Mazes of cells: carve a tree, braid it, and place the ends.

use super::{
    MazeOptions, algorithms, braid::braid, canvas::Cut, ends::Placer, order::Maker, region::Region, rewire,
};
use crate::{
    Budget, Maze, Point, Result, Route,
    grid::lattice::{Lattice, sides_in},
    maze::ABSENT,
    memory,
    random::Random,
};

/// A maze before it is braided and has ends.
pub(super) struct Tree {
    cells: Vec<u8>,
    /// What carved it, before any wall was moved. It also decides the braid.
    pub(super) seed: u64,
    ends_seed: u64,
}

impl Tree {
    fn copy(&self) -> Result<Self> {
        Ok(Self { cells: copy(&self.cells)?, ..*self })
    }
}

/// Makes the mazes of one request.
pub(super) struct Carver<'a> {
    options: &'a MazeOptions,
    region: &'a Region,
    placer: Placer<'a>,
}

impl<'a> Carver<'a> {
    pub(super) fn new(options: &'a MazeOptions, region: &'a Region) -> Result<Self> {
        Ok(Self { options, region, placer: Placer::new(options, region)? })
    }

    pub(super) fn finish(&self, mut tree: Tree, budget: &mut Budget) -> Result<Maze> {
        braid(self.region.links(), &mut tree.cells, self.options.braid, tree.seed)?;
        self.placer.place(tree.cells, tree.ends_seed, budget)
    }

    /// Every passage of a maze that was carved from `seed`: first in the order of carving, then those added since.
    pub(super) fn passages(&self, maze: &Maze, seed: u64) -> Result<Vec<(Point, Point)>> {
        let (grid, links) = (self.region.grid(), self.region.links());
        // This carving has been done once within the caller's budget, so it is known to end.
        let (_, cuts) = algorithms::carve::<true>(self.options, self.region, seed, &mut Budget::default())?;
        let every_side = (0..grid.cell_count()).flat_map(|cell| {
            sides_in(maze.bytes()[cell] & !ABSENT)
                .filter(move |&side| links.step(cell, side) < cell)
                .map(move |side| (links.step(cell, side) as u32, links.back(cell, side) as u8))
        });
        let mut unlisted = copy(maze.bytes())?;
        let mut passages = memory::reserved(cuts.len())?;
        for (cell, side) in
            cuts.into_iter().chain(every_side).map(|(cell, side): Cut| (cell as usize, side.into()))
        {
            if unlisted[cell] >> side & 1 == 1 {
                links.toggle(&mut unlisted, cell, side);
                memory::push(&mut passages, (grid.point(cell), grid.point(links.step(cell, side))))?;
            }
        }
        Ok(passages)
    }
}

impl Maker for Carver<'_> {
    type Draft = Tree;

    fn fresh(&self, random: &mut Random, budget: &mut Budget) -> Result<Tree> {
        let (seed, ends_seed) = (random.word(), random.word());
        let (cells, _) = algorithms::carve::<false>(self.options, self.region, seed, budget)?;
        Ok(Tree { cells, seed, ends_seed })
    }

    fn tweak(&self, tree: &Tree, route: &Route, random: &mut Random) -> Result<Tree> {
        let (grid, links) = (self.region.grid(), self.region.links());
        let mut tree = tree.copy()?;
        let mut on_route = memory::reserved(route.moves() + 1)?;
        on_route.extend(route.points().map(|cell| grid.index(cell)));
        // In a braided maze the route is not that of the tree.
        let wanted = self.options.moves.as_ref().filter(|_| self.options.braid == 0.0);
        let anywhere = random.below(tree.cells.len());
        match (random.below(8), wanted) {
            _ if self.region.count() == 1 => {}
            (0, _) => tree.ends_seed = random.word(),
            (1..=4, Some(wanted)) if !wanted.contains(&route.moves()) => {
                rewire::reroute(links, &mut tree.cells, &on_route, wanted, random)?;
            }
            (1 | 2, _) if self.region.contains(anywhere) => {
                rewire::move_wall(links, &mut tree.cells, anywhere, random)?;
            }
            _ => rewire::move_wall(links, &mut tree.cells, random.pick(&on_route), random)?,
        }
        Ok(tree)
    }

    fn as_maze(&self, tree: &Tree, budget: &mut Budget) -> Result<Maze> {
        self.finish(tree.copy()?, budget)
    }
}

fn copy(cells: &[u8]) -> Result<Vec<u8>> {
    let mut copy = memory::reserved(cells.len())?;
    copy.extend_from_slice(cells);
    Ok(copy)
}

//! Mazes of cells: carve a tree, braid it, and place the ends.

use std::ops::RangeInclusive;

use super::{
    algorithms, braid::braid, ends::Placer, options::MazeOptions, partial_maze::PassageCut, region::Region,
    rewire, target::MazeSource,
};
use crate::{
    Budget, Maze, Point, Result, Route,
    grid::{CellId, SideSet, lattice::Lattice},
    maze::ABSENT,
    memory,
    random::Random,
};

/// A maze before it is braided and has ends.
pub(super) struct SpanningTree {
    cells: Vec<u8>,
    /// The seed that carved it, before any wall was moved. It also decides the braid.
    pub(super) seed: u64,
    ends_seed: u64,
}

impl SpanningTree {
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

    pub(super) fn finish(&self, mut tree: SpanningTree, budget: &mut Budget) -> Result<Maze> {
        braid(self.region.links(), &mut tree.cells, self.options.braid, tree.seed)?;
        self.placer.place(tree.cells, tree.ends_seed, budget)
    }

    /// Every passage of a maze that was carved from `seed`: first in the order of carving, then those added since.
    pub(super) fn passages(&self, maze: &Maze, seed: u64) -> Result<Vec<(Point, Point)>> {
        let (grid, links) = (self.region.grid(), self.region.links());
        // This carving has been done once within the caller's budget, so it is known to end.
        let (_, cuts) = algorithms::carve::<true>(
            self.options.algorithm,
            self.options.pick,
            self.region,
            seed,
            &mut Budget::default(),
        )?;
        let every_side = CellId::all(grid.cell_count()).flat_map(|cell| {
            SideSet::from_bits(maze.bytes()[cell] & !ABSENT)
                .iter()
                .filter(move |&side| links.step(cell, side) < cell)
                .map(move |side| PassageCut::new(links.step(cell, side), links.back(cell, side)))
        });
        let mut unlisted = copy(maze.bytes())?;
        let mut passages = memory::reserved(cuts.len())?;
        for (cell, side) in cuts.into_iter().chain(every_side).map(PassageCut::unpack) {
            if SideSet::from_bits(unlisted[cell]).contains(side) {
                links.toggle(&mut unlisted, cell, side);
                memory::push(&mut passages, (grid.point_of(cell), grid.point_of(links.step(cell, side))))?;
            }
        }
        Ok(passages)
    }
}

impl MazeSource for Carver<'_> {
    type Attempt = SpanningTree;

    fn generate(&self, random: &mut Random, budget: &mut Budget) -> Result<SpanningTree> {
        let (seed, ends_seed) = (random.word(), random.word());
        let (cells, _) =
            algorithms::carve::<false>(self.options.algorithm, self.options.pick, self.region, seed, budget)?;
        Ok(SpanningTree { cells, seed, ends_seed })
    }

    fn mutate(
        &self,
        tree: &SpanningTree,
        route: &Route,
        wanted: Option<&RangeInclusive<usize>>,
        random: &mut Random,
    ) -> Result<SpanningTree> {
        let (grid, links) = (self.region.grid(), self.region.links());
        let mut tree = tree.copy()?;
        let mut on_route = memory::reserved(route.moves() + 1)?;
        on_route.extend(route.points().map(|cell| grid.cell_id(cell)));
        // In a braided maze the route is not that of the tree.
        let wanted = wanted.filter(|_| self.options.braid == 0.0);
        let anywhere = CellId::new(random.below(tree.cells.len()));
        // One change in eight moves the ends. The others move walls, most often on the route.
        match (random.below(8), wanted) {
            _ if self.region.count() == 1 => {}
            (0, _) => tree.ends_seed = random.word(),
            (1 | 2, Some(wanted)) if self.options.moves.is_none() && route.moves() > *wanted.end() => {
                rewire::straighten(links, &mut tree.cells, &on_route, random)?;
            }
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

    fn as_maze(&self, tree: &SpanningTree, budget: &mut Budget) -> Result<Maze> {
        self.finish(tree.copy()?, budget)
    }
}

fn copy(cells: &[u8]) -> Result<Vec<u8>> {
    let mut copy = memory::reserved(cells.len())?;
    copy.extend_from_slice(cells);
    Ok(copy)
}

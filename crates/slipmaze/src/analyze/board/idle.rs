//! The tiles, pieces and fences that do not matter: any one of them could go and leave the same shortest solutions.

use super::{
    outline::outline,
    tiles::{self, Contacts},
};
use crate::{
    Board, Budget, Result, Tile, memory,
    solve::{
        general::{Extent, Link, Part, SearchBoard, StateGraph, Way},
        index::{StateId, TileIndex},
    },
};

/// The idle parts of `board`, whose shortest solutions `graph` holds. It is `None` if the budget is too small.
pub(super) fn idle_parts(
    board: &Board,
    searched: &mut SearchBoard,
    graph: &mut StateGraph,
    budget: &mut Budget,
) -> Result<Option<Vec<Part>>> {
    let contacts = Contacts::of(searched, graph)?;
    let parts = parts(board, searched)?;
    let trials = parts.iter().filter(|&&part| contacts.has_met(searched, part)).count() as u64;
    if trials.saturating_mul(graph.expanded().len() as u64) > budget.left() {
        return Ok(None);
    }
    let (start, moves) = (graph.node(StateId::START).at, graph.solutions().map_or(0, |found| found.moves));
    // A plain board has one stone, and its solutions are known by their directions alone.
    let names_stones = !board.is_plain();
    let solutions = ShortestSolutions::of(graph, moves, names_stones)?;
    let mut edited = StateGraph::new(searched, graph.max_states)?;
    let mut idle = memory::reserved(parts.len())?;
    for part in parts {
        if contacts.has_met(searched, part) {
            let finished = searched.without(&[part], board.ground(), |searched| {
                let can_be_played = searched.needs_moves(start);
                can_be_played.then(|| edited.explore(searched, start, Extent::Shortest(moves), budget))
            });
            match finished.transpose()? {
                Some(false) => return Ok(None),
                Some(true)
                    if edited.solutions() == graph.solutions()
                        && solutions.are_same_as(&ShortestSolutions::of(&edited, moves, names_stones)?) => {}
                _ => continue,
            }
        }
        idle.push(part);
    }
    Ok(Some(idle))
}

/// All that might be idle: every tile but floor, ice, holes and the outline, and then the pieces and the fences.
pub(super) fn parts(board: &Board, searched: &SearchBoard) -> Result<Vec<Part>> {
    let (grid, can_go) = (searched.grid(), |tile: Tile| tile.is_obstacle() || !tile.is_plain());
    let is_outline = outline(board)?;
    let is_part = |index| can_go(searched.tile(index)) && !is_outline[board.size().index(grid.point(index))];
    let tiles = tiles::select(searched, is_part)?;
    let pieces = board.stones().iter().chain(board.crates());
    let mut parts = memory::reserved(tiles.len() + pieces.clone().count() + board.fences().len())?;
    parts.extend(tiles.into_iter().map(Part::Tile));
    parts.extend(pieces.map(|&piece| Part::Piece(grid.index(piece))));
    parts.extend(board.fences().iter().map(|fence| Part::Fence(grid.index(fence.cell), fence.side)));
    Ok(parts)
}

/// The part of a graph that its shortest solutions run through.
struct ShortestSolutions<'a> {
    graph: &'a StateGraph,
    /// For each state, whether a shortest solution runs through it.
    is_on_solution: Vec<bool>,
    names_stones: bool,
}

impl<'a> ShortestSolutions<'a> {
    fn of(graph: &'a StateGraph, moves: u32, names_stones: bool) -> Result<Self> {
        let mut found =
            Self { graph, is_on_solution: memory::filled(false, graph.nodes().len())?, names_stones };
        let within = graph.nodes().partition_point(|node| node.depth < moves) as u32;
        for id in (0..within).rev().map(StateId) {
            found.is_on_solution[id] = found.best_moves(id).count() > 0;
        }
        Ok(found)
    }

    /// The moves from a state that begin the rest of a shortest solution, each with its name and where it leads.
    fn best_moves(&self, id: StateId) -> impl Iterator<Item = ((Option<TileIndex>, u8), Link)> {
        let (graph, node) = (self.graph, self.graph.node(id));
        let goes_on = move |next| graph.node(next).depth > node.depth && self.is_on_solution[next];
        let links = (0..).map(Way).zip(graph.links(id).iter().copied());
        links.filter(move |&(_, link)| link == Link::WIN || link.state().is_some_and(goes_on)).map(
            move |(way, link)| {
                ((self.names_stones.then(|| graph.origin(node, way)), way.direction() as u8), link)
            },
        )
    }

    /// Whether `other`, whose solutions are as long, has the same sequences of moves.
    ///
    /// It plays both boards side by side, so it is exact however many solutions there are.
    fn are_same_as(&self, other: &Self) -> bool {
        let mut pairs = vec![(StateId::START, StateId::START)];
        while !pairs.is_empty() {
            let mut following = Vec::new();
            for (ours, theirs) in pairs {
                let mut their_moves = other.best_moves(theirs);
                for (name, link) in self.best_moves(ours) {
                    let Some((_, their_link)) = their_moves.next().filter(|found| found.0 == name) else {
                        return false;
                    };
                    following.extend(link.state().zip(their_link.state()));
                }
                if their_moves.next().is_some() {
                    return false;
                }
            }
            following.sort_unstable();
            following.dedup();
            pairs = following;
        }
        true
    }
}

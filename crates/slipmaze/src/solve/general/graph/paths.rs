//! Reading routes off the graph.

use super::{Link, Node, SearchBoard, StateGraph, Way};
use crate::{Throw, solve::index::StateId};

impl StateGraph {
    fn way_to(&self, from: StateId, link: Link) -> Option<Way> {
        self.links(from).iter().position(|&next| next == link).map(|way| Way(way as u8))
    }

    /// The moves of one shortest way to the state `id`, last first, each with the state that it leaves.
    pub fn way_back(&self, mut id: StateId) -> impl Iterator<Item = (&Node, Way)> {
        (0..id.0).rev().map(StateId).filter_map(move |earlier| {
            let node = self.node(earlier);
            let way = self.way_to(earlier, Link(id.0)).filter(|_| node.depth + 1 == self.nodes[id].depth)?;
            id = earlier;
            Some((node, way))
        })
    }

    /// The moves of one shortest solution, last first, each with the state that it leaves.
    pub fn solution_back(&self) -> impl Iterator<Item = (&Node, Way)> {
        let last = self.ids().find_map(|id| Some((id, self.way_to(id, Link::WIN)?)));
        last.into_iter().flat_map(|(id, way)| std::iter::once((self.node(id), way)).chain(self.way_back(id)))
    }

    /// The moves of [`StateGraph::way_back`] or [`StateGraph::solution_back`], from the first.
    pub fn forwards<'a>(
        &self,
        board: &SearchBoard,
        backwards: impl Iterator<Item = (&'a Node, Way)>,
    ) -> Vec<Throw> {
        let throw = |(node, way): (_, Way)| Throw {
            from: board.grid().point(self.origin(node, way)),
            direction: way.direction(),
        };
        let mut throws: Vec<_> = backwards.map(throw).collect();
        throws.reverse();
        throws
    }
}

//! Traps, from which the goal cannot be reached, and dead ends, which lead nowhere new.

use crate::{
    Result,
    memory::{self, refill},
    solve::{general::StateGraph, index::StateId},
};

/// Ends a list of moves.
const NO_MOVE: usize = usize::MAX;

/// Finds traps by walking the moves backwards from every state that wins. It keeps its buffers.
#[derive(Debug, Default)]
pub(crate) struct TrapFinder {
    /// For each state, the last move into it. The moves out of `state` are numbered from `stride * state`.
    last_into: Vec<usize>,
    /// For each move, the previous one into the same state.
    previous_into: Vec<usize>,
    can_win: Vec<bool>,
    stack: Vec<StateId>,
}

impl TrapFinder {
    /// The states that are proved to be traps, nearest first: all of them if the graph is whole.
    pub fn find(&mut self, graph: &StateGraph) -> Result<impl Iterator<Item = StateId>> {
        let (nodes, expanded, ways) = (graph.nodes(), graph.expanded().len(), graph.ways());
        // A power of two, to spare a division for each move.
        let stride = ways.next_power_of_two();
        refill(&mut self.last_into, NO_MOVE, nodes.len())?;
        refill(&mut self.previous_into, NO_MOVE, expanded * stride)?;
        refill(&mut self.can_win, false, nodes.len())?;
        self.stack.try_reserve(nodes.len())?;
        for id in graph.ids() {
            for (number, next) in (stride * id.get()..).zip(graph.successors(id)) {
                self.previous_into[number] = std::mem::replace(&mut self.last_into[next], number);
            }
            // A state whose moves were never tried may yet win.
            if id.get() >= expanded || graph.wins_at_once(id) {
                self.can_win[id] = true;
                self.stack.push(id);
            }
        }
        while let Some(id) = self.stack.pop() {
            let mut number = self.last_into[id];
            while number != NO_MOVE {
                let from = StateId((number >> stride.ilog2()) as u32);
                if !std::mem::replace(&mut self.can_win[from], true) {
                    self.stack.push(from);
                }
                number = self.previous_into[number];
            }
        }
        Ok((0..).map(StateId).zip(&self.can_win).filter_map(|(id, &can_win)| (!can_win).then_some(id)))
    }
}

/// The states of a whole graph, but the start, where every move loses or goes back the only way in.
pub(super) fn dead_ends(graph: &StateGraph) -> Result<usize> {
    const NO_STATE: StateId = StateId(u32::MAX);
    const SEVERAL_STATES: StateId = StateId(u32::MAX - 1);
    let nodes = graph.nodes();
    let mut entered_from = memory::filled(NO_STATE, nodes.len())?;
    // A move may come round to the state that it left.
    let others = |id| graph.successors(id).filter(move |&next| next != id);
    for id in graph.ids() {
        for next in others(id) {
            entered_from[next] =
                if [NO_STATE, id].contains(&entered_from[next]) { id } else { SEVERAL_STATES };
        }
    }
    let is_dead_end =
        |&id: &StateId| !graph.wins_at_once(id) && others(id).all(|next| next == entered_from[id]);
    Ok(graph.ids().skip(1).filter(is_dead_end).count())
}

//! States from which the goal is lost, and states that lead nowhere.

use super::graph::{Graph, NONE};
use crate::{Result, memory};

/// Finds traps by walking the moves backwards from every state that wins. It keeps its buffers.
#[derive(Debug, Default)]
pub(crate) struct TrapFinder {
    /// For each state, the last move into it. Move `4 * state + direction` leaves `state`.
    last_into: Vec<usize>,
    /// For each move, the previous one into the same state.
    previous_into: Vec<usize>,
    has_hope: Vec<bool>,
    stack: Vec<u32>,
}

/// Makes `items` hold `len` copies of `value`.
pub(super) fn refill<T: Clone>(items: &mut Vec<T>, value: T, len: usize) -> Result<()> {
    items.clear();
    items.try_reserve(len)?;
    items.resize(len, value);
    Ok(())
}

impl TrapFinder {
    /// The states that are proved to be traps, nearest first: all of them if the graph is whole.
    pub fn find(&mut self, graph: &Graph) -> Result<impl Iterator<Item = usize>> {
        const END: usize = usize::MAX;
        let (nodes, expanded) = (graph.nodes(), graph.expanded().len());
        refill(&mut self.last_into, END, nodes.len())?;
        refill(&mut self.previous_into, END, expanded * 4)?;
        refill(&mut self.has_hope, false, nodes.len())?;
        self.stack.try_reserve(nodes.len())?;
        for (number, node) in nodes.iter().enumerate() {
            for (link, next) in (4 * number..).zip(node.successors()) {
                self.previous_into[link] = std::mem::replace(&mut self.last_into[next], link);
            }
            // A state whose moves were never tried may yet win.
            if number >= expanded || node.can_win() {
                self.has_hope[number] = true;
                self.stack.push(number as u32);
            }
        }
        while let Some(number) = self.stack.pop() {
            let mut link = self.last_into[number as usize];
            while link != END {
                if !std::mem::replace(&mut self.has_hope[link / 4], true) {
                    self.stack.push((link / 4) as u32);
                }
                link = self.previous_into[link];
            }
        }
        Ok(self.has_hope.iter().enumerate().filter_map(|(number, &has_hope)| (!has_hope).then_some(number)))
    }
}

/// The states of a whole graph, but the start, where every move loses or goes back the only way in.
pub(super) fn dead_ends(graph: &Graph) -> Result<usize> {
    const SEVERAL: u32 = NONE - 1;
    let nodes = graph.nodes();
    let mut entered_from = memory::filled(NONE, nodes.len())?;
    for (number, node) in nodes.iter().enumerate() {
        for next in node.successors() {
            entered_from[next] = if entered_from[next] == NONE { number as u32 } else { SEVERAL };
        }
    }
    let states = nodes.iter().zip(entered_from).skip(1);
    Ok(states
        .filter(|(node, from)| !node.can_win() && node.successors().all(|next| next == *from as usize))
        .count())
}

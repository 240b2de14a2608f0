//! The general search: the states of a board and the moves between them, found breadth first.
//!
//! It knows no tile by name. The analysis explores one board deeply, and the generator a million boards briefly, so
//! a graph can be resumed, and keeps its buffers from one board to the next.

mod node;
mod paths;

pub(crate) use node::{Link, Node};

use super::{
    mover::{Mover, Way},
    search_board::{Attempt, SearchBoard},
};
use crate::{
    Budget, Direction, Result,
    board::movement::{MoveEvent, MoveResult},
    memory,
    solve::{
        index::{ChangeSetId, StateId, TileIndex},
        store::{Insertion, StateStore, Successor},
    },
};

/// The steps that a state with changed tiles costs. One without costs a single step.
const CHANGED_STATE_STEPS: u64 = 3;

/// Toggled tiles, and scanned words of 64 tiles, that cost one step of overhead.
const TOGGLES_PER_STEP: u64 = 8;
const WORDS_PER_STEP: u64 = 8;

/// The side of a board from which scanning for the end of a slide can take longer than the rest of a state's work.
const LONG_SIDE: usize = 1024;

/// The length and the number of the shortest solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solutions {
    pub moves: u32,
    /// Saturating.
    pub count: u64,
}

/// How far to explore.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    /// Far enough to know every shortest solution of at most that many moves.
    Shortest(u32),
    /// Every reachable state.
    Whole,
}

#[derive(Debug)]
pub(crate) struct StateGraph {
    nodes: StateStore<Node>,
    /// How many nodes, from the first, have had their moves tried.
    expanded: usize,
    solutions: Option<Solutions>,
    mover: Mover,
    /// With several stones, the links of each expanded state, one state after another.
    all_links: Vec<Link>,
    /// On a board that is not plain, the gems that are left in each state.
    gems_left: Vec<u32>,
    has_long_lines: bool,
    /// Exploring stops once there are more states than this.
    pub max_states: usize,
}

impl StateGraph {
    /// An empty graph for boards of that size.
    pub fn new(board: &SearchBoard, max_states: usize) -> Result<Self> {
        let nodes = StateStore::with_tile_table(board.grid().len())?;
        let size = board.grid().size();
        let has_long_lines = size.width().max(size.height()) >= LONG_SIDE;
        Ok(Self {
            nodes,
            expanded: 0,
            solutions: None,
            mover: Mover::default(),
            all_links: Vec::new(),
            gems_left: Vec::new(),
            has_long_lines,
            max_states,
        })
    }

    /// Every state found so far, by its number.
    #[inline]
    pub fn nodes(&self) -> &[Node] {
        self.nodes.states()
    }

    #[inline]
    pub fn node(&self, id: StateId) -> &Node {
        &self.nodes[id]
    }

    /// Every state's number.
    #[inline]
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = StateId> + use<> {
        (0..self.nodes().len() as u32).map(StateId)
    }

    /// The number of [`Way`]s from each state.
    #[inline]
    pub fn ways(&self) -> usize {
        self.mover.ways().into()
    }

    /// Where each [`Way`] from a state leads.
    #[inline]
    pub fn links(&self, id: StateId) -> &[Link] {
        let ways = self.ways();
        self.all_links.get(id.get() * ways..(id.get() + 1) * ways).unwrap_or(&self.nodes[id].next)
    }

    /// The states that one move leads to.
    #[inline]
    pub fn successors(&self, id: StateId) -> impl Iterator<Item = StateId> {
        self.links(id).iter().filter_map(|link| link.state())
    }

    #[inline]
    pub fn wins_at_once(&self, id: StateId) -> bool {
        self.links(id).contains(&Link::WIN)
    }

    #[inline]
    pub fn gems_left(&self, id: StateId) -> u32 {
        self.gems_left.get(id.get()).copied().unwrap_or(0)
    }

    /// The tile that a move from `node` is thrown from.
    #[inline]
    pub fn origin(&self, node: &Node, way: Way) -> TileIndex {
        self.mover.origin(node.place, way)
    }

    /// The rule of movement for a move from `node`, whose tiles `board` must [show](StateGraph::load_state).
    #[inline]
    pub fn observe_move(
        &mut self,
        board: &SearchBoard,
        node: &Node,
        way: Way,
        observe: impl FnMut(MoveEvent),
    ) -> Option<MoveResult> {
        self.mover.observe(board, node.place, way, observe)
    }

    /// The states whose moves have been tried.
    pub fn expanded(&self) -> &[Node] {
        &self.nodes()[..self.expanded]
    }

    /// The state whose moves are to be tried next. There is none once the graph is whole.
    #[inline]
    pub fn next_to_expand(&self) -> Option<Node> {
        self.nodes().get(self.expanded).copied()
    }

    pub fn is_whole(&self) -> bool {
        self.expanded == self.nodes().len()
    }

    /// The shortest solutions. Their count is final once an exploration has run to its end.
    pub fn solutions(&self) -> Option<Solutions> {
        self.solutions
    }

    /// Starts afresh from `start`, which is not won, and says whether it explored all of `extent`.
    pub fn explore(
        &mut self,
        board: &mut SearchBoard,
        start: TileIndex,
        extent: Extent,
        budget: &mut Budget,
    ) -> Result<bool> {
        self.restart(board, start)?;
        self.resume(board, extent, budget)
    }

    /// Forgets every state but `start`.
    pub fn restart(&mut self, board: &SearchBoard, start: TileIndex) -> Result<()> {
        self.nodes.clear();
        (self.expanded, self.solutions) = (0, None);
        self.all_links.clear();
        self.gems_left.clear();
        self.gems_left.extend((!board.is_plain()).then_some(board.inventory().gems_left));
        let place = self.mover.restart(board, start)?;
        let first = |changes| Node { ways: 1, ..Node::new(start, place, changes, 0) };
        self.nodes.insert(board, Successor { at: place, changed: &[] }, |_| false, first).map(drop)
    }

    /// Goes on with the same board, and says whether it explored all of `extent`. It leaves no tile changed.
    pub fn resume(&mut self, board: &mut SearchBoard, extent: Extent, budget: &mut Budget) -> Result<bool> {
        let finished = self.expand_all(board, extent, budget);
        self.reset_board(board);
        finished
    }

    /// Changes the tiles of `board` to those of `node`, which must be one of this graph. Gives the steps that it took.
    #[inline]
    pub fn load_state(&mut self, board: &mut SearchBoard, node: &Node) -> u64 {
        self.nodes.switch_to(board, node.changes) / TOGGLES_PER_STEP
    }

    /// Changes every tile back.
    pub fn reset_board(&mut self, board: &mut SearchBoard) {
        self.nodes.switch_to(board, ChangeSetId::EMPTY);
    }

    fn expand_all(&mut self, board: &mut SearchBoard, extent: Extent, budget: &mut Budget) -> Result<bool> {
        while let Some(node) = self.next_to_expand() {
            if let Extent::Shortest(most) = extent
                && node.depth >= self.solutions.map_or(most, |solutions| solutions.moves)
            {
                break;
            }
            if !self.expand(board, &node, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Tries the moves of `node`, which is [next](StateGraph::next_to_expand), unless there is no budget or room for
    /// that. Says whether it did. The board keeps the changed tiles of `node`.
    #[inline]
    pub fn expand(&mut self, board: &mut SearchBoard, node: &Node, budget: &mut Budget) -> Result<bool> {
        let steps = if node.changes == ChangeSetId::EMPTY { 1 } else { CHANGED_STATE_STEPS };
        if self.nodes().len() > self.max_states || !budget.spend(steps) {
            return Ok(false);
        }
        let mut overhead = self.load_state(board, node);
        if board.is_plain() {
            self.try_tuned_move(board, node, Direction::Right)?;
            self.try_tuned_move(board, node, Direction::Down)?;
            self.try_tuned_move(board, node, Direction::Left)?;
            self.try_tuned_move(board, node, Direction::Up)?;
            if self.has_long_lines {
                overhead += self.scanned_words(board) / WORDS_PER_STEP;
            }
        } else {
            budget.spend(self.try_general_moves(board, node)?);
        }
        budget.spend_overhead(overhead + self.nodes.take_steps());
        self.expanded += 1;
        Ok(true)
    }

    #[expect(clippy::inline_always, reason = "a constant direction removes every branch on it")]
    #[inline(always)]
    fn try_tuned_move(&mut self, board: &SearchBoard, node: &Node, direction: Direction) -> Result<()> {
        let attempt = board.tuned_move(node.at, direction);
        let breaks = attempt.slide.is_some_and(|slide| slide.breaks);
        let (changed, at) = ([attempt.hit], attempt.slide.map_or(node.at, |slide| slide.to));
        let link = link(
            &mut self.nodes,
            &mut self.solutions,
            board,
            node,
            (attempt, at),
            &changed[..usize::from(breaks)],
        )?;
        self.set_link(direction, link, attempt.hit);
        Ok(())
    }

    /// The words of bits that the tuned moves of the node being expanded have scanned.
    fn scanned_words(&self, board: &SearchBoard) -> u64 {
        let node = &self.nodes()[self.expanded];
        let length = |way: Direction| board.steps_between(node.at, way, node.hit[way as usize]);
        Direction::ALL.into_iter().map(|way| u64::from(length(way)) / 64).sum()
    }

    /// Gives the steps that long slides and further stones cost.
    #[inline(never)]
    fn try_general_moves(&mut self, board: &SearchBoard, node: &Node) -> Result<u64> {
        let ways = self.mover.ways();
        for way in (0..ways).map(Way) {
            let attempt = self.mover.try_move(board, node.place, way)?;
            let at = attempt.slide.map_or(node.at, |slide| self.mover.pieces(&slide.to)[0]);
            self.nodes.cover_places(self.mover.placement_count())?;
            let link =
                link(&mut self.nodes, &mut self.solutions, board, node, (attempt, at), &self.mover.changed)?;
            if self.gems_left.len() < self.nodes().len() {
                memory::push(&mut self.gems_left, self.mover.gems_left)?;
            }
            if way.stone() == 0 {
                self.set_link(way.direction(), link, attempt.hit);
            }
            if ways > 4 {
                memory::push(&mut self.all_links, link)?;
            }
        }
        Ok(self.mover.take_steps() + u64::from(ways / 4 - 1))
    }

    /// Records a move of the main stone from the state that is being expanded.
    #[inline]
    fn set_link(&mut self, direction: Direction, link: Link, hit: TileIndex) {
        let stored = &mut self.nodes[StateId(self.expanded as u32)];
        (stored.next[direction as usize], stored.hit[direction as usize]) = (link, hit);
    }
}

/// Stores the state that a move from `node` leads to, with the main stone on `at`, and counts the ways that it adds.
#[expect(clippy::inline_always, reason = "it is the inner loop of the generator")]
#[inline(always)]
fn link(
    nodes: &mut StateStore<Node>,
    solutions: &mut Option<Solutions>,
    board: &SearchBoard,
    node: &Node,
    (attempt, at): (Attempt, TileIndex),
    changed: &[TileIndex],
) -> Result<Link> {
    let depth = node.depth + 1;
    Ok(match attempt.slide {
        None => Link::NOWHERE,
        Some(slide) if slide.wins => {
            let solutions = solutions.get_or_insert(Solutions { moves: depth, count: 0 });
            if solutions.moves == depth {
                solutions.count = solutions.count.saturating_add(node.ways);
            }
            Link::WIN
        }
        Some(slide) => {
            let record = |changes| Node::new(at, slide.to, changes, depth);
            let (Insertion::New(id) | Insertion::Known(id)) =
                nodes.insert(board, Successor { at: slide.to, changed }, |_| false, record)?;
            let next = &mut nodes[id];
            next.ways = next.ways.saturating_add(if next.depth == depth { node.ways } else { 0 });
            Link(id.0)
        }
    })
}

//! The resting states of a board and the moves between them, found breadth first.
//!
//! The analysis explores one board deeply, and the generator a million boards briefly, so a graph can be
//! resumed, and keeps its buffers from one board to the next.

use super::{
    damage::{self, Damage, Damages, INTACT},
    field::{Cell, End, Field},
};
use crate::{Budget, Direction, Result, memory};

/// In [`Node::next`], a move that wins.
pub(crate) const WIN: u32 = u32::MAX - 2;
/// In [`Node::next`], a move that loses.
const LOSS: u32 = u32::MAX - 1;
/// In [`Node::next`], a move that is illegal or not yet tried. Also an empty slot.
pub(crate) const NONE: u32 = u32::MAX;

/// The steps that a state with broken blocks costs. One without costs a single step.
const DAMAGED_STEPS: u64 = 3;

/// A resting state. The start is number 0, and the numbers rise with the depth.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub at: Cell,
    damage: Damage,
    /// The fewest moves that lead here.
    pub depth: u32,
    /// In how many ways they do, saturating.
    pub ways: u64,
    /// For each direction, the state that it leads to, if that is below [`WIN`].
    pub next: [u32; 4],
    /// For each direction, the cell that ends the slide.
    pub hit: [Cell; 4],
}

impl Node {
    /// The states that one move leads to.
    #[inline]
    pub fn successors(&self) -> impl Iterator<Item = usize> + use<> {
        self.next.into_iter().filter(|&next| next < WIN).map(|next| next as usize)
    }

    #[inline]
    pub fn can_win(&self) -> bool {
        self.next.contains(&WIN)
    }
}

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
pub(crate) struct Graph {
    nodes: Vec<Node>,
    /// The nodes before this one have had their moves tried.
    expanded: usize,
    solutions: Option<Solutions>,
    damages: Damages,
    /// For each cell, the state there with no block broken.
    intact: Vec<u32>,
    /// An open hash table of the other states, at most a quarter full.
    damaged: Vec<u32>,
    /// Exploring stops once there are more states than this.
    pub max_states: usize,
}

impl Graph {
    /// An empty graph for fields of that shape.
    pub fn new(field: &Field, max_states: usize) -> Result<Self> {
        Ok(Self {
            nodes: Vec::new(),
            expanded: 0,
            solutions: None,
            damages: Damages::default(),
            intact: memory::filled(NONE, field.span())?,
            damaged: Vec::new(),
            max_states,
        })
    }

    /// Every state found so far.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The states whose moves have been tried.
    pub fn expanded(&self) -> &[Node] {
        &self.nodes[..self.expanded]
    }

    pub fn is_whole(&self) -> bool {
        self.expanded == self.nodes.len()
    }

    /// The shortest solutions. Their count is final once an exploration has run to its end.
    pub fn solutions(&self) -> Option<Solutions> {
        self.solutions
    }

    /// Starts afresh from `start`, which is no goal, and says whether it explored all of `extent`.
    pub fn explore(
        &mut self,
        field: &mut Field,
        start: Cell,
        extent: Extent,
        budget: &mut Budget,
    ) -> Result<bool> {
        for node in self.nodes.drain(..) {
            self.intact[node.at as usize] = NONE;
        }
        self.damages.clear();
        self.damaged.clear();
        self.expanded = 0;
        self.solutions = None;
        self.intact[start as usize] = self.push(start, INTACT, 0)?;
        self.nodes[0].ways = 1;
        self.resume(field, extent, budget)
    }

    /// Goes on with the same field, and says whether it explored all of `extent`.
    pub fn resume(&mut self, field: &mut Field, extent: Extent, budget: &mut Budget) -> Result<bool> {
        let finished = self.expand_all(field, extent, budget);
        self.damages.show(field, INTACT);
        finished
    }

    fn expand_all(&mut self, field: &mut Field, extent: Extent, budget: &mut Budget) -> Result<bool> {
        while let Some(&Node { depth, damage, .. }) = self.nodes.get(self.expanded) {
            if let Extent::Shortest(most) = extent
                && depth >= self.solutions.map_or(most, |solutions| solutions.moves)
            {
                break;
            }
            let steps = if damage == INTACT { 1 } else { DAMAGED_STEPS };
            if self.nodes.len() > self.max_states || !budget.spend(steps) {
                return Ok(false);
            }
            self.damages.show(field, damage);
            self.try_move(field, Direction::Right)?;
            self.try_move(field, Direction::Down)?;
            self.try_move(field, Direction::Left)?;
            self.try_move(field, Direction::Up)?;
            self.expanded += 1;
        }
        Ok(true)
    }

    /// Tries one move from the first state that is not yet expanded.
    #[expect(clippy::inline_always, reason = "a constant direction removes every branch on it")]
    #[inline(always)]
    fn try_move(&mut self, field: &Field, direction: Direction) -> Result<()> {
        let Node { at, damage, depth, ways, .. } = self.nodes[self.expanded];
        let (hit, end) = field.slide(at, direction);
        let next = match end {
            None => NONE,
            Some(End::Loss) => LOSS,
            Some(End::Win) => {
                let solutions = self.solutions.get_or_insert(Solutions { moves: depth + 1, count: 0 });
                if solutions.moves == depth + 1 {
                    solutions.count = solutions.count.saturating_add(ways);
                }
                WIN
            }
            Some(End::Rest { at, breaks }) => {
                let next = if breaks || damage != INTACT {
                    self.damaged_state(field, at, breaks.then_some(hit), depth + 1)?
                } else {
                    self.intact_state(at, depth + 1)?
                };
                let node = &mut self.nodes[next as usize];
                node.ways = node.ways.saturating_add(if node.depth == depth + 1 { ways } else { 0 });
                next
            }
        };
        let node = &mut self.nodes[self.expanded];
        node.next[direction as usize] = next;
        node.hit[direction as usize] = hit;
        Ok(())
    }

    #[inline]
    fn push(&mut self, at: Cell, damage: Damage, depth: u32) -> Result<u32> {
        memory::push(&mut self.nodes, Node { at, damage, depth, ways: 0, next: [NONE; 4], hit: [at; 4] })?;
        Ok(self.nodes.len() as u32 - 1)
    }

    #[inline]
    fn intact_state(&mut self, at: Cell, depth: u32) -> Result<u32> {
        if self.intact[at as usize] == NONE {
            self.intact[at as usize] = self.push(at, INTACT, depth)?;
        }
        Ok(self.intact[at as usize])
    }

    /// Finds or adds the state at `at` in which `block` is broken too.
    fn damaged_state(&mut self, field: &Field, at: Cell, block: Option<Cell>, depth: u32) -> Result<u32> {
        if self.nodes.len() * 4 >= self.damaged.len() {
            self.grow_table()?;
        }
        let key = self.damages.key_with(block);
        let slot = self.probe(at, key, |other| {
            other.at == at
                && self.damages.key_of(other.damage) == key
                && self.damages.equals_with(field, block, other.damage)
        });
        if self.damaged[slot] == NONE {
            let damage = self.damages.with(block)?;
            self.damaged[slot] = self.push(at, damage, depth)?;
        }
        Ok(self.damaged[slot])
    }

    /// The slot that holds a matching state, or else the empty one where it belongs.
    #[inline]
    fn probe(&self, at: Cell, key: u32, matches: impl Fn(&Node) -> bool) -> usize {
        let mask = self.damaged.len() - 1;
        let mut slot = (key ^ damage::key(!at)) as usize & mask;
        while self.damaged[slot] != NONE && !matches(&self.nodes[self.damaged[slot] as usize]) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow_table(&mut self) -> Result<()> {
        let slots = (self.nodes.len() * 8).next_power_of_two().max(1024);
        self.damaged.clear();
        self.damaged.try_reserve(slots)?;
        self.damaged.resize(slots, NONE);
        for (number, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.damage != INTACT) {
            let slot = self.probe(node.at, self.damages.key_of(node.damage), |_| false);
            self.damaged[slot] = number as u32;
        }
        Ok(())
    }

    /// The moves of one shortest way to the state `number`, last first, each with the state that it leaves.
    pub fn way_back(&self, mut number: usize) -> impl Iterator<Item = (&Node, Direction)> {
        self.nodes[..number].iter().enumerate().rev().filter_map(move |(earlier, node)| {
            let way = node.next.iter().position(|&next| next as usize == number)?;
            (node.depth + 1 == self.nodes[number].depth).then(|| {
                number = earlier;
                (node, Direction::ALL[way])
            })
        })
    }

    /// The moves of one shortest solution, last first, each with the state that it leaves.
    pub fn solution_back(&self) -> impl Iterator<Item = (&Node, Direction)> {
        let last = self.nodes.iter().enumerate().find_map(|(number, node)| {
            Some((number, Direction::ALL[node.next.iter().position(|&next| next == WIN)?]))
        });
        last.into_iter().flat_map(|(number, direction)| {
            std::iter::once((&self.nodes[number], direction)).chain(self.way_back(number))
        })
    }
}

//! A* over whole states, for boards with blocks.

use std::collections::BTreeMap;

use super::Verdict;
use crate::{
    Budget, Direction, Result, memory,
    solve::{
        field::Field,
        states::{Id, ROOT, States},
    },
};

/// The bound on a move after which no win is possible.
pub(super) const NEVER: u32 = u32::MAX / 2;

/// A state that the search asks its [`Guide`] about.
pub(super) struct Question {
    pub id: Id,
    pub at: usize,
    /// Which moves are legal and do not lose.
    pub is_open: [bool; 4],
    /// The moves left for a win as short as the search now looks for.
    pub hoped: u32,
    /// The moves left within the limit.
    pub allowed: u32,
}

/// A source of lower bounds.
pub(super) trait Guide {
    /// Hears that the block at `place` has been broken or put back.
    fn toggle(&mut self, _field: &Field, _place: usize) {}

    /// For each direction, a lower bound on the moves of a win that begins that way; and the steps that it cost.
    fn bounds(&mut self, field: &Field, states: &States, question: &Question) -> Result<([u32; 4], u64)>;

    /// A win in exactly `moves` from the state last asked about, if one is easy to see.
    fn follow(&self, _field: &mut Field, _at: usize, _moves: u32) -> Option<Vec<Direction>> {
        None
    }

    /// Tries to prove, within `budget`, that there is no win at all. No block is broken when it is asked.
    fn refute(&mut self, _budget: &mut Budget) -> bool {
        false
    }
}

/// The steps after which the search first lets its guide try a proof. Each later try waits twice as long.
const FIRST_PAUSE: u64 = 128;

/// A move still to be made: a state's number times four, plus a direction.
type Entry = u32;

struct Searcher<'a> {
    field: &'a mut Field,
    guide: &'a mut dyn Guide,
    states: States,
    /// The latest break of the state in which the field stands.
    last_break: Id,
    /// No win is shorter than this.
    bound: u32,
    /// Moves that might win in `bound`. The latest is made first, so the search runs deep and stays local.
    due: Vec<Entry>,
    /// The other moves, by the fewest moves in which they might win.
    later: BTreeMap<u32, Vec<Entry>>,
    limit: u32,
    was_cut: bool,
}

/// A shortest win from `start`, which is known to take at least `bound` moves.
pub(super) fn search(
    field: &mut Field,
    start: usize,
    guide: &mut dyn Guide,
    bound: u32,
    limit: u32,
    budget: &mut Budget,
) -> Result<Verdict> {
    if bound > limit {
        return Ok(Verdict::Cut);
    }
    let (states, due, later) = (States::new(field, start), Vec::new(), BTreeMap::new());
    let mut searcher =
        Searcher { field, guide, states, last_break: ROOT, bound, due, later, limit, was_cut: false };
    let (mut reached, mut spent, mut pause) = (Some(ROOT), 0, FIRST_PAUSE);
    loop {
        let mut steps = 1 + searcher.field.take_effort() + searcher.states.take_effort();
        if let Some(id) = reached
            && let Some(rest) = searcher.expand(id, &mut steps)?
        {
            return Ok(Verdict::Won(searcher.route(id, &rest)?));
        }
        let Some(entry) = searcher.pop() else {
            return Ok(if searcher.was_cut { Verdict::Cut } else { Verdict::NoWay });
        };
        spent += steps;
        if spent >= pause {
            searcher.return_to(ROOT);
            if budget.share(pause / 2, |budget| searcher.guide.refute(budget)) {
                return Ok(Verdict::NoWay);
            }
            pause *= 2;
        }
        steps += searcher.return_to(entry / 4) / 16;
        if !budget.spend(steps) {
            return Ok(Verdict::AtLeast(searcher.bound as usize));
        }
        reached = searcher.make(entry / 4, Direction::ALL[entry as usize % 4])?;
    }
}

impl Searcher<'_> {
    fn pop(&mut self) -> Option<Entry> {
        if self.due.is_empty() {
            (self.bound, self.due) = self.later.pop_first()?;
        }
        self.due.pop()
    }

    /// Queues the moves from state `id`, in which the field stands; or gives the rest of a shortest win.
    fn expand(&mut self, id: Id, steps: &mut u64) -> Result<Option<Vec<Direction>>> {
        let node = self.states.node(id);
        let at = node.at as usize;
        let mut is_open = [false; 4];
        for direction in Direction::ALL {
            match self.field.slide(at, direction) {
                Some(slide) if slide.wins => return Ok(Some(vec![direction])),
                slide => is_open[direction as usize] = slide.is_some(),
            }
        }
        if is_open == [false; 4] {
            return Ok(None);
        }
        let (hoped, allowed) = (self.bound - node.moves, self.limit - node.moves);
        let question = Question { id, at, is_open, hoped, allowed };
        let (bounds, cost) = self.guide.bounds(self.field, &self.states, &question)?;
        *steps += cost;
        if bounds.contains(&hoped)
            && let Some(rest) = self.guide.follow(self.field, at, hoped)
        {
            return Ok(Some(rest));
        }
        for way in (0..4).rev().filter(|&way| is_open[way] && bounds[way] < NEVER) {
            // None of these moves wins at once.
            let (moves, entry) = (bounds[way].max(2), id * 4 + way as u32);
            if moves > allowed {
                self.was_cut = true;
            } else if moves <= hoped {
                memory::push(&mut self.due, entry)?;
            } else {
                memory::push(self.later.entry(node.moves + moves).or_default(), entry)?;
            }
        }
        Ok(None)
    }

    /// Makes a move from state `id`, in which the field stands. Gives the state that it leads to, if that is new.
    fn make(&mut self, id: Id, direction: Direction) -> Result<Option<Id>> {
        let from = self.states.node(id).at as usize;
        let slide = self.field.slide(from, direction).expect("only legal moves are queued");
        let block = slide.breaks.then(|| self.field.beside(slide.to, direction));
        self.toggle(block);
        let added = self.states.add(self.field, id, direction, slide, true)?;
        match added {
            Some(new) => self.last_break = self.states.node(new).last_break,
            None => self.toggle(block),
        }
        Ok(added)
    }

    /// Sets the field to state `id`, by toggling the blocks broken on either way since the two parted.
    /// Gives their number.
    fn return_to(&mut self, id: Id) -> u64 {
        let target = self.states.node(id).last_break;
        let (mut ends, mut count) = ([self.last_break, target], 0);
        while ends[0] != ends[1] {
            // A state is numbered after all those on the way to it, so the higher one is past the parting.
            let end = &mut ends[usize::from(ends[1] > ends[0])];
            self.toggle(Some(self.states.block(self.field, *end)));
            *end = self.states.earlier_break(*end);
            count += 1;
        }
        self.last_break = target;
        count
    }

    fn toggle(&mut self, block: Option<usize>) {
        if let Some(place) = block {
            self.field.toggle(place);
            self.guide.toggle(self.field, place);
        }
    }

    /// The moves to state `id`, and then `rest`.
    fn route(&self, id: Id, rest: &[Direction]) -> Result<Vec<Direction>> {
        let mut node = self.states.node(id);
        let mut directions = memory::reserved(node.moves as usize + rest.len())?;
        while node.moves > 0 {
            directions.push(node.direction);
            node = self.states.node(node.parent);
        }
        directions.reverse();
        directions.extend_from_slice(rest);
        Ok(directions)
    }
}

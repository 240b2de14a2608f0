//! A* over whole states, for boards with blocks.

use std::collections::BTreeMap;

use super::plain_board::PlainBoard;
use crate::{
    Budget, Direction, Result, memory,
    solve::{
        conclusion::Conclusion,
        index::{ChangeSetId, StateId, TileIndex},
        slide::Slide,
        store::{Changeable, Insertion, StateStore, StoredState, Successor},
    },
};

/// The bound on a move after which no win is possible.
pub(super) const NEVER: u32 = u32::MAX / 2;

/// The steps after which the search first lets its heuristic improve. Each later time waits twice as long.
const FIRST_IMPROVEMENT: u64 = 256;

/// A state that the search asks its [`Heuristic`] about. The board shows that state.
pub(super) struct BoundQuery {
    pub id: StateId,
    pub at: TileIndex,
    /// The state before the move that led here, and the block that this move broke.
    pub parent: StateId,
    pub broken_block: Option<TileIndex>,
    /// The moves that are legal and do not lose.
    pub slides: [Option<Slide>; 4],
    /// The moves left for a win as short as the search now looks for.
    pub target_moves: u32,
    /// The moves left within the limit.
    pub allowed_moves: u32,
}

/// A source of lower bounds.
pub(super) trait Heuristic {
    /// Called when `block` has been broken or put back.
    fn toggle(&mut self, _board: &PlainBoard, _block: TileIndex) {}

    /// For each direction, a lower bound on the moves of a win that begins that way; and the steps that it cost.
    fn bounds(&mut self, board: &PlainBoard, query: &BoundQuery) -> Result<([u32; 4], u64)>;

    /// A win in exactly `moves` from the state last asked about, if following the bound finds one.
    fn try_greedy_win(&self, _board: &PlainBoard, _at: TileIndex, _moves: u32) -> Option<Vec<Direction>> {
        None
    }

    /// Spends about `steps` on better bounds, and says if that settles the board. No block is broken when it is asked.
    fn improve(
        &mut self,
        _board: &PlainBoard,
        _limit: u32,
        _steps: u64,
        _budget: &mut Budget,
    ) -> Result<Option<Conclusion>> {
        Ok(None)
    }
}

/// A move from a state, in four bytes.
#[derive(Clone, Copy, Debug, Default)]
struct StateMove(u32);

impl StateMove {
    fn new(from: StateId, direction: Direction) -> Self {
        Self(from.0 * 4 + direction as u32)
    }

    fn from(self) -> StateId {
        StateId(self.0 / 4)
    }

    fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

#[derive(Clone, Copy, Debug)]
struct ReachedState {
    at: TileIndex,
    broken: ChangeSetId,
    moves: u32,
    /// The move that led here, unless `moves` is 0.
    last_move: StateMove,
}

impl StoredState for ReachedState {
    fn place(&self) -> TileIndex {
        self.at
    }

    fn changes(&self) -> ChangeSetId {
        self.broken
    }
}

/// The board and the heuristic, which must show the same broken blocks.
struct GuidedBoard<'a> {
    board: &'a mut PlainBoard,
    heuristic: &'a mut dyn Heuristic,
}

impl Changeable for GuidedBoard<'_> {
    fn is_changed(&self, block: TileIndex) -> bool {
        self.board.is_changed(block)
    }

    fn toggle(&mut self, block: TileIndex) {
        self.board.toggle(block);
        self.heuristic.toggle(self.board, block);
    }
}

struct AStar<'a> {
    guided: GuidedBoard<'a>,
    states: StateStore<ReachedState>,
    /// No win is shorter than this.
    bound: u32,
    /// Moves that might win in `bound`. The latest is made first, so the search runs deep and toggles few blocks.
    moves_at_bound: Vec<StateMove>,
    /// The other moves, by the fewest moves in which they might win.
    later_moves: BTreeMap<u32, Vec<StateMove>>,
    limit: u32,
    /// Whether the limit has ruled out a move.
    has_met_limit: bool,
}

/// A shortest win from `start`, which is known to take at least `bound` moves.
pub(super) fn search(
    board: &mut PlainBoard,
    start: TileIndex,
    heuristic: &mut dyn Heuristic,
    bound: u32,
    limit: u32,
    budget: &mut Budget,
) -> Result<Conclusion> {
    if bound > limit {
        return Ok(Conclusion::NoneWithinLimit);
    }
    let mut states = StateStore::new();
    let first = |broken| ReachedState { at: start, broken, moves: 0, last_move: StateMove::default() };
    states.insert(board, Successor { at: start, changed: &[] }, |_| false, first)?;
    let guided = GuidedBoard { board, heuristic };
    let (moves_at_bound, later_moves) = Default::default();
    AStar { guided, states, bound, moves_at_bound, later_moves, limit, has_met_limit: false }.run(budget)
}

impl AStar<'_> {
    fn run(mut self, budget: &mut Budget) -> Result<Conclusion> {
        let (mut new_state, mut spent, mut next_improvement) = (Some(StateId::START), 0, FIRST_IMPROVEMENT);
        loop {
            let mut steps = 1 + self.guided.board.take_steps() + self.states.take_steps();
            if let Some(id) = new_state
                && let Some(rest) = self.expand(id, &mut steps)?
            {
                return Ok(Conclusion::Won(self.route(id, &rest)?));
            }
            let Some(next) = self.pop() else {
                return Ok(if self.has_met_limit { Conclusion::NoneWithinLimit } else { Conclusion::NoWay });
            };
            spent += steps;
            if spent >= next_improvement {
                self.load_state(StateId::START);
                let GuidedBoard { board, heuristic } = &mut self.guided;
                if let Some(conclusion) = heuristic.improve(board, self.limit, next_improvement, budget)? {
                    return Ok(conclusion);
                }
                next_improvement *= 2;
            }
            steps += self.load_state(next.from()) / 16;
            if !budget.spend(steps) {
                return Ok(Conclusion::AtLeast(self.bound as usize));
            }
            new_state = self.make(next)?;
        }
    }

    fn pop(&mut self) -> Option<StateMove> {
        if self.moves_at_bound.is_empty() {
            (self.bound, self.moves_at_bound) = self.later_moves.pop_first()?;
        }
        self.moves_at_bound.pop()
    }

    /// Sets the board to the state `id`. Gives the number of blocks that this toggled.
    fn load_state(&mut self, id: StateId) -> u64 {
        self.states.switch_to(&mut self.guided, self.states[id].broken)
    }

    /// Queues the moves from the state `id`, which the board shows; or gives the rest of a shortest win.
    fn expand(&mut self, id: StateId, steps: &mut u64) -> Result<Option<Vec<Direction>>> {
        let ReachedState { at, broken, moves, last_move } = self.states[id];
        let GuidedBoard { board, heuristic } = &mut self.guided;
        let mut slides = [None; 4];
        for direction in Direction::ALL {
            match board.slide(at, direction) {
                Some(slide) if slide.wins => return Ok(Some(vec![direction])),
                slide => slides[direction as usize] = slide,
            }
        }
        if slides == [None; 4] {
            return Ok(None);
        }
        let (target_moves, allowed_moves) = (self.bound - moves, self.limit - moves);
        let parent = last_move.from();
        let broken_block =
            (broken != self.states[parent].broken).then(|| board.grid().beside(at, last_move.direction()));
        let query = BoundQuery { id, at, parent, broken_block, slides, target_moves, allowed_moves };
        let (bounds, cost) = heuristic.bounds(board, &query)?;
        *steps += cost;
        if bounds.contains(&target_moves)
            && let Some(rest) = heuristic.try_greedy_win(board, at, target_moves)
        {
            return Ok(Some(rest));
        }
        for way in (0..4).rev().filter(|&way| slides[way].is_some() && bounds[way] < NEVER) {
            // None of these moves wins at once.
            let (fewest, next) = (bounds[way].max(2), StateMove::new(id, Direction::ALL[way]));
            if fewest > allowed_moves {
                self.has_met_limit = true;
            } else if fewest <= target_moves {
                memory::push(&mut self.moves_at_bound, next)?;
            } else {
                memory::push(self.later_moves.entry(moves + fewest).or_default(), next)?;
            }
        }
        Ok(None)
    }

    /// Makes a move from the state that the board shows. Gives the state that it leads to, and shows it, if that is
    /// new or now takes fewer moves.
    fn make(&mut self, next: StateMove) -> Result<Option<StateId>> {
        let (from, board) = (self.states[next.from()], &mut *self.guided.board);
        let slide = board.slide(from.at, next.direction()).expect("only legal moves are queued");
        let block = [board.grid().beside(slide.to, next.direction())];
        let successor = Successor { at: slide.to, changed: &block[..usize::from(slide.breaks)] };
        let moves = from.moves + 1;
        let record = |broken| ReachedState { at: slide.to, broken, moves, last_move: next };
        let Insertion::New(id) = self.states.insert(board, successor, |known| moves < known.moves, record)?
        else {
            return Ok(None);
        };
        self.load_state(id);
        Ok(Some(id))
    }

    /// The moves to the state `id`, and then `rest`.
    fn route(&self, id: StateId, rest: &[Direction]) -> Result<Vec<Direction>> {
        let mut state = self.states[id];
        let mut directions = memory::reserved(state.moves as usize + rest.len())?;
        while state.moves > 0 {
            directions.push(state.last_move.direction());
            state = self.states[state.last_move.from()];
        }
        directions.reverse();
        directions.extend_from_slice(rest);
        Ok(directions)
    }
}

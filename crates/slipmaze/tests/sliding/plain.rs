//! The slow, obvious way to know everything about a small board.

use std::collections::{BTreeSet, HashMap};

use slipmaze::{Board, Direction, Edge, Landing, Point, State, Throw, Tile, Trace};

/// The legal moves from `state`, each with the state after it.
fn moves<'a>(board: &'a Board, state: &'a State) -> impl Iterator<Item = (Trace, State)> + 'a {
    state.throws().filter_map(|throw| board.trace_throw(state, throw)).map(|trace| {
        let mut next = state.clone();
        next.apply_trace(&trace);
        (trace, next)
    })
}

pub fn is_won_at_start(board: &Board) -> bool {
    board.is_goal(board.start()) && !board.has_tile(Tile::Gem)
}

/// Every shortest solution within the limit, as letters.
pub fn solutions(board: &Board) -> BTreeSet<String> {
    throws(board).iter().map(|throws| throws.iter().map(|throw| throw.direction.letter()).collect()).collect()
}

/// Every shortest solution within the limit, with the stone of each move.
pub fn throws(board: &Board) -> BTreeSet<Vec<Throw>> {
    if is_won_at_start(board) {
        return BTreeSet::from([Vec::new()]);
    }
    let mut depths = HashMap::from([(board.initial_state(), 0)]);
    let mut layer = vec![(board.initial_state(), Vec::new())];
    let mut found = BTreeSet::new();
    let mut depth = 1;
    while found.is_empty() && !layer.is_empty() && board.rules().allows(depth) {
        for (state, earlier) in std::mem::take(&mut layer) {
            for (Trace { made, .. }, next) in moves(board, &state) {
                let throws = [&earlier[..], &[Throw { from: made.from, direction: made.direction }]].concat();
                if made.landing == Landing::Goal {
                    found.insert(throws);
                } else if made.landing == Landing::Rest
                    && *depths.entry(next.clone()).or_insert(depth) == depth
                {
                    layer.push((next, throws));
                }
            }
        }
        depth += 1;
    }
    found
}

/// The length of the shortest solutions.
pub fn length(board: &Board) -> Option<usize> {
    solutions(board).first().map(String::len)
}

/// `board` with `tile` at each of `points`.
pub fn replaced(board: &Board, points: &[Point], tile: Tile) -> Board {
    let mut board = board.clone();
    for &point in points {
        board.set_tile(point, tile).unwrap();
    }
    board
}

/// The places whose tile `is_wanted`, in reading order.
pub fn places(board: &Board, is_wanted: impl Fn(Tile) -> bool) -> Vec<Point> {
    let size = board.size();
    let all = (0..size.height()).flat_map(|row| (0..size.width()).map(move |col| Point::new(row, col)));
    all.filter(|&point| is_wanted(board.tile(point).unwrap())).collect()
}

/// `seeds`, and all of `among` that touch them or each other.
fn grown(mut seeds: Vec<Point>, among: &[Point]) -> Vec<Point> {
    let touch = |a: Point, b: Point| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
    while let Some(&next) =
        among.iter().find(|&&at| !seeds.contains(&at) && seeds.iter().any(|&seed| touch(seed, at)))
    {
        seeds.push(next);
    }
    seeds
}

/// The walls of the outline, as the manual defines it.
pub fn outline(board: &Board) -> Vec<Point> {
    let (last_row, last_col) = (board.size().height() - 1, board.size().width() - 1);
    let ends = |at: &Point| [[0, last_row].contains(&at.row), [0, last_col].contains(&at.col)];
    let all = places(board, |_| true);
    let rim: Vec<_> = all.iter().copied().filter(|at| ends(at).contains(&true)).collect();
    let is_walled_in =
        4 * rim.iter().filter(|&&at| board.tile(at).unwrap().is_obstacle()).count() >= 3 * rim.len();
    let walls = places(board, |tile| tile == Tile::Wall || is_walled_in && tile == Tile::Block);
    let free: Vec<_> = all.iter().copied().filter(|at| !walls.contains(at)).collect();
    let mut seeds = [&[board.start()], board.goals(), board.stones(), board.crates()].concat();
    seeds.extend(
        free.iter().filter(|at| {
            board.twin_of(**at).is_some() || board.rules().edge == Edge::Wrap && rim.contains(at)
        }),
    );
    let in_play = grown(seeds, &free);
    let mut shut: Vec<_> = all.into_iter().filter(|at| !in_play.contains(at)).collect();
    let mut outline = Vec::new();
    while let Some(&first) = shut.first() {
        let group = grown(vec![first], &shut);
        let needed = if group.iter().any(|at| ends(at) == [true; 2]) { 2 } else { 3 };
        if group.iter().filter(|at| rim.contains(at)).count() >= needed {
            outline.extend(group.iter().filter(|at| walls.contains(at)));
        }
        shut.retain(|at| !group.contains(at));
    }
    outline
}

/// The obstacles that could go and leave the same shortest solutions.
pub fn idle_obstacles(board: &Board) -> Vec<Point> {
    let (best, ground) = (solutions(board), board.rule_set().ground());
    let outline = outline(board);
    let obstacles = places(board, Tile::is_obstacle).into_iter().filter(|at| !outline.contains(at));
    obstacles.filter(|&point| solutions(&replaced(board, &[point], ground)) == best).collect()
}

/// Every reachable state, the limit aside.
pub struct Space {
    pub states: Vec<State>,
    pub next: Vec<Vec<usize>>,
    pub wins_at_once: Vec<bool>,
    /// Every tile that a piece rests on or enters.
    pub reached: BTreeSet<Point>,
}

impl Space {
    pub fn of(board: &Board) -> Self {
        let mut numbers = HashMap::from([(board.initial_state(), 0)]);
        let reached = [&[board.start()], board.stones(), board.crates()].concat().into_iter().collect();
        let mut space =
            Self { states: vec![board.initial_state()], next: vec![], wins_at_once: vec![], reached };
        while let Some(state) = space.states.get(space.next.len()).cloned() {
            space
                .wins_at_once
                .push(moves(board, &state).any(|(trace, _)| trace.made.landing == Landing::Goal));
            let mut successors = Vec::new();
            for (Trace { made, crossed, pushed, .. }, next) in moves(board, &state) {
                space.reached.extend(crossed.iter().map(|&(point, _)| point).chain([made.to]));
                if let Some(pushed) = pushed {
                    space.reached.extend(pushed.crossed.iter().map(|&(point, _)| point).chain([pushed.to]));
                }
                if made.landing == Landing::Rest {
                    successors.push(*numbers.entry(next.clone()).or_insert_with(|| {
                        space.states.push(next);
                        space.states.len() - 1
                    }));
                }
            }
            successors.retain(|&next| next != space.next.len());
            successors.sort_unstable();
            successors.dedup();
            space.next.push(successors);
        }
        space
    }

    /// The states that cannot win.
    pub fn traps(&self) -> Vec<&State> {
        let mut wins = self.wins_at_once.clone();
        loop {
            let before = wins.clone();
            for state in (0..wins.len()).rev() {
                wins[state] = wins[state] || self.next[state].iter().any(|&next| wins[next]);
            }
            if wins == before {
                return self
                    .states
                    .iter()
                    .zip(wins)
                    .filter(|(_, wins)| !wins)
                    .map(|(state, _)| state)
                    .collect();
            }
        }
    }

    pub fn dead_ends(&self) -> usize {
        let enters = |from: usize, to: usize| self.next[from].contains(&to);
        let is_dead_end = |&state: &usize| match self.next[state][..] {
            _ if self.wins_at_once[state] => false,
            [] => true,
            [back] => (0..self.states.len()).all(|other| enters(other, state) == (other == back)),
            _ => false,
        };
        (1..self.states.len()).filter(is_dead_end).count()
    }
}

/// The state after `way`, every move of which must end at rest.
pub fn after(board: &Board, way: &[Direction]) -> State {
    way.iter().fold(board.initial_state(), |mut state, &direction| {
        let trace = board.trace(&state, direction).unwrap();
        assert_eq!(trace.made.landing, Landing::Rest);
        state.apply_trace(&trace);
        state
    })
}

//! The seeded boards.

use std::collections::BTreeSet;

use slipmaze::{Board, Direction, Fence, Finish, Landing, Point, Rules, Size, Tile};

use crate::plain::Dice;

fn points(width: usize, height: usize) -> Vec<Point> {
    (0..width * height).map(|index| Point::new(index / width, index % width)).collect()
}

fn take(points: &mut Vec<Point>, dice: &mut Dice) -> Point {
    points.swap_remove(dice.below(points.len()))
}

/// A board in the manner of Ricochet Robots: 17 corners of two fences, the goal in one, and two fences on each rim.
pub fn robots(dice: &mut Dice, stones: usize) -> Board {
    const SIDE: usize = 16;
    let (mut inner, mut fences) = (points(SIDE, SIDE), Vec::new());
    inner.retain(|at| [at.row, at.col].iter().all(|line| (1..SIDE - 1).contains(line)));
    for _ in 0..17 {
        let cell = take(&mut inner, dice);
        inner.retain(|at| at.row.abs_diff(cell.row) > 1 || at.col.abs_diff(cell.col) > 1);
        let sides = [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];
        fences.extend(sides.map(|sides| Fence { cell, side: dice.pick(&sides) }));
    }
    let goal = fences[0].cell;
    for (rim, half) in [(0, 0), (0, SIDE / 2), (SIDE - 1, 0), (SIDE - 1, SIDE / 2)] {
        fences.push(Fence { cell: Point::new(rim, half + 1 + dice.below(5)), side: Direction::Right });
        fences.push(Fence { cell: Point::new(half + 1 + dice.below(5), rim), side: Direction::Down });
    }
    let mut free = points(SIDE, SIDE);
    free.retain(|&at| at != goal);
    let mut rules = Rules::default();
    rules.finish = Finish::Stop;
    let (size, tiles) = (Size::new(SIDE, SIDE).unwrap(), vec![Tile::Ice; SIDE * SIDE]);
    let mut board = Board::new(size, tiles, take(&mut free, dice), vec![goal], rules).unwrap();
    board.set_pieces((1..stones).map(|_| take(&mut free, dice)).collect(), Vec::new()).unwrap();
    board.set_fences(fences).unwrap();
    board
}

/// Ice with 10% to 25% walls, the tiles of `extra`, and gems. Half of the boards have a goal.
///
/// Gems that lie just anywhere can seldom all be reached, which is proved at once. So each of these, and the goal, lies
/// where one of a few random walks passed.
pub fn gems(dice: &mut Dice, [width, height]: [usize; 2], count: usize, extra: &[Tile]) -> Board {
    loop {
        let (size, mut free) = (Size::new(width, height).unwrap(), points(width, height));
        let start = take(&mut free, dice);
        let mut board =
            Board::new(size, vec![Tile::Ice; size.area()], start, vec![start], Rules::default()).unwrap();
        let walls = vec![Tile::Wall; size.area() * (10 + dice.below(16)) / 100];
        let tiles: Vec<_> = walls.iter().chain(extra).map(|&tile| (take(&mut free, dice), tile)).collect();
        board.set_tiles(&tiles).unwrap();
        // A goal that catches would end the walks.
        let mut rules = board.rules();
        rules.finish = Finish::Stop;
        board.set_rules(rules);

        let crossed: BTreeSet<_> = (0..3).flat_map(|_| walk(&board, dice)).collect();
        free.retain(|at| crossed.contains(at));
        if free.len() >= 2 * count {
            board
                .set_tiles(&(0..count).map(|_| (take(&mut free, dice), Tile::Gem)).collect::<Vec<_>>())
                .unwrap();
            let goals = (0..dice.below(2)).map(|_| take(&mut free, dice)).collect();
            board.set_ends(start, goals).unwrap();
            board.set_rules(Rules::default());
            return board;
        }
    }
}

/// The tiles that 300 random throws cross.
fn walk(board: &Board, dice: &mut Dice) -> Vec<Point> {
    let (mut state, mut crossed) = (board.initial_state(), Vec::new());
    for _ in 0..300 {
        let trace = board.trace(&state, dice.pick(&Direction::ALL));
        if let Some(trace) = trace.filter(|trace| matches!(trace.made.landing, Landing::Rest | Landing::Goal))
        {
            crossed.extend(trace.crossed.iter().map(|&(point, _)| point));
            state.apply_trace(&trace);
        }
    }
    crossed
}

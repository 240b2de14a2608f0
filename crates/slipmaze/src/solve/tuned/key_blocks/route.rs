//! A best route of the table, and where it cheats.

use super::{
    bit_of, broken_set,
    reachable::{Ending, Reachable},
    table::{MOST_MOVES, Table},
};
use crate::{
    Direction,
    solve::{index::TileIndex, slide::PlainTile, store::Changeable, tuned::plain_board::PlainBoard},
};

/// A route of the table's game.
pub(super) struct BestRoute {
    pub directions: Vec<Direction>,
    /// In order, the blocks that it passes while they stand, or stops against once they are broken. If there are none,
    /// it wins the real game.
    pub cheats: Vec<TileIndex>,
}

/// One move of the table's game.
#[derive(Clone, Copy)]
struct TableThrow {
    way: Direction,
    to: TileIndex,
    hit: Option<TileIndex>,
    /// How many blocks it cheats with.
    cheats: usize,
}

/// Follows the table from `at` on the board `played`, or gives `None` if it has no win from there or does not count that
/// far. Of the best moves it takes one that cheats least.
pub(super) fn best(
    reachable: &Reachable,
    keys: &[TileIndex],
    table: &Table,
    mut played: PlainBoard,
    mut at: TileIndex,
) -> Option<BestRoute> {
    let (grid, mut broken_keys) = (played.grid(), broken_set(keys, &played));
    let moves = Some(table.fewest_moves(at, broken_keys)).filter(|&moves| moves < u32::from(MOST_MOVES))?;
    let mut route = BestRoute { directions: Vec::new(), cheats: Vec::new() };
    for moves_left in (0..moves).rev() {
        let keys_after = |throw: TableThrow| broken_keys | throw.hit.map_or(0, |block| bit_of(keys, block));
        let mut best: Option<TableThrow> = None;
        for_each_throw(reachable, keys, &played, at, |throw| {
            if table.fewest_moves(throw.to, keys_after(throw)) == moves_left
                && best.is_none_or(|best| throw.cheats < best.cheats)
            {
                best = Some(throw);
            }
        });
        let throw = best.expect("each entry of the table comes from a throw");
        route.directions.push(throw.way);
        broken_keys = keys_after(throw);
        while at != throw.to {
            at = grid.beside(at, throw.way);
            route.cheats.extend((played.tile(at) == PlainTile::Block).then_some(at));
        }
        match throw.hit {
            Some(block) if played.is_changed(block) => route.cheats.push(block),
            Some(block) => played.toggle(block),
            None => {}
        }
    }
    Some(route)
}

/// Calls `offer` with every move of the table's game from `from`.
fn for_each_throw(
    reachable: &Reachable,
    keys: &[TileIndex],
    played: &PlainBoard,
    from: TileIndex,
    mut offer: impl FnMut(TableThrow),
) {
    let grid = played.grid();
    for way in Direction::ALL {
        let (mut point, mut cheats) = (grid.point(from).step(way), 0);
        while reachable.might_enter(point, way) {
            let to = grid.index(point);
            if played.tile(to) == PlainTile::Block {
                if keys.contains(&to) {
                    break;
                }
                cheats += 1;
            }
            match reachable.ending(point, way) {
                Ending::Certain => {
                    offer(TableThrow { way, to, hit: None, cheats });
                    break;
                }
                Ending::Hit(block) if !(played.is_changed(block) && keys.contains(&block)) => {
                    offer(TableThrow {
                        way,
                        to,
                        hit: Some(block),
                        cheats: cheats + usize::from(played.is_changed(block)),
                    });
                }
                Ending::Hit(_) | Ending::Never => {}
            }
            point = point.step(way);
        }
    }
}

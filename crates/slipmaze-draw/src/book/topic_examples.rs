//! The worked example of each [`Topic`].

use slipmaze::{Board, Budget, Edge, Finish, Mechanic, Rules, Tile};

use super::{
    entry::Entry,
    examples::board_of,
    topic::{Subject, Topic},
};
use crate::Result;

/// The rows of an example on ice and on floor. On ice each ends against something, and so holds under every finish.
fn rows(subject: Subject) -> [&'static str; 2] {
    match subject {
        Subject::Wrap => ["..#...\n.G#S..\n..#..."; 2],
        Subject::Mechanic(Mechanic::Arrows) => ["S..v..\n......\n...>.G"; 2],
        Subject::Mechanic(Mechanic::Mirrors) => ["S.\\./G\n......\n..\\./."; 2],
        Subject::Mechanic(Mechanic::Portals) => ["S..1..\n......\n..1..G", "S.1...\n......\n...1.G"],
        Subject::Mechanic(Mechanic::Gems) => ["S.$...\n.....$\nG.....", "S..$..\n......\n...$.G"],
        Subject::Mechanic(Mechanic::Keys) => ["S...K.\n#####.\nG.D...", "S..K..\n###D##\n.....G"],
        Subject::Mechanic(Mechanic::Gates) => ["S.=...\n......\n..#G#.", "S..#..\n...=..\n...#.G"],
        Subject::Mechanic(Mechanic::Crates) => ["S..B..\n......\n.#G#..", "S.B...\n##.###\n..G..."],
        Subject::Mechanic(Mechanic::Stones) => ["S@...@\n...G..\n...@..", "S.@..G\n##.###"],
        Subject::Mechanic(_) => ["S.....\n......\n...G..", "S....G\n......"],
    }
}

const FENCES: [[&str; 2]; 2] = [["0,3 right", "2,3 left"], ["0,2 right", "1,3 right"]];
const CRATE_AND_HOLE: &str = "S.B.O.\n#####.\n.....G";

fn board(subject: Subject, ground: Tile, has_hole: bool, finish: Finish, has_goal: bool) -> Result<Board> {
    let (on_floor, mut rules) = (usize::from(ground == Tile::Floor), Rules::default());
    (rules.edge, rules.finish) = (if subject == Subject::Wrap { Edge::Wrap } else { Edge::Wall }, finish);
    let fills_hole = has_hole && subject == Subject::Mechanic(Mechanic::Crates);
    let rows = if fills_hole { CRATE_AND_HOLE } else { rows(subject)[on_floor] };
    let mut board = board_of(&rows.replace('G', if has_goal { "G" } else { "$" }), ground, rules)?;
    if subject == Subject::Mechanic(Mechanic::Fences) {
        board.set_fences(FENCES[on_floor].iter().map(|fence| fence.parse()).collect::<Result<_>>()?)?;
    }
    Ok(board)
}

impl Topic<'_> {
    /// A small puzzle that shows it, on the ground that its boards have.
    pub fn example(&self) -> Result<Entry> {
        let ground = if self.any(|board| board.ground() == Tile::Ice) { Tile::Ice } else { Tile::Floor };
        let (has_hole, has_goal) =
            (self.any(|it| it.has_tile(Tile::Hole)), self.any(|it| !it.goals().is_empty()));
        let mut board = board(self.subject, ground, has_hole, Finish::Stop, has_goal)?;
        let walled = Entry::new(board.clone().into(), &mut Budget::default())?;
        if self.subject == Subject::Wrap || self.any(|it| it.rules().edge != Edge::Fall) {
            return Ok(walled);
        }
        // Its boards all have an open edge. So has the example, if its solution does not need the border.
        let mut rules = board.rules();
        rules.edge = Edge::Fall;
        board.set_rules(rules);
        let open = Entry::new(board.into(), &mut Budget::default()).ok();
        Ok(open.filter(|open| open.route == walled.route).unwrap_or(walled))
    }
}

#[cfg(test)]
mod tests {
    use slipmaze::{Puzzle, Trace};

    use super::*;

    /// Whether a move does what `subject` is about.
    fn shows(subject: Subject, board: &Board, trace: &Trace) -> bool {
        let mut tiles = trace.crossed.iter().filter_map(|&(place, _)| board.tile(place));
        match subject {
            Subject::Wrap => !trace.jumps.is_empty(),
            Subject::Mechanic(Mechanic::Crates) => trace.pushed.is_some(),
            Subject::Mechanic(Mechanic::Stones) => board.stones().contains(&trace.made.from),
            Subject::Mechanic(Mechanic::Fences) => board.fences().iter().any(|it| it.cell == trace.made.to),
            Subject::Mechanic(Mechanic::Keys) => tiles.any(|tile| tile == Tile::Door),
            Subject::Mechanic(mechanic) => tiles.any(|tile| tile.mechanic() == Some(mechanic)),
        }
    }

    #[test]
    fn each_example_uses_its_subject_and_is_as_long_under_every_finish() {
        for subject in Mechanic::ALL.iter().copied().map(Subject::Mechanic).chain([Subject::Wrap]) {
            for (ground, has_hole) in
                [(Tile::Ice, false), (Tile::Ice, true), (Tile::Floor, false), (Tile::Floor, true)]
            {
                let moves = [(Finish::Stop, true), (Finish::Catch, true), (Finish::Stop, false)].map(
                    |(finish, goal)| {
                        let board = board(subject, ground, has_hole, finish, goal).unwrap();
                        let route = Puzzle::from(board.clone()).solve().unwrap().into_route().unwrap();
                        let is_shown = route.traces_on(&board).any(|trace| shows(subject, &board, &trace));
                        assert!(is_shown, "{subject:?} on {ground}, {finish}");
                        route.moves()
                    },
                );
                assert_eq!(moves[0], moves[1], "{subject:?} on {ground}");
            }
        }
    }
}

//! For tests: holds a tuned search against the general one.

use crate::{
    Board, Budget, Result, Rules,
    outcome::Outcome,
    random::Random,
    solve::{conclusion::Conclusion, general},
};

type TunedSearch = fn(&Board, &mut Budget) -> Result<Option<Conclusion>>;

/// How the boards of a test came out, so that it can show that it tried every case.
#[derive(Debug, Default)]
pub(super) struct Tally {
    pub solved: usize,
    pub longest: usize,
    pub unsolvable: usize,
    pub cut_short: usize,
}

/// Tries each board that the general search settles in `steps`: as it is, with limits on both sides of its fewest
/// moves, and with too small a budget.
pub(super) fn compare(tuned: TunedSearch, boards: impl Iterator<Item = Board>, steps: u64) -> Tally {
    let (mut tally, mut random) = (Tally::default(), Random::new(0, 0));
    for mut board in boards.filter(|board| !board.is_won_at_start()) {
        let mut run = |limit: Option<usize>, search: TunedSearch, budget: &mut Budget| {
            board.set_rules(Rules { limit: limit.map(|limit| limit as u32), ..board.rules() });
            // This replays a route through the rule of movement.
            let outcome = search(&board, budget).unwrap().map(|end| end.into_outcome(&board).unwrap());
            (outcome, board.clone())
        };
        let general = |board: &Board, budget: &mut Budget| general::shortest(board, budget).map(Some);
        let fewest = match run(None, general, &mut Budget::steps(steps)).0.unwrap() {
            Outcome::Unknown { .. } => continue,
            outcome => outcome.moves(),
        };
        *if fewest.is_some() { &mut tally.solved } else { &mut tally.unsolvable } += 1;
        tally.longest = tally.longest.max(fewest.unwrap_or(0));

        let mut spent = 0;
        for limit in [fewest, Some(fewest.map_or(3, |fewest| fewest - 1)), None] {
            let mut budget = Budget::default();
            let (outcome, board) = run(limit, tuned, &mut budget);
            let outcome = outcome.expect("the tuned search takes the board");
            assert!(!matches!(outcome, Outcome::Unknown { .. }), "{board:?}");
            assert_eq!(outcome.moves(), fewest.filter(|&fewest| board.rules().allows(fewest)), "{board:?}");
            spent = budget.spent();
        }
        match run(None, tuned, &mut Budget::steps(random.below(spent as usize + 1) as u64)) {
            (Some(Outcome::Unknown { lower_bound }), board) => {
                assert!(fewest.is_none_or(|fewest| lower_bound <= fewest), "{board:?}");
                tally.cut_short += 1;
            }
            (Some(outcome), board) => assert_eq!(outcome.moves(), fewest, "{board:?}"),
            (None, _) => {}
        }
    }
    tally
}

use proptest::{prelude::*, sample::Index};
use slipmaze::{Puzzle, format::Format};

use crate::puzzles::{puzzles, seeded};

fn code_of(puzzle: &Puzzle) -> String {
    Format::Code.render(puzzle).unwrap().trim_end().to_owned()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_code_holds_the_whole_puzzle(puzzle in puzzles()) {
        let code = code_of(&puzzle);
        let prefix = if puzzle.as_board().is_none_or(slipmaze::Board::is_plain) { "slip1-" } else { "slip2-" };
        prop_assert!(code.starts_with(prefix) && code.ends_with(|last: char| last.is_ascii_alphabetic()));
        prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        prop_assert_eq!(&code.parse::<Puzzle>().unwrap(), &puzzle);
        prop_assert_eq!(format!("https://example.org/mazes/?a=1#{code}\r\n").parse::<Puzzle>().unwrap(), puzzle);
    }

    #[test]
    fn a_damaged_code_is_refused(puzzle in puzzles(), place: Index, stray in "[!-~é]") {
        let code = code_of(&puzzle);
        let (before, after) = code.split_at(place.index(code.len() - 1));
        let swapped = format!("{before}{}{}{}", &after[1..2], &after[..1], &after[2..]);
        let damaged = [
            before.to_owned(),
            format!("{before}{}", &after[1..]),
            format!("{before}{stray}{}", &after[1..]),
            format!("{before}{}{stray}{}", &after[..1], &after[1..]),
            // A mark that ends a sentence may follow a code, but nothing may follow that.
            format!("{code}{stray}A"),
            format!("{code}{}", &after[..1]),
            code.to_lowercase(),
            swapped,
        ];
        for text in damaged.iter().filter(|&text| *text != code) {
            prop_assert!(text.parse::<Puzzle>().is_err(), "{text}");
        }
    }
}

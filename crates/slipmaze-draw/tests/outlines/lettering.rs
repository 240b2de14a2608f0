//! Mazes through names.

use slipmaze::{
    Budget, ErrorKind, Shape,
    generate::{MazeOptions, OutlineFit},
};
use slipmaze_draw::outlines::Lettering;

const UPRIGHT_PAGE: [f64; 2] = [480.0, 720.0];
/// In points: 4.5 mm.
const PENCIL_CORRIDOR: f64 = 12.75;

fn set(text: &str) -> Lettering {
    Lettering::new(text, &[], Lettering::LANDSCAPE_PAGE).unwrap()
}

#[test]
fn a_maze_with_corridors_for_a_pencil_fills_every_name_of_a_class() {
    let class =
        "OLIVIA,Jo,Zoë,José,Mary Ann,Jean-Luc,O'Brien,Sofia,Christopher,Nguyễn,Αλέξης,Наталья,Emma B.";
    for name in class.split(',') {
        let [width, height] = Lettering::LANDSCAPE_PAGE.map(|side| (side / PENCIL_CORRIDOR) as usize);
        let size = slipmaze::Size::new(width, height).unwrap();
        let fit = OutlineFit::at_size(&set(name).silhouette, Shape::Square, size).unwrap();
        assert!(fit.coverage >= 0.95, "{name}: {fit:?}");
    }
}

#[test]
fn letters_are_one_piece_and_keep_their_holes_and_accents() {
    // One ring goes round all the letters. Each hole, dot and accent adds one.
    for (text, rings) in [("LILLY", 1), ("OLIVIA", 3), ("BOB", 6), ("Zoë", 5), ("Sofia", 4), ("ЫЫ", 3)] {
        assert_eq!(set(text).silhouette.rings().len(), rings, "{text}");
    }
}

#[test]
fn the_route_runs_from_the_first_letter_to_the_last() {
    let ends = |text: &str, room| {
        let mut options = MazeOptions::default();
        options.outline = Some(Lettering::new(text, &[], room).unwrap().silhouette);
        let puzzle = options.generate(1, &mut Budget::default()).unwrap();
        let maze = puzzle.as_maze().unwrap();
        let size = maze.grid().size();
        [maze.start(), maze.goals()[0]]
            .map(|end| (end.col as f64 / size.width() as f64, end.row as f64 / size.height() as f64))
    };
    let [start, goal] = ends("MIA", Lettering::LANDSCAPE_PAGE);
    assert!(start.0 < 0.2 && goal.0 > 0.8);
    let [start, goal] = ends("שרה", Lettering::LANDSCAPE_PAGE);
    assert!(start.0 > 0.8 && goal.0 < 0.2);
    let [start, goal] = ends("MARY JANE", UPRIGHT_PAGE);
    assert!(start.0 < 0.25 && start.1 < 0.5 && goal.0 > 0.75 && goal.1 > 0.5);
}

#[test]
fn a_word_is_cut_only_for_the_sake_of_the_pencil() {
    let upright = |text| Lettering::new(text, &[], UPRIGHT_PAGE).unwrap();
    assert_eq!(upright("OLIVIA").lines, ["OLIVIA"]);
    assert_eq!(upright("Jean-Luc").lines, ["Jean-", "Luc"]);
    assert_eq!(upright("ALEXANDRA").lines, ["ALEX", "ANDRA"]);
    assert!(set("ALEXANDRA").is_better_than(&upright("ALEXANDRA")));
    assert!(!set("Jo").is_better_than(&upright("Jo")));
}

#[test]
fn white_space_and_the_encoding_of_an_accent_make_no_difference() {
    assert_eq!(set(" Zoe\u{308}\u{a0}\tB\r\n").silhouette, set("Zoë B").silhouette);
}

#[test]
fn what_cannot_be_set_is_refused() {
    let refusal = |text: &str| Lettering::new(text, &[], UPRIGHT_PAGE).unwrap_err();
    assert!(refusal("A\u{10FFFD}").message().contains("U+10FFFD"));
    for blank in ["", " \n", "\u{200B}"] {
        assert!(refusal(blank).message().contains("blank"));
    }
    assert_eq!(refusal(&"a".repeat(41)).kind(), ErrorKind::TooLarge);
    assert!(Lettering::new("Jo", &[], [f64::NAN, 1.0]).is_err());
}

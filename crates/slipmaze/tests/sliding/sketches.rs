//! A designer's tiles are kept.

use slipmaze::{Board, Budget, Edge, Point, RuleSet, Tile, generate::Sketch};

use crate::{
    generation::{KINDS, checked, request},
    plain,
};

const ROWS: [&str; 7] = ["S.?????", "??????X", "??_????", "???#???", "????.??", "O????G?", "?????.."];

#[test]
fn only_the_open_tiles_are_chosen() {
    for (rule_set, words) in
        KINDS.into_iter().flat_map(|kind| ["", "moves=8 unique", "obstacles=9"].map(|w| (kind, w)))
    {
        let mut options = request(rule_set, words);
        options.sketch = Some(Sketch::parse(rule_set, &ROWS.join("\n")).unwrap());
        let drawn = Board::from_rows(rule_set, &ROWS.join("\n").replace('?', ".")).unwrap();
        for board in (0..4).map(|index| checked(&options, index)) {
            assert_eq!((board.start(), board.goals()), (drawn.start(), drawn.goals()));
            for at in plain::places(&board, |_| true) {
                assert!(ROWS[at.row].as_bytes()[at.col] == b'?' || board.tile(at) == drawn.tile(at), "{at}");
            }
        }
    }
}

#[test]
fn missing_ends_go_on_open_tiles_and_the_keys_are_kept() {
    let text = "\u{feff}// What now?\r\ntitle: Why?\r\nedge: wall\r\nlimit: 10\r\n\r\n..????\r\n..????\r\n..????\r\n";
    let mut options = request(RuleSet::Curling, "moves=4");
    options.sketch = Some(Sketch::parse(RuleSet::Curling, text).unwrap());
    for board in (0..6).map(|index| checked(&options, index)) {
        assert!(board.start().col >= 2 && board.goals()[0].col >= 2);
        assert_eq!((board.title(), board.rules().edge), (Some("Why?"), Edge::Wall));
    }
    options.moves = Some(11..=11);
    assert!(options.generate(0, &mut Budget::default()).unwrap_err().message().contains("limit of 10"));
}

#[test]
fn a_sketch_built_in_memory_keeps_the_tiles_under_its_ends() {
    let mut board = Board::from_rows(RuleSet::Ice, "S.....\n......\n......\n...G..\n......").unwrap();
    board.set_tile(board.start(), Tile::Floor).unwrap();
    let mut sketch = Sketch::new(board.clone());
    for point in plain::places(&board, |_| true) {
        sketch.open(point).unwrap();
    }
    assert!(sketch.open(Point::new(5, 0)).is_err());
    let mut options = request(RuleSet::Ice, "moves=7 minimal");
    options.sketch = Some(sketch);
    let filled = checked(&options, 0);
    assert_eq!((filled.tile(board.start()), filled.goals()), (Some(Tile::Floor), board.goals()));
    assert_eq!(plain::idle_obstacles(&filled), []);
}

#[test]
fn a_faulty_sketch_is_refused_at_its_place() {
    let error = Sketch::parse(RuleSet::Ice, "S???\n??Z?\n???G").unwrap_err();
    assert_eq!(error.place().map(|place| (place.line, place.column)), Some((2, 3)));
    assert_eq!(error.excerpt(), Some("??Z?"));
    for text in ["", "S..G", "S??\n?G", "S??G\n---\nS??G", "S??S", "shape: square\n\n?"] {
        assert!(Sketch::parse(RuleSet::Ice, text).is_err(), "{text}");
    }
}

#[test]
fn a_sketch_keeps_its_special_tiles_pieces_fences_and_keys() {
    let rows = "//????\n?1????\n???@??\n?B??1?\n??????";
    let keys = "// A room\nversion: 2\nx-author: me\nfence: 2,0 down\nstone: 4,4\n\n";
    for (text, stones) in [(rows.to_owned(), 1), (format!("{keys}{rows}"), 2)] {
        let mut options = request(RuleSet::Ice, "moves=4 unique mechanics=gems,portals");
        options.sketch = Some(Sketch::parse(RuleSet::Ice, &text).unwrap());
        let (drawn, board) = (options.sketch.as_ref().unwrap().board().clone(), checked(&options, 0));
        assert_eq!((board.size().height(), board.tiles()[1]), (5, Tile::RisingMirror));
        assert_eq!(board.twin_of(Point::new(1, 1)), Some(Point::new(3, 4)));
        assert_eq!(
            (board.stones().len(), board.crates(), board.fences()),
            (stones, drawn.crates(), drawn.fences())
        );
        assert!(board.custom_keys().eq(drawn.custom_keys()));
    }
    let error = Sketch::parse(RuleSet::Ice, "rules: ice\n\n?$??").unwrap_err();
    assert!(error.help().unwrap().contains("version: 2"), "{error}");
}

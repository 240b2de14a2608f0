//! The contest's format.

use std::io::{self, Read};

use slipmaze::{
    Board, Error, ErrorKind, Place, Point, RuleSet, Tile,
    format::{ContestReader, ReadOptions},
};

use crate::plain::Dice;

/// Gives a few bytes at a time, and fails at the end where a person would keep the reader waiting.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "it waited for more input than it needs");
        let count = self.1.min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

fn reader<R: Read>(source: R) -> ContestReader<R> {
    ContestReader::new(source, ReadOptions::default())
}

fn fault(text: &str) -> Error {
    let mut reader = reader(text.as_bytes());
    let error = reader.find_map(Result::err).unwrap();
    assert!(reader.next().is_none() && error.help().is_some());
    error
}

/// Random boards, and their text with `space` between values and `end` after rows.
fn spelled(dice: &mut Dice, space: &str, end: &str) -> (Vec<Board>, String) {
    let (mut boards, mut text) = (Vec::new(), String::new());
    for _ in 0..30 {
        let (width, height) = (dice.pick(&[2, 3, 8, 9, 17, 20, 33, 70, 4097]), 1 + dice.below(4));
        let mut values: Vec<_> = (0..width * height).map(|_| dice.below(2)).collect();
        let start = dice.below(values.len());
        let goal = (start + 1 + dice.below(values.len() - 1)) % values.len();
        (values[start], values[goal]) = (2, 3);
        let rows = |letters: [&str; 4], space, end| {
            let row =
                |row: &[usize]| row.iter().map(|&value| letters[value]).collect::<Vec<_>>().join(space) + end;
            values.chunks(width).map(row).collect::<String>()
        };
        boards.push(Board::from_rows(RuleSet::Curling, &rows([".", "#", "S", "G"], "", "\n")).unwrap());
        text +=
            &[&width.to_string(), space, &height.to_string(), end, &rows(["0", "1", "2", "3"], space, end)]
                .concat();
    }
    (boards, text)
}

#[test]
fn any_white_space_and_any_pace_give_the_same_boards() {
    let mut dice = Dice::new(21);
    for space in [" ", "\t", "  ", "\u{a0}", "\u{3000}", "\n"] {
        for end in ["\n", "\r\n", " \n", "\r", "\n\n  ", " "] {
            let (boards, text) = spelled(&mut dice, space, end);
            let read = |source: &mut dyn Read| reader(source).collect::<Result<Vec<_>, _>>().unwrap();
            assert_eq!(read(&mut text.trim_end().as_bytes()), boards);
            let text = format!("\u{feff}{text}0 0\n");
            assert_eq!(read(&mut Trickle(text.as_bytes(), dice.pick(&[1, 2, 7, 100, 5000]))), boards);
        }
    }
}

#[test]
fn utf_16_gives_the_same_boards() {
    let (boards, text) = spelled(&mut Dice::new(23), "\u{3000}", "\r\n");
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{text}0 0\n").encode_utf16().flat_map(encode).collect();
        for pace in [1, 3, 1 << 20] {
            assert_eq!(reader(Trickle(&bytes, pace)).collect::<Result<Vec<_>, _>>().unwrap(), boards);
        }
    }
}

#[test]
fn boards_that_are_ready_come_without_a_wait_and_none_is_lost() {
    let (boards, text) = spelled(&mut Dice::new(22), " ", "\n");
    for pace in [1, 50, 3000, 1 << 20] {
        let (mut reader, mut read, mut were_ready) = (reader(Trickle(text.as_bytes(), pace)), Vec::new(), 0);
        while read.len() < boards.len() {
            let ready = reader.next_ready().inspect(|_| were_ready += 1);
            read.push(ready.or_else(|| reader.next()).unwrap().unwrap());
        }
        assert!(read == boards && reader.next_ready().is_none());
        assert!(pace < 3000 || were_ready > 10);
    }
}

#[test]
fn a_fault_has_its_place() {
    for (text, line, column, words) in [
        ("", 1, 1, "no board"),
        ("2 1\n2 3\n3 2\n2 0 3\n0\n\n", 5, 2, "board 2 is cut off after 4 of its 6"),
        ("3 2\n2 0 3\n", 2, 6, "cut off after 3"),
        ("3 2\n2 0 3\n0\n0 0\n", 3, 2, "row 1 of board 1 ends after 1 of its 3"),
        ("3 2\n2 0\n0 0\n3 0\n", 1, 1, "3 lines of 2 values"),
        ("2 3\n2 0 0\n0 0 3\n", 1, 1, "2 lines of 3 values"),
        ("3 1\r\n2 4 3\r\n", 2, 3, "`4` is not a tile"),
        ("3 1\n2 0 31\n", 2, 5, "`31` is not a tile"),
        ("3 1\n203\n", 2, 1, "`203` is not a tile"),
        ("\u{feff}3\u{3000}x\n", 1, 3, "`x` is not the height"),
        ("3 2\n2 0 3\n0 2 0\n", 3, 3, "second start; the first is at 0,0"),
        ("3 1\n3\t2\t3", 2, 5, "second goal"),
        ("\n2 1\n0 3\n", 2, 1, "no start"),
        ("2 1\n2 0\n", 1, 1, "no goal"),
        ("2 1\n2 3 1\n", 2, 5, "no height"),
        ("2 1\n2 3\n0 5\n", 3, 1, "0x5 has no tiles"),
        ("-2 1\n", 1, 1, "not the width"),
        ("30000 30000\n0\n", 2, 2, "cut off after 1"),
    ] {
        let error = fault(text);
        assert!(error.message().contains(words), "{text:?}: {error}");
        assert_eq!(
            (error.kind(), error.place()),
            (ErrorKind::Invalid, Some(Place { line, column })),
            "{text:?}"
        );
    }
}

#[test]
fn absurd_sizes_and_endless_words_are_refused_at_once() {
    assert_eq!(fault("40000 40000\n").kind(), ErrorKind::TooLarge);
    assert_eq!(fault("1 99999999999999999999999\n").kind(), ErrorKind::TooLarge);
    for byte in [0, b'0', 0xFF, b' ', b'\n'] {
        assert!(reader(io::repeat(byte)).next().unwrap().unwrap_err().message().contains("too long"));
    }
}

#[test]
fn options_replace_the_rules_and_the_ends() {
    let mut options = ReadOptions::default();
    (options.rules, options.limit, options.start) =
        (Some(RuleSet::Walk), Some(Some(3)), Some(Point::new(0, 0)));
    let board = ContestReader::new("3 1 0 1 3".as_bytes(), options).next().unwrap().unwrap();
    assert_eq!((board.tiles(), board.rules().limit), (&[Tile::Floor, Tile::Wall, Tile::Floor][..], Some(3)));
}

/// A board that has all arrived is read at once, and one that trickles in is read value by value.
#[test]
fn a_changed_byte_has_the_same_effect_at_any_pace() {
    let (mut dice, mut faults) = (Dice::new(24), 0);
    for _ in 0..3000 {
        let mut text = *b"3 2\n2 0 1\n1 0 3\n9 2\n0 0 0 1 0 0 0 0 3\n0 1 0 0 2 0 0 1 0\n2 1\n3 2\n0 0\n";
        for _ in 0..=dice.below(2) {
            text[dice.below(text.len())] = dice.pick(b"01234 \n\rx");
        }
        let read = |pace| {
            let boards = reader(Trickle(&text, pace).take(text.len() as u64));
            boards.map(|board| board.map_err(|error| (error.to_string(), error.place()))).collect::<Vec<_>>()
        };
        assert_eq!(read(1 << 20), read(1), "{:?}", String::from_utf8_lossy(&text));
        faults += usize::from(read(1).iter().any(Result::is_err));
    }
    assert!((1000..2900).contains(&faults), "{faults}");
}

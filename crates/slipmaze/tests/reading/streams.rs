//! Encodings, packs, and input that trickles in or never ends.

use std::io::{self, Read};

use slipmaze::{
    ErrorKind, Puzzle,
    format::{ContestReader, Encoding, Format, Loaded, ReadOptions, Reader, Record, read_text},
    generate,
};

use crate::{digits, read, read_all, sample, with};

/// Gives `pattern` over and over, `step` bytes at a time, until `left` is used up.
struct Tap<'a> {
    pattern: &'a [u8],
    step: usize,
    given: usize,
    left: usize,
}

impl<'a> Tap<'a> {
    fn endless(pattern: &'a [u8]) -> Self {
        Self { pattern, step: usize::MAX, given: 0, left: usize::MAX }
    }
}

impl Read for Tap<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.step).min(self.left);
        for (byte, at) in buffer[..count].iter_mut().zip(self.given..) {
            *byte = self.pattern[at % self.pattern.len()];
        }
        (self.given, self.left) = (self.given + count, self.left - count);
        Ok(count)
    }
}

fn trickled(bytes: &[u8], step: usize) -> Vec<Puzzle> {
    let tap = Tap { pattern: bytes, step, given: 0, left: bytes.len() };
    Reader::new(tap, ReadOptions::default()).map(|loaded| loaded.unwrap().puzzle).collect()
}

#[test]
fn any_encoding_and_line_end_gives_the_same_maze() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("迷宫 😀{end}{}", digits("，", &format!("@@{end}")));
        for text in [format!("\u{feff}{text}"), text] {
            let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
            for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()] {
                assert_eq!(read(&bytes), sample());
                assert_eq!(trickled(&bytes, 1), [sample()]);
            }
        }
    }
}

#[test]
#[cfg(feature = "encodings")]
fn legacy_encodings_are_found() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    assert_eq!(read(gbk(&format!("我的迷宫\n{}", digits("，", "@@\n")))), sample());
    assert_eq!(read(gbk(&crate::spell(["█", "\u{3000}", "Ｓ", "Ｅ"], "", "@@\n"))), sample());
    assert_eq!(read(gbk("title: 我的第一个迷宫\n\nS.G")).title(), Some("我的第一个迷宫"));
    let dos: Vec<u8> =
        crate::ROWS.join("\n").bytes().map(|byte| if byte == b'#' { 0xDB } else { byte }).collect();
    assert_eq!(read(dos), sample());
}

fn load(bytes: &[u8], options: ReadOptions) -> Vec<Loaded> {
    Reader::new(bytes, options).map(Result::unwrap).collect()
}

fn named(encoding: &str) -> ReadOptions {
    with(|options| options.encoding = Some(encoding.parse().unwrap()))
}

#[test]
fn a_named_encoding_is_used_unless_there_is_a_mark() {
    for bytes in [&b"title: Irrg\xe4rten\n\nS.G"[..], "\u{feff}title: Irrgärten\n\nS.G".as_bytes()] {
        let loaded = &load(bytes, named("windows-1252"))[0];
        assert_eq!((loaded.puzzle.title(), loaded.how_read()), (Some("Irrgärten"), None));
    }
    let error = read_all(b"title: \xc3\xd4\xb9\n\nS.G", named("gbk")).unwrap_err();
    assert!(error.to_string().starts_with("line 1, column 9: these bytes are not text in GBK"), "{error}");
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
#[cfg(feature = "encodings")]
fn a_guessed_encoding_is_named_even_late_in_a_pack() {
    let bytes =
        [b"rules: ice\n\nS.G\n---\n".repeat(5000), b"title: \xc3\xd4\xb9\xac\n\nS.G".to_vec()].concat();
    let loaded = load(&bytes, ReadOptions::default());
    assert_eq!((loaded[0].how_read(), loaded[5000].puzzle.title()), (None, Some("迷宫")));
    let line = loaded[5000].how_read().unwrap();
    assert!(line.to_string().contains("GBK") && line.options().eq(["encoding"]), "{line}");
}

#[test]
fn whole_texts_and_contest_files_are_decoded_as_puzzles_are() {
    let utf_16: Vec<u8> = "2 1\r\n2 3".encode_utf16().flat_map(u16::to_be_bytes).collect();
    let read = read_text(&utf_16[..], None).unwrap();
    assert_eq!(
        (read.text.as_str(), read.guessed_encoding.map(Encoding::name)),
        ("2 1\n2 3\n", Some("UTF-16BE"))
    );
    let mut boards = ContestReader::new(&utf_16[..], ReadOptions::default());
    assert_eq!(boards.next().unwrap().unwrap().size().width(), 2);
    assert_eq!(boards.guessed_encoding(), read.guessed_encoding);
    let mut boards = ContestReader::new(&b"2\xa01\n2\xa03"[..], named("latin1"));
    assert_eq!((boards.next().unwrap().unwrap().size().width(), boards.guessed_encoding()), (2, None));
    assert_eq!(read_text(&b""[..], None).unwrap().text, "");
    assert!(read_text(&b"\x1f\x8b\x08\0\0\0"[..], None).unwrap_err().to_string().contains("unpack"));
}

#[test]
fn a_title_keeps_its_full_width_characters() {
    assert_eq!(read("title: 迷宫，１\n\nS.G").title(), Some("迷宫，１"));
}

#[test]
fn packs_read_back_however_their_bytes_arrive() {
    let mazes: Vec<_> =
        (0..30u32).map(|seed| generate::maze(3 + seed as usize % 4, 3, seed).unwrap()).collect();
    let tiles = |puzzle: &Puzzle| {
        let board =
            puzzle.as_board().cloned().unwrap_or_else(|| puzzle.as_maze().unwrap().to_board().unwrap());
        (board.size(), board.tiles().iter().map(|tile| tile.is_obstacle()).collect::<Vec<_>>())
    };
    for &format in Format::ALL {
        let solved = |maze: &Puzzle| {
            let (outcome, mut record) = (maze.solve().unwrap(), Record::from(maze));
            record.outcome = Some(&outcome);
            format.render(record).unwrap()
        };
        let separator = if matches!(format, Format::Json | Format::JsonArray) { "" } else { "---\n" };
        let pack = mazes.iter().map(solved).collect::<Vec<_>>().join(separator);
        for step in [1, 7, 4096] {
            assert!(
                trickled(pack.as_bytes(), step).iter().map(tiles).eq(mazes.iter().map(tiles)),
                "{format} by {step}"
            );
        }
    }
}

#[test]
fn json_may_be_pretty_or_in_an_array() {
    let line = Format::Json.render(&sample()).unwrap();
    let pretty = line.replace(',', ",\n  ").replace('{', "{\n  ");
    for text in
        [format!("{pretty}{pretty}"), format!("[{line},{line}]"), format!("[\n{pretty},\n{pretty}]\n")]
    {
        assert_eq!(trickled(text.as_bytes(), 3), [sample(), sample()], "{text}");
    }
    assert!(read_all(format!("[{line},"), ReadOptions::default()).is_err());
}

#[test]
fn long_json_objects_are_read_in_any_layout() {
    let maze = generate::maze(90, 90, 1).unwrap();
    let line = Format::Json.render(&maze).unwrap();
    let pretty = line.replace("],", "],\n");
    assert!(line.len() > 2 << 16);
    for text in [line.repeat(2), pretty.repeat(2), format!("[{0},{0}]", line.trim())] {
        assert_eq!(trickled(text.as_bytes(), 50_000), [maze.clone(), maze.clone()]);
    }
    let line_of = |text: String| read_all(text, ReadOptions::default()).unwrap_err().place().unwrap().line;
    let last = pretty.lines().count();
    assert_eq!(line_of(pretty.repeat(2).replacen("\"goals\":", "\"goals\" ", 1)), last);
    assert_eq!(line_of(format!("{pretty}{}", &pretty[..pretty.len() - 9])), last + 1);
}

#[test]
fn a_grid_in_a_dictionary_need_not_be_valid_json() {
    let object =
        format!("{{\"maze\": [{}]}}\n", crate::spell(["True", "False", "False", "False"], ",", "[@@],"));
    for text in [object.repeat(2), format!("[{object},{object}]")] {
        assert_eq!(trickled(text.as_bytes(), 9), [sample(), sample()], "{text}");
    }
}

#[test]
fn an_endless_pack_is_read_as_it_comes() {
    let json = Format::Json.render(&sample()).unwrap();
    for pattern in ["S.G\n---\n", "rules: ice\n\nS.G\n---\n", "3 1\n2 0 3\n", &json] {
        let mut tap = Tap::endless(pattern.as_bytes());
        assert_eq!(
            Reader::new(&mut tap, ReadOptions::default()).take(9000).map_while(Result::ok).count(),
            9000
        );
        assert!(tap.given < 9000 * pattern.len() + (1 << 18), "{pattern}");
    }
}

#[test]
fn endless_input_that_is_no_pack_is_refused() {
    for (pattern, most) in
        [("y\n", 17), ("\0", 17), ("[", 17), ("{\"a\":", 17), ("\n", 17), ("---\n", 19), ("1\n", 24)]
    {
        let mut tap = Tap::endless(pattern.as_bytes());
        let error = Reader::new(&mut tap, ReadOptions::default()).next().unwrap().unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::Invalid | ErrorKind::TooLarge));
        assert!(tap.given <= 1 << most, "{pattern:?} took {} bytes", tap.given);
    }
}

#[test]
fn puzzles_before_a_fault_are_kept() {
    let bytes = [b"title: \xc3\xa9\n\nS.G\n---\n".repeat(5000), b"S\xffG".to_vec()].concat();
    let read: Vec<_> = Reader::new(&bytes[..], ReadOptions::default()).collect();
    assert_eq!(read.len(), 5001);
    assert!(read[5000].as_ref().unwrap_err().to_string().starts_with("line 20001, column 2"));
}

//! What is refused, where, and with which cure.

use crate::{digits, refusal};

#[test]
fn a_fault_has_its_line_and_column() {
    let cases = [
        ("0 1 0\n0 1\n0 0 0", "line 2, column 4: this row has 2 cells"),
        ("0 1 0\n0\n0 0 0", "line 2, column 2: this row has 1 cell,"),
        ("0 1 0\n0 7 0", "line 2, column 3: `7`"),
        ("０，１，０\n０，，０", "line 2, column 3: a value is missing"),
        ("q..#\nS..G", "line 1, column 1: `q`"),
        ("S..\n.#.\nS.G", "line 3, column 1: a second start"),
        ("S..\n.#.", "line 1, column 1: there is no goal"),
        ("#####\n#S  #\n#   ##\n#  G#\n#####", "line 3, column 6: this row has 6 cells"),
        ("3 3\n0 1 0\n0 0 0", "line 1, column 1: this size line says 3 by 3"),
        ("4 1\n2 0 2 3", "line 2, column 5: a second start"),
        ("4 1\n2 0 1 0", "line 2, column 1: there is no goal"),
        ("40000 40000\n0 1 0", "line 1, column 1: a size of 40000x40000 is past the limit"),
        ("{{1,0,1},\n{1,q,1},\n{1,0,1}}", "line 2, column 4: `q`"),
        ("{{1,0,1},\n{1,0,1},\n{1,0", "line 2, column 8: this array breaks off"),
        ("+--+--+\n|   | |\n+--+--+", "line 2, column 5: `|` does not belong"),
        ("+--+--+\n|S |S |\n+--+--+", "line 2, column 5: a second start"),
        ("+--+--+\n|     |\n+--+  +\n|     |", "line 4, column 1: the drawing has no bottom line"),
        ("type octile\nheight 2\nwidth 3\nmap\n...\n.?.", "line 6, column 2: `?`"),
        ("type octile\nheight 9000\nwidth 3\nmap\n...", "line 5, column 4: the map ends after 1 row,"),
        ("S.G\n---\n\nS.\n.?", "line 5, column 2: `?`"),
        ("2 1\n2 3\n0 0\n---\n2 1\n2 3\n2 1\n2 9", "line 8, column 3: `9`"),
    ];
    for (text, expected) in cases {
        let error = refusal(text);
        assert!(error.starts_with(expected), "{text}\n{error}");
    }
}

#[test]
fn where_no_rule_decides_the_error_names_the_cure() {
    let grid = digits(" ", "@@\n");
    let cases = [
        ("..0\nS.F".to_owned(), "`rules: ice`"),
        (grid.replacen("0 0 0", "7 0 7 7", 1).replacen(" 1 0 1\n", " 7 1\n", 1), "`wall: 1`"),
        ("0 1 0\n0 1 0\n\n0 0 0\n0 0 0\n1 1 0".to_owned(), "`lines: 1..6`"),
        ("[0,1,0,0,0,1,0,1,0,0,0,0]".to_owned(), "`width: 4`"),
        (
            "version 1\n0\tmaps/a.map\t9\t9\t1\t2\t3\t4\t2.8".to_owned(),
            "`a.map` with `start: 2,1` `goal: 4,3`",
        ),
    ];
    for (text, cure) in cases {
        let error = refusal(&text);
        assert!(error.contains(cure), "{text}\n{error}");
    }
}

#[test]
fn what_is_no_maze_is_refused() {
    let cases: [(&[u8], &str); 7] = [
        (b"", "no puzzle"),
        (b"\n// nothing\n---\n", "no puzzle"),
        (b"The maze is attached.\nSee you on Monday.", "no maze"),
        (b"{\"status\":\"solved\",\"path\":[[0,0],[0,1],[1,1],[1,0],[0,0]]}", "no key `kind`"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "CSV"),
        (b"%PDF-1.7\n1 0 1", "PDF"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "neither text nor"),
    ];
    for (bytes, expected) in cases {
        let error = refusal(bytes);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_small_file_cannot_claim_a_huge_maze() {
    let error = refusal(format!("S{}G\n{}", " ".repeat(20_000), "#\n".repeat(20_000)));
    assert!(error.starts_with("line 1, column 1: this line is far longer"), "{error}");
}

#[test]
#[cfg(not(any(feature = "pictures", feature = "encodings")))]
fn a_missing_feature_is_named() {
    assert!(refusal(b"\x89PNG\r\n\x1a\n").contains("`pictures` feature"));
    assert!(refusal(b"\xc3\xd4\xb9\xac\n0 1\n0 0").contains("`encodings` feature"));
}

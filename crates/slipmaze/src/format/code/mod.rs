//! Puzzle codes: a whole puzzle as one URL-safe word. `docs/formats.md` specifies them.
//!
//! ```text
//! slip1-AFBAABEBALKEQG7Ylg
//! └─┬──┘└────┬─────┘└─┬──┘
//! version   fields    CRC-32 of all that stands before it
//! ```

mod bits;
mod error;
mod fields;
mod outline;
mod sections;

use std::io::Write;

use bits::{BitReader, BitWriter};
use error::damaged;

use super::{ReadOptions, Record, text::SizeLimit, version::Version};
use crate::{Error, Puzzle, Result, error::quote};

const NAME: &str = "slip";
const CHECKSUM_LEN: usize = 6;

/// What may follow a code or a link in a sentence, and gets copied with it. No code holds any of these.
const CLOSING_MARKS: &str = ".,;:!?)]}>'\"…’”»。，、；：！？）】》」";

/// The limit on one line of a file of codes.
pub(crate) const LIMIT: SizeLimit = SizeLimit::own(needed_bytes);

/// The most letters that a code may need for the size that `line` declares at its start.
fn needed_bytes(line: &str) -> u64 {
    /// Enough for a cell that is a goal and has a door in every side.
    const LETTERS_A_CELL: u64 = 64;
    /// Enough for a link and the first fields.
    const START: usize = 1 << 12;
    let Some((_, body)) = find(&line[..line.floor_char_boundary(START)]).and_then(split_version) else {
        return 0;
    };
    if !body.chars().all(bits::is_letter) {
        return 0;
    }
    let declared = fields::read_grid(&mut BitReader::new(body));
    declared.map_or(0, |(_, grid)| LETTERS_A_CELL * grid.cell_count() as u64)
}

/// Whether `text` is meant as a puzzle code, or as a link with one after its `#`. The code may be damaged.
///
/// ```
/// use slipmaze::{Puzzle, format::{Format, is_code}};
///
/// let code = Format::Code.render(&"S.G".parse::<Puzzle>()?)?;
/// assert!(is_code(&code) && is_code(&format!("https://example.org/#{code}")));
/// assert!(!is_code("levels.maze"));
/// # Ok::<(), slipmaze::Error>(())
/// ```
pub fn is_code(text: &str) -> bool {
    find(text).is_some()
}

/// Reads one puzzle code, or a link that ends in one, and nothing else.
///
/// [`Reader`](super::Reader) takes codes too. A program that uses only this leaves out every other reader, and
/// so is smaller.
///
/// # Errors
/// If `text` is not a code, or the code is damaged or from a later release.
pub fn read_code(text: &str) -> Result<Puzzle> {
    parse(text, 1, &ReadOptions::default())
}

/// The code of `puzzle`, with no line break. Unlike [`Format::Code`](super::Format::Code), it links no other format
/// into a program.
///
/// # Errors
/// If memory runs out.
pub fn write_code(puzzle: &Puzzle) -> Result<String> {
    let mut line = Vec::new();
    write(&mut line, &puzzle.into())?;
    Ok(String::from_utf8_lossy(line.trim_ascii_end()).into_owned())
}

/// The code that `text` is, or that it ends with as a link.
fn find(text: &str) -> Option<&str> {
    let text = text.trim();
    let (link, code) = text.split_once('#').unwrap_or(("", text));
    // A comment, a title or a JSON string may quote a link without being one.
    let is_link = !link.starts_with("//") && !link.contains(|c: char| c.is_whitespace() || c == '"');
    [Some(text), is_link.then_some(code)].into_iter().flatten().find(|code| split_version(code).is_some())
}

/// The version's digits, and what follows their hyphen.
fn split_version(code: &str) -> Option<(&str, &str)> {
    let (version, rest) = code.strip_prefix(NAME)?.split_once('-')?;
    (!version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit())).then_some((version, rest))
}

fn checksum(text: &[u8]) -> Result<Vec<u8>> {
    let mut letters = BitWriter::after("");
    letters.bits(crc32fast::hash(text), 32)?;
    letters.finish()
}

/// Reads the code on `line`, which is line `number` of its input.
pub(crate) fn parse(line: &str, number: usize, options: &ReadOptions) -> Result<Puzzle> {
    let line = line.trim_end().trim_end_matches(|letter| CLOSING_MARKS.contains(letter));
    let locate = |error: Error, rest: &str| {
        error.at(number, line.trim_end().chars().count() - rest.chars().count() + 1).in_line(line)
    };
    let Some((code, (version, body))) = find(line).and_then(|code| Some((code, split_version(code)?))) else {
        let error = Error::invalid(format!("{} is not a puzzle code", quote(line.trim())))
            .with_help(format!("put one code on each line; a code begins with {NAME}1- or {NAME}2-"));
        return Err(locate(error, line.trim()));
    };
    if let Some((at, stray)) = body.char_indices().find(|&(_, letter)| !bits::is_letter(letter)) {
        return Err(locate(damaged(format!("no code holds {}", quote(&stray.to_string()))), &body[at..]));
    }
    let puzzle = verified(code, version, body)
        .and_then(|(version, fields)| fields::read(BitReader::new(fields), version));
    puzzle.and_then(|puzzle| options.apply(puzzle)).map_err(|error| locate(error, code))
}

/// The version and the fields of a whole code. `body` is the ASCII text after the hyphen.
fn verified<'a>(code: &str, version: &str, body: &'a str) -> Result<(Version, &'a str)> {
    let fields_len = body.len().checked_sub(CHECKSUM_LEN).ok_or_else(|| damaged("it is cut short"))?;
    let (checked, stated) = code.as_bytes().split_at(code.len() - CHECKSUM_LEN);
    if checksum(checked)? != stated {
        return Err(damaged("its checksum does not match, so some of it is changed or missing"));
    }
    let known = version.parse().ok().filter(|_| !version.starts_with('0')).ok_or_else(|| {
        Error::invalid(format!("this puzzle code has version {}", quote(version))).with_help(format!(
            "this slipmaze reads up to version {}, so upgrade it",
            Version::LATEST.number()
        ))
    })?;
    Ok((known, &body[..fields_len]))
}

/// Writes one code and a line break.
pub(crate) fn write(out: &mut dyn Write, record: &Record) -> Result<()> {
    let version = Version::of(record.puzzle);
    let mut letters = BitWriter::after(&format!("{NAME}{}-", version.number()));
    fields::write(&mut letters, record.puzzle, version)?;
    let checked = letters.finish()?;
    for part in [&checked[..], &checksum(&checked)?, b"\n"] {
        out.write_all(part)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{ErrorKind, format::Format};

    /// Reads `text` with a right checksum after it, as a careless or hostile program could write it.
    fn read_with_checksum(text: &[u8]) -> Result<Puzzle> {
        let code = String::from_utf8([text, &checksum(text).unwrap()].concat()).unwrap();
        parse(&code, 1, &ReadOptions::default())
    }

    #[test]
    fn a_short_code_cannot_claim_a_huge_puzzle() {
        for kind in 0..5 {
            let mut letters = BitWriter::after("slip1-");
            for number in [kind, 10_000, 10_000, 0, 0, 1, 1, 0, 0, 0, 1] {
                letters.number(number).unwrap();
            }
            let error = read_with_checksum(&letters.finish().unwrap()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Invalid);
            assert!(error.message().contains("too short for a puzzle of 10000x10000"), "{error}");
        }
    }

    #[test]
    fn a_later_version_is_refused_by_name() {
        assert!(read_with_checksum(b"slip3-AAAA").unwrap_err().message().contains("version `3`"));
    }

    /// `code` under another version, without its checksum.
    fn relabelled(text: &str, prefix: &str) -> String {
        let code = Format::Code.render(&text.parse::<Puzzle>().unwrap()).unwrap();
        format!("{prefix}{}", &code[prefix.len()..code.trim_end().len() - CHECKSUM_LEN])
    }

    #[test]
    fn version_1_has_no_later_tile_or_edge() {
        for (text, fault) in
            [("version: 2\n\nS$G", "list of tiles"), ("version: 2\nedge: wrap\n\nSG", "edge")]
        {
            assert!(read_with_checksum(relabelled(text, "slip2-").as_bytes()).is_ok());
            let error = read_with_checksum(relabelled(text, "slip1-").as_bytes()).unwrap_err();
            assert!(error.message().contains(fault), "{error}");
        }
    }

    #[test]
    fn a_section_that_is_unknown_or_out_of_order_is_refused() {
        // The six tiles fill their letter, so each further letter is one number.
        let fields = relabelled("S....G", "slip2-");
        let read = |sections: &str| read_with_checksum(format!("{fields}{sections}").as_bytes());
        assert_eq!(read("CBBADBAAA").unwrap(), "version: 2\nfence: 0,0 right\n\nS@...G".parse().unwrap());
        for (sections, fault) in [
            ("GA", "unknown kind 6"),
            ("FA", "section of a maze"),
            ("DACAAA", "out of order"),
            ("CBAAA", "shares its tile"),
            ("", "ends before"),
        ] {
            assert!(read(sections).unwrap_err().message().contains(fault), "{sections}");
        }
    }

    #[test]
    fn a_quoted_link_is_no_code() {
        for line in
            ["// https://a.org/#slip1-A", "title: see #slip1-A", r##"{"title":"#slip1-A"}"##, "slip-A"]
        {
            assert!(!is_code(line), "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_fields_are_refused_or_make_a_sound_puzzle(fields in "[A-E][B-D]{2}A[AB]B[AB][A-C]{1,4}[A-Za-z0-9_-]{0,6}") {
            if let Ok(puzzle) = read_with_checksum(format!("slip1-{fields}").as_bytes()) {
                let code = Format::Code.render(&puzzle).unwrap();
                prop_assert_eq!(parse(&code, 1, &ReadOptions::default()).unwrap(), puzzle);
            }
        }
    }

    #[test]
    fn the_marks_that_end_a_sentence_are_no_part_of_a_code() {
        let puzzle: Puzzle = "S.G".parse().unwrap();
        let code = write_code(&puzzle).unwrap();
        assert!(!CLOSING_MARKS.chars().any(bits::is_letter));
        for text in [format!("{code}."), format!("(https://example.org/#{code}),"), format!("{code}）。\n")]
        {
            assert_eq!(read_code(&text).unwrap(), puzzle, "{text}");
            assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle, "{text}");
        }
        assert!(read_code(&format!("{}.", &code[..code.len() - 1])).is_err());
    }
}

//! The words of a contest file, read through a buffer of fixed size.

use std::{
    hint::select_unpredictable,
    io::{self, Read},
};

use crate::{Error, Place, Result, Size, Tile};

/// The help for input that is not laid out as a contest's.
pub(super) const LAYOUT: &str =
    "a board is `WIDTH HEIGHT`, then rows of 0 (ice), 1 (block), 2 (start) and 3 (goal), with spaces between";

const BUFFER: usize = 1 << 16;

/// Bytes of a word that are kept for a message. A longer word is wrong whatever follows.
const LONGEST_WORD: usize = 48;

/// So much white space in a row is taken for an input that will never have another word.
const LONGEST_GAP: usize = 1 << 24;

/// What lies between white space, and where.
#[derive(Debug)]
pub(super) struct ContestWord {
    bytes: [u8; LONGEST_WORD],
    len: usize,
    pub place: Place,
}

impl ContestWord {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.bytes())
    }

    /// Its value if it is all digits, or `usize::MAX` if that is larger.
    pub fn number(&self) -> Option<usize> {
        self.bytes().iter().try_fold(0usize, |value, byte| {
            byte.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add(usize::from(byte - b'0')))
        })
    }
}

/// A position that a scanner can go back to, as long as it has not read from its source.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bookmark(usize, Place);

#[derive(Debug)]
pub(super) struct WordScanner<R> {
    source: R,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[next..end]`.
    next: usize,
    end: usize,
    has_ended: bool,
    /// Whether running out of bytes is a [`io::ErrorKind::WouldBlock`] error instead of a wait.
    must_not_wait: bool,
    /// The place of the next byte.
    place: Place,
}

impl<R> WordScanner<R> {
    pub fn new(source: R) -> Self {
        let place = Place { line: 1, column: 1 };
        Self {
            source,
            buffer: vec![0; BUFFER],
            next: 0,
            end: 0,
            has_ended: false,
            must_not_wait: false,
            place,
        }
    }

    pub fn set_line(&mut self, line: usize) {
        self.place.line = line;
    }

    /// The same scanner, which goes on with the bytes of `source`.
    pub fn with_source<S>(self, source: S) -> WordScanner<S> {
        let Self { buffer, next, end, has_ended, must_not_wait, place, .. } = self;
        WordScanner { source, buffer, next, end, has_ended, must_not_wait, place }
    }

    pub fn source(&self) -> &R {
        &self.source
    }

    pub fn place(&self) -> Place {
        self.place
    }
}

impl<R: Read> WordScanner<R> {
    /// Stops waiting for the source until [`WordScanner::resume_waiting`], and gives the position.
    pub fn stop_waiting(&mut self) -> Bookmark {
        self.must_not_wait = true;
        Bookmark(self.next, self.place)
    }

    /// Waits for the source again, from `back_to` if there is one.
    pub fn resume_waiting(&mut self, back_to: Option<Bookmark>) {
        self.must_not_wait = false;
        if let Some(Bookmark(next, place)) = back_to {
            (self.next, self.place) = (next, place);
        }
    }

    /// The bytes that can be had without waiting for the source.
    fn buffered(&self) -> &[u8] {
        &self.buffer[self.next..self.end]
    }

    /// The byte that far ahead. It waits for no more input than that, so a person can type a board and get its answer.
    #[inline]
    fn peek(&mut self, ahead: usize) -> Result<Option<u8>> {
        while self.next + ahead >= self.end && !self.has_ended {
            self.refill()?;
        }
        Ok(self.buffered().get(ahead).copied())
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        if self.must_not_wait {
            return Err(io::Error::from(io::ErrorKind::WouldBlock).into());
        }
        self.buffer.copy_within(self.next..self.end, 0);
        (self.next, self.end) = (0, self.end - self.next);
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(count) => (self.end, self.has_ended) = (self.end + count, count == 0),
            Err(fault) if fault.kind() == io::ErrorKind::Interrupted => {}
            Err(fault) => return Err(fault.into()),
        }
        Ok(())
    }

    /// The length in bytes of the white space character that comes next, or 0.
    #[inline]
    fn space_len(&mut self) -> Result<usize> {
        match self.peek(0)? {
            // Old DOS editors end a file with Ctrl-Z.
            Some(b' ' | b'\t'..=b'\r' | 0x1A) => Ok(1),
            Some(first @ (0xC2 | 0xE2 | 0xE3 | 0xEF)) => {
                self.wide_space_len(if first == 0xC2 { 2 } else { 3 })
            }
            _ => Ok(0),
        }
    }

    /// `len` if the next character, of that many bytes, is a space such as text pasted from a web page has; else 0.
    #[cold]
    fn wide_space_len(&mut self, len: usize) -> Result<usize> {
        self.peek(len - 1)?;
        let text = self.buffered().get(..len).and_then(|bytes| str::from_utf8(bytes).ok());
        let is_space = |letter: char| letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}');
        Ok(if text.is_some_and(|text| text.starts_with(is_space)) { len } else { 0 })
    }

    /// Moves to the next word, or to the end.
    #[inline]
    pub fn skip_space(&mut self) -> Result<()> {
        if let [b'\n', b'0'..=b'9', ..] = self.buffered() {
            (self.next, self.place) = (self.next + 1, Place { line: self.place.line + 1, column: 1 });
            return Ok(());
        }
        let start = self.place;
        for _ in 0..LONGEST_GAP {
            let len = self.space_len()?;
            match self.buffered()[..len] {
                [] => return Ok(()),
                [b'\n'] => self.place = Place { line: self.place.line + 1, column: 1 },
                // A byte-order mark takes no column.
                [0xEF, ..] => {}
                _ => self.place.column += 1,
            }
            self.next += len;
        }
        let error = Error::invalid("the white space that begins here is too long");
        Err(error.with_help("check that this is the right file").at(start.line, start.column))
    }

    /// The next word, or `None` at the end.
    #[inline]
    pub fn word(&mut self) -> Result<Option<ContestWord>> {
        self.skip_space()?;
        let mut word = ContestWord { bytes: [0; LONGEST_WORD], len: 0, place: self.place };
        while word.len < LONGEST_WORD
            && self.space_len()? == 0
            && let Some(byte) = self.peek(0)?
        {
            word.bytes[word.len] = byte;
            word.len += 1;
            self.next += 1;
        }
        self.place.column += word.len;
        if word.len == LONGEST_WORD {
            let error =
                Error::invalid(format!("{} is too long for a number", crate::error::quote(&word.text())));
            return Err(error.with_help(LAYOUT).at(word.place.line, word.place.column));
        }
        Ok((word.len > 0).then_some(word))
    }

    /// Reads a whole board at once if it has arrived, has one start and one goal, and is spelled the usual way: one
    /// digit and one space for each value, and a line for each row. Gives its tiles, and the indices of those two.
    ///
    /// It takes no branch on the values. If it gives `None`, nothing was read.
    pub fn plain_board(
        &mut self,
        size: Size,
        [ground, obstacle]: [Tile; 2],
    ) -> Option<(Vec<Tile>, [usize; 2])> {
        const _: () = assert!(BUFFER / 2 <= u16::MAX as usize, "the sums below count pairs in 16 bits");
        let pairs = self.buffered().strip_prefix(b"\n")?.get(..2 * size.area())?.as_chunks::<2>().0;
        if !pairs.chunks_exact(size.width()).all(|row| row[row.len() - 1][1] == b'\n') {
            return None;
        }
        let (mut all, mut spaces) = (0, 0);
        // For the start and the goal: how many there are, and the sum of their indices.
        let (mut counts, mut indices) = ([0u16; 2], [0u16; 2]);
        for (index, &pair) in pairs.iter().enumerate() {
            let pair = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
            let value = pair & 0xFF;
            all |= value;
            spaces += u16::from(pair == value);
            for mark in 0..2 {
                let is_mark = u16::from(value == 2 + mark as u16);
                counts[mark] += is_mark;
                indices[mark] = indices[mark].wrapping_add(is_mark * index as u16);
            }
        }
        if all > 3 || usize::from(spaces) != size.area() - size.height() || counts != [1, 1] {
            return None;
        }
        let mut tiles = vec![ground; pairs.len()];
        for (tile, &pair) in tiles.iter_mut().zip(pairs) {
            *tile =
                select_unpredictable(u16::from_le_bytes(pair) & 0xFF == u16::from(b'1'), obstacle, ground);
        }
        self.next += 2 * size.area();
        self.place = Place { line: self.place.line + size.height(), column: 2 * size.width() };
        Some((tiles, indices.map(usize::from)))
    }

    /// Reads the next `row.len()` values at once if they are spelled the usual way, one digit from 0 to 3 and one
    /// space each. Calls `mark` with the index, the value and the place of each 2 and 3.
    ///
    /// Says whether it did; if not, nothing was read and the content of `row` is unspecified.
    #[inline]
    pub fn plain_row(
        &mut self,
        row: &mut [Tile],
        [ground, obstacle]: [Tile; 2],
        mut mark: impl FnMut(usize, u8, Place) -> Result<()>,
    ) -> Result<bool> {
        let Some((&after, text)) = self.buffered().get(..2 * row.len()).and_then(<[u8]>::split_last) else {
            return Ok(false);
        };
        let (pairs, last) = (text.as_chunks::<2>().0, text[text.len() - 1]);
        let mut all = u16::from(last ^ b'0');
        // Eight at a time is one vector. The last eight overlap those before, which spares a loop for the rest.
        if let Some(last_eight) = pairs.len().checked_sub(8) {
            for first in (0..pairs.len().div_ceil(8)).map(|eight| last_eight.min(8 * eight)) {
                all |= decode(&pairs[first..first + 8], &mut row[first..first + 8], ground, obstacle);
            }
        } else {
            all |= decode(pairs, row, ground, obstacle);
        }
        row[pairs.len()] = if last == b'1' { obstacle } else { ground };
        if all > 3 || !matches!(after, b'\n' | b'\r' | b' ') {
            return Ok(false);
        }
        if all > 1 {
            for (index, &digit) in text.iter().step_by(2).enumerate().filter(|&(_, &digit)| digit > b'1') {
                mark(index, digit - b'0', Place { column: self.place.column + 2 * index, ..self.place })?;
            }
        }
        (self.next, self.place.column) =
            (self.next + 2 * row.len() - 1, self.place.column + 2 * row.len() - 1);
        Ok(true)
    }
}

/// Turns pairs of a digit and a space into tiles. Gives the union of the values' bits: above 3 if any pair is wrong.
#[inline]
fn decode(pairs: &[[u8; 2]], tiles: &mut [Tile], ground: Tile, obstacle: Tile) -> u16 {
    let mut all = 0;
    for (tile, &pair) in tiles.iter_mut().zip(pairs) {
        let value = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        *tile = if value == 1 { obstacle } else { ground };
        all |= value;
    }
    all
}

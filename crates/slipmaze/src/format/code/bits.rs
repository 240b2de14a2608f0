//! A stream of bits, six to a letter of base64url, with the most significant first.

use super::error::damaged;
use crate::{Result, memory};

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const NO_LETTER: u8 = u8::MAX;
const VALUES: [u8; 128] = {
    let mut values = [NO_LETTER; 128];
    let mut value = 0;
    while value < LETTERS.len() {
        values[LETTERS[value] as usize] = value as u8;
        value += 1;
    }
    values
};

/// In each six bits of a number, the flag that six more follow. The other five are a digit, lowest first.
const MORE: u32 = 32;
/// Seven digits hold every number of a puzzle.
const MAX_DIGITS: u32 = 7;

pub(super) fn is_letter(letter: char) -> bool {
    VALUES.get(letter as usize).is_some_and(|&value| value != NO_LETTER)
}

pub(super) struct BitWriter {
    text: Vec<u8>,
    /// Its lowest `waiting` bits are not yet in `text`.
    buffer: u64,
    waiting: u32,
}

impl BitWriter {
    pub fn after(prefix: &str) -> Self {
        Self { text: prefix.into(), buffer: 0, waiting: 0 }
    }

    /// Appends `value`, which must fit in `count` bits.
    #[inline]
    pub fn bits(&mut self, value: u32, count: u32) -> Result<()> {
        self.buffer = self.buffer << count | u64::from(value);
        self.waiting += count;
        while self.waiting >= 6 {
            self.waiting -= 6;
            memory::push(&mut self.text, LETTERS[(self.buffer >> self.waiting & 63) as usize])?;
        }
        Ok(())
    }

    #[inline]
    pub fn flag(&mut self, set: bool) -> Result<()> {
        self.bits(set.into(), 1)
    }

    pub fn number(&mut self, mut number: u64) -> Result<()> {
        while number >= MORE.into() {
            self.bits(MORE | (number as u32 % MORE), 6)?;
            number /= u64::from(MORE);
        }
        self.bits(number as u32, 6)
    }

    /// Appends a count or an index.
    pub fn size(&mut self, size: usize) -> Result<()> {
        self.number(size as u64)
    }

    /// Appends the length of `text`, and then its bytes.
    pub fn text(&mut self, text: &str) -> Result<()> {
        self.size(text.len())?;
        text.bytes().try_for_each(|byte| self.bits(byte.into(), 8))
    }

    /// The text, with its last letter filled up with zeros.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.bits(0, (6 - self.waiting) % 6)?;
        Ok(self.text)
    }
}

pub(super) struct BitReader<'a> {
    letters: std::str::Bytes<'a>,
    /// Its lowest `waiting` bits are not yet given out.
    buffer: u64,
    waiting: u32,
}

impl<'a> BitReader<'a> {
    /// A reader of `text`, all of which must pass [`is_letter`].
    pub fn new(text: &'a str) -> Self {
        Self { letters: text.bytes(), buffer: 0, waiting: 0 }
    }

    pub fn bits_left(&self) -> u64 {
        6 * self.letters.len() as u64 + u64::from(self.waiting)
    }

    #[inline]
    pub fn bits(&mut self, count: u32) -> Result<u32> {
        while self.waiting < count {
            let letter = self.letters.next().ok_or_else(|| damaged("it ends before its puzzle does"))?;
            self.buffer = self.buffer << 6 | u64::from(VALUES[usize::from(letter)]);
            self.waiting += 6;
        }
        self.waiting -= count;
        Ok((self.buffer >> self.waiting & ((1 << count) - 1)) as u32)
    }

    #[inline]
    pub fn flag(&mut self) -> Result<bool> {
        Ok(self.bits(1)? == 1)
    }

    /// A number from 0 to `max`. `what` names it in the error.
    pub fn number(&mut self, max: u64, what: &str) -> Result<u64> {
        let mut number = 0;
        for place in 0..MAX_DIGITS {
            let group = self.bits(6)?;
            number |= u64::from(group % MORE) << (5 * place);
            if group < MORE && number <= max {
                return Ok(number);
            } else if group < MORE {
                break;
            }
        }
        Err(damaged(format!("its {what} is out of range")))
    }

    /// A count or an index below `end`, which is at least 1.
    pub fn below(&mut self, end: usize, what: &str) -> Result<usize> {
        Ok(self.number(end as u64 - 1, what)? as usize)
    }

    /// A count, and then that many items. The list grows as they are read, so a false count takes no memory.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number(u64::MAX, "count")? {
            memory::push(&mut items, item(self)?)?;
        }
        Ok(items)
    }

    /// A count, and then that many bytes of UTF-8. `what` names it in the error.
    pub fn text(&mut self, what: &str) -> Result<String> {
        String::from_utf8(self.list(|input| Ok(input.bits(8)? as u8))?)
            .map_err(|_| damaged(format!("its {what} is not UTF-8")))
    }

    /// Refuses anything but the zeros that fill the last letter.
    pub fn finish(mut self) -> Result<()> {
        if self.bits_left() < 6 && self.bits(self.waiting)? == 0 {
            Ok(())
        } else {
            Err(damaged("it goes on after its puzzle"))
        }
    }
}

//! Long arrays of pairs of numbers, which are nearly all of a maze's JSON. Serde would take a call for each bracket.

use serde::{Serializer, ser::SerializeSeq};

/// Text is handed on in pieces of about this many bytes.
const PIECE: usize = 1 << 11;

/// Room for one more pair, and for the bytes that writing a number runs over.
const SPARE: usize = 32;

/// The digits of each number below 1000, and in the last byte how many they are.
static DIGITS: [[u8; 4]; 1000] = {
    let (mut table, mut number) = ([[0; 4]; 1000], 0);
    while number < table.len() {
        let [hundreds, tens, ones] =
            [b'0' + (number / 100) as u8, b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8];
        table[number] = match number {
            0..10 => [ones, 0, 0, 1],
            10..100 => [tens, ones, 0, 2],
            _ => [hundreds, tens, ones, 3],
        };
        number += 1;
    }
    table
};

/// Bytes that [`super::write`]'s formatter writes as they are.
struct Verbatim<'a>(&'a [u8]);

impl serde::Serialize for Verbatim<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// Writes `[[a,b],[c,d]]`. Serde takes each piece of the text for one item, and puts the commas between those.
pub(super) struct PairWriter<S: Serializer> {
    array: S::SerializeSeq,
    /// Pairs, each with a comma after it.
    text: [u8; PIECE + SPARE],
    len: usize,
}

impl<S: Serializer> PairWriter<S> {
    pub fn new(serializer: S) -> Result<Self, S::Error> {
        Ok(Self { array: serializer.serialize_seq(None)?, text: [0; PIECE + SPARE], len: 0 })
    }

    /// Adds the pair if it `is_wanted`. It is written either way, as a branch on a maze's walls would be guessed wrong.
    #[expect(clippy::inline_always, reason = "a call would keep `len` in memory, and take twice as long")]
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, [first, second]: [u32; 2]) -> Result<(), S::Error> {
        if self.len >= PIECE {
            self.flush()?;
        }
        let room: &mut [u8; SPARE] = self.text[self.len..].first_chunk_mut().expect("it is not yet full");
        room[0] = b'[';
        let comma = put_number(room, 1, first);
        room[comma] = b',';
        let end = put_number(room, comma + 1, second);
        room[end..end + 2].copy_from_slice(b"],");
        self.len += usize::from(is_wanted) * (end + 2);
        Ok(())
    }

    pub fn finish(mut self) -> Result<S::Ok, S::Error> {
        self.flush()?;
        self.array.end()
    }

    #[inline(never)]
    fn flush(&mut self) -> Result<(), S::Error> {
        let pairs = self.text[..std::mem::take(&mut self.len)].strip_suffix(b",");
        pairs.map_or(Ok(()), |pairs| self.array.serialize_element(&Verbatim(pairs)))
    }
}

/// Writes `number` from `at` on, and gives its end.
#[inline]
fn put_number(room: &mut [u8; SPARE], at: usize, number: u32) -> usize {
    let Some(digits) = DIGITS.get(number as usize) else { return put_long_number(room, at, number) };
    room[at..at + 4].copy_from_slice(digits);
    at + usize::from(digits[3] & 3)
}

#[inline(never)]
fn put_long_number(room: &mut [u8; SPARE], at: usize, number: u32) -> usize {
    let at = put_number(room, at, number / 1000);
    room[at..at + 3].copy_from_slice(&[100, 10, 1].map(|unit| b'0' + (number / unit % 10) as u8));
    at + 3
}

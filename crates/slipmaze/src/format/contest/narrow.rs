//! Contest files in UTF-16, as Windows PowerShell saves a program's output.

use std::io::{self, Read};

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Passes text through, but gives one byte a character if it begins with a UTF-16 byte-order mark.
#[derive(Debug)]
pub(super) struct Narrow<R> {
    pub source: R,
    encoding: Encoding,
    /// The first half of a character.
    held: Option<u8>,
}

impl<R> Narrow<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: Encoding::Unknown, held: None }
    }
}

impl<R: Read> Read for Narrow<R> {
    /// `buffer` must have room for two bytes.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let held = self.held.as_slice();
            buffer[..held.len()].copy_from_slice(held);
            let read = self.source.read(&mut buffer[held.len()..])?;
            let len = held.len() + read;
            self.held = None;
            match (self.encoding, &buffer[..len]) {
                (Encoding::Unknown, [0xFF, 0xFE, ..]) => self.encoding = Encoding::Utf16(u16::from_le_bytes),
                (Encoding::Unknown, [0xFE, 0xFF, ..]) => self.encoding = Encoding::Utf16(u16::from_be_bytes),
                (Encoding::Unknown, [0xFE | 0xFF]) | (Encoding::Utf16(_), _) if read > 0 => {}
                _ => {
                    self.encoding = Encoding::Bytes;
                    return Ok(len);
                }
            }
            self.held = (len % 2 == 1).then(|| buffer[len - 1]);
            let mut count = 0;
            for index in (0..len / 2).map(|unit| 2 * unit) {
                let Encoding::Utf16(decode) = self.encoding else { break };
                buffer[count] = match char::from_u32(decode([buffer[index], buffer[index + 1]]).into()) {
                    Some('\u{FEFF}') => continue,
                    Some(letter) if letter.is_ascii() => letter as u8,
                    Some(letter) if letter.is_whitespace() => b' ',
                    _ => b'?',
                };
                count += 1;
            }
            if count > 0 {
                return Ok(count);
            }
        }
    }
}

//! Reading the directions or the places of an answer.

use crate::{Direction, Error, Point, Result, error::quote, memory};

/// The runs of letters in `text` that `is_part` accepts, each with its byte offset.
fn words(text: &str, is_part: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(move |letter| !is_part(letter)).filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

pub fn error_at(text: &str, offset: usize, message: String) -> Error {
    let line_start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    Error::invalid(message)
        .with_help("write only letters, such as RRDL, or only places, such as 0,1 1,1")
        .at(text[..offset].matches('\n').count() + 1, text[line_start..offset].chars().count() + 1)
        .in_line(text[line_start..].lines().next().unwrap_or_default())
}

pub fn is_punctuation(letter: char) -> bool {
    letter.is_whitespace() || ",;()[]{}\"'，（）\u{feff}".contains(letter)
}

pub fn directions(text: &str) -> Result<Vec<Direction>> {
    let mut directions = Vec::new();
    for (offset, word) in words(text, |letter| !is_punctuation(letter) && !"->".contains(letter)) {
        if let Some(named) = Direction::ALL.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(word))
        {
            memory::push(&mut directions, named)?;
            continue;
        }
        // In Chinese, 右 is right, and 向右 is to the right.
        for (within, letter) in word.char_indices().filter(|&(_, letter)| letter != '向') {
            let is_sign =
                |way: &Direction| [way.arrow(), ['右', '下', '左', '上'][*way as usize]].contains(&letter);
            let arrow = Direction::ALL.into_iter().find(is_sign);
            let direction = arrow.or(Direction::from_letter(letter)).ok_or_else(|| {
                error_at(text, offset + within, format!("{} is not a move", quote(&letter.to_string())))
            })?;
            memory::push(&mut directions, direction)?;
        }
    }
    Ok(directions)
}

pub fn points(text: &str) -> Result<Vec<Point>> {
    let number = |(offset, word): (usize, &str)| {
        // A dash between two places is punctuation, but one that begins a number is a minus sign.
        let is_negative =
            text[..offset].strip_suffix('-').is_some_and(|before| !before.ends_with(char::is_numeric));
        match word.parse() {
            Ok(number) if !is_negative => Ok(number),
            Ok(_) => Err(error_at(text, offset - 1, format!("-{word} is not a row or a column"))),
            Err(_) => Err(error_at(text, offset, format!("{} is not a row or a column", quote(word)))),
        }
    };
    let mut words = words(text, |letter| !is_punctuation(letter) && !"-=>→".contains(letter));
    let mut points = Vec::new();
    while let Some(first) = words.next() {
        let row = number(first)?;
        let second =
            words.next().ok_or_else(|| error_at(text, first.0, "this row has no column".to_owned()))?;
        memory::push(&mut points, Point::new(row, number(second)?))?;
    }
    Ok(points)
}

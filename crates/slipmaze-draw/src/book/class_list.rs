//! A teacher's list of names.

use slipmaze::{Error, ErrorKind, Result};

/// What a spreadsheet has above a column of names, in the built-in languages.
const HEADINGS: &str = "name,names,first name,first names,given name,student,students,pupil,pupils,\
                        姓名,名字,nombre,nombres,nom,noms,prénom,prénoms,namen,vorname";

/// What separates the columns of a spreadsheet that is saved as text.
const SEPARATORS: [char; 5] = [',', ';', '\t', '，', '、'];

/// The signs of comments, markup and addresses.
const NOT_IN_A_NAME: &str = "#=`<>*:@|{}[]";

/// The names in a class list, which has one on each line.
///
/// Blank lines, a heading such as `Name`, quotes, bullets and the numbers of a numbered list are left out.
///
/// ```
/// let names = slipmaze_draw::book::class_list("Name\r\n1. Olivia\r\n2. Mary Ann\r\n")?;
/// assert_eq!(names, ["Olivia", "Mary Ann"]);
/// # Ok::<(), slipmaze::Error>(())
/// ```
///
/// # Errors
/// If there is no name, or it cannot be told which is the name to print: a line has several columns or a sign that
/// no name has, or there are lines above the heading.
pub fn class_list(text: &str) -> Result<Vec<String>> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let mut names = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let refuse = |fault: &str, cure: &str| {
            Err(Error::new(ErrorKind::Invalid, format!("line {number} {fault}")).with_help(cure))
        };
        let mut columns = line.split(SEPARATORS).map(without_decoration).filter(|name| !name.is_empty());
        let Some(name) = columns.next() else { continue };
        if columns.next().is_some() {
            return refuse(
                "has several names or columns",
                "write one name on each line, as it is to be printed, with no comma, semicolon or tab",
            );
        }
        if let Some(sign) = name.chars().find(|&letter| NOT_IN_A_NAME.contains(letter)) {
            return refuse(&format!("is not a name, as it has a {sign}"), "leave only the names in the list");
        }
        if !HEADINGS.split(',').any(|heading| heading == name.to_lowercase()) {
            names.push(name);
        } else if !names.is_empty() {
            return refuse("is a heading, but is not the first", "delete it, and any title above it");
        }
    }
    if names.is_empty() {
        return Err(
            Error::new(ErrorKind::Invalid, "the list has no names").with_help("write one name on each line")
        );
    }
    Ok(names)
}

/// The name in a column, with single spaces between its words.
fn without_decoration(column: &str) -> String {
    let is_quote_or_space = |letter: char| letter.is_whitespace() || "\"“”".contains(letter);
    let is_list_mark = |letter: char| letter.is_ascii_digit() || ".)-*•".contains(letter);
    let name = column
        .trim_start_matches(|letter| is_quote_or_space(letter) || is_list_mark(letter))
        .trim_end_matches(|letter| is_quote_or_space(letter) || letter == ':');
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_as_people_save_it_gives_the_same_names() {
        for text in [
            "Zoë\nMary Ann\nSam 2",
            "\u{FEFF}Zoë \r\n\r\n Mary\u{a0} Ann\r\nSam 2\r\n\r\n",
            "Zoë\rMary Ann\rSam 2\r",
            "First name,,\n\"Zoë\",,\n\"Mary Ann\",,\n\"Sam 2\",,\n,,\n",
            "Names:\n1. Zoë\n2) Mary Ann\n• Sam 2",
            "1\tZoë\n2\tMary Ann\n3\tSam 2",
        ] {
            assert_eq!(class_list(text).unwrap(), ["Zoë", "Mary Ann", "Sam 2"], "{text:?}");
        }
    }

    #[test]
    fn what_is_not_one_name_a_line_is_refused() {
        let fault = |text| class_list(text).unwrap_err().message().to_owned();
        assert_eq!(fault("Ada\n\n\"Smith, Olivia\""), "line 3 has several names or columns");
        assert_eq!(fault("Class 3B\n\nName\nAda"), "line 3 is a heading, but is not the first");
        assert_eq!(fault("sep=,\nName\nAda"), "line 1 is not a name, as it has a =");
        assert_eq!(fault("Ada\n**Bo**"), "line 2 is not a name, as it has a *");
        assert_eq!(fault("Name\n \n"), "the list has no names");
    }
}

//! The ways to break a short text into lines.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

/// A word is not cut into parts of fewer letters than this.
const SHORTEST_PART: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) lines: Vec<String>,
    pub(super) cuts_a_word: bool,
}

/// The layouts of `text` with ever shorter lines. So those that cut a word come last.
pub(super) fn layouts(text: &str) -> Vec<Layout> {
    let mut layouts: Vec<_> =
        (1..=letter_count(text)).rev().filter_map(|longest| layout(text, longest)).collect();
    layouts.dedup();
    layouts
}

/// Lines of at most `longest` letters. A longer word is cut into equal parts, unless they would be too short.
fn layout(text: &str, longest: usize) -> Option<Layout> {
    let (mut lines, mut cuts_a_word) = (Vec::<String>::new(), false);
    let mut start = 0;
    for (end, _) in linebreaks(text) {
        let word = &text[start..end];
        start = end;
        let length = letter_count(word);
        if length > longest {
            let parts = length.div_ceil(longest);
            if length / parts < SHORTEST_PART {
                return None;
            }
            let letters: Vec<_> = word.graphemes(true).collect();
            let cut = |part: usize| if part == parts { letters.len() } else { part * length / parts };
            lines.extend((0..parts).map(|part| letters[cut(part)..cut(part + 1)].concat()));
            cuts_a_word = true;
        } else if let Some(line) =
            lines.last_mut().filter(|line| letter_count(&format!("{line}{word}")) <= longest)
        {
            line.push_str(word);
        } else {
            lines.push(word.to_owned());
        }
    }
    Some(Layout { lines: lines.iter().map(|line| line.trim_end().to_owned()).collect(), cuts_a_word })
}

fn letter_count(text: &str) -> usize {
    text.trim_end().graphemes(true).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Vec<String> {
        layouts(text).iter().map(|layout| layout.lines.join("/")).collect()
    }

    #[test]
    fn spaces_and_hyphens_break_before_words_do() {
        assert_eq!(shown("Jean-Luc"), ["Jean-Luc", "Jean-/Luc"]);
        assert_eq!(shown("Olivia B"), ["Olivia B", "Olivia/B", "Oli/via B", "Oli/via/B"]);
    }

    #[test]
    fn an_accent_stays_with_its_letter() {
        assert_eq!(shown("Noe\u{308}lle"), ["Noe\u{308}lle", "Noe\u{308}/lle"]);
    }
}

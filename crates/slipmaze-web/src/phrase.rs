//! The library's messages, with their options left for JavaScript to spell.

use std::cell::RefCell;

use serde_json::{Value, json};
use slipmaze::Message;

/// Stands for an option while a message is taken apart. It is not a character of any text.
const MARK: &str = "\u{FFFF}";

/// The key of an option in JavaScript: `noTraps` for the flag `no-traps`.
pub(crate) fn key_of(flag: &str) -> String {
    let mut words = flag.split('-');
    let mut key = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        key.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        key.extend(letters);
    }
    key
}

/// The package's `Phrase`: a list of texts and options.
pub(crate) fn phrase(message: &Message) -> Value {
    let options = RefCell::new(Vec::new());
    let marked = message.spell(|flag, value| {
        options.borrow_mut().push(json!({ "option": key_of(flag), "value": value }));
        MARK.to_owned()
    });
    let mut options = options.into_inner().into_iter();
    marked.split(MARK).flat_map(|text| [Some(text.into()), options.next()]).flatten().collect()
}

#[test]
fn a_phrase_keeps_its_options_apart_from_its_text() {
    let message = Message::from("`{size}` ") + Message::template("needs {no-traps}, or {limit none}");
    let options = [json!({"option": "noTraps", "value": null}), json!({"option": "limit", "value": "none"})];
    assert_eq!(phrase(&message), json!(["`{size}` needs ", options[0], ", or ", options[1], ""]));
}

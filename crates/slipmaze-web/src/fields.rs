//! The library's messages in the page's words. The page has fields where the command has flags.

use slipmaze::Message;

/// Each option that the page offers, with the labels of its fields in `web/index.html`.
const FIELDS: &[(&str, &[&str])] = &[
    ("age", &["Age"]),
    ("algorithm", &["Algorithm"]),
    ("author", &["Author"]),
    ("braid", &["Loops"]),
    ("count", &["Puzzles"]),
    ("difficulty", &["Difficulty"]),
    ("encoding", &["Encoding"]),
    ("ends", &["Ends"]),
    ("font", &["Font"]),
    ("goal", &["Goal"]),
    ("input-format", &["Input format"]),
    ("lines", &["Lines"]),
    ("mask", &["Use a picture as a mask"]),
    ("minimal", &["Every obstacle matters"]),
    ("moves", &["Fewest moves", "Most moves"]),
    ("no-traps", &["No way to get stuck"]),
    ("paper", &["Paper"]),
    ("per-page", &["Per page"]),
    ("rules", &["Rules"]),
    ("seed", &["Seed"]),
    ("shape", &["Shape"]),
    ("size", &["Width", "Height"]),
    ("start", &["Start"]),
    ("title", &["Book title"]),
    ("unique", &["One shortest solution"]),
    ("wall", &["Wall"]),
    ("width", &["Row width"]),
    ("with", &["Other tiles"]),
];

/// Stands for an option that the page lacks, until the advice around it is removed.
const MISSING: &str = "\0";

/// The labels of an option's fields, with the value if one is named. `None` if the page lacks the option.
fn as_fields(option: &str, value: Option<&str>) -> Option<String> {
    let (_, labels) = FIELDS.iter().find(|(name, _)| *name == option)?;
    // A value in capitals, such as ROW,COL, only says what to type, and the field shows that itself.
    let value = value.filter(|value| !value.starts_with(char::is_uppercase));
    Some(match (labels, value) {
        ([label], Some(value)) => format!("“{label}: {value}”"),
        _ => labels.iter().map(|label| format!("“{label}”")).collect::<Vec<_>>().join(" and "),
    })
}

/// All of `message`. An option that the page lacks is given by its name in words.
pub(crate) fn statement(message: &Message) -> String {
    message.spell(|option, value| as_fields(option, value).unwrap_or_else(|| option.replace('-', " ")))
}

/// The parts of `message` that can be followed on the page, if there are any.
pub(crate) fn advice(message: &Message) -> Option<String> {
    join_usable_clauses(with_missing_marked(message).split("; "))
}

/// A warning or a note. Its first clause states a fact, and any later ones may be advice.
pub(crate) fn note(message: &Message) -> String {
    let first_clause = statement(message).split("; ").next().unwrap_or_default().to_owned();
    match join_usable_clauses(with_missing_marked(message).split("; ").skip(1)) {
        Some(rest) => format!("{first_clause}; {rest}"),
        None => first_clause,
    }
}

fn with_missing_marked(message: &Message) -> String {
    message.spell(|option, value| as_fields(option, value).unwrap_or_else(|| MISSING.to_owned()))
}

/// Joins clauses, each of which may list alternatives, without the alternatives that need a missing option.
fn join_usable_clauses<'a>(clauses: impl Iterator<Item = &'a str>) -> Option<String> {
    let usable = |clause: &str| {
        clause.split(", or ").filter(|way| !way.contains(MISSING)).collect::<Vec<_>>().join(", or ")
    };
    let kept: Vec<_> = clauses.map(usable).filter(|clause| !clause.is_empty()).collect();
    (!kept.is_empty()).then(|| kept.join("; "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_label_is_on_the_page() {
        let page = include_str!("../../../web/index.html");
        let texts: Vec<_> = page.split(['>', '"']).map(str::trim_start).collect();
        for label in FIELDS.iter().flat_map(|(_, labels)| *labels) {
            assert!(texts.iter().any(|text| text.starts_with(label)), "{label}");
        }
    }

    #[test]
    fn advice_names_fields_and_leaves_out_what_the_page_lacks() {
        for (cure, shown) in [
            ("mark one, or give {goal ROW,COL}", Some("mark one, or give “Goal”")),
            ("give {rules ice} to slide", Some("give “Rules: ice” to slide")),
            ("raise {budget}, or use a larger {size}", Some("use a larger “Width” and “Height”")),
            ("leave out {allow-unsolvable}", None),
            ("give {start-pixel X,Y} and {goal-pixel X,Y}, or mark the ends", Some("mark the ends")),
        ] {
            assert_eq!(advice(&Message::template(cure)).as_deref(), shown);
        }
    }

    #[test]
    fn a_note_keeps_its_fact() {
        let message = Message::template("{keep-order} is ignored; {suggest} lists cures; lower {count}");
        assert_eq!(note(&message), "keep order is ignored; lower “Puzzles”");
    }
}

//! A line that seems to set a rule must not be passed over.

use super::places::ways_to_count;
use crate::{
    Edge, Finish, Point, Puzzle, RuleSet, Shape,
    error::quote,
    format::ReadOptions,
    import::{ends::Reading, evidence::Choice},
};

/// A line that sets a rule as a key of a puzzle file would, however loosely it is spelled.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    /// `None` for a word that names no rules.
    Rules(Option<RuleSet>),
    Edge(Edge),
    Finish(Finish),
    Limit(Option<u32>),
    Shape(Shape),
    Start(Point),
    Goal(Point),
}

impl Setting {
    pub fn of(line: &str) -> Option<Self> {
        let line = line.trim_start_matches(['#', ';', '%', '-', '"', ' ', '\t']);
        if !line.starts_with(|first: char| first.is_ascii_alphabetic()) || line.len() > 200 {
            return None;
        }
        let line = line.to_ascii_lowercase();
        let (key, rest) = line.split_once([':', '=']).or_else(|| line.split_once([' ', '\t', ',']))?;
        let mut words = rest.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let value = words.next()?;
        match key.replace([' ', '\t', '_', '-', '"'], "").as_str() {
            "rules" | "rule" | "ruleset" if words.next().is_none() => Some(Self::Rules(value.parse().ok())),
            "rules" | "rule" | "ruleset" | "mode" | "type" => value.parse().ok().map(Some).map(Self::Rules),
            "edge" | "edges" => value.parse().ok().map(Self::Edge),
            "finish" => value.parse().ok().map(Self::Finish),
            "limit" if value == "none" => Some(Self::Limit(None)),
            "limit" | "limits" | "movelimit" | "maxmoves" => value.parse().ok().map(Some).map(Self::Limit),
            "shape" => value.parse().ok().map(Self::Shape),
            "start" if line.contains(':') => rest.trim().parse().ok().map(Self::Start),
            "goal" if line.contains(':') => rest.trim().parse().ok().map(Self::Goal),
            _ => None,
        }
    }

    /// The key and the option that settles it, unless `puzzle` was read as it says or `options` override it.
    fn if_ignored(
        self,
        puzzle: &Puzzle,
        options: &ReadOptions,
        lines: &str,
    ) -> Option<(&'static str, Choice)> {
        let rule_set = puzzle.as_board().map_or(RuleSet::Walk, crate::Board::rule_set);
        let rules = puzzle.as_board().map_or(rule_set.rules(), crate::Board::rules);
        let is_among =
            |Point { row, col }, ends: &[Point]| ways_to_count((row, col)).iter().any(|it| ends.contains(it));
        let (key, value, is_applied) = match self {
            Self::Rules(named) => {
                let value = named.unwrap_or(rule_set).to_string();
                ("rules", value, options.rules.is_some() || named == Some(rule_set))
            }
            Self::Edge(edge) => ("edge", edge.to_string(), options.edge.is_some() || edge == rules.edge),
            Self::Finish(it) => ("finish", it.to_string(), options.finish.is_some() || it == rules.finish),
            Self::Limit(limit) => {
                let value = limit.map_or("none".to_owned(), |limit| limit.to_string());
                ("limit", value, options.limit.is_some() || limit == rules.limit)
            }
            Self::Shape(shape) => ("shape", String::new(), shape == Shape::Square),
            Self::Start(point) => (
                "start",
                puzzle.start().to_string(),
                options.start.is_some() || is_among(point, &[puzzle.start()]),
            ),
            Self::Goal(point) => (
                "goal",
                puzzle.goals()[0].to_string(),
                !options.goals.is_empty() || is_among(point, puzzle.goals()),
            ),
        };
        // No option sets a shape, and a maze of cells has no rules. Then the line can only be left out.
        let has_option = key != "shape" && (puzzle.as_board().is_some() || ["start", "goal"].contains(&key));
        let choice = if has_option { (key, value) } else { ("lines", lines.to_owned()) };
        (!is_applied && (has_option || options.lines.is_none())).then_some((key, choice))
    }

    /// Gives `reading`, of a maze on `lines`, a flaw if it does not follow this setting at `offset`.
    pub fn check(self, offset: usize, reading: &mut Reading, options: &ReadOptions, lines: &str) {
        let Some((key, (option, value))) = self.if_ignored(&reading.puzzle, options, lines) else { return };
        let cause = format!("this line seems to set {}, but is not read as a key", quote(key));
        let cure = "write it as `key: value` above the rows, with only keys and // comments before it";
        reading.evidence.fault(offset, cause, cure);
        reading.evidence.choose(option, value);
    }
}

/// Whether `line` sets a rule, and so must not be passed over.
pub(in crate::import) fn is_setting(line: &str) -> bool {
    Setting::of(line).is_some()
}

//! What stands on each tile of a [spaced](super::spaced) drawing, and the key to it.

use std::collections::{BTreeMap, HashMap};

use slipmaze::{Board, Edge, Landing, Mechanic, Point, RuleSet, Tile, Trace};

use super::{board::letter, ink::Ink};

type Label = Vec<(char, Ink)>;

/// The labels of a board: its pieces and goals, where moves end, and marks, each after the letter of its tile.
pub struct Labels<'a> {
    board: &'a Board,
    rule_set: RuleSet,
    /// What stands on a tile. On floor or ice, it replaces the letter.
    added: HashMap<Point, Label>,
    broken: Vec<Point>,
}

impl<'a> Labels<'a> {
    pub fn new(board: &'a Board, traces: &[Trace], marks: &[(Point, char)]) -> Self {
        let mut added = HashMap::<Point, Label>::new();
        let mut add = |point, text: &str, ink| {
            added.entry(point).or_default().extend(text.chars().map(|glyph| (glyph, ink)));
        };
        add(board.start(), "S", Ink::Start);
        board.stones().iter().for_each(|&stone| add(stone, "@", Ink::Start));
        board.crates().iter().for_each(|&place| add(place, "B", Ink::Piece));
        board.goals().iter().for_each(|&goal| add(goal, "G", Ink::Goal));
        for (point, text) in move_numbers(board, traces) {
            add(point, &text, if text.starts_with('b') { Ink::Piece } else { Ink::Route });
        }
        for &(point, mark) in marks {
            add(point, &mark.to_string(), Ink::Alert);
        }
        let mut broken: Vec<_> = traces.iter().filter_map(|trace| trace.made.broke).collect();
        broken.sort_unstable();
        Self { board, rule_set: board.rule_set(), added, broken }
    }

    /// Whether the tile is the board's usual ground, with nothing on it.
    pub fn is_bare_ground(&self, point: Point) -> bool {
        self.board.tile(point) == Some(self.rule_set.ground()) && !self.added.contains_key(&point)
    }

    pub fn at(&self, point: Point) -> Label {
        let (Some(tile), added) = (self.board.tile(point), self.added.get(&point)) else { return Vec::new() };
        let letter = letter(self.rule_set, tile);
        let mut label = match tile {
            _ if self.broken.binary_search(&point).is_ok() => vec![('x', Ink::Alert)],
            _ if tile.is_ground() && added.is_some() => Vec::new(),
            _ if tile.is_ground() => vec![(letter, Ink::Faint)],
            // The brackets tell a portal from the number of a move.
            _ if Tile::PORTALS.contains(&tile) => {
                ['(', letter, ')'].map(|glyph| (glyph, Ink::Heading)).into()
            }
            _ if tile.mechanic().is_some() => vec![(letter, Ink::Heading)],
            _ => vec![(letter, Ink::Plain)],
        };
        label.extend(added.into_iter().flatten());
        label
    }
}

/// For each resting place, the number of the first move that ends there, with a `+` if a later one does too. A `b`
/// goes before the number if it is a crate that ends there.
fn move_numbers(board: &Board, traces: &[Trace]) -> BTreeMap<Point, String> {
    let mut numbers = BTreeMap::<Point, String>::new();
    for (number, Trace { made, crossed, pushed, .. }) in (1..).zip(traces) {
        let wins_on_goal = made.landing == Landing::Goal && board.is_goal(made.to);
        let stone = (!crossed.is_empty() && !wins_on_goal).then_some((made.to, ""));
        let pushed = pushed.as_ref().filter(|push| push.landing != Landing::OffBoard);
        for (point, piece) in stone.into_iter().chain(pushed.map(|push| (push.to, "b"))) {
            let text =
                numbers.entry(point).and_modify(|text| text.extend((!text.ends_with('+')).then_some('+')));
            text.or_insert_with(|| format!("{piece}{number}"));
        }
    }
    numbers
}

/// What each sign means, on drawings of `board` with those routes.
pub fn key(board: &Board, routes: &[Vec<Trace>]) -> Vec<String> {
    let rule_set = board.rule_set();
    let mut parts = vec![if board.stones().is_empty() { "S start" } else { "S main stone" }.to_owned()];
    let mut add_if = |is_shown: bool, part: &str| parts.extend(is_shown.then(|| part.to_owned()));
    add_if(board.has_mechanic(Mechanic::Stones), "@ other stone");
    add_if(!board.goals().is_empty(), "G goal");
    add_if(board.has_mechanic(Mechanic::Crates), "B crate");
    let kinds: Vec<_> = board.tile_kinds().collect();
    for group in kinds.chunk_by(|&one, &next| tile_name(one) == tile_name(next)) {
        let sign = |&tile: &Tile| match letter(rule_set, tile) {
            digit if Tile::PORTALS.contains(&tile) => format!("({digit}) "),
            letter => format!("{letter} "),
        };
        add_if(true, &(group.iter().map(sign).collect::<String>() + tile_name(group[0])));
    }
    add_if(board.has_mechanic(Mechanic::Fences), "║ fence");
    add_if(board.rules().edge == Edge::Wrap, "≈ edge that wraps");
    add_if(board.rules().edge == Edge::Fall, "┆ open edge");

    let traces = || routes.iter().flatten();
    let numbers: Vec<_> =
        routes.iter().flat_map(|traces| move_numbers(board, traces).into_values()).collect();
    let example = |of_crate: bool| {
        let texts = numbers.iter().filter(|text| text.starts_with('b') == of_crate);
        texts.filter_map(|text| text.trim_matches(['b', '+']).parse::<usize>().ok()).min()
    };
    add_if(traces().any(|trace| trace.made.broke.is_some()), "x broken block");
    add_if(traces().any(|trace| trace.pushed.is_some()), "⇒ way of a crate");
    parts.extend(example(false).map(|number| format!("{number} where move {number} ends")));
    parts.extend(example(true).map(|number| format!("b{number} where move {number} leaves a crate")));
    parts.extend(
        numbers.iter().find(|text| text.ends_with('+')).map(|text| format!("{text} also a later move")),
    );
    parts
}

/// One name for all arrows, for both mirrors and for all portals.
pub fn tile_name(tile: Tile) -> &'static str {
    match tile.mechanic() {
        Some(Mechanic::Arrows) => "arrow",
        Some(Mechanic::Mirrors) => "mirror",
        Some(Mechanic::Portals) => "portal",
        _ => tile.name(),
    }
}

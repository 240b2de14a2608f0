//! The symbols of a grid that mark its start and its goals.

use super::{
    Kind,
    roles::{Legend, Role},
};
use crate::{
    Message, Result,
    error::quote,
    import::{
        alphabet::{ARROWS, GOALS, STARTS},
        clues::Meaning,
        evidence::{Evidence, cost},
        found::MarkedEnds,
    },
};

impl Legend<'_> {
    pub fn find_ends(&mut self) -> Result<()> {
        let (survey, grid) = (self.survey, self.survey.grid);
        let free = |digit| if self.role(digit).is_none() { grid.count(digit) } else { 0 };
        let is_two_and_three = [b'2', b'3', b'4', b'5'].map(free) == [1, 1, 0, 0];
        let has_digit_ends = survey.has_contest_ends
            || (is_two_and_three && (grid.has_size_line || !grid.is_connected(|it| b"23".contains(&it))?));
        for (role, meaning, letters, digit) in
            [(Role::Goal, Meaning::Goal, GOALS, '3'), (Role::Start, Meaning::Start, STARTS, '2')]
        {
            let is_stated = |kind: Kind| {
                survey.statements.iter().any(|(of, it)| *of == kind.symbol && it.meaning == meaning)
            };
            // The first of these ways that finds a symbol decides.
            let _is_found = self.count(role) > 0
                || self.assign(role, |kind| is_stated(kind) && kind.count == 1)
                || letters.chars().any(|it| self.assign(role, |kind| kind.letter.eq_ignore_ascii_case(&it)))
                || (role == Role::Start && self.assign(role, |kind| kind.letter == '@' && kind.count == 1))
                || (has_digit_ends && self.assign(role, |kind| kind.letter == digit));
        }
        if self.role(b'2') == Some(Role::Start) && self.role(b'3') == Some(Role::Goal) {
            self.remarks += ", 2 is start, 3 is goal";
        }
        if !survey.has_directed_route {
            self.guess_ends();
        } else if is_two_and_three && !has_digit_ends && survey.options.start.is_none() {
            self.evidence.doubt_ends("a 2 and a 3 side by side are taken for an old route");
        }
        Ok(())
    }

    /// Takes the rare symbols that are left for the missing ends, if there are just enough of them.
    fn guess_ends(&mut self) {
        let missing: Vec<_> =
            [Role::Start, Role::Goal].into_iter().filter(|&role| self.count(role) == 0).collect();
        let is_rare = |kind: &Kind| {
            kind.count <= 2 && !b" ?".contains(&kind.symbol) && self.spelling(*kind).chars().count() <= 2
        };
        let mut rare: Vec<_> = self.with_role(None).filter(is_rare).collect();
        rare.sort_by_key(|kind| (kind.letter.to_digit(10), self.place(kind.symbol)));
        let counts: Vec<_> = rare.iter().map(|kind| kind.count).collect();
        let is_number = |kind: Kind| self.spelling(kind).parse::<i8>().is_ok();
        let roles = match (&counts[..], missing.len()) {
            _ if self.count(Role::Floor) == 0 && !self.survey.grid.has_size_line => {
                return;
            }
            ([1, 1], 2) | ([1], 1) => missing,
            ([2], 2) if !ARROWS.contains(rare[0].letter) && !is_number(rare[0]) => vec![Role::BothEnds],
            // A program marks its goal, and gives its start in the code. In a text, one odd symbol is likely a slip.
            ([1], 2)
                if (self.survey.is_array && (is_number(rare[0]) || !self.survey.has('0')))
                    || rare[0].letter == '9' =>
            {
                vec![Role::Goal]
            }
            _ => return,
        };
        let mut clauses = Vec::new();
        for (role, kind) in roles.into_iter().zip(rare) {
            self.assign(role, |it| it.symbol == kind.symbol);
            let name = match role {
                Role::Start => "start",
                Role::Goal => "goal",
                _ => "ends",
            };
            clauses.push(format!("{} marks the {name}", quote(&self.spelling(kind))));
        }
        self.has_guessed_marks = true;
        if self.survey.options.start.is_none() || self.survey.options.goals.is_empty() {
            self.evidence.cost += cost::LESS_USUAL;
            self.evidence.doubt_ends(format!("it is a guess that {}", clauses.join(" and ")));
            self.evidence.guesses.push(clauses.join(" and "));
        }
    }

    /// The places of the ends. A second start is a flaw, and several goals of an unusual letter are doubtful.
    pub fn marks(&self, evidence: &mut Evidence) -> Result<MarkedEnds> {
        let (grid, options) = (self.survey.grid, self.survey.options);
        let places = |role| grid.places(move |symbol| self.role(symbol) == Some(role)).take(self.count(role));
        let start = places(Role::Start).chain(places(Role::BothEnds)).next();
        let mut marks = MarkedEnds {
            start,
            goals: Vec::new(),
            may_lack_one: self.has_guessed_marks || self.survey.is_array,
        };
        places(Role::Goal).chain(places(Role::BothEnds).skip(1)).try_for_each(|goal| marks.add_goal(goal))?;
        let is_contest = self.survey.has_contest_ends;
        let seconds = [
            ("start", Role::Start, options.start.is_none()),
            ("goal", Role::Goal, options.goals.is_empty() && is_contest),
        ];
        for (name, role, is_wrong) in seconds {
            if let Some((first, second)) = places(role).next().zip(places(role).nth(1)).filter(|_| is_wrong) {
                evidence.cost += cost::UNEXPLAINED;
                evidence.fault(
                    grid.offset(second),
                    format!("a second {name}, at {second}; the first is at {first}"),
                    "keep only one",
                );
                evidence.choose(name, first);
            }
        }
        // Beside an `E` that is taken for floor, a `G` may be a ghost or gold.
        let has_exit = self.with_role(Some(Role::Floor)).any(|it| it.letter == 'E' && it.count == 1);
        let odd_goal = self
            .with_role(Some(Role::Goal))
            .find(|it| has_exit || (it.count > 1 && !"GgEe.3".contains(it.letter)));
        if let Some(kind) = odd_goal.filter(|_| options.goals.is_empty()) {
            evidence.cost += cost::UNUSUAL;
            let doubt = format!("it is a guess that each {} is a goal", quote(&self.spelling(kind)));
            evidence.warn(doubt, Message::template("if that is wrong, give {goal ROW,COL}"));
        }
        Ok(marks)
    }
}

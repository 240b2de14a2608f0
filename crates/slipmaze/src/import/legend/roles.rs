//! The meaning of the other symbols, once the walls are chosen: floor, ends, an old route, or nothing.

use super::{Kind, Survey, routes, walls::WallSet};
use crate::{
    Point, Result, RuleSet,
    import::{
        alphabet::{ARROWS, FLOORS, SECOND_FLOORS, SECOND_WALLS},
        cells::{BLANK, FILLER, Symbol},
        clues::Meaning,
        ends,
        evidence::{Evidence, cost},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Route,
    Start,
    Goal,
    /// It stands twice: first for the start, and then for the goal.
    BothEnds,
}

/// The role of each symbol of one grid. A symbol keeps the first that it is given, and without one is floor.
pub(super) struct Legend<'a> {
    pub survey: &'a Survey<'a>,
    pub walls: WallSet,
    roles: [Option<Role>; 256],
    pub evidence: Evidence,
    /// Words for the note, after those on the walls.
    pub remarks: String,
    pub has_guessed_marks: bool,
}

impl<'a> Legend<'a> {
    pub fn new(survey: &'a Survey<'a>, walls: WallSet) -> Result<Self> {
        let mut roles = [None; 256];
        walls
            .symbols
            .iter()
            .chain([&FILLER])
            .for_each(|&symbol| roles[usize::from(symbol)] = Some(Role::Wall));
        let mut legend = Self {
            survey,
            walls,
            roles,
            evidence: survey.grid.evidence.clone(),
            remarks: String::new(),
            has_guessed_marks: false,
        };
        legend.find_pacman();
        legend.find_floor();
        legend.find_ends()?;
        legend.find_route()?;
        legend.weigh_walls();
        Ok(legend)
    }

    pub fn role(&self, symbol: Symbol) -> Option<Role> {
        self.roles[usize::from(symbol)]
    }

    pub fn with_role(&self, role: Option<Role>) -> impl Iterator<Item = Kind> {
        self.survey.kinds.iter().copied().filter(move |kind| self.role(kind.symbol) == role)
    }

    pub fn count(&self, role: Role) -> usize {
        self.with_role(Some(role)).map(|kind| kind.count).sum()
    }

    pub fn spelling(&self, kind: Kind) -> String {
        if kind.symbol == BLANK {
            "space".to_owned()
        } else {
            self.survey.grid.spellings.spelling(kind.symbol)
        }
    }

    /// Gives `role` to the symbols that `wanted` picks and that have none, and tells whether there were any.
    pub fn assign(&mut self, role: Role, wanted: impl Fn(Kind) -> bool) -> bool {
        let picked: Vec<_> = self.with_role(None).filter(|&kind| wanted(kind)).collect();
        for kind in &picked {
            self.roles[usize::from(kind.symbol)] = Some(role);
        }
        !picked.is_empty()
    }

    /// In a Pacman layout the dots are the goals, and the ghosts and capsules stand on floor.
    fn find_pacman(&mut self) {
        let has = |letter: char| self.survey.has(letter) || self.survey.has(letter.to_ascii_lowercase());
        let is_food = has('.') && (has(' ') || !has('G'));
        if has('P') && !has('S') && is_food && (has('%') || self.survey.grid.count(b'.') == 1) {
            self.assign(Role::Goal, |kind| kind.letter == '.');
            self.assign(Role::Floor, |kind| "GgOo1234".contains(kind.letter));
            self.remarks += ", dots are goals as in Pacman";
        }
    }

    /// The floor is its usual symbols, or else the commonest that is left.
    fn find_floor(&mut self) {
        let (is_native, has_zero) =
            (self.survey.is_native, self.survey.has('0') && self.role(b'0').is_none());
        // Among written zeros, an empty cell is a value that is missing.
        let is_missing = |kind: Kind| kind.symbol == BLANK && has_zero && self.survey.has('1');
        let is_floor = |kind: Kind| match kind.stated {
            Some(stated) => stated == Meaning::Floor,
            None => FLOORS.contains(kind.letter) || (is_native && "~_".contains(kind.letter)),
        };
        let floors: Vec<_> =
            self.with_role(None).filter(|&it| is_floor(it) && !is_missing(it)).map(|it| it.symbol).collect();
        // A route with its directions may fill all of the floor.
        let is_all_route = self.with_role(None).count() > 1
            && self.with_role(None).all(|it| "2345".contains(it.letter) && it.count > 1);
        if !self.assign(Role::Floor, |kind| floors.contains(&kind.symbol)) && !is_all_route {
            let is_mark = |kind: &Kind| {
                kind.count <= 2 && !SECOND_FLOORS.contains(kind.letter) && !"01".contains(kind.letter)
            };
            let Some(floor) = self
                .with_role(None)
                .find(|kind| !is_mark(kind) && !ARROWS.contains(kind.letter) && kind.letter != 'G')
            else {
                return;
            };
            self.assign(Role::Floor, |kind| kind.symbol == floor.symbol);
            self.evidence.cost += match floor.letter {
                letter if SECOND_FLOORS.contains(letter) => 0,
                '1' => cost::LESS_USUAL,
                letter if SECOND_WALLS.contains(letter) => cost::UNUSUAL,
                _ => 2 * cost::LESS_USUAL,
            };
        }
    }

    /// Where `symbol` first stands.
    pub fn place(&self, symbol: Symbol) -> Point {
        self.survey.grid.places(|it| it == symbol).next().unwrap_or_default()
    }

    fn find_route(&mut self) -> Result<()> {
        let (survey, options) = (self.survey, self.survey.options);
        let has_given_ends = options.start.is_some() && !options.goals.is_empty();
        let is_directed = survey.has_directed_route;
        self.assign(Role::Route, |kind| {
            ARROWS.contains(kind.letter) || (is_directed && "2345".contains(kind.letter))
        });
        let left: Vec<_> = self
            .with_role(None)
            .filter(|it| it.count > 1 || "2345".contains(it.letter))
            .map(|it| it.symbol)
            .collect();
        // A program may mark its route with one symbol, and its dead ends with another.
        if !left.is_empty() && (left.len() <= 2 || left.iter().all(|it| b"2345".contains(it))) {
            let ends = ends::usual_places(&self.maze(RuleSet::Walk)?, options).unwrap_or_default();
            if routes::is_trail(survey, &left, &ends)? {
                self.assign(Role::Route, |kind| left.contains(&kind.symbol));
            }
        }
        if self.count(Role::Route) > 0 {
            self.remarks += ", route ignored";
        }
        self.assign(Role::Floor, |kind| {
            options.wall.is_some() || (has_given_ends && "2345".contains(kind.letter))
        });
        Ok(())
    }
}

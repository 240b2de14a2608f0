//! The board that a legend makes of its grid, and the evidence for its walls.

use super::{
    Kind, Survey,
    roles::{Legend, Role},
};
use crate::{
    Message, Result, RuleSet, Tile,
    error::quote,
    import::{
        cells::{BLANK, FILLER},
        evidence::cost,
        found::{FoundMaze, rim},
    },
    memory,
};

impl Legend<'_> {
    /// Charges for unexplained symbols and for an unlikely rim, and notes the option that forces these walls.
    pub fn weigh_walls(&mut self) {
        let (grid, options) = (self.survey.grid, self.survey.options);
        let unknown: Vec<_> =
            self.with_role(None).map(|kind| kind.symbol).chain(self.walls.unexplained).collect();
        // Where one symbol is unexplained, more are no great surprise.
        let symbols_cost =
            self.with_role(None).count().checked_sub(1).map_or(0, |more| cost::UNEXPLAINED + more as u32);
        self.evidence.cost += self.walls.cost + symbols_cost;
        if let Some(place) =
            grid.places(|symbol| unknown.contains(&symbol)).next().filter(|_| !unknown.is_empty())
        {
            let cause = match grid.symbols[grid.size.index(place)] {
                BLANK => "a value is missing here".to_owned(),
                symbol => {
                    format!("{} has no known meaning in this maze", quote(&grid.spellings.spelling(symbol)))
                }
            };
            self.evidence.fault(grid.offset(place), cause, "correct it");
        }
        let walls_on_rim = rim(grid.size)
            .filter(|&it| grid.at(it).is_some_and(|it| self.role(it) == Some(Role::Wall)))
            .count();
        let is_usual = self.walls.cost == 0 && !self.walls.symbols.is_empty();
        if !is_usual && 5 * self.count(Role::Wall) > 4 * grid.size.area() {
            self.evidence.cost += cost::LITTLE_FLOOR;
        }
        let is_dense = 4 * self.count(Role::Wall) > grid.size.area();
        self.evidence.cost += match () {
            // A tiny grid is nearly all rim.
            () if grid.size.area() <= 25 || grid.size.width().min(grid.size.height()) < 4 => {
                cost::NO_OUTER_WALL
            }
            () if 8 * walls_on_rim >= 7 * rim(grid.size).count() => 0,
            () if walls_on_rim <= 2 && (is_dense || !is_usual) => cost::OUTER_RING_OF_FLOOR,
            () => cost::NO_OUTER_WALL,
        };
        if options.wall.is_none()
            && (self.walls.is_guess || !unknown.is_empty() || !self.survey.statements.is_empty())
        {
            self.evidence.has_usual_walls = is_usual;
            let absent = if self.survey.has('1') { "0" } else { "1" };
            let named = grid.spellings.as_option(self.walls.symbols.iter().copied());
            self.evidence.choose("wall", if named.is_empty() { absent } else { &named });
            self.evidence.guesses.extend(self.walls.is_guess.then(|| self.wall_words("the wall")));
        }
    }

    /// Such as `1 is wall`, where `noun` is `wall`.
    fn wall_words(&self, noun: &str) -> String {
        let walls: Vec<_> = self.with_role(Some(Role::Wall)).map(|kind| self.spelling(kind)).collect();
        match &walls[..] {
            [] => format!("nothing is {noun}"),
            [wall] => format!("{wall} is {noun}"),
            _ => format!("{} are {noun}s", walls.join(" and ")),
        }
    }

    /// The clause of the note that lists the symbols which are only floor.
    fn floor_words(&self) -> String {
        let is_floor = |kind: &&Kind| match self.role(kind.symbol) {
            Some(Role::Wall) => false,
            Some(Role::Start | Role::BothEnds) => self.survey.options.start.is_some(),
            Some(Role::Goal) => !self.survey.options.goals.is_empty(),
            _ => true,
        };
        let floors: Vec<_> =
            self.survey.kinds.iter().filter(is_floor).map(|&kind| self.spelling(kind)).collect();
        if floors.is_empty() { String::new() } else { format!(", floor is {}", floors.join(" and ")) }
    }

    /// The maze under `rule_set`.
    pub fn maze(&self, rule_set: RuleSet) -> Result<FoundMaze> {
        let Survey { grid, options, is_native, .. } = *self.survey;
        let mut table = [rule_set.ground(); 256];
        table[usize::from(FILLER)] = rule_set.obstacle();
        for kind in &self.survey.kinds {
            let is_wall = self.role(kind.symbol) == Some(Role::Wall);
            let own_tile = Tile::from_letter(kind.letter)
                .filter(|tile| is_native && tile.is_plain() && tile.is_ground() != is_wall);
            table[usize::from(kind.symbol)] =
                own_tile.unwrap_or(if is_wall { rule_set.obstacle() } else { rule_set.ground() });
        }
        let mut tiles = memory::reserved(grid.symbols.len())?;
        tiles.extend(grid.symbols.iter().map(|&symbol| table[usize::from(symbol)]));

        let mut evidence = self.evidence.clone();
        let marks = self.marks(&mut evidence)?;
        let mut kind = format!("grid, {}", self.wall_words("wall"));
        if table[usize::from(b'O')] == Tile::Hole {
            kind += ", O is a hole";
            if self.walls.symbols == [b'O'] && rule_set != RuleSet::Walk {
                evidence.warn(
                    "`O` is read as a hole, which loses",
                    Message::template("if it is a boulder, give {wall O}"),
                );
            }
        }
        if options.wall.is_some() {
            kind += &self.floor_words();
        } else if self.walls.symbols == [b'0'] && self.survey.has('.') && options.rules.is_none() {
            let cause = "a grid of . and 0 is usually an ice puzzle, but does not say so";
            evidence.fault(
                grid.offset(self.place(b'0')),
                cause,
                Message::template("give {rules walk} to step"),
            );
            evidence.choices = vec![("rules", RuleSet::Ice.to_string())];
        }
        Ok(FoundMaze {
            evidence,
            needs_ends: self.has_guessed_marks,
            ..FoundMaze::board(grid.size, tiles, rule_set.rules(), marks, kind + &self.remarks)
        })
    }

    /// Whether it has a size line, a 2 and a 3, and no option says what it is.
    pub fn may_be_contest_board(&self) -> bool {
        let Survey { options, has_contest_ends, .. } = *self.survey;
        let has_both_ends = self.count(Role::Start) == 1 && self.count(Role::Goal) == 1;
        has_contest_ends && has_both_ends && options.input_format.is_none() && options.rules.is_none()
    }

    pub fn has_walls_of_ones(&self) -> bool {
        self.role(b'0') != Some(Role::Wall) && (self.role(b'1') == Some(Role::Wall) || !self.survey.has('1'))
    }
}

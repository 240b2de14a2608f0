//! What a grid of letters means. Many letters mean several things in the wild, so their company decides.

use super::{
    Draft,
    draft::Marks,
    grid::SymbolGrid,
    sheet::{Symbol, Words},
};
use crate::{Error, Result, RuleSet, Tile, error::quote, format::ReadOptions};

/// Always walls.
const WALLS: &str = "#%█▓■⬛🧱▇▉◼墙";
/// Walls where none of the above is. The first that occurs is the wall.
const SECOND_WALLS: &str = "1XxWw▒@*+0";
const FLOORS: &str = " .·░□⬜◻0";
/// Floor where none of the above is.
const SECOND_FLOORS: &str = "_-Oo";
/// A route that someone has drawn, wherever they stand.
const ARROWS: &str = "+<>^v←↑→↓•";
/// A route where they form one line from end to end.
const TRAILS: &str = "*XxOo@";
/// The first that occurs marks the start, in either case.
const STARTS: &str = "SAP起入";
/// The first that occurs marks the goals, in either case.
const GOALS: &str = "GEFBTD$终出";

pub(super) fn is_end(letter: char) -> bool {
    [STARTS, GOALS].iter().any(|ends| ends.contains(letter.to_ascii_uppercase()))
}

pub(super) fn may_be_wall(letter: char) -> bool {
    WALLS.contains(letter) || (SECOND_WALLS.contains(letter) && letter != '0')
}

/// Whether `letter` is common in mazes, and so no sign of a word.
pub(super) fn is_known(letter: char) -> bool {
    let lists = [WALLS, SECOND_WALLS, FLOORS, SECOND_FLOORS, ARROWS, "~"];
    (is_end(letter) && !"TDtd".contains(letter)) || lists.iter().any(|list| list.contains(letter))
}

/// Whether `options` make `symbol` a wall, if they name the walls at all.
pub(super) fn is_named_wall(words: &Words, symbol: Symbol, options: &ReadOptions) -> Option<bool> {
    let (wall, spelling) = (options.wall.as_deref()?, words.spelling(symbol));
    let is_one_value = wall.len() > 1 && wall.parse::<i64>().is_ok() && words.contains(wall);
    Some(spelling == wall || (!is_one_value && words.letter(symbol).is_some_and(|it| wall.contains(it))))
}

/// `grid, # is wall`, for the note. Refuses named walls that the grid lacks.
pub(super) fn describe(
    grid: &SymbolGrid,
    is_wall: impl Fn(Symbol) -> bool,
    options: &ReadOptions,
) -> Result<String> {
    let walls = grid.present().filter(|&symbol| is_wall(symbol)).map(|symbol| grid.words.spelling(symbol));
    let walls: Vec<_> = walls.map(|wall| if wall == " " { "space".to_owned() } else { wall }).collect();
    match (&walls[..], &options.wall) {
        ([], Some(wall)) => Err(Error::invalid(format!("this grid has no {}", quote(wall)))
            .with_help("give --wall the characters that its walls are made of")),
        ([], None) => Ok("grid with no walls".to_owned()),
        ([wall], _) => Ok(format!("grid, {wall} is wall")),
        _ => Ok(format!("grid, {} are walls", walls.join(" and "))),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Wall,
    Floor,
    Route,
    Start,
    Goal,
    /// A tile letter of the puzzle file.
    Tile(Tile),
}

/// The role of each symbol of one grid. A symbol keeps the first that it is given.
struct Legend<'a> {
    grid: &'a SymbolGrid<'a>,
    letters: Vec<(Symbol, char)>,
    roles: [Option<Role>; 256],
}

pub(super) fn read(grid: &SymbolGrid, options: &ReadOptions) -> Result<Draft> {
    let letters =
        grid.present().map(|symbol| (symbol, grid.words.letter(symbol).unwrap_or_default())).collect();
    let mut legend = Legend { grid, letters, roles: [None; 256] };
    legend.find_walls(options)?;
    let is_pacman = legend.find_pacman();
    legend.find_ends();
    legend.find_floor(options)?;

    let rule_set = options.rules.unwrap_or_default();
    let help = "use # for wall, . for floor, S for start and G for goal, or name the walls with --wall CHARS";
    let tiles = grid.tiles(|symbol| legend.role(symbol).map(|role| tile(role, rule_set)), help)?;
    let mut marks = Marks::default();
    for point in grid.places(|symbol| legend.role(symbol) == Some(Role::Start)) {
        marks.add_start(point, options).map_err(|error| grid.blame(point, error))?;
    }
    grid.places(|symbol| legend.role(symbol) == Some(Role::Goal))
        .try_for_each(|goal| marks.add_goal(goal))?;

    let is_wall = |symbol| legend.role(symbol).is_some_and(|role| tile(role, rule_set).is_obstacle());
    let mut kind = describe(grid, is_wall, options)?;
    if is_pacman {
        kind = format!("Pacman {kind}");
    }
    if legend.has_role(Role::Route) {
        kind += ", route ignored";
    }
    if legend.has_role(Role::Tile(Tile::Hole)) {
        kind += ", O is a hole";
    }
    Ok(Draft::board(grid.size, tiles, rule_set, marks, kind))
}

fn tile(role: Role, rule_set: RuleSet) -> Tile {
    match role {
        Role::Wall => rule_set.obstacle(),
        Role::Tile(tile) => tile,
        Role::Floor | Role::Route | Role::Start | Role::Goal => rule_set.ground(),
    }
}

impl Legend<'_> {
    fn role(&self, symbol: Symbol) -> Option<Role> {
        self.roles[usize::from(symbol)]
    }

    fn has_role(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn has(&self, letter: char) -> bool {
        self.letters.iter().any(|&(_, known)| known == letter)
    }

    /// Gives `role` to the letters that `wanted` picks and that have none, and tells whether there were any.
    fn assign(&mut self, role: Role, wanted: impl Fn(char) -> bool) -> bool {
        let mut any = false;
        for &(symbol, _) in self.letters.iter().filter(|&&(_, letter)| wanted(letter)) {
            any |= self.roles[usize::from(symbol)].is_none();
            self.roles[usize::from(symbol)].get_or_insert(role);
        }
        any
    }

    /// Gives `role` to the first of `list` that occurs, in either case.
    fn assign_first(&mut self, role: Role, list: &str) -> bool {
        list.chars().any(|listed| self.assign(role, |letter| letter.eq_ignore_ascii_case(&listed)))
    }

    /// Whether these could be the rows of a puzzle file, with a ground that shows that `O` is not it.
    fn is_native(&self) -> bool {
        self.letters.iter().all(|&(_, letter)| ".#SG_~X*O".contains(letter))
            && ".~_".chars().any(|it| self.has(it))
    }

    fn find_walls(&mut self, options: &ReadOptions) -> Result<()> {
        if options.wall.is_some() {
            for &(symbol, _) in &self.letters {
                let is_wall = is_named_wall(&self.grid.words, symbol, options) == Some(true);
                self.roles[usize::from(symbol)] = is_wall.then_some(Role::Wall);
            }
        } else if !self.assign(Role::Wall, |letter| WALLS.contains(letter)) && !self.is_native() {
            // Elsewhere + is the route that the blocks format draws, and 0 is the floor.
            let is_ruled_out =
                |letter: char| (letter == '+' && !self.has(' ')) || (letter == '0' && !self.has('.'));
            let list: String = SECOND_WALLS.chars().filter(|&letter| !is_ruled_out(letter)).collect();
            self.assign_first(Role::Wall, &list);
            if self.role(b'0') == Some(Role::Wall) && options.rules.is_none() {
                return Err(Error::invalid(
                    "a grid of . and 0 is usually an ice puzzle, but does not say so",
                )
                .with_help("give --rules ice to slide, or --rules walk to step"));
            }
            if self.role(b'1') == Some(Role::Wall) {
                super::remarks::check_wall(self.grid.text)?;
                self.assign(Role::Route, |letter| ('2'..='5').contains(&letter));
            }
        }
        Ok(())
    }

    /// In a Pacman layout the dots are the goals, and the ghosts and capsules stand on floor.
    fn find_pacman(&mut self) -> bool {
        let has = |letter: char| self.has(letter) || self.has(letter.to_ascii_lowercase());
        let is_food = self.has('.') && (self.has(' ') || !has('G'));
        let is_pacman = has('P') && !has('S') && is_food && (has('%') || self.grid.count(b'.') == 1);
        if is_pacman {
            self.assign(Role::Goal, |letter| letter == '.');
            self.assign(Role::Floor, |letter| "GgOo1234".contains(letter));
        }
        is_pacman
    }

    fn find_ends(&mut self) {
        if !self.has_role(Role::Goal) {
            self.assign_first(Role::Goal, GOALS);
        }
        if !self.assign_first(Role::Start, STARTS) && self.grid.count(b'@') == 1 {
            self.assign(Role::Start, |letter| letter == '@');
        }
    }

    fn find_floor(&mut self, options: &ReadOptions) -> Result<()> {
        let is_native = self.is_native() && options.wall.is_none();
        let has_floor = self.assign(Role::Floor, |letter| FLOORS.contains(letter));
        self.assign(Role::Route, |letter| ARROWS.contains(letter));
        if !has_floor && !is_native {
            self.assign_first(Role::Floor, SECOND_FLOORS);
        }
        let has_walls = self.has_role(Role::Wall) || (is_native && self.has('X'));
        for letter in TRAILS.chars().filter(|_| has_walls && !self.has('~')).collect::<Vec<_>>() {
            let is_the_wall = letter == 'X' && !self.has_role(Role::Wall);
            if !is_the_wall && self.is_trail(letter as Symbol)? {
                self.assign(Role::Route, |known| known == letter);
            }
        }
        for &tile in Tile::ALL.iter().filter(|_| is_native) {
            self.assign(Role::Tile(tile), |letter| letter == tile.letter());
        }
        if options.wall.is_some() {
            // Once the walls are named, what might have been one is not, and a single other letter is the floor.
            self.assign(Role::Floor, |letter| may_be_wall(letter) || SECOND_FLOORS.contains(letter));
            let unknown = self.letters.iter().filter(|&&(symbol, _)| self.role(symbol).is_none()).count();
            if unknown == 1 && !self.has_role(Role::Floor) {
                self.assign(Role::Floor, |_| true);
            }
        }
        Ok(())
    }

    /// Whether `symbol` draws one line that joins the marked ends, or just one line if none is marked.
    fn is_trail(&self, symbol: Symbol) -> Result<bool> {
        let is_end = |symbol| matches!(self.role(symbol), Some(Role::Start | Role::Goal));
        let is_marked = self.has_role(Role::Start) && self.has_role(Role::Goal);
        let is_long_enough = self.grid.count(symbol) >= if is_marked { 2 } else { 4 };
        Ok(is_long_enough
            && self.role(symbol).is_none()
            && self.grid.is_connected(|it| it == symbol || is_end(it))?)
    }
}

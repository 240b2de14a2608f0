//! The sets of symbols that may be the walls of a grid, and how unusual each is.

use super::{Kind, Survey, routes};
use crate::{
    Error, Message, Result, RuleSet,
    error::quote,
    import::{
        alphabet::{self, FLOORS, SECOND_WALLS, WALLS},
        cells::Symbol,
        clues::Meaning,
        evidence::cost,
        found::rim,
    },
};

/// Only the commonest symbols of unknown meaning are tried as walls.
const MOST_TRIED: usize = 4;

#[derive(Default)]
pub(super) struct WallSet {
    pub symbols: Vec<Symbol>,
    pub cost: u32,
    /// One of `symbols` that nothing suggests is a wall.
    pub unexplained: Option<Symbol>,
    /// Whether other sets were possible.
    pub is_guess: bool,
}

/// The sets worth weighing, from the most usual.
pub(super) fn likely_sets(survey: &Survey) -> Result<Vec<WallSet>> {
    let Survey { grid, kinds, options, .. } = survey;
    let having = |wanted: &dyn Fn(&Kind) -> bool| {
        kinds.iter().filter(|it| wanted(it)).map(|it| it.symbol).collect::<Vec<_>>()
    };
    if let Some(wall) = &options.wall {
        let symbols = having(&|it| grid.spellings.is_named_wall(it.symbol, options) == Some(true));
        // Among several arrays of 0 and 1, one may be all floor.
        if symbols.is_empty() && !["0", "1"].contains(&wall.as_str()) {
            let error = Error::invalid(format!("this grid has no {}", quote(wall)));
            return Err(
                error.with_help(Message::template("give {wall} the characters that its walls are made of"))
            );
        }
        return Ok(vec![WallSet { symbols, ..WallSet::default() }]);
    }
    if survey.has_directed_route {
        return Ok(vec![WallSet { symbols: having(&|it| it.letter == '1'), ..WallSet::default() }]);
    }
    let frame = frame(survey);
    let sure = having(&|it| is_surely_wall(survey, it) && !frame.contains(&it.symbol));
    let is_open =
        |it: &&Kind| !sure.contains(&it.symbol) && !frame.contains(&it.symbol) && !is_surely_free(survey, it);
    let mut open: Vec<_> = kinds.iter().filter(is_open).take(MOST_TRIED).collect();
    // Zeros with a mark or two are all floor.
    let is_floor = |it: &&Kind| it.letter == '0' && !survey.has(' ') && !survey.has('.');
    let is_rare = |it: &&Kind| it.count <= 2 && cost_as_main_wall(survey, it) >= cost::UNUSUAL;
    if open.iter().any(is_floor) && open.iter().all(|it| is_floor(it) || is_rare(it)) {
        open.clear();
    }
    let trails =
        open.iter().map(|it| routes::is_trail(survey, &[it.symbol], &[])).collect::<Result<Vec<_>>>()?;
    // A grid that clearly has walls is not tried without them.
    let has_one_usual_wall =
        kinds.len() > 1 && trails == [false] && cost_as_main_wall(survey, open[0]) < cost::UNUSUAL;
    let needs_walls = has_one_usual_wall || (survey.has('0') && survey.has('1'));

    let mut sets = Vec::new();
    for choice in 0..1_usize << open.len() {
        let chosen = (0..open.len()).filter(|at| choice >> at & 1 == 1).map(|at| (open[at], trails[at]));
        let mut set = set_of(survey, &sure, chosen.collect());
        set.symbols.extend(&frame);
        set.cost += cost_of_statements(survey, &set.symbols);
        if set.symbols.is_empty() && !open.is_empty() {
            set.cost += cost::NO_WALLS;
        }
        if open.is_empty() || (usize::from(needs_walls)..kinds.len()).contains(&set.symbols.len()) {
            sets.push(set);
        }
    }
    sets.sort_by_key(|set| set.cost);
    sets.truncate(8);
    let (stated, has_rivals) = (having(&|it| it.stated == Some(Meaning::Wall)), sets.len() > 1);
    for set in &mut sets {
        set.is_guess = has_rivals && (stated.is_empty() || set.symbols != stated);
    }
    Ok(sets)
}

/// The `sure` walls and those `chosen`, each of which comes with whether it forms a trail.
fn set_of(survey: &Survey, sure: &[Symbol], mut chosen: Vec<(&Kind, bool)>) -> WallSet {
    chosen.sort_by_key(|(kind, _)| cost_as_main_wall(survey, kind));
    let mut set = WallSet { symbols: sure.to_vec(), ..WallSet::default() };
    for &(kind, is_trail) in &chosen {
        let main_cost = cost_as_main_wall(survey, kind);
        let is_other_case =
            kind.letter != chosen[0].0.letter && kind.letter.eq_ignore_ascii_case(&chosen[0].0.letter);
        let is_tile = survey.is_native && "X*O".contains(kind.letter);
        set.cost += match () {
            () if is_other_case || kind.stated == Some(Meaning::Wall) => 0,
            () if set.symbols.is_empty() && (kind.count > 2 || main_cost < cost::UNUSUAL) => main_cost,
            () if is_tile && is_trail && !survey.has('~') => cost::NO_WALLS,
            () if is_tile => u32::from(survey.options.rules.unwrap_or_default() == RuleSet::Walk),
            () => {
                set.unexplained = Some(kind.symbol);
                cost::UNEXPLAINED + cost::UNUSUAL
            }
        };
        set.symbols.push(kind.symbol);
    }
    set
}

/// Whether `kind` is a wall in every reading.
fn is_surely_wall(survey: &Survey, kind: &Kind) -> bool {
    // Among many more zeros and ones, even a `#` may be a route.
    let is_minor = kind.count < survey.grid.count(b'0').min(survey.grid.count(b'1'));
    match kind.stated {
        Some(stated) => stated == Meaning::Wall && !kind.letter.is_ascii_digit(),
        None => WALLS.contains(kind.letter) && !is_minor,
    }
}

/// Whether `kind` is a wall in no reading.
fn is_surely_free(survey: &Survey, kind: &Kind) -> bool {
    let Survey { grid, kinds, .. } = survey;
    match kind.letter {
        '0' => false,
        'G' => true,
        // Many dots among spaces, and nothing else, may draw the walls.
        '.' => {
            !survey.has(' ')
                || kinds.iter().filter(|it| it.count > 2).count() != 2
                || kinds.iter().any(|it| alphabet::may_be_wall(it.letter))
        }
        // The blocks format draws its route with this, and a route never runs all around the grid.
        '+' => {
            let is_around = 4 * rim(grid.size).filter(|&it| grid.at(it) == Some(b'+')).count()
                >= 3 * rim(grid.size).count();
            kinds.iter().all(|it| "#.SG+".contains(it.letter))
                && survey.has('S')
                && (survey.has('#') || grid.size.area() <= 25 || !is_around)
        }
        '~' | '_' => survey.is_native,
        letter => FLOORS.contains(letter) || (alphabet::is_end(letter) && kind.count <= 2),
    }
}

/// What it costs to take `kind` for the wall, where nothing else is one.
fn cost_as_main_wall(survey: &Survey, kind: &Kind) -> u32 {
    match kind.letter {
        letter if SECOND_WALLS.contains(letter) || (letter == 'O' && survey.is_native) => 0,
        '0' => 2 * cost::LESS_USUAL,
        _ => cost::UNUSUAL,
    }
}

/// What it costs that `walls` go against what the text says.
fn cost_of_statements(survey: &Survey, walls: &[Symbol]) -> u32 {
    let broken = survey
        .statements
        .iter()
        .filter(|(symbol, it)| (it.meaning == Meaning::Wall) != walls.contains(symbol));
    let weighty =
        broken.filter(|(_, it)| it.is_outright || matches!(it.meaning, Meaning::Wall | Meaning::Floor));
    weighty
        .map(|(_, it)| if it.is_outright { cost::AGAINST_WORDS } else { cost::AGAINST_CODE })
        .max()
        .unwrap_or(0)
}

/// The symbols that make a frame around the grid and stand nowhere else, such as `|` and `-`, or a border of 4s.
fn frame(survey: &Survey) -> Vec<Symbol> {
    let (grid, mut on_rim) = (survey.grid, [0_usize; 256]);
    rim(grid.size).filter_map(|point| grid.at(point)).for_each(|symbol| on_rim[usize::from(symbol)] += 1);
    let is_framing = |it: &&Kind| {
        let is_usual = FLOORS.contains(it.letter) || WALLS.contains(it.letter) || it.letter == '1';
        !is_usual && it.count >= 4 && on_rim[usize::from(it.symbol)] == it.count
    };
    let framing = || survey.kinds.iter().filter(is_framing);
    let gaps = on_rim.iter().sum::<usize>() - framing().map(|it| it.count).sum::<usize>();
    let is_frame = grid.size.width().min(grid.size.height()) >= 4 && gaps <= 4;
    framing().filter(|_| is_frame).map(|it| it.symbol).collect()
}

//! Giving a maze its ends, in each way that the file allows. That makes whole readings.

use std::{borrow::Cow, ops::RangeInclusive};

use super::{
    clues::NamedEnds,
    evidence::{Evidence, cost, spell},
    found::{FoundMaze, MazeLayout, rim},
    loaded::Loaded,
    walls::WallMap,
};
use crate::{
    Error, Message, Point, Puzzle, Result, Size,
    format::{ReadOptions, unmarked_ends},
    maze::tile_of,
};

/// One way to read a maze: its grid, its walls and its ends.
pub(super) struct Reading {
    pub puzzle: Puzzle,
    /// The note on how it was read.
    pub description: String,
    pub evidence: Evidence,
    pub has_guessed_ends: bool,
    /// Whether an end is only a door or a corner.
    pub has_usual_ends: bool,
    lines: Option<RangeInclusive<usize>>,
}

impl Reading {
    pub fn into_loaded(self) -> Loaded {
        let mut loaded = Loaded { lines: self.lines, ..Loaded::new(self.puzzle, Some(self.description)) };
        self.evidence.caveats.into_iter().for_each(|caveat| loaded.add_doubt(caveat, true));
        loaded
    }
}

/// Where an end comes from, from the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Given,
    Marked,
    Door,
    /// The centre of the room in the middle.
    Centre,
    Micromouse,
    /// The text names it.
    Named,
    Corner,
    /// The first or the last free place, which is not a corner.
    Odd,
}

/// The start, which is one place, or the goals.
#[derive(Clone)]
struct End {
    places: Vec<Point>,
    source: Source,
}

impl End {
    fn new(place: Point, source: Source) -> Self {
        Self { places: vec![place], source }
    }
}

const ROLES: [&str; 2] = ["start", "goal"];

/// The readings of `found`: with the ends that options give or the file marks, or else with each likely guess.
pub(super) fn readings(found: &FoundMaze, named: &NamedEnds, options: &ReadOptions) -> Result<Vec<Reading>> {
    let known = known_ends(found, options);
    let mut all = Vec::new();
    let named_ways = named.on(found, known.each_ref().map(Option::is_some));
    let guessed = complete(found, known.clone())?;
    for (places, way_cost) in &named_ways {
        let or_named =
            |role: usize| known[role].clone().or(places[role].map(|it| End::new(it, Source::Named)));
        let ends = complete(found, [0, 1].map(or_named))?;
        if ends[1].places != ends[0].places {
            // Named ends that are also the doors or the corners are surer than others.
            let is_confirmed = (0..2).all(|role| ends[role].places == guessed[role].places);
            let extra_cost = if is_confirmed { 0 } else { way_cost + cost::LESS_USUAL };
            let mut named = reading(found, &ends, extra_cost, options)?;
            if named_ways.len() == 1
                && ends.iter().all(|end| end.source <= Source::Named && end.source != Source::Door)
            {
                // They fit in one way only, and so are no guess.
                named.evidence.guesses.clone_from(&found.evidence.guesses);
                named.has_guessed_ends = false;
            }
            all.push(named);
        }
    }
    let ignores_names = named.has_any(known.each_ref().map(Option::is_none), found.layout.size());
    let mut plain = reading(found, &guessed, if ignores_names { cost::AGAINST_WORDS } else { 0 }, options)?;
    if ignores_names {
        let advice = Message::template("give {start ROW,COL} and {goal ROW,COL}, counted from 0");
        plain.evidence.warn("the ends that the file seems to name do not all lie on free places", advice);
    }
    all.push(plain);
    // A room in the centre may be chance, unless the maze has a contest's size.
    if guessed[1].source == Source::Micromouse && ![16, 32, 33, 65].contains(&found.layout.size().width()) {
        let corners = corner_ends(&found.layout)?;
        let ends = [0, 1].map(|role| known[role].clone().unwrap_or_else(|| corners[role].clone()));
        all.push(reading(found, &ends, cost::UNUSUAL, options)?);
    }
    Ok(all)
}

/// The places of the ends that `found` has if the text names none.
pub(super) fn usual_places(found: &FoundMaze, options: &ReadOptions) -> Result<Vec<Point>> {
    Ok(complete(found, known_ends(found, options))?.map(|end| end.places).concat())
}

/// The puzzle of `found` with its usual ends, for an input that is not weighed.
pub(super) fn only_reading(found: &FoundMaze, options: &ReadOptions) -> Result<Loaded> {
    let ends = complete(found, known_ends(found, options))?;
    let mut reading = reading(found, &ends, 0, options)?;
    match reading.evidence.flaw.take() {
        None => Ok(reading.into_loaded()),
        Some(flaw) => Err(Error::invalid(flaw.cause)
            .with_help(flaw.cure + ", or give " + spell(None, &reading.evidence.choices))),
    }
}

fn known_ends(found: &FoundMaze, options: &ReadOptions) -> [Option<End>; 2] {
    let known = |given: &[Point], marked: &[Point]| {
        let (places, source) =
            if given.is_empty() { (marked, Source::Marked) } else { (given, Source::Given) };
        (!places.is_empty()).then(|| End { places: places.to_vec(), source })
    };
    [known(options.start.as_slice(), found.marks.start.as_slice()), known(&options.goals, &found.marks.goals)]
}

/// Fills in the missing ends: from the doors, else from one door and the room in the middle, else as in a
/// micromouse contest, else from the corners.
fn complete(found: &FoundMaze, ends: [Option<End>; 2]) -> Result<[End; 2]> {
    let [start, goal] = match ends {
        [Some(start), Some(goal)] => return Ok([start, goal]),
        ends => ends,
    };
    let doors = found.layout.doors();
    let known = start.as_ref().or(goal.as_ref());
    let is_taken = |place: &Point| known.is_some_and(|end| end.places.contains(place));
    let unused: Vec<_> = doors.iter().filter(|gap| !gap.iter().any(is_taken)).collect();
    let is_placed_by_file = known.is_some_and(|end| end.source != Source::Given);
    let mut guess = match (&unused[..], unmarked_ends::at_doors(&doors)) {
        ([gap], _) if doors.len() == 2 || is_placed_by_file => {
            [gap[0]; 2].map(|it| End::new(it, Source::Door))
        }
        (_, Some(places)) if !is_placed_by_file => places.map(|it| End::new(it, Source::Door)),
        _ => door_and_centre(found, &doors)
            .or_else(|| micromouse_ends(&found.layout))
            .map_or_else(|| corner_ends(&found.layout), Ok)?,
    };
    // The one end that is known may be where the other is expected.
    if guess[usize::from(start.is_some())].places.iter().any(is_taken) && is_placed_by_file {
        guess.reverse();
    }
    let [first, last] = guess;
    Ok([start.unwrap_or(first), goal.unwrap_or(last)])
}

/// The only door and the centre of the room in the middle, if the maze has both.
fn door_and_centre(found: &FoundMaze, doors: &[unmarked_ends::Gap]) -> Option<[End; 2]> {
    let ([door], Some(centre)) = (doors, found.room_centre) else { return None };
    Some([End::new(door[0], Source::Door), End::new(centre, Source::Centre)])
}

/// The bottom left cell and the room in the centre, if the maze is closed and has such a room.
fn micromouse_ends(layout: &MazeLayout) -> Option<[End; 2]> {
    let (walls, place): (Cow<WallMap>, fn(Point) -> Point) = match layout {
        MazeLayout::Cells(walls) => (Cow::Borrowed(walls), |cell| cell),
        MazeLayout::Tiles { size, .. }
            if [33, 65].contains(&size.width()) && size.width() == size.height() =>
        {
            let mut walls = WallMap::new(Size::new(size.width() / 2, size.height() / 2).ok()?).ok()?;
            (0..size.area())
                .map(|at| size.point(at))
                .filter(|&it| !layout.is_free(it))
                .for_each(|it| walls.fill(it));
            (Cow::Owned(walls), tile_of)
        }
        MazeLayout::Tiles { .. } => return None,
    };
    let start = Point::new(walls.size().height() - 1, 0);
    let room = walls.centre_room().filter(|_| walls.doors().next().is_none() && walls.contains(start))?;
    Some([
        End::new(place(start), Source::Micromouse),
        End { places: room.map(place).into(), source: Source::Micromouse },
    ])
}

/// The first and the last free place.
fn corner_ends(layout: &MazeLayout) -> Result<[End; 2]> {
    let places = layout.first_and_last_free().ok_or_else(|| {
        Error::invalid("this maze is all wall")
            .with_help(Message::template("name the walls with {wall CHARS}"))
    })?;
    let size = layout.size();
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let gaps: Vec<_> = rim(size).filter(|&it| layout.is_free(it)).take(3).collect();
    let corners = |inset: usize| [Point::new(inset, inset), Point::new(bottom - inset, right - inset)];
    let is_natural = match layout {
        MazeLayout::Cells(_) => layout.doors().is_empty() && places == corners(0),
        MazeLayout::Tiles { .. } if gaps.is_empty() => places == corners(1),
        MazeLayout::Tiles { .. } => places == corners(0) || (gaps == places && layout.has_outer_wall()),
    };
    Ok(places.map(|place| End::new(place, if is_natural { Source::Corner } else { Source::Odd })))
}

/// The reading of `found` with those ends, which cost `extra_cost` besides what their places do.
fn reading(found: &FoundMaze, ends: &[End; 2], extra_cost: u32, options: &ReadOptions) -> Result<Reading> {
    let (start, goals) = (ends[0].places[0], &ends[1].places);
    let puzzle = found.puzzle(start, goals.clone(), options)?;
    let mut evidence = found.evidence.clone();
    let weakest = ends[0].source.max(ends[1].source);
    evidence.cost += extra_cost;
    let goal_words = match goals[..] {
        [goal] => format!("goal {goal}"),
        _ => format!("any of {} goals", goals.len()),
    };
    if weakest >= Source::Door {
        evidence
            .guesses
            .push(format!("the route runs from {start} to {}", goal_words.trim_start_matches("goal ")));
    }
    for (role, end) in ROLES.into_iter().zip(ends) {
        let is_usual = end.source < Source::Named
            || (end.source == Source::Corner && extra_cost == 0 && found.marks.is_empty());
        if (!is_usual || (found.needs_ends && end.places.len() == 1)) && end.source != Source::Given {
            evidence.choose(role, end.places[0]);
        }
    }
    let unmarked = ROLES.into_iter().zip(ends).find(|(_, end)| end.source >= Source::Corner);
    if let Some((role, _)) = unmarked.filter(|_| !found.marks.is_empty() && !found.marks.may_lack_one) {
        // A file that marks one end and not the other is more likely damaged than meant.
        evidence.cost += cost::UNEXPLAINED;
        evidence.fault(found.offset, format!("there is no {role}"), "mark one");
    } else if weakest == Source::Odd || (unmarked.is_some() && !found.marks.is_empty()) {
        evidence.cost += if weakest == Source::Odd { cost::ODD_ENDS } else { 0 };
        evidence
            .doubt_ends(format!("the file does not show both ends, so {start} to {} is a guess", goals[0]));
    }
    if goals[..] == [start] && ends[0].source.min(ends[1].source) >= Source::Corner {
        return Err(Error::invalid(format!("{start} is the only free place"))
            .with_help(Message::template("name the walls with {wall CHARS}, or give {start} and {goal}")));
    }
    let [start_source, goal_source] =
        [(0, "first free cell"), (1, "last free cell")].map(|(role, free)| match ends[role].source {
            Source::Given => "given",
            Source::Marked => "marked",
            Source::Door => "door",
            Source::Centre => "middle room",
            Source::Micromouse => "as for a micromouse",
            Source::Named => "named in the file",
            Source::Corner | Source::Odd => free,
        });
    let (size, kind) = (puzzle.size(), &found.kind);
    let lines = found.lines.as_ref().map_or(String::new(), |lines| match (lines.start(), lines.end()) {
        (first, last) if first == last => format!("line {first}: "),
        (first, last) => format!("lines {first}..{last}: "),
    });
    let description = format!(
        "{lines}{}×{} {kind}, start {start} ({start_source}), {goal_words} ({goal_source})",
        size.width(),
        size.height()
    );
    Ok(Reading {
        puzzle,
        description,
        evidence,
        has_guessed_ends: weakest >= Source::Door,
        has_usual_ends: ends.iter().any(|end| matches!(end.source, Source::Door | Source::Corner)),
        lines: found.lines.clone(),
    })
}

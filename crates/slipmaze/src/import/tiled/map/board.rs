//! Making a board of what has been painted.

use super::{
    canvas::{Canvas, Square},
    meaning::{Mark, Meaning, NAMES, OWN_PROPERTY},
    named_walls::NamedWalls,
    remarks::{Remarks, list},
    settings::Settings,
};
use crate::{
    Board, Direction, Edge, Error, Fence, Message, Point, Puzzle, Result, RuleSet, Tile,
    format::ReadOptions,
    import::{
        Loaded, ends,
        found::{FoundMaze, MarkedEnds},
    },
};

pub(super) fn make(
    canvas: &Canvas,
    settings: &Settings,
    walls: Option<&NamedWalls>,
    options: &ReadOptions,
    mut remarks: Remarks,
) -> Result<Loaded> {
    if let Some(overlap) = &canvas.overlap {
        remarks.warn(format!(
            "{overlap}; erase one of them, or give its layer the property `{OWN_PROPERTY}` with the value `ignore`"
        ));
    }
    if !remarks.unknown_objects.is_empty() {
        let names = list(&remarks.unknown_objects);
        remarks.warn(format!(
            "objects of no known class are left out: {names}; give each, or its layer, the property \
             `{OWN_PROPERTY}` with a value such as {NAMES}"
        ));
    }
    if (canvas.bounds.x, canvas.bounds.y) != (0, 0) {
        remarks.notes.push(format!("0,0 is Tiled's x {} and y {}", canvas.bounds.x, canvas.bounds.y));
    }
    let rule_set = rule_set(canvas, settings, &mut remarks);
    let empty = empty_tile(canvas, settings, rule_set, walls, &mut remarks);
    let tile = |square: &Square| {
        square.top.or(square.ground).unwrap_or(if square.is_empty() { empty } else { rule_set.ground() })
    };
    let mut loaded =
        with_ends(canvas, canvas.squares.iter().map(tile).collect(), settings, options, &mut remarks)?;
    if let Puzzle::Board(board) = &mut loaded.puzzle {
        board.set_ground(ground_under_things(canvas, rule_set)?)?;
        board.set_pieces(canvas.marked(Mark::Stone), canvas.marked(Mark::Crate))?;
        board.set_fences(fences(canvas))?;
        board.set_title(settings.title);
        board.set_custom_keys(settings.custom_keys.clone())?;
        warn_of_unused_rule_set(board, settings, options, &mut remarks);
    }
    remarks.warnings.into_iter().for_each(|warning| loaded.add_doubt(warning, true));
    Ok(loaded)
}

fn warn_of_unused_rule_set(board: &Board, settings: &Settings, options: &ReadOptions, remarks: &mut Remarks) {
    let subject = match settings.rule_set.filter(|&named| named != board.rule_set()) {
        Some(named) if options.rules.is_some() => Message::option("rules", named),
        Some(named) if !board.has_tile(named.ground()) => {
            format!("the property `rules`, which is {named},").into()
        }
        _ => return,
    };
    remarks.warn(
        subject
            + " does not change a tile whose class is floor, ice, wall or block; paint other tiles, or use the \
               classes `ground` and `obstacle`",
    );
}

/// Whether its only tile is a passable one.
fn is_bare_passable(square: Square) -> bool {
    square.has_passable && square.ground.is_none() && square.top.is_none()
}

/// The rule set that is named. Without one it is `walk`, unless all the ground that is painted is ice.
fn rule_set(canvas: &Canvas, settings: &Settings, remarks: &mut Remarks) -> RuleSet {
    let has_ground = |ground| canvas.squares.iter().any(|square| square.ground == Some(ground));
    let has_ice = has_ground(Tile::Ice);
    let passable = canvas.places().find(|&(_, square)| is_bare_passable(square));
    if let Some(rule_set) = settings.rule_set {
        if let Some((place, _)) = passable.filter(|_| has_ice && rule_set.ground() == Tile::Ice) {
            remarks.warn(format!(
                "the tile at {place} is neither floor nor ice by its class, and the rules make it ice; give it one \
                 of these classes"
            ));
        }
        return rule_set;
    }
    let is_all_ice = has_ice && !has_ground(Tile::Floor) && passable.is_none();
    let needs_ground = |square: Square| square.has_marks() || square.top.is_some_and(Tile::lies_on_ground);
    let unpainted =
        canvas.places().find(|&(_, it)| needs_ground(it) && it.ground.is_none() && !it.has_passable);
    if let Some((place, _)) = unpainted.filter(|_| has_ice && !is_all_ice) {
        remarks.warn(
            Message::from(format!("no ground is painted at {place}, so it is floor; "))
                + Message::template("if it is ice, paint that in a lower layer, or give {rules ice}"),
        );
    }
    let rule_set = if is_all_ice { RuleSet::Ice } else { RuleSet::Walk };
    remarks.notes.push(format!("rules {rule_set}"));
    rule_set
}

/// What a place with no tile is. Where only walls are painted it is ground, and elsewhere it may be either.
fn empty_tile(
    canvas: &Canvas,
    settings: &Settings,
    rule_set: RuleSet,
    walls: Option<&NamedWalls>,
    remarks: &mut Remarks,
) -> Tile {
    match settings.empty {
        _ if walls.is_some_and(|walls| walls.has_number(0)) => return rule_set.obstacle(),
        Some(Meaning::Tile(tile)) => return tile,
        Some(Meaning::Obstacle) => return rule_set.obstacle(),
        Some(_) => return rule_set.ground(),
        None if !canvas.squares.iter().any(|square| square.is_empty()) => return rule_set.ground(),
        None => {}
    }
    let has_ground = canvas.squares.iter().any(|&square| square.ground.is_some() || is_bare_passable(square));
    let tile = if has_ground && walls.is_none() { Tile::Wall } else { rule_set.ground() };
    let is_open = |place: Point| {
        let place = if settings.rules.edge == Edge::Wrap { canvas.size.wrap(place) } else { place };
        let square = canvas.size.contains(place).then(|| canvas.squares[canvas.size.index(place)]);
        square.is_some_and(|square| !square.is_empty() && square.top != Some(Tile::Wall))
    };
    let can_be_entered = |&(place, square): &(Point, Square)| {
        square.is_empty() && Direction::ALL.iter().any(|&way| is_open(place.step(way)))
    };
    match canvas.places().find(can_be_entered).filter(|_| has_ground) {
        Some((place, _)) => remarks.warn(format!(
            "a place with no tile, such as {place}, is read as {tile}; paint it, or give the map the property \
             `empty` with the value ground, wall or hole"
        )),
        None => remarks.notes.push(format!("empty places: {tile}")),
    }
    tile
}

/// The board of `tiles`, with the ends that are given or marked, or else with those of any unmarked maze.
fn with_ends(
    canvas: &Canvas,
    tiles: Vec<Tile>,
    settings: &Settings,
    options: &ReadOptions,
    remarks: &mut Remarks,
) -> Result<Loaded> {
    let mut marks = MarkedEnds { goals: canvas.marked(Mark::Goal), ..MarkedEnds::default() };
    canvas.marked(Mark::Start).into_iter().try_for_each(|start| marks.add_start(start, options))?;
    let (size, notes) = (canvas.size, remarks.notes.join("; "));
    let kind = if notes.is_empty() { "Tiled map".to_owned() } else { format!("Tiled map ({notes})") };
    let has_aim = !marks.goals.is_empty() || !options.goals.is_empty() || tiles.contains(&Tile::Gem);
    if marks.is_empty() && !has_aim && options.start.is_none() {
        remarks.warn(Message::template(
            "the map marks no start and no goal, so they are a guess; add objects of the classes `start` and `goal`, \
             or give {start ROW,COL} and {goal ROW,COL}",
        ));
        let found = FoundMaze::board(size, tiles, settings.rules, marks, kind);
        return ends::only_reading(&found, options);
    }
    let missing = |end: &'static str| {
        let others = Some(list(&remarks.unknown_objects)).filter(|names| !names.is_empty());
        let others = others.map_or(String::new(), |names| format!("; of no known class are {names}"));
        Error::invalid(format!("there is no {end}{others}")).with_help(
            Message::from(format!("give a tile or an object the class `{end}`, or give "))
                + Message::option(end, "ROW,COL"),
        )
    };
    match marks.start.or(options.start) {
        None => return Err(missing("start")),
        Some(_) if !has_aim => return Err(missing("goal")),
        Some(_) => {}
    }
    let (start, goals) = options.ends(marks.start, marks.goals)?;
    let board = Board::new(size, tiles, start, goals, settings.rules)?;
    let description = format!("{}×{} {kind}", size.width(), size.height());
    Ok(Loaded::new(board.into(), (!notes.is_empty()).then_some(description)))
}

/// The one ground that lies under all portals, gems, keys, doors and gates.
fn ground_under_things(canvas: &Canvas, rule_set: RuleSet) -> Result<Tile> {
    let mut things = canvas.places().filter_map(|(place, square)| {
        Some((
            place,
            square.top.filter(|it| it.lies_on_ground())?,
            square.ground.unwrap_or(rule_set.ground()),
        ))
    });
    let Some((first_place, first, ground)) = things.next() else { return Ok(rule_set.ground()) };
    match things.find(|&(.., other)| other != ground) {
        None => Ok(ground),
        Some((place, tile, other)) => Err(Error::invalid(format!(
            "the {first} at {first_place} lies on {ground}, but the {tile} at {place} on {other}"
        ))
        .with_help("paint the same ground under all portals, gems, keys, doors and gates")),
    }
}

fn fences(canvas: &Canvas) -> Vec<Fence> {
    let of_square = |(cell, square): (Point, Square)| {
        let sides = Direction::ALL.into_iter().filter(move |&side| square.fences >> side as u8 & 1 == 1);
        sides.map(move |side| Fence { cell, side })
    };
    canvas.places().flat_map(of_square).collect()
}

//! Requests that plainly cannot be met, each with its reason.

use super::{
    Sketch, SlidingOptions, lengths, room, sketch,
    target::{self, MAX_SIDE, Target},
};
use crate::{
    Edge, Error, ErrorKind, Result, RuleSet, Tile,
    analyze::board::difficulty::{self, FORCED_MOVE_EFFORT},
    generate::Seed,
};

fn refuse(reason: impl Into<String>, cure: impl Into<String>) -> Result<()> {
    Err(Error::invalid(reason).with_help(cure))
}

/// Refuses options that are wrong on any board.
pub(super) fn contradictions(options: &SlidingOptions, seed: Seed) -> Result<()> {
    if !matches!(options.rule_set, RuleSet::Ice | RuleSet::Curling) {
        return refuse(format!("nothing slides under the rules {}", options.rule_set), "use ice or curling");
    }
    if options.with.contains(&Tile::Ice) {
        return refuse("ice is the ground, not a further tile", "use floor, holes, blocks or walls");
    }
    if options.sketch.is_some() && (options.room || options.mask.is_some()) {
        return refuse(
            "a sketch has an outline of its own",
            "draw the room in the sketch, or leave the sketch out",
        );
    }
    if let Some(size) =
        options.size.filter(|size| options.room && size.width().min(size.height()) < room::LEAST_SIDE)
    {
        return refuse(
            format!("a room does not fit in {size}"),
            format!("allow at least {0}x{0}", room::LEAST_SIDE),
        );
    }
    match options.ramp {
        Some(_) if options.longest => {
            refuse("a ramp cannot be made of longest puzzles", "give a range of lengths, or none")
        }
        Some(count) if seed.index() >= count => refuse(
            format!("a ramp of {count} has no puzzle number {}", seed.index()),
            "puzzles are numbered from 0; make the ramp longer",
        ),
        _ => wrong_size(options).and_then(|()| wrong_length(options)),
    }
}

fn wrong_size(options: &SlidingOptions) -> Result<()> {
    match (options.sketch.as_ref().map(Sketch::size), options.size) {
        (Some(drawn), Some(size)) if drawn != size => {
            refuse(format!("the sketch is {drawn}, not {size}"), "leave the size out")
        }
        (Some(size), _) | (_, Some(size)) if size.width().max(size.height()) > MAX_SIDE => {
            let message =
                format!("sliding puzzles are made up to {MAX_SIDE}x{MAX_SIDE}, and {size} is past that");
            Err(Error::new(ErrorKind::TooLarge, message).with_help("use a smaller size"))
        }
        _ => Ok(()),
    }
}

fn wrong_length(options: &SlidingOptions) -> Result<()> {
    let (least, most) = options.moves.clone().unwrap_or(1..=usize::MAX).into_inner();
    if least > most {
        return refuse(format!("no length lies between {least} and {most}"), "put the smaller one first");
    }
    if most == 0 {
        return refuse("a solution of 0 moves is no puzzle", "ask for at least 1");
    }
    match lengths::fixed_limit(options) {
        Some(limit) if least.max(1) > limit as usize => refuse(
            format!("a solution of length {} would pass the limit of {limit}", least.max(1)),
            "raise the limit, or leave it out",
        ),
        _ => Ok(()),
    }
}

/// Refuses a target for which the sketch has no room.
pub(super) fn impossible(options: &SlidingOptions, target: &Target, sketch: &Sketch) -> Result<()> {
    no_room(options, target, sketch)?;
    let (least, most) = (*target.moves.start(), *target.moves.end());
    if let Some((longest, reason)) =
        longest_possible(options, target, sketch).filter(|bound| least as usize > bound.0)
    {
        return refuse(
            format!("no solution here has more than {longest} moves, because {reason}"),
            "ask for fewer moves, or allow a larger board or more obstacles",
        );
    }
    let Some(level) = options.difficulty else { return Ok(()) };
    let scores = difficulty::scores(level);
    if f64::from(least) * FORCED_MOVE_EFFORT >= scores.end {
        return refuse(
            format!("a solution of {least} moves is too long to be {level}"),
            "ask for fewer moves",
        );
    }
    // A player enters and leaves each state at most once.
    if !may_have(Tile::is_changed_by_stones, target, sketch)
        && is_plain(target, sketch)
        && 2.0 * (sketch.size().area() as f64) < scores.start
    {
        return refuse(
            format!("a board of {} is too small to be {level}", sketch.size()),
            "allow a larger one",
        );
    }
    if most == 1 && scores.start > FORCED_MOVE_EFFORT {
        return refuse(format!("a puzzle of one move cannot be {level}"), "allow more moves");
    }
    if target::has_pieces(options) && difficulty::most_with_pieces(most) <= scores.start {
        return refuse(
            format!("a puzzle of {most} moves with crates or several stones cannot be {level}"),
            "allow more moves",
        );
    }
    Ok(())
}

pub(super) fn no_room_for_ends() -> Error {
    Error::invalid("one tile cannot hold both the start and the goal").with_help("allow a larger board")
}

fn no_room(options: &SlidingOptions, target: &Target, sketch: &Sketch) -> Result<()> {
    let open = sketch.count(|tile| tile.is_none());
    let ends = usize::from(sketch.has_free_start) + usize::from(sketch.has_free_goal);
    if open == 0 {
        return Err(sketch::nothing_open());
    }
    if open < ends {
        return Err(no_room_for_ends());
    }
    if ends == 0 && sketch.board.is_won_at_start() {
        return refuse(
            if options.sketch.is_some() { "the sketch starts on a goal" } else { "the start is on a goal" },
            "move one of them",
        );
    }
    let missing = target.mechanics.iter().filter(|&&mechanic| !sketch.board.has_mechanic(mechanic));
    if missing.count() > open - ends {
        return refuse("there is no room for every mechanic that was asked for", "allow a larger board");
    }
    let fixed = sketch.obstacles();
    let Some(count) = options.obstacles else { return Ok(()) };
    let kinds = target.with.iter().filter(|tile| tile.is_obstacle()).count();
    match () {
        () if count < fixed => {
            refuse(format!("the sketch alone has {fixed} obstacles"), format!("ask for at least {fixed}"))
        }
        () if count - fixed > open - ends => refuse(
            format!("there is room for {} obstacles, not {count}", fixed + open - ends),
            "ask for fewer, or allow a larger board",
        ),
        () if count < kinds => refuse(
            "there are too few obstacles to have every kind that was asked for",
            format!("ask for at least {kinds}"),
        ),
        () => Ok(()),
    }
}

/// A length that no shortest solution passes, and why. The reasons hold for plain boards only.
fn longest_possible(
    options: &SlidingOptions,
    target: &Target,
    sketch: &Sketch,
) -> Option<(usize, &'static str)> {
    if !is_plain(target, sketch) {
        return None;
    }
    let size = sketch.size();
    let falls = sketch.board.rules().edge == Edge::Fall;
    let obstacles = options.obstacles.filter(|_| !sketch.is_outline).unwrap_or(size.area() - 2);
    let [blocks, walls, floor] =
        [Tile::Block, Tile::Wall, Tile::Floor].map(|kind| may_have(|tile| tile == kind, target, sketch));
    let bounds = [
        (!blocks, size.area() - 1, "it rests on each tile at most once"),
        (!blocks && !floor && size.width().min(size.height()) == 1, 2, "the board is a single line"),
        (falls && !walls && !floor, obstacles + 1, "each move but the last breaks a block"),
        (falls && !blocks && !floor, 4 * obstacles + 1, "each move but the last ends beside a wall"),
        (obstacles == 0 && !floor, 3, "only the edge can stop the stone"),
    ];
    bounds.into_iter().filter(|bound| bound.0).map(|(_, longest, reason)| (longest, reason)).min()
}

fn is_plain(target: &Target, sketch: &Sketch) -> bool {
    target.mechanics.is_empty() && sketch.board.is_plain()
}

/// Whether the puzzle may have a tile that passes `test`.
fn may_have(test: impl Fn(Tile) -> bool + Copy, target: &Target, sketch: &Sketch) -> bool {
    test(target.obstacle)
        || target.with.iter().copied().any(test)
        || sketch.count(|tile| tile.is_some_and(test)) > 0
}

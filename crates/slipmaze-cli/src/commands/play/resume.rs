//! The commands that resume a game.

use std::path::Path;

use slipmaze::{
    Puzzle,
    format::{Format, ReadOptions},
    game::{Game, Status},
};

use super::series::Series;
use crate::console;

/// The longest command that every shell takes; the Windows command prompt stops at 8,191 characters.
const LONGEST: usize = 8000;

/// What to print on quitting. `file` is what the pack was read from, and how, if it can be read again.
pub fn resume_command(game: Option<&Game>, series: &Series, file: Option<(&Path, &ReadOptions)>) -> String {
    let course = series.course.as_ref().map(|course| {
        let wins = if course.wins > 0 { format!(" --wins {}", course.wins) } else { String::new() };
        format!("--kind {} --difficulty {}{wins}", course.kind, course.difficulty)
    });
    let Some(game) = game else {
        return course.map(|flags| format!("To play on:\n  slipmaze play {flags}\n")).unwrap_or_default();
    };
    let history = if game.status() == Status::Won { String::new() } else { game.history() };
    let played = (1..LONGEST / 2)
        .contains(&history.len())
        .then(|| format!("--played {}", console::shell_word(&history)));
    let flags: Vec<_> = played.into_iter().chain(course).collect();
    let command =
        |words: Vec<String>| format!("  slipmaze play {}\n", [words, flags.clone()].concat().join(" "));
    let by_code =
        short_code(game.puzzle()).map(|code| command(vec![code])).filter(|line| line.len() <= LONGEST);
    let by_file = file.zip(series.pack.get(series.at)).map(|((path, options), &(index, _))| {
        let first = (index > 0).then(|| format!("--first {index}"));
        command([quoted(path)].into_iter().chain(first).chain(reading_flags(options)).collect())
    });
    match (by_code, by_file) {
        (Some(code), Some(file)) if series.pack.len() > 1 => {
            format!("To resume this level:\n{code}Or, with the rest of its pack:\n{file}")
        }
        (Some(command), _) | (None, Some(command)) => format!("To resume this level:\n{command}"),
        (None, None) => {
            "This level is too large for a command to hold. Play it from a file to resume it.\n".to_owned()
        }
    }
}

fn short_code(puzzle: &Puzzle) -> Option<String> {
    let might_fit = puzzle.size().area() <= 6 * LONGEST;
    might_fit.then(|| Format::Code.render(puzzle).ok()).flatten().map(|code| code.trim_end().to_owned())
}

fn reading_flags(options: &ReadOptions) -> Vec<String> {
    let limit = options.limit.map(|limit| limit.map_or("none".to_owned(), |moves| moves.to_string()));
    let flags = [
        options.rules.map(|rules| format!("--rules {rules}")),
        options.edge.map(|edge| format!("--edge {edge}")),
        options.finish.map(|finish| format!("--finish {finish}")),
        limit.map(|limit| format!("--limit {limit}")),
        options.start.map(|start| format!("--start {start}")),
        options.start_pixel.map(|[x, y]| format!("--start-pixel {x},{y}")),
        options.goal_pixel.map(|[x, y]| format!("--goal-pixel {x},{y}")),
        options.wall.as_deref().map(|wall| format!("--wall={}", console::shell_word(wall))),
        options.lines.as_ref().map(|lines| format!("--lines {}..{}", lines.start(), lines.end())),
        options.width.map(|width| format!("--width {width}")),
        options.input_format.map(|format| format!("--input-format {format}")),
        options.encoding.map(|encoding| format!("--encoding {encoding}")),
    ];
    flags.into_iter().flatten().chain(options.goals.iter().map(|goal| format!("--goal {goal}"))).collect()
}

/// `path` as one word of this system's shell, which is not taken for a flag.
fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.starts_with('-') { console::shell_word(&format!("./{text}")) } else { console::shell_word(&text) }
}

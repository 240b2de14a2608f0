//! `slipmaze play`: the game in a terminal. Its rules, hints and levels are those of [`slipmaze::game`].

mod animation;
mod app;
mod choice;
mod commentary;
mod job;
mod keys;
mod level;
mod menu;
mod pack;
mod path;
mod playback;
mod position;
mod progress;
mod resume;
mod rules;
mod series;
mod shown_route;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod watch;
mod words;

use std::path::PathBuf;

use app::App;
use clap::Args;
use keys::Action;
use progress::Progress;
use series::Series;
use slipmaze::{
    Level, Puzzle,
    format::ReadOptions,
    game::{Course, Game, Kind},
    generate::{Algorithm, Seed},
    solve::{Method, Search},
};
use view::TerminalTheme;
use watch::WatchSubject;

use super::generate::set::random_seed;
use crate::{
    console,
    failure::{Failure, Result},
    file::Sink,
    flags::one_of,
    input::InputFlags,
    signals,
    status::ExitStatus,
};

const EXAMPLES: &str = "\
Keys: arrows, WASD or hjkl move; u undoes, y redoes, r restarts, i hints, n is the next level, ? lists them all.
On a board with several stones, Tab chooses the one to move.

Examples:
  slipmaze play                                 choose from a menu
  slipmaze play --kind ice                      learn every tile, from where you left off
  slipmaze play --kind ice --difficulty hard    ice levels that get harder as you win
  slipmaze play pack.maze                       your own levels, in order
  slipmaze generate curling | slipmaze play -   a level from a pipe
  slipmaze play --watch --algorithm wilson      watch a maze being carved
  slipmaze play board.maze --method astar       watch a search; v shows the next one";

/// Every method but the first, which is the tuned solver and has no steps to show.
const WATCHABLE: &[Method] = Method::ALL.split_at(1).1;

/// Play in the terminal, or watch a maze being carved or searched
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayCommand {
    /// A puzzle, a pack or a code; - is standard input [default: a menu]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// The index in the file of the first level to play, counted from 0
    #[arg(long, value_name = "K", requires = "file", conflicts_with = "index")]
    first: Option<usize>,
    /// Begin with these moves made, such as RRDL, or "3,4L 0,2D" with several stones
    #[arg(long, value_name = "MOVES", requires = "file")]
    played: Option<String>,
    /// Draw with ASCII characters only [default: where the locale is not UTF-8]
    #[arg(long)]
    ascii: bool,
    /// Give up on a level, a hint or a shortest solution after this many steps
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
    /// Watch the carving of a new maze, or the search on any other level
    #[arg(long, help_heading = "Watching")]
    watch: bool,
    /// The search to watch; implies --watch [default: exhaustive where there is a limit]
    #[arg(long, help_heading = "Watching", value_parser = one_of(WATCHABLE, Method::name))]
    method: Option<Method>,
    #[command(flatten)]
    course: CourseFlags,
    #[command(flatten)]
    input: InputFlags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "New levels")]
struct CourseFlags {
    /// Skip the menu and play these; with FILE, they come after it
    #[arg(long, value_parser = one_of(Kind::ALL, Kind::name))]
    kind: Option<Kind>,
    /// How hard the first level is
    #[arg(long, default_value = "easy", value_parser = one_of(Level::ALL, Level::name))]
    difficulty: Level,
    /// Begin as if this many levels were won [default: in easy ice and curling, as many as you have won]
    #[arg(long, value_name = "N", requires = "kind")]
    wins: Option<u32>,
    /// How mazes are carved [default: several in turn]
    #[arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// The same seed gives the same levels in a window of the same size [default: a random one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=Seed::MAX))]
    seed: Option<u64>,
}

impl PlayCommand {
    pub fn run(self) -> Result<ExitStatus> {
        let mut app = self.app(terminal::theme(self.ascii))?;
        self.warn_of_unused_flags(app.series.course.as_ref());
        let mut screen = terminal::GameTerminal::take()?;
        if app.level.is_none() {
            app.fit(screen.window()?);
            app.make_level(self.show(None, app.series.course.as_ref()));
        }
        let last_key = screen.run(&mut app)?;
        drop(screen);
        app.series.progress.warn_of_fault();
        let options = self.input.options();
        let file = self.file.as_deref().filter(|path| path.is_file()).map(|path| (path, &options));
        let mut out = Sink::stdout();
        out.put_bytes(resume::resume_command(
            app.level.as_ref().map(level::LevelScreen::game),
            &app.series,
            file,
        ))?;
        out.finish()?;
        if last_key == Action::Interrupt {
            signals::die_of_interrupt();
        }
        Ok(ExitStatus::Done)
    }

    /// Warns of flags for new levels that the levels to be played do not use.
    fn warn_of_unused_flags(&self, course: Option<&Course>) {
        let flags = &self.course;
        if self.file.is_some() && course.is_none() {
            let given = [
                ("--difficulty", flags.difficulty != Level::Easy),
                ("--algorithm", flags.algorithm.is_some()),
                ("--seed", flags.seed.is_some()),
            ];
            for (flag, _) in given.into_iter().filter(|&(_, is_given)| is_given) {
                console::warn(format_args!(
                    "{flag} has no effect on the levels of a file; --kind adds new levels"
                ));
            }
        }
        if let Some((course, algorithm)) = course.zip(flags.algorithm)
            && course.kind != kind_made_by(algorithm)
        {
            console::warn(format_args!("--algorithm {algorithm} has no effect on {} levels", course.kind));
        }
    }

    /// The app, with the file's first level open if there is a file.
    fn app(&self, theme: TerminalTheme) -> Result<App> {
        let flags = &self.course;
        let pack = self.file.as_deref().map(|path| pack::read(path, &self.input, self.first.unwrap_or(0)));
        let mut series = Series {
            pack: pack.transpose()?.unwrap_or_default(),
            progress: Progress::load(),
            algorithm: flags.algorithm.filter(|&algorithm| algorithm != Algorithm::Scatter),
            seed: flags.seed.unwrap_or_else(|| random_seed().into()),
            budget: self.budget,
            ..Series::default()
        };
        if let Some(kind) = self.kind()? {
            let is_watched = self.watch || self.method.is_some();
            series.set_course(kind, flags.difficulty, is_watched, flags.wins);
        }
        let first = series.step_by(0);
        let mut app = App::new(theme, series, menu::Menu::new(flags.difficulty));
        if let Some(puzzle) = first {
            let show = self.show(Some(&puzzle), None);
            if let Some(WatchSubject::Search(method)) = show {
                Search::new(&puzzle, method)?;
            }
            app.open(Game::resume(puzzle, self.played.as_deref().unwrap_or_default())?, None, show);
        }
        Ok(app)
    }

    /// The kind of new levels that the flags name or imply. With none, the menu asks.
    fn kind(&self) -> Result<Option<Kind>> {
        let flags = &self.course;
        if self.file.is_none() && self.input.options() != ReadOptions::default() {
            return Err(Failure::usage(
                "the flags for reading apply to a file, and none is given",
                "name a file or a code, or pipe `slipmaze generate` into `slipmaze play -`",
            ));
        }
        let implied = match (self.method, flags.algorithm) {
            (_, Some(algorithm)) => Some(kind_made_by(algorithm)),
            (Some(Method::Exhaustive), _) => Some(Kind::Curling),
            (Some(_), _) => Some(Kind::Classroom),
            (None, None) => self.watch.then_some(Kind::Maze),
        };
        let Some(kind) = flags.kind.or(implied.filter(|_| self.file.is_none())) else { return Ok(None) };
        if self.method == Some(Method::Exhaustive) && self.file.is_none() && kind != Kind::Curling {
            let message = format!("the method exhaustive needs a limit, and {kind} levels have none");
            return Err(Failure::usage(message, "use --kind curling, or --method backtrack"));
        }
        Ok(Some(kind))
    }

    /// What to watch first, on a file's puzzle or else on the first level of a course.
    fn show(&self, puzzle: Option<&Puzzle>, course: Option<&Course>) -> Option<WatchSubject> {
        let fitting = match course.map(|course| course.kind) {
            Some(Kind::Maze) => WatchSubject::Carving,
            Some(Kind::Curling) => WatchSubject::Search(Method::Exhaustive),
            _ => puzzle.map_or(WatchSubject::Search(Method::Backtrack), WatchSubject::search_for),
        };
        self.method.map(WatchSubject::Search).or(self.watch.then_some(fitting))
    }
}

fn kind_made_by(algorithm: Algorithm) -> Kind {
    if algorithm == Algorithm::Scatter { Kind::Classroom } else { Kind::Maze }
}

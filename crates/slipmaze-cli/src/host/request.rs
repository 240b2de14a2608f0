//! The arguments of a command that is run by a host, and the flags that there are.

use std::{
    ffi::OsString,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::{Host, enter};
use crate::{cli::Cli, failure::Failure};

/// Building it takes longer than most small requests do.
static COMMAND: LazyLock<Mutex<Command>> = LazyLock::new(|| {
    let mut command = Cli::command().no_binary_name(true);
    command.build();
    Mutex::new(command)
});

/// A command that is ready to run.
#[derive(Debug)]
pub struct Request {
    cli: Cli,
    host: Arc<Host>,
}

impl Request {
    /// Reads `arguments`, which begin with the name of the command.
    ///
    /// # Errors
    /// What the command line would print about them.
    pub fn new(host: Arc<Host>, arguments: Vec<OsString>) -> Result<Self, String> {
        let mut command = COMMAND.lock().unwrap_or_else(PoisonError::into_inner);
        let parse = || Cli::from_arg_matches_mut(&mut command.try_get_matches_from_mut(arguments)?);
        let cli = enter(Some(host.clone()), parse).map_err(|error| error.to_string())?;
        Ok(Self { cli, host })
    }

    /// Does the work. All that comes of it is in the host's [results](Host::results).
    pub fn run(self) {
        enter(Some(self.host), || self.cli.run().unwrap_or_else(Failure::report));
    }
}

/// One flag of a command.
#[derive(Clone, Debug)]
pub struct Flag {
    /// Without its dashes.
    pub name: String,
    /// Its other spellings.
    pub aliases: Vec<String>,
    /// What the help calls its value, such as `ROW,COL`. `None` for a switch.
    pub value_name: Option<String>,
    /// The words that its value may be, if there is a list.
    pub choices: Vec<String>,
    /// Whether it may be given several times.
    pub is_repeatable: bool,
    /// Whether its value may be left out.
    pub is_value_optional: bool,
    /// Where the help lists it.
    pub heading: String,
}

impl Flag {
    fn of(arg: &Arg) -> Option<Self> {
        let value_name = arg.get_value_names().and_then(<[_]>::first).map(ToString::to_string);
        Some(Self {
            name: arg.get_long()?.to_owned(),
            aliases: arg.get_all_aliases().into_iter().flatten().map(str::to_owned).collect(),
            value_name: value_name.filter(|_| arg.get_action().takes_values()),
            choices: arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect(),
            is_repeatable: matches!(arg.get_action(), ArgAction::Append),
            is_value_optional: arg.get_num_args().is_some_and(|count| count.min_values() == 0),
            heading: arg.get_help_heading().unwrap_or_default().to_owned(),
        })
    }
}

/// The flags of the command at `path`, such as `["generate", "maze"]`. There are none if it does not exist.
pub fn flags(path: &[String]) -> Vec<Flag> {
    let root = COMMAND.lock().unwrap_or_else(PoisonError::into_inner);
    let command = path.iter().try_fold(&*root, |command, name| command.find_subcommand(name));
    let shown = command.into_iter().flat_map(Command::get_arguments).filter(|arg| !arg.is_hide_set());
    shown.filter_map(Flag::of).collect()
}

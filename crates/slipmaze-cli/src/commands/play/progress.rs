//! How far the player has come in each teaching course, kept between runs.

use std::{collections::BTreeMap, fs, io, path::PathBuf};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};
use slipmaze::game::Kind;

use crate::{
    console,
    failure::{InFile, Result},
    file::{InputFiles, Sink},
};

const VERSION: u32 = 1;

#[derive(Default, Deserialize, Serialize)]
struct Stored {
    version: u32,
    /// By the name of the kind of level.
    wins: BTreeMap<String, u32>,
}

/// The default keeps nothing beyond this run.
#[derive(Default)]
pub struct Progress {
    file: Option<PathBuf>,
    stored: Stored,
    /// Why it could not be read or saved. That is told once the game has left the screen.
    fault: Option<String>,
}

impl Progress {
    /// What the user's folder for state holds. A file that cannot be read is left as it is.
    pub fn load() -> Self {
        let Ok(folders) = etcetera::choose_base_strategy() else { return Self::default() };
        let file = folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("slipmaze/progress.json");
        let stored = match fs::read(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Some(Stored { version: VERSION, ..Stored::default() })
            }
            read => read.ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()),
        };
        match stored.filter(|stored| stored.version == VERSION) {
            Some(stored) => Self { file: Some(file), stored, fault: None },
            None => Self {
                fault: Some(format!("{} cannot be read; remove it to begin again", file.display())),
                ..Self::default()
            },
        }
    }

    pub fn wins(&self, kind: Kind) -> u32 {
        self.stored.wins.get(kind.name()).copied().unwrap_or(0)
    }

    /// Saves at once, so that closing the terminal loses nothing.
    pub fn set_wins(&mut self, kind: Kind, wins: u32) {
        if self.stored.wins.insert(kind.name().into(), wins) != Some(wins) && self.save().is_err() {
            self.fault = self.file.as_ref().map(|file| format!("{} cannot be written", file.display()));
        }
    }

    fn save(&self) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        file.parent().map_or(Ok(()), fs::create_dir_all).in_file(file.display())?;
        let mut sink = Sink::open(Some(file), &InputFiles::default())?;
        sink.put_bytes(serde_json::json!(self.stored).to_string())?;
        sink.finish()
    }

    pub fn warn_of_fault(&self) {
        if let Some(fault) = &self.fault {
            console::warn(format_args!("progress is not kept: {fault}"));
        }
    }
}

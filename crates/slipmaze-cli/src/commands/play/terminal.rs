//! Taking over the terminal, and giving it back however the program ends.

use std::{
    io::{self, IsTerminal, Stdout},
    sync::atomic::{AtomicBool, Ordering},
};

use crossterm::{
    cursor, execute,
    style::ResetColor,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Terminal, backend::CrosstermBackend};

use crate::{
    failure::{Failure, Result},
    file,
};

/// Whether the game has the terminal. It changes only under the lock of standard output, so that no frame is
/// drawn over the shell by one thread after another has given the terminal back.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen. Dropping it restores the terminal.
pub struct Screen(Terminal<CrosstermBackend<Stdout>>);

impl Screen {
    pub fn take() -> Result<Self> {
        let refusal = |why: &str| {
            let help = "run it in a terminal window; `slipmaze solve` and `slipmaze check` work in scripts";
            Failure::usage(format!("the game needs a terminal, and {why}"), help)
        };
        if !io::stdout().is_terminal() {
            return Err(refusal("standard output is not one"));
        }
        if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Err(refusal("TERM=dumb says that this one cannot move its cursor"));
        }
        file::on_interrupt(restore);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let screen = Self(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let mut out = io::stdout().lock();
        // Where standard input is a pipe, this and the keys use the controlling terminal.
        terminal::enable_raw_mode().map_err(|fault| refusal(&format!("its keys cannot be read: {fault}")))?;
        TAKEN.store(true, Ordering::Relaxed);
        execute!(out, EnterAlternateScreen)?;
        Ok(screen)
    }

    pub fn window(&self) -> io::Result<ratatui::layout::Rect> {
        Ok(self.0.size()?.into())
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut ratatui::Frame)) -> io::Result<()> {
        let _out = io::stdout().lock();
        if TAKEN.load(Ordering::Relaxed) {
            self.0.draw(paint)?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
        // If the cursor cannot be shown, ratatui prints why, and that panics once the terminal has gone.
        if self.0.show_cursor().is_err() {
            std::process::exit(file::INTERRUPTED);
        }
    }
}

fn restore() {
    let mut out = io::stdout().lock();
    if TAKEN.swap(false, Ordering::Relaxed) {
        // Nothing more can be done for a terminal that refuses these.
        drop(execute!(out, ResetColor, cursor::Show, LeaveAlternateScreen));
        drop(terminal::disable_raw_mode());
    }
}

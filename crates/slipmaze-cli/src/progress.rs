//! The progress bar, which shows only on a terminal and only once the work has taken a moment.

use std::{
    io::IsTerminal,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::{
    console,
    host::{self, Progress},
};

const SHOW_AFTER: Duration = Duration::from_millis(300);

/// Counts finished puzzles. The bar goes when this is dropped.
#[derive(Debug)]
pub struct ProgressCounter {
    bar: Option<ProgressBar>,
    began: Instant,
}

impl ProgressCounter {
    pub fn new(total: u64) -> Self {
        Self::of(total, "puzzles")
    }

    /// Counts other things than puzzles.
    pub fn of(total: u64, things: &'static str) -> Self {
        host::with(|host| host.results().progress = Progress { done: 0, total, things });
        let is_wanted =
            total > 1 && !host::is_present() && !console::is_quiet() && std::io::stderr().is_terminal();
        let bar = is_wanted.then(|| {
            let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {msg}, {eta} left");
            ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
                .with_style(style.expect("the template is valid"))
                .with_message(things)
        });
        Self { bar, began: Instant::now() }
    }

    /// Counts one more.
    pub fn advance(&self) {
        host::with(|host| host.results().progress.done += 1);
        let Some(bar) = &self.bar else { return };
        if bar.is_hidden() && self.began.elapsed() > SHOW_AFTER {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            console::set_progress_bar(Some(bar.clone()));
        }
        bar.inc(1);
    }
}

impl Drop for ProgressCounter {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
            console::set_progress_bar(None);
        }
    }
}

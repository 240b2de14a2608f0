//! How much work a search may do, and a way to watch and cancel it.

use std::{fmt, ops::ControlFlow};

use crate::{ErrorKind, Result};

/// Steps between two calls of the watcher.
const WATCH_EVERY: u64 = 1 << 14;

type Watcher<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// How far a piece of work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Steps taken so far.
    pub spent: u64,
    /// Steps after which the work gives up. It usually ends long before.
    pub limit: u64,
}

/// A cap on the work for one puzzle, counted in steps so that results never depend on the clock.
///
/// A step is roughly one state looked at; its exact meaning may change between releases. The default budget
/// lets each task choose a cap that suits it.
///
/// ```
/// use std::ops::ControlFlow;
/// use slipmaze::Budget;
///
/// let budget = Budget::steps(1_000_000).watched_by(|progress| {
///     eprintln!("{} of {}", progress.spent, progress.limit);
///     ControlFlow::Continue(())
/// });
/// assert_eq!(budget.spent(), 0);
/// ```
#[derive(Default)]
pub struct Budget<'a> {
    /// The cap on the whole work, as the caller or else the outermost task set it.
    limit: Option<u64>,
    /// The value of `spent` at which the innermost [`Budget::share`] ends.
    share_end: Option<u64>,
    spent: u64,
    /// See [`Budget::spend_overhead`]. It has the same cap, and a share of its own.
    overhead: u64,
    overhead_share_end: Option<u64>,
    /// `spend` leaves its fast path once `spent` passes this.
    checkpoint: u64,
    next_watch: u64,
    cancelled: bool,
    watcher: Option<Watcher<'a>>,
}

impl<'a> Budget<'a> {
    /// A budget of that many steps.
    pub fn steps(limit: u64) -> Self {
        Self { limit: Some(limit), ..Self::default() }
    }

    /// Calls `watcher` every few thousand steps. If it breaks, the work ends as if the budget had run out.
    #[must_use]
    pub fn watched_by(mut self, watcher: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.watcher = Some(Box::new(watcher));
        self
    }

    /// Steps taken so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Whether the watcher stopped the work.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled
    }

    /// Sets the cap unless there is one. Every public task calls this first.
    pub(crate) fn default_to(&mut self, limit: u64) {
        if self.limit.is_none() {
            self.limit = Some(limit);
            self.checkpoint = 0;
        }
    }

    fn end(&self) -> u64 {
        self.limit().min(self.share_end.unwrap_or(u64::MAX))
    }

    /// The cap on the whole work.
    pub(crate) fn limit(&self) -> u64 {
        self.limit.unwrap_or(u64::MAX)
    }

    /// Steps of [overhead](Budget::spend_overhead) taken so far.
    pub(crate) fn overhead(&self) -> u64 {
        self.overhead
    }

    /// Whether the work must end however many steps are left.
    fn is_stopped(&self) -> bool {
        self.cancelled || self.overhead > self.overhead_share_end.unwrap_or(u64::MAX).min(self.limit())
    }

    /// Steps left, within the current share.
    pub(crate) fn left(&self) -> u64 {
        if self.is_stopped() { 0 } else { self.end().saturating_sub(self.spent) }
    }

    /// Takes `steps`, and says whether the work may go on.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> bool {
        self.spent = self.spent.saturating_add(steps);
        self.spent < self.checkpoint || self.pass_checkpoint()
    }

    /// Takes `steps` for work that is negligible on most boards and grows on large ones, such as long slides.
    ///
    /// The puzzle of a seed depends on the count of ordinary steps, so these are counted apart. They have no effect
    /// until they pass the cap themselves, and then end the work. So it takes at most twice the cap in all.
    #[inline]
    pub(crate) fn spend_overhead(&mut self, steps: u64) {
        if steps > 0 {
            self.overhead = self.overhead.saturating_add(steps);
            self.checkpoint = 0;
        }
    }

    #[cold]
    fn pass_checkpoint(&mut self) -> bool {
        if self.spent >= self.next_watch && !self.cancelled {
            self.next_watch = self.spent.saturating_add(WATCH_EVERY);
            let progress = Progress { spent: self.spent, limit: self.limit() };
            self.cancelled = self.watcher.as_mut().is_some_and(|watcher| watcher(progress).is_break());
        }
        self.checkpoint = if self.is_stopped() { 0 } else { self.next_watch.min(self.end()) };
        !self.is_stopped() && self.spent <= self.end()
    }

    /// Runs `work` on at most `steps` of this budget, so that one costly candidate cannot use it all.
    pub(crate) fn share<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.share_end, self.overhead_share_end);
        let overhead_end = self.overhead.saturating_add(steps);
        self.overhead_share_end = Some(overhead_end.min(outer.1.unwrap_or(u64::MAX)));
        self.share_end = Some(self.end().min(self.spent.saturating_add(steps)));
        self.checkpoint = 0;
        let result = work(self);
        (self.share_end, self.overhead_share_end) = outer;
        result
    }

    /// Runs `work` on a [share](Budget::share). It gives `None` if the work failed, and the caller may ask for less:
    /// steps are left, and memory did not run out.
    pub(crate) fn try_share<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        match self.share(steps, work) {
            Err(error) if error.kind() != ErrorKind::TooLarge && self.left() > 0 => Ok(None),
            made => made.map(Some),
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("limit", &self.limit)
            .field("spent", &self.spent)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(budget: &mut Budget) -> usize {
        std::iter::repeat_with(|| budget.spend(1)).take_while(|&more| more).count()
    }

    #[test]
    fn a_share_ends_before_the_whole() {
        let mut budget = Budget::steps(100);
        assert_eq!(budget.share(10, drain), 10);
        assert_eq!(budget.share(1000, drain), 89);
        assert_eq!(budget.left(), 0);
    }

    #[test]
    fn overhead_changes_nothing_until_it_ends_its_share_or_the_whole() {
        let mut budget = Budget::steps(100);
        budget.share(10, |budget| {
            budget.spend_overhead(10);
            assert!(budget.left() == 10 && budget.spend(1));
            budget.spend_overhead(1);
            assert!(budget.left() == 0 && !budget.spend(0));
        });
        assert!(budget.left() == 99 && budget.spend(0));
        budget.spend_overhead(90);
        assert_eq!((drain(&mut budget), budget.left()), (0, 0));
    }

    #[test]
    fn a_default_never_replaces_a_chosen_cap() {
        let mut budget = Budget::steps(5);
        budget.default_to(50);
        assert_eq!(drain(&mut budget), 5);
    }

    #[test]
    fn the_watcher_cancels_for_good() {
        let mut budget = Budget::default().watched_by(|progress| {
            if progress.spent > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(drain(&mut budget), WATCH_EVERY as usize);
        assert!(budget.is_cancelled() && !budget.spend(0));
    }
}

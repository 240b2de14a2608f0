//! One level on the screen: the game, its hints and its animation.

use std::{sync::Arc, time::Duration};

use ratatui::buffer::Buffer;
use slipmaze::{
    Board, Direction, Landing, RuleSet,
    game::{Game, Hint, Status, Turn},
    solve::{self, Method, Outcome},
};

use super::{
    job::Job,
    keys::Action,
    motion::Motion,
    view::{
        Theme,
        field::{self, Camera, Field, Mark, Overlay},
        page::{self, Message, Page, Tone},
    },
    words::{self, Words},
};

/// The most steps that one key runs along a corridor, which may be a ring with no fork.
const LONGEST_RUN: usize = 1000;

pub struct Level {
    /// Shared with the jobs that read it.
    game: Arc<Game>,
    name: String,
    rule_set: RuleSet,
    budget: Option<u64>,
    best: Option<Outcome>,
    solving: Option<Job<Outcome>>,
    hint: Option<Hint>,
    hinting: Option<Job<Hint>>,
    was_hinted: bool,
    was_won: bool,
    motion: Option<Motion>,
    /// Shown until the next key.
    pub notice: Option<Message>,
    camera: Camera,
}

impl Level {
    pub fn new(game: Game, name: &str, budget: Option<u64>) -> Self {
        let game = Arc::new(game);
        let shared = Arc::clone(&game);
        Self {
            name: game.puzzle().title().map_or(name.to_owned(), |title| format!("{name}: {title}")),
            rule_set: game.puzzle().as_board().map_or(RuleSet::Walk, Board::rule_set),
            was_won: game.status() == Status::Won,
            game,
            budget,
            best: None,
            solving: Some(Job::start(budget, move |budget| {
                solve::solve(shared.puzzle(), Method::Shortest, budget)
            })),
            hint: None,
            hinting: None,
            was_hinted: false,
            motion: None,
            notice: None,
            camera: Camera::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether it has been won, now or before an undo.
    pub fn was_won(&self) -> bool {
        self.was_won
    }

    /// Notes that the player has seen the way, or some of it.
    pub fn count_as_hinted(&mut self) {
        self.was_hinted |= self.game.status() != Status::Won;
    }

    pub fn act(&mut self, action: Action) {
        self.notice = None;
        match action {
            Action::Go(direction) => self.go(direction, 1),
            Action::Run(direction) => self.go(direction, LONGEST_RUN),
            Action::Undo => {
                self.change("There is nothing to undo.", |game| game.undo().map(Motion::backwards));
            }
            Action::Redo => {
                self.change("There is nothing to redo.", |game| game.redo().map(Motion::forwards));
            }
            Action::Restart => {
                self.forget_hint();
                self.motion = None;
                Arc::make_mut(&mut self.game).restart();
            }
            Action::Hint if self.hinting.is_none() && self.game.status() != Status::Won => {
                let game = Arc::clone(&self.game);
                self.hinting = Some(Job::start(self.budget, move |budget| game.hint(budget)));
                self.count_as_hinted();
            }
            _ => {}
        }
        self.was_won |= self.game.status() == Status::Won;
    }

    /// Moves, and goes on for up to `most` steps while there is no choice but to walk on.
    fn go(&mut self, direction: Direction, most: usize) {
        if self.game.status() != Status::Playing {
            return;
        }
        self.change("That way is blocked.", |game| {
            let mut last = game.go(direction)?;
            for _ in 1..most {
                match only_way_on(game, last).and_then(|next| game.go_to(next.to)) {
                    Some(next) => last = next,
                    None => break,
                }
            }
            Some(Motion::forwards(last))
        });
    }

    fn change(&mut self, refusal: &str, change: impl FnOnce(&mut Game) -> Option<Motion>) {
        match change(Arc::make_mut(&mut self.game)) {
            Some(motion) => {
                self.motion = Some(motion);
                self.forget_hint();
            }
            None if self.hint.is_none() => self.notice = Some(Tone::Quiet.says(refusal)),
            None => {}
        }
    }

    fn forget_hint(&mut self) {
        (self.hint, self.hinting) = (None, None);
    }

    /// Lets time pass, and collects what has been worked out.
    pub fn advance(&mut self, time: Duration) {
        self.motion = self.motion.and_then(|motion| motion.after(time));
        let solved = Job::finished(&mut self.solving).map(|best| best.map(|best| self.best = Some(best)));
        let hinted = Job::finished(&mut self.hinting).map(|hint| hint.map(|hint| self.hint = Some(hint)));
        if let Some(error) = [solved, hinted].into_iter().flatten().find_map(Result::err) {
            self.notice = Some(words::failure(&error));
        }
    }

    /// Whether the screen will change without a key.
    pub fn is_busy(&self) -> bool {
        self.motion.is_some() || self.solving.is_some() || self.hinting.is_some()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, theme: Theme) {
        let field = Field { puzzle: self.game.puzzle(), overlay: &self.overlay(), theme };
        let scrolls = field.draw(buffer, page::field_area(buffer.area), &mut self.camera);
        let (message, keys) = (self.message(scrolls, theme), self.keys());
        Page { title: self.name.clone(), figures: self.figures(), message, keys }.draw(buffer, theme);
    }

    fn overlay(&self) -> Overlay {
        let (turns, at) = (self.game.turns(), self.game.position());
        let has_fallen =
            turns.last().is_some_and(|turn| matches!(turn.landing, Landing::Hole | Landing::OffBoard));
        // On ice the tracks of many moves would cover everything. In a maze they show where one has been.
        let tracks =
            if self.rule_set == RuleSet::Walk { turns } else { &turns[turns.len().saturating_sub(1)..] };
        let mut overlay = Overlay {
            marks: tracks.iter().flat_map(field::path).map(|point| (point, Mark::Trail)).collect(),
            broken: turns.iter().filter_map(|turn| turn.broke).collect(),
            flash: None,
            carved: None,
            focus: field::spot(at),
            stone: !has_fallen,
            won: self.game.status() == Status::Won,
        };
        if has_fallen {
            overlay.marks.insert(at, Mark::Fall);
        }
        if let Some(Hint::Move { turn: turn @ Turn { direction: Some(way), .. }, .. }) = self.hint {
            overlay.marks.extend(field::path(&turn).skip(1).map(|point| (point, Mark::Hint(way))));
        }
        if let Some(motion) = self.motion {
            motion.show(&mut overlay);
        }
        overlay
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let best = match &self.best {
            Some(Outcome::Solved { route, .. }) => route.moves().to_string(),
            Some(Outcome::Unsolvable(_)) => "none".to_owned(),
            Some(Outcome::Unknown { lower_bound, .. }) => format!("{lower_bound}+"),
            None if self.solving.is_some() => "...".to_owned(),
            None => "?".to_owned(),
        };
        let limit = self.game.puzzle().limit().map_or("none".to_owned(), |limit| limit.to_string());
        vec![("Moves", self.game.moves().to_string()), ("Best", best), ("Limit", limit)]
    }

    fn message(&self, scrolls: bool, theme: Theme) -> Message {
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        if self.hinting.is_some() {
            return Tone::Advice.says("Thinking... You can play on meanwhile.");
        }
        let words = Words { game: &self.game, rule_set: self.rule_set };
        match (self.game.status(), self.hint, &self.best) {
            (Status::Won, _, None) if self.solving.is_some() => words.unrated_win(),
            (Status::Won, _, best) => words.win(best.as_ref(), self.was_hinted, theme),
            (_, Some(hint), _) => words.hint(hint),
            (Status::Lost(loss), ..) => words.loss(loss),
            (_, _, Some(Outcome::Unsolvable(reason))) => {
                Tone::Bad.says(format!("This level cannot be won: {reason}."))
            }
            _ => words.guidance(scrolls),
        }
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let mut keys = match self.game.status() {
            Status::Playing => vec![("arrows", "move"), ("u", "undo"), ("i", "hint"), ("r", "restart")],
            Status::Lost(_) => vec![("u", "undo"), ("r", "restart"), ("i", "hint")],
            Status::Won => vec![("n", "next level"), ("r", "play again"), ("v", "watch the search")],
        };
        keys.extend(self.game.can_redo().then_some(("y", "redo")));
        keys.extend((self.game.status() != Status::Won).then_some(("n", "next")));
        keys.extend([("m", "menu"), ("?", "keys"), ("q", "quit")]);
        keys
    }
}

/// Whether a move goes one tile and no further.
fn is_step(turn: &Turn) -> bool {
    turn.from.row.abs_diff(turn.to.row) + turn.from.col.abs_diff(turn.to.col) == 1 && turn.broke.is_none()
}

/// The step after `last`, if it is safe and the only other way is back.
fn only_way_on(game: &Game, last: Turn) -> Option<Turn> {
    let mut onward =
        game.ways().into_iter().filter(|next| next.direction != last.direction.map(Direction::opposite));
    let only = onward.next().filter(|_| onward.next().is_none())?;
    (is_step(&last) && is_step(&only) && matches!(only.landing, Landing::Rest | Landing::Goal))
        .then_some(only)
}

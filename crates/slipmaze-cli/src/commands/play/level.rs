//! One level on the screen: the game, its hints and its animation.

use std::{sync::Arc, time::Duration};

use ratatui::buffer::Buffer;
use slipmaze::{
    Board, Direction, Point, RuleSet, Throw,
    game::{Game, Hint, IllegalMove, Status, Turn},
    solve::{self, Method, Outcome},
};

use super::{
    animation::MoveAnimation,
    choice,
    job::Job,
    keys::Action,
    path::MovePath,
    position, rules,
    view::{
        self, Camera, TerminalTheme,
        frame::{self, ScreenFrame, StatusLine, Tone},
    },
    words::{self, LevelText},
};
use crate::view::why_unsolvable;

pub struct LevelScreen {
    /// Shared with the jobs that read it.
    game: Arc<Game>,
    /// Where the stone stands that the next key throws.
    chosen: Point,
    name: String,
    rule_set: RuleSet,
    budget: Option<u64>,
    best: Option<Outcome>,
    solving: Option<Job<Outcome>>,
    hint: Option<Hint>,
    hinting: Option<Job<Hint>>,
    was_hinted: bool,
    was_won: bool,
    animation: Option<MoveAnimation>,
    /// Shown until the next key.
    pub notice: Option<StatusLine>,
    camera: Camera,
}

impl LevelScreen {
    pub fn new(game: Game, name: &str, budget: Option<u64>) -> Self {
        let game = Arc::new(game);
        let shared = Arc::clone(&game);
        Self {
            name: game.puzzle().title().map_or(name.to_owned(), |title| format!("{name}: {title}")),
            rule_set: game.puzzle().as_board().map_or(RuleSet::Walk, Board::rule_set),
            was_won: game.status() == Status::Won,
            chosen: choice::last_moved(&game),
            game,
            budget,
            best: None,
            solving: Some(Job::start(budget, move |budget| {
                solve::solve(shared.puzzle(), Method::Shortest, budget)
            })),
            hint: None,
            hinting: None,
            was_hinted: false,
            animation: None,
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
            Action::Go(direction) => self.go(direction, false),
            Action::Run(direction) => self.go(direction, true),
            Action::Undo => self.change("There is nothing to undo.", |game| {
                let path = MovePath::of_last_move(game);
                Some((game.undo()?.from, MoveAnimation::backwards(path?)))
            }),
            Action::Redo => self.change("There is nothing to redo.", |game| {
                Some((game.redo()?.to, MoveAnimation::forwards(MovePath::of_last_move(game)?)))
            }),
            Action::Restart => {
                self.forget_hint();
                self.animation = None;
                Arc::make_mut(&mut self.game).restart();
                self.chosen = self.game.position();
            }
            Action::Tab | Action::PreviousStone if choice::has_several_stones(self.game.puzzle()) => {
                self.choose(action == Action::PreviousStone);
            }
            Action::Hint | Action::Tab if self.hinting.is_none() && self.game.status() != Status::Won => {
                let game = Arc::clone(&self.game);
                self.hinting = Some(Job::start(self.budget, move |budget| game.hint(budget)));
                self.count_as_hinted();
            }
            _ => {}
        }
        self.was_won |= self.game.status() == Status::Won;
    }

    fn go(&mut self, direction: Direction, runs_to_fork: bool) {
        if self.game.status() != Status::Playing {
            return;
        }
        let throw = Throw { from: self.chosen, direction };
        if let Some(why) = self.game.why_illegal(throw).filter(|&why| why != IllegalMove::Blocked) {
            self.notice = Some(Tone::Advice.says(words::sentence(&why.to_string())));
            return;
        }
        self.change("That way is blocked.", |game| {
            game.throw(throw)?;
            if runs_to_fork {
                game.run_to_fork();
            }
            Some((choice::last_moved(game), MoveAnimation::forwards(MovePath::of_last_move(game)?)))
        });
    }

    fn choose(&mut self, is_backwards: bool) {
        if self.game.status() == Status::Playing {
            (self.chosen, self.animation) = (choice::next(&self.game, self.chosen, is_backwards), None);
            self.notice = self.hint.is_none().then(|| self.words().choice(self.chosen));
        }
    }

    /// `change` gives where the stone that moves now stands, and the animation.
    fn change(
        &mut self,
        if_impossible: &str,
        change: impl FnOnce(&mut Game) -> Option<(Point, MoveAnimation)>,
    ) {
        match change(Arc::make_mut(&mut self.game)) {
            Some((stone, animation)) => {
                (self.chosen, self.animation) = (stone, Some(animation));
                self.forget_hint();
            }
            None if self.hint.is_none() => self.notice = Some(Tone::Quiet.says(if_impossible)),
            None => {}
        }
    }

    fn forget_hint(&mut self) {
        (self.hint, self.hinting) = (None, None);
    }

    /// A hint chooses its stone, so that its direction is the only key to press.
    fn take_hint(&mut self, hint: Hint) {
        if let Hint::Move { turn: Turn { from, .. }, .. } = hint
            && from != self.chosen
        {
            (self.chosen, self.animation, self.notice) = (from, None, None);
        }
        self.hint = Some(hint);
    }

    /// Lets time pass, and collects what has been worked out.
    pub fn advance(&mut self, time: Duration) {
        self.animation = self.animation.take().and_then(|animation| animation.after(time));
        let solved = Job::finished(&mut self.solving).map(|best| best.map(|best| self.best = Some(best)));
        let hinted = Job::finished(&mut self.hinting).map(|hint| hint.map(|hint| self.take_hint(hint)));
        if let Some(error) = [solved, hinted].into_iter().flatten().find_map(Result::err) {
            self.notice = Some(words::failure(&error));
        }
    }

    /// Whether the screen will change without a key.
    pub fn is_busy(&self) -> bool {
        self.animation.is_some() || self.solving.is_some() || self.hinting.is_some()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, theme: TerminalTheme) {
        let mut overlay = position::overlay(&self.game, self.chosen, self.hint);
        if let Some(animation) = &self.animation {
            animation.show(&mut overlay);
        }
        let (area, introduction) = match words::special_board(&self.game) {
            Some(board) => rules::place_introduction(board, self.game.moves() == 0, buffer.area),
            None => (frame::puzzle_area(buffer.area), None),
        };
        let scrolls = view::draw_puzzle(self.game.puzzle(), &overlay, theme, &mut self.camera, buffer, area);
        let (message, keys) = (self.message(scrolls, introduction, theme), self.keys());
        ScreenFrame { title: self.name.clone(), figures: self.figures(), message, keys }.draw(buffer, theme);
    }

    fn words(&self) -> LevelText<'_> {
        LevelText { game: &self.game, rule_set: self.rule_set }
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
        let mut figures = words::inventory(self.game.puzzle(), self.game.state());
        let shows_limit = figures.is_empty() || self.game.puzzle().limit().is_some();
        figures.extend([("Moves", self.game.moves().to_string()), ("Best", best)]);
        figures.extend(shows_limit.then_some(("Limit", limit)));
        figures
    }

    fn message(&self, scrolls: bool, introduction: Option<String>, theme: TerminalTheme) -> StatusLine {
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        if self.hinting.is_some() {
            return Tone::Advice.says("Thinking... You can play on meanwhile.");
        }
        let words = self.words();
        match (self.game.status(), self.hint, &self.best) {
            (Status::Won, _, None) if self.solving.is_some() => words.unrated_win(),
            (Status::Won, _, best) => words.win(best.as_ref(), self.was_hinted, theme),
            (_, Some(hint), _) => words.hint(hint),
            (Status::Lost(loss), ..) => words.loss(loss),
            (_, _, Some(Outcome::Unsolvable(reason))) => Tone::Bad
                .says(format!("This level cannot be won: {}.", why_unsolvable(self.game.puzzle(), *reason))),
            _ => introduction.map_or_else(|| words.guidance(scrolls), |text| Tone::Quiet.says(text)),
        }
    }

    fn keys(&self) -> Vec<(&'static str, &'static str)> {
        let mut keys = match self.game.status() {
            Status::Playing => vec![("arrows", "move"), ("u", "undo"), ("i", "hint"), ("r", "restart")],
            Status::Lost(_) => vec![("u", "undo"), ("r", "restart"), ("i", "hint")],
            Status::Won => vec![("n", "next level"), ("r", "play again"), ("v", "watch the search")],
        };
        if self.game.status() == Status::Playing && choice::has_several_stones(self.game.puzzle()) {
            keys.insert(1, ("Tab", "stone"));
        }
        keys.extend(self.game.can_redo().then_some(("y", "redo")));
        keys.extend((self.game.status() != Status::Won).then_some(("n", "next")));
        keys.extend([("m", "menu"), ("?", "keys"), ("q", "quit")]);
        keys
    }
}

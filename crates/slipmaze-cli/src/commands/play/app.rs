//! The screens, and how keys lead from one to another. Nothing here touches the terminal or the clock.

use std::{ops::ControlFlow, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect, text::Line};
use slipmaze::{
    Board,
    game::{Game, Status},
};

use super::{
    job::Job,
    keys::Action,
    level::LevelScreen,
    menu::Menu,
    playback::CarvingOrder,
    series::{NewLevel, Series},
    view::{
        TerminalTheme,
        frame::{self, ScreenFrame, StatusLine, Tone},
        help::{self, HelpPage},
        theme::palette,
    },
    watch::{Watch, WatchSubject},
    words,
};

enum Screen {
    Menu,
    /// A level is being made, to be played or to show that on.
    Making(Option<Job<NewLevel>>, Option<WatchSubject>),
    Level,
    Watch(Box<Watch>),
}

pub struct App {
    theme: TerminalTheme,
    window: Rect,
    screen: Screen,
    help: Option<HelpPage>,
    /// The keys for a level that is still being made.
    typed_ahead: Vec<Action>,
    menu: Menu,
    pub series: Series,
    /// The current level, which stays while the menu or watch mode is on the screen.
    pub level: Option<LevelScreen>,
    passages: Option<CarvingOrder>,
}

impl App {
    /// An app that shows the menu.
    pub fn new(theme: TerminalTheme, series: Series, menu: Menu) -> Self {
        let window = Rect::new(0, 0, 80, 24);
        Self {
            theme,
            window,
            screen: Screen::Menu,
            help: None,
            typed_ahead: Vec::new(),
            menu,
            series,
            level: None,
            passages: None,
        }
    }

    /// Says how large the window is, for the levels that are made from now on.
    pub fn fit(&mut self, window: Rect) {
        self.window = window;
    }

    /// Makes `game` the current level, and shows it to play or to watch.
    pub fn open(&mut self, game: Game, passages: Option<CarvingOrder>, show: Option<WatchSubject>) {
        let mut level = LevelScreen::new(game, &self.series.name(), self.series.budget);
        // A board that is not plain opens with its rules anyway.
        level.notice = self
            .series
            .new_tile()
            .filter(|_| words::special_board(level.game()).is_none())
            .map(words::new_tile);
        self.level = Some(level);
        (self.screen, self.passages) = (Screen::Level, passages);
        if let Some(show) = show {
            self.watch(show);
        }
    }

    /// Starts on the course's next level, if there is a course.
    pub fn make_level(&mut self, show: Option<WatchSubject>) -> bool {
        let Some(job) = self.series.make(self.window, show) else { return false };
        (self.screen, self.level) = (Screen::Making(Some(job), show), None);
        true
    }

    fn watch(&mut self, show: WatchSubject) {
        let Some(level) = &mut self.level else { return };
        match Watch::new(show, level.game().puzzle(), self.passages.as_ref()) {
            Ok(mut watch) => {
                if let Screen::Watch(before) = &self.screen
                    && before.show == show
                {
                    watch.speed = before.speed;
                }
                level.count_as_hinted();
                self.screen = Screen::Watch(Box::new(watch));
            }
            Err(error) => self.tell(words::failure(&error)),
        }
    }

    /// The current level, if it is a board that is not plain.
    fn special_board(&self) -> Option<&Board> {
        words::special_board(self.level.as_ref()?.game())
    }

    /// Goes back to the level, with a message.
    fn tell(&mut self, message: StatusLine) {
        if let Some(level) = &mut self.level {
            (level.notice, self.screen) = (Some(message), Screen::Level);
        }
    }

    /// Takes one key. It breaks when the player quits.
    pub fn act(&mut self, action: Action) -> ControlFlow<()> {
        match (action, &mut self.screen) {
            (Action::Quit | Action::Interrupt, _) => return ControlFlow::Break(()),
            (Action::Help, _) if self.help == Some(HelpPage::Legend) => self.help = Some(HelpPage::Keys),
            _ if self.help.is_some() => self.help = None,
            (Action::Help, _) => {
                self.help = Some(HelpPage::first(self.special_board(), self.window, self.theme));
            }
            (Action::Back, Screen::Menu | Screen::Watch(_)) if self.level.is_some() => {
                self.screen = Screen::Level;
            }
            (Action::Back | Action::Menu, _) => self.screen = Screen::Menu,
            (_, Screen::Menu) => self.act_in_menu(action),
            (_, Screen::Making(..)) => self.typed_ahead.push(action),
            (_, Screen::Level | Screen::Watch(_)) => self.act_on_level(action),
        }
        ControlFlow::Continue(())
    }

    fn act_in_menu(&mut self, action: Action) {
        self.menu.notice = StatusLine::default();
        match action {
            Action::Go(direction) | Action::Run(direction) => self.menu.go(direction),
            Action::Confirm => {
                let (kind, show) = self.menu.choice();
                self.typed_ahead.clear();
                self.series.begin(kind, self.menu.difficulty, show.is_some());
                self.make_level(show);
            }
            _ => {}
        }
    }

    fn act_on_level(&mut self, action: Action) {
        let Some(level) = &mut self.level else { return };
        let showing = if let Screen::Watch(watch) = &self.screen { Some(watch.show) } else { None };
        let search = WatchSubject::search_for(level.game().puzzle());
        match (action, &mut self.screen) {
            (Action::Next, _) => self.step_by(1, showing),
            (Action::Previous, _) => self.step_by(-1, showing),
            (Action::Confirm, Screen::Level) if level.game().status() == Status::Won => self.step_by(1, None),
            (Action::WatchSearch, _) => {
                let next = showing.map_or(search, |shown| shown.next_search(level.game().puzzle()));
                self.watch(next);
            }
            (Action::WatchCarving, _) => self.watch(WatchSubject::Carving),
            (Action::Restart, Screen::Watch(_)) => self.watch(showing.unwrap_or(search)),
            (_, Screen::Watch(watch)) => watch.act(action),
            _ => {
                level.act(action);
                if level.was_won() {
                    self.series.keep_win();
                }
            }
        }
    }

    fn step_by(&mut self, places: isize, show: Option<WatchSubject>) {
        if let Some(puzzle) = self.series.step_by(places) {
            return self.open(Game::new(puzzle), None, show);
        }
        if places < 0 {
            return self.tell(Tone::Advice.says("There is no earlier level."));
        }
        if let (Some(course), Some(level)) = (&mut self.series.course, &self.level) {
            course.wins = course.wins.saturating_add(level.was_won().into());
        }
        if !self.make_level(show) {
            self.tell(
                Tone::Advice.says("This is the last level. Press m for the menu, which makes new ones."),
            );
        }
    }

    /// Lets time pass, and collects what has been worked out.
    pub fn advance(&mut self, time: Duration) {
        match &mut self.screen {
            Screen::Making(job, show) => match (Job::finished(job), *show) {
                (Some(Ok(made)), show) => {
                    self.open(Game::new(made.puzzle), made.passages, show);
                    while !self.typed_ahead.is_empty() && self.level.is_some() {
                        let action = self.typed_ahead.remove(0);
                        self.act_on_level(action);
                    }
                }
                (Some(Err(error)), _) => {
                    (self.menu.notice, self.screen) = (words::failure(&error), Screen::Menu);
                }
                (None, _) => {}
            },
            Screen::Watch(watch) if self.help.is_none() => watch.advance(time),
            _ => {}
        }
        if let Some(level) = &mut self.level {
            level.advance(time);
        }
    }

    /// Whether the screen will change without a key.
    pub fn is_busy(&self) -> bool {
        match &self.screen {
            Screen::Menu => false,
            Screen::Making(..) => true,
            Screen::Level => self.level.as_ref().is_some_and(LevelScreen::is_busy),
            Screen::Watch(watch) => watch.is_busy(),
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (theme, window) = (self.theme, buffer.area);
        self.fit(window);
        buffer.set_style(window, theme.pair([palette::TEXT, palette::BACKGROUND]));
        if window.width < frame::SMALLEST.0 || window.height < frame::SMALLEST.1 {
            return frame::draw_centred(
                &["Too small:", "enlarge the", "window, or", "press q"].map(Line::raw),
                buffer,
                window,
            );
        }
        if let Some(page) = self.help {
            return help::draw(page, self.special_board(), buffer, theme);
        }
        match (&mut self.screen, &mut self.level) {
            (Screen::Watch(watch), _) => watch.draw(buffer, theme),
            (Screen::Level, Some(level)) => level.draw(buffer, theme),
            (Screen::Making(..), _) => {
                let (message, keys) =
                    (Tone::Quiet.says("Making a level..."), vec![("m", "menu"), ("q", "quit")]);
                ScreenFrame { title: self.series.name(), figures: Vec::new(), message, keys }
                    .draw(buffer, theme);
            }
            (_, level) => self.menu.draw(buffer, theme, level.is_some()),
        }
    }
}

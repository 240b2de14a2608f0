//! What each key means.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use slipmaze::Direction;

/// What the player asks for. Each screen takes those that make sense on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    /// Go on to the next fork.
    Run(Direction),
    Undo,
    Redo,
    Restart,
    Hint,
    /// The next stone if there are several, and otherwise a hint.
    Tab,
    PreviousStone,
    Next,
    Previous,
    /// Enter or space: whatever the screen offers.
    Confirm,
    Step,
    Faster,
    Slower,
    WatchSearch,
    WatchCarving,
    Help,
    Back,
    Menu,
    Quit,
    /// Ctrl-C, which raw mode delivers as a key.
    Interrupt,
}

/// The keys and their meanings, for the help screen.
pub const HELP: [(&str, &str); 17] = [
    ("arrows, wasd, hjkl", "move"),
    ("with Shift", "run to the next fork"),
    ("u, Backspace", "undo"),
    ("y, Ctrl-R", "redo"),
    ("r", "restart"),
    ("i, Tab", "hint"),
    ("n, p", "next, previous level"),
    ("", ""),
    ("v", "watch each search"),
    ("c", "watch the carving"),
    ("Space", "pause or go on"),
    (".", "one step"),
    ("+, -", "faster, slower"),
    ("", ""),
    ("m, Esc", "menu, back"),
    ("?", "this help"),
    ("q", "quit"),
];

/// [`HELP`], in which Tab chooses a stone if there are several.
pub fn help(has_several_stones: bool) -> Vec<(&'static str, &'static str)> {
    let lines = HELP.into_iter().flat_map(|line| match line {
        (_, "hint") if has_several_stones => vec![("i", "hint"), ("Tab, Shift-Tab", "choose a stone")],
        _ => vec![line],
    });
    lines.collect()
}

pub fn action(key: KeyEvent) -> Option<Action> {
    // Windows also reports releases.
    if key.kind == KeyEventKind::Release {
        return None;
    }
    // Windows reports AltGr, which some layouts need for `?` or `+`, as Ctrl and Alt.
    if key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT) {
        return match key.code {
            KeyCode::Char('c') => Some(Action::Interrupt),
            KeyCode::Char('h' | 'z') => Some(Action::Undo),
            KeyCode::Char('r' | 'y') => Some(Action::Redo),
            _ => None,
        };
    }
    let code = match key.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        code => code,
    };
    let go = if key.modifiers.contains(KeyModifiers::SHIFT) { Action::Run } else { Action::Go };
    Some(match code {
        KeyCode::Up | KeyCode::Char('w' | 'k') => go(Direction::Up),
        KeyCode::Down | KeyCode::Char('s' | 'j') => go(Direction::Down),
        KeyCode::Left | KeyCode::Char('a' | 'h') => go(Direction::Left),
        KeyCode::Right | KeyCode::Char('d' | 'l') => go(Direction::Right),
        KeyCode::Backspace | KeyCode::Char('u') => Action::Undo,
        KeyCode::Char('y') => Action::Redo,
        KeyCode::Char('r') => Action::Restart,
        KeyCode::Char('i') => Action::Hint,
        KeyCode::Tab => Action::Tab,
        KeyCode::BackTab => Action::PreviousStone,
        KeyCode::Char('n') => Action::Next,
        KeyCode::Char('p') => Action::Previous,
        KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
        KeyCode::Char('.') => Action::Step,
        KeyCode::Char('+' | '=') => Action::Faster,
        KeyCode::Char('-' | '_') => Action::Slower,
        KeyCode::Char('v') => Action::WatchSearch,
        KeyCode::Char('c') => Action::WatchCarving,
        KeyCode::F(1) | KeyCode::Char('?') => Action::Help,
        KeyCode::Esc => Action::Back,
        KeyCode::Char('m') => Action::Menu,
        KeyCode::Char('q') => Action::Quit,
        _ => return None,
    })
}

//! The screens, as snapshots of their text. After a wanted change, run the tests with `INSTA_UPDATE=always`.

mod special_boards;

use std::{fmt::Write, time::Duration};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use insta::assert_snapshot;
use ratatui::{buffer::Buffer, layout::Rect, style::Color};
use slipmaze::{
    Level, Puzzle,
    game::{Game, Kind, Status},
};

use super::{
    app::App,
    keys::{self, Action},
    menu::Menu,
    resume,
    series::Series,
    view::TerminalTheme,
};

const PLAIN: TerminalTheme = TerminalTheme { colour: false, unicode: true };
const ASCII: TerminalTheme = TerminalTheme { colour: false, unicode: false };
const COLOUR: TerminalTheme = TerminalTheme { colour: true, unicode: true };

/// Its one shortest solution takes six throws.
const CURLING: &str =
    "title: Six throws\nrules: curling\nlimit: 12\n\n##.....\n.....#G\n.......\n#.#.#..\n#.##.S#";
const MIXED: &str = "rules: ice\n\nS..*._\n.#..O.\n_...#G";
const CLASSROOM: &str = "#S####\n#...##\n#.####\n#....#\n####G#";
const MAZE: &str =
    "shape: square\n\n+---+---+---+\n| S         |\n+   +---+---+\n|         G |\n+---+---+---+";

struct Player {
    app: App,
    window: Rect,
}

impl Player {
    fn new(theme: TerminalTheme, puzzles: &[&str]) -> Self {
        let pack = puzzles.iter().map(|text| text.parse().unwrap()).enumerate().collect();
        let mut series = Series { pack, ..Series::default() };
        let first = series.step_by(0);
        let mut app = App::new(theme, series, Menu::new(Level::Easy));
        if let Some(puzzle) = first {
            app.open(Game::new(puzzle), None, None);
        }
        Self { app, window: Rect::new(0, 0, 80, 24) }.settled()
    }

    fn sized(mut self, width: u16, height: u16) -> Self {
        self.window = Rect::new(0, 0, width, height);
        self.app.fit(self.window);
        self
    }

    /// Presses keys with no time between them.
    fn typing(mut self, letters: &str) -> Self {
        for letter in letters.chars() {
            let shift = if letter.is_uppercase() { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
            let action = keys::action(KeyEvent::new(KeyCode::Char(letter), shift)).unwrap();
            assert!(self.app.act(action).is_continue());
        }
        self
    }

    /// Waits until nothing moves and nothing is being worked out.
    fn settled(mut self) -> Self {
        while self.app.is_busy() {
            self.app.advance(Duration::from_millis(50));
            std::thread::yield_now();
        }
        self
    }

    fn after(self, letters: &str) -> Self {
        self.typing(letters).settled()
    }

    /// The keys of a shortest solution.
    fn solution(&self) -> String {
        let route = self.game().puzzle().solve().unwrap().into_route().unwrap();
        route.directions().unwrap().iter().map(|&way| ['d', 's', 'a', 'w'][way as usize]).collect()
    }

    fn game(&self) -> &Game {
        self.app.level.as_ref().unwrap().game()
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        self.app.draw(&mut buffer);
        buffer
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.window.width.max(1).into());
        rows.fold(String::new(), |mut text, row| {
            let row: String = row.iter().map(ratatui::buffer::Cell::symbol).collect();
            writeln!(text, "{}", row.trim_end()).unwrap();
            text
        })
    }

    #[track_caller]
    fn says(mut self, words: &str) -> Self {
        let screen = self.screen();
        assert!(screen.contains(words), "no {words:?} in\n{screen}");
        self
    }
}

#[test]
fn menu_and_help() {
    assert_snapshot!("menu", Player::new(PLAIN, &[]).after("ssd").screen());
    assert_snapshot!("help", Player::new(ASCII, &[]).after("?").screen());
}

#[test]
fn boards_and_mazes() {
    assert_snapshot!("curling", Player::new(PLAIN, &[CURLING]).after("i").screen());
    assert_snapshot!("mixed_in_ascii", Player::new(ASCII, &[MIXED]).sized(60, 12).after("d").screen());
    assert_snapshot!("maze", Player::new(PLAIN, &[MAZE]).sized(50, 10).after("si").screen());
}

#[test]
fn the_stone_slides_and_then_the_block_breaks() {
    let mut player = Player::new(ASCII, &["rules: curling\n\nS.......#.G"]).sized(24, 8).typing("d");
    let frames = [0, 130, 150, 300].map(|time| {
        player.app.advance(Duration::from_millis(time));
        player.screen().lines().nth(3).unwrap().trim().to_owned()
    });
    assert_eq!(
        frames,
        [
            "@@. . . . . . . []. GG",
            "o o o o @@. . . []. GG",
            "o o o o o o o @@**. GG",
            "o o o o o o o @@. . GG"
        ]
    );
}

#[test]
fn no_key_is_lost_to_an_animation() {
    let player = Player::new(PLAIN, &[CURLING]);
    let keys = player.solution();
    player.typing(&keys).says("★★★ Solved in 6 throws: the shortest possible!");
}

#[test]
fn a_longer_win_and_a_hinted_one_earn_less() {
    Player::new(PLAIN, &["S.G"]).after("dadd").says("★☆☆ Solved in 4 moves, but it is not the shortest");
    Player::new(PLAIN, &["S.G"]).after("i").after("dd").says("★★☆ Solved in 2 moves: the shortest");
}

#[test]
fn a_loss_says_what_happened_and_can_be_undone() {
    let fallen = Player::new(PLAIN, &[CURLING]).after("s").says("fell off the board. Press u to undo");
    let undone = fallen.after("i").says("can no longer be won from here. Undo 1 move.").after("u");
    undone.says("Moves 0").after("y").says("Moves 1");
    Player::new(PLAIN, &["rules: curling\nlimit: 1\n\nS.#.G"])
        .after("d")
        .says("Out of throws: the limit is 1.");
    Player::new(PLAIN, &["rules: ice\n\nS.OG"]).says("cannot be won").after("d").says("fell into a hole");
}

#[test]
fn shift_runs_round_corners_to_a_fork() {
    let player = Player::new(PLAIN, &[CLASSROOM]).after("S").says("Moves 1");
    assert_eq!(player.after("S").game().status(), Status::Won);
}

#[test]
fn a_large_puzzle_scrolls_with_the_player() {
    let corridor = format!("S{}G", ".".repeat(200));
    let mut player = Player::new(ASCII, &[&corridor]).sized(50, 8).says("The goal is 201 right.");
    assert!(!player.screen().contains("GG"));
    player.after(&"d".repeat(199)).says("@@  GG").says("You are at 0,199.");
}

#[test]
fn a_pack_turns_both_ways_and_says_where_it_ends() {
    let second = Player::new(PLAIN, &["S.G", CURLING]).after("dd ").says("Level 2 of 2: Six throws");
    second.after("n").says("This is the last level.").after("p").says("Level 1 of 2");
}

#[test]
fn levels_fit_the_window_and_only_wins_lead_on() {
    for (entry, kind) in Kind::ALL.iter().enumerate() {
        let mut player = Player::new(PLAIN, &[]).sized(64, 18).after(&("s".repeat(entry) + "dd "));
        for wins in 0..3 {
            assert!(!player.screen().contains("You are at"), "{kind} scrolls");
            let keys = player.solution();
            player = player.says(&format!(" {} (hard)", wins + 1)).after(&keys).says("Solved").after("n");
        }
        player.after("n").says(" 4 (hard)");
    }
}

#[test]
fn keys_typed_while_a_level_is_made_are_kept() {
    Player::new(PLAIN, &[]).after(" i").says("Hint: go");
}

#[test]
fn watching_a_search() {
    let walk = Player::new(PLAIN, &[CLASSROOM]).sized(70, 12).after("v......");
    let mut walk = walk.says("paused");
    assert_snapshot!("backtracking", walk.screen());
    walk.after(" ").says("Found the route: 7 moves.");
    Player::new(PLAIN, &["S.#G"]).after("v").says("no way out");
    let contest = Player::new(PLAIN, &["rules: curling\nlimit: 2\n\nG.S.#"]).after("v.");
    let contest = contest.says("break the block at 0,4").after("....").says("restore the block at 0,4");
    contest.after(" +++").says("Found the route: 1 move, the shortest.");
}

#[test]
fn watching_a_carving_ends_with_the_route() {
    let carving = Player::new(PLAIN, &[]).after(" ").after("c...").says("Passages 3").says("░");
    assert!(!carving.after(" ").says("Found the route").screen().contains('░'));
    Player::new(PLAIN, &[MAZE]).after("c").says("Only a maze that the game has just made");
}

#[test]
fn every_screen_survives_every_size_and_keeps_to_its_theme() {
    let hostile = "title: \"a\\u001b[2Jb\\u0007\\u009bc\\u202e迷宫\"\n\nS.G";
    for theme in [ASCII, PLAIN, COLOUR] {
        let scenes = [
            (hostile, ""),
            (MIXED, "di"),
            (MAZE, "v.."),
            (CURLING, "v."),
            (CURLING, "s"),
            (MAZE, "m"),
            (MAZE, "?"),
        ];
        for (puzzle, keys) in scenes {
            let mut player = Player::new(theme, &[puzzle]).after(keys);
            for (width, height) in [(0, 0), (1, 1), (23, 30), (24, 8), (25, 9), (40, 14), (80, 24), (300, 90)]
            {
                player = player.sized(width, height);
                for cell in &player.buffer().content {
                    assert!(
                        !cell.symbol().contains(|letter: char| letter.is_control() || letter == '\u{202e}')
                    );
                    assert!(theme.unicode || cell.symbol().is_ascii(), "{}", cell.symbol());
                    assert!(theme.colour || (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
                }
            }
        }
    }
}

#[test]
fn a_key_that_is_let_go_does_nothing() {
    let key = |kind| keys::action(KeyEvent::new_with_kind(KeyCode::Char('u'), KeyModifiers::NONE, kind));
    assert_eq!([KeyEventKind::Press, KeyEventKind::Release].map(key), [Some(Action::Undo), None]);
}

#[test]
fn a_level_too_large_for_a_code_is_resumed_from_its_file() {
    let puzzle: Puzzle = format!("S{}G", ".".repeat(60_000)).parse().unwrap();
    let series = Series { pack: vec![(2, puzzle.clone())], ..Series::default() };
    let mut options = slipmaze::format::ReadOptions::default();
    options.limit = Some(None);
    (options.wall, options.encoding) = (Some("#".into()), "gbk".parse().ok());
    let game = Game::resume(puzzle, "RR").unwrap();
    assert_eq!(
        resume::resume_command(Some(&game), &series, Some(("big.maze".as_ref(), &options))),
        "To resume this level:\n  slipmaze play big.maze --first 2 --limit none --wall='#' --encoding GBK --played RR\n"
    );
}

/// The test binary runs itself in a terminal, where the panic is real.
#[cfg(unix)]
#[test]
fn a_panic_gives_the_terminal_back() {
    use std::io::Read;

    if std::env::var_os("SLIPMAZE_TEST_PANIC").is_some() {
        let _screen = super::terminal::GameTerminal::take().unwrap();
        panic!("on purpose");
    }
    let (mut terminal, other_end) = pty_process::blocking::open().unwrap();
    let script =
        r#"before=$(stty -g); "$0" --nocapture a_panic_gives; [ "$before" = "$(stty -g)" ] && echo restored"#;
    let command =
        pty_process::blocking::Command::new("sh").args(["-c", script]).arg(std::env::current_exe().unwrap());
    let mut child = command.env("SLIPMAZE_TEST_PANIC", "1").env("TERM", "xterm").spawn(other_end).unwrap();
    let mut output = Vec::new();
    // On Linux the end of a terminal's output is an error.
    drop(terminal.read_to_end(&mut output));
    child.wait().unwrap();
    let output = String::from_utf8_lossy(&output);
    let (_, after_leaving) = output.split_once("\x1b[?1049l").expect("it leaves the alternate screen");
    assert!(after_leaving.contains("on purpose") && after_leaving.contains("restored"), "{output}");
}

#[test]
fn each_search_that_fits_is_watched_in_turn() {
    let mut player = Player::new(PLAIN, &[CLASSROOM]).after("v").says("Backtracking");
    for (title, ending) in [
        ("Breadth-first search", "7 moves, the shortest."),
        ("A* search", "7 moves, the shortest."),
        ("Wall follower", "7 moves."),
        ("Dead-end filling", "7 moves, the shortest."),
        ("Backtracking", "7 moves."),
    ] {
        player = player.after("v").says(title).says(ending);
    }
    let titles =
        ["The contest's search", "Backtracking", "Breadth-first", "A* search", "The contest's search"];
    titles.into_iter().fold(Player::new(PLAIN, &[CURLING]), |player, title| player.after("v").says(title));
}

#[test]
fn a_search_with_a_queue_shows_it_and_says_what_it_does() {
    let player = Player::new(ASCII, &[CLASSROOM]).typing("vvv").says("A* search").typing(".....");
    let mut player = player.says("Put 2,1 into the queue: 2 moves made + 5 estimated = 7.");
    assert!(player.screen().is_ascii());
    player.says("Queue 2    (1,2) (2,1)").says("Visited 2").typing("vv.").says("Fill the dead end at 1,3.");
    let island = ".....\n.....\n..#..\n..S..\n....G";
    Player::new(PLAIN, &[island]).after("vvvv").says("It gave up: the walk went all the way round");
}

//! Boards with special tiles, several pieces, fences or a wrapping edge.

use std::time::Duration;

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::{ASCII, Action, COLOUR, PLAIN, Player, Series, TerminalTheme, resume};

const EVERYTHING: &str = "edge: wrap\nfence: 1,1 right\nfence: 1,1 down\nfence: 2,0 left\n\n\
                          S.$.K.D.\\\n.@.1.v#=.\n..B.O/*1G";
const STONES: &str = "finish: stop\n\nS.G..\n....@\n...@#";

fn on_ice(theme: TerminalTheme, board: &str) -> Player {
    Player::new(theme, &[&format!("version: 2\nrules: ice\n{board}")])
}

impl Player {
    fn pressing(mut self, action: Action) -> Self {
        assert!(self.app.act(action).is_continue());
        self.settled()
    }

    /// Each different look of the row with the stone, until nothing moves.
    fn frames(&mut self) -> Vec<String> {
        let mut frames = Vec::new();
        loop {
            let screen = self.screen();
            frames.push(screen.lines().find(|line| line.contains('@')).unwrap().trim().to_owned());
            if !self.app.is_busy() {
                frames.dedup();
                return frames;
            }
            self.app.advance(Duration::from_millis(10));
        }
    }
}

#[test]
fn every_tile_is_drawn_and_explained() {
    assert_snapshot!("everything", on_ice(PLAIN, EVERYTHING).screen());
    assert_snapshot!("everything_in_ascii", on_ice(ASCII, EVERYTHING).sized(60, 20).screen());
    assert_snapshot!("legend", on_ice(ASCII, EVERYTHING).after("?").screen());
}

#[test]
fn the_opening_words_tell_only_what_the_board_has() {
    let mut gems = on_ice(PLAIN, "\nS.$\n..$").says("Take every gem.");
    assert!(!gems.screen().contains("goal") && !gems.screen().contains("Keys"));
    on_ice(PLAIN, "\nS.\\\n..G").says(" Get the stone to the goal. A mirror turns you.\n");
    let small = on_ice(PLAIN, EVERYTHING).sized(40, 10).says("for the rules.");
    small.after("?").says("main stone").after("?").says("choose a stone").after("u").says("Tab stone");
}

#[test]
fn the_choice_follows_the_stone_through_moves_undo_and_redo() {
    let player = on_ice(PLAIN, STONES).pressing(Action::Tab).says("another stone, at 1,4");
    let player = player.after("a").after("s").after("uu").after("w").after("ry").after("a");
    assert_eq!(player.game().history(), "1,4U 0,4L");
    let command = resume::resume_command(Some(player.game()), &Series::default(), None);
    assert!(command.replace('"', "'").contains("--played '1,4U 0,4L'"), "{command}");
    player
        .after("r")
        .pressing(Action::PreviousStone)
        .says("at 2,3")
        .pressing(Action::Tab)
        .says("main stone, at 0,0");
}

#[test]
fn a_hint_chooses_its_stone_and_tab_is_a_hint_where_there_is_one_stone() {
    let player = on_ice(PLAIN, STONES).after("i").says("Hint: go up with the stone at 2,3.");
    player.after("w").after("i").after("d").says("Solved in 2 moves");
    on_ice(PLAIN, "\nS.$").pressing(Action::Tab).says("Hint: go right. A win is 1 move away.");
}

#[test]
fn tiles_change_as_the_stone_passes_and_the_crate_moves_after_it() {
    let mut player = on_ice(ASCII, "\nS$=.B.O.G").sized(24, 8).typing("d");
    assert_snapshot!("push", player.frames().join("\n"));
    assert_snapshot!("push_undone", player.typing("u").frames().join("\n"));
}

#[test]
fn keys_and_gems_are_counted_and_a_goal_that_does_not_count_says_why() {
    let player =
        on_ice(PLAIN, "\nKS.G\n$D##").says("Gems left 1   Keys 0").after("s").says("door needs a key");
    let player = player.after("d").says("only when every gem is taken: 1 gem to go.");
    player.after("a").says("Keys 1").after("s").says("Gems left 0");
    on_ice(PLAIN, "\nS..\n@.G").pressing(Action::Tab).after("d").says("counts only for the main stone");
}

#[test]
fn an_endless_move_is_refused_with_the_reason() {
    on_ice(PLAIN, "edge: wrap\n\nS..\nG##").after("d").says("the stone would never stop").says("Moves 0");
    on_ice(PLAIN, "\nSB>.<\nG####").after("d").says("the crate would never stop");
    on_ice(PLAIN, "\nS=.\nG##").after("d").says("No move can be made from here.");
}

#[test]
fn sixteen_rows_with_fences_fit_the_usual_window() {
    let rows = format!("SG{}\n{}", ".".repeat(14), "................\n".repeat(15));
    let mut player = on_ice(ASCII, &format!("fence: 0,0 down\nfence: 0,2 down\nfence: 0,1 right\n\n{rows}"));
    player = player.says("|@@ GG|__ .").says("A fence stops you.");
    let buffer = player.buffer();
    let stone = buffer.content.iter().find(|cell| cell.symbol() == "@").unwrap();
    assert!(stone.modifier.contains(Modifier::UNDERLINED));
    assert_eq!(player.screen().lines().filter(|line| line.contains("====")).count(), 2);
}

#[test]
fn a_watched_search_moves_every_piece() {
    let mut player = on_ice(ASCII, STONES).after("v").after("v").says("2 moves, the shortest.");
    assert_snapshot!("watched_stones", player.screen());
    let pushed = on_ice(ASCII, "\nSBO.$").sized(60, 8).after("v.").says("ends where it began, at 0,0.");
    pushed.says("|@@@@ .   .   .  /$$").after(" ").says("Gems left 0");
}

#[test]
fn every_screen_survives_every_size_and_keeps_to_its_theme() {
    for theme in [ASCII, PLAIN, COLOUR] {
        for keys in ["", "d", "wi", "?", "v...", "vv..."] {
            let mut player = on_ice(theme, EVERYTHING).typing(keys);
            for (width, height) in [(0, 0), (24, 8), (30, 9), (40, 14), (80, 24), (300, 90)] {
                player = player.sized(width, height);
                player.app.advance(Duration::from_millis(30));
                for cell in &player.buffer().content {
                    assert!(theme.unicode || cell.symbol().is_ascii(), "{}", cell.symbol());
                    assert!(theme.colour || (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
                }
            }
        }
    }
}

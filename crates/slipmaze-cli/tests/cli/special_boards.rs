//! The text of `solve` and `analyze` for boards with special tiles, several pieces, fences or a wrapping edge.

use insta::assert_snapshot;

use crate::shell::Shell;

fn on_ice(command: &str, board: &str) -> String {
    let shell = Shell::new();
    std::fs::write(shell.path().join("a.maze"), format!("version: 2\nrules: ice\n{board}\n")).unwrap();
    shell.run(&format!("slipmaze {command} a.maze")).text
}

#[test]
fn a_route_that_turns_jumps_and_wraps_hides_no_tile() {
    let board = "edge: wrap\nfence: 2,3 left\n\nS$$K\\#\n#1D=/#\n..G.1.\n######";
    assert_snapshot!("turns", on_ice("solve", board));
}

#[test]
fn the_list_of_moves_names_the_stone_and_follows_the_crate() {
    let board = "finish: stop\n\nS.B.O.G.\n#######.\n.......@";
    assert_snapshot!("pieces", on_ice("solve", board));
    assert_snapshot!("compared", on_ice("solve --compare", "\nS.$\n.#.\n$.."));
}

#[test]
fn the_analysis_names_what_is_idle_and_the_way_into_a_trap() {
    let board = "fence: 2,0 right\n\nS=.\\\n@#.G\n.BK.";
    assert_snapshot!("analysis", on_ice("analyze", board));
}

#[test]
fn a_gem_out_of_reach_is_not_blamed_on_the_goal() {
    let text = on_ice("solve", "\nS.G#$");
    assert!(text.contains("no sequence of moves takes every gem and then reaches the goal."), "{text}");
}

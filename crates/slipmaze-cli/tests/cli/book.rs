//! `slipmaze book`: its flags, its files and its exit statuses. The pages are tested with the library.

use std::fs;

use crate::shell::Shell;

#[track_caller]
fn assert_ends(shell: &Shell, line: &str, status: i32, words: &str) {
    let ran = shell.run(line);
    assert!(ran.status == status && ran.text.contains(words), "{line}: {ran:?}");
}

#[test]
fn threads_and_pipes_change_no_byte() {
    let shell = Shell::new();
    let book = "slipmaze book -q --kind maze,ice,curling --shape hex,circle --age 6-8 --count 12 --seed 4";
    let line = format!(
        "{book} --threads 1 -o a.pdf && {book} --threads 3 > b.pdf && cmp a.pdf b.pdf && head -c 4 a.pdf"
    );
    assert_ends(&shell, &line, 0, "%PDF");
}

#[test]
fn the_flags_of_each_generator_and_of_the_reader_are_heeded() {
    let shell = Shell::new();
    let cases = [
        (
            "--count 2 --seed 1",
            ["--size 5..9", "--algorithm prim", "--braid 0.5", "--moves 30..40", "--difficulty easy"],
        ),
        (
            "--count 2 --seed 1 --kind ice",
            ["--size 9", "--moves 4", "--with holes", "--edge fall", "--difficulty hard"],
        ),
        (
            "examples/curling.maze",
            ["--edge wall", "--goal 1,0", "--paper a5", "--worksheet", "--theme light"],
        ),
    ];
    for (base, flags) in cases {
        assert_ends(&shell, &format!("slipmaze book {base} -o plain.pdf"), 0, "pages");
        for flag in flags {
            assert_ends(
                &shell,
                &format!("slipmaze book {base} {flag} -o b.pdf && cmp b.pdf plain.pdf"),
                1,
                "differ",
            );
        }
    }
}

#[test]
fn a_failed_run_leaves_both_files_as_they_were() {
    let shell = Shell::new();
    let files = ["b-answers.pdf", "b.pdf"];
    for (name, text) in files.map(|name| (name, "old")).into_iter().chain([
        ("no.maze", "S#G"),
        ("de.txt", "\nnome: x"),
        ("class.csv", "Ada\nSmith,Bo"),
        ("class.txt", "Ada"),
    ]) {
        fs::write(shell.path().join(name), text).unwrap();
    }
    let before = shell.names();
    for (flags, status, words) in [
        ("examples/hex.maze no.maze", 1, "no.maze: the puzzle has no solution"),
        ("examples/hex.maze missing.maze", 2, "missing.maze"),
        ("examples/hex.maze --count 2", 2, "lower --count"),
        ("examples/hex.maze --size 5", 2, "--size does not apply"),
        ("--kind ice --braid 0.5", 2, "--braid does not apply"),
        ("--no-traps", 2, "use it with --kind ice or curling"),
        ("--kind ice --budget 10", 3, "budget"),
        ("--title '\u{E0FFF}'", 2, "U+E0FFF"),
        ("--font no.maze", 2, "no.maze: this is not a TrueType"),
        ("--phrases de.txt", 2, "de.txt: line 2: `nome`"),
        ("--size 9..5", 2, "smaller size first"),
        ("--cover b-answers.pdf", 2, "would be written to one file"),
        ("--cover ./b.pdf", 2, "would be written to one file"),
        ("--cover c.png", 2, "c.png: a book is a PDF"),
        ("--cover c.pdf --save s.maze --kind ice --budget 10", 3, "budget"),
        ("--cover c.pdf --worksheet", 2, "no cover"),
        ("--save s.svg", 2, "end the name in .maze or .json"),
        ("examples/hex.maze no.maze --save no.maze", 2, "no.maze"),
        ("--icons mouse,chease", 2, "`chease` is not an icon"),
        ("--icons mouse,no.maze", 2, "no.maze: this file is not a picture"),
        ("--icons examples/hex.maze", 2, "name puzzle files before --icons"),
        ("--outline cta", 2, "cat"),
        ("--names class.txt --per-page 2", 2, "each name gets one worksheet"),
        ("--names class.csv", 2, "class.csv: line 2"),
    ] {
        assert_ends(&shell, &format!("slipmaze book {flags} --answers separate -o b.pdf"), status, words);
        assert_eq!(shell.names(), before);
        assert!(files.iter().all(|name| fs::read(shell.path().join(name)).unwrap() == b"old"));
    }
}

#[test]
fn saved_puzzles_give_the_same_book_again() {
    for (flags, saved) in
        [("--kind maze,ice --shape hex", "s.maze"), ("--outline rocket,heart,fish", "s.json")]
    {
        let layout = "--icons all --age 6-8 --lang de --theme grey --no-bookmarks --belongs-to=no";
        let line = format!(
            "slipmaze book {flags} --count 4 --seed 2 {layout} --save {saved} -o a.pdf && \
             slipmaze book {saved} --keep-order {layout} -o b.pdf && cmp a.pdf b.pdf && echo same"
        );
        assert_ends(&Shell::new(), &line, 0, "same");
    }
}

#[test]
fn a_class_list_reads_alike_in_any_encoding() {
    let (shell, names) = (Shell::new(), "Name\r\nZoë\r\nBo\r\n");
    fs::write(shell.path().join("plain.txt"), "Zoë\nBo").unwrap();
    let wide: Vec<u8> = format!("\u{FEFF}{names}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(shell.path().join("excel.txt"), wide).unwrap();
    let line = "slipmaze book --names plain.txt --seed 1 -o a.pdf && \
                slipmaze book --names excel.txt --seed 1 | cmp - a.pdf";
    assert_ends(&shell, line, 0, "2 puzzles on 3 pages");
}

#[test]
fn output_that_cannot_work_is_refused() {
    let shell = Shell::new();
    assert_ends(&shell, "slipmaze book -o book.svg", 2, "ends in .pdf");
    assert_ends(&shell, "slipmaze book --answers separate", 2, "add -o book.pdf");
    assert_eq!(shell.names(), ["examples"]);
}

#[test]
fn warnings_name_the_file_and_survive_quiet() {
    let line = "slipmaze book -q examples/hex.maze - -o b.pdf < examples/hex.maze";
    assert_ends(&Shell::new(), line, 0, "warning: standard input: the puzzle repeats an earlier one");
}

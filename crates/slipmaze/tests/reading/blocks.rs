//! Finding the maze among headers, footers, other output, code and comments.

use slipmaze::{
    Point,
    format::{ReadOptions, Reader},
};

use crate::{
    assert_plainly, assert_warned, digits, load_with, read_all, read_with, refusal, sample, spell, walk, with,
};

const OTHER: &str = "0 0 1\n1 0 1\n1 0 0\n";

fn letters(row: &str) -> String {
    spell(["#", " ", "S", "E"], "", row)
}

pub fn surrounded() -> Vec<String> {
    let (rows, array) = (letters("@@\n"), digits(",", "{@@},\n"));
    let solved = rows.replace("#   #", "#***#");
    vec![
        format!("{rows}{0}\nanswer: 8\n{0}\n", "-".repeat(40)),
        format!("=======\nMy maze\n=======\n{rows}=======\nDRRDDRRD\n8\n"),
        format!("1\n5 7\n{rows}0 0\n"),
        format!("Before:\n{rows}\nAfter:\n{solved}Path: (0,1) (1,1) (1,2)\n"),
        format!("# Mazes\n\nSome words.\n\n---\n\n```\n{rows}```\n\n---\n\nMore words.\n"),
        format!("/*\n{OTHER}\n{OTHER}*/\nint m[5][7] = {{{array}}};"),
        format!("// int old[2][3] = {{{{0,1,0}},{{0,0,0}}}};\nint m[5][7] = {{{array}}};"),
        format!("\"\"\"\n>>> f([[0,1,0],[0,0,0]])\n\"\"\"\nm = [{}]", digits(",", "[@@],")),
        format!(
            "int m[5][7] = {{{array}}};\nif (y > 3 || x > 3 || y < 0 || x < 0) {{ f(a, b, a), f(b, a, b); }}"
        ),
        format!("int sol[5][7] = {{{}}};\nint m[5][7] = {{{array}}};", array.replace('1', "0")),
        format!("/**\n * Sample input:\n{} */\nint main() {{\n  read();\n  }}\n}}\n", digits(" ", " * @@\n")),
        format!("# Sample input\n{}n = int(input())\n", digits(" ", "# @@\n")),
        format!("// Sample input\n{}int n;\n", letters("// @@\n")),
        format!("// Input: maze = [{}]\nint n;\n", digits(",", "[@@],")),
        format!("String m =\n{};", letters("  \"@@\\n\" +\n")),
        format!("m = \"{}\"", letters("@@\\n")),
        format!("m = []\n{}", digits(", ", "m.append([@@])\n")),
        format!("char[][] m = {{\n{}}};", letters("  \"@@\".toCharArray(),\n")),
        format!("line(0, 1, 0, 1);\nline(1, 1, 0, 0);\nline(0, 0, 1, 1);\nint m[5][7] = {{{array}}};"),
        (0..).zip(digits(" ", "@@\n").lines()).map(|(at, row)| format!("Row {at}: ") + row + "\n").collect(),
        format!("0 1 # start\n4 5 # end\n{}", digits(" ", "@@\n")),
        format!("const m = `\n{rows}`;\n"),
        format!("/*\n{}*/\nint n;", rows.trim_end()),
        format!("m = '''{}'''\nn = 1", rows.trim_end()),
        format!("{{\"version\": 2, \"maze\": [\n{}{{}}]}}", digits(",", "{\"row\": [@@]},\n")),
        format!("start: (0, 1)\nend: (4, 5)\n{}", digits(" ", "@@\n")),
    ]
}

#[test]
fn the_maze_is_found_among_other_text() {
    for text in surrounded() {
        assert_plainly(&text, &sample());
    }
}

#[test]
fn blank_cells_of_an_array_are_never_a_margin() {
    assert_plainly("{{' ','X',' '},{' ','X',' '},{' ',' ',' '}}", &walk("S#.\n.#.\n..G"));
}

#[test]
fn a_field_of_spaces_is_read_whole_however_its_lines_are_trimmed() {
    let mut state = 1u64;
    let mut below = |end: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        usize::try_from(state >> 40).unwrap() % end
    };
    for round in 0..3000 {
        let (width, height) = (4 + below(6), 3 + below(8));
        let mut tiles: Vec<_> = (0..width * height).map(|_| if below(5) == 0 { '#' } else { '.' }).collect();
        // These pin the four edges, and keep the columns from looking spaced.
        (tiles[0], tiles[width + 1], tiles[width * height - 1]) = ('S', '#', 'G');
        let rows: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
        let spell = |row: &String| row.replace('.', " ").replace('#', ["#", "X", "*"][round % 3]);
        let lines: Vec<_> = rows.iter().map(spell).collect();
        let text: Vec<_> = lines.iter().map(|it| if round % 2 == 0 { it } else { it.trim_end() }).collect();
        let is_double_spaced = text.windows(2).all(|pair| pair.iter().any(|row| row.trim().is_empty()));
        if !is_double_spaced {
            assert_eq!(
                read_with(text.join("\n"), ReadOptions::default()),
                walk(&rows.join("\n")),
                "{text:#?}"
            );
        }
    }
}

#[test]
fn several_mazes_are_several_puzzles_each_with_its_lines() {
    let (grid, array) = (digits(" ", "@@\n"), digits(",", "[@@],"));
    for (text, lines) in [
        (format!("{grid}\n{OTHER}"), [1..=5, 7..=9]),
        (format!("2\n5 7\n{grid}3 3\n{OTHER}"), [3..=7, 9..=11]),
        (format!("Easy\n{grid}Hard\n{OTHER}"), [2..=6, 8..=10]),
        (format!("a = [{array}]\nrun(a)\nb = [[0,0,1],[1,0,1],[1,0,0]]"), [1..=1, 3..=3]),
        (format!("levels = [\n[{array}],\n[[0,0,1],[1,0,1],[1,0,0]]]"), [2..=2, 3..=3]),
    ] {
        let all: Vec<_> = Reader::new(text.as_bytes(), ReadOptions::default()).map(Result::unwrap).collect();
        let found: Vec<_> = all.into_iter().map(|it| (it.puzzle, it.lines.unwrap())).collect();
        let [first, second] = lines;
        assert_eq!(found, [(sample(), first), (walk("S.#\n#.#\n#.G"), second)], "{text}");
    }
    assert_eq!(read_all(format!("{grid}\n{grid}"), ReadOptions::default()).unwrap(), [sample(), sample()]);
}

#[test]
fn an_index_does_not_depend_on_the_other_mazes() {
    // The start lies on a wall of the first maze, and the last has a fault.
    let text =
        format!("a = [{}]\nb = [[0,0,1],[1,0,1],[1,0,0]]\nc = [[0,0,1],[1,0],[1,0,0]]", digits(",", "[@@],"));
    let at = |index| with(|it| (it.index, it.start) = (Some(index), Some(Point::new(0, 0))));
    assert_eq!(read_with(&text, at(1)), walk("S.#\n#.#\n#.G"));
    assert!(read_all(&text, at(2)).unwrap_err().to_string().contains("this row has 2 cells"));
    assert!(read_all(&text, at(3)).unwrap_err().to_string().contains("it holds 3 puzzles"));
}

#[test]
fn a_row_is_never_dropped_in_silence() {
    let grid = digits(" ", "@@\n");
    for damaged in [
        format!("{grid}1 0 1\n"),
        format!("{grid}1 0\n"),
        format!("1 0 1 1\n{grid}"),
        grid.replacen("1 1 1 0 1 0 1", "1 1", 1),
    ] {
        assert!(refusal(&damaged).contains("row"), "{damaged}");
    }
    for cell in ["NaN", "n/a", "about"] {
        assert!(refusal(format!("{cell}{}", &digits(",", "@@\n")[1..])).contains(cell));
    }
    assert!(refusal("0 0 1\n0 0 0 <- start\n0 1 0").contains("`lines: "));
    let cut = format!("{OTHER}oops, a line\n0 0 1\n1 0 0\n");
    let loaded = Reader::new(cut.as_bytes(), ReadOptions::default()).next().unwrap().unwrap();
    assert!(loaded.warnings[0].to_string().starts_with("line 4 is taken for the edge"));
    assert_warned(&format!("a b c d e f g\n{grid}"), &sample(), "line 1 is not read as a row");
}

#[test]
fn a_program_without_a_maze_has_none() {
    for text in [
        "int main() {\n  int dx[] = {0, 1, 0, -1};\n  int dy[] = {1, 0, -1, 0};\n  while (a) {\n    if (b) {\n      x++;\n    }\n  }\n}\n",
        "for i = 1, n do\n  for j = 1, n do\n    if a then\n      print(\"#\")\n    end\n  end\nend\n",
    ] {
        assert!(refusal(text).starts_with("there is no maze here"), "{}", refusal(text));
    }
}

#[test]
fn lines_picks_the_rows_wherever_they_stand() {
    let picked = |text: String, lines| load_with(&text, with(|it| it.lines = Some(lines)));
    let grid = digits(" ", "@@\n");
    assert_eq!(picked(format!("{OTHER}---\n1 1 1 1 1 1 1\n{grid}0 0 0 0 0 0 0\n"), 6..=10).puzzle, sample());
    assert_eq!(
        picked(format!("/*\n{grid}*/\nint m[2][3] = {{{{0,1,0}},{{0,0,0}}}};"), 2..=6).puzzle,
        sample()
    );
    assert_eq!(
        picked(format!("m = [\n[1,1,1,1,1,1,1],\n{}]", digits(",", "[@@],\n")), 3..=7).puzzle,
        sample()
    );
    assert_eq!(picked("    \nS###\n  G \n".to_owned(), 1..=3).puzzle, walk("....\nS###\n..G."));
    assert_eq!(picked(format!("9 9\n{grid}"), 2..=usize::MAX).puzzle, sample());
    let error = read_all(&grid, with(|it| it.lines = Some(8..=9))).unwrap_err();
    assert!(error.to_string().ends_with("within 1..5"), "{error}");
    let json = slipmaze::format::Format::Json.render(&sample()).unwrap();
    assert!(
        read_all(json, with(|it| it.lines = Some(1..=1))).unwrap_err().to_string().contains("leave them out")
    );
}

#[test]
fn width_folds_a_list_and_evens_out_a_grid() {
    let wide = |width| with(|it| it.width = Some(width));
    for text in [
        digits("", "@@"),
        digits(" ", "@@ "),
        digits(" ", "@@ ").replacen("0 0", "0\n0", 3),
        format!("[{}]", digits(",", "@@,")),
    ] {
        assert_eq!(read_with(&text, wide(7)), sample(), "{text}");
    }
    let uneven = digits("", "@@\n").replacen("1000101", "100010", 1).replacen("1000001", "10000011", 1);
    assert_eq!(read_with(uneven, wide(7)), sample());
    assert!(read_all(digits("", "@@"), wide(6)).unwrap_err().to_string().contains("35 cells"));
}

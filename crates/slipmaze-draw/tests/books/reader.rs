//! Just enough of a PDF reader to find the words and the lines on each page. It shares no code with the writer.

use std::collections::BTreeMap;

/// In points, from the bottom left.
#[derive(Clone, Debug)]
pub struct Page {
    pub width: f64,
    pub height: f64,
    /// Each run of text, in the order of painting.
    pub runs: Vec<String>,
    /// The left, right, bottom and top of every point of a path and every start of a run, clipped ones aside.
    pub ink: [f64; 4],
    pub thinnest_line: f64,
    pub smallest_type: f64,
    /// Whether anything is painted in RGB or CMYK.
    pub has_colour: bool,
}

impl Page {
    /// Its words, with single spaces between them.
    pub fn text(&self) -> String {
        self.runs.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn has_run(&self, text: &str) -> bool {
        self.runs.iter().any(|run| run == text)
    }
}

/// The dictionary and the inflated stream of each object, a character a byte.
pub struct Pdf(BTreeMap<usize, (String, String)>);

fn latin(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> &'a str {
    let rest = text.split_once(open).map_or("", |(_, rest)| rest);
    rest.split_once(close).map_or(rest, |(inside, _)| inside)
}

impl Pdf {
    pub fn new(bytes: &[u8]) -> Self {
        let text = latin(bytes);
        assert!(text.starts_with("%PDF-") && text.trim_end().ends_with("%%EOF"));
        let object = |piece: &str| {
            let (before, body) = piece.split_once(" 0 obj\n")?;
            let (dictionary, stream) = body.split_once("\nstream\n").unwrap_or((body, ""));
            let packed: Vec<u8> = stream.chars().map(|letter| letter as u8).collect();
            let stream = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap_or(packed);
            Some((before.lines().last()?.parse().ok()?, (dictionary.to_owned(), latin(&stream))))
        };
        Self(text.split("\nendobj").filter_map(object).collect())
    }

    /// How many objects have `key` in their dictionaries.
    pub fn count(&self, key: &str) -> usize {
        self.0.values().filter(|(dictionary, _)| dictionary.contains(key)).count()
    }

    /// The object that follows `key` in `dictionary`.
    fn follow(&self, dictionary: &str, key: &str) -> &(String, String) {
        &self.0[&between(dictionary, key, " 0 R").trim().parse().unwrap()]
    }

    pub fn pages(&self) -> Vec<Page> {
        let (tree, _) = self.0.values().find(|(dictionary, _)| dictionary.contains("/Type/Pages")).unwrap();
        let kids = between(tree, "/Kids[", "]").split("0 R").filter_map(|kid| kid.trim().parse().ok());
        kids.map(|kid: usize| self.page(&self.0[&kid].0)).collect()
    }

    fn page(&self, dictionary: &str) -> Page {
        let media: Vec<f64> =
            between(dictionary, "/MediaBox[", "]").split(' ').map(|n| n.parse().unwrap()).collect();
        let mut page = Page {
            width: media[2],
            height: media[3],
            runs: Vec::new(),
            ink: [f64::MAX, f64::MIN, f64::MAX, f64::MIN],
            thinnest_line: f64::MAX,
            smallest_type: f64::MAX,
            has_colour: false,
        };
        let resources = &self.follow(dictionary, "/Resources ").0;
        let (mut states, mut numbers, mut font) = (vec![State::default()], Vec::new(), BTreeMap::new());
        for token in tokens(&self.follow(dictionary, "/Contents ").1) {
            let state = *states.last().unwrap();
            let word = match token {
                Token::Codes(codes) => {
                    page.runs
                        .last_mut()
                        .unwrap()
                        .extend(codes.iter().map(|code| String::as_str(&font[code])));
                    continue;
                }
                Token::Word(word) => word,
            };
            if let Ok(number) = word.parse::<f64>() {
                numbers.push(number);
                continue;
            }
            match word.as_str() {
                "q" => states.push(state),
                "Q" => drop(states.pop()),
                "cm" => states.last_mut().unwrap().transform(&numbers),
                "w" => states.last_mut().unwrap().line = numbers[0],
                "W" => states.last_mut().unwrap().is_clipped = true,
                "S" | "s" | "B" | "b" => {
                    page.thinnest_line =
                        page.thinnest_line.min(state.line * state.axes[0][0].hypot(state.axes[0][1]));
                }
                "m" | "l" | "c" | "Tm" if !state.is_clipped => {
                    let [x, y] = state.place(&numbers[numbers.len() - 2..]);
                    let [left, right, bottom, top] = page.ink;
                    page.ink = [left.min(x), right.max(x), bottom.min(y), top.max(y)];
                }
                "rg" | "RG" | "k" | "K" | "scn" | "SCN" => page.has_colour = true,
                "BT" => page.runs.push(String::new()),
                "Tf" => page.smallest_type = page.smallest_type.min(numbers[0]),
                name if name.starts_with("/f") => {
                    font = self.letters(&self.follow(resources, &format!("{name} ")).0);
                }
                _ => {}
            }
            numbers.clear();
        }
        page
    }

    /// What each code of a font stands for.
    fn letters(&self, font: &str) -> BTreeMap<u16, String> {
        let pair = |line: &str| {
            let (code, letters) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
            Some((units(code)[0], String::from_utf16_lossy(&units(letters))))
        };
        self.follow(font, "/ToUnicode ").1.lines().filter_map(pair).collect()
    }
}

#[derive(Clone, Copy)]
struct State {
    /// Where a step along x goes, and a step along y.
    axes: [[f64; 2]; 2],
    shift: [f64; 2],
    line: f64,
    is_clipped: bool,
}

impl Default for State {
    fn default() -> Self {
        Self { axes: [[1.0, 0.0], [0.0, 1.0]], shift: [0.0; 2], line: 1.0, is_clipped: false }
    }
}

impl State {
    fn step(&self, by: &[f64]) -> [f64; 2] {
        [0, 1].map(|axis| by[0] * self.axes[0][axis] + by[1] * self.axes[1][axis])
    }

    fn place(&self, at: &[f64]) -> [f64; 2] {
        [0, 1].map(|axis| self.step(at)[axis] + self.shift[axis])
    }

    fn transform(&mut self, matrix: &[f64]) {
        (self.axes, self.shift) = ([self.step(matrix), self.step(&matrix[2..])], self.place(&matrix[4..]));
    }
}

fn units(hex: &str) -> Vec<u16> {
    (0..hex.len()).step_by(4).map(|at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap()).collect()
}

enum Token {
    Word(String),
    Codes(Vec<u16>),
}

fn tokens(content: &str) -> Vec<Token> {
    let (mut tokens, mut letters) = (Vec::new(), content.chars().peekable());
    while let Some(first) = letters.next() {
        match first {
            ' ' | '\n' | '[' | ']' => {}
            '(' => tokens.push(Token::Codes(literal(&mut letters))),
            '<' => tokens
                .push(Token::Codes(units(&letters.by_ref().take_while(|&it| it != '>').collect::<String>()))),
            _ => {
                let rest = std::iter::from_fn(|| letters.next_if(|it| !" \n[](</".contains(*it)));
                tokens.push(Token::Word(std::iter::once(first).chain(rest).collect()));
            }
        }
    }
    tokens
}

/// The codes in a string whose opening bracket has been read.
fn literal(letters: &mut impl Iterator<Item = char>) -> Vec<u16> {
    let (mut bytes, mut depth) = (Vec::new(), 0);
    loop {
        let letter = letters.next().unwrap();
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        bytes.push(match letter {
            _ if depth < 0 => return bytes.chunks(2).map(|pair: &[u16]| pair[0] << 8 | pair[1]).collect(),
            '\\' => match letters.next().unwrap() {
                digit @ '0'..='7' => {
                    let octal: String = std::iter::once(digit).chain(letters.by_ref().take(2)).collect();
                    u16::from_str_radix(&octal, 8).unwrap()
                }
                name => "btn fr".find(name).map_or(name as u16, |at| at as u16 + 8),
            },
            _ => letter as u16,
        });
    }
}

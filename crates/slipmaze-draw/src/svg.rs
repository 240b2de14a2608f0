//! SVG with plain attributes and no CSS, which drawing programs and laser cutters take.

use std::{
    fmt::{self, Write as _},
    io::Write,
};

use slipmaze::format::__PictureCode as PictureCode;

use crate::{
    Result, Scene,
    figure::{Figure, LineCap},
    layer::Layer,
    path::{Path, Segment, Xy},
    sheet::Sheet,
};

impl Scene<'_> {
    /// The picture as an SVG document.
    ///
    /// Its `viewBox` is in the scene's pixels. So are its width and height, unless the style gives it a true size.
    ///
    /// From the back it has the rectangle `background` and the groups
    /// `ground`, `heat`, `tiles`, `walls`, `solution`, `signs`, `goals`, `crates`, `stones`, `start`, `tags` and
    /// `numbers`, each only if it has something to show.
    /// A `metadata` element holds the puzzle's code, so that the document reads back as the same puzzle.
    pub fn to_svg(&self) -> String {
        Sheet::of(self, Vec::new()).to_svg()
    }

    /// Writes [`Scene::to_svg`] piece by piece.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_svg(&self, out: impl Write) -> Result<()> {
        Sheet::of(self, Vec::new()).write_svg(out)
    }
}

impl Sheet<'_> {
    pub fn to_svg(&self) -> String {
        Svg(self).to_string()
    }

    pub fn write_svg(&self, out: impl Write) -> Result<()> {
        let mut out = std::io::BufWriter::with_capacity(1 << 16, out);
        write!(out, "{}", Svg(self))?;
        Ok(out.flush()?)
    }
}

struct Svg<'a>(&'a Sheet<'a>);

/// Passes text on, and adds it to the picture's code.
struct Output<'a> {
    out: &'a mut dyn fmt::Write,
    code: Option<PictureCode>,
}

impl fmt::Write for Output<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if let Some(code) = &mut self.code {
            code.add_text(text);
        }
        self.out.write_str(text)
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const END: &str = "</svg>";
        let mut output = Output { out: f, code: self.0.new_code() };
        self.write_drawing(&mut output)?;
        let line = output.code.and_then(|mut code| {
            code.add_text(END);
            self.0.code_line(code)
        });
        if let Some(line) = line {
            let [opening, closing] = PictureCode::SVG_TAGS;
            writeln!(f, "{opening}{line}{closing}")?;
        }
        writeln!(f, "{END}")
    }
}

impl Svg<'_> {
    /// Writes all that comes before the code.
    fn write_drawing(&self, f: &mut Output) -> fmt::Result {
        let (scene, Xy { x: width, y: height }) = (self.0.scene(), self.0.size);
        let size = format!(r#"width="{width}" height="{height}""#);
        let outer_size = match scene.printed_pixel() {
            Some(pixel) => format!(r#"width="{}" height="{}""#, pixel.times(width), pixel.times(height)),
            None => size.clone(),
        };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {outer_size} viewBox="0 0 {width} {height}">"#
        )?;
        if let Some(title) = scene.context.puzzle.title() {
            writeln!(f, "<title>{}</title>", escaped(title))?;
        }
        if let Some(colour) = scene.background() {
            writeln!(f, r#"<rect id="background" {size} fill="{colour}"/>"#)?;
        }
        for panel in &self.0.panels {
            let prefix = panel.name.map(|name| format!("{name}-")).unwrap_or_default();
            for layer in Layer::ALL {
                write_group(f, &format!("{prefix}{}", layer.name()), panel.figures(layer))?;
            }
        }
        write_group(f, "labels", self.0.labels.iter().cloned())
    }
}

/// Writes nothing if there are no figures.
fn write_group(f: &mut Output, id: &str, figures: impl Iterator<Item = Figure>) -> fmt::Result {
    let mut figures = figures.peekable();
    if figures.peek().is_none() {
        return Ok(());
    }
    writeln!(f, r#"<g id="{id}">"#)?;
    figures.try_for_each(|figure| write_figure(f, &figure))?;
    writeln!(f, "</g>")
}

pub(crate) fn write_figure(f: &mut impl fmt::Write, figure: &Figure) -> fmt::Result {
    match figure.fill {
        Some(colour) => write!(f, r#"<path fill="{colour}""#)?,
        None => write!(f, r#"<path fill="none""#)?,
    }
    if let Some(stroke) = figure.stroke {
        let mut width = String::new();
        push_number(&mut width, stroke.width);
        write!(f, r#" stroke="{}" stroke-width="{width}""#, stroke.colour)?;
        f.write_str(match stroke.cap {
            LineCap::Round => r#" stroke-linecap="round" stroke-linejoin="round""#,
            LineCap::Square => r#" stroke-linecap="square""#,
        })?;
    }
    writeln!(f, r#" d="{}"/>"#, path_data(&figure.path))
}

fn path_data(path: &Path) -> String {
    let mut data = String::new();
    let mut command = |letter: char, numbers: &[f64]| {
        data.push(letter);
        for (nth, &number) in numbers.iter().enumerate() {
            if nth > 0 {
                data.push(' ');
            }
            push_number(&mut data, number);
        }
    };
    let mut at = Xy::default();
    for &segment in path.segments() {
        match segment {
            Segment::Move(to) => command('M', &[to.x, to.y]),
            Segment::Line(to) if (to.y - at.y).abs() < 1e-6 => command('H', &[to.x]),
            Segment::Line(to) if (to.x - at.x).abs() < 1e-6 => command('V', &[to.y]),
            Segment::Line(to) => command('L', &[to.x, to.y]),
            Segment::Arc { around, to } => {
                let (radius, clockwise) = ((to - around).length(), (at - around).cross(to - around) > 0.0);
                command('A', &[radius, radius, 0.0, 0.0, f64::from(u8::from(clockwise)), to.x, to.y]);
            }
            Segment::Curve(first, second, to) => {
                command('C', &[first.x, first.y, second.x, second.y, to.x, to.y]);
            }
            Segment::Close => command('Z', &[]),
        }
        at = segment.end().unwrap_or(at);
    }
    data
}

/// Writes `number` to two decimal places, with no trailing zeros. The standard formatting of floats would take most
/// of the time of writing a picture.
fn push_number(text: &mut String, number: f64) {
    let hundredths = (number.abs() * 100.0 + 0.5) as u64;
    if number < 0.0 && hundredths > 0 {
        text.push('-');
    }
    let digit = |value: u64| char::from(b'0' + (value % 10) as u8);
    let (mut digits, mut len, mut whole) = (['0'; 20], 0, hundredths / 100);
    while len == 0 || whole > 0 {
        digits[len] = digit(whole);
        (len, whole) = (len + 1, whole / 10);
    }
    text.extend(digits[..len].iter().rev());
    match (hundredths % 100, hundredths % 10) {
        (0, _) => {}
        (_, 0) => text.extend(['.', digit(hundredths / 10)]),
        _ => text.extend(['.', digit(hundredths / 10), digit(hundredths)]),
    }
}

/// Someone's text as XML text. Characters that XML cannot hold become U+FFFD.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_rounded_and_short() {
        for (number, expected) in
            [(0.0, "0"), (-0.001, "0"), (-1.5, "-1.5"), (120.05, "120.05"), (9.999, "10")]
        {
            let mut text = String::new();
            super::push_number(&mut text, number);
            assert_eq!(text, expected);
        }
    }
}

//! Small drawings written as text, and copies of them in other places.

use crate::{
    figure::Figure,
    path::{Path, Xy, xy},
};

/// The path that `text` describes, in hundredths of a tile around 0, 0.
///
/// The commands `M`, `L`, `C` and `Z` are those of SVG. `O x y radius` is a circle, and `R x y radius` followed by
/// half a width and half a height is a box with round corners.
pub(crate) fn outline(text: &str) -> Path {
    let mut path = Path::default();
    for (start, command) in text.match_indices(char::is_uppercase) {
        let words = text[start + 1..].split(char::is_uppercase).next().unwrap_or_default().split(' ');
        let numbers: Vec<_> = words
            .filter_map(|word| word.parse::<i8>().ok())
            .map(|number| f64::from(number) / 100.0)
            .collect();
        match (command, &numbers[..]) {
            ("M" | "L", _) => {
                for (nth, pair) in numbers.chunks_exact(2).enumerate() {
                    let to = xy(pair[0], pair[1]);
                    _ = if nth == 0 && command == "M" { path.move_to(to) } else { path.line_to(to) };
                }
            }
            ("C", &[x1, y1, x2, y2, x, y]) => _ = path.curve_to(xy(x1, y1), xy(x2, y2), xy(x, y)),
            ("O", &[x, y, radius]) => _ = path.circle(xy(x, y), radius),
            ("R", &[x, y, radius, across, down]) => _ = path.rounded(xy(x, y), xy(across, down), radius),
            _ => {
                debug_assert_eq!(command, "Z", "in {text}");
                path.close();
            }
        }
    }
    path
}

/// `drawing`, which lies around 0, 0, at each of `places` and at `size` times its own size.
pub(crate) fn stamped(mut drawing: Vec<Figure>, places: &[Xy], size: f64) -> Vec<Figure> {
    for figure in &mut drawing {
        let original = std::mem::take(&mut figure.path);
        for &place in places {
            let mut copy = original.clone();
            copy.transform(size, place);
            figure.path.append(copy);
        }
        if let Some(stroke) = &mut figure.stroke {
            stroke.width *= size;
        }
    }
    drawing
}

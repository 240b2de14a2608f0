//! The things on a board, each with its picture and what it does.

use ratatui::{style::Style, text::Span};
use slipmaze::{Board, Edge, Mechanic, Tile};

use super::{
    pieces::chosen_style,
    sprites::Sprite,
    theme::{TerminalTheme, palette},
};

#[derive(Clone, Copy)]
enum Sign {
    Sprite(Sprite),
    Chosen,
    Fence,
    Wrap,
}

type Entry = (Sign, &'static str, &'static str);

const STONE: Entry = (Sign::Sprite(Sprite::Stone), "the stone", "slides on ice");
const GOAL: Entry = (Sign::Sprite(Sprite::Goal), "the goal", "get the stone here");

const PLAIN_TILES: [Tile; 4] = [Tile::Wall, Tile::Block, Tile::Hole, Tile::Floor];

fn tile_entry(tile: Tile) -> Option<Entry> {
    let sprite = Sprite::of(tile)?;
    let (name, effect) = match sprite {
        Sprite::Wall => ("a wall", "stops you"),
        Sprite::Block => ("a block", "stops you, and breaks"),
        Sprite::Hole => ("a hole", "loses"),
        Sprite::Floor => ("floor", "you stop on it"),
        Sprite::Arrow(_) => ("an arrow", "sends you its way"),
        Sprite::RisingMirror | Sprite::FallingMirror => ("a mirror", "turns you"),
        Sprite::Portal(_) => ("a portal", "leads to its twin"),
        Sprite::Gem => ("a gem", "take them all"),
        Sprite::Key => ("a key", "opens one door"),
        Sprite::Door => ("a door", "uses up a key"),
        Sprite::Gate => ("a gate", "closes behind you"),
        _ => return None,
    };
    Some((Sign::Sprite(sprite), name, effect))
}

/// What `board` has, or with no board the things of a plain one.
fn entries(board: Option<&Board>) -> Vec<Entry> {
    let Some(board) = board else {
        return [STONE, GOAL].into_iter().chain(PLAIN_TILES.into_iter().filter_map(tile_entry)).collect();
    };
    let mut entries = vec![STONE];
    if board.has_mechanic(Mechanic::Stones) {
        let role = if board.goals().is_empty() { "slides on ice" } else { "needs the goal" };
        entries = vec![
            (Sign::Sprite(Sprite::Stone), "main stone", role),
            (Sign::Sprite(Sprite::OtherStone), "other stone", "moves too"),
            (Sign::Chosen, "stars", "the chosen stone"),
        ];
    }
    entries.extend((!board.goals().is_empty()).then_some(GOAL));
    let others = [
        (board.has_mechanic(Mechanic::Crates), (Sign::Sprite(Sprite::Crate), "a crate", "moves when pushed")),
        (board.has_mechanic(Mechanic::Fences), (Sign::Fence, "a fence", "stops you")),
        (board.rules().edge == Edge::Wrap, (Sign::Wrap, "the edge", "leads to the far side")),
    ];
    entries.extend(others.into_iter().filter(|&(has, _)| has).map(|(_, entry)| entry));
    let shown = board.tile_kinds().filter(|&tile| tile != Tile::Floor || super::board::has_ice(board));
    let (special, plain): (Vec<_>, Vec<_>) = shown.partition(|tile| tile.mechanic().is_some());
    entries.extend(special.into_iter().chain(plain).filter_map(tile_entry));
    entries.dedup_by_key(|&mut (_, name, _)| name);
    entries
}

impl Sign {
    /// Its rows at scale 1 or 2, and their style.
    fn picture(self, theme: TerminalTheme, scale: usize) -> (String, Style) {
        let on_ice = |style| theme.bg(palette::ICE[0]).patch(style);
        let (rows, style) = match self {
            Self::Sprite(sprite) => {
                return (sprite.rows(theme, scale).into(), on_ice(sprite.style(theme, scale)));
            }
            Self::Chosen => ([" ** \n    ", "* "], chosen_style(theme)),
            Self::Fence => {
                (theme.pick(["   ┃\n━━━┛", "━┛"], ["   |\n---+", "_|"]), on_ice(theme.fg(palette::FENCE)))
            }
            Self::Wrap => (theme.pick(["≈≈≈≈\n≈   ", "≈≈"], ["~~~~\n~   ", "~~"]), theme.fg(palette::WRAP)),
        };
        (rows[scale - 1].to_owned(), style)
    }
}

/// The lines of the legend. A thing gets two rows and a blank one if `height` has room for that, or else fewer.
pub fn lines(board: Option<&Board>, height: usize, theme: TerminalTheme) -> Vec<Vec<Span<'static>>> {
    let entries = entries(board);
    let rows_each = ((height + 1) / entries.len()).clamp(1, 3);
    let is_large = rows_each > 1 && 2 * entries.len() <= height;
    let mut lines = Vec::new();
    for (sign, name, effect) in entries {
        let (rows, style) = sign.picture(theme, if is_large { 1 } else { 2 });
        let name = Span::styled(name, theme.bold(palette::TEXT));
        let effect = Span::styled(effect, theme.fg(palette::FAINT));
        let words = if is_large {
            vec![vec![Span::raw("  "), name], vec![Span::raw("  "), effect]]
        } else {
            vec![vec![Span::raw(" "), name, Span::raw(": "), effect]]
        };
        for (row, words) in rows.split('\n').zip(words) {
            lines.push([vec![Span::styled(row.to_owned(), style)], words].concat());
        }
        lines.extend((rows_each == 3).then(Vec::new));
    }
    lines.truncate(lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1));
    lines
}

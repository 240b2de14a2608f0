//! What a code of version 2 holds after the fields of version 1: numbered sections in rising order, and then a zero.
//!
//! A section with nothing in it is left out. Codes last for ever, so a number keeps its meaning.

use super::{
    bits::{BitReader, BitWriter},
    error::{as_damage, damaged},
    fields::{read_cell, read_choice, write_choice},
    outline,
};
use crate::{Board, Direction, Error, Fence, Grid, Maze, Point, Puzzle, Result, Tile};

const END: u64 = 0;
const GROUND: u64 = 1;
const PIECES: u64 = 2;
const FENCES: u64 = 3;
const CUSTOM_KEYS: u64 = 4;
const OUTLINE: u64 = 5;

const GROUNDS: [Tile; 2] = [Tile::Floor, Tile::Ice];
const SIDES: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

pub(super) fn write(out: &mut BitWriter, puzzle: &Puzzle) -> Result<()> {
    if let Puzzle::Board(board) = puzzle {
        write_board(out, board)?;
    }
    if puzzle.custom_keys().len() > 0 {
        out.number(CUSTOM_KEYS)?;
        out.size(puzzle.custom_keys().len())?;
        puzzle.custom_keys().flat_map(<[_; 2]>::from).try_for_each(|text| out.text(text))?;
    }
    if let Some(placed) = puzzle.as_maze().and_then(Maze::placed_outline) {
        out.number(OUTLINE)?;
        outline::write(out, placed)?;
    }
    out.number(END)
}

fn write_board(out: &mut BitWriter, board: &Board) -> Result<()> {
    let index = |place: Point| board.size().index(place);
    if board.tile_kinds().any(Tile::lies_on_ground) {
        out.number(GROUND)?;
        write_choice(out, &GROUNDS, &board.ground())?;
    }
    if board.has_pieces() {
        out.number(PIECES)?;
        for pieces in [board.stones(), board.crates()] {
            out.size(pieces.len())?;
            pieces.iter().try_for_each(|&piece| out.size(index(piece)))?;
        }
    }
    if !board.fences().is_empty() {
        out.number(FENCES)?;
        out.size(board.fences().len())?;
        for fence in board.fences() {
            out.size(index(fence.cell))?;
            write_choice(out, &SIDES, &fence.side)?;
        }
    }
    Ok(())
}

/// Adds the sections to `puzzle`, which lies on `grid`.
pub(super) fn read(input: &mut BitReader, grid: Grid, puzzle: &mut Puzzle) -> Result<()> {
    let places = |input: &mut BitReader| input.list(|input| read_cell(input, grid));
    let fence = |input: &mut BitReader| {
        Ok(Fence { cell: read_cell(input, grid)?, side: read_choice(input, &SIDES, "fence")? })
    };
    let custom_key = |input: &mut BitReader| Ok((input.text("custom key")?, input.text("custom key")?));
    let mut last = END;
    loop {
        let section = input.number(u64::MAX, "section")?;
        let added = match (section, &mut *puzzle) {
            (END, _) => return Ok(()),
            _ if section <= last => return Err(damaged("its sections are out of order")),
            (GROUND, Puzzle::Board(board)) => board.set_ground(read_choice(input, &GROUNDS, "ground")?),
            (PIECES, Puzzle::Board(board)) => board.set_pieces(places(input)?, places(input)?),
            (FENCES, Puzzle::Board(board)) => board.set_fences(input.list(fence)?),
            (GROUND | PIECES | FENCES, _) => return Err(damaged("its maze has a section of a board")),
            (CUSTOM_KEYS, puzzle) => puzzle.set_custom_keys(input.list(custom_key)?),
            (OUTLINE, Puzzle::Maze(maze)) => maze.set_outline(outline::read(input)?),
            (OUTLINE, _) => return Err(damaged("its board has a section of a maze")),
            _ => {
                return Err(Error::invalid(format!(
                    "this puzzle code has a section of the unknown kind {section}"
                ))
                .with_help("it may be from a later slipmaze, so upgrade this one"));
            }
        };
        added.map_err(as_damage)?;
        last = section;
    }
}

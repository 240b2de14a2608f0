//! A puzzle's fingerprint. People store it to drop duplicates, so what is hashed must never change.

use xxhash_rust::xxh3::Xxh3Default;

use crate::{
    Board, Point, Puzzle, Tile,
    silhouette::{PlacedSilhouette, Position},
};

struct Digest(Xxh3Default);

impl Digest {
    fn number(&mut self, number: usize) {
        self.0.update(&(number as u64).to_le_bytes());
    }

    fn name(&mut self, name: &str) {
        self.number(name.len());
        self.0.update(name.as_bytes());
    }

    fn point(&mut self, point: Point) {
        self.number(point.row);
        self.number(point.col);
    }

    fn outline(&mut self, outline: &PlacedSilhouette) {
        let Position { left, top, span } = outline.position;
        self.name("outline");
        self.0.update([left, top, span].map(i32::to_le_bytes).as_flattened());
        for ring in outline.silhouette.corners() {
            self.number(ring.len());
            ring.iter().flatten().for_each(|number| self.0.update(&number.to_le_bytes()));
        }
    }

    fn extras(&mut self, board: &Board) {
        for pieces in [board.stones(), board.crates()] {
            self.number(pieces.len());
            for &piece in pieces {
                self.point(piece);
            }
        }
        self.number(board.fences().len());
        for fence in board.fences() {
            self.point(fence.cell);
            self.number(fence.side as usize);
        }
        if board.tile_kinds().any(Tile::lies_on_ground) {
            self.name(board.ground().name());
        }
    }
}

pub(crate) fn of(puzzle: &Puzzle) -> String {
    let mut digest = Digest(Xxh3Default::new());
    digest.number(puzzle.size().width());
    digest.number(puzzle.size().height());
    digest.point(puzzle.start());
    digest.number(puzzle.goals().len());
    puzzle.goals().iter().for_each(|&goal| digest.point(goal));
    match puzzle {
        Puzzle::Board(board) => {
            let rules = board.rules();
            digest.name(rules.edge.name());
            digest.name(rules.finish.name());
            digest.name(&rules.limit.map(|limit| limit.to_string()).unwrap_or_default());
            let mut bytes = [0; 1024];
            for tiles in board.tiles().chunks(bytes.len()) {
                bytes.iter_mut().zip(tiles).for_each(|(byte, &tile)| *byte = tile as u8);
                digest.0.update(&bytes[..tiles.len()]);
            }
            if !board.is_plain() {
                digest.extras(board);
            }
        }
        Puzzle::Maze(maze) => {
            digest.name(maze.grid().shape().name());
            digest.0.update(maze.bytes());
            for door in maze.doors() {
                digest.point(door.cell);
                digest.number(door.side);
            }
            if let Some(outline) = maze.placed_outline() {
                digest.outline(outline);
            }
        }
    }
    format!("{:016x}", digest.0.digest())
}

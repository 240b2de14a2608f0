//! Each algorithm as a textbook gives it, on flat arrays and with a fast source of random numbers.

use rand::{Rng, rngs::SmallRng, seq::SliceRandom};
use slipmaze::generate::Algorithm;

pub type Carver = fn(&mut Cells, &mut SmallRng);

pub const CARVERS: [(Algorithm, Carver); 11] = [
    (Algorithm::Backtracker, |cells, random| growing_tree(cells, random, false)),
    (Algorithm::HuntAndKill, hunt_and_kill),
    (Algorithm::Kruskal, kruskal),
    (Algorithm::Prim, prim),
    (Algorithm::GrowingTree, |cells, random| growing_tree(cells, random, true)),
    (Algorithm::Wilson, wilson),
    (Algorithm::AldousBroder, aldous_broder),
    (Algorithm::Eller, eller),
    (Algorithm::Sidewinder, sidewinder),
    (Algorithm::BinaryTree, binary_tree),
    (Algorithm::Division, |cells, random| division(cells, random, 0, cells.side, cells.side)),
];

const RIGHT: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const UP: usize = 3;

/// A square of cells, each with a bit for every open side and one for being part of the maze.
pub struct Cells {
    side: usize,
    bits: Vec<u8>,
}

pub fn carved(carve: Carver, side: usize, random: &mut SmallRng) -> Cells {
    let mut cells = Cells { side, bits: vec![0; side * side] };
    carve(&mut cells, random);
    cells
}

impl Cells {
    fn beyond(&self, cell: usize, way: usize) -> Option<usize> {
        match way {
            RIGHT => (cell % self.side + 1 < self.side).then(|| cell + 1),
            DOWN => Some(cell + self.side).filter(|&below| below < self.bits.len()),
            LEFT => (!cell.is_multiple_of(self.side)).then(|| cell - 1),
            _ => cell.checked_sub(self.side),
        }
    }

    fn open(&mut self, cell: usize, way: usize) -> usize {
        let next = self.beyond(cell, way).expect("only inner walls are opened");
        self.bits[cell] |= 1 << way;
        self.bits[next] |= 1 << (way ^ 2);
        next
    }

    fn plant(&mut self, random: &mut SmallRng) -> usize {
        let cell = random.gen_range(0..self.bits.len());
        self.bits[cell] = 16;
        cell
    }

    /// A random way to a neighbour that is in the maze, or to one that is not.
    fn any_way(&self, cell: usize, in_maze: bool, random: &mut SmallRng) -> Option<usize> {
        let (mut ways, mut count) = ([0; 4], 0);
        for way in 0..4 {
            if self.beyond(cell, way).is_some_and(|next| (self.bits[next] != 0) == in_maze) {
                ways[count] = way;
                count += 1;
            }
        }
        ways[..count].choose(random).copied()
    }

    /// Whether there is exactly one way between any two cells.
    pub fn is_perfect(&self) -> bool {
        let (mut sets, mut passages) = (Sets::new(self.bits.len()), 0);
        let walls = (0..self.bits.len()).flat_map(|cell| [(cell, RIGHT), (cell, DOWN)]);
        let no_loops = walls.filter(|&(cell, way)| self.bits[cell] >> way & 1 == 1).all(|(cell, way)| {
            passages += 1;
            self.beyond(cell, way).is_some_and(|next| sets.join(cell, next))
        });
        no_loops && passages == self.bits.len() - 1
    }
}

/// Union-find with path halving.
struct Sets(Vec<u32>);

impl Sets {
    fn new(len: usize) -> Self {
        Self((0..len as u32).collect())
    }

    fn find(&mut self, mut item: usize) -> usize {
        while self.0[item] as usize != item {
            self.0[item] = self.0[self.0[item] as usize];
            item = self.0[item] as usize;
        }
        item
    }

    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a != b
    }
}

fn growing_tree(cells: &mut Cells, random: &mut SmallRng, mixes: bool) {
    let mut list = vec![cells.plant(random)];
    while !list.is_empty() {
        let at = if mixes && random.r#gen() { random.gen_range(0..list.len()) } else { list.len() - 1 };
        match cells.any_way(list[at], false, random) {
            Some(way) => list.push(cells.open(list[at], way)),
            None => _ = list.remove(at),
        }
    }
}

fn hunt_and_kill(cells: &mut Cells, random: &mut SmallRng) {
    // From the first cell, the first free one always touches the maze, so the hunt never looks back.
    for mut cell in 0..cells.bits.len() {
        if cells.bits[cell] == 0 {
            if let Some(way) = cells.any_way(cell, true, random) {
                cells.open(cell, way);
            }
            while let Some(way) = cells.any_way(cell, false, random) {
                cell = cells.open(cell, way);
            }
        }
    }
}

fn kruskal(cells: &mut Cells, random: &mut SmallRng) {
    let mut walls: Vec<u32> = (0..2 * cells.bits.len() as u32).collect();
    walls.shuffle(random);
    let mut sets = Sets::new(cells.bits.len());
    for (cell, way) in walls.into_iter().map(|wall| (wall as usize / 2, wall as usize % 2)) {
        if cells.beyond(cell, way).is_some_and(|next| sets.join(cell, next)) {
            cells.open(cell, way);
        }
    }
}

fn prim(cells: &mut Cells, random: &mut SmallRng) {
    let mut frontier = vec![cells.plant(random)];
    let mut listed = vec![false; cells.bits.len()];
    listed[frontier[0]] = true;
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(random.gen_range(0..frontier.len()));
        if let Some(way) = cells.any_way(cell, true, random) {
            cells.open(cell, way);
        }
        let around = (0..4).filter_map(|way| cells.beyond(cell, way));
        frontier.extend(around.filter(|&next| !std::mem::replace(&mut listed[next], true)));
    }
}

fn wilson(cells: &mut Cells, random: &mut SmallRng) {
    cells.plant(random);
    let mut exits = vec![0u8; cells.bits.len()];
    for first in 0..exits.len() {
        let mut cell = first;
        while cells.bits[cell] == 0 {
            exits[cell] = random.r#gen::<u8>() % 4;
            cell = cells.beyond(cell, exits[cell].into()).unwrap_or(cell);
        }
        let end = std::mem::replace(&mut cell, first);
        while cell != end {
            cell = cells.open(cell, exits[cell].into());
        }
    }
}

fn aldous_broder(cells: &mut Cells, random: &mut SmallRng) {
    let (mut cell, mut missing) = (cells.plant(random), cells.bits.len() - 1);
    while missing > 0 {
        let way = random.r#gen::<usize>() % 4;
        let next = cells.beyond(cell, way).unwrap_or(cell);
        if cells.bits[next] == 0 {
            cells.open(cell, way);
            missing -= 1;
        }
        cell = next;
    }
}

fn eller(cells: &mut Cells, random: &mut SmallRng) {
    let side = cells.side;
    let mut sets = Sets::new(side);
    for first in (0..side * side).step_by(side) {
        let is_last = first + side == side * side;
        for col in 0..side - 1 {
            if (is_last || random.r#gen()) && sets.join(col, col + 1) {
                cells.open(first + col, RIGHT);
            }
        }
        let (mut below, mut carried) = (Sets::new(side), vec![None; side]);
        // A set is named for its leftmost column, which therefore comes last and is its last chance.
        for col in (0..side).rev().filter(|_| !is_last) {
            let set = sets.find(col);
            if random.r#gen() || (set == col && carried[set].is_none()) {
                cells.open(first + col, DOWN);
                below.join(col, *carried[set].get_or_insert(col));
            }
        }
        sets = below;
    }
}

fn sidewinder(cells: &mut Cells, random: &mut SmallRng) {
    let mut run = 0;
    for cell in 0..cells.bits.len() {
        let is_top = cell < cells.side;
        if cells.beyond(cell, RIGHT).is_some() && (is_top || random.r#gen()) {
            cells.open(cell, RIGHT);
        } else {
            if !is_top {
                cells.open(random.gen_range(run..=cell), UP);
            }
            run = cell + 1;
        }
    }
}

fn binary_tree(cells: &mut Cells, random: &mut SmallRng) {
    for cell in 1..cells.bits.len() {
        let goes_left = cell < cells.side || (cells.beyond(cell, LEFT).is_some() && random.r#gen());
        cells.open(cell, if goes_left { LEFT } else { UP });
    }
}

fn division(cells: &mut Cells, random: &mut SmallRng, corner: usize, width: usize, height: usize) {
    if width == 1 || height == 1 {
        (1..width * height).fold(corner, |cell, _| cells.open(cell, if width == 1 { DOWN } else { RIGHT }));
    } else if width > height || (width == height && random.r#gen()) {
        let left = random.gen_range(1..width);
        cells.open(corner + random.gen_range(0..height) * cells.side + left, LEFT);
        division(cells, random, corner, left, height);
        division(cells, random, corner + left, width - left, height);
    } else {
        let top = random.gen_range(1..height);
        cells.open(corner + top * cells.side + random.gen_range(0..width), UP);
        division(cells, random, corner, width, top);
        division(cells, random, corner + top * cells.side, width, height - top);
    }
}

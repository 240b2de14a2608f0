//! The fewest slides of the graph that win if only some of the gems count, which is a lower bound when all do.

use super::{
    graph::{Graph, Place},
    view::{TileSet, each_tile},
};
use crate::{Budget, Result, memory};

/// Signed, because the vector instructions that every x86 processor has give the minimum only of signed ones.
pub(super) type Moves = i16;

/// No number of moves is enough.
pub(super) const NEVER: Moves = Moves::MAX;

/// The entries that take the memory of a step.
const ENTRIES_PER_STEP: usize = 24;

/// The slides that can be looked at in the time of a step.
pub(super) const SLIDES_PER_STEP: usize = 256;

/// A set of gems that count, with one bit for each, in the order in which they were added.
pub(super) type Counted = u32;

/// A slide as the table sees it.
#[derive(Clone, Copy, Debug)]
struct CountedSlide {
    from: Place,
    to: Option<Place>,
    takes: Counted,
    wins_with: Option<Counted>,
}

pub(super) struct Table {
    places: usize,
    /// A row for each place, with the fewest moves to it from every place.
    distances: Vec<Moves>,
    /// The gems that count.
    gems: TileSet,
    /// For each bit of a [`TileSet`] that is one of them, its bit in [`Counted`].
    bits: [Counted; TileSet::BITS as usize],
    /// In the order of [`Graph::slides`].
    slides: Vec<CountedSlide>,
    /// A row for each set of counted gems that are left, with an entry for each place.
    rows: Vec<Moves>,
}

impl Table {
    /// The table in which no gem counts, or `None` if the budget ends first.
    pub fn new(graph: &Graph, budget: &mut Budget) -> Result<Option<Self>> {
        let places = graph.place_count();
        let steps = places * places / ENTRIES_PER_STEP + places * graph.slides().len() / SLIDES_PER_STEP;
        if !budget.spend(steps as u64) {
            return Ok(None);
        }
        let slides = graph.slides().iter().map(|slide| CountedSlide {
            from: slide.from,
            to: slide.to,
            takes: 0,
            wins_with: slide.wins_with.map(|_| 0),
        });
        let (distances, rows) = (distances(graph)?, memory::filled(NEVER, places)?);
        let mut table = Self { places, distances, gems: 0, bits: [0; _], slides: slides.collect(), rows };
        for slide in table.slides.iter().filter(|slide| slide.wins_with.is_some()) {
            lower(&mut table.rows, &table.distances[usize::from(slide.from) * places..], 1);
        }
        Ok(Some(table))
    }

    /// The steps that it takes to add a gem, which doubles the table. `None` if a number might overflow.
    pub fn steps_to_grow(&self) -> Option<u64> {
        let gems = self.gems.count_ones() + 1;
        // Between two gems, a shortest route rests on no place twice.
        let fits = gems < Counted::BITS && (gems as usize + 1) * self.places < NEVER as usize;
        fits.then(|| (self.rows.len() / self.places * self.steps_per_row()) as u64)
    }

    fn steps_per_row(&self) -> usize {
        self.places.div_ceil(ENTRIES_PER_STEP).max(self.slides.len() / SLIDES_PER_STEP)
    }

    /// Makes one more gem count. Says whether the budget lasted; if not, the table is of no more use.
    pub fn add(&mut self, graph: &Graph, gem: TileSet, budget: &mut Budget) -> Result<bool> {
        let (bit, places): (Counted, _) = (1 << self.gems.count_ones(), self.places);
        self.gems |= gem;
        self.bits[gem.trailing_zeros() as usize] = bit;
        let bit_if_in = |gems: TileSet| if gems & gem == 0 { 0 } else { bit };
        for (own, slide) in self.slides.iter_mut().zip(graph.slides()) {
            own.takes |= bit_if_in(slide.takes);
            own.wins_with =
                own.wins_with.zip(slide.wins_with).map(|(counted, gems)| counted | bit_if_in(gems));
        }
        let useful: Vec<_> = self.slides.iter().filter(|slide| slide.takes != 0).copied().collect();
        self.rows.try_reserve_exact(self.rows.len())?;
        // A win first goes to a slide that takes a counted gem. What is left then is a smaller set, whose row is known.
        for left in bit..2 * bit {
            if !budget.spend(self.steps_per_row() as u64) {
                return Ok(false);
            }
            let known = self.rows.len();
            self.rows.resize(known + places, NEVER);
            let (known, row) = self.rows.split_at_mut(known);
            for slide in useful.iter().filter(|slide| slide.takes & left != 0) {
                let moves = match (slide.wins_with, slide.to) {
                    (Some(counted), _) if left & !counted == 0 => 1,
                    (_, Some(to)) => {
                        known[(left & !slide.takes) as usize * places + usize::from(to)].saturating_add(1)
                    }
                    (_, None) => NEVER,
                };
                let from = usize::from(slide.from);
                // If the place has as short a win already, so has every place that leads to it.
                if moves < row[from] {
                    lower(row, &self.distances[from * places..], moves);
                }
            }
        }
        Ok(true)
    }

    /// The gems of `tiles` that count.
    #[inline]
    pub fn counted_among(&self, tiles: TileSet) -> Counted {
        each_tile(tiles & self.gems)
            .fold(0, |counted, gem| counted | self.bits[gem.trailing_zeros() as usize])
    }

    /// The gems that count.
    pub fn gems(&self) -> TileSet {
        self.gems
    }

    /// The fewest moves to take the counted gems that are `left`, and win. It is at least 1.
    #[inline]
    pub fn moves(&self, at: Place, left: Counted) -> Moves {
        self.rows[left as usize * self.places + usize::from(at)]
    }

    /// The same for a win that begins with the slide of that number.
    pub fn moves_by(&self, slide: usize, left: Counted) -> Moves {
        let CountedSlide { to, takes, wins_with, .. } = self.slides[slide];
        if wins_with.is_some_and(|counted| left & !counted == 0) {
            return 1;
        }
        to.map_or(NEVER, |to| self.moves(to, left & !takes).saturating_add(1))
    }

    pub fn distance(&self, from: Place, to: Place) -> Moves {
        self.distances[usize::from(to) * self.places + usize::from(from)]
    }
}

/// Lowers each entry of `row` to that of `distances` plus `moves`.
#[inline]
fn lower(row: &mut [Moves], distances: &[Moves], moves: Moves) {
    for (entry, &distance) in row.iter_mut().zip(distances) {
        *entry = (*entry).min(distance.saturating_add(moves));
    }
}

/// A breadth-first search from every place.
fn distances(graph: &Graph) -> Result<Vec<Moves>> {
    let places = graph.place_count();
    let (mut distances, mut queue) = (memory::filled(NEVER, places * places)?, memory::reserved(places)?);
    for from in 0..places {
        distances[from * places + from] = 0;
        queue.clear();
        queue.push((from as Place, 0));
        let mut done = 0;
        while let Some(&(at, moves)) = queue.get(done) {
            done += 1;
            for to in graph.slides_from(at).filter_map(|(_, slide)| slide.to) {
                let distance = &mut distances[usize::from(to) * places + from];
                if *distance == NEVER {
                    *distance = moves + 1;
                    queue.push((to, moves + 1));
                }
            }
        }
    }
    Ok(distances)
}

//! Every place that the stone might rest on, and every slide that it might make from there.
//!
//! Gems never change the way of a stone, so without blocks, doors and gates these are exactly its moves. With them, a
//! throw has a slide that passes them all, and one for each that might stop it.

use super::view::{Changeables, TileSet, View, each_tile};
use crate::{
    Board, Budget, Direction, Finish, Landing, Point, Result, Throw,
    board::movement::{Inventory, MoveEvent, make_move},
    memory,
};

/// A tile that the stone might rest on, numbered in the order of finding.
pub(super) type Place = u16;

/// The table has an entry for every two places.
const MOST_PLACES: usize = 1024;

/// The tiles that a stone crosses in the time of a step.
const TILES_PER_STEP: u64 = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub from: Place,
    pub direction: Direction,
    /// `None` if the stone is lost or never stops. It may still win on the way.
    pub to: Option<Place>,
    /// The gems on its way.
    pub takes: TileSet,
    /// It wins if no other gems than these are left. `None` if it never wins.
    pub wins_with: Option<TileSet>,
}

pub(super) struct Graph {
    points: Vec<Point>,
    /// For each tile, its place, if it is one.
    places: Vec<Option<Place>>,
    /// By the place that they begin on.
    slides: Vec<Slide>,
    /// For each place, the number of its first slide; and then the number of all.
    first_slide: Vec<usize>,
    /// For each place and direction, whether the throw meets a key, a block, a door or a gate.
    depends_on_state: Vec<[bool; 4]>,
    gems: TileSet,
}

/// A throw as far as it has been followed.
#[derive(Clone, Copy)]
struct PartialSlide {
    at: Option<Point>,
    takes: TileSet,
    /// The gems taken when it last entered a goal that catches.
    caught_with: Option<TileSet>,
}

impl Graph {
    pub const START: Place = 0;

    /// `None` if there are too many places, or the budget ends first.
    pub fn new(board: &Board, changeables: &Changeables, budget: &mut Budget) -> Result<Option<Self>> {
        let mut graph = Self {
            points: Vec::new(),
            places: memory::filled(None, board.size().area())?,
            slides: Vec::new(),
            first_slide: vec![0],
            depends_on_state: Vec::new(),
            gems: changeables.gems,
        };
        graph.add_place(board, board.start());
        while let Some(&point) = graph.points.get(graph.depends_on_state.len()) {
            let (from, mut depends_on_state) = (graph.depends_on_state.len() as Place, [false; 4]);
            for direction in Direction::ALL {
                let (ends, met, tiles) = follow(board, changeables, Throw { from: point, direction });
                depends_on_state[direction as usize] = met & !changeables.gems != 0;
                if !budget.spend(tiles / TILES_PER_STEP + ends.len() as u64)
                    || graph.points.len() > MOST_PLACES
                {
                    return Ok(None);
                }
                for PartialSlide { at, takes, caught_with } in ends {
                    let wins_at_end = if board.goals().is_empty() {
                        takes != 0
                    } else {
                        at.is_some_and(|at| board.is_goal(at))
                    };
                    let wins_with = wins_at_end.then_some(takes).or(caught_with);
                    let to = at.map(|at| graph.add_place(board, at));
                    if to.is_some() || wins_with.is_some() {
                        memory::push(&mut graph.slides, Slide { from, direction, to, takes, wins_with })?;
                    }
                }
            }
            graph.first_slide.push(graph.slides.len());
            graph.depends_on_state.push(depends_on_state);
        }
        graph.drop_implied_gems();
        Ok(Some(graph))
    }

    fn add_place(&mut self, board: &Board, point: Point) -> Place {
        *self.places[board.size().index(point)].get_or_insert_with(|| {
            self.points.push(point);
            (self.points.len() - 1) as Place
        })
    }

    /// Forgets each gem that is taken whenever a certain other one is.
    fn drop_implied_gems(&mut self) {
        for gem in each_tile(self.gems) {
            if self.gems & gem != 0 {
                let sets = self.slides.iter().flat_map(|slide| [slide.takes, slide.wins_with.unwrap_or(0)]);
                let implied = sets.filter(|set| set & gem != 0).fold(!gem, |implied, set| implied & set);
                self.gems &= !implied;
            }
        }
    }

    /// The gems that a search has to mind. A route that wins with these alone also wins with all.
    pub fn gems(&self) -> TileSet {
        self.gems
    }

    pub fn place_count(&self) -> usize {
        self.points.len()
    }

    pub fn point(&self, place: Place) -> Point {
        self.points[usize::from(place)]
    }

    /// The place of the tile with that index in reading order, on which a move has ended.
    pub fn place(&self, index: usize) -> Place {
        self.places[index].expect("every move is one of the slides")
    }

    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    /// Each comes with its number in [`Graph::slides`].
    #[inline]
    pub fn slides_from(&self, at: Place) -> impl Iterator<Item = (usize, &Slide)> {
        let numbers = self.first_slide[usize::from(at)]..self.first_slide[usize::from(at) + 1];
        numbers.clone().zip(&self.slides[numbers])
    }

    /// For each direction, whether more than gems decide what the throw does. If not, it has one slide at most.
    #[inline]
    pub fn depends_on_state(&self, at: Place) -> [bool; 4] {
        self.depends_on_state[usize::from(at)]
    }
}

/// Follows a throw past every barrier. Gives each way that it might end, the tiles that can change among those that
/// it meets, and the number of tiles that it crosses.
fn follow(board: &Board, changeables: &Changeables, throw: Throw) -> (Vec<PartialSlide>, TileSet, u64) {
    let mut view = View {
        board,
        changeables,
        stone: throw.from,
        // With the gems in place, a stone that never stops goes round once more after the last of them.
        unchanged: changeables.gems,
        ignores_gates: true,
        // So many that no win ends the throw.
        inventory: Inventory { keys: 0, gems_left: u32::MAX },
    };
    let (mut ends, mut tiles) = (Vec::new(), 0);
    let mut met = changeables.at(board.size(), throw.from) & changeables.barriers;
    let mut slide = PartialSlide { at: Some(throw.from), takes: 0, caught_with: None };
    let (mut ahead, mut is_entering) = (throw.from, false);
    // No event says that the stone has arrived on a tile. It has, once it has left another and looks ahead or stops.
    let mut arrive = |slide: &mut PartialSlide, at| {
        tiles += 1;
        slide.at = Some(at);
        slide.takes |= changeables.at(board.size(), at) & changeables.gems;
        if board.rules().finish == Finish::Catch && board.is_goal(at) {
            slide.caught_with = Some(slide.takes);
        }
    };
    let mut has_moved = false;
    let result = make_move(&mut view, throw, |event| match event {
        MoveEvent::Meets(point) => {
            if std::mem::take(&mut is_entering) {
                arrive(&mut slide, ahead);
            }
            ahead = point;
            let tile = changeables.at(board.size(), point);
            met |= tile;
            if has_moved && tile & changeables.barriers != 0 {
                ends.push(slide);
            }
        }
        MoveEvent::Leaves(..) => (is_entering, has_moved) = (true, true),
        _ => {}
    });
    if is_entering {
        arrive(&mut slide, ahead);
    }
    slide.at = result.filter(|result| result.made.landing == Landing::Rest).map(|result| result.made.to);
    ends.push(slide);
    (ends, met, tiles)
}

//! Levels that fit the screen, and get harder with each win.

use super::{lessons, mazes};
use crate::{
    Budget, Error, Level, Mechanic, Puzzle, Result, RuleSet, Shape, Size, Tile,
    generate::{Algorithm, Carving, Extra, MazeOptions, Placement, Seed, SlidingOptions},
    names::named,
};

/// The wins from one grade to the next.
pub(super) const WINS_PER_GRADE: usize = 4;

/// Levels get no harder than at this stage, the last of the last grade.
const LAST_STAGE: usize = 4 * WINS_PER_GRADE - 1;

/// The default budget of one level.
const STEPS: u64 = 200_000_000;

/// If a sliding level is not found in this many steps, an easier one is tried.
const STEPS_PER_TRY: u64 = 8_000_000;

/// What kind of levels a [`Course`] has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Mazes of cells.
    #[default]
    Maze,
    /// Walled boards with scattered obstacles.
    Classroom,
    /// Ice puzzles.
    Ice,
    /// Curling puzzles.
    Curling,
}

named!(Kind, "a kind of level", { Maze => "maze", Classroom => "classroom", Ice => "ice", Curling => "curling" });

/// A series of solvable levels. Add one to `wins` for each that is won, and the next is larger or harder.
///
/// The tuning, and so the level that a seed gives, may change between releases. A puzzle code lasts.
///
/// ```
/// use slipmaze::{Budget, Level, Size, game::{Course, Game, Kind}};
///
/// let mut course = Course::new(Kind::Ice, Level::Easy);
/// course.room = Some(Size::new(12, 8)?);
/// course.wins = 4;
/// let game = Game::new(course.level(7, &mut Budget::default())?);
/// assert!(game.puzzle().size().height() <= 8 && course.grade() == Level::Medium);
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Course {
    /// What is played.
    pub kind: Kind,
    /// The grade of the first level.
    pub difficulty: Level,
    /// How many levels are won.
    pub wins: u32,
    /// The most columns and rows, of cells or tiles, that can be shown. No level is smaller than 5×5 for it.
    pub room: Option<Size>,
    /// For [`Kind::Maze`]: the shape of the cells.
    pub shape: Shape,
    /// For [`Kind::Maze`]: how it is carved.
    pub algorithm: Algorithm,
    /// For ice and curling: the first levels are a [teaching course](crate::generate::TeachingCourse) of every kind of
    /// tile and piece, in rooms. Graded levels of any two kinds follow it.
    pub teaches: bool,
}

impl Course {
    /// A course with no win yet, and no limit on the size of its levels.
    pub fn new(kind: Kind, difficulty: Level) -> Self {
        Self {
            kind,
            difficulty,
            wins: 0,
            room: None,
            shape: Shape::default(),
            algorithm: Algorithm::default(),
            teaches: false,
        }
    }

    /// The grade that the wins have led to: one up for every four.
    ///
    /// It is a target. In a small room a level may be easier than [`analyze`](crate::analyze) means by the word.
    pub fn grade(&self) -> Level {
        Level::ALL[self.stage() / WINS_PER_GRADE]
    }

    /// The number of lessons, while the next level is one of them.
    pub fn lessons(&self) -> Option<u32> {
        self.taught_rules().map(|_| lessons::COUNT).filter(|&count| self.wins < count)
    }

    /// The kind of tile or piece that the next level brings in.
    pub fn introduces(&self) -> Option<Extra> {
        lessons::introduces(self.taught_rules()?, self.wins)
    }

    fn taught_rules(&self) -> Option<RuleSet> {
        match self.kind {
            Kind::Ice if self.teaches => Some(RuleSet::Ice),
            Kind::Curling if self.teaches => Some(RuleSet::Curling),
            _ => None,
        }
    }

    /// Makes the next level. Give each level a seed, or a seed's index, of its own.
    ///
    /// # Errors
    /// If the algorithm does not suit the shape, or the budget runs out.
    pub fn level(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Puzzle> {
        budget.default_to(STEPS);
        if let Some(rule_set) = self.taught_rules().filter(|_| self.lessons().is_some()) {
            return lessons::level(rule_set, self.wins, self.room, seed.into(), budget);
        }
        match self.kind {
            Kind::Maze | Kind::Classroom => {
                let (options, seed) = mazes::choose(self.maze_options()?, self.stage(), seed.into(), budget)?;
                options.generate(seed, budget)
            }
            Kind::Ice => self.sliding(RuleSet::Ice, seed.into(), budget),
            Kind::Curling => self.sliding(RuleSet::Curling, seed.into(), budget),
        }
    }

    /// The same maze as [`Course::level`], with the order in which it is carved.
    ///
    /// # Errors
    /// As for that, and if the kind is not [`Kind::Maze`].
    pub fn carving(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Carving> {
        if self.kind != Kind::Maze {
            return Err(Error::invalid(format!("{} levels are not carved", self.kind)).with_help("use mazes"));
        }
        budget.default_to(STEPS);
        let (options, seed) = mazes::choose(self.maze_options()?, self.stage(), seed.into(), budget)?;
        options.carving(seed, budget)
    }

    fn stage(&self) -> usize {
        let first =
            Level::ALL.iter().position(|&level| level == self.difficulty).unwrap_or(0) * WINS_PER_GRADE;
        // The lessons count as the first two grades.
        let wins = match self.taught_rules() {
            Some(_) if self.wins < lessons::COUNT => {
                self.wins as usize * 2 * WINS_PER_GRADE / lessons::COUNT as usize
            }
            Some(_) => (self.wins - lessons::COUNT) as usize + 2 * WINS_PER_GRADE,
            None => self.wins as usize,
        };
        first.saturating_add(wins).min(LAST_STAGE)
    }

    /// The size nearest to that one within the room. If one side is cut short, the other grows by as much.
    fn size_within_room(&self, width: usize, height: usize) -> Result<Size> {
        const LEAST: usize = 5;
        let room = self.room.map_or([usize::MAX; 2], |room| [room.width(), room.height()]);
        let [most_wide, most_high] = room.map(|side| side.max(LEAST));
        let (wider, higher) = (height.saturating_sub(most_high), width.saturating_sub(most_wide));
        Size::new((width + wider).min(most_wide), (height + higher).min(most_high))
    }

    fn maze_options(&self) -> Result<MazeOptions> {
        let stage = self.stage();
        let mut options = MazeOptions::default();
        if self.kind == Kind::Classroom {
            options.algorithm = Algorithm::Scatter;
            options.density = Some(0.36 + 0.004 * stage as f64);
            options.size = Some(self.size_within_room(10 + 2 * stage, 10 + stage)?);
            return Ok(options);
        }
        let mut size = self.size_within_room(8 + stage + stage / 3, 6 + stage)?;
        if self.shape == Shape::Circle {
            let rings = size.width().min(size.height()).div_ceil(2) + 1;
            size = Size::new(rings, rings)?;
        }
        options.ends = if self.shape == Shape::Circle { Placement::Centre } else { Placement::Opposite };
        Ok(MazeOptions { algorithm: self.algorithm, shape: self.shape, size: Some(size), ..options })
    }

    /// A puzzle of this stage, or of the highest earlier one that the room allows.
    fn sliding(&self, rule_set: RuleSet, seed: Seed, budget: &mut Budget) -> Result<Puzzle> {
        let mut stage = self.stage();
        let mut options = SlidingOptions::new(rule_set);
        options.size = Some(self.size_within_room(7 + stage / 2, 6 + stage / 3)?);
        options.ramp = Some(WINS_PER_GRADE as u64);
        let mut random = seed.random();
        loop {
            options.difficulty = Some(Level::ALL[stage / WINS_PER_GRADE]);
            // Holes and floor come in for variety, once the plain game is learnt.
            let extras: &[&[Tile]] = &[&[], &[], &[Tile::Hole], &[Tile::Floor]];
            options.with = if stage > WINS_PER_GRADE { random.pick(extras).to_vec() } else { Vec::new() };
            if self.teaches {
                options.mechanics = vec![random.pick(Mechanic::ALL), random.pick(Mechanic::ALL)];
            }
            let seed = Seed::new(random.word() & Seed::MAX, (stage % WINS_PER_GRADE) as u64)?;
            let make = |budget: &mut Budget| options.generate(seed, budget);
            if stage == 0 {
                return budget.share(STEPS_PER_TRY, make);
            }
            match budget.try_share(STEPS_PER_TRY, make)? {
                Some(puzzle) => return Ok(puzzle),
                None => stage = stage.saturating_sub(2),
            }
        }
    }
}

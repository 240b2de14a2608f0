//! Checking the options of a maze.

use super::{
    algorithms::Algorithm,
    options::{MazeOptions, Placement},
};
use crate::{Error, Message, Result, Shape};

/// An option that only some algorithms work with.
struct RestrictedOption {
    is_given: bool,
    /// A template for [`Message::template`] that names it.
    name: &'static str,
    works_with: fn(Algorithm) -> bool,
}

impl MazeOptions {
    /// Refuses values and combinations that cannot work.
    pub(super) fn check_values(&self) -> Result<()> {
        for (name, share) in [("braid", self.braid), ("density", self.density.unwrap_or_default())] {
            if !(0.0..=1.0).contains(&share) {
                return Err(Error::invalid(format!("a {name} of {share} is not a share"))
                    .with_help("give a number from 0 to 1, such as 0.3"));
            }
        }
        if let Some(moves) = self.moves.as_ref().filter(|moves| moves.is_empty()) {
            return Err(Error::invalid(format!(
                "no solution has from {} to {} moves",
                moves.start(),
                moves.end()
            ))
            .with_help("put the smaller number first"));
        }
        if self.mask.is_some() && self.outline.is_some() {
            return Err(Error::invalid(Message::template(
                "a maze cannot have both a {mask} and an {outline}",
            ))
            .with_help("leave one out"));
        }
        self.check_algorithm()
    }

    fn check_algorithm(&self) -> Result<()> {
        let algorithm = self.algorithm;
        let (carves, scatters) = (|it| it != Algorithm::Scatter, |it| it == Algorithm::Scatter);
        let refuse = |option: Message, works_with: fn(Algorithm) -> bool| {
            let names: Vec<_> =
                Algorithm::ALL.iter().filter(|&&it| works_with(it)).map(|it| it.name()).collect();
            Err(Error::invalid(
                Message::from(format!("the algorithm {algorithm} does not work with ")) + option,
            )
            .with_help(Message::from("use ") + Message::option("algorithm", names.join(", "))))
        };
        if self.shape != Shape::Square && !algorithm.suits_any_grid() {
            return refuse(Message::option("shape", self.shape), Algorithm::suits_any_grid);
        }
        let option = |is_given, name, works_with: fn(Algorithm) -> bool| RestrictedOption {
            is_given,
            name,
            works_with,
        };
        let restricted = [
            option(self.mask.is_some(), "{mask}", Algorithm::suits_any_grid),
            option(self.outline.is_some(), "{outline}", Algorithm::suits_any_grid),
            option(self.pick.is_some(), "{pick}", |it| it == Algorithm::GrowingTree),
            option(self.braid > 0.0, "{braid}", carves),
            option(self.ends != Placement::default(), "{ends}", carves),
            option(self.density.is_some(), "{density}", scatters),
            option(self.allow_unsolvable, "{allow-unsolvable}", scatters),
        ];
        if let Some(option) =
            restricted.iter().find(|option| option.is_given && !(option.works_with)(algorithm))
        {
            return refuse(Message::template(option.name), option.works_with);
        }
        if self.allow_unsolvable && self.has_target() {
            return Err(Error::invalid(Message::template(
                "a maze with {moves} or {difficulty} always has a solution",
            ))
            .with_help(Message::template("leave out {allow-unsolvable}")));
        }
        Ok(())
    }
}

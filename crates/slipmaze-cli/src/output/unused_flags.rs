//! Warnings about flags that the format of the output leaves without effect.

use slipmaze::{format::Format, solve::Method};
use slipmaze_draw::Style;

use super::{OutputFormat, OutputSubject, PictureFormat, Renderer, picture::AnimateChoice};
use crate::{console, failure::Result, flags::SolveFlags};

impl Renderer<'_> {
    fn is_animation(&self) -> bool {
        self.form == OutputFormat::Picture(PictureFormat::Gif)
    }

    /// Whether the output may be an animation of the route, for which the puzzle is solved even without `--solve`.
    pub fn may_animate_route(&self) -> bool {
        self.is_animation() && matches!(self.flags.picture.animate, None | Some(AnimateChoice::Route))
    }

    pub fn warn_of_unused_flags(&self, solving: SolveFlags) -> Result<()> {
        self.warn_of_unwritten_solution(solving);
        let picture = &self.flags.picture;
        if picture.animate == Some(AnimateChoice::Search) && solving.search.method == Some(Method::Shortest) {
            console::warn("--method shortest cannot be animated, so --animate search shows backtrack");
        }
        let (style, theme) = (picture.style()?, Style::new(picture.theme.unwrap_or_default()));
        if style.route != theme.route && !solving.is_wanted() && !self.is_animation() {
            console::warn_of_no_effect("--colour route", "no route is drawn without --solve");
        }
        if style.background != theme.background && style.transparent {
            console::warn_of_no_effect("--colour background", "--transparent leaves the background out");
        }
        Ok(())
    }

    fn warn_of_unwritten_solution(&self, solving: SolveFlags) {
        let request = match self.subject {
            _ if !solving.is_wanted() => return,
            OutputSubject::Solutions => "solving",
            OutputSubject::Puzzles if solving.solve => "--solve",
            OutputSubject::Puzzles => "--method",
        };
        let is_solve_flag_alone = self.subject == OutputSubject::Puzzles && solving.search.method.is_none();
        let reason = match (self.form, self.flags.picture.animate) {
            (OutputFormat::Data(format @ (Format::Code | Format::Contest)), _) => {
                format!("the {} format cannot hold a solution", format.name())
            }
            (OutputFormat::Picture(PictureFormat::Tmx | PictureFormat::Tmj), _) => {
                "a Tiled map cannot hold a solution".to_owned()
            }
            (_, Some(AnimateChoice::Carving)) => "--animate carving shows no solution".to_owned(),
            (_, Some(AnimateChoice::Search)) if is_solve_flag_alone => {
                "--animate search does its own search".to_owned()
            }
            _ => return,
        };
        console::warn(format_args!("{reason}, so {request} only sets the exit status"));
    }
}

//! The traffic campaign, which is built into the program from `levels/campaign/`.
//!
//! A *stage* is a level with what the campaign adds to it: a brief, pars, the best known designs, a starter design and
//! a lesson. Hints and "Show a solution" search for themselves, and copy no stored design.

mod best;
mod lesson;
mod manifest;

use std::sync::LazyLock;

use greenwave_traffic::analysis::{Par, Report, Stars};
use greenwave_traffic::{Design, Level, Tool};

pub use best::{BestDesign, BestKnown, Merit};
pub use lesson::{Button, LessonView, Pointer, Setting};

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(manifest::load);

#[derive(Debug)]
#[non_exhaustive]
pub struct Chapter {
    pub title: String,
    /// What the chapter is about, in one line.
    pub summary: String,
    pub stages: Vec<Stage>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Names the stage in saves, so it never changes.
    pub id: String,
    pub level: Level,
    /// A sentence or two for the player.
    pub brief: String,
    /// The tool that the level is there to teach.
    pub teaches: Option<Tool>,
    pub par: Par,
    pub best: BestKnown,
    /// What is on the board at first, paid from the budget. On most stages it is the blank design.
    pub starter: Design,
    /// The edition under which its records are kept, if it has been retuned since a release.
    pub(crate) edition: Option<String>,
    lesson: Vec<lesson::Step>,
}

impl Stage {
    pub fn stars(&self, report: &Report) -> Stars {
        self.par.stars(report)
    }

    /// What the lesson asks of a player who has built `design`, if the stage has a lesson.
    pub fn lesson(&self, design: &Design) -> Option<LessonView> {
        lesson::current(self, design)
    }
}

pub fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

/// Every stage, in the order of play.
pub fn stages() -> impl Iterator<Item = &'static Stage> {
    chapters().iter().flat_map(|chapter| &chapter.stages)
}

pub fn stage(id: &str) -> Option<&'static Stage> {
    stages().find(|stage| stage.id == id)
}

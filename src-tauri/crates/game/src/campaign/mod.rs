//! The traffic campaign, which is built into the program from `levels/campaign/`.
//!
//! It is a pack, divided into chapters. A *stage* is one of its levels, with what only the campaign has: the best known
//! designs and a lesson.

mod best;
mod lesson;
mod manifest;

use std::sync::LazyLock;

use greenwave_traffic::analysis::{Par, Report, Stars};
use greenwave_traffic::setting::Landscape;
use greenwave_traffic::{Design, Level, Piece, Tool};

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

impl Chapter {
    /// All its levels have the same.
    pub fn landscape(&self) -> Landscape {
        self.stages.first().map(|stage| stage.level.setting.landscape).unwrap_or_default()
    }
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Names the stage in saves, so it never changes.
    pub id: String,
    /// Without its briefing, as a code carries it.
    pub level: Level,
    /// As it is played.
    pub(crate) whole: Level,
    /// The situation, in a sentence or two.
    pub brief: String,
    /// What is said before the designer's hints, from a nudge to the idea.
    pub hints: Vec<String>,
    /// It is optional, and explains nothing.
    pub is_hard: bool,
    /// [`Self::piece_taught`], if 0.1.0 knew that.
    pub teaches: Option<Tool>,
    /// The piece that the level is there to teach.
    pub piece_taught: Option<Piece>,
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

    /// Whether `level` is this one, with or without its briefing.
    pub(crate) fn is(&self, level: &Level) -> bool {
        *level == self.level || *level == self.whole
    }

    pub(crate) fn has_lesson(&self) -> bool {
        !self.lesson.is_empty()
    }

    /// The stored design that earns every star.
    pub(crate) fn par_design(&self) -> Option<Design> {
        manifest::solution(self, "par")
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

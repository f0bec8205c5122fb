//! The traffic campaign, which is built into the program from `levels/campaign/`.
//!
//! A *stage* is a level with what the campaign adds to it: a brief, pars, a starter design and a lesson.
//! The stored solutions are not built in, so nothing in the game can copy from them.

mod lesson;
mod manifest;

use std::sync::LazyLock;

use greenwave_traffic::analysis::Report;
use greenwave_traffic::{Design, Level, Money, Tool};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
    /// What is on the board at first, paid from the budget. On most stages it is the blank design.
    pub starter: Design,
    lesson: Vec<lesson::Step>,
}

/// The most that a winning design may cost, and delay its cars, to earn the second and the third star.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Par {
    #[ts(type = "number")]
    pub cost: Money,
    /// The mean delay, in seconds.
    pub delay: f64,
}

/// The stars that one run earns. A lost run earns none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stars {
    pub won: bool,
    pub cost: bool,
    pub delay: bool,
}

impl Stars {
    pub fn count(self) -> u8 {
        u8::from(self.won) + u8::from(self.cost) + u8::from(self.delay)
    }
}

impl Par {
    pub(crate) fn stars(self, report: &Report) -> Stars {
        let won = report.is_won();
        Stars { won, cost: won && report.cost <= self.cost, delay: won && report.mean_delay <= self.delay }
    }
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

//! Help with a traffic level: briefs, lessons, hints and solutions.

use greenwave_traffic::level::Withheld;
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::Game;
use crate::Fault;
use crate::campaign::{LessonView, Stage};
use crate::saves::Help;
use crate::traffic::{Adviser, DesignView, Playback, RunView};

/// What a level has to say about the design as it stands.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Guidance {
    pub brief: String,
    pub lesson: Option<LessonView>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WrittenHint {
    pub text: String,
    pub is_last: bool,
}

/// A design that isn't the player's, with its run.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Demonstration {
    pub design: DesignView,
    pub run: RunView,
}

impl Game {
    /// Nothing, if the level has no brief. A stage that has been won has no more to teach.
    pub fn guidance(&mut self) -> Result<Option<Guidance>, Fault> {
        let stage = self.level()?.stage();
        let is_new = stage.is_some() && self.progress()?.stars.is_empty();
        let session = self.level()?.traffic()?;
        let brief = session.level().briefing.brief.clone();
        let lesson = stage.filter(|_| is_new).and_then(|stage| stage.lesson(session.design()));
        Ok((!brief.is_empty()).then_some(Guidance { brief, lesson }))
    }

    /// What the level's author has to say before the designer is asked, from a nudge to the idea.
    pub fn written_hint(&mut self, number: usize) -> Result<Option<WrittenHint>, Fault> {
        let hints = &self.level()?.traffic()?.level().briefing.hints;
        let Some(text) = hints.get(number) else { return Ok(None) };
        Ok(Some(WrittenHint { text: text.clone(), is_last: number + 1 == hints.len() }))
    }

    /// The session's adviser, who also knows the level's par, and what the campaign has stored for it.
    pub fn adviser(&mut self) -> Result<Adviser, Fault> {
        let (level, library) = self.level_and_library()?;
        if level.traffic()?.level().withholds(Withheld::Help) {
            return Err(Fault::refused(message!(HelpWithheld)));
        }
        let mut adviser = level.traffic()?.adviser();
        adviser.starter = level.traffic()?.level().starting_design();
        adviser.par = level.link.as_ref().map_or(level.mode.stated_par(), |link| library.par(link));
        adviser.known = level.stage().and_then(Stage::par_design);
        Ok(adviser)
    }

    /// Notes that the player has been given a hint that proposes a change to the design on the board.
    pub fn note_hint(&mut self) -> Result<(), Fault> {
        let (level, library) = self.level_and_library()?;
        library.mark(level, Help::Hint);
        Ok(())
    }

    /// Puts a solution's run up for watching. The player's design stays as it is.
    pub fn demonstrate(&mut self, solution: Playback) -> Result<Demonstration, Fault> {
        let (level, library) = self.level_and_library()?;
        let shown = solution.design().clone();
        let run = level.watch(solution)?.view();
        library.note_solution(level, &shown);
        Ok(Demonstration { run, design: DesignView::new(level.traffic()?.level(), &shown) })
    }

    /// Makes the design that is being watched the player's, under a new name, so that theirs stays saved.
    pub fn adopt_watched(&mut self) -> Result<DesignView, Fault> {
        let (level, library) = self.level_and_library()?;
        let design = level.playback()?.design().clone();
        library.keep_undo(level);
        library.add_slot(level, &message!(SlotSolution).to_string());
        library.mark(level, Help::Solution);
        let session = level.traffic()?;
        session.replace(design);
        Ok(session.view())
    }
}

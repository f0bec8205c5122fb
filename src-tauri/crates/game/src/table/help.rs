//! Help with a traffic level: the campaign's lessons, hints and solutions.

use serde::Serialize;
use ts_rs::TS;

use super::Table;
use crate::Fault;
use crate::campaign::LessonView;
use crate::traffic::{Adviser, DesignView, Playback, RunView};

/// What a stage of the campaign has to say about the design as it stands.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Guidance {
    pub brief: String,
    pub lesson: Option<LessonView>,
}

/// A design that isn't the player's, with its run.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Demonstration {
    pub design: DesignView,
    pub run: RunView,
}

impl Table {
    /// Nothing, outside the campaign. A stage that has been won has no more to teach.
    pub fn guidance(&mut self) -> Result<Option<Guidance>, Fault> {
        let stage = self.stage();
        let is_new = stage.is_some() && self.progress()?.stars.is_empty();
        let design = self.traffic()?.design();
        Ok(stage.map(|stage| Guidance {
            brief: stage.brief.clone(),
            lesson: is_new.then(|| stage.lesson(design)).flatten(),
        }))
    }

    /// Puts back what the level starts with, which its lesson relies on. It is one step that can be undone.
    pub fn start_over(&mut self) -> Result<DesignView, Fault> {
        let starter = self.stage().map(|stage| stage.starter.clone());
        let session = self.traffic()?;
        session.replace(starter.unwrap_or_else(|| session.level().blank_design()));
        Ok(session.view())
    }

    /// The session's adviser, who also knows the level's par and what the campaign starts it with.
    pub fn adviser(&mut self) -> Result<Adviser, Fault> {
        let mut adviser = self.traffic()?.adviser();
        adviser.par = self.par();
        if let Some(stage) = self.stage() {
            adviser.starter = stage.starter.clone();
        }
        Ok(adviser)
    }

    /// Puts a solution's run up for watching. The player's design stays as it is.
    pub fn demonstrate(&mut self, solution: Playback) -> Result<Demonstration, Fault> {
        let design = DesignView::new(self.traffic()?.level(), solution.design());
        Ok(Demonstration { run: self.watch(solution)?.view(), design })
    }

    /// Makes the design that is being watched the player's, under a new name, so that theirs stays saved.
    pub fn adopt_watched(&mut self) -> Result<DesignView, Fault> {
        let design = self.playback()?.design().clone();
        self.note_changes();
        if let (Some(play), Some(place)) = (&self.play, &self.place) {
            self.saves.change(&place.source).add("Solution", play.saved_work());
        }
        let session = self.traffic()?;
        session.replace(design);
        Ok(session.view())
    }
}

//! Whether each level of a pack can be won. It searches as the level editor does, so the two agree.

use std::sync::atomic::AtomicBool;

use greenwave_traffic::Level;
use greenwave_traffic::designer::NoDesign;
use serde::Serialize;
use ts_rs::TS;

use super::PackEditor;
use crate::Fault;
use crate::editor::assess;

/// What the designer has found out about a level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LevelCheck {
    /// One design meets both pars.
    ThreeStars,
    /// It has no pars.
    Winnable,
    /// It can be won, but no design was found that meets its pars.
    ParsNotMet,
    Impossible {
        proof: String,
    },
    NotFound,
}

/// The search for one level's check, which runs on any thread.
#[derive(Debug)]
pub struct PendingCheck {
    id: String,
    level: Level,
}

#[derive(Debug)]
pub struct FinishedCheck {
    id: String,
    check: LevelCheck,
}

impl PendingCheck {
    pub fn run(self, cancelled: &AtomicBool) -> Result<FinishedCheck, Fault> {
        let check = match assess(&self.level, cancelled).map(|found| found.meets_par) {
            Ok(Some(true)) => LevelCheck::ThreeStars,
            Ok(Some(false)) => LevelCheck::ParsNotMet,
            Ok(None) => LevelCheck::Winnable,
            Err(NoDesign::Impossible(proof)) => LevelCheck::Impossible { proof: proof.message },
            Err(NoDesign::NotFound) => LevelCheck::NotFound,
            Err(NoDesign::Cancelled) => return Err(Fault::Cancelled),
        };
        Ok(FinishedCheck { id: self.id, check })
    }
}

impl PackEditor {
    /// For the first finished level that has no check yet.
    pub fn next_check(&self) -> Option<PendingCheck> {
        let mut entries = self.history.present().entries.iter();
        let entry = entries.find(|entry| entry.lack.is_none() && !self.checks.contains_key(&entry.id))?;
        Some(PendingCheck { id: entry.id.clone(), level: entry.level.clone() })
    }

    pub fn accept(&mut self, FinishedCheck { id, check }: FinishedCheck) {
        self.checks.insert(id, check);
    }
}

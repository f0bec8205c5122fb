//! A design or moves that came with a level code. They are someone else's until the player changes them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::Report;
use greenwave_traffic::file::design_as_json;
use greenwave_traffic::{Design, Level};

use super::work::{fit_design, saved_moves};
use super::{Opening, Play, Table};
use crate::Fault;
use crate::code::Solution;
use crate::open::FileReport;
use crate::traffic::Playback;

/// A design that is not on the board, to be run away from the table.
#[derive(Debug, Clone)]
pub struct Trial {
    level: Arc<Level>,
    design: Design,
}

impl Trial {
    /// Nothing, if `cancelled` is set first.
    pub fn run(self, cancelled: &AtomicBool) -> Option<Report> {
        Playback::record(self.level, &self.design, cancelled).map(|run| run.report().clone())
    }
}

impl Table {
    /// What is on the table. Work that came with it goes into a slot of its own, and not on the board.
    pub(super) fn opening_with(
        &mut self,
        solution: Option<Solution>,
        warnings: FileReport,
    ) -> Result<Opening, Fault> {
        let named_work = match (&self.play, solution) {
            (Some(Play::Traffic { session, .. }), Some(Solution::Design(design))) => {
                Some(("Shared design", design_as_json(&design, session.level())))
            }
            (Some(Play::Parking(play)), Some(Solution::Moves(moves))) => {
                Some(("Shared solution", saved_moves(&moves, play.session.start())))
            }
            _ => None,
        };
        let shared_slot = named_work.zip(self.place.as_ref()).and_then(|((name, work), place)| {
            let record = self.saves.change(&place.source);
            if record.slots.iter().all(|slot| *slot.work != work) {
                record.add_shared(name, work.clone());
            }
            let is_on_board = record.work(&record.current) == Some(&work);
            record.slots.iter().find(|slot| *slot.work == work && !is_on_board).map(|slot| slot.name.clone())
        });
        Ok(Opening { warnings, shared_slot, ..self.opening()? })
    }

    /// The design of this name, to find out how it fares. That earns nothing.
    pub fn trial(&mut self, name: &str) -> Result<Trial, Fault> {
        let level = self.traffic()?.level().clone();
        let record = self.saves.checked_out(&self.place.as_ref().ok_or(Fault::Cancelled)?.source);
        let (design, _) = fit_design(record.work(name).ok_or(Fault::Cancelled)?, &level);
        Ok(Trial { level, design })
    }
}

//! A design or moves that came with a level code. They are someone else's until the player changes them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::Report;
use greenwave_traffic::file::design_as_json;
use greenwave_traffic::{Design, Level};
use greenwave_words::message;

use super::Library;
use crate::Fault;
use crate::code::Solution;
use crate::play::work::{fit_design, saved_moves};
use crate::play::{Mode, OpenLevel, RecordLink};
use crate::traffic::Playback;

/// A design that is not on the board, to be run in the background.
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

impl Library {
    /// Puts work that came with a level into a slot of its own. Returns the slot's name, unless it is on the board.
    pub(crate) fn add_shared_work(&mut self, level: &OpenLevel, solution: Solution) -> Option<String> {
        let (name, work) = match (&level.mode, solution) {
            (Mode::Traffic { session, .. }, Solution::Design(design)) => {
                (message!(SlotSharedDesign), design_as_json(&design, session.level()))
            }
            (Mode::Parking(lot), Solution::Moves(moves)) => {
                (message!(SlotSharedSolution), saved_moves(&moves, lot.session.start()))
            }
            _ => return None,
        };
        let record = self.saves.change(level.source()?);
        if record.slots.iter().all(|slot| *slot.work != work) {
            record.add_shared(&name.to_string(), work.clone());
        }
        let is_on_board = record.work(&record.current) == Some(&work);
        record.slots.iter().find(|slot| *slot.work == work && !is_on_board).map(|slot| slot.name.clone())
    }

    pub(crate) fn trial(&self, open: &mut OpenLevel, name: &str) -> Result<Trial, Fault> {
        let level = open.traffic()?.level().clone();
        let record = self.saves.checked_out(open.source().ok_or_else(RecordLink::missing)?);
        let (design, _) = fit_design(record.work(name).ok_or(Fault::Cancelled)?, &level);
        Ok(Trial { level, design })
    }
}

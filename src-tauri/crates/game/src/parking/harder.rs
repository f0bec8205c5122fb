//! Making a draft of a lot harder.

use std::sync::atomic::AtomicBool;

use greenwave_parking::{Lot, NotHarder, harder, write};
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::job::go_on_unless;
use crate::Fault;
use crate::editor::Editor;
use crate::open::Opened;

/// The search for a harder lot, which runs apart from the editor.
#[derive(Debug)]
pub struct HarderJob(Lot);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct HarderLot {
    /// For [`crate::editor::LotEdit::Replace`].
    pub lot: String,
    pub par: u32,
    /// How many vehicles are new, and how many have another lane or length. The rest have at most been slid.
    pub added: usize,
    pub changed: usize,
}

impl HarderJob {
    /// Refuses a draft that lacks something.
    pub fn of(editor: &Editor) -> Result<Self, Fault> {
        match editor.level()? {
            Opened::Parking(mut pack) => Ok(Self(pack.swap_remove(0).lot)),
            Opened::Traffic(_) => Err(Fault::wrong_mode("a draft of a lot")),
        }
    }

    pub fn run(self, seed: u64, cancel: &AtomicBool) -> Result<HarderLot, Fault> {
        let made = harder(&self.0, seed, &mut |_| go_on_unless(cancel)).map_err(|why| match why {
            NotHarder::Stopped => Fault::Cancelled,
            NotHarder::Unwinnable => Fault::refused(message!(HarderUnwinnable)),
            NotHarder::TooLarge => Fault::refused(message!(HarderTooLarge)),
            _ => Fault::refused(message!(HarderNoneFound)),
        })?;
        let (before, after) = (&self.0.vehicles, &made.lot.vehicles);
        let changed = before.iter().zip(after).filter(|(one, other)| !one.slides_like(other)).count();
        Ok(HarderLot { lot: write(&made.lot), par: made.par, added: after.len() - before.len(), changed })
    }
}

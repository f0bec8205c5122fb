//! The lots that "New puzzle" has made, which the menu lists so that they can be continued.

use greenwave_parking::Lot;

use super::Library;
use crate::open::Opened;
use crate::saves::{MOST_MADE_LOTS, Source, Star};

impl Library {
    pub(crate) fn made_lot(&mut self, source: &Source) -> Option<Lot> {
        let Opened::Parking(mut pack) = self.saved_level(source)? else { return None };
        Some(pack.pop()?.lot)
    }

    /// Puts a lot first in the list. Room is made by the oldest that is won or untouched, if there is one.
    pub(crate) fn list_made_lot(&mut self, source: Source) {
        let mut others: Vec<_> = self.saves.profile().made_lots().filter(|it| *it != source).collect();
        while others.len() >= MOST_MADE_LOTS {
            let idle = others.iter().rposition(|other| !self.is_under_way(other));
            others.remove(idle.unwrap_or(others.len() - 1));
        }
        others.insert(0, source);
        self.saves.change_profile().set_made_lots(&others);
    }

    fn is_under_way(&mut self, source: &Source) -> bool {
        let record = self.saves.read(source);
        !record.stars.contains(&Star::Won)
            && record.slots.iter().any(|slot| slot.work["moves"].get(0).is_some())
    }
}

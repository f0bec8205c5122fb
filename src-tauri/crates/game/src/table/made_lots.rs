//! The lots that "New puzzle" has made, which the menu lists so that they can be continued.

use greenwave_parking::Lot;

use super::{LotOrigin, Opening, Table};
use crate::Fault;
use crate::open::Opened;
use crate::parking::Tier;
use crate::saves::{MOST_MADE_LOTS, Source, Star};

impl Table {
    pub(super) fn open_made_lot(&mut self, tier: Tier, id: String) -> Result<Opening, Fault> {
        let lot = self.made_lot(&Source::Lot { tier, id });
        self.open_lot(
            LotOrigin::Generated { tier },
            lot.ok_or_else(|| Fault::refused("That lot is no longer there."))?,
        )
    }

    pub(super) fn made_lot(&mut self, source: &Source) -> Option<Lot> {
        let Opened::Parking(mut pack) = self.saved_level(source)? else { return None };
        Some(pack.pop()?.lot)
    }

    /// Puts a lot first in the list. Room is made by the oldest that is won or untouched, if there is one.
    pub(super) fn list_made_lot(&mut self, source: Source) {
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

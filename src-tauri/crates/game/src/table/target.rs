//! Choosing another target in a lot whose file may have been misread.

use super::{Opening, Table};
use crate::Fault;
use crate::saves::News;

impl Table {
    /// The names of the vehicles that may be made the target. A lot of the game's own has none.
    pub fn possible_targets(&mut self) -> Result<Vec<String>, Fault> {
        let is_saved = self.place.is_some();
        let play = self.parking()?;
        let lot = play.session.start();
        let possible = (0..lot.vehicles.len())
            .filter(|&it| is_saved && play.is_from_file() && lot.with_target(it).is_some());
        let mut names: Vec<_> = possible.map(|it| lot.vehicles[it].name.to_string()).collect();
        names.sort_unstable();
        Ok(names)
    }

    /// Opens the lot again with this target, which it then keeps.
    pub fn choose_target(&mut self, name: &str) -> Result<Opening, Fault> {
        if !self.possible_targets()?.iter().any(|it| it == name) {
            return Err(Fault::refused(format!("“{name}” can't be the target.")));
        }
        let place = self.place.as_ref().ok_or(Fault::Cancelled)?;
        self.saves.change(&place.source).target = Some(name.into());
        let number = self.parking()?.number();
        let opening = self.open_pack_lot(number)?;
        self.saves.withdraw(&News::LevelChanged);
        Ok(opening)
    }
}

//! Going from one parking lot to another, and choosing another target in a lot whose file may have been misread.

use std::sync::Arc;

use greenwave_parking::{Lot, Puzzle};
use greenwave_words::message;

use super::Game;
use crate::Fault;
use crate::parking::Tier;
use crate::play::{LotOrigin, Mode, OpenLevel, OpenLot, Opening, RecordLink};
use crate::saves::{News, Source, Star};

impl Game {
    /// `number` counts from 1.
    pub fn open_built_in_lot(&mut self, tier: Tier, number: usize) -> Result<Opening, Fault> {
        self.open_in_pack(LotOrigin::BuiltIn { tier }, tier.puzzles().into(), number, None)
    }

    /// Opens a lot that belongs to no pack.
    pub fn open_lot(&mut self, origin: LotOrigin, lot: Lot) -> Result<Opening, Fault> {
        self.open_in_pack(origin, vec![lot.into()].into(), 1, None)
    }

    pub(super) fn open_made_lot(&mut self, tier: Tier, id: String) -> Result<Opening, Fault> {
        let lot = self.library.made_lot(&Source::Lot { tier, id });
        self.open_lot(LotOrigin::Generated { tier }, lot.ok_or_else(|| Fault::refused(message!(LotGone)))?)
    }

    /// Opens another lot of the pack that is open.
    pub fn open_pack_lot(&mut self, number: usize) -> Result<Opening, Fault> {
        let sibling = self.level.as_ref().and_then(OpenLevel::source).cloned();
        let lot = self.level()?.parking()?;
        let (origin, pack) = (lot.origin.clone(), lot.pack.clone());
        self.open_in_pack(origin, pack, number, sibling.as_ref())
    }

    /// After a tier's last lot comes the next tier's first.
    pub fn open_next_lot(&mut self) -> Result<Opening, Fault> {
        let lot = self.level()?.parking()?;
        let number = lot.number + 1;
        match lot.next_tier() {
            Some(tier) if number > lot.pack.len() => self.open_built_in_lot(tier, 1),
            _ => self.open_pack_lot(number),
        }
    }

    /// `sibling` is the source of another lot of the same pack, if one is open.
    fn open_in_pack(
        &mut self,
        origin: LotOrigin,
        pack: Arc<Vec<Puzzle>>,
        number: usize,
        sibling: Option<&Source>,
    ) -> Result<Opening, Fault> {
        let lot = OpenLot::new(origin, pack, number)?;
        let source = lot.source_of(number, sibling);
        if matches!(lot.origin, LotOrigin::Generated { .. }) {
            self.library.list_made_lot(source.clone());
        }
        Ok(self.open(source, Mode::parking(lot)).opening())
    }

    /// The stars that the player has for each lot on [`OpenLot::page`].
    pub fn pack_stars(&mut self, number: usize) -> Result<Vec<Vec<Star>>, Fault> {
        let (level, library) = self.level_and_library()?;
        let sibling = level.source().ok_or_else(RecordLink::missing)?.clone();
        let lot = level.parking()?;
        Ok(lot.numbers_on_page(number).map(|it| library.stars(&lot.source_of(it, Some(&sibling)))).collect())
    }

    /// The names of the vehicles that may be made the target. A play-test has none, since the choice is saved.
    pub fn possible_targets(&mut self) -> Result<Vec<String>, Fault> {
        let level = self.level()?;
        let names = level.parking()?.possible_targets();
        Ok(if level.link.is_some() { names } else { Vec::new() })
    }

    /// Opens the lot again with this target, which it then keeps.
    pub fn choose_target(&mut self, name: &str) -> Result<Opening, Fault> {
        if !self.possible_targets()?.iter().any(|it| it == name) {
            return Err(Fault::refused(message!(LotTargetRefused { name })));
        }
        let (level, library) = self.level_and_library()?;
        library.set_target(level.source().ok_or_else(RecordLink::missing)?, name);
        let number = level.parking()?.number;
        let opening = self.open_pack_lot(number)?;
        self.library.withdraw(&News::LevelChanged);
        Ok(opening)
    }
}

//! Going from one parking lot to another, and choosing another target in a lot whose file may have been misread.

use greenwave_parking::{Lot, Puzzle};
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::Game;
use crate::library::TierPage;
use crate::parking::{self, Browser, LotFilter, LotListing, Pack, Tier};
use crate::play::{LOTS_ON_PAGE, LotOrigin, Mode, OpenLevel, OpenLot, Opening, PackEntry, RecordLink};
use crate::saves::{News, Source, Star};
use crate::{Fault, daily};

/// One page of the pack that is open.
#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct PackList {
    pub listing: LotListing,
    /// For each of the listing's numbers, the lot and the player's stars for it.
    pub lots: Vec<(PackEntry, Vec<Star>)>,
}

impl Game {
    /// `number` counts from 1.
    pub fn open_built_in_lot(&mut self, tier: Tier, number: usize) -> Result<Opening, Fault> {
        self.open_in_pack(LotOrigin::BuiltIn { tier }, tier.into(), number, None)
    }

    /// Opens a lot that belongs to no pack.
    pub fn open_lot(&mut self, origin: LotOrigin, lot: Lot) -> Result<Opening, Fault> {
        self.open_in_pack(origin, vec![Puzzle::from(lot)].into(), 1, None)
    }

    pub(super) fn open_made_lot(&mut self, tier: Tier, id: String) -> Result<Opening, Fault> {
        let lot = self.library.made_lot(&Source::Lot { tier, id });
        self.open_lot(LotOrigin::Generated { tier }, lot.ok_or_else(|| Fault::refused(message!(LotGone)))?)
    }

    /// A lot that has been opened once comes from its record, so a changed generator can't take it away.
    pub(super) fn open_daily_lot(&mut self, date: String) -> Result<Opening, Fault> {
        let day = daily::date(&date).ok_or_else(|| Fault::broken("that is not a date"))?;
        let name = message!(TitleDailyLot { date: date.as_str() }).to_string();
        let source = Source::DailyLot { date };
        let lot = self.library.made_lot(&source).unwrap_or_else(|| parking::daily::lot(day));
        let origin = LotOrigin::Generated { tier: Tier::of_par(parking::daily::par(day)) };
        let lot = OpenLot::new(origin, vec![Puzzle::from(lot.with_name(&name))].into(), 1)?;
        Ok(self.open(source, Mode::parking(lot)).opening())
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
        pack: Pack,
        number: usize,
        sibling: Option<&Source>,
    ) -> Result<Opening, Fault> {
        let lot = OpenLot::new(origin, pack, number)?;
        let source = lot.source_of(number, sibling);
        if matches!((&lot.origin, &source), (LotOrigin::Generated { .. }, Source::Lot { .. })) {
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

    /// The page of the open pack that has lot `around`, or the nearest lot that passes the filter.
    pub fn pack_list(&mut self, filter: LotFilter, around: usize) -> Result<PackList, Fault> {
        let (level, library) = self.level_and_library()?;
        let sibling = level.source().ok_or_else(RecordLink::missing)?.clone();
        let lot = level.parking()?;
        let stars = library.lot_stars(lot.pack.record_keys(|it| lot.source_of(it, Some(&sibling)).key()));
        let browser =
            Browser { pack: &lot.pack, stars: &stars, open: Some(lot.number), page_size: LOTS_ON_PAGE };
        let listing = browser.listing(filter, around);
        let earned = listing.numbers.iter().map(|number| stars[number - 1].list().into());
        let lots = lot.entries(listing.numbers.clone()).into_iter().zip(earned).collect();
        Ok(PackList { listing, lots })
    }

    /// [`Self::pack_list`], for a tier in the menu. Without `around`, it is the page of the lot to play next.
    pub fn tier_page(&mut self, tier: Tier, filter: LotFilter, around: Option<usize>) -> TierPage {
        self.library.tier_page(tier, filter, around, self.level.as_ref().and_then(OpenLevel::source))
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

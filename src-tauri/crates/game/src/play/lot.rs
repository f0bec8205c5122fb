//! An open parking lot: where it came from, the pack around it, and the help taken.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_parking::Lot;
use greenwave_words::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Scene;
use super::work::lot_edition;
use crate::Fault;
use crate::parking::{Advice, Finding, Job, LotView, MoveList, Pack, Par, ParSearch, Session, Tier};
use crate::saves::Source;

/// The page never gets more of a pack than this at once, however large the pack is.
pub(crate) const PAGE: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LotOrigin {
    BuiltIn { tier: Tier },
    Generated { tier: Tier },
    File { name: String },
}

impl LotOrigin {
    pub(crate) fn file(path: &str) -> Self {
        Self::File { name: Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into() }
    }
}

/// What a player can ask the solver for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LotHelp {
    Hint,
    Solution,
}

/// What stays the same while a lot is played.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LotSetting {
    pub title: String,
    pub origin: LotOrigin,
    /// Its place in its pack, from 1.
    pub number: usize,
    pub has_next: bool,
    /// The part of the pack that it is in. A lot on its own is a pack of one.
    pub page: PackPage,
}

/// The position, the hints taken since the lot was opened, and whether this try has seen the solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LotStanding {
    #[serde(serialize_with = "crate::parking::with_picture")]
    #[ts(as = "crate::parking::LotWithPicture")]
    pub lot: LotView,
    pub hints: usize,
    pub saw_solution: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct PackPage {
    /// The number of the first lot here, from 1.
    pub first: usize,
    /// How many lots the whole pack has.
    pub total: usize,
    pub lots: Vec<PackEntry>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct PackEntry {
    #[serde(serialize_with = "crate::parking::with_thumbnail")]
    #[ts(as = "crate::parking::LotWithThumbnail")]
    pub lot: LotView,
    /// The par that the file states, unchecked, or else the one that has been found.
    pub moves: Option<u32>,
}

/// A pack, with one of its lots in play.
#[derive(Debug)]
pub struct OpenLot {
    pub(crate) origin: LotOrigin,
    pub(crate) pack: Pack,
    pub(crate) number: usize,
    pub session: Session,
    /// Asking again in the same position is the same hint.
    hinted: Vec<Lot>,
    pub(crate) saw_solution: bool,
    /// Set when the lot is closed, for [`Self::par_search`].
    left: Arc<AtomicBool>,
}

impl Drop for OpenLot {
    fn drop(&mut self) {
        self.left.store(true, Ordering::Relaxed);
    }
}

impl OpenLot {
    pub(crate) fn new(origin: LotOrigin, pack: Pack, number: usize) -> Result<Self, Fault> {
        let missing = || Fault::refused(message!(LotNotInPack { number, last: pack.len() }));
        let session = Session::new(pack.lot(number).ok_or_else(missing)?);
        Ok(Self {
            origin,
            pack,
            number,
            session,
            hinted: Vec::new(),
            saw_solution: false,
            left: Arc::default(),
        })
    }

    /// The names of the vehicles that may be made the target. A lot of the game's own has none.
    pub(crate) fn possible_targets(&self) -> Vec<String> {
        let (lot, is_from_file) = (self.session.start(), matches!(self.origin, LotOrigin::File { .. }));
        let possible = (0..lot.vehicles.len()).filter(|&it| is_from_file && lot.with_target(it).is_some());
        let mut names: Vec<_> = possible.map(|it| lot.vehicles[it].name.to_string()).collect();
        names.sort_unstable();
        names
    }

    /// Starts afresh with the vehicle of this name as the target, if it can be that.
    pub(crate) fn set_target(&mut self, name: &str) {
        let start = self.session.start();
        if let Some(lot) =
            start.find(name).filter(|&it| start.runner() != Some(it)).and_then(|it| start.with_target(it))
        {
            self.session = Session::new(lot);
        }
    }

    /// Goes back to the start, for a new try that can earn every star.
    pub fn restart(&mut self) {
        self.session.restart();
        self.saw_solution = false;
    }

    pub(crate) fn title(&self) -> String {
        let number = self.number;
        match (&self.origin, self.session.start().name()) {
            (_, Some(name)) => name.into(),
            (LotOrigin::BuiltIn { tier }, _) => message!(TitleBuiltInLot { tier: tier.name(), number }),
            (LotOrigin::Generated { tier }, _) => message!(TitleNewPuzzle { tier: tier.name() }),
            (LotOrigin::File { name }, _) if self.pack.len() > 1 => message!(TitleLotInPack { name, number }),
            (LotOrigin::File { name }, _) => name.into(),
        }
        .to_string()
    }

    pub fn scene(&self) -> Scene {
        let (title, number) = (self.title(), self.number);
        let has_next = number < self.pack.len() || self.next_tier().is_some();
        let setting =
            LotSetting { title, origin: self.origin.clone(), number, has_next, page: self.page(number) };
        Scene::Parking { setting, standing: self.standing() }
    }

    pub fn standing(&self) -> LotStanding {
        LotStanding { lot: self.session.view(), hints: self.hinted.len(), saw_solution: self.saw_solution }
    }

    /// The page that holds the lot with this number, or the nearest page.
    pub fn page(&self, number: usize) -> PackPage {
        let numbers = self.numbers_on_page(number);
        PackPage { first: *numbers.start(), total: self.pack.len(), lots: self.entries(numbers) }
    }

    pub(crate) fn entries(&self, numbers: impl IntoIterator<Item = usize>) -> Vec<PackEntry> {
        let entry =
            |it| Some(PackEntry { lot: Session::new(self.pack.lot(it)?).view(), moves: self.pack.par(it) });
        numbers.into_iter().filter_map(entry).collect()
    }

    /// The solution that has been shown, in writing. It is empty in a try that has seen none.
    pub fn solution_list(&self) -> MoveList {
        if self.saw_solution { self.session.solution_list() } else { MoveList::default() }
    }

    /// The search for the pars of the pack's other lots.
    pub fn pack_par_search(&self) -> ParSearch {
        self.pack.par_search()
    }

    /// The lot as it starts, if a board line can hold it.
    pub fn board_line(&self) -> Option<String> {
        greenwave_parking::board_line(self.session.start())
    }

    /// The tier in which to look for another puzzle like this one.
    pub fn tier(&self) -> Tier {
        match (&self.origin, self.session.par()) {
            (LotOrigin::BuiltIn { tier } | LotOrigin::Generated { tier }, _) => *tier,
            (_, Par::Exact { moves } | Par::AtMost { moves }) => Tier::of_par(moves),
            _ => Tier::Learner,
        }
    }

    /// The numbers of the lots on [`Self::page`].
    pub(crate) fn numbers_on_page(&self, number: usize) -> RangeInclusive<usize> {
        let skipped = (number.clamp(1, self.pack.len()) - 1) / PAGE * PAGE;
        skipped + 1..=self.pack.len().min(skipped + PAGE)
    }

    /// Whose record a lot of this pack has. `in_pack` is the source of any lot of the pack.
    pub(crate) fn source_of(&self, number: usize, in_pack: Option<&Source>) -> Source {
        let id = || self.pack.lot(number).as_ref().map(lot_edition).unwrap_or_default();
        match (&self.origin, in_pack) {
            (_, Some(only)) if self.pack.len() == 1 => only.clone(),
            (&LotOrigin::BuiltIn { tier }, _) if self.pack.len() > 1 => tier.rows()[number - 1].source(tier),
            (&LotOrigin::BuiltIn { tier } | &LotOrigin::Generated { tier }, _) => {
                Source::Lot { tier, id: id() }
            }
            (_, Some(Source::File { path, .. })) => Source::File { path: path.clone(), number },
            _ => Source::Text { id: id() },
        }
    }

    pub(crate) fn next_tier(&self) -> Option<Tier> {
        let LotOrigin::BuiltIn { tier } = self.origin else { return None };
        Tier::ALL.into_iter().find(|other| *other > tier)
    }

    /// The search for par, and the flag that ends it when the lot is left. It has a flag of its own so that
    /// asking for a hint, or cancelling one, doesn't cost the player the par.
    pub fn par_search(&self) -> (Job, Arc<AtomicBool>) {
        (self.session.par_job(), self.left.clone())
    }

    /// Turns a finished search into the help that was asked for, and notes that it was given.
    pub fn give(&mut self, help: LotHelp, finding: Finding) -> Advice {
        let advice = self.session.accept(finding);
        if matches!(&advice, Advice::Solution { moves, .. } if !moves.is_empty()) {
            match help {
                LotHelp::Solution => self.saw_solution = true,
                LotHelp::Hint if self.hinted.contains(self.session.lot()) => {}
                LotHelp::Hint => self.hinted.push(self.session.lot().clone()),
            }
        }
        advice
    }
}

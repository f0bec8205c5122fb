//! The lots of a tier or of a file.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use greenwave_parking::{Limits, Lot, Puzzle, Verdict, solve};

use super::Tier;
use super::job::go_on_unless;

/// Enough for nearly every lot up to 7×7. A larger search would hold up the rest of the pack.
const PAR_LIMITS: Limits = Limits { positions: 300_000, bytes: 128 << 20 };

/// Never empty. Lots are numbered from 1. A clone costs nothing, and shares what has been found out.
#[derive(Debug, Clone)]
pub(crate) struct Pack(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    lots: Lots,
    /// Each is set once it is stated or has been searched for.
    pars: Vec<OnceLock<Option<u32>>>,
    record_keys: OnceLock<Vec<String>>,
}

#[derive(Debug)]
enum Lots {
    /// Each is read only when it is needed.
    BuiltIn(Tier),
    Read(Vec<Lot>),
}

impl From<Tier> for Pack {
    fn from(tier: Tier) -> Self {
        static TIERS: [OnceLock<Pack>; Tier::ALL.len()] = [const { OnceLock::new() }; Tier::ALL.len()];
        let pack = || Self::new(Lots::BuiltIn(tier), tier.rows().iter().map(|row| Some(row.par)));
        TIERS[tier as usize].get_or_init(pack).clone()
    }
}

impl From<Vec<Puzzle>> for Pack {
    fn from(puzzles: Vec<Puzzle>) -> Self {
        let (lots, pars): (_, Vec<_>) = puzzles.into_iter().map(|it| (it.lot, it.stated_moves)).unzip();
        Self::new(Lots::Read(lots), pars)
    }
}

impl Pack {
    fn new(lots: Lots, stated: impl IntoIterator<Item = Option<u32>>) -> Self {
        let par = |stated: Option<u32>| stated.map_or_else(OnceLock::new, |_| stated.into());
        let pars = stated.into_iter().map(par).collect();
        Self(Arc::new(Shared { lots, pars, record_keys: OnceLock::new() }))
    }

    pub fn len(&self) -> usize {
        self.0.pars.len()
    }

    pub fn lot(&self, number: usize) -> Option<Lot> {
        let index = number.checked_sub(1)?;
        match &self.0.lots {
            Lots::BuiltIn(tier) => tier.rows().get(index).map(|row| row.lot()),
            Lots::Read(lots) => lots.get(index).cloned(),
        }
    }

    /// As the file states it, unchecked, or as a [`ParSearch`] has proven it.
    pub fn par(&self, number: usize) -> Option<u32> {
        *self.0.pars[number - 1].get()?
    }

    /// How many lots a [`ParSearch`] has yet to look at.
    pub fn pending_pars(&self) -> usize {
        self.0.pars.iter().filter(|par| par.get().is_none()).count()
    }

    pub fn par_search(&self) -> ParSearch {
        ParSearch(self.clone())
    }

    /// The keys of the lots' records. `key_of` is asked only once for each number.
    pub fn record_keys(&self, key_of: impl Fn(usize) -> String) -> &[String] {
        self.0.record_keys.get_or_init(|| (1..=self.len()).map(key_of).collect())
    }
}

/// The search for the pars that a pack's file doesn't state.
#[derive(Debug)]
pub struct ParSearch(Pack);

impl ParSearch {
    /// The pack learns each par as it is found, so a later search goes on where a cancelled one has stopped.
    /// `report` is called after each lot.
    pub fn run(self, cancel: &AtomicBool, mut report: impl FnMut()) {
        let Shared { lots: Lots::Read(lots), pars, .. } = &*self.0.0 else { return };
        for (lot, par) in lots.iter().zip(pars).filter(|(_, par)| par.get().is_none()) {
            let verdict = solve(lot, PAR_LIMITS, &mut |_| go_on_unless(cancel));
            if cancel.load(Ordering::Relaxed) {
                return;
            }
            par.get_or_init(|| match verdict {
                Verdict::Solved(solution) if solution.shortest => Some(solution.moves.len() as u32),
                _ => None,
            });
            report();
        }
    }
}

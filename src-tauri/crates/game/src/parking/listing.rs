//! A pack as the player browses it: how much of it is solved, and one page of the lots that pass a filter.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Pack;
use crate::saves::LotStars;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[non_exhaustive]
pub struct LotFilter {
    /// Only the lots of this par.
    pub par: Option<u32>,
    /// Only those that have not been won.
    pub unsolved: bool,
}

/// Lots are named by their numbers in the pack, whatever the filter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LotListing {
    /// Of the whole pack.
    pub tally: LotTally,
    /// Of the lots of each par, from the lowest.
    pub pars: Vec<(u32, LotTally)>,
    /// How many lots have a par that is still to be searched for.
    pub pending: usize,
    /// How many lots pass the filter, and how many of those are on earlier pages.
    pub matching: usize,
    pub skipped: usize,
    /// The lots on this page.
    pub numbers: Vec<usize>,
    /// A lot on the page before, and one on the page after.
    pub earlier: Option<usize>,
    pub later: Option<usize>,
    /// The first lot after the open one that passes the filter, going round at the end.
    pub next: Option<usize>,
    /// The first of those that has not been won.
    pub next_unsolved: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct LotTally {
    pub lots: usize,
    pub solved: usize,
    pub stars: usize,
}

impl LotTally {
    pub(crate) fn of(stars: &[LotStars]) -> Self {
        let mut tally = Self::default();
        stars.iter().for_each(|&stars| tally.add(stars));
        tally
    }

    fn add(&mut self, stars: LotStars) {
        self.lots += 1;
        self.solved += usize::from(stars.won);
        self.stars += stars.list().len();
    }
}

/// A pack with the player's stars for each of its lots.
pub(crate) struct Browser<'a> {
    pub pack: &'a Pack,
    pub stars: &'a [LotStars],
    /// The number of the lot that is open, if it is one of these.
    pub open: Option<usize>,
    pub page_size: usize,
}

impl Browser<'_> {
    /// The page that has lot `around`, or else the first after it that passes the filter, or else the last page.
    pub fn listing(&self, filter: LotFilter, around: usize) -> LotListing {
        let is_solved = |number: usize| self.stars[number - 1].won;
        let mut pars = BTreeMap::<u32, LotTally>::new();
        let mut matching = Vec::new();
        for (number, &stars) in (1..).zip(self.stars) {
            let par = self.pack.par(number);
            if let Some(par) = par {
                pars.entry(par).or_default().add(stars);
            }
            // The open lot stays in sight when it is won.
            let is_wanted = !(filter.unsolved && stars.won) || self.open == Some(number);
            if is_wanted && filter.par.is_none_or(|wanted| par == Some(wanted)) {
                matching.push(number);
            }
        }

        let place = matching.partition_point(|&it| it < around).min(matching.len().saturating_sub(1));
        let skipped = place - place % self.page_size;
        let (before, after) = matching.split_at(matching.partition_point(|&it| Some(it) <= self.open));
        let onward = after.iter().chain(before).copied().filter(|&it| Some(it) != self.open);
        LotListing {
            tally: LotTally::of(self.stars),
            pars: pars.into_iter().collect(),
            pending: self.pack.pending_pars(),
            matching: matching.len(),
            skipped,
            numbers: matching.iter().copied().skip(skipped).take(self.page_size).collect(),
            earlier: skipped.checked_sub(1).map(|place| matching[place]),
            later: matching.get(skipped + self.page_size).copied(),
            next: onward.clone().next(),
            next_unsolved: onward.clone().find(|&it| !is_solved(it)),
        }
    }
}

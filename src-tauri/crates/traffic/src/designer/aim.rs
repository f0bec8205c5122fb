//! What makes one candidate better than another.

use std::collections::BTreeSet;

use super::judge::{Candidate, Verdict};
use super::layout::Layout;
use super::luck::Luck;
use super::timing::LONG_GREEN;
use crate::design::ROAD_PRICE;
use crate::route::routes;
use crate::{Cell, Design, Level, Money, Piece, Signal};

#[derive(Debug, Clone, Copy)]
pub(super) enum Aim<'a> {
    /// Any sturdy winner.
    Win,
    Cost,
    Delay,
    /// The least change to a player's design.
    Keep(&'a Original<'a>),
}

/// The order of winners, the lowest first. Each field counts only among equals in those above it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub luck: Luck,
    /// A lane that is used in both directions is a last resort.
    head_on: bool,
    /// So is anything else that the game warns against.
    warnings: u32,
    score: (i64, i64),
}

impl Aim<'_> {
    /// Bends count for a little, so that roads run straight.
    pub fn rank(self, candidate: &Candidate) -> Rank {
        let Verdict { delay, luck, warnings, .. } = candidate.verdict;
        let (cost, bends) = (candidate.cost(), candidate.layout.bends as i64);
        let score = match self {
            Self::Win | Self::Cost => (cost, delay + 400 * bends),
            Self::Delay => (delay + cost / 500 + 4 * bends, cost),
            Self::Keep(original) => {
                (original.upheaval(candidate) + 60 * bends + cost / 20 + original.quirks(candidate), delay)
            }
        };
        Rank { luck, head_on: candidate.layout.head_on > 0, warnings, score }
    }

    /// Counts a win that is too slow for this aim as a loss.
    pub fn sharpen(self, verdict: Verdict) -> Verdict {
        match self {
            Self::Keep(&Original { longest_delay: Some(limit), .. })
                if verdict.won && verdict.delay > limit =>
            {
                Verdict { won: false, shortfall: 500 * (verdict.delay - limit) / verdict.delay, ..verdict }
            }
            _ => verdict,
        }
    }
}

/// A player's design, as the thing to stay close to.
#[derive(Debug)]
pub(super) struct Original<'a> {
    pub design: &'a Design,
    /// The cells that cars drive over. The other roads can stay or go whatever the candidate.
    driven: BTreeSet<Cell>,
    /// In milliseconds.
    longest_delay: Option<i64>,
}

impl<'a> Original<'a> {
    pub fn new(level: &Level, design: &'a Design, longest_delay: Option<i64>) -> Self {
        let driven = routes(level, design).into_iter().flat_map(|route| route.cells).collect();
        Self { design, driven, longest_delay }
    }

    /// What new signals have that would puzzle the player: greens that cross, and needless offsets or long greens.
    /// New greens are more to take in than a new offset.
    fn quirks(&self, candidate: &Candidate) -> i64 {
        let new = candidate.controls.signals.iter().filter(|signal| !self.design.signals.contains(signal));
        let weight = |signal: &Signal| {
            let clashes = candidate.layout.junctions.iter().any(|junction| signal.clashes_at(junction));
            let long = signal.phases.iter().filter(|phase| phase.duration > LONG_GREEN).count() as i64;
            let has_new_greens = self.design.signals.iter().all(|known| known.phases != signal.phases);
            3000 * i64::from(clashes)
                + 20 * i64::from(has_new_greens)
                + 10 * (long + i64::from(signal.offset > 0))
        };
        new.map(weight).sum()
    }

    /// How much a candidate adds, alters and abandons, in dollars or what the trouble is worth.
    pub fn upheaval(&self, candidate: &Candidate) -> i64 {
        let (design, roads, controls) = (self.design, &candidate.layout.design.roads, &candidate.controls);
        let mut sum = 0;
        for (cell, road) in roads {
            sum += match design.roads.get(cell) {
                None => ROAD_PRICE,
                Some(known) if road.arrows.union(known.arrows) != known.arrows => 200,
                Some(_) => 0,
            };
            let had_bridge = design.roads.get(cell).is_some_and(|known| known.bridge);
            sum += if had_bridge == road.bridge { 0 } else { Piece::Bridge.price() };
        }
        let abandoned = self.driven.iter().filter(|cell| !roads.contains_key(cell)).count();

        let signs = design.all_signs();
        let new_signs = controls.signs.iter().filter(|(cell, sign)| signs.get(cell) != Some(sign));
        let old_signs = signs.iter().filter(|(cell, sign)| controls.signs.get(cell) != Some(sign));
        let new_plans = controls.signals.iter().filter(|signal| !design.signals.contains(signal));
        let is_lit = |cell: &Cell| controls.signals.iter().any(|signal| signal.lights.contains(cell));
        let new_lights = controls.signals.iter().flat_map(|signal| &signal.lights);
        let old_lights = design.signals.iter().flat_map(|signal| &signal.lights);
        let wanted = &candidate.layout.design;
        let filters = wanted.filters.iter().filter(|(cell, filter)| design.filters.get(cell) != Some(filter));
        let pieces = filters.count()
            + wanted.zebras.symmetric_difference(&design.zebras).count()
            + new_signs.count()
            + old_signs.count()
            + new_plans.count()
            + new_lights.filter(|&&cell| design.signal_at(cell).is_none()).count()
            + old_lights.filter(|cell| !is_lit(cell)).count();
        sum + ROAD_PRICE * abandoned as i64 + 300 * pieces as i64
    }
}

/// The *energy* that an annealer tries to lower, in dollars. Unlike a rank it also orders candidates that lose
/// or are too dear, because the way from one good design to a better one often leads through those.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scale<'a> {
    pub aim: Aim<'a>,
    pub budget: Money,
    /// The delay of the best winner so far, if there is one.
    pub best_delay: Option<i64>,
    /// What it weighs to use a lane in both directions.
    pub head_on: i64,
    /// What it weighs to lose with no car home.
    pub defeat: i64,
}

impl Scale<'_> {
    /// The least energy that a candidate of this cost can have.
    pub fn floor(&self, cost: Money) -> i64 {
        let over = (cost - self.budget).max(0);
        match (self.aim, self.best_delay) {
            (Aim::Cost, Some(_)) => cost,
            (Aim::Delay, Some(_)) => cost / 50 + 2 * over,
            (Aim::Keep(_), _) if over > 0 => 1500 + 2 * over,
            (Aim::Keep(_), _) => 0,
            (Aim::Win, _) | (_, None) => cost / 6 + over,
        }
    }

    pub fn shunning(&self, layout: &Layout) -> i64 {
        if layout.head_on > 0 { self.head_on } else { 0 }
    }

    pub fn energy(&self, candidate: &Candidate) -> i64 {
        let verdict = candidate.verdict;
        let shortfall = match verdict.luck {
            _ if !verdict.won => 300 + verdict.shortfall,
            Luck::OfFewSeeds => 260,
            Luck::OfSomeSeeds | Luck::OfDemand => 180,
            Luck::None => 0,
        };
        let defeat = self.defeat * shortfall / 1300 + 600 * i64::from(verdict.warnings.min(3));
        let bends = candidate.layout.bends as i64;
        let polish = verdict.delay / 25 + 25 * bends;
        let rest = match (self.aim, self.best_delay) {
            (Aim::Delay, Some(best)) => {
                let delay = if shortfall == 0 { verdict.delay } else { verdict.delay.max(best) };
                4000 * delay / (best + 300) + 10 * bends
            }
            (Aim::Keep(original), Some(_)) => {
                (original.upheaval(candidate) + original.quirks(candidate)) / 2 + defeat + polish
            }
            (Aim::Keep(original), None) => original.upheaval(candidate) / 6 + polish,
            _ => polish,
        };
        self.floor(candidate.cost()) + self.shunning(&candidate.layout) + defeat + rest
    }
}

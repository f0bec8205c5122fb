//! Tells a design that works from one that wins by luck, by running it on other seeds and with lighter traffic.

use rayon::prelude::*;

use super::Progress;
use super::judge::Work;
use crate::analysis::{CAPACITY_SEEDS, CAPACITY_STEP, MIN_CAPACITY, at_demand, wins};
use crate::{Design, Level};

/// A design must win on so many seeds after the level's own.
const SEEDS: u64 = 24;
/// The first trials catch most lucky designs, so every promising winner gets them at once.
pub(super) const SCREENING: usize = 3;
/// On a huge level, a design gets only as many trials as this much work pays for.
const MOST_WORK: Work = 40_000_000;
/// So many trials are run side by side.
const BATCH: usize = 4;

/// How much a win owes to luck, from the least.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Luck {
    /// No trial was lost. Such a design is *sturdy*.
    #[default]
    None,
    /// It wins on every seed, but loses with lighter traffic.
    OfDemand,
    OfSomeSeeds,
    /// It loses on one of the very next seeds.
    OfFewSeeds,
}

/// A run that a sturdy design wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Trial {
    percent: u32,
    /// What is added to the level's seed.
    later: u64,
    /// What it shows to lose this run, having won those before it.
    pub luck: Luck,
}

#[derive(Debug)]
pub(super) struct Trials<'a> {
    level: &'a Level,
    all: Vec<Trial>,
}

impl<'a> Trials<'a> {
    /// For a design that wins at `demand` percent on the level's seed. One that passes has that capacity.
    pub fn new(level: &'a Level, demand: u32) -> Self {
        let next = (1..CAPACITY_SEEDS).map(|later| Trial { percent: demand, later, luck: Luck::OfFewSeeds });
        let more =
            (CAPACITY_SEEDS..=SEEDS).map(|later| Trial { percent: 100, later, luck: Luck::OfSomeSeeds });
        let lighter = (MIN_CAPACITY..demand).step_by(CAPACITY_STEP as usize).rev().flat_map(|percent| {
            (0..CAPACITY_SEEDS).map(move |later| Trial { percent, later, luck: Luck::OfDemand })
        });
        Self { level, all: next.chain(more).chain(lighter).collect() }
    }

    pub fn level_of(&self, trial: Trial) -> Level {
        Level { seed: self.level.seed.wrapping_add(trial.later), ..at_demand(self.level, trial.percent) }
    }

    /// The first of the trials at `places` in the order that `design` loses, and the work of finding out.
    /// `run` is the work of one run.
    pub fn first_lost(
        &self,
        design: &Design,
        places: std::ops::Range<usize>,
        run: Work,
        progress: &Progress,
    ) -> (Option<Trial>, Work) {
        // The seed decides only when cars are due, and how soon they pull away from a red.
        let seed_matters = !design.signals.is_empty()
            || self.level.flows.iter().any(|flow| flow.jitter > 0)
            || self.level.walkers.iter().any(|it| it.jitter > 0);
        let telling = self.all.iter().copied().filter(|trial| seed_matters || trial.later == 0);
        let affordable = (MOST_WORK / run.max(1)) as usize;
        let trials: Vec<Trial> = telling.take(places.end.min(affordable)).skip(places.start).collect();
        let loses = |&trial: &Trial| !wins(&self.level_of(trial), design, &progress.cancelled);
        let batch = if trials.len() > SCREENING { BATCH } else { 1 };
        let lost = (0..)
            .step_by(batch)
            .zip(trials.chunks(batch))
            .find_map(|(before, trials)| trials.par_iter().position_first(loses).map(|place| before + place));
        let runs = lost.map_or(trials.len(), |place| place + 1);
        (lost.map(|place| trials[place]), run * runs as Work)
    }
}

//! Drafts whole towns. Annealing changes one thing for each run of the traffic, which is too slow for a large level.
//!
//! A drafter lays all ways by an estimate of their price and of the strain on their junctions, which needs no run.
//! It builds the least strained town that the budget pays for, and runs that. Wherever cars are kept waiting it tries
//! other controls, and what is still in trouble then counts as busier in the next draft.

mod estimate;
mod fitting;
mod troubles;
mod ways;

use std::sync::Arc;

use greenwave_dice::Dice;

use self::estimate::Estimate;
use self::troubles::{Trouble, lateness, troubles};
use super::controls::Controls;
use super::judge::{Candidate, Work, assemble};
use super::layout::Layout;
use super::luck::{SCREENING, Trial};
use super::pathfinder::Pathfinder;
use super::router::Way;
use super::site::Site;
use super::tester::Tester;
use crate::{Design, Money};

/// For each drafter, the cars a minute through a crossing at which it first thinks a bridge worth its price.
pub(super) const TOLERANCES: [u32; 4] = [20, 12, 30, 16];
/// After so many drafts without a better one, a drafter forgets all and lays every way anew.
const PATIENCE: u32 = 7;
/// A draft is given up after so many changes to its controls in a row that didn't help.
const FAILED_REPAIRS: u32 = 6;
/// A draft is run on the level itself, and on at most so many trials that earlier ones lost.
const HARD_TRIALS: usize = 2;

/// The work that drafters may do in a search with rounds of `round`. It grows with the level's area, from 3 rounds at
/// 15×15 and 30 at 30×30 to 158 at 64×64 and above.
pub(super) fn allowance(site: &Site, round: Work) -> Work {
    let area = (site.level.rows * site.level.columns).clamp(150, 64 * 64) as Work;
    round * (area - 150) / 25
}

#[derive(Debug)]
pub(super) struct Drafter<'a> {
    pub tester: Tester<'a>,
    pathfinder: Pathfinder<'a>,
    estimate: Estimate<'a>,
    ways: Vec<Way>,
    dice: Dice,
    /// The work at which the present draft must stop.
    until: Work,
    hard_trials: Vec<Trial>,
    /// The least lateness since the ways were last laid anew, and how many drafts have come after it.
    least_late: Option<(u64, u32)>,
    /// The draft that came nearest to a win, with its lateness.
    nearest: Option<(u64, Arc<Layout>, Controls)>,
}

impl<'a> Drafter<'a> {
    pub fn new(tester: Tester<'a>, ways: &[Way], tolerance: u32, dice: Dice) -> Self {
        Self {
            pathfinder: Pathfinder::new(tester.site),
            estimate: Estimate::new(tester.site, tolerance),
            tester,
            ways: ways.to_vec(),
            dice,
            until: 0,
            hard_trials: Vec::new(),
            least_late: None,
            nearest: None,
        }
    }

    pub fn work(&self) -> Work {
        self.tester.work + self.pathfinder.work()
    }

    fn may_work(&self) -> bool {
        self.work() < self.until && !self.tester.progress.is_cancelled()
    }

    /// Makes one draft that costs at most `budget`, with about `work` at most. A winner is among the tester's finds.
    pub fn draft(&mut self, budget: Money, work: Work) {
        self.until = self.work() + work;
        if self.least_late.is_none_or(|(_, drafts)| drafts >= PATIENCE) {
            self.estimate.forget();
            self.lay_anew();
            self.least_late = Some((u64::MAX, 0));
        }
        self.fit_ways(budget);
        let late = match self.furnish(budget) {
            Some((layout, controls)) if self.may_work() => self.repair(layout, controls, budget),
            _ => u64::MAX,
        };
        self.least_late = self.least_late.map(|(least, drafts)| match late {
            0 => (u64::MAX, 0),
            _ if late < least => (late, 0),
            _ => (least, drafts + 1),
        });
    }

    pub fn nearest_miss(&mut self) -> Option<Candidate> {
        let (_, layout, controls) = self.nearest.take()?;
        Some(self.tester.judge(layout, controls))
    }

    /// Changes the controls where cars are kept waiting, for as long as that helps. Returns the lateness that is left.
    fn repair(&mut self, layout: Arc<Layout>, mut controls: Controls, budget: Money) -> u64 {
        let mut troubles = self.troubles(&assemble(&layout, &controls), u64::MAX);
        let mut failures = 0;
        while failures < FAILED_REPAIRS && self.may_work() {
            if troubles.is_empty() {
                let Some(trial) = self.first_lost(&layout, &controls) else { break };
                self.hard_trials.insert(0, trial);
                self.hard_trials.truncate(HARD_TRIALS);
                troubles = self.troubles(&assemble(&layout, &controls), u64::MAX);
                continue;
            }
            failures += 1;
            let changed = self.changed_controls(&layout, &controls, &troubles);
            if changed != controls && layout.cost + changed.cost() <= budget {
                let left = self.troubles(&assemble(&layout, &changed), lateness(&troubles));
                if lateness(&left) < lateness(&troubles) {
                    failures = if 10 * lateness(&left) < 9 * lateness(&troubles) { 0 } else { failures };
                    (controls, troubles) = (changed, left);
                }
            }
        }
        let late = lateness(&troubles);
        self.estimate.learn(&troubles, &layout.ways);
        // It may win on the level itself, and that is better than nothing.
        if !self.hard_trials.is_empty() || late == 0 {
            self.tester.judge(Arc::clone(&layout), controls.clone());
        }
        if self.nearest.as_ref().is_none_or(|(least, ..)| late < *least) {
            self.nearest = Some((late, layout, controls));
        }
        late
    }

    /// The first trial that a winner loses.
    fn first_lost(&mut self, layout: &Arc<Layout>, controls: &Controls) -> Option<Trial> {
        let candidate = self.tester.judge(Arc::clone(layout), controls.clone());
        let Tester { site, progress, .. } = self.tester;
        // The rest are left to the record, which runs them for the best of all drafts only.
        let places = 0..if candidate.is_sturdy() { 4 * SCREENING } else { usize::MAX };
        let (lost, work) =
            site.trials.first_lost(&candidate.design(), places, candidate.verdict.work, progress);
        self.tester.work += work;
        lost
    }

    /// What goes wrong on the level and in the hard trials. It stops looking once the lateness reaches `enough`.
    fn troubles(&mut self, design: &Design, enough: u64) -> Vec<Trouble> {
        let Tester { site, progress, .. } = self.tester;
        let trials = self.hard_trials.iter().map(|&trial| site.trials.level_of(trial));
        let mut found = Vec::new();
        for level in trials.chain([site.level.clone()]) {
            if lateness(&found) < enough {
                let (more, work) = troubles(&level, design, enough - lateness(&found), progress);
                self.tester.work += work;
                found.extend(more);
            }
        }
        found
    }
}

//! Whether a traffic level can be won with all its stars, and which pars would make that so.
//!
//! Both try the same searches in the same order. So the design behind a suggested par is found again by whoever
//! assesses that level later, on any machine.

use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_traffic::analysis::Par;
use greenwave_traffic::designer::{
    DEFAULT_EFFORT, FrontDesign, Goal, NoDesign, Options, Progress, design, design_at_par, design_from,
};
use greenwave_traffic::{Design, Level, Money};

use crate::polling::polling;

/// The designer's effort where somebody is waiting.
pub(super) const QUICK: u32 = 2;

/// In hundredths: how much more than the cheapest design a par's design may cost, in order to be quicker.
const MORE_FOR_SPEED: Money = 10;
/// In hundredths: how far suggested pars lie above the figures of their design.
const COST_SLACK: Money = 3;
const DELAY_SLACK: f64 = 10.0;

/// A design that wins a level within its budget.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// One that meets both pars if any was found, and else the nearest.
    pub win: FrontDesign,
    /// Whether that design earns all three stars. Nothing, if the level has no pars.
    pub meets_par: Option<bool>,
}

/// Searches for a win, and for one that meets both pars if the level has them. It stops at the first that will do.
pub fn assess(level: &Level, cancelled: &AtomicBool) -> Result<Assessment, NoDesign> {
    assess_knowing(level, &[], cancelled)
}

/// Pars that one winning design meets together, with a little room, and that design.
pub fn suggest_par(level: &Level, cancelled: &AtomicBool) -> Result<(Par, FrontDesign), NoDesign> {
    suggest_knowing(level, &[], cancelled)
}

/// `known` are designs from earlier searches, which the level may no longer allow.
pub(super) fn assess_knowing(
    level: &Level,
    known: &[Design],
    cancelled: &AtomicBool,
) -> Result<Assessment, NoDesign> {
    let par = level.briefing.par;
    let meets = |win: &FrontDesign| par.is_none_or(|par| win.cost <= par.cost && win.mean_delay <= par.delay);
    let win = searching(level, cancelled, |search| {
        let mut wins = search.winners(known);
        if !wins.iter().any(meets) {
            let cheapest = search.cheapest(&wins)?;
            wins.push(cheapest.clone());
            if let Some(par) = par {
                let further: [&dyn Fn() -> Option<FrontDesign>; 3] = [
                    &|| search.balanced(&cheapest),
                    &|| search.quickest_within(par.cost, &cheapest),
                    &|| search.at_par(par, &cheapest),
                ];
                for attempt in further {
                    if !wins.iter().any(meets) {
                        wins.extend(attempt());
                    }
                }
            }
        }
        let excess = |win: &FrontDesign| par.map_or(0, |par| (win.cost - par.cost).max(0));
        let nearer = |a: &FrontDesign, b: &FrontDesign| {
            excess(a).cmp(&excess(b)).then(a.mean_delay.total_cmp(&b.mean_delay))
        };
        wins.into_iter().min_by(nearer).ok_or(NoDesign::NotFound)
    })?;
    Ok(Assessment { meets_par: par.map(|_| meets(&win)), win })
}

pub(super) fn suggest_knowing(
    level: &Level,
    known: &[Design],
    cancelled: &AtomicBool,
) -> Result<(Par, FrontDesign), NoDesign> {
    let win = searching(level, cancelled, |search| {
        let cheapest = search.cheapest(&search.winners(known))?;
        Ok(search.balanced(&cheapest).unwrap_or(cheapest))
    })?;
    let cost = (win.cost * (100 + COST_SLACK) / 100 + 99) / 100 * 100;
    let delay = (win.mean_delay * (100.0 + DELAY_SLACK) / 10.0 + 1.0).floor() / 10.0;
    Ok((Par { cost: cost.min(whole_budget(level)), delay }, win))
}

/// Whether each stage of the design is legal, and within that stage's budget.
pub(super) fn allows(level: &Level, design: &Design) -> bool {
    (1..=design.stage()).all(|stage| design.at_stage(stage).violations(level).is_empty())
}

fn whole_budget(level: &Level) -> Money {
    level.budget_at(level.stage_count())
}

fn searching<T>(
    level: &Level,
    cancelled: &AtomicBool,
    work: impl FnOnce(&Search) -> Result<T, NoDesign>,
) -> Result<T, NoDesign> {
    let search = Search { level, progress: Progress::default() };
    let pass_on = || {
        if cancelled.load(Ordering::Relaxed) {
            search.progress.cancel();
        }
    };
    pass_on();
    let found = polling(pass_on, || work(&search));
    if search.progress.is_cancelled() { Err(NoDesign::Cancelled) } else { found }
}

struct Search<'a> {
    level: &'a Level,
    progress: Progress,
}

fn options(goal: Goal, effort: u32) -> Options {
    let mut options = Options::default();
    (options.goal, options.effort) = (goal, effort);
    options
}

impl Search<'_> {
    fn winner(&self, design: Design) -> Option<FrontDesign> {
        allows(self.level, &design).then(|| FrontDesign::new(self.level, design))?
    }

    fn winners(&self, designs: &[Design]) -> Vec<FrontDesign> {
        designs.iter().filter_map(|design| self.winner(design.clone())).collect()
    }

    /// One of the `known` winners stands in if the search finds none.
    fn cheapest(&self, known: &[FrontDesign]) -> Result<FrontDesign, NoDesign> {
        let search = |effort| {
            let found = design(self.level, options(Goal::Cost, effort), &self.progress)?;
            self.winner(found).ok_or(NoDesign::NotFound)
        };
        match search(QUICK) {
            Err(NoDesign::NotFound) => search(DEFAULT_EFFORT)
                .or_else(|why| known.iter().min_by_key(|it| it.cost).cloned().ok_or(why)),
            found => found,
        }
    }

    /// The cheapest design may have long queues, and a delay par that it meets asks for nothing. So a little more
    /// is spent, if that takes at least a tenth off the delay.
    fn balanced(&self, cheapest: &FrontDesign) -> Option<FrontDesign> {
        let quicker = self.quickest_within(cheapest.cost * (100 + MORE_FOR_SPEED) / 100, cheapest)?;
        Some(quicker).filter(|it| it.mean_delay < 0.9 * cheapest.mean_delay)
    }

    fn quickest_within(&self, cost: Money, cheapest: &FrontDesign) -> Option<FrontDesign> {
        let mut poorer = self.level.clone();
        poorer.budget -= (whole_budget(self.level) - cost).max(0);
        if poorer.budget < 0 || cost < cheapest.cost || cheapest.mean_delay == 0.0 {
            return None;
        }
        let start = Some(&cheapest.design).filter(|_| self.level.stage_count() == 1);
        self.winner(design_from(&poorer, start, options(Goal::Delay, QUICK), &self.progress).ok()?)
    }

    fn at_par(&self, par: Par, cheapest: &FrontDesign) -> Option<FrontDesign> {
        let starter = self.level.briefing.starter.as_ref();
        self.winner(design_at_par(self.level, starter.unwrap_or(&cheapest.design), par, &self.progress)?)
    }
}

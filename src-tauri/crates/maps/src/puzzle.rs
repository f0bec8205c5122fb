//! Has the designer settle a level's traffic, budget and pars. Its work is counted, so the result is always the same.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::design::ROAD_PRICE;
use greenwave_traffic::designer::{self, Goal, Options, design_from, is_sturdy, plain_designs};
use greenwave_traffic::sim::{Ending, Simulation};
use greenwave_traffic::{Design, Level, Money};
use rayon::prelude::*;

use crate::{Cutout, NoLevel};

/// In cars a minute at the busiest gate. A lane carries few more than the last.
const LOADS: [u32; 12] = [3, 6, 8, 10, 12, 14, 16, 18, 20, 23, 26, 30];
/// The search never starts below this one of them, however badly the plain designs do.
const LIVELY: usize = 4;
/// After each load that the designer can't win, it goes down by the next of these steps.
const RETREATS: [usize; 4] = [1, 1, 2, LOADS.len()];
/// The designer's effort in finding out whether a load can be won, and in improving on a design that wins.
const TRYING: u32 = 3;
const IMPROVING: u32 = 5;
/// In percent of the cheapest design: what the design at par may cost, so that it can buy some speed.
const PAR_COST: Money = 106;
/// In percent of the dearest plain design: the budget, so that the real streets can be followed.
const BUDGET: Money = 115;
/// In percent of par: the least and the most that the budget is all the same.
const SLACK: (Money, Money) = (135, 170);
/// More than any design in a frame can cost.
const UNLIMITED: Money = 10_000_000;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Puzzle {
    pub level: Level,
    /// It earns all three stars.
    pub solution: Design,
    /// Whether direct roads with one kind of control everywhere win too, as they do where few streets meet.
    pub is_easy: bool,
}

/// Lets another thread follow [`Cutout::puzzle`] and cancel it.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    search: Mutex<Search>,
}

/// The search that is going on, which takes the whole from `from` to `to`.
#[derive(Debug, Default)]
struct Search {
    progress: Arc<designer::Progress>,
    from: f64,
    to: f64,
}

impl Progress {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::SeqCst);
        self.search().progress.cancel();
    }

    /// From 0 to 1. It never falls.
    pub fn fraction(&self) -> f64 {
        let search = self.search();
        search.from + (search.to - search.from) * search.progress.fraction()
    }

    fn search(&self) -> MutexGuard<'_, Search> {
        self.search.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Begins a search that gets this share of what is left.
    fn begin(&self, share: f64) -> Result<Arc<designer::Progress>, NoLevel> {
        let mut search = self.search();
        *search =
            Search { progress: Arc::default(), from: search.to, to: search.to + share * (1.0 - search.to) };
        if self.cancelled.load(Ordering::SeqCst) {
            Err(NoLevel::Cancelled)
        } else {
            Ok(search.progress.clone())
        }
    }
}

impl Cutout {
    /// The level with the least traffic that no plain design wins, or else with the most below that for which a
    /// design is found. It runs on the current rayon pool.
    pub fn puzzle(&self, progress: &Progress) -> Result<Puzzle, NoLevel> {
        self.lack().map_or(Ok(()), Err)?;
        let plain = plain_designs(&self.open_level(LIVELY)).map_err(|_| NoLevel::Unwinnable)?;
        let plain = Vec::from_iter(plain.into_iter().map(|it| it.design));
        let beats_plain = |&step: &usize| winners(&self.open_level(step), &plain).is_empty();
        let first = (LIVELY..LOADS.len()).find(beats_plain).unwrap_or(LOADS.len() - 1);

        let (mut level, winner) = self.heaviest_winnable(first, progress)?;
        let cheapest = improved(&level, winner, Goal::Cost, &*progress.begin(0.5)?)?;
        level.budget = cheapest.cost(&level) * PAR_COST / 100;
        let solution = improved(&level, cheapest, Goal::Delay, &*progress.begin(1.0)?)?;

        let par = Par::met_by(&run(&level, &solution));
        let dearest_plain = plain.iter().map(|design| design.cost(&level)).max().unwrap_or_default();
        let roomy = whole_roads((dearest_plain * BUDGET).clamp(par.cost * SLACK.0, par.cost * SLACK.1) / 100);
        // A plain design that wins is priced out, if that leaves a road to spare above par.
        let plain_win = winners(&level, &plain).iter().map(|design| design.cost(&level)).min();
        let below =
            plain_win.map(|cost| whole_roads(cost) - ROAD_PRICE).filter(|&it| it >= par.cost + ROAD_PRICE);
        level.budget = below.map_or(roomy, |below| below.min(roomy));
        level.briefing.par = Some(par);
        Ok(Puzzle { is_easy: plain_win.is_some_and(|cost| cost <= level.budget), level, solution })
    }

    /// At one of the [`LOADS`], and with money no object.
    fn open_level(&self, step: usize) -> Level {
        let mut level = self.level_at(LOADS[step]);
        level.budget = UNLIMITED;
        level
    }

    /// From `step` down: the first level with a sturdy design, or else the lightest with a lucky one.
    fn heaviest_winnable(&self, mut step: usize, progress: &Progress) -> Result<(Level, Design), NoLevel> {
        let (mut retreats, mut lucky) = (RETREATS.into_iter(), None::<(Level, Design)>);
        loop {
            let level = self.open_level(step);
            match search(
                &level,
                lucky.as_ref().map(|(_, design)| design),
                (Goal::Cost, TRYING),
                &*progress.begin(0.25)?,
            )? {
                Some((design, true)) => return Ok((level, design)),
                Some((design, false)) => lucky = Some((level, design)),
                None => {}
            }
            match retreats.next().filter(|_| step > 0) {
                Some(retreat) => step = step.saturating_sub(retreat),
                None => return lucky.ok_or(NoLevel::Unwinnable),
            }
        }
    }
}

/// `design`, or a sturdy one that the search makes of it.
fn improved(
    level: &Level,
    design: Design,
    goal: Goal,
    progress: &designer::Progress,
) -> Result<Design, NoLevel> {
    let found = search(level, Some(&design), (goal, IMPROVING), progress)?;
    Ok(found.filter(|(_, is_sturdy)| *is_sturdy).map_or(design, |(better, _)| better))
}

/// The best design that is found, and whether it is sturdy.
fn search(
    level: &Level,
    start: Option<&Design>,
    (goal, effort): (Goal, u32),
    progress: &designer::Progress,
) -> Result<Option<(Design, bool)>, NoLevel> {
    let mut options = Options::default();
    (options.goal, options.effort) = (goal, effort);
    let found = design_from(level, start, options, progress).map(|design| {
        let is_sturdy = is_sturdy(level, &design, progress);
        (design, is_sturdy)
    });
    match found {
        _ if progress.is_cancelled() => Err(NoLevel::Cancelled),
        found => Ok(found.ok()),
    }
}

fn winners<'a>(level: &Level, designs: &'a [Design]) -> Vec<&'a Design> {
    let wins = |design: &&Design| Simulation::new(level, design).finish() == Ending::Won;
    designs.par_iter().filter(wins).collect()
}

/// Rounded up.
fn whole_roads(money: Money) -> Money {
    (money + ROAD_PRICE - 1) / ROAD_PRICE * ROAD_PRICE
}

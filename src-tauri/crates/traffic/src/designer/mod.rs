//! The designer: finds a winning design from the level alone. `docs/designer.md` tells how.

mod aim;
mod annealer;
mod capacity;
mod controls;
mod draft;
mod front;
mod hint;
mod judge;
mod layout;
mod luck;
mod markings;
mod pathfinder;
mod plain;
mod plans;
mod proof;
mod record;
mod reroute;
mod router;
mod search;
mod site;
mod stages;
mod tester;
mod tidy;
mod timing;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use self::aim::Aim;
pub use self::capacity::design_for_capacity;
pub use self::front::{FrontDesign, front};
pub use self::hint::{Clue, Coach, Hint, HintKind};
use self::luck::Trials;
pub use self::plain::{PlainDesign, plain_designs};
pub use self::proof::{Proof, ProofKind};
use self::search::Search;
use self::site::Site;
use crate::analysis::Par;
use crate::{Design, Level};

pub const DEFAULT_EFFORT: u32 = 10;
pub const MAX_EFFORT: u32 = 10_000;

/// What to make as low as possible, among designs that win.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    #[default]
    Cost,
    Delay,
}

/// With the level, these fix the result, on any machine and any number of threads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    pub goal: Goal,
    pub seed: u64,
    /// From 1 to [`MAX_EFFORT`]. The time taken grows in step with it.
    pub effort: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { goal: Goal::default(), seed: 0, effort: DEFAULT_EFFORT }
    }
}

impl Options {
    fn aim(self) -> Aim<'static> {
        match self.goal {
            Goal::Cost => Aim::Cost,
            Goal::Delay => Aim::Delay,
        }
    }

    fn search<'a>(self, site: &'a Site, aim: Aim<'a>, progress: &'a Progress) -> Search<'a> {
        Search { site, aim, seed: self.seed, effort: self.effort.clamp(1, MAX_EFFORT), progress }
    }
}

/// Lets another thread follow one search and cancel it.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    thousandths: AtomicU32,
    /// Where several searches follow one another: the thousandths before the present one, and after it.
    before: AtomicU32,
    after: AtomicU32,
}

impl Progress {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// How much of the search is done, from 0 to 1. It never falls.
    pub fn fraction(&self) -> f64 {
        f64::from(self.thousandths.load(Ordering::Relaxed)) / 1000.0
    }

    fn report(&self, done: u64, total: u64) {
        let (before, after) = (self.before.load(Ordering::Relaxed), self.after.load(Ordering::Relaxed));
        let own = u64::from(1000 - before - after) * done.min(total) / total;
        self.thousandths.fetch_max(before + own as u32, Ordering::Relaxed);
    }

    /// The next search takes the whole from `from` to `to` of its `parts`.
    fn begin_part(&self, from: u64, to: u64, parts: u64) {
        self.before.store((1000 * from / parts) as u32, Ordering::Relaxed);
        self.after.store((1000 * (parts - to) / parts) as u32, Ordering::Relaxed);
        self.report(0, 1);
    }
}

/// Why there is no design to show, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}", self.message())]
pub enum NoDesign {
    Impossible(Proof),
    NotFound,
    Cancelled,
}

impl NoDesign {
    pub fn message(&self) -> Message {
        match self {
            Self::Impossible(proof) => {
                Message::sentences([message!(DesignImpossible), proof.wording.clone()])
            }
            Self::NotFound => message!(DesignNotFound),
            Self::Cancelled => message!(DesignCancelled),
        }
    }
}

/// Searches for a design that `level` allows and that wins it, on the current rayon pool. The design wins by luck only
/// if no other was found: see [`is_sturdy`].
pub fn design(level: &Level, options: Options, progress: &Progress) -> Result<Design, NoDesign> {
    design_from(level, None, options, progress)
}

/// Like [`design`], but the search sets out from `start`, if there is one.
pub fn design_from(
    level: &Level,
    start: Option<&Design>,
    options: Options,
    progress: &Progress,
) -> Result<Design, NoDesign> {
    let last = level.at_stage(level.stage_count());
    let site = survey(&last, progress)?;
    let found = options.search(&site, options.aim(), progress).run(start);
    let best = unless_cancelled(found, progress)?.ok_or(NoDesign::NotFound)?;
    stages::completed(level, best.design(), options, progress)
        .map_or_else(|| in_stages(level, None, options, progress), Ok)
}

fn in_stages(
    level: &Level,
    par: Option<Par>,
    options: Options,
    progress: &Progress,
) -> Result<Design, NoDesign> {
    stages::plan(level, &level.blank_design(), par, options, progress).map(|plan| stages::joined(&plan))
}

/// Searches for a sturdy design close to `start` that earns every star. If it finds none, [`design`] may still find a
/// win.
pub fn design_at_par(level: &Level, start: &Design, par: Par, progress: &Progress) -> Option<Design> {
    if level.stage_count() > 1 {
        return in_stages(level, Some(par), Options::default(), progress).ok();
    }
    let found = hint::nearest_at_par(level, start, par, DEFAULT_EFFORT, progress);
    unless_cancelled(found, progress).ok()?.map(|best| best.design())
}

/// Whether `design` wins without luck: on the level's seed and the next 24, and with a capacity of at least 100.
pub fn is_sturdy(level: &Level, design: &Design, progress: &Progress) -> bool {
    let (verdict, work) = judge::judge(level, design, progress);
    verdict.won && Trials::new(level, 100).first_lost(design, 0..usize::MAX, work, progress).0.is_none()
}

/// The site of a level that is worth searching.
fn survey<'a>(level: &'a Level, progress: &Progress) -> Result<Site<'a>, NoDesign> {
    let site = Site::new(level);
    match unless_cancelled(proof::unwinnable(&site, progress), progress)? {
        Some(proof) => Err(NoDesign::Impossible(proof)),
        None => Ok(site),
    }
}

fn unless_cancelled<T>(result: T, progress: &Progress) -> Result<T, NoDesign> {
    if progress.is_cancelled() { Err(NoDesign::Cancelled) } else { Ok(result) }
}

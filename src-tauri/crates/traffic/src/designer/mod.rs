//! The designer: finds a winning design from the level alone. `docs/designer.md` tells how.

mod aim;
mod annealer;
mod controls;
mod hint;
mod judge;
mod layout;
mod proof;
mod reroute;
mod router;
mod search;
mod site;
mod timing;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use self::aim::Aim;
pub use self::hint::{Clue, Coach, Hint, HintKind};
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

/// Lets another thread follow one search and cancel it.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    thousandths: AtomicU32,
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
        self.thousandths.fetch_max((1000 * done.min(total) / total) as u32, Ordering::Relaxed);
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

/// Searches for a design that `level` allows and that wins it, on the current rayon pool.
pub fn design(level: &Level, options: Options, progress: &Progress) -> Result<Design, NoDesign> {
    let site = survey(level, progress)?;
    let aim = match options.goal {
        Goal::Cost => Aim::Cost,
        Goal::Delay => Aim::Delay,
    };
    let effort = options.effort.clamp(1, MAX_EFFORT);
    let found = Search { site: &site, aim, seed: options.seed, effort, progress }.run(None);
    unless_cancelled(found, progress)?.map(|best| best.design()).ok_or(NoDesign::NotFound)
}

/// Searches for a design close to `start` that earns every star. If it finds none, [`design`] may still find a win.
pub fn design_at_par(level: &Level, start: &Design, par: Par, progress: &Progress) -> Option<Design> {
    let found = hint::nearest_at_par(level, start, par, DEFAULT_EFFORT, progress);
    unless_cancelled(found, progress).ok()?.map(|best| best.design())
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

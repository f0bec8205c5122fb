//! How much traffic a design carries before it loses.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use crate::sim::{Ending, Simulation};
use crate::{Design, Level};

/// The most demand that a level can be scaled to, in percent.
pub const MAX_DEMAND: u32 = 1000;
/// The lowest demand at which a capacity is measured, in percent.
pub const MIN_CAPACITY: u32 = 50;
/// The highest, and so the most that a capacity can be.
pub const MAX_CAPACITY: u32 = 500;
/// The percent from one such demand to the next.
pub const CAPACITY_STEP: u32 = 5;
/// Each demand is run on the level's seed and on those that follow it, so many in all.
pub(crate) const CAPACITY_SEEDS: u64 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capacity {
    /// The last demand before the first at which the design loses, or 0 if it loses at [`MIN_CAPACITY`].
    pub percent: u32,
    /// The demand and the seed of the first run that is lost. There is none at [`MAX_CAPACITY`].
    pub first_loss: Option<(u32, u64)>,
}

/// The level with `percent` of its traffic, which is held to 1 to [`MAX_DEMAND`].
///
/// Each flow's count is multiplied, to the nearest car and at least one, and its interval is divided, to the nearest
/// millisecond. The result is for running: it may have more cars, or later ones, than a level file may.
/// Buses, ambulances, walkers and trains stay as they are.
pub fn at_demand(level: &Level, percent: u32) -> Level {
    let percent = u64::from(percent.clamp(1, MAX_DEMAND));
    let scaled = |number: u32, times: u64, over: u64| {
        u32::try_from((2 * u64::from(number) * times + over) / (2 * over)).unwrap_or(u32::MAX)
    };
    let mut level = level.clone();
    for flow in level.flows.iter_mut().filter(|flow| flow.count > 0 && !flow.kind.keeps_its_times()) {
        flow.count = scaled(flow.count, percent, 100).max(1);
        flow.interval_ms = scaled(flow.interval_ms, 100, percent);
    }
    level
}

/// Turns the demand up until `design` loses, on the current rayon pool. It is `None` only if it was cancelled.
pub fn capacity(level: &Level, design: &Design, cancelled: &AtomicBool) -> Option<Capacity> {
    let mut carried = 0;
    for percent in (MIN_CAPACITY..=MAX_CAPACITY).step_by(CAPACITY_STEP as usize) {
        let seeds = (0..CAPACITY_SEEDS).into_par_iter().map(|later| level.seed.wrapping_add(later));
        let lost = seeds.find_first(|&seed| {
            let mut busier = at_demand(level, percent);
            busier.seed = seed;
            !wins(&busier, design, cancelled)
        });
        if cancelled.load(Ordering::Relaxed) {
            return None;
        }
        if let Some(seed) = lost {
            return Some(Capacity { percent: carried, first_loss: Some((percent, seed)) });
        }
        carried = percent;
    }
    Some(Capacity { percent: carried, first_loss: None })
}

/// A run that is cancelled counts as lost.
pub(crate) fn wins(level: &Level, design: &Design, cancelled: &AtomicBool) -> bool {
    let mut simulation = Simulation::new(level, design);
    while simulation.ending().is_none() && !cancelled.load(Ordering::Relaxed) {
        simulation.step();
    }
    simulation.ending() == Some(Ending::Won)
}

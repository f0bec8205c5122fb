//! Rush hour: the traffic is turned up until the design jams.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::{CAPACITY_STEP, MAX_CAPACITY, MIN_CAPACITY, Report, at_demand, capacity};
use greenwave_traffic::{Design, Level};
use serde::Serialize;
use ts_rs::TS;

use super::{Playback, RunView};

/// A design's capacity, and the run that shows it.
#[derive(Debug)]
pub struct RushHour {
    pub(crate) level: Arc<Level>,
    /// Of the level's own traffic.
    pub(crate) report: Report,
    pub(crate) capacity: u32,
    /// The first run that is lost, or the busiest if none is.
    pub(crate) run: Playback,
    demand: u32,
    is_other_seed: bool,
}

/// Demands are in percent of the level's own traffic.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RushHourView {
    pub capacity: u32,
    /// The first run that is lost, or the busiest if none is, and its demand.
    pub run: RunView,
    pub demand: u32,
    /// Whether the cars of that run come and pull away at other moments than the level has them.
    pub is_other_seed: bool,
    /// The run of the level's own traffic.
    pub ordinary: Report,
    /// The demands that are tried.
    pub least: u32,
    pub step: u32,
    pub most: u32,
}

impl RushHour {
    /// Nothing, if `cancelled` is set first.
    pub fn run(level: Arc<Level>, design: &Design, cancelled: &AtomicBool) -> Option<Self> {
        let report = Playback::record(level.clone(), design, cancelled)?.report().clone();
        let found = capacity(&level, design, cancelled)?;
        let (demand, seed) = found.first_loss.unwrap_or((found.percent, level.seed));
        let mut busier = at_demand(&level, demand);
        busier.seed = seed;
        let run = Playback::record(Arc::new(busier), design, cancelled)?;
        Some(Self { report, capacity: found.percent, run, demand, is_other_seed: seed != level.seed, level })
    }

    pub(crate) fn view(&self) -> RushHourView {
        RushHourView {
            capacity: self.capacity,
            run: self.run.view(),
            demand: self.demand,
            is_other_seed: self.is_other_seed,
            ordinary: self.report.clone(),
            least: MIN_CAPACITY,
            step: CAPACITY_STEP,
            most: MAX_CAPACITY,
        }
    }
}

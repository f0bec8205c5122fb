//! Long work, and the one way to cancel it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_game::Fault;
use parking_lot::Mutex;

use crate::host::Reply;

/// Each lane runs one job at a time: a new one cancels the last. Jobs in different lanes leave each other alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lane {
    /// What the player is waiting for: a run, a hint, a new lot or a GIF.
    Foreground,
    /// The search for the par of the open lot. It ends when the level is replaced.
    Par,
    /// The search for whether the draft can be won. It ends when the draft is replaced.
    Verdict,
    /// The run that tells a player who is building what the design would do.
    Forecast,
    /// What the chart of scores is waiting for. It may be opened while a run is being worked out.
    Chart,
    /// The search for the pars that the open pack of lots doesn't state.
    PackPars,
    /// Reading a map, or making a level of it. A run behind the map goes on.
    Map,
}

#[derive(Debug, Default)]
pub struct Jobs(Mutex<HashMap<Lane, Latest>>);

/// The latest request to start or cancel a job in a lane.
#[derive(Debug, Default)]
struct Latest {
    request: u64,
    cancelled: Arc<AtomicBool>,
}

impl Jobs {
    /// `work` gets the flag that asks it to stop. Once that is set, its result is dropped.
    pub fn run<T>(&self, lane: Lane, request: u64, work: impl FnOnce(&AtomicBool) -> T) -> Reply<T> {
        let cancelled = self.take_over(lane, request).ok_or(Fault::Cancelled)?;
        let result = work(&cancelled);
        if cancelled.load(Ordering::Relaxed) { Err(Fault::Cancelled) } else { Ok(result) }
    }

    /// Cancels the jobs of all requests before this one, whether or not they have begun.
    pub fn cancel(&self, lane: Lane, request: u64) {
        self.take_over(lane, request);
    }

    /// Requests run on threads of their own, so it is their numbers that say which is the later.
    fn take_over(&self, lane: Lane, request: u64) -> Option<Arc<AtomicBool>> {
        let mut lanes = self.0.lock();
        let latest = lanes.entry(lane).or_default();
        (request >= latest.request).then(|| {
            latest.cancelled.store(true, Ordering::Relaxed);
            *latest = Latest { request, cancelled: Arc::default() };
            latest.cancelled.clone()
        })
    }
}

//! Limits, progress and cancelling.

use std::ops::ControlFlow;

use greenwave_words::{Message, message};

/// The positions between two calls of the watcher: about a millisecond's work.
const REPORT_EVERY: u64 = 1 << 13;

/// What a search may use. Neither limit involves a clock, so results are the same on every machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// The positions that the exact search may visit. Where that is not enough, the search for a good
    /// solution may look at about a quarter as many again.
    pub positions: u32,
    /// The memory that the search may hold at once.
    pub bytes: usize,
}

/// How far a search has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    pub positions: u64,
    /// How many moves deep the exact search has looked.
    pub depth: u32,
    /// The length of the best solution so far.
    pub best: Option<usize>,
}

/// Called often during a search. `Break` stops it, which is how callers cancel and keep time.
pub type Watcher<'a> = dyn FnMut(Progress) -> ControlFlow<()> + 'a;

/// Why a search ended early.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Halt {
    Positions,
    Memory,
    Stopped,
}

impl Halt {
    pub fn message(&self) -> Message {
        match self {
            Self::Positions => message!(HaltPositions),
            Self::Memory => message!(HaltMemory),
            Self::Stopped => message!(HaltStopped),
        }
    }
}

/// Holds the stages of a search to their limits and keeps the watcher informed.
pub struct Meter<'a> {
    pub progress: Progress,
    watcher: &'a mut Watcher<'a>,
    bytes: usize,
    last_position: u64,
    next_report: u64,
    /// A stop is for good, however many stages are still to come.
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(limits: Limits, watcher: &'a mut Watcher<'a>) -> Self {
        let mut meter = Self {
            progress: Progress::default(),
            watcher,
            bytes: limits.bytes,
            last_position: 0,
            next_report: 0,
            stopped: false,
        };
        meter.grant(limits.positions);
        meter
    }

    /// Allows `positions` from now on, in place of whatever was left.
    pub fn grant(&mut self, positions: u32) {
        // Positions are numbered in 32 bits, and a batch may overshoot the limit.
        self.last_position = self.progress.positions + u64::from(positions.min(u32::MAX - (1 << 16)));
    }

    /// Tells the watcher of the progress, unless it has called a stop already.
    pub fn report(&mut self) -> ControlFlow<()> {
        self.stopped = self.stopped || (self.watcher)(self.progress).is_break();
        if self.stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Counts positions that were looked at. `depth` is how many moves deep an exact search now is.
    pub fn spend(&mut self, positions: usize, depth: u32) -> Result<(), Halt> {
        self.progress.positions += positions as u64;
        self.progress.depth = self.progress.depth.max(depth);
        if self.stopped || self.progress.positions >= self.next_report {
            self.next_report = self.progress.positions + REPORT_EVERY;
            if self.report().is_break() {
                return Err(Halt::Stopped);
            }
        }
        if self.progress.positions > self.last_position { Err(Halt::Positions) } else { Ok(()) }
    }

    pub fn allow(&self, bytes: usize) -> Result<(), Halt> {
        if bytes > self.bytes { Err(Halt::Memory) } else { Ok(()) }
    }
}

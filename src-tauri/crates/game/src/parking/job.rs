//! Searches that run apart from their session.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_parking::{Grade, Halt, Limits, Lot, Move, Solution, Verdict, grade, solve};
use serde::Serialize;
use ts_rs::TS;

/// Enough to prove hard 9×9 lots, and little enough to answer any lot within seconds.
const LIMITS: Limits = Limits { positions: 8_000_000, bytes: 768 << 20 };
/// Nobody asks for a grade, so it gets only a moment.
const GRADE_LIMITS: Limits = Limits { positions: 500_000, ..LIMITS };

/// What a search's watcher answers.
pub(super) fn go_on_unless(cancel: &AtomicBool) -> ControlFlow<()> {
    if cancel.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// A search from one position.
#[derive(Debug, Clone)]
pub struct Job {
    pub(super) from: Lot,
    /// The answer, if the session has it already.
    pub(super) known: Option<Verdict>,
}

/// What a [`Job`] found, for [`super::Session::accept`].
#[derive(Debug, Clone)]
pub struct Finding {
    pub(super) from: Lot,
    pub(super) verdict: Verdict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct SearchProgress {
    pub positions: u32,
    /// The length of the best solution so far.
    pub best: Option<u32>,
}

/// What to tell the player about the position on the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "LotAdvice")]
pub enum Advice {
    /// The moves that win from here; the first is the hint. Empty if the lot is won.
    Solution {
        moves: Vec<Move>,
        shortest: bool,
    },
    Unwinnable,
    LimitReached,
    Cancelled,
    /// The search was about a position that is no longer on the board.
    Outdated,
}

impl From<Verdict> for Advice {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Solved(Solution { moves, shortest }) => Self::Solution { moves, shortest },
            Verdict::Unwinnable => Self::Unwinnable,
            Verdict::Unknown(Halt::Stopped) => Self::Cancelled,
            Verdict::Unknown(Halt::Positions | Halt::Memory) => Self::LimitReached,
        }
    }
}

impl Job {
    /// Grades the position instead of solving it. A lot with very many positions gets no grade.
    pub fn grade(self, cancel: &AtomicBool) -> Option<Grade> {
        grade(&self.from, GRADE_LIMITS, &mut |_| go_on_unless(cancel))
    }

    /// Searches until it has an answer or `cancel` is set. `report` is called every few milliseconds.
    pub fn run(self, cancel: &AtomicBool, mut report: impl FnMut(SearchProgress)) -> Finding {
        let cancelled = || cancel.load(Ordering::Relaxed);
        let verdict = self.known.unwrap_or_else(|| {
            solve(&self.from, LIMITS, &mut |progress| {
                let positions = u32::try_from(progress.positions).unwrap_or(u32::MAX);
                report(SearchProgress { positions, best: progress.best.map(|moves| moves as u32) });
                go_on_unless(cancel)
            })
        });
        // A player who cancels doesn't want the best solution so far played back.
        Finding {
            from: self.from,
            verdict: if cancelled() { Verdict::Unknown(Halt::Stopped) } else { verdict },
        }
    }
}

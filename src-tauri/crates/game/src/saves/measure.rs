//! What a best is the best of.

use std::cmp::Ordering;

use greenwave_words::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Best;

/// More capacity is better, and less of anything else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Measure {
    Cost,
    Delay,
    Moves,
    Capacity,
}

impl Measure {
    pub(crate) const ALL: [Self; 4] = [Self::Cost, Self::Delay, Self::Moves, Self::Capacity];
    /// Those of a traffic level.
    pub(crate) const SCORES: [Self; 3] = [Self::Cost, Self::Delay, Self::Capacity];

    /// A [`Best`] has no capacity. That is kept with each win.
    pub(crate) fn of(self, figures: Best) -> Option<f64> {
        match self {
            Self::Cost => figures.cost.map(|cost| cost as f64),
            Self::Delay => figures.delay,
            Self::Moves => figures.moves.map(f64::from),
            Self::Capacity => None,
        }
    }

    /// Puts the better figure first.
    pub(crate) fn order(self, one: f64, other: f64) -> Ordering {
        if self == Self::Capacity { other.total_cmp(&one) } else { one.total_cmp(&other) }
    }

    pub(crate) fn beats(self, one: f64, other: f64) -> bool {
        self.order(one, other).is_lt()
    }

    pub(crate) fn best_of(self, figures: impl IntoIterator<Item = Option<f64>>) -> Option<f64> {
        figures.into_iter().flatten().min_by(|&one, &other| self.order(one, other))
    }

    /// What a slot is called that the work is loaded into.
    pub(crate) fn slot_name(self) -> String {
        match self {
            Self::Cost => message!(SlotLowestCost).to_string(),
            Self::Delay => message!(SlotLowestDelay).to_string(),
            Self::Moves => message!(SlotFewestMoves).to_string(),
            Self::Capacity => message!(SlotHighestCapacity).to_string(),
        }
    }
}

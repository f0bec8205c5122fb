//! What a win has to reach for its stars.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Report;
use crate::Money;

/// The most that a winning design may cost, and delay its cars, to earn the second and the third star.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Par {
    #[ts(type = "number")]
    pub cost: Money,
    /// The mean delay, in seconds.
    pub delay: f64,
}

/// The stars that one run earns. A lost run earns none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stars {
    pub won: bool,
    pub cost: bool,
    pub delay: bool,
}

impl Stars {
    pub fn count(self) -> u8 {
        u8::from(self.won) + u8::from(self.cost) + u8::from(self.delay)
    }
}

impl Par {
    /// The pars of a winning run, with a little room on the delay.
    pub fn met_by(report: &Report) -> Self {
        Self { cost: report.cost, delay: (report.mean_delay * 10.0 + 1.0).floor() / 10.0 }
    }

    pub fn stars(self, report: &Report) -> Stars {
        let won = report.completes_level();
        Stars { won, cost: won && report.cost <= self.cost, delay: won && report.mean_delay <= self.delay }
    }
}

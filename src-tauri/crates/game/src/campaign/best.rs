//! The best designs that are known for each stage.

use greenwave_traffic::{Design, Money};
use serde::Deserialize;

use super::{Stage, manifest};

/// The best that is known in each score. Each figure may come from another design.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BestKnown {
    pub cost: Money,
    /// The mean delay, in seconds.
    pub delay: f64,
    /// In percent.
    pub capacity: u32,
}

/// Why a design is among the best known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merit {
    /// It has [`BestKnown::cost`].
    Cost,
    /// It lies between the cheapest and the quickest, and none is known that beats it in both cost and delay.
    Front,
    Delay,
    Capacity,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct BestDesign {
    pub merit: Merit,
    pub design: Design,
}

impl Stage {
    /// The front by rising cost, from the cheapest design to the quickest, and then the one with the highest capacity.
    /// A design with several merits is listed for each.
    pub fn best_designs(&self) -> Vec<BestDesign> {
        let read = |merit, name: &str| Some(BestDesign { merit, design: manifest::solution(self, name)? });
        let front = (1..).map_while(|number| read(Merit::Front, &format!("front-{number}")));
        let [cost, delay, capacity] =
            [(Merit::Cost, "best-cost"), (Merit::Delay, "best-delay"), (Merit::Capacity, "best-capacity")]
                .map(|(merit, name)| read(merit, name));
        cost.into_iter().chain(front).chain(delay).chain(capacity).collect()
    }
}

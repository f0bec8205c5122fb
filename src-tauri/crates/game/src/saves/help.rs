//! What a level's record says about the help that the player has had. `library/help.rs` decides what counts.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Best, PackedDesign, Star};

/// The oldest is forgotten first.
const MOST_DESIGNS: usize = 50;

/// Where a design has had help from, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Help {
    Hint,
    /// It began as a design from a level code.
    Friend,
    /// A design of the game's: its solution, or one from the chart.
    Solution,
}

/// A design that passes its mark on, should it come back to the board.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MarkedDesign {
    pub help: Help,
    /// Whether it was shown to the player whole, rather than built by them with help.
    #[serde(default)]
    pub shown: bool,
    #[serde(flatten)]
    pub design: PackedDesign,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Marks {
    /// By the slot's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub slots: BTreeMap<String, Help>,
    /// The stars that no win of the player's own has earned yet.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stars: BTreeMap<Star, Help>,
    /// By edition, the bests as they were before help. Those of 0.1.0 have no win to stand for them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub own_bests: BTreeMap<String, Best>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    designs: Vec<MarkedDesign>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn of_slot(&self, name: &str) -> Option<Help> {
        self.slots.get(name).copied()
    }

    pub fn set_slot(&mut self, name: &str, help: Option<Help>) {
        match help {
            Some(help) => self.slots.insert(name.into(), help),
            None => self.slots.remove(name),
        };
    }

    pub fn designs(&self) -> impl Iterator<Item = &MarkedDesign> {
        self.designs.iter()
    }

    pub fn design(&self, id: &str) -> Option<&MarkedDesign> {
        self.designs().find(|it| it.design.id == id)
    }

    pub fn remember(&mut self, marked: MarkedDesign) {
        match self.designs.iter_mut().find(|it| it.design.id == marked.design.id) {
            Some(same) => (same.help, same.shown) = (same.help.max(marked.help), same.shown || marked.shown),
            None => self.designs.push(marked),
        }
        self.designs.drain(..self.designs.len().saturating_sub(MOST_DESIGNS));
    }

    /// Makes in `disk` the changes that led from `base` to `self`. `stars` are this copy's, and those on disk.
    pub fn merge(&self, base: &Self, disk: &mut Self, stars: [&BTreeSet<Star>; 2]) {
        let [mine, theirs] = stars;
        for &star in mine {
            let mut help = self.stars.get(&star).copied();
            if theirs.contains(&star) {
                help = help.min(disk.stars.remove(&star));
            }
            disk.stars.extend(help.map(|help| (star, help)));
        }
        for (edition, &best) in &self.own_bests {
            disk.own_bests.entry(edition.clone()).or_default().improve(best);
        }
        self.designs().filter(|it| !base.designs.contains(it)).for_each(|it| disk.remember(it.clone()));
    }
}

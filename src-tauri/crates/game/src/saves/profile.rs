//! What is saved besides the levels' records.

use std::collections::BTreeMap;

use greenwave_traffic::generate::Difficulty;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Document, News, Source};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    /// A [`Source`], or one of a kind that only a later version knows.
    last: Value,
    /// The number of the level that endless play has reached, for each difficulty.
    pub endless: BTreeMap<Difficulty, u32>,
    /// The page's preferences. They mean nothing to the rules.
    pub settings: Map<String, Value>,
    /// Keys that a later version has added.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Profile {
    /// The level that was opened last.
    pub fn last(&self) -> Option<Source> {
        Source::deserialize(&self.last).ok()
    }

    pub fn set_last(&mut self, source: &Source) {
        self.last = source.to_json();
    }
}

impl Document for Profile {
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        if self.last != base.last {
            disk.last = self.last.clone();
        }
        for (difficulty, &number) in &self.endless {
            if base.endless.get(difficulty) != Some(&number) {
                disk.endless.insert(*difficulty, number);
            }
        }
        for (key, value) in &self.settings {
            if base.settings.get(key) != Some(value) {
                disk.settings.insert(key.clone(), value.clone());
            }
        }
        Vec::new()
    }
}

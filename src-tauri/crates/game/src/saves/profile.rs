//! What is saved besides the levels' records.

use std::collections::BTreeMap;

use greenwave_traffic::generate::Difficulty;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Document, News, Source};

const MOST_RECENT: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    /// A [`Source`], or one of a kind that only a later version knows.
    last: Value,
    /// Files and pasted levels with their titles, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recent: Vec<(Value, String)>,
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

    pub fn recent(&self) -> impl Iterator<Item = (Source, &str)> {
        self.recent.iter().filter_map(|(source, title)| Some((Source::deserialize(source).ok()?, &**title)))
    }

    pub fn add_recent(&mut self, source: &Source, title: String) {
        self.forget_recent(&source.key());
        self.recent.insert(0, (source.to_json(), title));
        self.recent.truncate(MOST_RECENT);
    }

    pub fn forget_recent(&mut self, key: &str) {
        self.recent.retain(|(source, _)| !Source::deserialize(source).is_ok_and(|it| it.key() == key));
    }
}

impl Document for Profile {
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        if self.last != base.last {
            disk.last = self.last.clone();
        }
        if self.recent != base.recent {
            let is_theirs = |entry: &&_| !base.recent.contains(entry) && !self.recent.contains(entry);
            let merged = self.recent.iter().chain(disk.recent.iter().filter(is_theirs));
            disk.recent = merged.take(MOST_RECENT).cloned().collect();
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

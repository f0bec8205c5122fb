//! What is saved besides the levels' records.

use std::collections::BTreeMap;

use greenwave_traffic::generate::Difficulty;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Document, News, Source};

const MOST_RECENT: usize = 200;
const MOST_PACKS: usize = 100;
pub(crate) const MOST_MADE_LOTS: usize = 24;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    /// A [`Source`], or one of a kind that only a later version knows.
    last: Value,
    /// The id of the draft that the editor has open, if no level has been opened since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
    /// Files, and pasted levels and packs, with their titles, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recent: Vec<(Value, String)>,
    /// The path of each pack that was left at another lot than its first, and that lot's number. The latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    packs: Vec<(String, usize)>,
    /// The sources of the lots that "New puzzle" has made, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    made: Vec<Value>,
    /// The number of the level that endless play has reached, for each difficulty.
    pub endless: BTreeMap<Difficulty, u32>,
    /// The latest version of the rules of driving that the player has been told of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driving: Option<u32>,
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
        // An earlier version has noted only the last level's place.
        for source in self.last().iter().chain([source]) {
            if let Source::File { path, number } = source {
                self.packs.retain(|(other, _)| other != path);
                self.packs.splice(..0, (*number > 1).then(|| (path.clone(), *number)));
            }
        }
        self.packs.truncate(MOST_PACKS);
        self.last = source.to_json();
        self.draft = None;
    }

    /// The number of the lot at which a file was left.
    pub fn place_in_pack(&self, path: &str) -> usize {
        match self.last() {
            Some(Source::File { path: last, number }) if last == path => number,
            _ => self.packs.iter().find(|(other, _)| other == path).map_or(1, |(_, number)| *number),
        }
    }

    pub fn made_lots(&self) -> impl Iterator<Item = Source> {
        self.made.iter().filter_map(|source| Source::deserialize(source).ok())
    }

    pub fn set_made_lots(&mut self, sources: &[Source]) {
        self.made = sources.iter().map(Source::to_json).collect();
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

/// If this copy has changed a list, its entries come first, and then those that another copy has added.
fn merge_list<T: Clone + PartialEq>(mine: &[T], base: &[T], disk: &mut Vec<T>, most: usize) {
    if mine != base {
        let theirs = disk.iter().filter(|entry| !base.contains(entry) && !mine.contains(entry));
        *disk = mine.iter().chain(theirs).take(most).cloned().collect();
    }
}

impl Document for Profile {
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        if self.last != base.last {
            disk.last = self.last.clone();
        }
        if self.draft != base.draft {
            disk.draft = self.draft.clone();
        }
        merge_list(&self.recent, &base.recent, &mut disk.recent, MOST_RECENT);
        merge_list(&self.packs, &base.packs, &mut disk.packs, MOST_PACKS);
        merge_list(&self.made, &base.made, &mut disk.made, MOST_MADE_LOTS);
        for (difficulty, &number) in &self.endless {
            if base.endless.get(difficulty) != Some(&number) {
                disk.endless.insert(*difficulty, number);
            }
        }
        disk.driving = disk.driving.max(self.driving);
        for (key, value) in &self.settings {
            if base.settings.get(key) != Some(value) {
                disk.settings.insert(key.clone(), value.clone());
            }
        }
        Vec::new()
    }
}

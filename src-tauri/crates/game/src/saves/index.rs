//! Which record belongs to each of the player's own levels, so that a level has one however it came.
//!
//! A level's *identity* is the fingerprint of its name and of all that decides its stars. Its record is called after the
//! first source that held it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, News, Record, Saves, Source, WorkingCopy, fingerprint};

pub(super) const INDEX: &str = "own-levels";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Index {
    /// By the key of a source: the identity of the level that it held when it was last opened.
    sources: BTreeMap<String, String>,
    /// By identity: the name of the record.
    records: BTreeMap<String, String>,
}

fn merge_map(
    mine: &BTreeMap<String, String>,
    base: &BTreeMap<String, String>,
    disk: &mut BTreeMap<String, String>,
) {
    disk.retain(|key, value| mine.contains_key(key) || base.get(key) != Some(value));
    let changed = mine.iter().filter(|&(key, value)| base.get(key) != Some(value));
    disk.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
}

impl Document for Index {
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        merge_map(&self.sources, &base.sources, &mut disk.sources);
        merge_map(&self.records, &base.records, &mut disk.records);
        Vec::new()
    }
}

impl Index {
    /// The index is a file too, and must never steer a path.
    fn record_of(&self, identity: &str) -> Option<&String> {
        self.records
            .get(identity)
            .filter(|name| name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-'))
    }

    /// The name of the record that the source with this key leads to.
    pub fn record_of_key<'a>(&'a self, key: &'a str) -> &'a str {
        self.sources.get(key).and_then(|identity| self.record_of(identity)).map_or(key, String::as_str)
    }

    fn unused_record_name(&self, identity: &str) -> String {
        let names = (0_u32..).map(|number| format!("level-{}", fingerprint(&format!("{number} {identity}"))));
        names.into_iter().find(|name| self.records.values().all(|used| used != name)).unwrap_or_default()
    }
}

impl Saves {
    /// The name of the record that a source leads to.
    pub fn record_name(&self, source: &Source) -> String {
        let (index, key) = (&self.index.mine, source.key());
        match source {
            Source::Level { identity } => index.record_of(identity).cloned().unwrap_or(key),
            _ => index.record_of_key(&key).into(),
        }
    }

    pub fn knows_level(&self, identity: &str) -> bool {
        self.index.mine.record_of(identity).is_some()
    }

    /// Notes the level that a source holds now, before its record is checked out.
    pub fn identify(&mut self, source: &Source, identity: &str) {
        if let Some(folder) = self.folder.as_mut().filter(|_| self.index.is_saved()) {
            self.index = WorkingCopy::of(folder.read(INDEX, &mut self.news));
        }
        self.is_touched = true;
        let own = self.record_name(source);
        let index = &mut self.index.mine;
        let before = index.sources.insert(source.key(), identity.into());
        match (index.record_of(identity).cloned(), before) {
            (Some(known), None) if known != own => self.absorb(&own, &known),
            (Some(_), _) => {}
            // The level that it held before lives on elsewhere, perhaps at another place in the same pack.
            (None, Some(before)) if source.is_in_pack() || index.sources.values().any(|it| *it == before) => {
                let name = index.unused_record_name(identity);
                index.records.insert(identity.into(), name.clone());
                let work = self.read_named(&own).only_work();
                self.check_out_named(&name).absorb(work);
            }
            (None, before) => {
                index.records.retain(|other, _| Some(other) != before.as_ref());
                index.records.insert(identity.into(), own);
            }
        }
    }

    /// Adds what a source had saved for itself, before it was known to hold the same level as another.
    fn absorb(&mut self, from: &str, into: &str) {
        let earlier = self.read_named(from);
        if earlier != Record::default() {
            self.check_out_named(into).absorb(earlier);
        }
    }
}

//! The files, and the pasted levels and packs, that were opened last.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use super::{Library, full_path};
use crate::open::{Contents, Opened};
use crate::saves::Source;
use crate::titles::lot_title;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct RecentLevel {
    /// For [`crate::Game::open_recent`].
    pub key: String,
    pub title: String,
    /// Missing for a level that was pasted.
    pub path: Option<String>,
}

impl Library {
    /// The latest comes first. A file that has gone is left out, and is back when its disk is. So is a pasted level
    /// that one of the files holds too.
    pub fn recent(&self) -> Vec<RecentLevel> {
        let is_there = |source: &Source| source.path().is_none_or(|path| Path::new(path).is_file());
        let all = Vec::from_iter(self.saves.profile().recent().filter(|(source, _)| is_there(source)));
        let files = all.iter().filter(|(source, _)| source.path().is_some());
        let mut listed = BTreeSet::from_iter(files.map(|(source, _)| self.saves.record_name(source)));
        let entry = |(source, title): &(Source, &str)| {
            let path = source.path().map(String::from);
            (path.is_some() || listed.insert(self.saves.record_name(source))).then(|| RecentLevel {
                key: source.key(),
                title: (*title).into(),
                path,
            })
        };
        all.iter().filter_map(entry).collect()
    }

    pub(crate) fn find_recent(&self, key: &str) -> Option<Source> {
        self.saves.profile().recent().map(|(source, _)| source).find(|source| source.key() == key)
    }

    pub fn forget_recent(&mut self, key: &str) {
        // Codes that were hidden behind it would take its place.
        let record = self.find_recent(key).map(|source| self.saves.record_name(&source));
        let pasted = self.saves.profile().recent().map(|(source, _)| source).filter(|it| it.path().is_none());
        let hidden = pasted.filter(|source| Some(self.saves.record_name(source)) == record);
        for key in Vec::from_iter(hidden.map(|source| source.key()).chain([key.into()])) {
            self.saves.change_profile().forget_recent(&key);
        }
    }

    /// Lists a file that the editor has saved.
    pub fn add_recent_file(&mut self, path: &Path) {
        let source = Source::File { path: full_path(path), number: 1 };
        let title = match self.contents_of(&source) {
            Some(Contents::Level(level, _)) => recent_title(&level, source.path()),
            Some(Contents::Pack(pack)) => pack.name,
            None => return,
        };
        self.add_recent(&source, title);
    }

    pub(crate) fn add_recent(&mut self, source: &Source, title: String) {
        // A pack is listed once, whichever of its lots is open.
        let source = match source.clone() {
            Source::File { path, .. } => Source::File { path, number: 1 },
            other => other,
        };
        self.saves.change_profile().add_recent(&source, title);
    }
}

/// A lot without a name is called after its file.
pub(crate) fn recent_title(level: &Opened, path: Option<&str>) -> String {
    match (level, path) {
        (Opened::Traffic(level), _) => level.name.clone(),
        (Opened::Parking(pack), _) if pack.len() == 1 && pack[0].lot.name().is_some() => {
            lot_title(&pack[0].lot).into()
        }
        (_, Some(path)) => Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into(),
        (Opened::Parking(pack), None) => lot_title(&pack[0].lot).into(),
    }
}

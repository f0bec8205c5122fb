//! The files and pasted levels that were opened last.

use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use super::{Library, full_path};
use crate::open::{Opened, open_level};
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
    /// The latest comes first. A file that has gone is left out, and is back when its disk is.
    pub fn recent(&self) -> Vec<RecentLevel> {
        let entry = |(source, title): (Source, &str)| {
            let path = if let Source::File { path, .. } = &source { Some(path.clone()) } else { None };
            let is_there = path.as_ref().is_none_or(|path| Path::new(path).is_file());
            is_there.then(|| RecentLevel { key: source.key(), title: title.into(), path })
        };
        self.saves.profile().recent().filter_map(entry).collect()
    }

    pub(crate) fn find_recent(&self, key: &str) -> Option<Source> {
        self.saves.profile().recent().map(|(source, _)| source).find(|source| source.key() == key)
    }

    pub fn forget_recent(&mut self, key: &str) {
        self.saves.change_profile().forget_recent(key);
    }

    /// Lists a file that the editor has saved.
    pub fn add_recent_file(&mut self, path: &Path) {
        if let Ok(read) = open_level(path) {
            let path = full_path(path);
            let title = recent_title(&read.value, Some(&path));
            self.add_recent(&Source::File { path, number: 1 }, title);
        }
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

/// A lot has no name of its own.
pub(crate) fn recent_title(level: &Opened, path: Option<&str>) -> String {
    match (level, path) {
        (Opened::Traffic(level), _) => level.name.clone(),
        (_, Some(path)) => Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into(),
        (Opened::Parking(pack), None) => lot_title(&pack[0].lot).into(),
    }
}

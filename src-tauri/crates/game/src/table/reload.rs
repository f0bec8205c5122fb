//! Noticing that the open level's file has changed, since people write levels in a text editor.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Opening, Table};
use crate::Fault;
use crate::open::load;
use crate::saves::{News, Source};

/// What a file held when it was opened, and what it held when it was last looked at.
#[derive(Debug, Default)]
pub(super) struct FileWatch {
    opened: u64,
    latest: u64,
    /// The file is read again only when these have changed.
    stamp: Option<(SystemTime, u64)>,
}

impl FileWatch {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { opened: digest(bytes), ..Self::default() }
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

impl Table {
    /// If the level's file no longer holds what was opened, a word that stands for what it holds now.
    pub fn file_change(&mut self) -> Option<String> {
        let path = self.file()?;
        // A pipe can't be read twice, and would never answer.
        let about = path.metadata().ok().filter(|about| about.is_file())?;
        let (stamp, watch) = (Some((about.modified().ok()?, about.len())), &mut self.file_watch);
        if watch.stamp != stamp {
            (watch.latest, watch.stamp) = (digest(&load(&path).ok()?), stamp);
        }
        (watch.latest != watch.opened).then(|| format!("{:x}", watch.latest))
    }

    /// Opens the level's file again. The player's work stays, as far as it still fits.
    pub fn reload(&mut self) -> Result<Opening, Fault> {
        let opening = self.open_file(&self.file().ok_or(Fault::Cancelled)?)?;
        self.saves.withdraw(&News::LevelChanged);
        Ok(opening)
    }

    fn file(&self) -> Option<PathBuf> {
        match &self.place.as_ref()?.source {
            Source::File { path, .. } => Some(Path::new(path).into()),
            _ => None,
        }
    }
}

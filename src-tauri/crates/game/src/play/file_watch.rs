//! Noticing that the open level's file has changed, since people write levels in a text editor.

use std::hash::{DefaultHasher, Hasher};
use std::time::SystemTime;

use super::OpenLevel;
use crate::open::load;

/// What a file held when it was opened, and what it held when it was last looked at.
#[derive(Debug, Clone, Default)]
pub(crate) struct FileWatch {
    opened: u64,
    latest: u64,
    /// The file is read again only when these have changed.
    stamp: Option<(SystemTime, u64)>,
}

impl FileWatch {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self { opened: digest(bytes), ..Self::default() }
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

impl OpenLevel {
    /// If the level's file no longer holds what was opened, a word that stands for what it holds now.
    pub fn file_change(&mut self) -> Option<String> {
        let path = self.file()?.to_owned();
        // A pipe can't be read twice, and would never answer.
        let about = path.metadata().ok().filter(|about| about.is_file())?;
        let (stamp, watch) = (Some((about.modified().ok()?, about.len())), &mut self.file_watch);
        if watch.stamp != stamp {
            (watch.latest, watch.stamp) = (digest(&load(&path).ok()?), stamp);
        }
        (watch.latest != watch.opened).then(|| format!("{:x}", watch.latest))
    }
}

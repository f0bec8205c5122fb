//! File dialogs. They are opened from Rust, so the page never names a path.
//!
//! A dialog blocks the window, and there is one at a time. A command takes what it will save before it asks where.

use std::path::{Path, PathBuf};

use greenwave_game::Fault;
use greenwave_game::file_type::FileType;
use greenwave_words::message;
use parking_lot::{Mutex, MutexGuard};

use crate::host::{FileRequest, Host, Question, Reply, name_of};

/// Is locked for as long as there is a [`FileDialog`].
#[derive(Default)]
pub struct Dialogs(Mutex<()>);

impl Dialogs {
    /// Cancels a command that was sent before another's dialog had appeared.
    pub fn reserve<'a>(&'a self, host: &'a dyn Host, title: String) -> Reply<FileDialog<'a>> {
        Ok(FileDialog { host, title, _only_one: self.0.try_lock().ok_or(Fault::Cancelled)? })
    }

    pub fn wait_until_closed(&self) {
        drop(self.0.lock());
    }
}

/// A command keeps this until it has acted on the answer.
pub struct FileDialog<'a> {
    host: &'a dyn Host,
    title: String,
    _only_one: MutexGuard<'a, ()>,
}

impl FileDialog<'_> {
    pub fn open(&self, file_type: FileType) -> Reply<PathBuf> {
        self.choose(file_type, None)
    }

    /// Adds a missing extension. The dialog has not asked about replacing a file of that name, so this does.
    pub fn save(&self, file_type: FileType, mut suggested: PathBuf) -> Reply<PathBuf> {
        loop {
            let typed = self.choose(file_type, Some(suggested))?;
            let path = file_type.complete(&typed);
            if path == typed || path.symlink_metadata().is_err() || self.may_replace(&path)? {
                return Ok(path);
            }
            suggested = path;
        }
    }

    /// Closing the dialog without a choice cancels the command.
    fn choose(&self, file_type: FileType, suggested: Option<PathBuf>) -> Reply<PathBuf> {
        let request = FileRequest { title: self.title.clone(), file_type, suggested };
        self.host.choose_file(request)?.ok_or(Fault::Cancelled)
    }

    fn may_replace(&self, path: &Path) -> Reply<bool> {
        self.host.confirm(Question {
            title: message!(ReplaceTitle).to_string(),
            text: message!(ReplaceText { name: name_of(path) }).to_string(),
            yes: message!(ReplaceYes).to_string(),
            no: message!(ReplaceNo).to_string(),
        })
    }
}

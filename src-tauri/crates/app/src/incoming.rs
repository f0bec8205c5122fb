//! A file that comes from outside the page. The page hears that one has come, and asks for it to be opened.

use std::path::PathBuf;

use parking_lot::Mutex;

use crate::channel::Subscription;

#[derive(Default)]
pub struct IncomingFile {
    path: Mutex<Option<PathBuf>>,
    pub notice: Subscription<()>,
}

impl IncomingFile {
    pub fn put(&self, path: PathBuf) {
        *self.path.lock() = Some(path);
    }

    /// A page that isn't listening yet looks for a file when it starts.
    pub fn announce(&self) {
        if self.path.lock().is_some() {
            self.notice.send(());
        }
    }

    pub fn take(&self) -> Option<PathBuf> {
        self.path.lock().take()
    }
}

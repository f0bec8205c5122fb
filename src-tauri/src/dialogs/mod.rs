//! The system's file dialogs and questions. They are opened from Rust, so the page never names a path.
//!
//! A dialog blocks the window, and there is one at a time. A command takes what it will save before it asks where.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use greenwave_game::Fault;
use greenwave_game::file_type::FileType;
use tauri::{Manager, Window};
use tokio::sync::{Mutex, OwnedMutexGuard};

const ALL_FILES: &str = "All files";

/// Is locked for as long as there is a [`FileDialog`].
#[derive(Default)]
pub struct Dialogs(Arc<Mutex<()>>);

impl Dialogs {
    pub async fn wait_until_closed(&self) {
        drop(self.0.lock().await);
    }
}

/// A command keeps this until it has acted on the answer.
pub struct FileDialog {
    window: Window,
    title: &'static str,
    _only_one: OwnedMutexGuard<()>,
}

/// What the system is asked to show.
struct Request {
    title: &'static str,
    file_type: FileType,
    /// The file that a save dialog starts with. An open dialog has none.
    suggested: Option<PathBuf>,
}

/// Whether to do something that loses work. `yes` and `no` are the buttons, and begin with different letters.
pub struct Question {
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
    pub no: &'static str,
}

impl Question {
    pub async fn ask(self, window: &Window) -> Result<bool, Fault> {
        system::confirm(window, self).await
    }
}

impl FileDialog {
    /// Cancels a command that was sent before another's dialog had appeared.
    pub fn new(window: Window, title: &'static str) -> Result<Self, Fault> {
        let only_one = window.state::<Dialogs>().0.clone().try_lock_owned().map_err(|_| Fault::Cancelled)?;
        Ok(Self { window, title, _only_one: only_one })
    }

    pub async fn open(&self, file_type: FileType) -> Result<PathBuf, Fault> {
        self.choose(file_type, None).await
    }

    /// Adds a missing extension. The dialog has not asked about replacing a file of that name, so this does.
    pub async fn save(&self, file_type: FileType, mut suggested: PathBuf) -> Result<PathBuf, Fault> {
        loop {
            let typed = self.choose(file_type, Some(suggested)).await?;
            let path = file_type.complete(&typed);
            if path == typed || path.symlink_metadata().is_err() || self.may_replace(&path).await? {
                return Ok(path);
            }
            suggested = path;
        }
    }

    /// Closing the dialog without a choice cancels the command.
    async fn choose(&self, file_type: FileType, suggested: Option<PathBuf>) -> Result<PathBuf, Fault> {
        let request = Request { title: self.title, file_type, suggested };
        system::choose(&self.window, request).await?.ok_or(Fault::Cancelled)
    }

    async fn may_replace(&self, path: &Path) -> Result<bool, Fault> {
        let text = format!("There is already a file called “{}”. What it holds will be lost.", name_of(path));
        let question =
            Question { title: "Replace the file?", text, yes: "Replace", no: "Choose another name" };
        question.ask(&self.window).await
    }
}

impl Request {
    fn folder(&self) -> Option<&Path> {
        self.suggested.as_deref()?.parent().filter(|folder| folder.is_dir())
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

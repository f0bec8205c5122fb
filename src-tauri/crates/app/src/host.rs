//! What the commands need from the program around them.

use std::path::{Path, PathBuf};

use greenwave_game::Fault;
use greenwave_game::file_type::FileType;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub type Reply<T> = Result<T, Fault>;

/// Sends a JSON text to the page. A page that no longer listens has no use for an error.
pub type Sender = Box<dyn Fn(String) + Send + Sync>;

/// The desktop shell, or a stand-in for it in tests. Its methods are never called on the main thread.
pub trait Host {
    /// Opens a channel to the page. `address` is what the page has sent as a command's argument.
    fn open_channel(&self, address: &str) -> Reply<Sender>;

    /// Shows a file dialog, and waits for it. Returns nothing if it is closed without a choice.
    fn choose_file(&self, request: FileRequest) -> Reply<Option<PathBuf>>;

    /// Asks the player, and waits for the answer.
    fn confirm(&self, question: Question) -> Reply<bool>;

    /// Hears of each setting that the page changes, since some of them concern the window.
    fn apply_setting(&self, key: &str, value: &Value) -> Reply<()>;

    /// Does what the window's own close button does.
    fn close_window(&self) -> Reply<()>;

    fn renderer(&self) -> Renderer;

    /// Paragraphs for after a failure, which say whether the work is saved and where the log is.
    fn aftermath(&self) -> Vec<String>;

    /// Why the host has loaded the page again, if it has. Each cause is told once.
    fn take_restart_cause(&self) -> Option<String>;
}

/// How the page draws the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Renderer {
    Canvas,
    Webgl,
}

/// A file dialog to show.
#[derive(Debug)]
#[non_exhaustive]
pub struct FileRequest {
    pub title: String,
    pub file_type: FileType,
    /// The file that a save dialog starts with. An open dialog has none.
    pub suggested: Option<PathBuf>,
}

impl FileRequest {
    /// The folder to start in.
    pub fn folder(&self) -> Option<&Path> {
        self.suggested.as_deref()?.parent().filter(|folder| folder.is_dir())
    }
}

/// Whether to do something that loses work. `yes` and `no` are the buttons, and begin with different letters.
#[derive(Debug)]
#[non_exhaustive]
pub struct Question {
    pub title: String,
    pub text: String,
    pub yes: String,
    pub no: String,
}

/// A file's name without its folder, to show to the player.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

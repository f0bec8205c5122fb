//! What the player is told after any failure of the game itself.

use greenwave_app::App;
use greenwave_words::message;
use tauri::{AppHandle, Manager};

use crate::log_file;

/// What has become of the player's work, and where the log is: a paragraph each. Before there is an
/// `app` there is no work.
pub fn paragraphs(app: Option<&AppHandle>) -> Vec<String> {
    let work = app.map(|app| match app.state::<App>().is_saved() {
        true => message!(FailureWorkSaved),
        false => message!(FailureWorkUnsaved),
    });
    let log = log_file::path().map(|path| message!(FailureLog { path: path.display().to_string() }));
    work.into_iter().chain(log).map(String::from).collect()
}

//! What the player is told after any failure of the game itself.

use greenwave_app::App;
use tauri::{AppHandle, Manager};

use crate::log_file;

/// What has become of the player's work, and where the log is: a paragraph each. Before there is an
/// `app` there is no work.
pub fn paragraphs(app: Option<&AppHandle>) -> Vec<String> {
    let work = app.map(|app| match app.state::<App>().is_saved() {
        true => "Your work is saved.",
        false => "Your latest changes are not saved, because the save folder can't be written.",
    });
    let log = log_file::path().map(|path| format!("The log has the details: {}", path.display()));
    work.map(String::from).into_iter().chain(log).collect()
}

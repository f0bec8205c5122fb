//! The log, and what the page needs to tell the player that something has gone wrong.

use tauri::State;

use crate::failure;
use crate::recovery::Recovery;

#[tauri::command(async)]
pub fn log_error(text: String) {
    log::error!("{text}");
}

#[tauri::command(async)]
pub fn aftermath() -> Vec<String> {
    failure::aftermath()
}

/// Why the game has loaded the page again, if it has.
#[tauri::command]
pub fn restart_cause(recovery: State<'_, Recovery>) -> Option<String> {
    recovery.take_cause()
}

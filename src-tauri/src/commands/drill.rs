//! In debug builds, a panic wherever a test asks for one.

use tauri::{AppHandle, State};

use super::Reply;
use super::editor::Desk;
use crate::state::Shared;

#[tauri::command]
pub async fn panic_in(
    place: String,
    app: AppHandle,
    desk: State<'_, Desk>,
    shared: State<'_, Shared>,
) -> Reply<()> {
    match &*place {
        "table" => shared.with(|_| panic!("a drill at the table")).await,
        "job" => shared.job(|_| panic!("a drill in a job")).await,
        "desk" => desk.with(|_| panic!("a drill at the desk")).await,
        "main" => app
            .run_on_main_thread(|| panic!("a drill on the main thread"))
            .map_err(greenwave_game::Fault::broken),
        _ => panic!("a drill in a command"),
    }
}

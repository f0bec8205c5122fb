//! Everything that the page can ask for. `ui/src/backend` has the other end.

mod files;
mod traffic;

use std::path::PathBuf;

use greenwave_game::Fault;
use tauri::State;
use tauri::ipc::Invoke;

use crate::state::Shared;

type Reply<T> = Result<T, Fault>;

/// How the program was started.
pub struct Launch {
    pub file: Option<PathBuf>,
    pub renderer: &'static str,
}

pub fn all() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        renderer,
        cancel_job,
        files::open_launch_file,
        files::open_with_dialog,
        files::open_built_in,
        files::import_design,
        files::export_design,
        traffic::preview_edit,
        traffic::apply_edit,
        traffic::undo_edit,
        traffic::redo_edit,
        traffic::start_run,
        traffic::step_run,
        traffic::inspect_car,
    ]
}

#[tauri::command]
fn renderer(launch: State<'_, Launch>) -> &'static str {
    launch.renderer
}

#[tauri::command]
fn cancel_job(shared: State<'_, Shared>) {
    shared.cancel_job();
}

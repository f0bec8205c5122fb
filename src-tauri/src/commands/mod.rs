//! Everything that the page can ask for. `ui/src/backend` has the other end.

mod closing;
#[cfg(debug_assertions)]
mod drill;
pub mod editor;
mod files;
mod help;
mod parking;
mod saves;
mod sharing;
mod traffic;
mod trouble;

use greenwave_game::Fault;
use tauri::ipc::Invoke;
use tauri::{Manager, State};

use crate::recovery::Recovery;
use crate::state::Shared;

type Reply<T> = Result<T, Fault>;

/// How the program was started.
pub struct Launch {
    pub renderer: &'static str,
}

pub fn all() -> impl Fn(Invoke) -> bool {
    let dispatch = dispatch();
    move |invoke| {
        invoke.message.webview_ref().state::<Recovery>().hear_from_page();
        dispatch(invoke)
    }
}

fn dispatch() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        renderer,
        cancel_job,
        closing::watch_closing,
        closing::close_window,
        closing::ready_to_close,
        #[cfg(debug_assertions)]
        drill::panic_in,
        editor::start_draft,
        editor::resume_draft,
        editor::open_draft,
        editor::drop_draft,
        editor::list_drafts,
        editor::delete_draft,
        editor::preview_draft,
        editor::edit_draft,
        editor::undo_draft,
        editor::redo_draft,
        editor::judge_draft,
        editor::stop_judging,
        editor::play_test,
        editor::save_draft,
        files::open_with_dialog,
        files::import_design,
        files::export_design,
        help::guidance,
        help::find_hint,
        help::find_solution,
        help::adopt_solution,
        parking::slide_vehicle,
        parking::undo_slide,
        parking::redo_slide,
        parking::restart_lot,
        parking::lot_standing,
        parking::find_par,
        parking::advise_on_lot,
        parking::possible_targets,
        parking::choose_target,
        parking::pack_page,
        parking::pack_stars,
        parking::open_pack_lot,
        parking::open_next_lot,
        parking::open_new_lot,
        saves::watch_saves,
        saves::retry_saving,
        saves::set_setting,
        saves::resume,
        saves::level_menu,
        saves::open_choice,
        saves::level_progress,
        saves::change_slots,
        sharing::level_codes,
        sharing::open_pasted,
        sharing::try_design,
        sharing::export_png,
        sharing::export_gif,
        sharing::watch_arrivals,
        sharing::open_arrival,
        sharing::recent_levels,
        sharing::open_recent,
        sharing::forget_recent,
        sharing::file_change,
        sharing::reload_file,
        traffic::preview_edit,
        traffic::apply_edits,
        traffic::undo_edit,
        traffic::redo_edit,
        traffic::start_over,
        traffic::start_run,
        traffic::step_run,
        traffic::inspect_car,
        trouble::log_error,
        trouble::aftermath,
        trouble::restart_cause,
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

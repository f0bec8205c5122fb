//! Opening and saving files. Dialogs are opened from here, so the page never names a path.

use std::path::PathBuf;

use greenwave_game::Fault;
use greenwave_game::open::FileReport;
use greenwave_game::table::Opening;
use greenwave_game::traffic::DesignView;
use tauri::{State, Window, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use super::Reply;
use crate::failure::off_thread;
use crate::state::Shared;

pub(super) fn dialog(window: &Window, title: &str) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).set_title(title)
}

/// Waits for a dialog. Closing it without a choice cancels the command.
pub(super) async fn chosen(show: impl FnOnce() -> Option<FilePath> + Send + 'static) -> Reply<PathBuf> {
    off_thread(show).await?.ok_or(Fault::Cancelled)?.into_path().map_err(Fault::broken)
}

#[tauri::command]
pub async fn open_with_dialog(window: Window, shared: State<'_, Shared>) -> Reply<Opening> {
    let dialog = dialog(&window, "Open a level");
    let path = chosen(|| dialog.blocking_pick_file()).await?;
    shared.with(move |table| table.open_file(&path)).await
}

#[tauri::command]
pub async fn import_design(window: Window, shared: State<'_, Shared>) -> Reply<(DesignView, FileReport)> {
    let dialog = dialog(&window, "Import a design");
    let path = chosen(|| dialog.blocking_pick_file()).await?;
    shared
        .with(move |table| {
            let session = table.traffic()?;
            let warnings = session.import(&path)?;
            Ok((session.view(), warnings))
        })
        .await
}

#[tauri::command]
pub async fn export_design(window: Window, shared: State<'_, Shared>) -> Reply<()> {
    let stem = shared.with(|table| Ok(table.exhibit()?.file_stem())).await?;
    let dialog = dialog(&window, "Export the design").set_file_name(format!("{stem}-design.json"));
    let path = chosen(|| dialog.blocking_save_file()).await?;
    shared.with(move |table| Ok(table.traffic()?.export(&path)?)).await
}

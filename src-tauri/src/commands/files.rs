//! Opening a level, and importing and exporting a design.

use std::path::PathBuf;

use greenwave_game::file_type::FileType;
use greenwave_game::open::FileReport;
use greenwave_game::table::Opening;
use greenwave_game::traffic::DesignView;
use greenwave_game::write::write_file;
use tauri::{State, Window};

use super::Reply;
use crate::dialogs::{FileDialog, name_of};
use crate::failure::off_thread;
use crate::state::Shared;

#[tauri::command]
pub async fn open_with_dialog(window: Window, shared: State<'_, Shared>) -> Reply<Opening> {
    let dialog = FileDialog::new(window, "Open a level")?;
    let path = dialog.open(FileType::LEVEL).await?;
    shared.with(move |table| table.open_file(&path)).await
}

#[tauri::command]
pub async fn import_design(window: Window, shared: State<'_, Shared>) -> Reply<(DesignView, FileReport)> {
    let dialog = FileDialog::new(window, "Import a design")?;
    let exhibit = shared.with(|table| table.exhibit()).await?;
    let path = dialog.open(FileType::DESIGN).await?;
    shared.with(move |table| table.level()?.import_design(&exhibit, &path)).await
}

#[tauri::command]
pub async fn export_design(window: Window, shared: State<'_, Shared>) -> Reply<String> {
    let dialog = FileDialog::new(window, "Export the design")?;
    let exhibit = shared.with(|table| table.exhibit()).await?;
    let text = exhibit.design_file()?;
    let path = dialog.save(FileType::DESIGN, format!("{}-design.json", exhibit.file_stem()).into()).await?;
    export(path, || text.into()).await
}

/// Writes what `make` returns. The reply is the file's name, which may be longer than the one that was typed.
pub(super) async fn export(path: PathBuf, make: impl FnOnce() -> Vec<u8> + Send + 'static) -> Reply<String> {
    Ok(off_thread(move || write_file(&path, &make()).map(|()| name_of(&path))).await??)
}

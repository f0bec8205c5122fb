//! Level codes, pictures, recent levels, and files that arrive or change by themselves.

use std::path::PathBuf;

use greenwave_game::Fault;
use greenwave_game::file_type::FileType;
use greenwave_game::picture::Watch;
use greenwave_game::table::{Codes, Exhibit, Opening, RecentLevel};
use greenwave_traffic::analysis::Report;
use tauri::ipc::Channel;
use tauri::{State, Window};

use super::Reply;
use super::files::export;
use crate::arrivals::Arrivals;
use crate::dialogs::FileDialog;
use crate::state::Shared;

#[tauri::command]
pub async fn level_codes(shared: State<'_, Shared>) -> Reply<Codes> {
    shared.with(|table| Ok(table.exhibit()?.codes())).await
}

#[tauri::command]
pub async fn open_pasted(text: String, shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(move |table| table.open_pasted(&text)).await
}

#[tauri::command]
pub async fn try_design(name: String, shared: State<'_, Shared>) -> Reply<Report> {
    let trial = shared.with(move |table| table.trial(&name)).await?;
    shared.job(|cancelled| trial.run(cancelled)).await?.ok_or(Fault::Cancelled)
}

/// What is on the table now, and where the player wants a picture of it.
async fn place_picture(
    dialog: FileDialog,
    file_type: FileType,
    shared: &Shared,
) -> Reply<(Exhibit, PathBuf)> {
    let exhibit = shared.with(|table| table.exhibit()).await?;
    let path = dialog.save(file_type, format!("{}.{}", exhibit.file_stem(), file_type.ending).into()).await?;
    Ok((exhibit, path))
}

#[tauri::command]
pub async fn export_png(window: Window, shared: State<'_, Shared>) -> Reply<String> {
    let (exhibit, path) =
        place_picture(FileDialog::new(window, "Save a PNG")?, FileType::PNG, &shared).await?;
    export(path, move || exhibit.png()).await
}

/// `progress` first hears 0, once the player has chosen a file.
#[tauri::command]
pub async fn export_gif(progress: Channel<f32>, window: Window, shared: State<'_, Shared>) -> Reply<String> {
    let (exhibit, path) =
        place_picture(FileDialog::new(window, "Save a GIF")?, FileType::GIF, &shared).await?;
    let making = shared.job(move |cancelled| {
        let progress = &|done| drop(progress.send(done));
        progress(0.0);
        exhibit.gif(Watch { cancelled, progress })
    });
    let bytes = making.await??;
    export(path, || bytes).await
}

#[tauri::command]
pub fn watch_arrivals(bell: Channel<()>, arrivals: State<'_, Arrivals>) {
    arrivals.listen(bell);
}

/// Opens the file that has arrived, if one has.
#[tauri::command]
pub async fn open_arrival(
    arrivals: State<'_, Arrivals>,
    shared: State<'_, Shared>,
) -> Reply<Option<Opening>> {
    let file = arrivals.take();
    shared.with(move |table| file.map(|path| table.open_dropped(&path)).transpose()).await
}

#[tauri::command]
pub async fn recent_levels(shared: State<'_, Shared>) -> Reply<Vec<RecentLevel>> {
    shared.with(|table| Ok(table.recent())).await
}

#[tauri::command]
pub async fn open_recent(key: String, shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(move |table| table.open_recent(&key)).await
}

#[tauri::command]
pub async fn forget_recent(key: String, shared: State<'_, Shared>) -> Reply<()> {
    shared.apply(move |table| table.forget_recent(&key)).await
}

#[tauri::command]
pub async fn file_change(shared: State<'_, Shared>) -> Reply<Option<String>> {
    shared.with(|table| Ok(table.file_change())).await
}

#[tauri::command]
pub async fn reload_file(shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(|table| table.reload()).await
}

//! Level codes, pictures, recent levels, and files that arrive or change by themselves.

use std::path::PathBuf;

use greenwave_game::picture::Watch;
use greenwave_game::table::{Codes, Exhibit, Opening, RecentLevel};
use greenwave_game::write::write_file;
use tauri::ipc::Channel;
use tauri::{State, Window};

use super::Reply;
use super::files::{chosen, dialog};
use crate::arrivals::Arrivals;
use crate::failure::off_thread;
use crate::state::Shared;

#[tauri::command]
pub async fn level_codes(shared: State<'_, Shared>) -> Reply<Codes> {
    shared.with(|table| Ok(table.exhibit()?.codes())).await
}

#[tauri::command]
pub async fn open_pasted(text: String, shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(move |table| table.open_pasted(&text)).await
}

/// What is on the table now, and where the player wants a picture of it.
async fn place_picture(window: &Window, shared: &Shared, kind: &str) -> Reply<(Exhibit, PathBuf)> {
    let (exhibit, ending) = (shared.with(|table| table.exhibit()).await?, kind.to_lowercase());
    let dialog = dialog(window, &format!("Save a {kind}"))
        .add_filter(format!("{kind} pictures"), &[&ending])
        .set_file_name(format!("{}.{ending}", exhibit.file_stem()));
    Ok((exhibit, chosen(|| dialog.blocking_save_file()).await?))
}

#[tauri::command]
pub async fn export_png(window: Window, shared: State<'_, Shared>) -> Reply<()> {
    let (exhibit, path) = place_picture(&window, &shared, "PNG").await?;
    Ok(off_thread(move || write_file(&path, &exhibit.png())).await??)
}

/// `progress` first hears 0, once the player has chosen a file.
#[tauri::command]
pub async fn export_gif(progress: Channel<f32>, window: Window, shared: State<'_, Shared>) -> Reply<()> {
    let (exhibit, path) = place_picture(&window, &shared, "GIF").await?;
    let making = shared.job(move |cancelled| {
        let progress = &|done| drop(progress.send(done));
        progress(0.0);
        exhibit.gif(Watch { cancelled, progress })
    });
    let bytes = making.await??;
    Ok(off_thread(move || write_file(&path, &bytes)).await??)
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

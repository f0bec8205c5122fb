//! Building on a traffic level, and running it.

use greenwave_game::Fault;
use greenwave_game::traffic::{CarView, DesignView, Playback, Preview, RunView, Session};
use greenwave_traffic::Ticks;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::sim::CarId;
use tauri::State;
use tauri::ipc::Response;

use super::Reply;
use crate::state::Shared;

async fn change(
    shared: &Shared,
    work: impl FnOnce(&mut Session) -> Reply<()> + Send + 'static,
) -> Reply<DesignView> {
    shared
        .with(|table| {
            let session = table.traffic()?;
            work(session)?;
            Ok(session.view())
        })
        .await
}

/// Prices an edit and checks it against the budget and the rules, without making it.
#[tauri::command]
pub async fn preview_edit(edit: Edit, shared: State<'_, Shared>) -> Reply<Preview> {
    shared.with(move |table| Ok(table.traffic()?.preview(&edit))).await
}

#[tauri::command]
pub async fn apply_edits(edits: Vec<Edit>, shared: State<'_, Shared>) -> Reply<DesignView> {
    change(&shared, move |session| Ok(session.edit_all(&edits)?)).await
}

#[tauri::command]
pub async fn undo_edit(shared: State<'_, Shared>) -> Reply<DesignView> {
    change(&shared, |session| {
        session.undo();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn redo_edit(shared: State<'_, Shared>) -> Reply<DesignView> {
    change(&shared, |session| {
        session.redo();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn start_over(shared: State<'_, Shared>) -> Reply<DesignView> {
    shared.with(|table| table.start_over()).await
}

#[tauri::command]
pub async fn start_run(shared: State<'_, Shared>) -> Reply<RunView> {
    let (level, design) =
        shared.with(|table| table.traffic().map(|it| (it.level().clone(), it.design().clone()))).await?;
    let run = shared.job(move |cancelled| Playback::record(level, &design, cancelled)).await?;
    shared.with(|table| Ok(table.watch(run.ok_or(Fault::Cancelled)?)?.view())).await
}

/// Steps the simulation through `count` ticks from `first`, and returns the frames as raw bytes.
#[tauri::command]
pub async fn step_run(first: Ticks, count: u32, shared: State<'_, Shared>) -> Reply<Response> {
    shared.with(move |table| Ok(Response::new(table.playback()?.frames(first, count)))).await
}

#[tauri::command]
pub async fn inspect_car(time: Ticks, car: CarId, shared: State<'_, Shared>) -> Reply<Option<CarView>> {
    shared.with(move |table| Ok(table.playback()?.car(time, car))).await
}

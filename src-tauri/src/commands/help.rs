//! Lessons, hints and solutions for a traffic level.

use greenwave_game::table::{Demonstration, Guidance};
use greenwave_game::traffic::DesignView;
use greenwave_traffic::designer::Hint;
use tauri::State;
use tauri::ipc::Channel;

use super::Reply;
use crate::state::Shared;

/// A page that no longer listens has no use for an error either.
fn reporter(progress: Channel<f64>) -> impl FnMut(f64) + Send {
    move |done| drop(progress.send(done))
}

#[tauri::command]
pub async fn guidance(shared: State<'_, Shared>) -> Reply<Option<Guidance>> {
    shared.with(|table| table.guidance()).await
}

#[tauri::command]
pub async fn find_hint(progress: Channel<f64>, shared: State<'_, Shared>) -> Reply<Hint> {
    let adviser = shared.with(|table| table.adviser()).await?;
    shared.job(move |cancelled| adviser.hint(cancelled, reporter(progress))).await?
}

#[tauri::command]
pub async fn find_solution(progress: Channel<f64>, shared: State<'_, Shared>) -> Reply<Demonstration> {
    let adviser = shared.with(|table| table.adviser()).await?;
    let solution = shared.job(move |cancelled| adviser.solution(cancelled, reporter(progress))).await??;
    shared.with(|table| table.demonstrate(solution)).await
}

#[tauri::command]
pub async fn adopt_solution(shared: State<'_, Shared>) -> Reply<DesignView> {
    shared.with(|table| table.adopt_watched()).await
}

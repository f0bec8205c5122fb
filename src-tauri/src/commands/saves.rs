//! The level menu, progress, named designs and settings. Saving itself needs no command: see `Shared::with`.

use greenwave_game::Fault;
use greenwave_game::saves::News;
use greenwave_game::table::{Choice, Menu, Opening, Progress, SlotChange, Table};
use serde_json::{Map, Value};
use tauri::ipc::Channel;
use tauri::{State, WebviewWindow};

use super::Reply;
use crate::state::Shared;
use crate::window::theme;

/// A page begins with this. From now on `news` gets what the player should hear about their saves, and what an
/// earlier page has left behind is cleared away. Returns the settings.
#[tauri::command]
pub async fn watch_saves(news: Channel<News>, shared: State<'_, Shared>) -> Reply<Map<String, Value>> {
    shared.send_news_to(news);
    shared.cancel_job();
    shared
        .with(|table| {
            table.clear();
            Ok(table.settings().clone())
        })
        .await
}

#[tauri::command]
pub async fn retry_saving(shared: State<'_, Shared>) -> Reply<()> {
    shared.apply(Table::retry_saving).await
}

#[tauri::command]
pub async fn set_setting(
    key: String,
    value: Value,
    window: WebviewWindow,
    shared: State<'_, Shared>,
) -> Reply<()> {
    if key == theme::SETTING {
        theme::change(&window, theme::chosen(Some(&value))).map_err(Fault::broken)?;
    }
    shared.apply(|table| table.set_setting(key, value)).await
}

#[tauri::command]
pub async fn resume(shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(|table| table.resume()).await
}

#[tauri::command]
pub async fn level_menu(dates: Vec<String>, shared: State<'_, Shared>) -> Reply<Menu> {
    shared.with(move |table| Ok(table.menu(&dates))).await
}

#[tauri::command]
pub async fn open_choice(choice: Choice, shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(|table| table.open_choice(choice)).await
}

#[tauri::command]
pub async fn level_progress(shared: State<'_, Shared>) -> Reply<Progress> {
    shared.with(|table| table.progress()).await
}

#[tauri::command]
pub async fn change_slots(change: SlotChange, shared: State<'_, Shared>) -> Reply<Option<Opening>> {
    shared.with(|table| table.change_slots(change)).await
}

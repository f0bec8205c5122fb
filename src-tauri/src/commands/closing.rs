//! The page's part in closing the window.

use greenwave_game::Fault;
use tauri::ipc::Channel;
use tauri::{State, Window};

use super::Reply;
use crate::closing::Closing;

/// `notice` hears when the window is about to close. The page answers with [`ready_to_close`].
#[tauri::command]
pub fn watch_closing(notice: Channel<()>, closing: State<'_, Closing>) {
    closing.give_notice_to(notice);
}

#[tauri::command]
pub fn ready_to_close(closing: State<'_, Closing>) {
    closing.hear_page_is_ready();
}

/// Does what the window's own close button does.
#[tauri::command]
pub async fn close_window(window: Window) -> Reply<()> {
    window.close().map_err(Fault::broken)
}

//! Keeps the window open until the player's work is safe.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use greenwave_app::App;
use tauri::{Manager, Window, WindowEvent};

use crate::host::Desktop;

static IS_UNDER_WAY: AtomicBool = AtomicBool::new(false);

pub fn take_requests(window: &Window, event: &WindowEvent) {
    let WindowEvent::CloseRequested { api, .. } = event else { return };
    api.prevent_close();
    if !IS_UNDER_WAY.swap(true, Ordering::Relaxed) {
        let window = window.clone();
        thread::spawn(move || close(&window));
    }
}

fn close(window: &Window) {
    if window.state::<App>().prepare_to_close(&Desktop(window.app_handle().clone()))
        && let Err(error) = window.destroy()
    {
        log::error!("The window can't be closed: {error}");
    }
    IS_UNDER_WAY.store(false, Ordering::Relaxed);
}

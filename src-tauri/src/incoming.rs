//! Files that are dropped on the window, or passed on by the desktop or by a second copy of the game.

use std::path::PathBuf;

use greenwave_app::App;
use tauri::{AppHandle, DragDropEvent, Manager, Window, WindowEvent};

use crate::window;

/// The desktop or a second copy asks for the window to come forward, perhaps with a file.
pub fn activate(app: &AppHandle, file: Option<PathBuf>) {
    if let Some(path) = file {
        app.state::<App>().offer_file(path);
    }
    if let Some(window) = window::find(app) {
        // The desktop is free to refuse.
        window.unminimize().and_then(|()| window.set_focus()).ok();
    }
}

/// Of several files, the first is taken.
pub fn take_drops(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
        && let Some(path) = paths.first()
    {
        window.state::<App>().offer_file(path.clone());
    }
}

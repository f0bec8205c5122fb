//! Files that come from outside the page: named on the command line, dropped on the window, or passed on by a
//! second copy of the game. The page hears that one has come, and asks for it to be opened.

use std::path::PathBuf;
use std::sync::Mutex;

use tauri::ipc::Channel;
use tauri::{AppHandle, DragDropEvent, Manager, Window, WindowEvent};

use crate::dialogs::Dialogs;
use crate::state::lock;
use crate::window;

#[derive(Default)]
pub struct Arrivals(Mutex<Door>);

#[derive(Default)]
struct Door {
    waiting: Option<PathBuf>,
    bell: Option<Channel<()>>,
}

impl Arrivals {
    pub fn starting_with(waiting: Option<PathBuf>) -> Self {
        Self(Door { waiting, bell: None }.into())
    }

    pub fn listen(&self, bell: Channel<()>) {
        lock(&self.0).bell = Some(bell);
    }

    fn ring(&self) {
        // A page that isn't listening yet looks for a file when it starts.
        let door = lock(&self.0);
        door.bell.iter().filter(|_| door.waiting.is_some()).for_each(|bell| drop(bell.send(())));
    }

    pub fn take(&self) -> Option<PathBuf> {
        lock(&self.0).waiting.take()
    }
}

/// The page hears of the file only once no dialog is open, since a dialog is about the level behind it.
fn deliver(app: &AppHandle, path: PathBuf) {
    lock(&app.state::<Arrivals>().0).waiting = Some(path);
    let app = app.clone();
    tauri::async_runtime::spawn(async move {
        app.state::<Dialogs>().wait_until_closed().await;
        app.state::<Arrivals>().ring();
    });
}

/// The desktop or a second copy asks for the window to come forward, perhaps with a file.
pub fn call(app: &AppHandle, file: Option<PathBuf>) {
    if let Some(path) = file {
        deliver(app, path);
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
        deliver(window.app_handle(), path.clone());
    }
}

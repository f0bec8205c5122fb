//! Files that come from outside the page: named on the command line, dropped on the window, or passed on by a
//! second copy of the game. The page hears that one has come, and asks for it to be opened.

use std::path::PathBuf;
use std::sync::Mutex;

use tauri::ipc::Channel;
use tauri::{AppHandle, DragDropEvent, Manager, Window, WindowEvent};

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

    fn deliver(&self, path: PathBuf) {
        let mut door = lock(&self.0);
        door.waiting = Some(path);
        // A page that isn't listening yet looks for a file when it starts.
        door.bell.iter().for_each(|bell| drop(bell.send(())));
    }

    pub fn take(&self) -> Option<PathBuf> {
        lock(&self.0).waiting.take()
    }
}

/// The desktop or a second copy asks for the window to come forward, perhaps with a file.
pub fn call(app: &AppHandle, file: Option<PathBuf>) {
    if let Some(path) = file {
        app.state::<Arrivals>().deliver(path);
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
        window.state::<Arrivals>().deliver(path.clone());
    }
}

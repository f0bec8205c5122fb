//! Files that come from outside the page: named on the command line, dropped on the window, or passed on by a
//! second copy of the game. The page hears that one has come, and asks for it to be opened.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tauri::ipc::Channel;
use tauri::{DragDropEvent, Manager, Window, WindowEvent};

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
        self.door().bell = Some(bell);
    }

    pub fn deliver(&self, path: PathBuf) {
        let mut door = self.door();
        door.waiting = Some(path);
        // A page that isn't listening yet looks for a file when it starts.
        door.bell.iter().for_each(|bell| drop(bell.send(())));
    }

    pub fn take(&self) -> Option<PathBuf> {
        self.door().waiting.take()
    }

    fn door(&self) -> MutexGuard<'_, Door> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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

//! The map that the player is cutting a level from. It lies beside the game, and replaces nothing that is open there.

use std::path::PathBuf;
use std::sync::Arc;

use greenwave_game::Fault;
use greenwave_game::map::is_map;
use greenwave_maps::Map;
use parking_lot::Mutex;

use crate::channel::Subscription;
use crate::host::{Reply, name_of};

#[derive(Default)]
pub struct OpenMap {
    /// A file that the page has heard of, and has not yet had read.
    path: Mutex<Option<PathBuf>>,
    map: Mutex<Option<Arc<Map>>>,
    /// Gets the file's name.
    pub notice: Subscription<String>,
}

impl OpenMap {
    /// Keeps a file that is a map, and tells the page. Any other file comes back.
    pub fn unless_map(&self, path: PathBuf) -> Option<PathBuf> {
        if !is_map(&path) {
            return Some(path);
        }
        let name = name_of(&path);
        *self.path.lock() = Some(path);
        self.notice.send(name);
        None
    }

    pub fn take_path(&self) -> Reply<PathBuf> {
        self.path.lock().take().ok_or(Fault::Cancelled)
    }

    pub fn keep(&self, map: Option<Arc<Map>>) {
        *self.map.lock() = map;
    }

    /// A request that comes after the map was closed is cancelled.
    pub fn get(&self) -> Reply<Arc<Map>> {
        self.map.lock().clone().ok_or(Fault::Cancelled)
    }
}

//! Watching a search from another thread.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(80);

/// Does `work`, while another thread calls `poll` a dozen times a second.
pub(crate) fn polling<T>(mut poll: impl FnMut() + Send, work: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        let (_working, over) = mpsc::channel::<()>();
        scope.spawn(move || {
            while over.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                poll();
            }
        });
        work()
    })
}

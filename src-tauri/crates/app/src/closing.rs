//! Closes the window without losing work: the page hands in what has been typed, the saves are written, and if
//! they can't be, the player is asked. No step waits for ever, so a dead page can't keep the window open.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use greenwave_words::message;
use parking_lot::Mutex;

use crate::channel::Subscription;
use crate::host::{Host, Question};
use crate::store::Store;

/// For the page, and then again for the saves.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Closing {
    pub notice: Subscription<()>,
    answer: Mutex<Option<Sender<()>>>,
}

impl Closing {
    /// Returns whether the window may close.
    pub fn prepare(&self, store: &Arc<Store>, host: &dyn Host) -> bool {
        self.wait_for_page();
        store.save_within(LONGEST_WAIT) || may_lose_work(host)
    }

    pub fn hear_page_is_ready(&self) {
        // An answer that comes too late has nobody waiting for it.
        self.answer.lock().take().and_then(|answer| answer.send(()).ok());
    }

    /// That the notice could be sent doesn't mean that the page has heard it. Only its answer does.
    fn wait_for_page(&self) {
        let (answer, answered) = mpsc::channel();
        *self.answer.lock() = Some(answer);
        if self.notice.send(()) && answered.recv_timeout(LONGEST_WAIT).is_err() {
            log::warn!("The page does not answer, so the window closes without it");
        }
    }
}

/// The question is a native one, since the page may be dead.
fn may_lose_work(host: &dyn Host) -> bool {
    let question = Question {
        title: message!(UnsavedTitle).to_string(),
        text: message!(UnsavedText).to_string(),
        yes: message!(UnsavedYes).to_string(),
        no: message!(UnsavedNo).to_string(),
    };
    host.confirm(question).unwrap_or(false)
}

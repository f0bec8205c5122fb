//! Closes the window without losing work: the page hands in what has been typed, the saves are written, and if
//! they can't be, the player is asked. No step waits for ever, so a dead page can't keep the window open.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use tauri::ipc::Channel;
use tauri::{Manager, Window, WindowEvent};

use crate::dialogs::Question;
use crate::state::{Shared, lock};

/// For the page, and then again for the saves.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Closing {
    is_under_way: AtomicBool,
    notice: Mutex<Option<Channel<()>>>,
    answer: Mutex<Option<Sender<()>>>,
}

impl Closing {
    pub fn give_notice_to(&self, page: Channel<()>) {
        *lock(&self.notice) = Some(page);
    }

    pub fn hear_page_is_ready(&self) {
        // An answer that comes too late has nobody waiting for it.
        lock(&self.answer).take().and_then(|answer| answer.send(()).ok());
    }

    /// That the notice could be sent doesn't mean that the page has heard it. Only its answer does.
    fn wait_for_page(&self) {
        let (answer, answered) = mpsc::channel();
        *lock(&self.answer) = Some(answer);
        let is_sent = lock(&self.notice).clone().is_some_and(|page| page.send(()).is_ok());
        if is_sent && answered.recv_timeout(LONGEST_WAIT).is_err() {
            log::warn!("The page does not answer, so the window closes without it");
        }
    }
}

pub fn take_requests(window: &Window, event: &WindowEvent) {
    let WindowEvent::CloseRequested { api, .. } = event else { return };
    api.prevent_close();
    if !window.state::<Closing>().is_under_way.swap(true, Ordering::Relaxed) {
        let window = window.clone();
        thread::spawn(move || close(&window));
    }
}

fn close(window: &Window) {
    let closing = window.state::<Closing>();
    closing.wait_for_page();
    if (window.state::<Shared>().save_within(LONGEST_WAIT) || may_lose_work(window))
        && let Err(error) = window.destroy()
    {
        log::error!("The window can't be closed: {error}");
    }
    closing.is_under_way.store(false, Ordering::Relaxed);
}

/// The question is a native one, since the page may be dead.
fn may_lose_work(window: &Window) -> bool {
    let text = "Your latest changes are not saved, because the save folder can't be written. If you close \
                Greenwave now, they are lost.\n\nWhile it stays open it keeps trying, so you can make room on \
                the disk, or export your work to another one.";
    let question = Question {
        title: "Close without saving?",
        text: text.into(),
        yes: "Close anyway",
        no: "Keep it open",
    };
    tauri::async_runtime::block_on(question.ask(window)).unwrap_or(false)
}

//! The game's state, and how commands work on it without holding up the window.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use greenwave_game::Fault;
use greenwave_game::saves::News;
use greenwave_game::table::Table;
use tauri::ipc::Channel;

pub struct Shared {
    table: Arc<tokio::sync::Mutex<Table>>,
    /// The flag that cancels the latest job.
    job: Mutex<Arc<AtomicBool>>,
    news: Mutex<Option<Channel<News>>>,
}

impl Shared {
    pub fn new(table: Table) -> Self {
        Self { table: Arc::new(table.into()), job: Mutex::default(), news: Mutex::default() }
    }

    pub fn send_news_to(&self, channel: Channel<News>) {
        *self.news.lock().unwrap_or_else(PoisonError::into_inner) = Some(channel);
    }

    /// A last try for what could not be saved earlier.
    pub fn save_before_exit(&self) {
        self.table.blocking_lock().retry_saving();
    }

    /// Waits its turn at the table, and does `work` on one of tokio's blocking threads. Whatever that changes
    /// is saved before the page hears of it.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Table) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let mut table = self.table.clone().lock_owned().await;
        let (result, news) = off_thread(move || (work(&mut table), table.save())).await?;
        if let Some(channel) = &*self.news.lock().unwrap_or_else(PoisonError::into_inner) {
            for item in news {
                // A page that no longer listens has no use for an error either.
                channel.send(item).ok();
            }
        }
        result
    }

    /// Does long work away from the table. There is one job at a time: a new one cancels the last.
    pub async fn job<T: Send + 'static>(
        &self,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        let cancelled = self.cancel_job();
        off_thread(move || {
            let result = work(&cancelled);
            if cancelled.load(Ordering::Relaxed) { Err(Fault::Cancelled) } else { Ok(result) }
        })
        .await?
    }

    /// Returns the flag for the next job.
    pub fn cancel_job(&self) -> Arc<AtomicBool> {
        let mut job = self.job.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::take(&mut *job).store(true, Ordering::Relaxed);
        job.clone()
    }
}

pub async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Fault> {
    tokio::task::spawn_blocking(work).await.map_err(Fault::broken)
}

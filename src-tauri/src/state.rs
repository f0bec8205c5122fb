//! The game's state, and how commands work on it without holding up the window.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use greenwave_game::Fault;
use greenwave_game::saves::News;
use greenwave_game::table::Table;
use serde_json::Value;
use tauri::ipc::Channel;

use crate::failure::off_thread;

/// A panic has been reported where it happened, and must not make every later use of the lock fail too.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Shared {
    table: Arc<tokio::sync::Mutex<Table>>,
    /// The flag that cancels the latest job.
    job: Mutex<Arc<AtomicBool>>,
    news: Mutex<Option<Channel<News>>>,
    /// Known without a turn at the table, which a failure may have left locked.
    is_saved: AtomicBool,
    /// Settings from the main thread, on their way to the table.
    waiting: Arc<Mutex<Vec<(String, Value)>>>,
}

impl Shared {
    pub fn new(table: Table) -> Self {
        Self {
            table: Arc::new(table.into()),
            job: Mutex::default(),
            news: Mutex::default(),
            is_saved: true.into(),
            waiting: Arc::default(),
        }
    }

    pub fn send_news_to(&self, channel: Channel<News>) {
        *lock(&self.news) = Some(channel);
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved.load(Ordering::Relaxed)
    }

    /// Saves a setting without waiting for the table. Any news keeps until the page's next request.
    pub fn set_soon(&self, key: &str, value: Value) {
        lock(&self.waiting).push((key.into(), value));
        let (table, waiting) = (self.table.clone(), self.waiting.clone());
        tauri::async_runtime::spawn(off_thread(move || save_waiting(&mut table.blocking_lock(), &waiting)));
    }

    /// Tries again to write what has not been saved, and says whether all is saved now. If the table stays busy for
    /// longer than `limit`, the last attempt counts.
    pub fn save_within(&self, limit: Duration) -> bool {
        let (table, waiting, (outcome, heard)) = (self.table.clone(), self.waiting.clone(), mpsc::channel());
        tauri::async_runtime::spawn(off_thread(move || {
            let mut table = table.blocking_lock();
            save_waiting(&mut table, &waiting);
            outcome.send(table.is_saved())
        }));
        heard.recv_timeout(limit).unwrap_or_else(|_| self.is_saved())
    }

    /// A last try for what has not been saved yet.
    pub fn save_before_exit(&self) {
        save_waiting(&mut self.table.blocking_lock(), &self.waiting);
    }

    /// Waits its turn at the table, and does `work` on one of tokio's blocking threads. Whatever that changes
    /// is saved before the page hears of it.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Table) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let mut table = self.table.clone().lock_owned().await;
        let (result, news, is_saved) =
            off_thread(move || (work(&mut table), table.save(), table.is_saved())).await?;
        self.is_saved.store(is_saved, Ordering::Relaxed);
        news.iter().for_each(log_news);
        if let Some(channel) = &*lock(&self.news) {
            for item in news {
                // A page that no longer listens has no use for an error either.
                channel.send(item).ok();
            }
        }
        result
    }

    /// [`Self::with`], for work that can't be refused.
    pub async fn apply(&self, work: impl FnOnce(&mut Table) + Send + 'static) -> Result<(), Fault> {
        self.with(|table| {
            work(table);
            Ok(())
        })
        .await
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
        let mut job = lock(&self.job);
        std::mem::take(&mut *job).store(true, Ordering::Relaxed);
        job.clone()
    }
}

fn save_waiting(table: &mut Table, waiting: &Mutex<Vec<(String, Value)>>) {
    for (key, value) in lock(waiting).drain(..) {
        table.set_setting(key, value);
    }
    table.retry_saving();
}

fn log_news(news: &News) {
    match news {
        News::Unreadable { file, message } => log::warn!("{file}: {message}"),
        News::Failing { file, reason } => log::error!("{file} can't be saved: {reason}"),
        News::Recovered => log::info!("Saving works again"),
        _ => {}
    }
}

//! What stands in for the desktop when the page runs in a browser.

use std::path::PathBuf;
use std::sync::Arc;

use greenwave_app::{FileRequest, Host, Question, Renderer, Reply, Sender};
use log::{LevelFilter, Log, Metadata, Record};
use parking_lot::{Condvar, Mutex};
use serde_json::{Value, json};

#[derive(Default)]
pub struct Browser {
    messages: Arc<Messages>,
    next_choice: Mutex<Option<PathBuf>>,
}

/// Every message so far, each as the JSON text `[address, message]`.
#[derive(Default)]
struct Messages {
    all: Mutex<Vec<String>>,
    added: Condvar,
}

impl Browser {
    /// A JSON array of the messages from number `first` on.
    pub fn wait_for_messages(&self, first: usize) -> String {
        let mut all = self.messages.all.lock();
        self.messages.added.wait_while(&mut all, |all| all.len() <= first);
        format!("[{}]", all[first..].join(","))
    }

    pub fn choose_next(&self, path: PathBuf) {
        *self.next_choice.lock() = Some(path);
    }
}

impl Host for Browser {
    fn open_channel(&self, address: &str) -> Reply<Sender> {
        let (messages, address) = (self.messages.clone(), json!(address));
        Ok(Box::new(move |message| {
            messages.all.lock().push(format!("[{address},{message}]"));
            messages.added.notify_all();
        }))
    }

    fn choose_file(&self, _: FileRequest) -> Reply<Option<PathBuf>> {
        Ok(self.next_choice.lock().take())
    }

    fn confirm(&self, _: Question) -> Reply<bool> {
        Ok(true)
    }

    fn apply_setting(&self, _: &str, _: &Value) -> Reply<()> {
        Ok(())
    }

    fn close_window(&self) -> Reply<()> {
        Ok(())
    }

    fn renderer(&self) -> Renderer {
        Renderer::Canvas
    }

    fn aftermath(&self) -> Vec<String> {
        Vec::new()
    }

    fn take_restart_cause(&self) -> Option<String> {
        None
    }
}

struct StandardError;

impl Log for StandardError {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        eprintln!("{} {}", record.level(), record.args());
    }

    fn flush(&self) {}
}

pub fn log_to_standard_error() {
    log::set_logger(&StandardError).expect("the only logger");
    log::set_max_level(LevelFilter::Warn);
}

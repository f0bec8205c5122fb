use std::cell::RefCell;
use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use greenwave_app::{Answer, App, Call, FileRequest, Host, Question, Renderer, Reply, Sender};
use greenwave_game::Game;
use log::{LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::TempDir;

/// The road along row 2 wins it.
pub const STREET: &str = r#"{"name": "Street", "budget": 9000, "grid": {"rows": 3, "column": 4},
    "cars": [{"color": "red", "entrances": [{"row": 2, "column": 0}], "exit": {"row": 2, "column": -1}}]}"#;

/// B goes down and A goes out: par is 2.
pub const LOT: &str = "oooooo/oooooo/AAoBoo/oooBoo/oooooo/oooooo";

/// A game with a folder of its own, and a host whose player answers as the test says.
pub struct Page {
    pub app: App,
    folder: TempDir,
    /// The answers to the coming file dialogs and questions. With none left, they are dismissed.
    choices: Mutex<VecDeque<PathBuf>>,
    pub confirmations: Mutex<VecDeque<bool>>,
    messages: (mpsc::Sender<Value>, Mutex<Receiver<Value>>),
}

impl Page {
    pub fn new() -> Self {
        Self::saving_in(TempDir::new().unwrap())
    }

    fn saving_in(folder: TempDir) -> Self {
        log::set_logger(&ThreadLog).ok();
        log::set_max_level(LevelFilter::Error);
        let (sender, receiver) = mpsc::channel();
        Self {
            app: App::new(Game::saving_in(folder.path().join("saves"))),
            folder,
            choices: Mutex::default(),
            confirmations: Mutex::default(),
            messages: (sender, Mutex::new(receiver)),
        }
    }

    pub fn with(level: &str) -> Self {
        let page = Self::new();
        page.ask("open_pasted", json!({ "text": level }));
        page
    }

    /// Starts the game again, with no chance to save first.
    pub fn restart(self) -> Self {
        Self::saving_in(self.folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    pub fn will_choose(&self, name: &str) {
        self.choices.lock().push_back(self.path(name));
    }

    /// Waits for the next message to any channel.
    pub fn message(&self) -> Value {
        self.messages.1.lock().recv().unwrap()
    }

    pub fn send(&self, command: &str, arguments: Value) -> Call {
        self.app.receive(command, arguments).unwrap_or_else(|| panic!("there is no command {command}"))
    }

    pub fn finish(&self, call: Call) -> Reply<Value> {
        match call.run(self)? {
            Answer::Json(json) => Ok(serde_json::from_str(&json).unwrap()),
            Answer::Bytes(_) => panic!("the answer is not JSON"),
        }
    }

    pub fn attempt(&self, command: &str, arguments: Value) -> Reply<Value> {
        self.finish(self.send(command, arguments))
    }

    #[track_caller]
    pub fn ask(&self, command: &str, arguments: Value) -> Value {
        self.attempt(command, arguments).unwrap()
    }

    #[track_caller]
    pub fn get(&self, command: &str) -> Value {
        self.ask(command, json!({}))
    }
}

/// The edit that wins [`STREET`] for $4,000.
pub fn paving() -> Value {
    json!({ "kind": "stroke", "cells": Vec::from_iter((1..=4).map(|column| json!({ "row": 2, "column": column }))) })
}

impl Host for Page {
    fn open_channel(&self, _: &str) -> Reply<Sender> {
        let messages = self.messages.0.clone();
        Ok(Box::new(move |json| drop(messages.send(serde_json::from_str(&json).unwrap()))))
    }

    fn choose_file(&self, _: FileRequest) -> Reply<Option<PathBuf>> {
        Ok(self.choices.lock().pop_front())
    }

    fn confirm(&self, _: Question) -> Reply<bool> {
        Ok(self.confirmations.lock().pop_front().unwrap_or_default())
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

thread_local! {
    static ERRORS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// The errors that this thread has logged since it last asked.
pub fn logged_errors() -> Vec<String> {
    ERRORS.take()
}

struct ThreadLog;

impl Log for ThreadLog {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        ERRORS.with_borrow_mut(|errors| errors.push(record.args().to_string()));
    }

    fn flush(&self) {}
}

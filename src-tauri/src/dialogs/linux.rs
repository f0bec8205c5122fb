//! GTK's dialogs. Tauri's plugin has no way to make them modal.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::mpsc;

use greenwave_app::{FileRequest, Question, name_of};
use greenwave_game::Fault;
use greenwave_words::message;
use gtk::prelude::*;
use gtk::{FileChooserAction, FileChooserNative, FileFilter, MessageDialog, MessageType, ResponseType};
use tauri::WebviewWindow;

pub fn choose(window: &WebviewWindow, request: FileRequest) -> Result<Option<PathBuf>, Fault> {
    ask(window, move |parent, answer| {
        let action =
            if request.suggested.is_some() { FileChooserAction::Save } else { FileChooserAction::Open };
        let dialog = FileChooserNative::new(Some(&request.title), Some(parent), action, None, None);
        dialog.set_modal(true);
        dialog.set_do_overwrite_confirmation(true);
        let patterns = request.file_type.extensions.iter().map(|it| format!("*.{}", in_either_case(it)));
        dialog.add_filter(filter(&request.file_type.name().to_string(), patterns));
        dialog.add_filter(filter(&message!(FilterAll).to_string(), ["*".into()]));
        if let Some(folder) = request.folder() {
            dialog.set_current_folder(folder);
        }
        if let Some(file) = &request.suggested {
            dialog.set_current_name(&name_of(file));
        }
        // GTK doesn't own a native dialog, so the handler does until it has been called.
        let pending = Cell::new(Some((dialog.clone(), answer)));
        dialog.connect_response(move |_, response| {
            if let Some((dialog, answer)) = pending.take() {
                answer.send(dialog.filename().filter(|_| response == ResponseType::Accept)).ok();
            }
        });
        dialog.show();
    })
}

pub fn confirm(window: &WebviewWindow, question: Question) -> Result<bool, Fault> {
    ask(window, move |parent, answer| {
        let dialog = MessageDialog::builder().transient_for(parent).modal(true).title(question.title);
        let dialog = dialog.message_type(MessageType::Question).text(question.text).build();
        // The underscores give each button a key.
        dialog.add_button(&format!("_{}", question.no), ResponseType::Cancel);
        dialog.add_button(&format!("_{}", question.yes), ResponseType::Accept);
        dialog.set_default_response(ResponseType::Cancel);
        let answer = Cell::new(Some(answer));
        dialog.connect_response(move |dialog, response| {
            if let Some(answer) = answer.take() {
                answer.send(response == ResponseType::Accept).ok();
                dialog.close();
            }
        });
        dialog.show();
    })
}

/// Has `show` called on GTK's thread, and waits for the answer that it sends.
fn ask<T: Send + 'static>(
    window: &WebviewWindow,
    show: impl FnOnce(&gtk::ApplicationWindow, mpsc::Sender<T>) + Send + 'static,
) -> Result<T, Fault> {
    let (parent, (answer, answered)) = (window.clone(), mpsc::channel());
    let show = move || {
        // A window that is gone has no use for a dialog.
        if let Ok(parent) = parent.gtk_window() {
            show(&parent, answer);
        }
    };
    window.run_on_main_thread(show).map_err(Fault::broken)?;
    answered.recv().map_err(|_| Fault::Cancelled)
}

fn filter(name: &str, patterns: impl IntoIterator<Item = String>) -> FileFilter {
    let filter = FileFilter::new();
    filter.set_name(Some(name));
    patterns.into_iter().for_each(|pattern| filter.add_pattern(&pattern));
    filter
}

fn in_either_case(word: &str) -> String {
    word.chars().flat_map(|letter| ['[', letter, letter.to_ascii_uppercase(), ']']).collect()
}

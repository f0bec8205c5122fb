//! Dialogs on Windows and macOS, where one that has a parent is modal.

use std::path::PathBuf;

use greenwave_app::{FileRequest, Question, name_of};
use greenwave_game::Fault;
use greenwave_words::message;
use tauri::WebviewWindow;
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};

pub fn choose(window: &WebviewWindow, request: FileRequest) -> Result<Option<PathBuf>, Fault> {
    let mut dialog = window.dialog().file().set_parent(window).set_title(&request.title);
    // macOS has no list of filters to choose from, and would bar every other file.
    if !cfg!(target_os = "macos") {
        let file_type = request.file_type;
        dialog = dialog
            .add_filter(file_type.name().to_string(), file_type.extensions)
            .add_filter(message!(FilterAll).to_string(), &["*"]);
    }
    if let Some(folder) = request.folder() {
        dialog = dialog.set_directory(folder);
    }
    let file = match request.suggested {
        Some(file) => dialog.set_file_name(name_of(&file)).blocking_save_file(),
        None => dialog.blocking_pick_file(),
    };
    file.map(|file| file.into_path().map_err(Fault::broken)).transpose()
}

pub fn confirm(window: &WebviewWindow, question: Question) -> Result<bool, Fault> {
    let dialog = window.dialog().message(question.text).title(question.title).parent(window);
    let buttons = MessageDialogButtons::OkCancelCustom(question.yes, question.no);
    Ok(dialog.kind(MessageDialogKind::Warning).buttons(buttons).blocking_show())
}

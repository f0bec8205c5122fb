//! What only macOS needs: a menu bar, files from the Finder, and word of a crash in WebKit.

use greenwave_words::message;
use tauri::menu::{Menu, MenuItem, SubmenuBuilder};
use tauri::{AppHandle, Builder, RunEvent, Wry};

use crate::{incoming, recovery, window};

const QUIT: &str = "quit";

pub fn adapt(builder: Builder<Wry>) -> Builder<Wry> {
    builder
        .menu(menu)
        .on_menu_event(|app, event| {
            if let Some(window) = window::find(app).filter(|_| event.id() == QUIT) {
                window.close().ok();
            }
        })
        .on_web_content_process_terminate(|webview| {
            recovery::restart_page(tauri::Manager::app_handle(webview), message!(FailureCrash));
        })
}

/// The Finder names no file on the command line, and starts no second copy.
pub fn take_opened(app: &AppHandle, event: &RunEvent) {
    if let RunEvent::Opened { urls } = event {
        incoming::activate(app, urls.first().and_then(|url| url.to_file_path().ok()));
    }
}

/// The system's own Quit would not ask about unsaved work, so this one closes the window. Without the Edit
/// menu, Cmd+C and Cmd+V do nothing in a text field.
fn menu(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let quit = MenuItem::with_id(app, QUIT, message!(MacQuit).to_string(), true, Some("Cmd+Q"))?;
    let game = SubmenuBuilder::new(app, "Greenwave").about(None).separator().hide().hide_others().item(&quit);
    let edit = SubmenuBuilder::new(app, message!(MacEdit).to_string())
        .undo()
        .redo()
        .separator()
        .cut()
        .copy()
        .paste()
        .select_all();
    let window = SubmenuBuilder::new(app, message!(MacWindow).to_string())
        .minimize()
        .maximize()
        .fullscreen()
        .close_window();
    Menu::with_items(app, &[&game.build()?, &edit.build()?, &window.build()?])
}

//! Keeps the window from staying blank: loads the page again when it dies, and says so if that doesn't help.
//!
//! The open level and the editor's draft live in this process, so a new page finds them as they were.

use std::thread;
use std::time::{Duration, Instant};

use greenwave_words::{Message, message};
use parking_lot::Mutex;
use tauri::{AppHandle, Manager, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};

use crate::{aftermath, window};

/// Where Tauri serves the page. On macOS, a window whose web process has died no longer knows.
const PAGE: &str = if cfg!(windows) { "http://tauri.localhost/" } else { "tauri://localhost/" };
/// A page that dies again within this time would go on dying, so the player is asked.
const RELAPSE: Duration = Duration::from_secs(30);
/// A page makes its first request within seconds, even on a slow machine.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Recovery {
    /// When the page began to load, until its first request.
    silent_since: Mutex<Option<Instant>>,
    last_restart: Mutex<Option<Instant>>,
    /// Why the page was loaded again, until the new one has asked.
    cause: Mutex<Option<String>>,
}

impl Recovery {
    pub fn hear_from_page(&self) {
        if let Some(began) = self.silent_since.lock().take() {
            log::info!("The page is up after {} ms", began.elapsed().as_millis());
        }
    }

    pub fn take_cause(&self) -> Option<String> {
        self.cause.lock().take()
    }
}

/// To be called once the window is open.
pub fn watch(window: &WebviewWindow) -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    watch_web_process(window)?;
    await_first_request(window.app_handle());
    Ok(())
}

/// `cause` completes a sentence.
pub fn restart_page(app: &AppHandle, cause: Message) {
    log::error!("The page has stopped: {cause}");
    let recovery = app.state::<Recovery>();
    *recovery.cause.lock() = Some(cause.to_string());
    let before = recovery.last_restart.lock().replace(Instant::now());
    if before.is_some_and(|it| it.elapsed() < RELAPSE) { ask(app, cause) } else { reload(app) }
}

/// Frees a page that would wait for ever for an answer.
pub fn release_page(app: &AppHandle) {
    // As the old page goes, Tauri sends its open request once more, which then fails in the same way.
    let is_going = app.state::<Recovery>().cause.lock().is_some();
    if !is_going {
        restart_page(app, message!(FailureUnanswered));
    }
}

/// To be called as the page begins to load.
fn await_first_request(app: &AppHandle) {
    let began = Some(Instant::now());
    *app.state::<Recovery>().silent_since.lock() = began;
    let app = app.clone();
    thread::spawn(move || {
        thread::sleep(LONGEST_SILENCE);
        if *app.state::<Recovery>().silent_since.lock() == began {
            log::error!("The page has asked for nothing");
            ask(&app, message!(FailurePageSilent));
        }
    });
}

/// On Windows, WebView2 shows a page of its own with a button that reloads.
#[cfg(target_os = "linux")]
fn watch_web_process(window: &WebviewWindow) -> tauri::Result<()> {
    use webkit2gtk::{WebProcessTerminationReason, WebViewExt};

    let app = window.app_handle().clone();
    window.with_webview(|webview| {
        webview.inner().connect_web_process_terminated(move |_, reason| match reason {
            WebProcessTerminationReason::ExceededMemoryLimit => {
                restart_page(&app, message!(FailureOutOfMemory))
            }
            _ => restart_page(&app, message!(FailureCrash)),
        });
    })
}

fn reload(app: &AppHandle) {
    let Some(window) = window::find(app) else { return };
    await_first_request(app);
    // After a crash, the page could not tell a reload from its first start.
    let url = format!("{PAGE}?restarted").parse().map_err(tauri::Error::InvalidUrl);
    let loading = url.and_then(|url| window.navigate(url));
    if let Err(error) = loading {
        log::error!("The page can't be loaded again: {error}");
    }
}

fn ask(app: &AppHandle, cause: Message) {
    let Some(window) = window::find(app) else { return };
    app.state::<Recovery>().silent_since.lock().take();
    let advice = message!(RecoveryAdvice);
    let what = message!(RecoveryText { cause });
    let message = [vec![what.into(), advice.into()], aftermath::paragraphs(Some(app))].concat().join("\n\n");
    let buttons = MessageDialogButtons::OkCancelCustom(
        message!(RecoveryRetry).to_string(),
        message!(RecoveryClose).to_string(),
    );
    let dialog = app.dialog().message(message).title(message!(RecoveryTitle).to_string()).parent(&window);
    let app = app.clone();
    dialog
        .kind(MessageDialogKind::Error)
        .buttons(buttons)
        .show(move |again| if again { reload(&app) } else { app.exit(1) });
}

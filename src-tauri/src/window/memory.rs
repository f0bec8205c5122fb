//! Follows the window as it is moved and resized, and keeps its placement among the saved settings.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use greenwave_app::App;
use parking_lot::Mutex;
use serde_json::json;
use tauri::{Manager, WebviewWindow, WindowEvent};

use super::placement::{Area, Placement};

/// The key among the saved settings.
pub const SETTING: &str = "window";

/// The window is looked at only once it has been still for this long: a desktop may report the new size
/// before it says that the window is maximised.
const SETTLING: Duration = Duration::from_millis(400);

pub fn follow(window: &WebviewWindow, start: Placement) {
    let placement = Arc::new(Mutex::new(start));
    let (changes, changed) = mpsc::channel();
    let (own, latest) = (window.clone(), placement.clone());
    thread::spawn(move || {
        while settle(&changed) {
            let (window, latest) = (own.clone(), latest.clone());
            // This fails only when the game is ending.
            own.run_on_main_thread(move || note(&window, &latest)).ok();
        }
    });
    let own = window.clone();
    window.on_window_event(move |event| match event {
        WindowEvent::Moved(_) | WindowEvent::Resized(_) => changes.send(()).unwrap_or_default(),
        WindowEvent::CloseRequested { .. } => note(&own, &placement),
        _ => {}
    });
}

/// Waits for a change and for the calm after it. False once the window has gone.
fn settle(changed: &Receiver<()>) -> bool {
    let is_open = changed.recv().is_ok();
    while changed.recv_timeout(SETTLING).is_ok() {}
    is_open
}

fn note(window: &WebviewWindow, latest: &Mutex<Placement>) {
    let before = *latest.lock();
    if let Ok(now) = look_at(window, before) {
        *latest.lock() = now;
        window.state::<App>().set_setting_soon(SETTING, json!(now));
    }
}

fn look_at(window: &WebviewWindow, before: Placement) -> tauri::Result<Placement> {
    Ok(if window.is_minimized()? || window.is_fullscreen()? {
        before
    } else if window.is_maximized()? {
        Placement { maximized: true, ..before }
    } else {
        Placement { area: area_of(window)?, maximized: false }
    })
}

/// Tauri's figures include the shadow that GTK draws on Wayland, by which the window would grow at each start.
#[cfg(target_os = "linux")]
fn area_of(window: &WebviewWindow) -> tauri::Result<Area> {
    use gtk::prelude::GtkWindowExt;

    let window = window.gtk_window()?;
    let ((x, y), (width, height)) = (window.position(), window.size());
    Ok(Area { x: x.into(), y: y.into(), width: width.into(), height: height.into() })
}

#[cfg(not(target_os = "linux"))]
fn area_of(window: &WebviewWindow) -> tauri::Result<Area> {
    Ok(super::logical(window.outer_position()?, window.inner_size()?, window.scale_factor()?))
}

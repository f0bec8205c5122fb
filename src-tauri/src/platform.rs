//! What has to be known of the desktop before Tauri starts. The folders are those that Tauri would name.

use std::env;
use std::path::PathBuf;

pub fn has_display() -> bool {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// GTK gives the program's name to the desktop, which takes the icon from the desktop file of exactly that name.
/// Tauri's bundler names that file after the product, and not after the executable.
#[cfg(target_os = "linux")]
pub fn start_gtk(product: &str) -> Result<(), gtk::glib::BoolError> {
    gtk::glib::set_prgname(Some(product));
    gtk::init()
}

/// GTK must have been started. It decides between Wayland and X11, and the session's type doesn't.
#[cfg(target_os = "linux")]
pub fn is_wayland() -> bool {
    use gtk::prelude::ObjectExt;

    gtk::gdk::Display::default().is_some_and(|it| it.type_().name() == "GdkWaylandDisplay")
}

#[cfg(not(target_os = "linux"))]
pub fn is_wayland() -> bool {
    false
}

pub fn save_folder(id: &str) -> Option<PathBuf> {
    Some(dirs::data_dir()?.join(id).join("saves"))
}

pub fn log_folder(id: &str) -> Option<PathBuf> {
    if cfg!(target_os = "macos") {
        Some(dirs::home_dir()?.join("Library/Logs").join(id))
    } else {
        Some(dirs::data_local_dir()?.join(id).join("logs"))
    }
}

/// What someone who reads the log will ask first.
pub fn describe() -> String {
    let engine = if cfg!(windows) { "WebView2" } else { "WebKit" };
    let version = tauri::webview_version().unwrap_or_else(|error| format!("unknown ({error})"));
    let mut facts = format!("{} {}, {engine} {version}", env::consts::OS, env::consts::ARCH);
    for name in ["XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP"] {
        facts.extend(env::var(name).map(|value| format!(", {value}")));
    }
    facts
}

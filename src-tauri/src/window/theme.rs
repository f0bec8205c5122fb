//! The title bar, and the colour that shows wherever the page has not painted yet.

use serde_json::Value;
use tauri::window::Color;
use tauri::{Theme, WebviewWindow};

/// The key among the saved settings.
pub const SETTING: &str = "theme";

/// Nothing stands for the system's theme.
pub fn chosen(setting: Option<&Value>) -> Option<Theme> {
    match setting?.as_str()? {
        "light" => Some(Theme::Light),
        "dark" => Some(Theme::Dark),
        _ => None,
    }
}

/// The page's own backgrounds, from `ui/src/styles/themes.css`.
pub fn background(theme: Option<Theme>) -> Color {
    if theme == Some(Theme::Dark) { Color(0x1b, 0x21, 0x2b, 0xff) } else { Color(0xf4, 0xef, 0xe4, 0xff) }
}

pub fn change(window: &WebviewWindow, theme: Option<Theme>) -> tauri::Result<()> {
    window.set_theme(theme)?;
    let own = window.clone();
    // This fails only when the window has gone.
    window.run_on_main_thread(move || paint(&own, theme).unwrap_or_default())
}

/// To be called on the main thread. Only a window can tell what the system's theme is.
pub fn paint(window: &WebviewWindow, theme: Option<Theme>) -> tauri::Result<()> {
    let theme = theme.or_else(dark_gtk_theme).or_else(|| window.theme().ok());
    window.set_background_color(Some(background(theme)))
}

/// Tauri asks only the desktop's portal, but WebKit also makes the page dark if GTK's theme is called so.
#[cfg(target_os = "linux")]
fn dark_gtk_theme() -> Option<Theme> {
    use gtk::prelude::GtkSettingsExt;

    let name =
        std::env::var("GTK_THEME").ok().or_else(|| Some(gtk::Settings::default()?.gtk_theme_name()?.into()));
    name?.to_lowercase().ends_with("dark").then_some(Theme::Dark)
}

#[cfg(not(target_os = "linux"))]
fn dark_gtk_theme() -> Option<Theme> {
    None
}

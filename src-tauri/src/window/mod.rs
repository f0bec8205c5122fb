//! The game's one window, which opens as the player left it.

mod memory;
#[cfg(target_os = "linux")]
mod minimum;
mod placement;
pub mod theme;

use serde::Deserialize;
use serde_json::{Map, Value};
use tauri::{AppHandle, Manager, PhysicalPosition, PhysicalSize, WebviewUrl, WebviewWindow};

use self::placement::{Area, Placement};
use crate::platform;

const LABEL: &str = "main";

pub fn open(app: &AppHandle, settings: &Map<String, Value>) -> tauri::Result<WebviewWindow> {
    let saved = settings.get(memory::SETTING).and_then(|it| Placement::deserialize(it).ok());
    let fit = if platform::is_wayland() { placement::fit_anywhere } else { placement::fit };
    let (placement, smallest) = fit(saved, &displays(app)?);
    let Area { x, y, width, height } = placement.area;
    log::info!("Window: {width}×{height} at {x}, {y}");
    let theme = theme::chosen(settings.get(theme::SETTING));
    let mut builder = WebviewWindow::builder(app, LABEL, WebviewUrl::default());
    if !platform::is_wayland() {
        builder = builder.min_inner_size(smallest.0, smallest.1);
    }
    let window = builder
        .title("Greenwave")
        .position(x, y)
        .inner_size(width, height)
        .maximized(placement.maximized)
        .theme(theme)
        // Or WebView2 would reload the page on F5 and Ctrl+R, print it on Ctrl+P, and search it on Ctrl+F.
        .browser_accelerator_keys(false)
        .background_color(theme::background(theme))
        // GTK paints nothing before this function has returned. Elsewhere the wrong colour could show.
        .visible(cfg!(target_os = "linux"))
        .build()?;
    #[cfg(target_os = "linux")]
    if platform::is_wayland() {
        minimum::keep_page_at_least(&window, smallest)?;
    }
    theme::paint(&window, theme)?;
    memory::follow(&window, placement);
    window.show()?;
    Ok(window)
}

/// Nothing, while the game is starting or ending.
pub fn find(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window(LABEL)
}

/// What panels leave free of each display, the main one first.
fn displays(app: &AppHandle) -> tauri::Result<Vec<Area>> {
    let all = app.primary_monitor()?.into_iter().chain(app.available_monitors()?);
    Ok(all.map(|it| logical(it.work_area().position, it.work_area().size, it.scale_factor())).collect())
}

fn logical(position: PhysicalPosition<i32>, size: PhysicalSize<u32>, scale: f64) -> Area {
    let (position, size) = (position.to_logical(scale), size.to_logical(scale));
    Area { x: position.x, y: position.y, width: size.width, height: size.height }
}

//! The smallest size under Wayland, where a minimum for the whole window goes wrong twice. GTK counts the title bar
//! and the shadow in it if it draws them itself. And it holds to it in a narrower tile, which cuts the page off.

use gtk::gdk::WindowState;
use gtk::glib::Propagation;
use gtk::prelude::WidgetExt;
use tauri::WebviewWindow;

/// Gives the page a minimum, except while the desktop dictates the window's size.
pub fn keep_page_at_least(window: &WebviewWindow, (width, height): (f64, f64)) -> tauri::Result<()> {
    let page = window.default_vbox()?;
    window.gtk_window()?.connect_window_state_event(move |_, event| {
        let dictated = WindowState::MAXIMIZED | WindowState::FULLSCREEN | WindowState::TILED;
        let state = event.new_window_state();
        if state.intersects(dictated) {
            page.set_size_request(-1, -1);
        } else if state.contains(WindowState::FOCUSED) {
            // Before the first focus, the desktop may not have said yet that the window is a tile.
            page.set_size_request(width as i32, height as i32);
        }
        Propagation::Proceed
    });
    Ok(())
}

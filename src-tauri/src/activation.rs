//! A launcher gives the copy that it starts a token, which lets a window come forward and ends the busy pointer.
//! A later copy has no window, so it passes its token to the first.

use std::env;
use std::ffi::CString;

use gio::{Application, SimpleAction};
use gtk::glib::VariantTy;
use gtk::prelude::*;
use tauri::AppHandle;

use crate::{platform, window};

const ACTION: &str = "use-activation-token";

/// GTK clears these variables, so it must not have been started.
pub fn pass_on(first_copy: &Application) {
    let token = ["XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"].iter().find_map(|name| env::var(name).ok());
    if let Some(token) = token {
        first_copy.activate_action(ACTION, Some(&token.to_variant()));
    }
}

pub fn accept(first_copy: &Application, app: &AppHandle) {
    let (action, app) = (SimpleAction::new(ACTION, Some(VariantTy::STRING)), app.clone());
    action.connect_activate(move |_, token| {
        let window = window::find(&app).and_then(|it| it.gtk_window().ok());
        if let Some((window, token)) = window.zip(token.and_then(|it| it.str())) {
            log::info!("A later copy has passed on its activation token");
            use_token(&window, token);
        }
    });
    first_copy.add_action(&action);
}

fn use_token(window: &gtk::ApplicationWindow, token: &str) {
    let display = window.display();
    if !platform::is_wayland() {
        window.set_startup_id(token);
    } else if let Ok(token) = CString::new(token) {
        // GTK shows this to the compositor when the window next asks for the focus.
        // SAFETY: the display is a Wayland one, and GTK copies the text.
        unsafe {
            gdk_wayland_sys::gdk_wayland_display_set_startup_notification_id(
                display.as_ptr().cast(),
                token.as_ptr(),
            );
        }
    }
}

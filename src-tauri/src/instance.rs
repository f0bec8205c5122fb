//! One running copy for each Linux desktop session, so that "Open with" uses the window that is there.
//!
//! This is GIO's `Application`. It can't be GTK's, of which a process may register only one, and Tauri has that.
//! With no session bus every copy is the first.

use std::path::Path;

use gio::prelude::*;
use gio::{Application, ApplicationFlags, Cancellable};
use tauri::AppHandle;

use crate::{activation, incoming};

/// The claim to be the first copy, for as long as this lives.
pub struct FirstCopy(Application);

/// Nothing, if another copy is running. That one has then been given the file and asked to come forward.
pub fn claim(id: &str, file: Option<&Path>) -> Option<FirstCopy> {
    let application = Application::new(Some(id), ApplicationFlags::HANDLES_OPEN);
    if application.register(Cancellable::NONE).is_err() || !application.is_remote() {
        return Some(FirstCopy(application));
    }
    activation::pass_on(&application);
    match file {
        Some(path) => application.open(&[gio::File::for_path(path)], ""),
        None => application.activate(),
    }
    let is_sent = application.dbus_connection().is_some_and(|bus| bus.flush_sync(Cancellable::NONE).is_ok());
    (!is_sent).then_some(FirstCopy(application))
}

impl FirstCopy {
    /// The requests of later copies come in through the window's own event loop.
    pub fn serve(&self, app: &AppHandle) {
        activation::accept(&self.0, app);
        let handle = app.clone();
        self.0.connect_activate(move |_| incoming::activate(&handle, None));
        let handle = app.clone();
        self.0.connect_open(move |_, files, _| {
            incoming::activate(&handle, files.first().and_then(FileExt::path))
        });
    }
}

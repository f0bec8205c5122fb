//! What the page needs from the program around it: the window, the log, and word of what has gone wrong.

use crate::host::{Renderer, Reply};
use crate::request::Request;

pub fn renderer(request: &Request) -> Reply<Renderer> {
    Ok(request.host.renderer())
}

pub fn close_window(request: &Request) -> Reply<()> {
    request.host.close_window()
}

pub fn log_error(_: &Request, text: String) -> Reply<()> {
    log::error!("{text}");
    Ok(())
}

pub fn aftermath(request: &Request) -> Reply<Vec<String>> {
    Ok(request.host.aftermath())
}

pub fn restart_cause(request: &Request) -> Reply<Option<String>> {
    Ok(request.host.take_restart_cause())
}

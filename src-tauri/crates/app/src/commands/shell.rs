//! What the page needs from the program around it: the window, the log, and word of what has gone wrong.

use greenwave_words::Language;

use crate::host::{Renderer, Reply};
use crate::language::{self, LanguageOffer};
use crate::request::Request;

pub fn renderer(request: &Request) -> Reply<Renderer> {
    Ok(request.host.renderer())
}

pub fn language(_: &Request) -> Reply<String> {
    Ok(Language::current().locale().into())
}

pub fn languages(_: &Request) -> Reply<Vec<LanguageOffer>> {
    Ok(language::offers())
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

//! The commands, called by name and with JSON as the page calls them.

mod files;
mod forecasts;
mod maps;
mod packs;
mod playing;
mod requests;
mod support;

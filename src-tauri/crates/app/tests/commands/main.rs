//! The commands, called by name and with JSON as the page calls them.

mod files;
mod playing;
mod requests;
mod support;

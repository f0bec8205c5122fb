//! What Greenwave's window and command line share.

#[cfg(test)]
mod bindings;
pub mod campaign;
pub mod code;
pub mod editor;
mod fault;
pub mod file_type;
mod history;
pub mod open;
pub mod parking;
pub mod picture;
pub mod saves;
pub mod table;
pub mod traffic;
pub mod write;

pub use fault::Fault;

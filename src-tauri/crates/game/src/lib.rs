//! What Greenwave's window and command line share.

#[cfg(test)]
mod bindings;
pub mod campaign;
mod fault;
mod history;
pub mod open;
pub mod parking;
pub mod table;
pub mod traffic;
pub mod write;

pub use fault::Fault;

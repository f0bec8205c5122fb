//! What Greenwave's window and command line share.

pub mod open;

//! `greenwave-cli`, run as a program.

mod parking;
mod program;
mod traffic;

//! `greenwave-cli`, run as a program.

mod designer;
mod parking;
mod program;
mod traffic;

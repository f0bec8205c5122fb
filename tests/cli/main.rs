//! `greenwave-cli`, run as a program.

mod program;
mod traffic;

//! `greenwave-cli`, run as a program.

mod designer;
mod limits;
mod manual;
mod maps;
mod packs;
mod parking;
mod program;
mod render;
mod traffic;

//! What Greenwave's window and command line share.

pub mod campaign;
pub mod code;
mod daily;
pub mod editor;
mod fault;
pub mod file_type;
mod game;
mod history;
pub mod library;
pub mod map;
pub mod open;
pub mod parking;
pub mod picture;
pub mod play;
mod polling;
mod released;
pub mod saves;
pub mod title;
mod titles;
pub mod traffic;
mod translation;
pub mod write;

pub use fault::Fault;
pub use game::{
    Demonstration, ForecastQuestion, Forecaster, Game, Guidance, LevelPlace, PackList, TestStars, WrittenHint,
};
pub use released::table;

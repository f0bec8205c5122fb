//! The rules of the traffic game. Nothing here touches a file, a clock or a global random source.

pub mod analysis;
pub mod area;
mod cell_map;
mod color_words;
pub mod design;
pub mod designer;
pub mod edit;
mod extras;
pub mod file;
pub mod filter;
pub mod generate;
pub mod grid;
pub mod growth;
pub mod junction;
pub mod lanes;
pub mod level;
mod network;
pub mod piece;
mod plan;
pub mod railway;
mod released;
pub mod route;
pub mod setting;
pub mod sim;
mod stroke;
pub mod time;
mod timing;
pub mod vehicle;
pub mod walkers;

pub use design::{Design, Money, Phase, Road, Sign, Signal};
pub use filter::Filter;
pub use grid::{Cell, Direction, Directions};
pub use level::{Color, Flow, Level, Obstacle, Tool};
pub use piece::Piece;
pub use time::Ticks;
pub use vehicle::Kind;

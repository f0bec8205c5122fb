//! The rules of the traffic game. Nothing here touches a file, a clock or a global random source.

pub mod design;
pub mod file;
pub mod grid;
pub mod level;
pub mod time;

pub use design::{Design, Money, Phase, Road, Sign, Signal};
pub use grid::{Cell, Direction, Directions};
pub use level::{Color, Flow, Level, Obstacle, Tool};
pub use time::Ticks;

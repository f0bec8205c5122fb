//! Makes a traffic level of a real place. Nothing here touches a file, a clock or a network.
//!
//! [`read`] turns an OpenStreetMap file into a [`Map`]. A [`Frame`] is a grid that is laid over the map, and
//! [`Map::frame`] suggests one. [`Cutout`] is what lies in a frame, as a level without amounts of traffic or money, and
//! is quick to make. [`Cutout::puzzle`] then has the designer settle those.

mod frame;
mod framing;
mod geometry;
mod level;
mod map;
mod puzzle;
mod read;
mod side;
mod sketch;
mod tags;

pub use frame::{Frame, MAX_CELLS, MAX_SCALE, MIN_CELLS, MIN_SCALE};
pub use geometry::Position;
pub use level::{Cutout, NoLevel};
pub use map::Map;
pub use puzzle::{Progress, Puzzle};
pub use read::{MAX_BYTES, SIGNATURE, is_map, is_packed, read};
pub use side::Side;
pub use sketch::Sketch;

/// What OpenStreetMap asks to be shown with its data. A level keeps it in this form, whatever the player's language.
pub const CREDIT: &str = "© OpenStreetMap contributors · ODbL 1.0 · openstreetmap.org/copyright";

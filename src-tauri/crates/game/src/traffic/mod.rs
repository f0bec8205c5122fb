//! Playing a traffic level: building with undo, and watching runs.

mod adviser;
mod playback;
mod preview;
mod rush_hour;
mod session;
mod steps;
mod view;

pub use adviser::{Adviser, FoundFront};
pub use playback::{CarView, Playback, RunView};
pub use preview::{Patch, Preview, Sketch};
pub use rush_hour::{RushHour, RushHourView};
pub(crate) use session::Change;
pub use session::Session;
pub(crate) use steps::{Step, Steps};
pub use view::{DesignView, LevelView};
pub(crate) use view::{RailwayView, WalkersView};

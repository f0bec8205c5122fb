//! Playing a traffic level: building with undo, and watching runs.

mod playback;
mod session;
mod view;

pub use playback::{CarView, Playback, RunView};
pub use session::{Preview, Session};
pub use view::{DesignView, LevelView};

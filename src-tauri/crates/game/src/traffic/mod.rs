//! Playing a traffic level: building with undo, and watching runs.

mod adviser;
mod playback;
mod session;
mod view;

pub use adviser::Adviser;
pub use playback::{CarView, Playback, RunView};
pub use session::{Preview, Session};
pub use view::{DesignView, LevelView};

//! The commands for traffic levels.

mod check;
mod run;
mod trace;

pub use check::check;
pub use run::{RunArguments, run};

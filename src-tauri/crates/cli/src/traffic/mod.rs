//! The commands for traffic levels.

mod check;
mod run;
mod solve;
mod trace;

pub use check::check;
pub use run::{RunArguments, run};
pub use solve::{SolveOptions, solve};

//! The commands for traffic levels.

mod check;
mod generate;
mod run;
mod solve;
mod trace;

pub use check::check;
pub use generate::{GenerateArguments, generate};
pub use run::{RunArguments, run, spare_inputs};
pub use solve::{SolveOptions, solve, with_progress_bar};

//! The commands for traffic levels.

mod check;
mod generate;
mod pack;
mod run;
mod solve;
mod trace;

pub use check::check;
pub use generate::{GenerateArguments, generate};
pub use pack::{check_pack, solve_pack};
pub use run::{RunArguments, run, spare_inputs};
pub use solve::{SolveOptions, solve, with_progress_bar};

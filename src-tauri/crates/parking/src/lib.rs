//! The rules of Greenwave's sliding-car puzzle: lots, their file formats, a solver and a generator.
//!
//! Nothing here touches a file, a clock or a global random source. Long searches call a [`Watcher`], through
//! which the caller shows progress, keeps time and cancels.

mod formats;
mod generator;
mod geometry;
mod grade;
mod layout;
mod lot;
mod outline;
mod solver;

pub use formats::{NO_LEVEL, Puzzle, board_line, read, read_with_target, write};
pub use generator::{GENERATED_SIZES, Generated, NotHarder, Recipe, Series, generate, harder};
pub use geometry::{Axis, Side, Spot};
pub use grade::{Grade, grade};
pub use layout::{Exit, Finish, Flaw, Layout, MAX_SIDE, Vehicle};
pub use lot::{Illegal, Lot, MAX_LOT_NAME, Move};
pub use outline::Outline;
pub use solver::{Halt, Limits, Progress, Solution, Survey, Verdict, Watcher, solve, survey};

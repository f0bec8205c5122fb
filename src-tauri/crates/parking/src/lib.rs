//! The rules of Greenwave's sliding-car puzzle: lots, their file formats, a solver and a generator.
//!
//! Nothing here touches a file, a clock or a global random source. Long searches call a [`Watcher`], through
//! which the caller shows progress, keeps time and cancels.

mod formats;
mod generator;
mod geometry;
mod layout;
mod lot;
mod solver;

pub use formats::{NO_LEVEL, Puzzle, read, read_with_target, write};
pub use generator::{GENERATED_SIZES, Generated, Recipe, generate};
pub use geometry::{Axis, Side, Spot};
pub use layout::{Exit, Finish, Flaw, Layout, MAX_SIDE, Vehicle};
pub use lot::{Illegal, Lot, Move};
pub use solver::{Halt, Limits, Progress, Solution, Survey, Verdict, Watcher, solve, survey};

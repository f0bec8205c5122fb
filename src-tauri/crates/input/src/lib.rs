//! Text and JSON as people write them, and problems that point into a file.

mod problem;

pub use problem::{Parsed, Place, Problem, Read, Severity};

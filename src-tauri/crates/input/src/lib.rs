//! Text and JSON as people write them, and problems that point into a file.
//!
//! A reader [`decode`]s bytes, takes off a Markdown fence with [`unfence`], calls [`json::parse`] or reads
//! lines, and collects what it finds in [`Problems`].

mod color;
pub mod json;
mod problem;
mod problems;
mod text;
mod words;

pub use color::color;
pub use problem::{Parsed, Place, Problem, Read, Severity};
pub use problems::Problems;
pub use text::{MAX_BYTES, decode, harmless, quote, single_line, unfence};
pub use words::{fold, nearest};

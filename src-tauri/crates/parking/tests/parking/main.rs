//! The crate's tests, in one binary.

mod formats;
mod generator;
mod rules;
mod solver;
mod support;

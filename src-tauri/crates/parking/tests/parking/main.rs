//! The crate's tests, in one binary.

mod formats;
mod generator;
mod lettering;
mod library;
mod rules;
mod solver;
mod support;

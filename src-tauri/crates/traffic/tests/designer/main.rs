//! The designer, its hints, and the level generator.

mod clues;
mod designs;
mod generated;
mod hints;
mod proofs;
mod support;

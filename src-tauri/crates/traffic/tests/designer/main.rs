//! The designer, its hints, and the level generator.

mod additions;
mod clues;
mod designs;
mod generated;
mod hints;
mod proofs;
mod support;

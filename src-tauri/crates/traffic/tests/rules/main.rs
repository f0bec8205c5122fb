//! The rules of the traffic game, tested on boards drawn as text.

mod board;
mod colors;
mod controls;
mod driving;
mod edits;
mod explanations;
mod fingerprints;
mod junctions;
mod properties;
mod routes;

//! Maps, from their files to their levels. All of them are invented.

mod levels;
mod pbf;
mod properties;
mod puzzles;
mod reading;
mod town;

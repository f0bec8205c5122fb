//! The rules of the traffic game, tested on boards drawn as text.

mod areas;
mod board;
mod building_properties;
mod capacity;
mod cases;
mod causes;
mod colors;
mod controls;
mod dead_stretches;
mod driving;
mod edits;
mod explanations;
mod fingerprints;
mod forecasts;
mod junction_properties;
mod junctions;
mod messy;
mod pieces;
mod properties;
mod right_of_way;
mod routes;
mod streets;

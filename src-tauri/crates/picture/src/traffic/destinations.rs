//! An exit inside the grid is a yard that cars drive into.

use super::gates::Gate;
use super::roads::{KERB, LaneMap, ROAD};
use crate::cars::Livery;
use crate::figure::{drawing, tinted};
use crate::geometry::{ORIGIN, angle, centre};
use crate::layer::Layer;
use crate::outline::rounded_box;
use crate::stamp::Stamp;

fn inside(gates: &[Gate]) -> impl Iterator<Item = &Gate> {
    gates.iter().filter(|gate| gate.inward.is_none())
}

/// They are marked out before they are paved.
pub(super) fn plots(gates: &[Gate]) -> Stamp {
    Stamp::new([(Layer::Tracks, drawing("yard-plot"))], inside(gates).map(|gate| centre(gate.cell)).collect())
}

/// Where the road ends in the yard, cars drive into a garage whose doorway has their colour. Where it runs on, the yard is a
/// car park.
pub(super) fn yards(gates: &[Gate], liveries: &[Livery], map: &LaneMap) -> Vec<Stamp> {
    let yards = inside(gates).filter_map(|gate| {
        let lane = map.get(gate.cell).filter(|lane| !lane.bridge)?;
        let way_in = lane.joins.iter().next().filter(|_| lane.joins.len() == 1 && lane.arrows.is_empty());
        Some(((way_in, liveries[*gate.leaving.first()?]), centre(gate.cell)))
    });
    Stamp::by_kind(yards, |(way_in, livery)| {
        let building = match way_in {
            Some(side) => (Layer::Roofs, tinted("garage", livery.body()).turned(angle(side))),
            None => (Layer::Roofs, drawing("parking-sign")),
        };
        let paving = [
            (Layer::Kerbs, rounded_box(ORIGIN, 1.08, 1.08, 0.16).fill(KERB)),
            (Layer::Asphalt, rounded_box(ORIGIN, 0.98, 0.98, 0.11).fill(ROAD)),
        ];
        paving.into_iter().chain([building])
    })
}

//! An exit inside the grid is a yard that cars drive into.

use greenwave_traffic::Level;

use super::gates::Gate;
use super::roads::{KERB, LaneMap, ROAD};
use crate::figure::{drawing, tinted};
use crate::geometry::{ORIGIN, angle, centre};
use crate::landscape::Look;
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

/// Where the road ends in the yard, it has a garage, whose roof the cars pass beneath.
pub(super) fn yards(level: &Level, gates: &[Gate], map: &LaneMap) -> Vec<Stamp> {
    let lanes = inside(gates).filter_map(|gate| map.get(gate.cell)).filter(|lane| !lane.bridge);
    let yards =
        lanes.map(|lane| (lane.joins.iter().next().filter(|_| lane.joins.len() == 1), centre(lane.cell)));
    Stamp::by_kind(yards, |way_in| {
        let building = match way_in {
            Some(side) => {
                let garage = tinted("garage", Look::of(level.setting.landscape).roofs[0]);
                (Layer::Roofs, garage.turned(angle(side.opposite())))
            }
            None => (Layer::Markings, drawing("parking-bays")),
        };
        [
            (Layer::Kerbs, rounded_box(ORIGIN, 1.06, 1.06, 0.16).fill(KERB)),
            (Layer::Asphalt, rounded_box(ORIGIN, 0.96, 0.96, 0.11).fill(ROAD)),
            building,
        ]
    })
}

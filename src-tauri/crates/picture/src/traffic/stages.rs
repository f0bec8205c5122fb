//! In a town that grows, the traffic that is still to come bears the number of its stage.

use greenwave_traffic::Level;

use super::gates::Gate;
use super::walkers::plate_place;
use crate::cars::Livery;
use crate::color::WHITE;
use crate::figure::{drawing, group, text};
use crate::geometry::centre;
use crate::layer::Layer;
use crate::stamp::Stamp;

pub(super) fn still_to_come(level: &Level, stage: u32, gates: &[Gate], liveries: &[Livery]) -> Vec<Stamp> {
    let mut badges = Vec::new();
    for gate in gates.iter().filter(|_| stage < level.stage_count()) {
        for (&flow, &(x, y)) in gate.entering.iter().zip(&gate.cars) {
            let alike = level
                .flows
                .iter()
                .zip(liveries)
                .filter(|&(it, &livery)| livery == liveries[flow] && it.entrances.contains(&gate.cell));
            badges.extend(
                alike.map(|(it, _)| it.stage).min().map(|first| ((first, true), (x + 0.34, y + 0.34))),
            );
        }
        let first = level.flows.iter().filter(|flow| flow.exit == gate.cell).map(|flow| flow.stage).min();
        badges.extend(
            first.map(|first| ((first, false), (centre(gate.cell).0 + 0.16, centre(gate.cell).1 + 0.2))),
        );
    }
    for (index, walkers) in level.walkers.iter().enumerate() {
        let places = [false, true].map(|is_goal| plate_place(level, index, is_goal));
        badges.extend(places.map(|(x, y)| ((walkers.stage, false), (x + 0.26, y - 0.18))));
    }
    Stamp::by_kind(badges.into_iter().filter(|&((first, _), _)| first > stage), |(first, is_on_car)| {
        let layer = if is_on_car { Layer::Vehicles } else { Layer::Flags };
        [(layer, group([drawing("stage-badge"), text(&first.to_string(), 0.3, WHITE)]))]
    })
}

//! Warnings about a design, before it is run.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;

use super::explain_break;
use crate::cell_map::{CellMap, touching_groups};
use crate::network::Network;
use crate::route::RoadGraph;
use crate::{Cell, Design, Direction, Directions, Level};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AdviceKind {
    NoRoute,
    HeadOn,
    ArrowToNowhere,
    NeverGreen,
    CrossingGreens,
    IdleControl,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Advice {
    pub kind: AdviceKind,
    pub message: String,
    pub cells: Vec<Cell>,
}

pub fn advice(level: &Level, design: &Design) -> Vec<Advice> {
    let roads = RoadGraph::new(level, design);
    advice_on(&roads, design, &Network::on(&roads, design))
}

/// `roads` and `network` must be those of `design`.
pub(super) fn advice_on(roads: &RoadGraph, design: &Design, network: &Network) -> Vec<Advice> {
    let level = roads.level;
    let mut found = Vec::new();
    let mut warn =
        |kind: AdviceKind, cells: Vec<Cell>, message: String| found.push(Advice { kind, message, cells });

    for route in &network.routes {
        if let Some(message) = explain_break(level, route) {
            warn(AdviceKind::NoRoute, vec![route.end()], message);
        }
    }
    for cells in head_on_stretches(roads, network) {
        let message = format!("Cars can meet head-on at {}: a road is one lane wide.", cells[0]);
        warn(AdviceKind::HeadOn, cells, message);
    }
    for &(cell, road) in roads.paved.iter().filter(|(_, road)| !road.bridge) {
        // The level's own arrows can't be taken off, so a warning about one would ask for nothing.
        let given = level.prebuilt.get(&cell).map(|road| road.arrows).unwrap_or_default();
        for way in road.arrows.iter().filter(|&way| !given.contains(way) && !roads.leads_on(cell.step(way))) {
            warn(AdviceKind::ArrowToNowhere, vec![cell], format!("The {way} arrow at {cell} leads nowhere."));
        }
    }

    found.extend(on_controls(level, design, network));
    found
}

/// Signs and lights that do nothing, or only harm.
fn on_controls(level: &Level, design: &Design, network: &Network) -> Vec<Advice> {
    let mut found = Vec::new();
    let mut warn =
        |kind: AdviceKind, cells: Vec<Cell>, message: String| found.push(Advice { kind, message, cells });
    let passed: BTreeSet<Cell> =
        network.passages().filter(|it| it.control.is_some()).map(|it| it.cell).collect();
    let mut rivals: BTreeMap<Cell, BTreeSet<Cell>> = BTreeMap::new();
    for arm in network.arms.iter().filter(|arm| arm.control.is_some()) {
        rivals
            .entry(arm.cell)
            .or_default()
            .extend(arm.takes_turns_with.iter().map(|&it| network.arm(it).cell));
    }

    for (cell, sign) in design.all_signs().into_iter().filter(|(cell, _)| !rivals.contains_key(cell)) {
        let (place, name) = (level.describe(cell), sign.name());
        let message = match (passed.contains(&cell), sign.halts()) {
            (false, _) => format!("The {name} at {place} governs nothing: no car passes it."),
            (true, true) => format!(
                "The {name} at {place} halts cars for nothing: it belongs on the last cell before a junction."
            ),
            (true, false) => format!(
                "The {name} at {place} governs nothing: it belongs on the last cell before a junction."
            ),
        };
        warn(AdviceKind::IdleControl, vec![cell], message);
    }
    for signal in &design.signals {
        for &cell in &signal.lights {
            let place = level.describe(cell);
            let mut greens =
                signal.phases.iter().filter(|phase| phase.duration > 0 && phase.green.contains(&cell));
            if greens.clone().next().is_none() {
                warn(AdviceKind::NeverGreen, vec![cell], format!("The light at {place} is never green."));
            }
            if !passed.contains(&cell) {
                let message = format!("The light at {place} governs nothing: no car passes it.");
                warn(AdviceKind::IdleControl, vec![cell], message);
            }
            let later_rivals = || rivals.get(&cell).into_iter().flatten().filter(|&&rival| rival > cell);
            if let Some(&rival) =
                greens.find_map(|phase| later_rivals().find(|rival| phase.green.contains(rival)))
            {
                let message = format!(
                    "The lights at {place} and at {} are green together, so their cars must halt and take turns.",
                    level.describe(rival)
                );
                warn(AdviceKind::CrossingGreens, vec![cell, rival], message);
            }
        }
    }
    found
}

/// Runs of cells that routes or arrows use in both directions.
fn head_on_stretches(roads: &RoadGraph, network: &Network) -> Vec<Vec<Cell>> {
    let mut ways_out: CellMap<Directions> = CellMap::new(roads.level, 0);
    let mut two_way = Vec::new();
    let mut leave = |cell: Cell, way: Direction| {
        let next = cell.step(way);
        if !ways_out.get(cell).contains(way) && ways_out.get(next).contains(way.opposite()) {
            two_way.extend([cell, next]);
        }
        ways_out.change(cell, |ways| ways.insert(way));
    };
    for &(cell, road) in roads.paved.iter().filter(|(_, road)| !road.bridge) {
        road.arrows.iter().for_each(|way| leave(cell, way));
    }
    for pair in network.routes.iter().flat_map(|route| route.cells.windows(2)) {
        pair[0].toward(pair[1]).into_iter().for_each(|way| leave(pair[0], way));
    }
    touching_groups(roads.level, two_way)
}

//! Warnings about a design, before it is run.

use std::collections::{BTreeMap, BTreeSet};

use greenwave_words::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::explain::why_broken;
use crate::cell_map::{CellMap, touching_groups};
use crate::network::Network;
use crate::route::RoadGraph;
use crate::{Cell, Design, Direction, Directions, Level, Piece, Signal};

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
    /// Walkers have no way, or no phase in which to cross.
    Walkers,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Advice {
    pub kind: AdviceKind,
    pub message: String,
    pub cells: Vec<Cell>,
    /// [`Self::message`], for any language.
    #[serde(skip)]
    pub wording: Message,
}

/// [`Advice`] before it is worded, for those who only ask what is wrong.
pub(crate) struct Warning {
    pub kind: AdviceKind,
    pub cells: Vec<Cell>,
    wording: Message,
}

impl From<Warning> for Advice {
    fn from(Warning { kind, cells, wording }: Warning) -> Self {
        Self { kind, message: wording.to_string(), cells, wording }
    }
}

pub fn advice(level: &Level, design: &Design) -> Vec<Advice> {
    warnings(level, design).into_iter().map(Advice::from).collect()
}

pub(crate) fn warnings(level: &Level, design: &Design) -> Vec<Warning> {
    let level = &level.at_stage(design.stage());
    let roads = RoadGraph::new(level, design);
    warnings_on(&roads, design, &Network::on(&roads, design))
}

/// `roads` and `network` must be those of `design`.
pub(super) fn warnings_on(roads: &RoadGraph, design: &Design, network: &Network) -> Vec<Warning> {
    let level = roads.level;
    let mut found = Vec::new();
    let mut warn = |kind, cells, wording| found.push(Warning { kind, cells, wording });

    for route in &network.routes {
        if let Some(message) = why_broken(level, route) {
            warn(AdviceKind::NoRoute, vec![route.end()], message);
        }
    }
    for cells in head_on_stretches(roads, network) {
        let message = message!(AdviceHeadOn { cell: cells[0] });
        warn(AdviceKind::HeadOn, cells, message);
    }
    for &(cell, road) in roads.paved.iter().filter(|(_, road)| !road.bridge) {
        // The level's own arrows can't be taken off, so a warning about one would ask for nothing.
        let given = level.given_arrows(cell);
        for way in road.arrows.iter().filter(|&way| !given.contains(way) && !roads.leads_on(cell.step(way))) {
            warn(AdviceKind::ArrowToNowhere, vec![cell], message!(AdviceArrowToNowhere { way, cell }));
        }
    }

    found.extend(on_controls(level, design, network));
    found.extend(on_walkers(design, network));
    found
}

fn on_walkers(design: &Design, network: &Network) -> Vec<Warning> {
    let mut found = Vec::new();
    let mut warn = |kind, cell, wording| found.push(Warning { kind, cells: vec![cell], wording });
    for walk in &network.walks {
        if let Some(cell) = walk.cut_at {
            warn(AdviceKind::Walkers, cell, message!(CauseCutOff { from: walk.cells[0], cell }));
        }
    }
    let is_any_cut = network.walks.iter().any(|walk| walk.cut_at.is_some());
    for &cell in &design.zebras {
        let lights = network.lights_before(&network.zebra_slots(&[cell]));
        let lights: BTreeSet<Cell> = lights.into_iter().map(|light| network.lights[light as usize]).collect();
        let has_no_phase = |signal: &Signal| {
            !signal.phases.is_empty() && signal.phases.iter().all(|phase| !phase.green.is_disjoint(&lights))
        };
        if design.signals.iter().any(has_no_phase) {
            warn(AdviceKind::Walkers, cell, message!(AdviceNoWalkersPhase { cell }));
        } else if !is_any_cut && !network.walks.iter().any(|walk| walk.cells.contains(&cell)) {
            warn(AdviceKind::IdleControl, cell, message!(AdviceIdleZebra { cell }));
        }
    }
    found
}

/// Signs and lights that do nothing, or only harm.
fn on_controls(level: &Level, design: &Design, network: &Network) -> Vec<Warning> {
    let mut found = Vec::new();
    let mut warn = |kind, cells, wording| found.push(Warning { kind, cells, wording });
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
        let place = level.place(cell);
        let message = match (passed.contains(&cell), sign.halts()) {
            (false, _) => message!(AdviceNotPassed { piece: sign, place }),
            (true, true) => message!(AdviceHaltsForNothing { piece: sign, place }),
            (true, false) => message!(AdviceGovernsNothing { piece: sign, place }),
        };
        warn(AdviceKind::IdleControl, vec![cell], message);
    }
    for signal in &design.signals {
        for &cell in &signal.lights {
            let place = level.place(cell);
            let mut greens =
                signal.phases.iter().filter(|phase| phase.duration > 0 && phase.green.contains(&cell));
            if greens.clone().next().is_none() {
                warn(AdviceKind::NeverGreen, vec![cell], message!(AdviceNeverGreen { place: &place }));
            }
            if !passed.contains(&cell) {
                let message = message!(AdviceNotPassed { piece: Piece::Light, place: &place });
                warn(AdviceKind::IdleControl, vec![cell], message);
            }
            let later_rivals = || rivals.get(&cell).into_iter().flatten().filter(|&&rival| rival > cell);
            if let Some(&rival) =
                greens.find_map(|phase| later_rivals().find(|rival| phase.green.contains(rival)))
            {
                let message = message!(AdviceCrossingGreens { place: &place, rival: level.place(rival) });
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
        // The level's own arrows can't be taken off, so they count only where a route follows them.
        let given = roads.level.given_arrows(cell);
        road.arrows.iter().filter(|&way| !given.contains(way)).for_each(|way| leave(cell, way));
    }
    for pair in network.routes.iter().flat_map(|route| route.cells.windows(2)) {
        pair[0].toward(pair[1]).into_iter().for_each(|way| leave(pair[0], way));
    }
    touching_groups(roads.level, two_way)
}

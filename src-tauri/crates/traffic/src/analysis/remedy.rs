//! What a player could try after a loss, with the tools that the level offers.

use std::collections::BTreeSet;

use greenwave_words::{Message, message};

use super::diagnosis::{Bottleneck, Place};
use super::{AdviceKind, warnings};
use crate::grid::passes;
use crate::level::Withheld;
use crate::network::{Control, Network};
use crate::route::{Break, Route};
use crate::sim::Reason;
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Design, Direction, Kind, Level, Piece, Ticks};

/// A signal whose greens are all shorter than this spends much of its time on changing.
const SHORT_GREEN: Ticks = 4 * TICKS_PER_SECOND;

/// The way that cars face at the end of a broken route, and the two ways that they could turn there.
fn last_heading(level: &Level, route: &Route) -> Option<[Direction; 3]> {
    let &[before, end] = route.with_gates(level).last_chunk()?;
    before.toward(end).map(Direction::choices)
}

/// Whether a route ends only because its cars go straight on at a bend.
pub(super) fn misses_a_bend(level: &Level, design: &Design, route: &Route) -> bool {
    let end = route.end();
    let is_plain = design.roads.get(&end).is_some_and(|road| road.arrows.is_empty() && !road.bridge);
    let runs_on = |&way: &Direction| {
        design.roads.contains_key(&end.step(way)) || end.step(way) == level.flows[route.flow].exit
    };
    is_plain
        && route.barred.is_none()
        && last_heading(level, route).is_some_and(|[_, turns @ ..]| turns.iter().any(runs_on))
}

pub(super) fn for_break(level: &Level, design: &Design, route: &Route) -> Message {
    let is_open = |&way: &Direction| {
        let next = route.end().step(way);
        level.is_editable(next) || next == level.flows[route.flow].exit
    };
    if route.barred.is_some() {
        message!(RemedyBarred)
    } else if misses_a_bend(level, design, route) {
        message!(RemedyBend)
    } else if last_heading(level, route).is_some_and(|ways| !ways.iter().any(is_open)) {
        message!(RemedyDeadEnd)
    } else if route.broken == Some(Break::WrongWay) {
        message!(RemedyWrongWay)
    } else {
        message!(RemedyNoRoad)
    }
}

fn offers_control(level: &Level) -> bool {
    level.offered().any(Piece::is_control)
}

pub(super) fn for_ring(level: &Level, network: &Network, ring: &[Cell]) -> Message {
    let mut junctions = network.boxes.iter().zip(network.controlled_junctions());
    let leads_into = |cells: &[Cell]| {
        cells.iter().any(|cell| ring.iter().any(|car| car == cell || car.toward(*cell).is_some()))
    };
    if offers_control(level) && junctions.any(|(cells, is_controlled)| !is_controlled && leads_into(cells)) {
        message!(RemedyControlRing)
    } else if network.paths.iter().any(|path| path.length > 1) {
        Message::sentences([message!(RemedyRing), message!(RemedyLongVehicles)])
    } else {
        message!(RemedyRing)
    }
}

pub(super) fn for_deadline(level: &Level, reason: Reason) -> Message {
    if reason == Reason::Train {
        let bridge = level.offers(Piece::Bridge).then(|| message!(RemedyRailwayBridge));
        return Message::sentences([message!(RemedyDeadlineTrain)].into_iter().chain(bridge));
    }
    let has_ambulances = level.flows.iter().any(|flow| flow.kind == Kind::Ambulance);
    let adaptive = has_ambulances && level.offers(Piece::Light) && !level.withholds(Withheld::Adaptive);
    let timing = (reason == Reason::RedLight).then(|| message!(RemedyDeadlineGreen));
    let siren = adaptive.then(|| message!(RemedySiren));
    Message::sentences([message!(RemedyDeadline)].into_iter().chain(timing).chain(siren))
}

/// A sentence to add, if lorries have to halt at the line that is blamed.
pub(super) fn spare_lorries(level: &Level, network: &Network, found: &Bottleneck) -> Option<Message> {
    let halts = |route: &Route| {
        level.flows[route.flow].kind == Kind::Lorry && route.with_gates(level).contains(&found.line)
    };
    (found.control.is_some() && network.routes.iter().any(halts)).then(|| message!(RemedyLorries))
}

/// A sentence to add, if the junction of these `cells` is a plain crossing and the level offers bridges.
pub(super) fn or_a_bridge(level: &Level, routes: &[Route], cells: &[Cell]) -> Option<Message> {
    let &[cell] = cells else { return None };
    let ways: Vec<_> = routes.iter().map(|route| route.with_gates(level)).collect();
    let headings = ways.iter().flat_map(|way| passes(way)).filter(|pass| pass.0 == cell);
    let (straight, turning): (BTreeSet<_>, _) = headings.partition(|(_, into, out)| into == out);
    let fits = level.offers(Piece::Bridge) && straight.len() == 2 && turning.is_empty();
    fits.then(|| message!(RemedyBridge))
}

pub(super) fn for_bottleneck(
    level: &Level,
    design: &Design,
    network: &Network,
    found: &Bottleneck,
) -> Message {
    let &Bottleneck { place, line, control, reason, .. } = found;
    let routes = &network.routes;
    let approaches = match place {
        Place::Junction(id) => network.junctions(level).swap_remove(id as usize).approaches,
        _ => Vec::new(),
    };
    let has_lights = level.offers(Piece::Light);
    let traffic =
        |here: bool| approaches.iter().filter(|it| (it.cell == line) == here).map(|it| it.cars).max();
    let is_side_road = traffic(true) < traffic(false) && reason == Reason::GivingWay;
    let is_controlled = approaches.iter().any(|it| network.control_at(it.cell).is_some());
    let is_green_with_a_rival = || {
        warnings(level, design)
            .iter()
            .any(|it| it.kind == AdviceKind::CrossingGreens && it.cells.contains(&line))
    };
    let own_signal = design.signal_at(line);
    let follows_another_signal = || {
        let signals = design.signals.iter().enumerate().filter(|&(index, _)| Some(index) != own_signal);
        let others: BTreeSet<&Cell> = signals.flat_map(|(_, signal)| &signal.lights).collect();
        routes.iter().any(|route| {
            let mut onward = route.with_gates(level).into_iter().skip_while(|cell| !others.contains(cell));
            onward.any(|cell| design.signal_at(cell) == own_signal)
        })
    };
    let mut phases = own_signal.iter().flat_map(|&index| &design.signals[index].phases);
    let has_only_short_greens = phases.all(|phase| phase.duration < SHORT_GREEN);
    match control {
        _ if reason == Reason::Train && level.offers(Piece::Bridge) => {
            Message::sentences([message!(RemedyTrain), message!(RemedyRailwayBridge)])
        }
        _ if reason == Reason::Train => message!(RemedyTrain),
        _ if reason == Reason::Walkers && has_lights && design.signal_at(line).is_none() => {
            Message::sentences([message!(RemedyMoveZebra), message!(RemedyLightAtZebra)])
        }
        _ if reason == Reason::Walkers => message!(RemedyMoveZebra),
        Some(Control::Sign(_)) if approaches.is_empty() => {
            message!(RemedyIdleSign)
        }
        None if is_controlled && reason == Reason::GivingWay && has_lights => {
            message!(RemedyTurnersOrLight)
        }
        None if is_controlled && reason == Reason::GivingWay => {
            message!(RemedyTurners)
        }
        None if is_controlled && reason == Reason::Crawling => {
            message!(RemedyUnsignedCrossing)
        }
        None if is_controlled => {
            message!(RemedyPriority)
        }
        None if offers_control(level) => {
            message!(RemedyUncontrolled)
        }
        None => message!(RemedyNoControls),
        Some(Control::Sign(sign)) if sign.halts() && is_side_road && level.offers(Piece::Yield) => {
            message!(RemedyFewGapsOrYield { sign })
        }
        Some(Control::Sign(_)) if is_side_road && !has_lights => {
            message!(RemedyFewGaps)
        }
        Some(Control::Sign(sign)) if sign.halts() && has_lights => {
            message!(RemedyStopOrLight { sign })
        }
        Some(Control::Sign(sign)) if sign.halts() => {
            message!(RemedyStop { sign })
        }
        Some(Control::Sign(_)) if has_lights => {
            message!(RemedyYieldOrLight)
        }
        Some(Control::Sign(_)) => {
            message!(RemedyYield)
        }
        Some(Control::Light(_)) if reason == Reason::GivingWay => {
            message!(RemedyTurnersAtLight)
        }
        Some(Control::Light(_)) if is_green_with_a_rival() => {
            message!(RemedyCrossingGreens)
        }
        Some(Control::Light(_)) if has_only_short_greens => {
            message!(RemedyShortGreens)
        }
        Some(Control::Light(_)) if follows_another_signal() => {
            message!(RemedyOffsets)
        }
        Some(Control::Light(_)) => {
            // All cars of one route take the same way, so a fork needs two routes.
            let sharing = routes.iter().filter(|route| route.with_gates(level).contains(&line)).count();
            let fork = (sharing > 1).then(|| message!(RemedyFork));
            Message::sentences([message!(RemedyMoreGreen)].into_iter().chain(fork))
        }
    }
}

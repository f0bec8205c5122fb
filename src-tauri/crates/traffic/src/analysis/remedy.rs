//! What a player could try after a loss, with the tools that the level offers.

use std::collections::BTreeSet;

use super::diagnosis::{Bottleneck, Place};
use super::{AdviceKind, advice};
use crate::grid::passes;
use crate::network::{Control, Network};
use crate::route::{Break, Route};
use crate::sim::Reason;
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Design, Direction, Level, Piece, Ticks};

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
    is_plain && last_heading(level, route).is_some_and(|[_, turns @ ..]| turns.iter().any(runs_on))
}

pub(super) fn for_break(level: &Level, design: &Design, route: &Route) -> &'static str {
    let is_open = |&way: &Direction| {
        let next = route.end().step(way);
        level.is_editable(next) || next == level.flows[route.flow].exit
    };
    if misses_a_bend(level, design, route) {
        "A bend needs an arrow. Drag along the road, all the way onto the flag, and it gets its arrows."
    } else if last_heading(level, route).is_some_and(|ways| !ways.iter().any(is_open)) {
        "There is no way on from there. Delete the dead end, and turn off earlier."
    } else if route.broken == Some(Break::WrongWay) {
        "Turn the arrows round: choose Arrow, and drag the way that the cars should go."
    } else {
        "Drag a road from there all the way onto the flag."
    }
}

pub(super) const FOR_HEAD_ON: &str = "Each direction needs a lane of its own, and cars take the shortest one \
    that the arrows allow. To make a lane one-way, choose Arrow and drag along it.";

fn offers_control(level: &Level) -> bool {
    level.offered().any(Piece::is_control)
}

pub(super) fn for_ring(level: &Level, network: &Network, ring: &[Cell]) -> &'static str {
    let mut junctions = network.boxes.iter().zip(network.controlled_junctions());
    let leads_into = |cells: &[Cell]| {
        cells.iter().any(|cell| ring.iter().any(|car| car == cell || car.toward(*cell).is_some()))
    };
    if offers_control(level) && junctions.any(|(cells, is_controlled)| !is_controlled && leads_into(cells)) {
        "A sign or a light on any way in keeps a junction clear, and keeps a roundabout from filling up. More room \
         helps too."
    } else {
        "Leave more room between the junctions, or keep the flows apart."
    }
}

/// A sentence to add, if the junction of these `cells` is a plain crossing and the level offers bridges.
pub(super) fn or_a_bridge(level: &Level, routes: &[Route], cells: &[Cell]) -> &'static str {
    let &[cell] = cells else { return "" };
    let ways: Vec<_> = routes.iter().map(|route| route.with_gates(level)).collect();
    let headings = ways.iter().flat_map(|way| passes(way)).filter(|pass| pass.0 == cell);
    let (straight, turning): (BTreeSet<_>, _) = headings.partition(|(_, into, out)| into == out);
    let fits = level.offers(Piece::Bridge) && straight.len() == 2 && turning.is_empty();
    if fits { " On a bridge the two roads would never meet." } else { "" }
}

pub(super) fn for_bottleneck(
    level: &Level,
    design: &Design,
    network: &Network,
    found: &Bottleneck,
) -> &'static str {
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
        advice(level, design)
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
        Some(Control::Sign(_)) if approaches.is_empty() => {
            "It stands on no way into a junction. Take it away."
        }
        None if is_controlled && reason == Reason::GivingWay && has_lights => {
            "Cars that give way hold up all behind them. Give the turners a lane of their own, or this road a green of its own."
        }
        None if is_controlled && reason == Reason::GivingWay => {
            "Cars that give way hold up all behind them. Give the turners a lane of their own."
        }
        None if is_controlled && reason == Reason::Crawling => {
            "Two roads without a sign cross there, so both crawl. Give the quieter one a sign."
        }
        None if is_controlled => {
            "This road has priority, but the cars that cross it cost it time. Keep the flows apart."
        }
        None if offers_control(level) => {
            "Without signs or lights, drivers crawl through. Control the junction, or keep the flows apart."
        }
        None => "Drivers crawl where roads meet. Keep the busiest flow apart from the others.",
        Some(Control::Sign(sign)) if sign.halts() && is_side_road && level.offers(Piece::Yield) => {
            "The busier road leaves too few gaps. Give this queue a longer road to wait on, or cross one lane at a \
             time. A yield sign needs shorter gaps than a stop sign."
        }
        Some(Control::Sign(_)) if is_side_road && !has_lights => {
            "The busier road leaves too few gaps. Give this queue a longer road to wait on, or cross one lane at a time."
        }
        Some(Control::Sign(sign)) if sign.halts() && has_lights => {
            "Every car halts at a stop sign. Busy roads need priority, or a light."
        }
        Some(Control::Sign(sign)) if sign.halts() => {
            "Every car halts at a stop sign. Leave the busiest road without one."
        }
        Some(Control::Sign(_)) if has_lights => {
            "Cars that yield need gaps. Two busy roads are better off with a light, or with a way round for one of them."
        }
        Some(Control::Sign(_)) => {
            "Cars that yield need gaps. Let the quieter road yield, or keep the flows apart."
        }
        Some(Control::Light(_)) if reason == Reason::GivingWay => {
            "Turners wait for oncoming cars, and block their lane. Give them a lane or a phase of their own."
        }
        Some(Control::Light(_)) if is_green_with_a_rival() => {
            "That light is green together with one that it crosses, so cars halt and take turns. Give each its own phase."
        }
        Some(Control::Light(_)) if has_only_short_greens => {
            "Every change of the lights costs time, so short greens carry few cars. Make them longer."
        }
        Some(Control::Light(_)) if follows_another_signal() => {
            "Set the offsets so that each green begins as its cars arrive, or give that approach more of the green."
        }
        Some(Control::Light(_)) => {
            "Give that approach more of the green, so that its reds are shorter. If the other roads queue too, fork \
             it before the light, so that two lanes cross at once."
        }
    }
}

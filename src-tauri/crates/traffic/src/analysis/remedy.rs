//! What a player could try after a loss, with the tools that the level offers.

use std::collections::{BTreeMap, BTreeSet};

use super::{AdviceKind, advice};
use crate::grid::passes;
use crate::junction::Approach;
use crate::network::Control;
use crate::route::{Break, Route};
use crate::{Cell, Design, Direction, Level, Sign, Tool};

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
    level.tools.iter().any(|&tool| tool != Tool::Bridge)
}

pub(super) fn for_ring(level: &Level) -> &'static str {
    if offers_control(level) {
        "Cars at a sign or a light stay out of a junction until they can get through. More room helps too."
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
    let fits = level.tools.contains(&Tool::Bridge) && straight.len() == 2 && turning.is_empty();
    if fits { " On a bridge the two roads would never meet." } else { "" }
}

/// For the queue that waits at `line`.
pub(super) fn for_bottleneck(
    level: &Level,
    design: &Design,
    routes: &[Route],
    line: Cell,
    control: Option<Control>,
    approaches: &[Approach],
) -> &'static str {
    let has_lights = level.tools.contains(&Tool::Light);
    let traffic =
        |here: bool| approaches.iter().filter(|it| (it.cell == line) == here).map(|it| it.cars).max();
    let has_a_rival_with_priority = approaches.iter().any(|it| !design.signs.contains_key(&it.cell));
    let is_side_road = traffic(true) < traffic(false) && has_a_rival_with_priority;
    let is_green_with_a_rival = || {
        advice(level, design)
            .iter()
            .any(|it| it.kind == AdviceKind::CrossingGreens && it.cells.contains(&line))
    };
    let meets_another_signal = || {
        let Some(own) = design.signal_at(line) else { return false };
        let owners: BTreeMap<Cell, usize> = (design.signals.iter().enumerate())
            .flat_map(|(index, signal)| signal.lights.iter().map(move |&light| (light, index)))
            .collect();
        routes.iter().any(|route| {
            let met: BTreeSet<_> =
                route.with_gates(level).iter().filter_map(|cell| owners.get(cell)).collect();
            met.len() > 1 && met.contains(&own)
        })
    };
    match control {
        None if offers_control(level) => {
            "Without signs or lights, drivers crawl through. Control the junction, or keep the flows apart."
        }
        None => "Drivers crawl where roads meet. Keep the busiest flow apart from the others.",
        Some(Control::Sign(Sign::Stop)) if is_side_road && level.tools.contains(&Tool::Yield) => {
            "The busier road leaves too few gaps. Give this queue a longer road to wait on, or cross one lane at a \
             time. A yield sign needs shorter gaps than a stop sign."
        }
        Some(Control::Sign(_)) if is_side_road && !has_lights => {
            "The busier road leaves too few gaps. Give this queue a longer road to wait on, or cross one lane at a time."
        }
        Some(Control::Sign(Sign::Stop)) if has_lights => {
            "Every car halts at a stop sign. Busy roads need priority, or a light."
        }
        Some(Control::Sign(Sign::Stop)) => {
            "Every car halts at a stop sign. Leave the busiest road without one."
        }
        Some(Control::Sign(Sign::Yield)) if has_lights => {
            "Cars that yield need gaps. Two busy roads are better off with a light, or with a way round for one of them."
        }
        Some(Control::Sign(Sign::Yield)) => {
            "Cars that yield need gaps. Let the quieter road yield, or keep the flows apart."
        }
        Some(Control::Light(_)) if is_green_with_a_rival() => {
            "That light is green together with one that it crosses, so cars halt and take turns. Give each its own phase."
        }
        Some(Control::Light(_)) if meets_another_signal() => {
            "Set the offsets so that cars from one green reach the next as it begins, or give that approach more of the green."
        }
        Some(Control::Light(_)) => {
            "Give that approach more of the green, or make the cycle shorter. If the other roads queue too, fork it \
             before the light, so that two lanes cross at once."
        }
    }
}

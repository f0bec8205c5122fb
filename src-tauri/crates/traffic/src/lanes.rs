//! How road cells join up and which turns their arrows stand for, for whoever draws a design.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::route::reachable;
use crate::{Cell, Design, Direction, Directions, Level, Road};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Lane {
    pub cell: Cell,
    /// The sides on which the road runs on. Lanes that only lie side by side don't join.
    pub joins: Directions,
    /// The headings with which cars can drive onto the cell.
    pub entered: Directions,
    /// For each arrow to draw: the heading on the way in, and the heading on the way out.
    pub arrows: Vec<(Direction, Direction)>,
    pub bridge: bool,
    pub prebuilt: bool,
}

/// A lane for every road cell, in reading order.
pub fn lanes(level: &Level, design: &Design) -> Vec<Lane> {
    let mut entering: BTreeMap<Cell, Directions> = BTreeMap::new();
    let marked = design
        .roads
        .iter()
        .flat_map(|(&cell, road)| road.arrows.iter().map(move |way| (cell.step(way), way)));
    for (cell, heading) in reachable(level, design).into_iter().chain(marked) {
        entering.entry(cell).or_default().insert(heading);
    }
    let headings = |cell: Cell| entering.get(&cell).copied().unwrap_or_default();
    // Nothing tells yet which way a loose road is meant to run, so it joins whatever it touches.
    let is_loose = |cell: Cell| {
        design.roads.get(&cell).is_some_and(|road| road.arrows.is_empty() && headings(cell).is_empty())
    };

    let lane = |(&cell, road): (&Cell, &Road)| {
        let joined = |&side: &Direction| {
            let next = cell.step(side);
            let runs_on = design.roads.contains_key(&next) || (!level.contains(next) && level.is_exit(next));
            let flows_out = headings(next).contains(side) || is_loose(cell) || is_loose(next);
            headings(cell).contains(side.opposite()) || (runs_on && flows_out)
        };
        let joins: Directions = Direction::ALL.into_iter().filter(joined).collect();
        let ways_in = match headings(cell) {
            none if none.is_empty() => {
                joins.iter().filter(|&side| !road.arrows.contains(side)).map(Direction::opposite).collect()
            }
            known => known,
        };
        Lane {
            cell,
            joins,
            entered: headings(cell),
            arrows: if road.bridge { Vec::new() } else { arrows(ways_in, road.arrows) },
            bridge: road.bridge,
            prebuilt: level.prebuilt.contains_key(&cell),
        }
    };
    design.roads.iter().map(lane).collect()
}

/// Pairs ways in with ways out, using each at least once and no more turns than that takes.
fn arrows(ways_in: Directions, ways_out: Directions) -> Vec<(Direction, Direction)> {
    let turns_into = |out: Direction| out.choices().into_iter().find(|&way| ways_in.contains(way));
    let mut pairs: Vec<_> = ways_out.iter().map(|out| (turns_into(out).unwrap_or(out), out)).collect();
    for way in ways_in.iter() {
        if pairs.iter().all(|&(used, _)| used != way) {
            pairs.extend(way.choices().into_iter().find(|&out| ways_out.contains(out)).map(|out| (way, out)));
        }
    }
    pairs
}

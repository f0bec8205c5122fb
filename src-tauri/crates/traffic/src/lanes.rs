//! How road cells join up and which turns their arrows stand for, for whoever draws a design.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use crate::cell_map::CellMap;
use crate::route::{RoadGraph, Route, routes};
use crate::{Cell, Design, Direction, Directions, Level, Road};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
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
    /// It is the level's own, or stays from an earlier stage.
    pub prebuilt: bool,
    /// Its bridge runs from north to south, over a railway.
    pub turned: bool,
}

/// A lane for every road cell, in reading order.
pub fn lanes(level: &Level, design: &Design) -> Vec<Lane> {
    lanes_of(&RoadGraph::new(&level.at_stage(design.stage()), design), &routes(level, design))
}

/// The exits inside the grid at which cars arrive, and over which none drives on.
fn ends(roads: &RoadGraph, routes: &[Route]) -> BTreeSet<Cell> {
    let exit = |route: &Route| Some(roads.level.flows[route.flow].exit).filter(|_| route.is_connected());
    let is_plain = |&cell: &Cell| roads.road(cell).is_some_and(|road| road.arrows.is_empty() && !road.bridge);
    let mut ends: BTreeSet<Cell> = routes.iter().filter_map(exit).filter(is_plain).collect();
    if !ends.is_empty() {
        for cell in routes.iter().flat_map(|it| it.cells.iter().filter(move |&&cell| exit(it) != Some(cell)))
        {
            ends.remove(cell);
        }
    }
    ends
}

pub(crate) fn lanes_of(roads: &RoadGraph, routes: &[Route]) -> Vec<Lane> {
    let ends = ends(roads, routes);
    let mut entering: CellMap<Directions> = CellMap::new(roads.level, 1);
    let mut enter =
        |cell: Cell, heading: Direction| entering.change(cell, |headings| headings.insert(heading));
    let is_from_an_end = |&(cell, heading): &(Cell, Direction)| ends.contains(&cell.step(heading.opposite()));
    roads.reachable().filter(|step| !is_from_an_end(step)).for_each(|(cell, heading)| enter(cell, heading));
    for (cell, road) in &roads.paved {
        road.arrows.iter().for_each(|way| enter(cell.step(way), way));
    }
    let headings = |cell: Cell| entering.get(cell);
    // Nothing tells yet which way a loose road is meant to run, so it joins whatever it touches.
    let is_loose =
        |cell: Cell| roads.road(cell).is_some_and(|road| road.arrows.is_empty() && headings(cell).is_empty());
    // Where all cars would run off a road without arrows, it is meant to turn into any such road beside it.
    let is_plain = |cell: Cell| roads.road(cell).is_some_and(|road| road.arrows.is_empty());
    let is_bend = |cell: Cell| {
        !ends.contains(&cell) && headings(cell).iter().all(|way| !roads.leads_on(cell.step(way)))
    };

    let lane = |&(cell, road): &(Cell, Road)| {
        let (entered, is_loose_here) = (headings(cell), is_loose(cell));
        let joined = |&side: &Direction| {
            let next = cell.step(side);
            entered.contains(side.opposite())
                || ((is_loose_here || headings(next).contains(side) || is_loose(next))
                    && roads.leads_on(next))
                || (road.arrows.is_empty() && is_plain(next) && (is_bend(cell) || is_bend(next)))
        };
        let joins: Directions = Direction::ALL.into_iter().filter(joined).collect();
        let ways_in = match entered {
            none if none.is_empty() => {
                joins.iter().filter(|&side| !road.arrows.contains(side)).map(Direction::opposite).collect()
            }
            known => known,
        };
        Lane {
            cell,
            joins,
            entered,
            arrows: if road.bridge { Vec::new() } else { arrows(ways_in, road.arrows) },
            bridge: road.bridge,
            prebuilt: roads.level.prebuilt.contains_key(&cell) || roads.design.kept_road(cell).is_some(),
            turned: road.bridge && !roads.level.deck_is_horizontal(cell),
        }
    };
    roads.paved.iter().map(lane).collect()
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

//! Roundabouts: a one-way ring around an *island*, joined to the roads that come up to it.

use std::collections::BTreeSet;

use super::street::Keep;
use super::travel::Travel;
use super::{Refusal, remove_control};
use crate::area::Area;
use crate::junction::junctions;
use crate::route::{Route, routes};
use crate::{Cell, Design, Direction, Directions, Level, Piece, Road};

/// A click on an obstacle goes round all of it, if its sides are no longer than this.
const WIDEST_OBSTACLE: i32 = 8;

pub(super) fn build_roundabout(
    level: &Level,
    design: &mut Design,
    island: Area,
    keep: Keep,
) -> Result<(), Refusal> {
    if !level.contains(island.first()) || !level.contains(island.last()) {
        return Err(Refusal::NoRoomForRing);
    }
    let travel = Travel::new(level, design);
    let island = if island == island.first().into() {
        island_at(level, &travel, island.first(), keep)
    } else {
        island
    };
    let ring = ring_around(island, keep);
    let whole = ring.iter().fold(island, |area, &(cell, _)| area.including(cell));
    for cell in whole.cells().filter(|&cell| travel.is_road(cell)) {
        remove_control(design, cell);
        design.roads.remove(&cell);
    }

    let mut ways_in = Vec::new();
    for &(cell, onward) in &ring {
        let mut arrows: Directions = [onward].into_iter().collect();
        for outward in Direction::ALL.into_iter().filter(|&way| !whole.contains(cell.step(way))) {
            let beside = cell.step(outward);
            if level.is_entrance(beside) || travel.leaves(beside, outward.opposite()) {
                ways_in.push(beside);
            }
            if is_way_out(level, &travel, cell, outward) {
                arrows.insert(outward);
            }
        }
        design.roads.insert(cell, Road { arrows, bridge: false });
    }

    if ring.iter().any(|&(cell, _)| !level.is_editable(cell)) {
        return Err(Refusal::NoRoomForRing);
    } else if level.flows.iter().any(|flow| island.contains(flow.exit)) {
        return Err(Refusal::FlagOnIsland);
    }
    keep_prebuilt(level, design, whole)?;
    if level.offers(Piece::Yield) {
        put_up_yields(level, design, ways_in);
    }
    Ok(())
}

/// The island for a click: the obstacle there, or else as many cells as the roads there have lanes.
fn island_at(level: &Level, travel: &Travel, cell: Cell, keep: Keep) -> Area {
    if level.obstacles.contains_key(&cell) {
        return obstacle_at(level, cell).unwrap_or(cell.into());
    }
    let other_lane = |ways: [Direction; 2]| {
        // The street may end before the island, or before the ring.
        let near = [0, 1, -1, 2, -2].map(|distance| cell.moved(ways[0], distance));
        let sides = ways.map(|way| (way, keep.oncoming(way)));
        let sides = sides.into_iter().chain(sides.map(|(way, side)| (way, side.opposite())));
        let mut pairs = sides.flat_map(|(way, side)| near.map(|lane| (lane, way, side)));
        pairs
            .find(|&(lane, way, side)| travel.runs(lane, way) && travel.runs(lane.step(side), way.opposite()))
    };
    [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]]
        .into_iter()
        .filter_map(other_lane)
        .fold(cell.into(), |island: Area, (_, _, side)| island.including(cell.step(side)))
}

/// The area of the obstacles that touch `cell` and one another, unless it is too large.
fn obstacle_at(level: &Level, cell: Cell) -> Option<Area> {
    let mut area = Area::from(cell);
    while let Some((next, _)) = area.ring().into_iter().find(|(cell, _)| level.obstacles.contains_key(cell)) {
        area =
            Some(area.including(next)).filter(|area| area.rows().max(area.columns()) <= WIDEST_OBSTACLE)?;
    }
    Some(area)
}

/// Each cell with the way on. Cars have the island on the side of the oncoming lane.
fn ring_around(island: Area, keep: Keep) -> Vec<(Cell, Direction)> {
    let ring = island.ring();
    match keep {
        Keep::Left => ring,
        Keep::Right => ring.into_iter().map(|(cell, way)| (cell.step(way), way.opposite())).collect(),
    }
}

/// Whether an exit, or a road that leads away, lies beside a cell of the ring.
fn is_way_out(level: &Level, travel: &Travel, cell: Cell, outward: Direction) -> bool {
    let beside = cell.step(outward);
    if !travel.is_road(beside) {
        return !level.contains(beside) && level.is_exit(beside);
    }
    let beyond = beside.step(outward);
    let has_no_direction = travel.ways_out(beside).is_empty();
    travel.leaves(cell, outward)
        || (travel.leaves(beside, outward) && !travel.leaves(beside, outward.opposite()))
        || (has_no_direction && (travel.is_road(beyond) || level.is_exit(beyond) || level.is_exit(beside)))
}

/// The level's own roads can be part of the ring, if their arrows lead along it or away.
fn keep_prebuilt(level: &Level, design: &mut Design, whole: Area) -> Result<(), Refusal> {
    for (cell, given) in level.prebuilt.iter().filter(|(cell, _)| whole.contains(**cell)) {
        let road = design.roads.get_mut(cell).ok_or(Refusal::RingOnPrebuilt)?;
        let fits = |way: Direction| road.arrows.contains(way) || !whole.contains(cell.step(way));
        if given.bridge || !given.arrows.iter().all(fits) {
            return Err(Refusal::RingOnPrebuilt);
        }
        road.arrows = road.arrows.union(given.arrows);
    }
    Ok(())
}

/// Once every route is known, a way in at which no cars meet is spared its sign.
fn put_up_yields(level: &Level, design: &mut Design, mut ways_in: Vec<Cell>) {
    if routes(level, design).iter().all(Route::is_connected) {
        let approaches = junctions(level, design).into_iter().flat_map(|junction| junction.approaches);
        let approaches: BTreeSet<Cell> = approaches.map(|approach| approach.cell).collect();
        ways_in.retain(|cell| approaches.contains(cell));
    }
    ways_in.retain(|&cell| design.sign_at(cell).is_none() && design.signal_at(cell).is_none());
    design.put_up(ways_in.into_iter().map(|cell| (cell, Piece::Yield)));
}

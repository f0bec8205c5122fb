//! What a drag does to roads and arrows.

use std::collections::{BTreeMap, BTreeSet};

use crate::edit::Refusal;
use crate::route::routes;
use crate::{Cell, Design, Direction, Directions, Level};

/// Paves `cells`, with an arrow from each to the next.
pub(crate) fn pave(level: &Level, design: &mut Design, cells: &[Cell]) -> Result<(), Refusal> {
    lay(level, design, cells, |cell| level.is_editable(cell), Refusal::NotEditable)
}

/// Points the roads among `cells` from each to the next, and takes off the arrows that point back.
pub(crate) fn make_one_way(level: &Level, design: &mut Design, cells: &[Cell]) -> Result<(), Refusal> {
    let paved: BTreeSet<Cell> =
        cells.iter().copied().filter(|cell| design.roads.contains_key(cell)).collect();
    lay(level, design, cells, |cell| paved.contains(&cell), Refusal::NoRoad)?;
    for &[before, cell] in cells.array_windows() {
        retain_arrows(level, design, cell, |way| cell.step(way) != before);
    }
    Ok(())
}

/// Takes off the arrows of a fork at `cell` that lead nowhere. A lone arrow stays, for the road to be laid again.
pub(crate) fn prune_fork(level: &Level, design: &mut Design, cell: Cell) {
    let Some(road) = design.roads.get(&cell) else { return };
    let leads_on =
        |&way: &Direction| design.roads.contains_key(&cell.step(way)) || level.is_exit(cell.step(way));
    let live: Directions = road.arrows.iter().filter(leads_on).collect();
    if !live.is_empty() {
        retain_arrows(level, design, cell, |way| live.contains(way));
    }
}

/// The level's own arrows stay in any case.
fn retain_arrows(level: &Level, design: &mut Design, cell: Cell, keeps: impl Fn(Direction) -> bool) {
    let given = level.prebuilt.get(&cell).map(|road| road.arrows).unwrap_or_default();
    if let Some(road) = design.roads.get_mut(&cell) {
        road.arrows = road.arrows.iter().filter(|&way| keeps(way) || given.contains(way)).collect();
    }
}

/// Builds on the cells that `is_site` is true of, and is refused with `otherwise` if there is none.
fn lay(
    level: &Level,
    design: &mut Design,
    cells: &[Cell],
    is_site: impl Fn(Cell) -> bool,
    otherwise: Refusal,
) -> Result<(), Refusal> {
    let ways: Option<Vec<Direction>> = cells.windows(2).map(|pair| pair[0].toward(pair[1])).collect();
    let ways = ways.ok_or(Refusal::BrokenStroke)?;
    if !cells.iter().any(|&cell| is_site(cell)) {
        return Err(otherwise);
    }
    let is_unmarked = |cell: &Cell| design.roads.get(cell).is_some_and(|road| road.arrows.is_empty());
    let may_cut_routes = cells[..ways.len()].iter().any(is_unmarked);
    let in_use = if may_cut_routes { unmarked_traffic(level, design) } else { BTreeMap::new() };
    for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| is_site(**cell)) {
        let road = design.roads.entry(cell).or_default();
        let leads_somewhere = |way: &Direction| is_site(cell.step(*way)) || level.is_exit(cell.step(*way));
        let Some(way) = ways.get(index).copied().filter(leads_somewhere) else { continue };
        let incoming = index.checked_sub(1).map(|before| ways[before]);
        if road.bridge && incoming.is_some_and(|incoming| incoming != way) {
            return Err(Refusal::TurnOnBridge);
        }
        road.arrows.insert(way);
        if let Some(traffic) = in_use.get(&cell) {
            // An unfinished route is kept only where the stroke crosses it. A stroke that starts on it,
            // follows it or runs against it is there to redirect it.
            let crosses = |&other: &Direction| {
                incoming.is_some_and(|into| ![into, into.opposite(), way.opposite()].contains(&other))
            };
            let crossed = traffic.unfinished.iter().filter(crosses);
            road.arrows = road.arrows.union(traffic.connected).union(crossed.collect());
        }
    }
    cells[..ways.len()].iter().for_each(|&cell| prune_fork(level, design, cell));
    Ok(())
}

#[derive(Default)]
struct Headings {
    connected: Directions,
    unfinished: Directions,
}

/// How routes cross the cells that have no arrows. The first arrow on such a cell would cut them.
fn unmarked_traffic(level: &Level, design: &Design) -> BTreeMap<Cell, Headings> {
    let mut traffic: BTreeMap<Cell, Headings> = BTreeMap::new();
    for route in routes(level, design) {
        for pair in route.with_gates(level).windows(2) {
            if design.roads.get(&pair[0]).is_some_and(|road| road.arrows.is_empty())
                && let Some(way) = pair[0].toward(pair[1])
            {
                let headings = traffic.entry(pair[0]).or_default();
                if route.is_connected() { &mut headings.connected } else { &mut headings.unfinished }
                    .insert(way);
            }
        }
    }
    traffic
}

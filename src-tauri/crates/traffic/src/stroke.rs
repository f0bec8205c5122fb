//! What a drag does to roads and arrows.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::edit::Refusal;
use crate::route::{Route, routes};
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
    // Where one gate serves both ways, the lane that runs back leaves through it too.
    let is_two_way_gate = |cell| level.is_entrance(cell) && level.is_exit(cell);
    for &[before, cell] in cells.array_windows().filter(|[before, _]| !is_two_way_gate(*before)) {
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
    let given = level.given_arrows(cell);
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
    let mut crossings = Vec::new();
    for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| is_site(**cell)) {
        let road = design.roads.entry(cell).or_default();
        let leads_somewhere = |way: &Direction| is_site(cell.step(*way)) || level.is_exit(cell.step(*way));
        let Some(way) = ways.get(index).copied().filter(leads_somewhere) else { continue };
        let incoming = index.checked_sub(1).map(|before| ways[before]);
        if road.bridge && incoming.is_some_and(|incoming| incoming != way) {
            return Err(Refusal::TurnOnBridge);
        }
        let is_new = !road.arrows.contains(way);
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
        if is_new && incoming == Some(way) {
            crossings.push(cell);
        }
    }
    cells[..ways.len()].iter().for_each(|&cell| prune_fork(level, design, cell));
    crossings.retain(|&cell| is_plain_crossing(level, design, cell));
    forbid_short_cuts(level, design, cells, crossings);
    Ok(())
}

/// Whether two roads run straight through the cell, with arrows that the player may take off.
fn is_plain_crossing(level: &Level, design: &Design, cell: Cell) -> bool {
    let road = design.roads[&cell];
    let comes_from_behind = |way: Direction| {
        let behind = cell.step(way.opposite());
        design.roads.get(&behind).map_or(level.inward(behind).is_some(), |road| {
            road.arrows.is_empty() || road.arrows.contains(way)
        })
    };
    road.arrows.len() == 2
        && !road.bridge
        && road.arrows.iter().filter(|way| way.is_horizontal()).count() == 1
        && road.arrows.iter().all(comes_from_behind)
        && level.given_arrows(cell).is_empty()
}

/// A crossing with two arrows lets cars turn, and so cut a stroke short. The crossings at which some would lose their
/// arrows, if those cars then drive either all of the stroke or none of it.
fn forbid_short_cuts(level: &Level, design: &mut Design, stroke: &[Cell], mut crossings: Vec<Cell>) {
    if crossings.is_empty() {
        return;
    }
    let turns_at = |route: &Route, cell: Cell| {
        let is_turn = |&[from, at, to]: &[Cell; 3]| at == cell && from.toward(at) != at.toward(to);
        route.is_connected() && route.with_gates(level).array_windows().any(is_turn)
    };
    let connected = |routes: &[Route]| routes.iter().filter(|route| route.is_connected()).count();
    let turning = routes(level, design);
    let (mut driven, mut bared) = (Cow::Borrowed(&turning), Vec::new());
    while let Some(index) = crossings.iter().position(|&cell| driven.iter().any(|it| turns_at(it, cell))) {
        let cell = crossings.remove(index);
        let marked = design.roads[&cell];
        retain_arrows(level, design, cell, |_| false);
        let straight = routes(level, design);
        if connected(&straight) == connected(&driven) {
            driven = Cow::Owned(straight);
            bared.push((cell, marked));
        } else {
            design.roads.insert(cell, marked);
        }
    }
    let steps: BTreeSet<&[Cell; 2]> =
        stroke.array_windows().filter(|[from, _]| design.roads.contains_key(from)).collect();
    let is_as_drawn = |route: &Route| {
        let shared = route.with_gates(level).array_windows().filter(|step| steps.contains(step)).count();
        shared == 0 || shared == steps.len()
    };
    if !driven.iter().zip(&turning).all(|(now, then)| now.cells == then.cells || is_as_drawn(now)) {
        design.roads.extend(bared);
    }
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

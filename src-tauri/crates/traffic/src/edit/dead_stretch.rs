//! Finds the roads that redrawing a route has left over.
//!
//! Cars take the shortest way. So a route has either *left* its old stretch, or it is still on it beside a longer
//! *detour*, which it takes once the old stretch has gone.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::Edit;
use crate::route::{Route, routes};
use crate::{Cell, Design, Direction, Level, Money};

/// A route may have been broken for this many edits while it was redrawn.
const MOST_EDITS: usize = 8;

/// From a cell to its neighbour.
type Step = [Cell; 2];

/// Roads to offer for [`Edit::Erase`]. Every connected route stays connected without them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct DeadStretch {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub refund: Money,
}

impl DeadStretch {
    /// What the last edit has left over in `design`. `earlier` has the designs before it, the latest first.
    pub fn find(
        level: &Level,
        design: &Design,
        earlier: impl IntoIterator<Item = impl Borrow<Design>>,
    ) -> Option<Self> {
        // Another stage has other routes.
        let of_this_stage = earlier.into_iter().take_while(|it| it.borrow().stage() == design.stage());
        let mut earlier = of_this_stage.take(MOST_EDITS).peekable();
        let previous: &Design = earlier.peek()?.borrow();
        if previous.roads == design.roads {
            return None;
        }
        let now = routes(level, design);
        let ways: Vec<Vec<Cell>> = now.iter().map(|route| route.with_gates(level)).collect();
        let detour = detour(design, previous, &ways);
        let old = old_ways(level, &now, earlier);
        let old_steps = steps(&old);
        let offer = |still_needed: BTreeSet<Cell>| {
            let is_spare = |cell: &Cell| {
                design.roads.contains_key(cell)
                    && !level.prebuilt.contains_key(cell)
                    && design.kept_road(*cell).is_none()
                    && !still_needed.contains(cell)
            };
            let mut cells = old.iter().flatten().copied().filter(is_spare).collect();
            spare_side_roads(design, &old_steps, &mut cells);
            Self::checked(level, design, &now, cells)
        };
        let beside_detour = now.iter().zip(&ways).flat_map(|(route, way)| {
            let bypassed = bypassed(way, &detour).filter(|_| route.is_connected()).unwrap_or(0..0);
            way[..bypassed.start].iter().chain(&way[bypassed.end..])
        });
        offer(beside_detour.chain(detour.iter().flatten()).copied().collect())
            .or_else(|| offer(ways.iter().flatten().copied().collect()))
    }

    fn checked(level: &Level, design: &Design, now: &[Route], cells: BTreeSet<Cell>) -> Option<Self> {
        cells.first()?;
        let cells = Vec::from_iter(cells);
        let trial = Edit::Erase { cells: cells.clone() }.trial(level, design);
        let after = routes(level, &trial.design);
        let is_harmless =
            now.iter().zip(&after).all(|(now, after)| after.is_connected() || !now.is_connected());
        (is_harmless && trial.refusal.is_none()).then_some(Self { cells, refund: -trial.price })
    }
}

fn steps(ways: &[Vec<Cell>]) -> BTreeSet<Step> {
    ways.iter().flat_map(|way| way.array_windows()).copied().collect()
}

fn has_arrow(design: &Design, [from, to]: Step) -> bool {
    design.roads.get(&from).zip(from.toward(to)).is_some_and(|(road, way)| road.arrows.contains(way))
}

fn steps_from(cell: Cell) -> [Step; 4] {
    Direction::ALL.map(|way| [cell, cell.step(way)])
}

fn steps_to(cell: Cell) -> [Step; 4] {
    Direction::ALL.map(|way| [cell.step(way), cell])
}

/// How the routes that are connected `now` ran when they last were before.
fn old_ways(
    level: &Level,
    now: &[Route],
    mut earlier: impl Iterator<Item = impl Borrow<Design>>,
) -> Vec<Vec<Cell>> {
    let mut sought: Vec<usize> = (0..now.len()).filter(|&index| now[index].is_connected()).collect();
    let mut ways = Vec::new();
    while !sought.is_empty()
        && let Some(design) = earlier.next()
    {
        let then = routes(level, design.borrow());
        let found = sought.extract_if(.., |index| then[*index].is_connected());
        ways.extend(found.map(|index| then[index].with_gates(level)));
    }
    ways
}

/// The new arrows that no route follows, and all other such arrows that lead to them or on from them.
fn detour(design: &Design, previous: &Design, ways: &[Vec<Cell>]) -> BTreeSet<Step> {
    let driven = steps(ways);
    let is_idle = |step: &Step| has_arrow(design, *step) && !driven.contains(step);
    let changed = design.roads.iter().filter(|(cell, road)| previous.roads.get(cell) != Some(road));
    let arrows = changed.flat_map(|(&cell, _)| steps_from(cell));
    let mut open: Vec<Step> = arrows.filter(|step| is_idle(step) && !has_arrow(previous, *step)).collect();
    let mut detour = BTreeSet::new();
    while let Some(step @ [from, to]) = open.pop() {
        if detour.insert(step) {
            open.extend(steps_to(from).into_iter().chain(steps_from(to)).filter(is_idle));
        }
    }
    detour
}

/// The part of a way between where the detour begins and where it ends. One that only crosses does neither.
fn bypassed(way: &[Cell], detour: &BTreeSet<Step>) -> Option<std::ops::Range<usize>> {
    let has_any = |steps: [Step; 4]| steps.iter().any(|step| detour.contains(step));
    let fork = way.iter().position(|&cell| has_any(steps_from(cell)) && !has_any(steps_to(cell)))?;
    let join = way.iter().rposition(|&cell| has_any(steps_to(cell)) && !has_any(steps_from(cell)))?;
    (fork < join).then_some(fork + 1..join)
}

/// Takes out of `dead` what unfinished roads need: the cell where one crosses, the way on from where one joins, and
/// the way up to where one branches off.
fn spare_side_roads(design: &Design, old: &BTreeSet<Step>, dead: &mut BTreeSet<Cell>) {
    let is_side_road = |step: &Step| {
        has_arrow(design, *step)
            && !old.contains(step)
            && step.iter().all(|cell| design.roads.contains_key(cell))
    };
    let has_side_road = |steps: [Step; 4]| steps.iter().any(is_side_road);
    let cells = dead.clone();
    let mut spare = |mut open: Vec<Cell>, next: &dyn Fn(Cell) -> Vec<Cell>| {
        while let Some(cell) = open.pop() {
            if dead.remove(&cell) {
                open.extend(next(cell));
            }
        }
    };
    let along = |steps: [Step; 4]| steps.into_iter().filter(|step| old.contains(step));
    let joins = cells.iter().copied().filter(|&cell| has_side_road(steps_to(cell))).collect();
    spare(joins, &|cell| {
        let leaves_here = has_side_road(steps_from(cell));
        along(steps_from(cell)).filter(|_| !leaves_here).map(|[_, to]| to).collect()
    });
    let branches = cells.iter().copied().filter(|&cell| has_side_road(steps_from(cell))).collect();
    spare(branches, &|cell| along(steps_to(cell)).map(|[from, _]| from).collect());
}

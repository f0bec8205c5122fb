//! Walkers, and the way that they take from one building to another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::Serialize;
use ts_rs::TS;

use crate::cell_map::CellMap;
use crate::extras::{Members, Uncompared};
use crate::{Cell, Design, Direction, Level};

pub const MAX_WALKS: usize = 32;
/// Of one entry in a level's `walkers`.
pub const MAX_WALKERS: u32 = 1000;
/// The toll for a cell of free land.
pub(crate) const PACE: u32 = 16;

/// All who walk from one building to another. Their timing is like a [`crate::Flow`]'s.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walkers {
    pub from: Cell,
    pub to: Cell,
    pub count: u32,
    pub interval_ms: u32,
    pub start_ms: u32,
    pub jitter: u32,
    /// The first of the level's stages in which they come, from 1.
    pub stage: u32,
    pub(crate) extras: Uncompared<Option<Members>>,
}

impl Walkers {
    /// Five, one every six seconds.
    pub fn new(from: Cell, to: Cell) -> Self {
        let extras = Uncompared::default();
        Self { from, to, count: 5, interval_ms: 6000, start_ms: 0, jitter: 0, stage: 1, extras }
    }
}

/// The way of one entry in a level's `walkers`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Walk {
    /// An index into the level's walkers.
    pub walkers: usize,
    /// From building to building. If they are cut off, it ends before the road that is in their way.
    pub cells: Vec<Cell>,
    pub cut_at: Option<Cell>,
}

/// One for each entry that has walkers at the design's stage, in the level's order.
pub fn walks(level: &Level, design: &Design) -> Vec<Walk> {
    let is_barred = |cell: &Cell| design.roads.contains_key(cell) && !design.zebras.contains(cell);
    let walk = |(walkers, entry): (usize, &Walkers)| {
        // Of two ways that are as long, they take the one over fewer roads.
        let toll = |cell: Cell| PACE + u32::from(design.zebras.contains(&cell));
        if let Some(cells) = cheapest_walk(level, entry, |cell| (!is_barred(&cell)).then(|| toll(cell))) {
            return Walk { walkers, cells, cut_at: None };
        }
        let over_roads =
            cheapest_walk(level, entry, |cell| Some(if is_barred(&cell) { 100 * PACE } else { PACE }));
        let mut cells = over_roads.unwrap_or_else(|| vec![entry.from]);
        let road = cells.iter().position(is_barred);
        let cut_at = road.map_or(entry.from, |at| cells[at]);
        cells.truncate(road.unwrap_or(1));
        Walk { walkers, cells, cut_at: Some(cut_at) }
    };
    let present =
        level.walkers.iter().enumerate().filter(|(_, it)| it.count > 0 && it.stage <= design.stage());
    present.map(walk).collect()
}

/// The cheapest way between two buildings. Obstacles and railways bar it, and so does a cell without a `toll`, which
/// is otherwise at least [`PACE`].
pub(crate) fn cheapest_walk(
    level: &Level,
    &Walkers { from, to, .. }: &Walkers,
    toll: impl Fn(Cell) -> Option<u32>,
) -> Option<Vec<Cell>> {
    let is_land = |cell: Cell| level.is_editable(cell) && level.railway_at(cell).is_none();
    // The cost of reaching each cell, and the heading with which that is done.
    let mut reached: CellMap<Option<(u32, Direction)>> = CellMap::new(level, 1);
    let mut frontier = BinaryHeap::from([Reverse((0, 0, from))]);
    while let Some(Reverse((_, cost, cell))) = frontier.pop() {
        if cell == to {
            let back = |&cell: &Cell| {
                reached.get(cell).filter(|_| cell != from).map(|(_, way)| cell.step(way.opposite()))
            };
            let mut cells: Vec<Cell> = std::iter::successors(Some(to), back).collect();
            cells.reverse();
            return Some(cells);
        }
        for (way, next) in Direction::ALL.map(|way| (way, cell.step(way))) {
            let toll = if next == to { Some(PACE) } else { is_land(next).then(|| toll(next)).flatten() };
            if let Some(cost) = toll.map(|toll| cost + toll)
                && reached.get(next).is_none_or(|(known, _)| cost < known)
            {
                reached.change(next, |it| *it = Some((cost, way)));
                frontier.push(Reverse((cost + PACE * next.steps_to(to), cost, next)));
            }
        }
    }
    None
}

//! A level as the search reads it: a dense map of the ground, and the journeys that roads must serve.

use std::collections::BTreeMap;

use super::luck::Trials;
use crate::sim::Schedule;
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Design, Direction, Flow, Level, Piece, Ticks};

/// Queues soak up a burst of about this length, so a few cars in quick succession are light traffic.
const BURST: Ticks = 15 * TICKS_PER_SECOND;
/// In dollars.
const OVER_RAILWAY: u32 = 200;
const ALONG_RAILWAY: u32 = 4000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    /// An obstacle, or the ring of gates around the grid.
    Closed,
    Open,
    Prebuilt,
    PrebuiltBridge,
}

/// All the cars that drive from one entrance to one exit. Unless a filter could tell them apart, they share a route
/// whatever their colour.
#[derive(Debug, Clone)]
pub(super) struct Journey {
    /// The index of one of its routes, and of that route's flow.
    pub route: usize,
    pub flow: usize,
    pub entrance: Cell,
    pub heading: Direction,
    pub exit: Cell,
    /// A long vehicle counts as two.
    pub cars: u32,
    /// Cars a minute, at least 1.
    pub rate: u32,
}

#[derive(Debug)]
pub(super) struct Site<'a> {
    pub level: &'a Level,
    /// Row by row, the gates included.
    pub ground: Vec<Ground>,
    /// An entrance that no car gets to use has no journey.
    pub journeys: Vec<Journey>,
    pub schedule: Schedule,
    pub trials: Trials<'a>,
}

impl<'a> Site<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self::at_demand(level, level, 100)
    }

    /// `level` must be `original` at a demand of `percent`.
    pub fn at_demand(level: &'a Level, original: &'a Level, percent: u32) -> Self {
        let ground = |cell: Cell| match level.prebuilt.get(&cell) {
            _ if !level.is_editable(cell) => Ground::Closed,
            Some(road) if road.bridge => Ground::PrebuiltBridge,
            Some(_) => Ground::Prebuilt,
            None => Ground::Open,
        };
        let cells = (0..level.rows + 2)
            .flat_map(|row| (0..level.columns + 2).map(move |column| Cell::new(row, column)));
        let schedule = Schedule::new(level);
        let (journeys, trials) = (journeys(level, &schedule), Trials::new(original, percent));
        Self { level, ground: cells.map(ground).collect(), journeys, schedule, trials }
    }

    /// The same site with nowhere to build but on the roads of `design`.
    pub fn within(mut self, design: &Design) -> Self {
        for index in 0..self.ground.len() {
            if !design.roads.contains_key(&self.cell(index)) {
                self.ground[index] = Ground::Closed;
            }
        }
        self
    }

    /// What it is taken to cost to drive through a cell, if a railway runs over it. Straight across is best.
    pub fn railway_toll(&self, index: usize, into: Direction, out: Direction) -> u32 {
        let railway = self.level.railways.first().and_then(|_| self.level.railway_at(self.cell(index)));
        railway.map_or(0, |railway| {
            let track = self.level.railways[railway].track;
            if track.runs_along(into) || track.runs_along(out) { ALONG_RAILWAY } else { OVER_RAILWAY }
        })
    }

    /// The place in [`Self::ground`] of a grid cell or a gate.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row * (self.level.columns + 2) + cell.column) as usize
    }

    pub fn cell(&self, index: usize) -> Cell {
        let width = self.level.columns + 2;
        Cell::new(index as i32 / width, index as i32 % width)
    }

    /// The grid cell at one end of a journey: the one inside a gate, or an exit that is in the grid.
    pub fn inside(&self, end: Cell) -> Cell {
        self.level.inward(end).map_or(end, |inward| end.step(inward))
    }

    pub fn offers(&self, piece: Piece) -> bool {
        self.level.offers(piece)
    }
}

fn journeys(level: &Level, schedule: &Schedule) -> Vec<Journey> {
    let routes: Vec<(usize, Cell)> = (level.flows.iter().enumerate())
        .flat_map(|(index, flow)| flow.entrances.iter().map(move |&gate| (index, gate)))
        .collect();
    let mut known = BTreeMap::new();
    for trip in &schedule.trips {
        let (route, (flow, entrance)) = (trip.route as usize, routes[trip.route as usize]);
        let Flow { exit, kind, ref color, .. } = level.flows[flow];
        let sort = level.offers(Piece::Filter).then_some((kind, color.rgb));
        let (journey, first_due) = known.entry((entrance, exit, sort)).or_insert_with(|| {
            let heading = level.inward(entrance).expect("every entrance is a gate");
            (Journey { route, flow, entrance, heading, exit, cars: 0, rate: 0 }, trip.due)
        });
        journey.cars += kind.length() as u32;
        journey.rate = (journey.cars * 60 * TICKS_PER_SECOND).div_ceil(trip.due - *first_due + BURST);
    }
    let mut journeys: Vec<Journey> = known.into_values().map(|(journey, _)| journey).collect();
    journeys.sort_by_key(|journey| journey.route);
    journeys
}

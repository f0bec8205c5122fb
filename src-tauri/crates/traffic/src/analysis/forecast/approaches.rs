//! The load, delay and longest queue of each approach.
//!
//! Time that a car loses counts for the approach that it comes to next. What it loses in the junction, and in
//! pulling away beyond it, counts for the approach that it has just left.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use ts_rs::TS;

use crate::analysis::Load;
use crate::cell_map::group_of;
use crate::network::{GATE, Network, Path};
use crate::sim::Simulation;
use crate::sim::motion::{QUEUING, TOP_SPEED};
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Direction, Ticks};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ApproachFigures {
    pub cell: Cell,
    pub heading: Direction,
    /// The first cell of its junction.
    pub junction: Cell,
    pub load: Load,
    /// There are none without a run.
    pub holdups: Option<Holdups>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Holdups {
    /// The mean of the seconds that its cars lost. In a lost run it counts those that had come by then.
    pub delay: f64,
    /// The most cars that were queuing at once.
    pub queue: u32,
}

#[derive(Debug)]
struct Tally {
    cell: Cell,
    heading: Direction,
    junction: Cell,
    routes: Vec<usize>,
    /// In lengths, as speeds are.
    lost: u64,
    longest_queue: u32,
    /// The queue at the last time at which there was one.
    queue: (Ticks, u32),
}

/// A path's way through one junction.
#[derive(Debug, Clone, Copy)]
struct Crossing {
    tally: usize,
    /// The indexes of the step on the approach, and of the first step past the junction.
    from: usize,
    to: usize,
}

#[derive(Debug)]
pub(super) struct ApproachLog {
    tallies: Vec<Tally>,
    /// For each path, in order.
    crossings: Vec<Vec<Crossing>>,
}

impl ApproachLog {
    pub fn new(network: &Network) -> Self {
        let junctions = group_of(&network.boxes);
        let (mut tallies, mut known) = (Vec::new(), BTreeMap::new());
        let mut cross = |(route, Path { steps, .. }): (usize, &Path)| -> Vec<Crossing> {
            let slot = |at: usize| network.slot(&steps[at]);
            let entries = (GATE..steps.len() - 1).filter(|&at| slot(at + 1).conflict && !slot(at).conflict);
            let crossing = |from: usize| {
                let junction = network.boxes[junctions[&slot(from + 1).cell]][0];
                let (cell, heading) = (slot(from).cell, steps[from + 1].heading);
                let tally = *known.entry((junction, cell)).or_insert_with(|| {
                    let (routes, lost, longest_queue, queue) = Default::default();
                    tallies.push(Tally { cell, heading, junction, routes, lost, longest_queue, queue });
                    tallies.len() - 1
                });
                tallies[tally].routes.push(route);
                let to = (from + 1..steps.len()).find(|&at| !slot(at).conflict).unwrap_or(steps.len());
                Crossing { tally, from, to }
            };
            entries.map(crossing).collect()
        };
        let crossings = network.paths.iter().enumerate().map(&mut cross).collect();
        Self { tallies, crossings }
    }

    /// Call it after each step.
    pub fn note(&mut self, run: &Simulation) {
        for car in run.progress().filter(|car| car.speed < TOP_SPEED) {
            let (crossings, at) = (&self.crossings[car.route], car.nearest_step());
            let (passed, coming) = crossings.split_at(crossings.partition_point(|it| it.from < at));
            let is_pulling_away = |it: &&Crossing| at < it.to || (at == it.to && !car.is_waiting);
            let left = passed.last().filter(|it| coming.is_empty() || is_pulling_away(it));
            let Some(crossing) = left.or(coming.first()) else { continue };
            let tally = &mut self.tallies[crossing.tally];
            tally.lost += (TOP_SPEED - car.speed) as u64;
            if left.is_none() && car.speed < QUEUING {
                let cars = if tally.queue.0 == run.time() { tally.queue.1 + 1 } else { 1 };
                tally.queue = (run.time(), cars);
                tally.longest_queue = tally.longest_queue.max(cars);
            }
        }
    }

    /// `times` are those of each route's cars, and `end` is that of the run, if there was one.
    pub fn figures(
        mut self,
        times: &[Vec<Ticks>],
        end: Option<Ticks>,
        cancelled: &AtomicBool,
    ) -> Option<Vec<ApproachFigures>> {
        self.tallies.sort_by_key(|tally| (tally.junction, tally.cell));
        // Along a street, many approaches carry the same routes.
        let mut loads: BTreeMap<&[usize], (Load, usize)> = BTreeMap::new();
        let figures = self.tallies.iter().map(|tally| {
            let &mut (load, came) = loads.entry(&tally.routes).or_insert_with(|| {
                let mut due: Vec<Ticks> = tally.routes.iter().flat_map(|&it| &times[it]).copied().collect();
                due.sort();
                (Load::of(&due), due.partition_point(|&time| Some(time) <= end))
            });
            let seconds = tally.lost as f64 / f64::from(TOP_SPEED) / f64::from(TICKS_PER_SECOND);
            let delay = (100.0 * seconds / came.max(1) as f64).round() / 100.0;
            let holdups = end.map(|_| Holdups { delay, queue: tally.longest_queue });
            let Tally { cell, heading, junction, .. } = *tally;
            (!cancelled.load(Ordering::Relaxed)).then_some(ApproachFigures {
                cell,
                heading,
                junction,
                load,
                holdups,
            })
        });
        figures.collect()
    }
}

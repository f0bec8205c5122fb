//! A time-distance diagram of one route: its lights' greens, and every car that drives along it.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use ts_rs::TS;

use crate::network::{GATE, LightId, SlotId};
use crate::sim::motion::{CELL, CELL_TIME};
use crate::sim::{CarId, Lamp, Simulation};
use crate::time::{TICKS_PER_SECOND, seconds};
use crate::{Cell, Design, Ticks};

/// How many cells of the road before the entrance are shown. Queues stand there.
const LEAD_IN: usize = 3;
/// The time before the route's first car, and after the last would have left on an empty road.
const BEFORE: Ticks = 10 * TICKS_PER_SECOND;
const AFTER: Ticks = 30 * TICKS_PER_SECOND;
const LONGEST: Ticks = 600 * TICKS_PER_SECOND;
/// A line bends where its car is this far from where a steady speed would have taken it.
const TOLERANCE: i32 = CELL / 25;

/// Times are in seconds, and distances in cells from the route's entrance.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Diagram {
    pub route: usize,
    /// The first and the last time. They depend on the route and the demand, and never on the signals.
    pub times: (f64, f64),
    /// The least and the greatest distance.
    pub distances: (f64, f64),
    /// In the order in which cars come to them.
    pub lights: Vec<DiagramLight>,
    /// The distances of the lines before junctions, where these have no light.
    pub crossings: Vec<f64>,
    pub cars: Vec<CarLine>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct DiagramLight {
    pub cell: Cell,
    /// That of its line.
    pub distance: f64,
    /// An index into the design's signals.
    pub signal: usize,
    /// The offset that the signal had.
    pub offset: f64,
    /// When each green began and ended. Those of an adaptive signal are as the traffic made them.
    pub greens: Vec<(f64, f64)>,
}

/// A car, of any colour, for as long as it stays on the route.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct CarLine {
    pub flow: usize,
    /// Times and distances, with straight lines between them.
    pub points: Vec<(f64, f64)>,
}

#[derive(Debug, Clone, Copy)]
struct Sample {
    time: Ticks,
    /// Along the path of the diagram's route.
    position: i32,
    speed: i32,
}

#[derive(Debug)]
struct Line {
    flow: usize,
    bends: Vec<Sample>,
    last: Sample,
}

impl Line {
    fn new(flow: usize, first: Sample) -> Self {
        Self { flow, bends: vec![first], last: first }
    }

    fn extend(&mut self, next: Sample) {
        let bend = self.bends[self.bends.len() - 1];
        let steady = bend.position + bend.speed * (next.time - bend.time) as i32;
        if (next.position - steady).abs() > TOLERANCE {
            self.bends.push(Sample { speed: next.speed, ..self.last });
        }
        self.last = next;
    }

    fn finish(mut self) -> CarLine {
        self.bends.push(self.last);
        self.bends.dedup_by_key(|sample| sample.time);
        let point = |sample: Sample| (seconds(sample.time), distance(sample.position));
        CarLine { flow: self.flow, points: self.bends.into_iter().map(point).collect() }
    }
}

fn distance(position: i32) -> f64 {
    f64::from(position - GATE as i32 * CELL) / f64::from(CELL)
}

/// The distance of the line at which cars leave a step.
fn line_after(step: usize) -> f64 {
    distance(step as i32 * CELL + CELL / 2)
}

#[derive(Debug)]
struct LightLog {
    id: LightId,
    cell: Cell,
    step: usize,
    greens: Vec<(Ticks, Ticks)>,
}

#[derive(Debug)]
pub(super) struct DiagramLog {
    route: usize,
    from: Ticks,
    to: Ticks,
    last_step: usize,
    /// For each slot of the route and the one after it, if there is one: the index of that step.
    steps: HashMap<(SlotId, Option<SlotId>), usize>,
    lights: Vec<LightLog>,
    crossings: Vec<f64>,
    open: BTreeMap<CarId, Line>,
    closed: Vec<Line>,
}

impl DiagramLog {
    /// `times` are those of each route's cars. There is no diagram of a route that the level doesn't have.
    pub fn new(run: &Simulation, route: usize, times: &[Vec<Ticks>]) -> Option<Self> {
        let network = run.network();
        let steps = &network.paths.get(route)?.steps;
        let entrance = network.routes[route].entrance;
        let alongside = network.routes.iter().zip(times).filter(|(other, _)| other.entrance == entrance);
        let due = || alongside.clone().flat_map(|(_, times)| times).copied();
        let from = due().min().unwrap_or(0).saturating_sub(BEFORE);
        let drive = (steps.len() - GATE) as Ticks * CELL_TIME;
        let lights = (0..steps.len()).filter_map(|step| {
            let id = network.paths[route].light(step)?;
            Some(LightLog { id, cell: network.lights[id as usize], step, greens: Vec::new() })
        });
        let is_crossing = |&at: &usize| {
            let conflict = |at: usize| network.slot(&steps[at]).conflict;
            conflict(at + 1) && !conflict(at) && network.paths[route].light(at).is_none()
        };
        let key = |at: usize| (steps[at].slot, steps.get(at + 1).map(|next| next.slot));
        Some(Self {
            route,
            from,
            to: (due().max().unwrap_or(0) + drive + AFTER).min(from + LONGEST),
            last_step: steps.len() - 1,
            steps: (GATE - LEAD_IN..steps.len()).map(|at| (key(at), at)).collect(),
            lights: lights.collect(),
            crossings: (GATE..steps.len() - 1).filter(is_crossing).map(line_after).collect(),
            open: BTreeMap::new(),
            closed: Vec::new(),
        })
    }

    pub fn is_over(&self, run: &Simulation) -> bool {
        run.time() >= self.to
    }

    /// Call it before each step.
    pub fn note(&mut self, run: &Simulation) {
        let time = run.time();
        if !(self.from..self.to).contains(&time) {
            return;
        }
        for light in self.lights.iter_mut().filter(|light| run.lamp(light.id) == Lamp::Green) {
            match light.greens.last_mut() {
                Some((_, end)) if *end == time => *end += 1,
                _ => light.greens.push((time, time + 1)),
            }
        }
        for car in run.progress() {
            let (steps, at) = (&run.network().paths[car.route].steps, (car.position / CELL) as usize);
            let Some(&step) = self.steps.get(&(steps[at].slot, steps.get(at + 1).map(|next| next.slot)))
            else {
                continue;
            };
            let sample =
                Sample { time, position: step as i32 * CELL + car.position % CELL, speed: car.speed };
            match self.open.get_mut(&car.id) {
                // Where the route crosses itself, another colour can skip a part of it.
                Some(line) if (0..CELL).contains(&(sample.position - line.last.position)) => {
                    line.extend(sample)
                }
                _ => self
                    .closed
                    .extend(self.open.insert(car.id, Line::new(run.routes()[car.route].flow, sample))),
            }
        }
        self.closed.extend(self.open.extract_if(.., |_, line| line.last.time < time).map(|(_, line)| line));
    }

    pub fn finish(self, design: &Design) -> Diagram {
        let lights = self.lights.into_iter().filter_map(|LightLog { cell, step, greens, .. }| {
            let signal = design.signal_at(cell)?;
            let greens = greens.into_iter().map(|(begin, end)| (seconds(begin), seconds(end))).collect();
            let offset = seconds(design.signals[signal].offset);
            Some(DiagramLight { cell, distance: line_after(step), signal, offset, greens })
        });
        Diagram {
            route: self.route,
            times: (seconds(self.from), seconds(self.to)),
            distances: (-(LEAD_IN as f64), line_after(self.last_step)),
            lights: lights.collect(),
            crossings: self.crossings,
            cars: self.closed.into_iter().chain(self.open.into_values()).map(Line::finish).collect(),
        }
    }
}

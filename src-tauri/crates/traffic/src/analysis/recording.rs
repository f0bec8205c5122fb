//! A finished run that can be looked at again from any moment.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use ts_rs::TS;

use super::Report;
use crate::sim::Simulation;
use crate::sim::motion::{QUEUING, TOP_SPEED};
use crate::time::{TICKS_PER_SECOND, seconds};
use crate::{Cell, Design, Level, Ticks};

/// When a run has this many snapshots or chart points, every second one goes. So any run fits in memory.
const MOST_SNAPSHOTS: usize = 64;
const MOST_POINTS: usize = 240;

/// The time that cars lost in one cell.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Heat {
    pub cell: Cell,
    pub seconds: f64,
}

/// The most cars that were queuing at once, in each stretch of `seconds`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Queues {
    pub seconds: f64,
    pub cars: Vec<u32>,
}

#[derive(Debug, Clone)]
pub struct Recording {
    pub report: Report,
    pub heat: Vec<Heat>,
    pub queues: Queues,
    /// The tick at which the run ended.
    pub length: Ticks,
    snapshots: Vec<Simulation>,
    spacing: Ticks,
}

impl Recording {
    /// Runs the traffic to its end, unless `cancelled` is set first.
    pub fn new(level: &Level, design: &Design, cancelled: &AtomicBool) -> Option<Self> {
        let mut simulation = Simulation::new(level, design);
        let (mut snapshots, mut spacing) = (vec![simulation.clone()], 5 * TICKS_PER_SECOND);
        let (mut points, mut stretch) = (vec![0], TICKS_PER_SECOND);
        let mut lost = vec![0_u64; simulation.network().slots.len()];
        while simulation.ending().is_none() {
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            simulation.step();
            let time = simulation.time();
            let mut queuing = 0;
            for (slot, speed) in simulation.slow_cars() {
                lost[slot] += (TOP_SPEED - speed) as u64;
                queuing += u32::from(speed < QUEUING);
            }
            if (time / stretch) as usize == MOST_POINTS {
                points = points.chunks(2).map(|pair| pair[0].max(pair[1])).collect();
                stretch *= 2;
            }
            let point = (time / stretch) as usize;
            points.resize(point + 1, 0);
            points[point] = points[point].max(queuing);
            if time.is_multiple_of(spacing) {
                snapshots.push(simulation.clone());
                if snapshots.len() > MOST_SNAPSHOTS {
                    snapshots = snapshots.into_iter().step_by(2).collect();
                    spacing *= 2;
                }
            }
        }
        Some(Self {
            heat: heat(&simulation, &lost),
            queues: Queues { seconds: seconds(stretch), cars: points },
            length: simulation.time(),
            report: Report::unless_cancelled(level, design, &mut simulation, cancelled)?,
            snapshots,
            spacing,
        })
    }

    /// The run as it was at `time`, or at its end.
    pub fn at(&self, time: Ticks) -> Simulation {
        self.seek(None, time)
    }

    /// Like [`Self::at`], but carries on from `known`, a moment of this run, if that is quicker.
    pub fn seek(&self, known: Option<Simulation>, time: Ticks) -> Simulation {
        let time = time.min(self.length);
        let snapshot = &self.snapshots[(time / self.spacing) as usize];
        let nearer = known.filter(|known| (snapshot.time()..=time).contains(&known.time()));
        let mut simulation = nearer.unwrap_or_else(|| snapshot.clone());
        while simulation.time() < time {
            simulation.step();
        }
        simulation
    }
}

fn heat(simulation: &Simulation, lost: &[u64]) -> Vec<Heat> {
    let mut by_cell: BTreeMap<Cell, u64> = BTreeMap::new();
    for (slot, &lost) in simulation.network().slots.iter().zip(lost).filter(|(_, lost)| **lost > 0) {
        *by_cell.entry(slot.cell).or_default() += lost;
    }
    let per_second = f64::from(TOP_SPEED) * f64::from(TICKS_PER_SECOND);
    by_cell.into_iter().map(|(cell, lost)| Heat { cell, seconds: lost as f64 / per_second }).collect()
}

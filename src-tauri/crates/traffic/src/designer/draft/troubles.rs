//! Everything that goes wrong in a run. The run goes on after its loss, so that mending one of several faults shows.

use crate::designer::Progress;
use crate::designer::judge::{Work, trouble, work_of};
use crate::sim::{Ending, Simulation};
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Design, Level, Ticks};

/// How often the entrances are looked at.
const LOOK: Ticks = 2 * TICKS_PER_SECOND;
/// A car that is stuck for good counts as much as one that is seen waiting so many times.
const STUCK: u64 = 10;

/// A queue that has kept cars from entering for too long, at one moment.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trouble {
    pub entrance: Cell,
    /// The head of the queue.
    pub cell: Cell,
    /// How many cars are too late.
    pub cars: u64,
}

/// How far a run is from a win. It is 0 only for a win.
pub(super) fn lateness(troubles: &[Trouble]) -> u64 {
    troubles.iter().map(|trouble| trouble.cars).sum()
}

/// Runs the traffic until nothing more can go wrong, or the lateness reaches `enough`.
pub(super) fn troubles(
    level: &Level,
    design: &Design,
    enough: u64,
    progress: &Progress,
) -> (Vec<Trouble>, Work) {
    let mut simulation = Simulation::new(level, design);
    let (mut found, mut late) = (Vec::new(), 0);
    let mut note = |simulation: &Simulation, car, cell, cars| {
        found.push(Trouble { entrance: simulation.route_of(car).entrance, cell, cars });
        cars
    };
    while simulation.ending().is_none() && !progress.is_cancelled() {
        simulation.step();
    }
    if let (Some(Ending::Lost { car, .. }), Some((walk, _))) = (simulation.ending(), simulation.lost_walk()) {
        let cars = STUCK * u64::from(level.car_count());
        found.push(Trouble { entrance: walk.cells[0], cell: trouble(&simulation, car), cars });
    } else if let Some(Ending::Lost { car, .. }) = simulation.ending() {
        let stuck = simulation.jam(car).map_or(0, |_| simulation.cars().count() as u64);
        late += note(&simulation, car, trouble(&simulation, car), 1 + STUCK * stuck);
        let end = simulation.last_chance();
        while simulation.time() < end && late < enough && !progress.is_cancelled() {
            (0..LOOK).for_each(|_| simulation.step_on());
            for (car, cars) in simulation.overdue() {
                late += note(&simulation, car, simulation.head_of_queue(car), cars as u64);
            }
        }
    }
    let looking = found.len() as Work * 100;
    (found, work_of(&simulation) + looking)
}

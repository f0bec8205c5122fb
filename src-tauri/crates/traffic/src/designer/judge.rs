//! Candidates, and what the real simulation makes of them.

use std::sync::Arc;

use super::Progress;
use super::controls::Controls;
use super::layout::Layout;
use super::luck::Luck;
use crate::sim::{CarId, Ending, Jam, Plight, Simulation};
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Design, Level, Money};

/// Effort is counted in steps of one car, so that a result never depends on the clock. Other work is
/// converted at about the ratio of the times that it takes.
pub(super) type Work = u64;

/// The work of compiling a design, for each cell of each way.
pub(super) const COMPILING: Work = 70;

#[derive(Debug, Clone, Copy)]
pub(super) struct Verdict {
    pub won: bool,
    /// The thousandths of the cars that did not arrive.
    pub shortfall: i64,
    /// The mean delay in milliseconds.
    pub delay: i64,
    /// In a lost run, the head of the queue that lost it.
    pub trouble: Option<Cell>,
    /// What the run took.
    pub work: Work,
    /// Whether the rest has been looked into. Until then, the best is assumed.
    pub screened: bool,
    pub luck: Luck,
    /// How many warnings the game would show for the design.
    pub warnings: u32,
}

#[derive(Debug, Clone)]
pub(super) struct Candidate {
    pub layout: Arc<Layout>,
    pub controls: Controls,
    pub verdict: Verdict,
}

impl Candidate {
    pub fn cost(&self) -> Money {
        self.layout.cost + self.controls.cost()
    }

    /// Whether no trial that it has had speaks against it.
    pub fn is_sturdy(&self) -> bool {
        self.verdict.luck == Luck::None
    }

    pub fn design(&self) -> Design {
        assemble(&self.layout, &self.controls)
    }
}

pub(super) fn assemble(layout: &Layout, controls: &Controls) -> Design {
    let Controls { signs, signals } = controls.clone();
    let mut design = Design { signals, ..layout.design.clone() };
    design.put_up(signs);
    design
}

/// Runs the traffic. A run that is cancelled counts as lost.
pub(super) fn judge(level: &Level, design: &Design, progress: &Progress) -> (Verdict, Work) {
    let mut simulation = Simulation::new(level, design);
    while simulation.ending().is_none() && !progress.is_cancelled() {
        simulation.step();
    }
    let trouble = match simulation.ending() {
        Some(Ending::Lost { car, .. }) => Some(trouble(&simulation, car)),
        _ => None,
    };
    let totals = simulation.totals();
    let cars = i64::from(level.car_count().max(1));
    let verdict = Verdict {
        won: simulation.ending() == Some(Ending::Won),
        shortfall: 1000 - 1000 * i64::from(totals.arrived) / cars,
        delay: totals.weighted_delay as i64 * i64::from(1000 / TICKS_PER_SECOND)
            / totals.weight.max(1) as i64,
        trouble,
        work: work_of(&simulation),
        screened: false,
        luck: Luck::None,
        warnings: 0,
    };
    (verdict, verdict.work)
}

/// The place that keeps `car` waiting.
pub(super) fn trouble(simulation: &Simulation, car: CarId) -> Cell {
    if let Some((_, Plight::CutOff(cell) | Plight::Kerb { cell, .. })) = simulation.lost_walk() {
        return cell;
    }
    match simulation.jam(car) {
        Some(Jam::Ring { cells, .. }) => cells[0],
        Some(Jam::NeverGreen(cell)) => cell,
        Some(Jam::DeadEnd { route }) => simulation.routes()[route].end(),
        None => simulation.head_of_queue(car),
    }
}

/// The work of a run so far.
pub(super) fn work_of(simulation: &Simulation) -> Work {
    let cells: usize = simulation.routes().iter().map(|route| route.cells.len() + 4).sum();
    simulation.totals().time_on_road + 3 * Work::from(simulation.time()) + COMPILING * cells as Work
}

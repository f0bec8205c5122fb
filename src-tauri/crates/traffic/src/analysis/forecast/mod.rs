//! What a design would do, for a player who is still building it.

mod approaches;
mod diagram;

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use ts_rs::TS;

use self::approaches::ApproachLog;
pub use self::approaches::{ApproachFigures, Holdups};
use self::diagram::DiagramLog;
pub use self::diagram::{CarLine, Diagram, DiagramLight};
use super::Report;
use super::arrivals::times_by_route;
use crate::sim::Simulation;
use crate::{Design, Level};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Forecast {
    /// What [`super::run`] gives, if the traffic was run.
    pub report: Option<Report>,
    /// Junction by junction, in reading order.
    pub approaches: Vec<ApproachFigures>,
    pub diagram: Option<Diagram>,
}

impl Forecast {
    /// Only the loads of the approaches, which take no run.
    pub fn without_running(level: &Level, design: &Design, cancelled: &AtomicBool) -> Option<Self> {
        let level = &level.at_stage(design.stage());
        let log = ApproachLog::new(Simulation::new(level, design).network());
        let approaches = log.figures(&times_by_route(level), None, cancelled)?;
        Some(Self { report: None, approaches, diagram: None })
    }

    /// Runs the traffic, unless `cancelled` is set first. `route` is the index of the route that gets a diagram.
    pub fn new(level: &Level, design: &Design, route: Option<usize>, cancelled: &AtomicBool) -> Option<Self> {
        let mut run = Simulation::new(level, design);
        let times = times_by_route(&level.at_stage(design.stage()));
        let mut approaches = ApproachLog::new(run.network());
        let mut diagram = route.and_then(|route| DiagramLog::new(&run, route, &times));
        while run.ending().is_none() {
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            diagram.iter_mut().for_each(|log| log.note(&run));
            run.step();
            approaches.note(&run);
        }
        let approaches = approaches.figures(&times, Some(run.time()), cancelled)?;
        let report = Report::unless_cancelled(level, design, &mut run, cancelled)?;

        // The diagram goes on past the end, so that its scale doesn't jump when a drag turns a win into a loss.
        while let Some(log) = diagram.as_mut().filter(|log| !log.is_over(&run)) {
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            log.note(&run);
            run.step_on();
        }
        Some(Self { report: Some(report), approaches, diagram: diagram.map(|log| log.finish(design)) })
    }
}

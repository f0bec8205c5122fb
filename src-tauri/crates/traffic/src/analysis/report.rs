//! The result of a run in figures.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use ts_rs::TS;

use super::Failure;
use super::diagnosis::diagnose;
use crate::sim::{Ending, Simulation};
use crate::time::{TICKS_PER_SECOND, seconds};
use crate::{Design, Level, Money};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
}

/// Times are in seconds. A delay is time lost against driving the same way at top speed; in a lost run it
/// counts every car that was due, as far as it got. In the mean, a bus counts ten times.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Report {
    pub outcome: Outcome,
    #[ts(type = "number")]
    pub cost: Money,
    pub time: f64,
    pub cars: u32,
    pub arrived: u32,
    pub mean_delay: f64,
    pub worst_delay: f64,
    pub cars_per_minute: f64,
    pub vehicle_seconds: f64,
    pub failure: Option<Failure>,
    /// In a town that grows: the stage that was run, from 1, and how many there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stage: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stages: Option<u32>,
}

/// Runs the traffic to its end.
pub fn run(level: &Level, design: &Design) -> Report {
    Report::of(level, design, &mut Simulation::new(level, design))
}

impl Report {
    /// Finishes `simulation`, which must be of this level and design, and reports on it.
    pub fn of(level: &Level, design: &Design, simulation: &mut Simulation) -> Self {
        Self::unless_cancelled(level, design, simulation, &AtomicBool::new(false))
            .expect("nobody can cancel it")
    }

    /// Finding the cause of a loss may take longer than the run did.
    pub(super) fn unless_cancelled(
        level: &Level,
        design: &Design,
        simulation: &mut Simulation,
        cancelled: &AtomicBool,
    ) -> Option<Self> {
        let stages = Some(level.stage_count()).filter(|&stages| stages > 1);
        let level = &level.at_stage(design.stage());
        let failure = match (simulation.finish(), simulation.loss()) {
            (Ending::Won, _) | (_, None) => None,
            (Ending::Lost { car, .. }, Some(rule)) => {
                let diagnosis = diagnose(simulation, rule, car, cancelled)?;
                Some(Failure::new(level, design, simulation, (rule, car), diagnosis))
            }
        };
        let totals = simulation.totals();
        let time = seconds(simulation.time());
        let per_second = f64::from(TICKS_PER_SECOND);
        let ratio =
            |sum: f64, count: f64| if count > 0.0 { (100.0 * sum / count).round() / 100.0 } else { 0.0 };
        Some(Self {
            outcome: if failure.is_some() { Outcome::Lost } else { Outcome::Won },
            cost: design.cost(level),
            time,
            cars: level.car_count(),
            arrived: totals.arrived,
            mean_delay: ratio(totals.weighted_delay as f64 / per_second, totals.weight as f64),
            worst_delay: seconds(totals.worst_delay),
            cars_per_minute: ratio(60.0 * f64::from(totals.arrived), time),
            vehicle_seconds: totals.time_on_road as f64 / per_second,
            failure,
            stage: stages.map(|_| design.stage()),
            stages,
        })
    }

    /// Whether the level is won with this, and has no stage still to come.
    pub fn completes_level(&self) -> bool {
        self.is_won() && self.stage == self.stages
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }
}

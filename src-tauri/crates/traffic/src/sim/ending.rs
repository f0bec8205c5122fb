//! When a run is won or lost.

use serde::Serialize;
use ts_rs::TS;

use super::motion::{CELL, TOP_SPEED};
use super::schedule::Trip;
use super::{CarId, Simulation};
use crate::Ticks;
use crate::network::GATE;
use crate::time::{MAX_RUN, TICKS_PER_SECOND};

/// How long a car waits to get into the grid, and how long traffic may stand still for good.
pub const PATIENCE: Ticks = 10 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost { rule: Rule, car: CarId },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// A car could not enter the grid in time.
    Wait,
    /// No car will ever move again.
    Standstill,
    /// Cars were still on the road after 24 hours.
    TimeLimit,
}

impl Trip {
    /// When the car would reach its gate on an empty approach.
    pub(crate) fn at_gate(self) -> Ticks {
        self.due + (GATE as i32 * CELL / TOP_SPEED) as Ticks
    }

    pub(super) fn waited(self, time: Ticks) -> Ticks {
        time.saturating_sub(self.at_gate())
    }
}

impl Simulation {
    pub(super) fn judge(&mut self) -> Option<Ending> {
        let (schedule, traffic) = (&self.world.schedule, &self.traffic);
        if traffic.done.arrived as usize == schedule.trips.len() {
            return Some(Ending::Won);
        }
        let lanes = schedule.lanes.iter().zip(&traffic.lanes);
        // Cars are numbered by when they are due, so the lowest number has waited longest.
        let outside = lanes.filter_map(|(cars, lane)| cars.get(lane.entered).copied()).min();
        let rule = match outside {
            Some(car) if schedule.trip(car).waited(traffic.time) > PATIENCE => {
                return Some(Ending::Lost { rule: Rule::Wait, car });
            }
            _ if traffic.time >= MAX_RUN => Rule::TimeLimit,
            None if self.stands_for_good() => Rule::Standstill,
            _ => return None,
        };
        let first_on_road = self.traffic.cars.iter().flatten().map(|car| car.id).min();
        Some(Ending::Lost { rule, car: first_on_road.or(outside)? })
    }

    /// Tells a jam from a long red light by trying out what happens next.
    fn stands_for_good(&mut self) -> bool {
        let Self { world, traffic, .. } = self;
        if traffic.time - traffic.last_move < PATIENCE || traffic.time < self.moves_again {
            return false;
        }
        let mut trial = traffic.clone();
        for _ in 0..2 * world.plans.longest_cycle() + PATIENCE {
            trial.step(world);
            if trial.last_move == trial.time {
                self.moves_again = trial.time;
                return false;
            }
        }
        true
    }
}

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
    /// [`Simulation::loss`] tells more rules apart. `car` may be a walker.
    Lost {
        rule: Rule,
        car: CarId,
    },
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

/// Every rule by which a run can be lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LossRule")]
#[non_exhaustive]
pub enum Loss {
    Wait,
    Standstill,
    TimeLimit,
    /// A vehicle has had more delay than its deadline allows.
    Deadline,
    /// A walker has no way, or has waited too long at a kerb.
    Walker,
}

/// From where a car appears to its gate, on an empty road.
pub const APPROACH_TIME: Ticks = (GATE as i32 * CELL / TOP_SPEED) as Ticks;

impl Trip {
    /// When the car would reach its gate on an empty approach.
    pub(crate) fn at_gate(self) -> Ticks {
        self.due + APPROACH_TIME
    }

    pub(super) fn waited(self, time: Ticks) -> Ticks {
        time.saturating_sub(self.at_gate())
    }
}

impl Simulation {
    pub(super) fn judge(&mut self) {
        let Self { world, traffic, .. } = &*self;
        let is_over =
            traffic.done.arrived as usize == world.schedule.trips.len() && traffic.walkers.is_over(world);
        let lost = (self.past_deadline().map(|car| (Loss::Deadline, car)))
            .or(traffic.walkers.loser.map(|(walker, ..)| (Loss::Walker, walker)))
            .or_else(|| if is_over { None } else { self.held_up() });
        self.loss = lost.map(|(loss, _)| loss);
        self.ending = lost
            .map(|(loss, car)| Ending::Lost { rule: loss.into(), car })
            .or(is_over.then_some(Ending::Won));
    }

    fn past_deadline(&self) -> Option<CarId> {
        let Self { world, traffic, .. } = self;
        world.has_deadlines.then_some(())?;
        let schedule = &world.schedule;
        let on_road = traffic
            .on_road()
            .map(|(_, car, motion)| (car.id, car.delay(world, motion.position, traffic.time)));
        let waiting = schedule.lanes.iter().zip(&traffic.lanes).flat_map(|(cars, lane)| {
            cars[lane.appeared..]
                .iter()
                .map_while(|&car| Some((car, traffic.time.checked_sub(schedule.trip(car).due)?)))
        });
        let is_late =
            |&(car, delay): &(CarId, Ticks)| self.deadline_of(car).is_some_and(|deadline| delay > deadline);
        on_road.chain(waiting).filter(is_late).map(|(car, _)| car).chain(traffic.arrived_late).min()
    }

    pub(crate) fn deadline_of(&self, car: CarId) -> Option<Ticks> {
        self.world.network.paths[self.world.schedule.trip(car).route as usize].deadline
    }

    /// The rule that is broken by cars that don't get on, and the car that breaks it.
    fn held_up(&mut self) -> Option<(Loss, CarId)> {
        let (schedule, traffic) = (&self.world.schedule, &self.traffic);
        let lanes = schedule.lanes.iter().zip(&traffic.lanes);
        // Cars are numbered by when they are due, so the lowest number has waited longest.
        let outside = lanes.filter_map(|(cars, lane)| cars.get(lane.entered).copied()).min();
        let rule = match outside {
            Some(car) if schedule.trip(car).waited(traffic.time) > PATIENCE => {
                return Some((Loss::Wait, car));
            }
            _ if traffic.time >= MAX_RUN => Loss::TimeLimit,
            None if (traffic.done.arrived as usize) < schedule.trips.len() && self.stands_for_good() => {
                Loss::Standstill
            }
            _ => return None,
        };
        let first_on_road = self.traffic.cars.iter().flatten().map(|car| car.id).min();
        Some((rule, first_on_road.or(outside)?))
    }

    /// Tells a jam from a long red light or a long train by trying out what happens next.
    fn stands_for_good(&mut self) -> bool {
        let Self { world, traffic, .. } = self;
        if traffic.time - traffic.last_move < PATIENCE || traffic.time < self.moves_again {
            return false;
        }
        let mut trial = traffic.clone();
        let longest = world.railways.iter().map(|it| it.every).fold(world.plans.longest_cycle(), Ticks::max);
        for _ in 0..2 * longest + PATIENCE {
            trial.step(world);
            if trial.last_move == trial.time {
                self.moves_again = trial.time;
                return false;
            }
        }
        true
    }
}

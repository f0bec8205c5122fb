//! When each car is due, and in which order cars use each entrance.

use std::collections::BTreeMap;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::CarId;
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Level, Ticks};

/// The slowest driver takes this many steps to pull away from a red. That is one step less than the time between two
/// cars of a queue, so every tenth of a second of green is worth as much as any other.
const SLOWEST_REACTION: u32 = 18;
/// The random streams below this one give the flows their jitter.
const FIRST_REACTION_STREAM: u64 = 1 << 32;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Trip {
    pub due: Ticks,
    /// An index into the network's routes and paths.
    pub route: u32,
    /// An index into [`Schedule::lanes`].
    pub lane: u32,
    /// How many steps of green its driver takes to pull away from a red.
    pub reaction: u8,
}

/// When the car or walker `number`, from 0, is due. `draw` is a random number for its jitter.
pub(super) fn due_time((start_ms, interval_ms, jitter): (u32, u32, u32), number: u32, draw: u64) -> Ticks {
    let spread = u64::from(interval_ms) * u64::from(jitter) / 1000;
    let due_ms = u64::from(start_ms) + u64::from(number) * u64::from(interval_ms) + draw % (spread + 1);
    due_ms.div_ceil(u64::from(1000 / TICKS_PER_SECOND)) as Ticks
}

#[derive(Debug)]
pub(crate) struct Schedule {
    /// Indexed by [`CarId`]: cars are numbered in the order in which they are due.
    pub trips: Vec<Trip>,
    /// For each entrance gate, the cars that use it.
    pub lanes: Vec<Vec<CarId>>,
}

impl Schedule {
    pub fn new(level: &Level) -> Self {
        let mut lane_of: BTreeMap<Cell, u32> = BTreeMap::new();
        let mut trips = Vec::with_capacity(level.car_count() as usize);
        let mut first_route = 0;
        for (stream, flow) in (0..).zip(&level.flows) {
            let mut random = Pcg32::new(level.seed, stream);
            let mut drivers = Pcg32::new(level.seed, FIRST_REACTION_STREAM + stream);
            for (number, (turn, &gate)) in (0..flow.count).zip((0..).zip(&flow.entrances).cycle()) {
                let due = due_time((flow.start_ms, flow.interval_ms, flow.jitter), number, random.next_u64());
                let new_lane = lane_of.len() as u32;
                trips.push(Trip {
                    due,
                    route: first_route + turn,
                    lane: *lane_of.entry(gate).or_insert(new_lane),
                    reaction: (drivers.next_u32() % (SLOWEST_REACTION + 1)) as u8,
                });
            }
            first_route += flow.entrances.len() as u32;
        }
        // The sort is stable, so cars that are due together keep the level's order.
        trips.sort_by_key(|trip| trip.due);
        let mut lanes = vec![Vec::new(); lane_of.len()];
        for (id, trip) in (0..).zip(&trips) {
            lanes[trip.lane as usize].push(CarId(id));
        }
        Self { trips, lanes }
    }

    /// The cars of one lane and no others, each on the route that `route` gives for its own.
    pub fn only(&self, lane: u32, route: impl Fn(u32) -> u32) -> Self {
        let cars = &self.lanes[lane as usize];
        let trips = cars
            .iter()
            .map(|&car| Trip { route: route(self.trip(car).route), lane: 0, ..self.trip(car) })
            .collect();
        Self { trips, lanes: vec![(0..cars.len() as u32).map(CarId).collect()] }
    }

    pub fn trip(&self, car: CarId) -> Trip {
        self.trips[car.0 as usize]
    }
}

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
            let interval = u64::from(flow.interval_ms);
            let spread = interval * u64::from(flow.jitter) / 1000;
            for (number, (turn, &gate)) in (0..u64::from(flow.count)).zip((0..).zip(&flow.entrances).cycle())
            {
                let due_ms = u64::from(flow.start_ms) + number * interval + random.next_u64() % (spread + 1);
                let due = due_ms.div_ceil(u64::from(1000 / TICKS_PER_SECOND)) as Ticks;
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

    /// The cars of one lane and no others, all on the first route.
    pub fn only(&self, lane: u32) -> Self {
        let cars = &self.lanes[lane as usize];
        let trips = cars.iter().map(|&car| Trip { route: 0, lane: 0, ..self.trip(car) }).collect();
        Self { trips, lanes: vec![(0..cars.len() as u32).map(CarId).collect()] }
    }

    pub fn trip(&self, car: CarId) -> Trip {
        self.trips[car.0 as usize]
    }
}

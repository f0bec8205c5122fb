//! When each car is due, and in which order cars use each entrance.

use std::collections::BTreeMap;

use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::CarId;
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Level, Ticks};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Trip {
    pub due: Ticks,
    /// An index into the network's routes and paths.
    pub route: u32,
    /// An index into [`Schedule::lanes`].
    pub lane: u32,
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

    pub fn trip(&self, car: CarId) -> Trip {
        self.trips[car.0 as usize]
    }
}

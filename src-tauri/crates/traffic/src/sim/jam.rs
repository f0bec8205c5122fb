//! What has stopped traffic for good, as the cars stand now.

use std::collections::BTreeSet;

use petgraph::visit::{Bfs, Walker};

use super::motion::CELL_TIME;
use super::{CarId, CarKey, PATIENCE, Simulation};
use crate::network::GATE;
use crate::time::MAX_RUN;
use crate::{Cell, Ticks};

/// Something that no amount of waiting will cure.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Jam {
    /// Cars on this route, which doesn't lead to their exit.
    DeadEnd {
        route: usize,
    },
    /// The cells of cars that each wait for the next. The car that was asked about may be clear of it.
    Ring {
        cells: Vec<Cell>,
        is_elsewhere: bool,
    },
    NeverGreen(Cell),
}

impl Simulation {
    /// The key of `car` or, if it hasn't appeared yet, that of the car which is in its place.
    fn key_for(&self, car: CarId) -> Option<CarKey> {
        let own = self.traffic.cars.iter().position(|key| key.as_ref().is_some_and(|it| it.id == car));
        let first = &self.world.network.paths[self.world.schedule.trip(car).route as usize].steps[0];
        own.or(self.traffic.slots[first.slot as usize].holder())
    }

    /// What `car` is queuing for, if that is for good. Failing that: its own broken route, or a ring anywhere.
    pub(crate) fn jam(&self, car: CarId) -> Option<Jam> {
        let (network, traffic) = (&self.world.network, &self.traffic);
        let mut waits = traffic.waits(&self.world);
        let rings = traffic.rings(&waits);
        let on_rings: BTreeSet<CarKey> = rings.iter().flatten().copied().collect();
        let ring = |keys: &[CarKey], is_elsewhere| {
            let cars = keys.iter().map(|&key| traffic.car(key));
            Jam::Ring {
                cells: cars.map(|car| network.slot(&self.steps(car)[car.booked]).cell).collect(),
                is_elsewhere,
            }
        };
        let stops_for_good = |key: CarKey| {
            let car = traffic.car(key);
            let path = &network.paths[car.path];
            let mut lights = (car.granted..=car.booked).filter_map(|at| path.light(at));
            if let Some(light) = lights.find(|&light| !self.world.plans.is_ever_green(light)) {
                Some(Jam::NeverGreen(network.lights[light as usize]))
            } else if on_rings.contains(&key) {
                rings.iter().find(|keys| keys.contains(&key)).map(|keys| ring(keys, false))
            } else {
                (!path.leaves && car.booked + 1 == path.steps.len())
                    .then_some(Jam::DeadEnd { route: car.path })
            }
        };
        let start = self.key_for(car).map(|key| waits.add_node(key));
        let route = self.world.schedule.trip(car).route as usize;
        (start.and_then(|key| Bfs::new(&waits, key).iter(&waits).find_map(stops_for_good)))
            .or((!network.paths[route].leaves).then_some(Jam::DeadEnd { route }))
            .or_else(|| rings.first().map(|keys| ring(keys, true)))
    }

    /// A car that could not finish within the longest run even at top speed, with the time at which it is due.
    pub(crate) fn due_too_late(&self) -> Option<(CarId, Ticks)> {
        let (paths, trips) = (&self.world.network.paths, &self.world.schedule.trips);
        let drive = |route: u32| (paths[route as usize].steps.len() as Ticks - 1) * CELL_TIME;
        let (id, trip) = (0..).zip(trips).find(|(_, trip)| trip.due + drive(trip.route) > MAX_RUN)?;
        Some((CarId(id), trip.due))
    }

    /// For each entrance at which cars have waited too long: the first of them, and how many they are.
    pub(crate) fn overdue(&self) -> impl Iterator<Item = (CarId, usize)> {
        let (schedule, traffic) = (&self.world.schedule, &self.traffic);
        schedule.lanes.iter().zip(&traffic.lanes).filter_map(|(cars, lane)| {
            let outside = &cars[lane.entered..];
            let late = outside.partition_point(|&car| schedule.trip(car).waited(traffic.time) > PATIENCE);
            (late > 0).then(|| (outside[0], late))
        })
    }

    /// The time by which every car has entered or is overdue.
    pub(crate) fn last_chance(&self) -> Ticks {
        let last_due = self.world.schedule.trips.last().map_or(0, |trip| trip.due);
        (last_due + GATE as Ticks * CELL_TIME + PATIENCE + 1).min(MAX_RUN)
    }

    /// A quick guess at where the queue that `car` is in begins: the cell beyond the foremost line at which one of
    /// its cars waits, or else beyond the line that is nearest to its head.
    pub(crate) fn head_of_queue(&self, car: CarId) -> Cell {
        let (network, traffic) = (&self.world.network, &self.traffic);
        let ahead = |&key: &CarKey| Some(traffic.blocker(&self.world, key)?.key);
        let keys = std::iter::successors(self.key_for(car), ahead).take(traffic.cars.len());
        let queue: Vec<_> = keys.collect();
        let beyond = |car, at: usize| {
            let steps = self.steps(car);
            steps[at].is_line.then(|| network.slot(&steps[at.max(GATE) + 1]).cell)
        };
        let waiting = queue
            .iter()
            .rev()
            .map(|&key| traffic.car(key))
            .filter(|car| car.wait.is_some())
            .find_map(|car| beyond(car, car.granted));
        let nearest = || {
            let &key = queue.last()?;
            let (head, at) = (traffic.car(key), traffic.motion(key).at());
            (at..self.steps(head).len()).chain((0..at).rev()).find_map(|at| beyond(head, at))
        };
        waiting.or_else(nearest).unwrap_or(self.route_of(car).entrance)
    }
}

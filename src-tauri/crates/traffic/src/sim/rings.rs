//! Rings of cars that each wait for the next. A booking is never given up, so such a ring never moves again.

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::{CarKey, Traffic, World};
use crate::network::{Ring, Step};

impl Traffic {
    /// The steps that a car needs all of before it can leave step `at`.
    fn stretch_after<'a>(&self, world: &'a World, key: CarKey, at: usize) -> &'a [Step] {
        let path = &world.network.paths[self.car(key).path];
        path.steps.get(at + 1..=path.through(at)).unwrap_or_default()
    }

    /// The cars that will come to stand in that stretch, unless they get further.
    fn standing_after(&self, world: &World, key: CarKey, at: usize) -> impl Iterator<Item = CarKey> {
        self.stretch_after(world, key, at).iter().filter_map(|step| self.stays_in(world, step))
    }

    /// If a car would complete a ring by driving on to step `through`: the car that it would then wait for.
    /// Nothing may obstruct it.
    pub(super) fn would_close_ring(&mut self, world: &World, key: CarKey, through: usize) -> Option<CarKey> {
        let last = &world.network.paths[self.car(key).path].steps[through];
        self.make_room(world, key, last);
        let first = self.standing_after(world, key, through).next()?;
        let ahead = |&car: &CarKey| self.standing_after(world, car, self.car(car).booked).next();
        let needs_last = |car: CarKey| {
            self.stretch_after(world, car, self.car(car).booked).iter().any(|it| it.slot == last.slot)
        };
        // The queue may lead into a ring that is closed already.
        let mut queue = std::iter::successors(Some(first), ahead).take(self.cars.len());
        queue.any(|car| car != key && needs_last(car)).then_some(first)
    }

    /// If a car would make a roundabout too full for its long vehicles: one that is on it.
    pub(super) fn would_crowd_ring(&self, world: &World, key: CarKey, ring: &Ring) -> Option<CarKey> {
        let path = |key: CarKey| &world.network.paths[self.car(key).path];
        let on_ring =
            self.on_road().filter(|&(key, car, _)| ring.slots.contains(&path(key).steps[car.booked].slot));
        let keys: Vec<CarKey> = on_ring.map(|(key, ..)| key).chain([key]).collect();
        let cells: usize = keys.iter().map(|&key| path(key).length).sum();
        (keys.len() >= ring.vehicles.max(2) && cells >= ring.cells).then_some(keys[0])
    }

    /// Which car can't get beyond its bookings until which other has.
    pub(super) fn waits(&self, world: &World) -> DiGraphMap<CarKey, ()> {
        let cars = self.cars.iter().enumerate().filter_map(|(key, car)| Some((key, car.as_ref()?.booked)));
        let edges = cars.flat_map(|(key, booked)| {
            self.standing_after(world, key, booked)
                .filter(move |&other| other != key)
                .map(move |it| (key, it))
        });
        DiGraphMap::from_edges(edges)
    }

    /// Every ring, each car before the one that it waits for. Rings that share a car count as one of them.
    pub(super) fn rings(&self, waits: &DiGraphMap<CarKey, ()>) -> Vec<Vec<CarKey>> {
        let mut rings = Vec::new();
        for mut knot in kosaraju_scc(waits).into_iter().filter(|knot| knot.len() > 1) {
            knot.sort_unstable();
            let next = |&car: &CarKey| waits.neighbors(car).find(|other| knot.binary_search(other).is_ok());
            // A walk that is as long as the knot has reached a ring.
            let start = std::iter::successors(Some(knot[0]), next).nth(knot.len());
            let rest = std::iter::successors(start, next).skip(1).take_while(|&car| Some(car) != start);
            let mut ring: Vec<CarKey> = start.into_iter().chain(rest).collect();
            let oldest = (0..ring.len()).min_by_key(|&index| self.car(ring[index]).id).unwrap_or(0);
            ring.rotate_left(oldest);
            rings.push(ring);
        }
        rings.sort_by_key(|ring| self.car(ring[0]).id);
        rings
    }
}

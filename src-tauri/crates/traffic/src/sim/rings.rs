//! Rings of cars that each wait for the next. A booking is never given up, so such a ring never moves again.

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::{Seat, Traffic, World};
use crate::network::Step;

impl Traffic {
    /// The steps that a car needs all of before it can leave step `at`.
    fn stretch_after<'a>(&self, world: &'a World, seat: Seat, at: usize) -> &'a [Step] {
        let path = &world.network.paths[self.car(seat).path];
        path.steps.get(at + 1..=path.through(at)).unwrap_or_default()
    }

    /// The cars that will come to stand in that stretch, unless they get further.
    fn standing_after(&self, world: &World, seat: Seat, at: usize) -> impl Iterator<Item = Seat> {
        self.stretch_after(world, seat, at).iter().filter_map(|step| self.stays_in(world, step))
    }

    /// If a car would complete a ring by driving on to step `through`: the car that it would then wait for.
    /// Nothing may obstruct it.
    pub(super) fn would_close_ring(&mut self, world: &World, seat: Seat, through: usize) -> Option<Seat> {
        let last = &world.network.paths[self.car(seat).path].steps[through];
        self.make_room(world, seat, last);
        let first = self.standing_after(world, seat, through).next()?;
        let ahead = |&car: &Seat| self.standing_after(world, car, self.car(car).booked).next();
        let needs_last = |car: Seat| {
            self.stretch_after(world, car, self.car(car).booked).iter().any(|it| it.slot == last.slot)
        };
        // The queue may lead into a ring that is closed already.
        let mut queue = std::iter::successors(Some(first), ahead).take(self.seats.len());
        queue.any(|car| car != seat && needs_last(car)).then_some(first)
    }

    /// Which car can't get beyond its bookings until which other has.
    pub(super) fn waits(&self, world: &World) -> DiGraphMap<Seat, ()> {
        let cars = self.seats.iter().enumerate().filter_map(|(seat, car)| Some((seat, car.as_ref()?.booked)));
        let edges = cars.flat_map(|(seat, booked)| {
            self.standing_after(world, seat, booked)
                .filter(move |&other| other != seat)
                .map(move |it| (seat, it))
        });
        DiGraphMap::from_edges(edges)
    }

    /// Every ring, each car before the one that it waits for. Rings that share a car count as one of them.
    pub(super) fn rings(&self, waits: &DiGraphMap<Seat, ()>) -> Vec<Vec<Seat>> {
        let mut rings = Vec::new();
        for mut knot in kosaraju_scc(waits).into_iter().filter(|knot| knot.len() > 1) {
            knot.sort_unstable();
            let next = |&car: &Seat| waits.neighbors(car).find(|other| knot.binary_search(other).is_ok());
            // A walk that is as long as the knot has reached a ring.
            let start = std::iter::successors(Some(knot[0]), next).nth(knot.len());
            let rest = std::iter::successors(start, next).skip(1).take_while(|&car| Some(car) != start);
            let mut ring: Vec<Seat> = start.into_iter().chain(rest).collect();
            let oldest = (0..ring.len()).min_by_key(|&index| self.car(ring[index]).id).unwrap_or(0);
            ring.rotate_left(oldest);
            rings.push(ring);
        }
        rings.sort_by_key(|ring| self.car(ring[0]).id);
        rings
    }
}

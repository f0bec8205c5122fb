//! Holding and booking slots.
//!
//! A slot is booked behind another car only if both enter it from the same side and that car has booked its
//! own way out. So a car that has booked a slot is sure to get it, once those that booked before have gone by.

use std::num::NonZero;

use super::{Seat, Traffic, World};
use crate::network::Step;

/// How many cars ahead may be asked to book one more slot, to make room beyond a junction.
const LONGEST_SHUFFLE: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Booking {
    seat: PackedSeat,
    /// The slot's index in that car's path.
    step: u32,
}

/// A seat in four bytes, even in an `Option`. Reaching the slots in memory is much of a step's time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct PackedSeat(NonZero<u32>);

impl PackedSeat {
    fn new(seat: Seat) -> Self {
        Self(NonZero::<u32>::MIN.saturating_add(seat as u32))
    }

    fn get(self) -> Seat {
        (self.0.get() - 1) as Seat
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Occupancy {
    holder: Option<PackedSeat>,
    latest: Option<Booking>,
}

impl Occupancy {
    pub fn holder(&self) -> Option<Seat> {
        self.holder.map(PackedSeat::get)
    }

    pub fn hold(&mut self, seat: Seat) {
        debug_assert!(self.holder.is_none());
        self.holder = Some(PackedSeat::new(seat));
    }

    pub fn book(&mut self, seat: Seat, step: usize) {
        self.latest = Some(Booking { seat: PackedSeat::new(seat), step: step as u32 });
    }

    pub fn release(&mut self, seat: Seat, step: usize) {
        self.holder = None;
        self.latest.take_if(|latest| *latest == Booking { seat: PackedSeat::new(seat), step: step as u32 });
    }
}

/// A car that keeps another from booking a passage.
#[derive(Debug, Clone, Copy)]
pub(super) struct Obstruction {
    pub seat: Seat,
    /// The index in that car's path of the slot that is in the way.
    pub step: usize,
    pub kind: ObstructionKind,
}

/// Ordered by how long the wait may last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ObstructionKind {
    /// From another side, and sure to drive on.
    Passing,
    /// Directly ahead in the same lane.
    Ahead,
    /// From another side, with nowhere to go yet.
    Blocking,
    /// In the same lane further on, with nowhere to go yet.
    Full,
}

impl Traffic {
    fn step_of<'a>(&self, world: &'a World, seat: Seat, index: usize) -> Option<&'a Step> {
        world.network.paths[self.car(seat).path].steps.get(index)
    }

    fn latest(&self, step: &Step) -> Option<Booking> {
        self.slots[step.slot as usize].latest
    }

    /// Whether a car is sure to get out of the slot that it booked.
    fn moves_on(&self, world: &World, booking: Booking) -> bool {
        let car = self.car(booking.seat.get());
        let path = &world.network.paths[car.path];
        car.booked > booking.step as usize || (path.leaves && car.booked + 1 == path.steps.len())
    }

    /// Whether that car moves on, or could be made sure to by booking plain road ahead of it.
    fn can_make_room(&self, world: &World, booking: Booking, shuffles: u32) -> bool {
        if self.moves_on(world, booking) {
            return true;
        }
        match &world.network.paths[self.car(booking.seat.get()).path].steps[booking.step as usize..] {
            [here, next, ..] if shuffles > 0 && here.passage.is_none() => {
                self.latest(next).is_none_or(|ahead| self.can_make_room(world, ahead, shuffles - 1))
            }
            _ => false,
        }
    }

    /// The worst thing in the way of a car that wants to drive on as far as step `through`.
    pub(super) fn obstruction(&self, world: &World, seat: Seat, through: usize) -> Option<Obstruction> {
        let car = self.car(seat);
        let steps = &world.network.paths[car.path].steps;
        let next = car.granted + 1;
        if car.booked >= next {
            let holder = self.slots[steps[next].slot as usize].holder();
            return holder.map(|seat| Obstruction {
                seat,
                step: self.car(seat).at(),
                kind: ObstructionKind::Ahead,
            });
        }
        let obstructs = |index: usize| {
            let other = self.latest(&steps[index]).filter(|other| other.seat.get() != seat)?;
            let same_side =
                self.step_of(world, other.seat.get(), other.step as usize)?.heading == steps[index].heading;
            let shuffles = if index == through { LONGEST_SHUFFLE } else { 0 };
            let kind = match (same_side, self.can_make_room(world, other, shuffles)) {
                (false, true) => ObstructionKind::Passing,
                (false, false) => ObstructionKind::Blocking,
                (true, _) if index == next => ObstructionKind::Ahead,
                (true, true) => return None,
                (true, false) => ObstructionKind::Full,
            };
            Some(Obstruction { seat: other.seat.get(), step: other.step as usize, kind })
        };
        (next..=through).rev().filter_map(obstructs).max_by_key(|found| found.kind)
    }

    /// The car that has booked the slot of `step` and nothing beyond it.
    pub(super) fn stays_in(&self, world: &World, step: &Step) -> Option<Seat> {
        self.latest(step).filter(|&booking| !self.moves_on(world, booking)).map(|booking| booking.seat.get())
    }

    /// Has any other car that would stay in the slot of `step` book the next one, which it must be able to.
    pub(super) fn make_room(&mut self, world: &World, seat: Seat, step: &Step) {
        if let Some(ahead) = self.stays_in(world, step).filter(|&ahead| ahead != seat) {
            self.book(world, ahead, self.car(ahead).booked + 1);
        }
    }

    /// The car that stands in the way of one that is waiting, whatever the lights show.
    pub(super) fn blocker(&self, world: &World, seat: Seat) -> Option<Obstruction> {
        let car = self.car(seat);
        let path = &world.network.paths[car.path];
        let through = path.through(car.granted);
        (car.wait.is_some() && through < path.steps.len()).then(|| self.obstruction(world, seat, through))?
    }

    /// Books a car's way up to step `through`. Nothing may obstruct it.
    pub(super) fn book(&mut self, world: &World, seat: Seat, through: usize) {
        let car = self.car(seat);
        let steps = &world.network.paths[car.path].steps;
        for (index, step) in steps.iter().enumerate().take(through + 1).skip(car.booked + 1) {
            self.make_room(world, seat, step);
            self.slots[step.slot as usize].book(seat, index);
            self.car_mut(seat).booked = index;
        }
    }

    /// Lets a car hold its next slot, which must be free.
    #[inline(always)]
    pub(super) fn advance(&mut self, world: &World, seat: Seat) {
        let car = self.seats[seat].as_mut().expect("only cars on the road advance");
        let path = &world.network.paths[car.path];
        car.extend_hold(path);
        let slot = &mut self.slots[path.steps[car.granted].slot as usize];
        slot.hold(seat);
        if car.booked < car.granted {
            car.booked = car.granted;
            slot.book(seat, car.granted);
        }
    }
}

//! Holding and booking slots.
//!
//! A slot is booked behind another car only if both enter it from the same side and that car has booked its
//! own way out. So a car that has booked a slot is sure to get it, once those that booked before have gone by.

use std::num::NonZero;

use super::{CarKey, Traffic, World};
use crate::network::{Path, Step};

/// How many cars ahead may be asked to book one more slot, to make room beyond a junction.
const LONGEST_SHUFFLE: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Booking {
    key: PackedKey,
    /// The slot's index in that car's path.
    step: u32,
}

/// A key in four bytes, even in an `Option`. Reaching the slots in memory is much of a step's time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct PackedKey(NonZero<u32>);

impl PackedKey {
    pub fn new(key: CarKey) -> Self {
        Self(NonZero::<u32>::MIN.saturating_add(key as u32))
    }

    pub fn get(self) -> CarKey {
        (self.0.get() - 1) as CarKey
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Occupancy {
    holder: Option<PackedKey>,
    latest: Option<Booking>,
}

impl Occupancy {
    pub fn holder(&self) -> Option<CarKey> {
        self.holder.map(PackedKey::get)
    }

    pub fn is_booked(&self) -> bool {
        self.latest.is_some()
    }

    pub fn hold(&mut self, key: CarKey) {
        debug_assert!(self.holder.is_none());
        self.holder = Some(PackedKey::new(key));
    }

    pub fn book(&mut self, key: CarKey, step: usize) {
        self.latest = Some(Booking { key: PackedKey::new(key), step: step as u32 });
    }

    pub fn release(&mut self, key: CarKey, step: usize) {
        self.holder = None;
        self.latest.take_if(|latest| *latest == Booking { key: PackedKey::new(key), step: step as u32 });
    }
}

/// A car that keeps another from booking a passage.
#[derive(Debug, Clone, Copy)]
pub(super) struct Obstruction {
    pub key: CarKey,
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

/// The step that a car must reach to be out of a slot that it has booked.
fn step_out_of(path: &Path, booking: Booking) -> usize {
    let step = booking.step as usize + path.length;
    if path.leaves { step.min(path.steps.len() - 1) } else { step }
}

impl Traffic {
    fn step_of<'a>(&self, world: &'a World, key: CarKey, index: usize) -> Option<&'a Step> {
        world.network.paths[self.car(key).path].steps.get(index)
    }

    fn latest(&self, step: &Step) -> Option<Booking> {
        self.slots[step.slot as usize].latest
    }

    /// Whether a car is sure to get out of the slot that it booked.
    fn moves_on(&self, world: &World, booking: Booking) -> bool {
        let car = self.car(booking.key.get());
        let path = &world.network.paths[car.path];
        car.booked >= booking.step as usize + path.length
            || (path.leaves && car.booked + 1 == path.steps.len())
    }

    /// Whether that car moves on, or could be made sure to by booking plain road ahead of it.
    fn can_make_room(&self, world: &World, booking: Booking, shuffles: u32) -> bool {
        if self.moves_on(world, booking) {
            return true;
        }
        let car = self.car(booking.key.get());
        let path = &world.network.paths[car.path];
        let needed = step_out_of(path, booking);
        let can_book = |at: usize| {
            // Only the car in the last slot may be asked to move on too, or it might be asked twice.
            let shuffles = if at == needed { shuffles - 1 } else { 0 };
            let is_open =
                |step| self.latest(step).is_none_or(|ahead| self.can_make_room(world, ahead, shuffles));
            path.steps.get(at).is_some_and(|step| !path.steps[at - 1].is_line && is_open(step))
        };
        shuffles > 0 && (car.booked + 1..=needed).all(can_book)
    }

    /// The worst thing in the way of a car that wants to drive on as far as step `through`.
    pub(super) fn obstruction(&self, world: &World, key: CarKey, through: usize) -> Option<Obstruction> {
        let car = self.car(key);
        let steps = &world.network.paths[car.path].steps;
        let next = car.granted + 1;
        if car.booked >= next {
            let holder = self.slots[steps[next].slot as usize].holder();
            return holder.map(|key| Obstruction {
                key,
                step: self.motion(key).at(),
                kind: ObstructionKind::Ahead,
            });
        }
        let obstructs = |index: usize| {
            let other = self.latest(&steps[index]).filter(|other| other.key.get() != key)?;
            let same_side =
                self.step_of(world, other.key.get(), other.step as usize)?.heading == steps[index].heading;
            let shuffles = if index == through { LONGEST_SHUFFLE } else { 0 };
            let kind = match (same_side, self.can_make_room(world, other, shuffles)) {
                (false, true) => ObstructionKind::Passing,
                (false, false) => ObstructionKind::Blocking,
                (true, _) if index == next => ObstructionKind::Ahead,
                (true, true) => return None,
                (true, false) => ObstructionKind::Full,
            };
            Some(Obstruction { key: other.key.get(), step: other.step as usize, kind })
        };
        (next..=through).rev().filter_map(obstructs).max_by_key(|found| found.kind)
    }

    /// The car that has booked the slot of `step`, and not its way out of it.
    pub(super) fn stays_in(&self, world: &World, step: &Step) -> Option<CarKey> {
        self.latest(step).filter(|&booking| !self.moves_on(world, booking)).map(|booking| booking.key.get())
    }

    /// Has any other car that would stay in the slot of `step` book its way out, which it must be able to.
    pub(super) fn make_room(&mut self, world: &World, key: CarKey, step: &Step) {
        if let Some(ahead) = self.latest(step).filter(|&it| it.key.get() != key && !self.moves_on(world, it))
        {
            let path = &world.network.paths[self.car(ahead.key.get()).path];
            self.book(world, ahead.key.get(), step_out_of(path, ahead));
        }
    }

    /// The car that stands in the way of one that is waiting, whatever the lights show.
    pub(super) fn blocker(&self, world: &World, key: CarKey) -> Option<Obstruction> {
        let car = self.car(key);
        let path = &world.network.paths[car.path];
        let through = path.through(car.granted);
        (car.wait.is_some() && through < path.steps.len()).then(|| self.obstruction(world, key, through))?
    }

    /// Books a car's way up to step `through`. Nothing may obstruct it.
    pub(super) fn book(&mut self, world: &World, key: CarKey, through: usize) {
        let car = self.car(key);
        let steps = &world.network.paths[car.path].steps;
        for (index, step) in steps.iter().enumerate().take(through + 1).skip(car.booked + 1) {
            self.make_room(world, key, step);
            self.slots[step.slot as usize].book(key, index);
            self.car_mut(key).booked = index;
        }
    }

    /// Lets a car hold its next slot, which must be free.
    #[inline(always)]
    pub(super) fn advance(&mut self, world: &World, key: CarKey) {
        let car = self.cars[key].as_mut().expect("only cars on the road advance");
        let path = &world.network.paths[car.path];
        car.granted += 1;
        self.motions.add_room(key, car.granted + 1 == path.steps.len() && path.leaves);
        let slot = &mut self.slots[path.steps[car.granted].slot as usize];
        slot.hold(key);
        if car.booked < car.granted {
            car.booked = car.granted;
            slot.book(key, car.granted);
        }
    }
}

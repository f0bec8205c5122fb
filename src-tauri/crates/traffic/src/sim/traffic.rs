//! One step of the traffic: cars look ahead, are granted passages, and drive.
//!
//! Only cars with something to do are visited. One that stands in a queue or at a red light *rests* until
//! that changes, and one that has room enough doesn't look ahead.

use std::mem;

use fixedbitset::FixedBitSet;

use super::booking::Occupancy;
use super::car::Car;
use super::lights::{Detectors, Lights, SIREN_CELLS};
use super::motion::CELL;
use super::motions::{Motion, Motions};
use super::right_of_way::{Promises, Request};
use super::walking::Walking;
use super::{CarId, Totals, Wait, World};
use crate::network::{LightId, SlotId};
use crate::{Kind, Ticks};

/// A car's index in [`Traffic::cars`] while it is on the road. Keys are used again.
pub(super) type CarKey = usize;

/// How far an entrance has got through its cars.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lane {
    pub appeared: usize,
    pub entered: usize,
}

/// What changes during a run.
#[derive(Debug, Clone)]
pub(super) struct Traffic {
    pub time: Ticks,
    pub last_move: Ticks,
    pub cars: Vec<Option<Car>>,
    pub motions: Motions,
    pub slots: Vec<Occupancy>,
    pub lanes: Vec<Lane>,
    pub lights: Lights,
    pub walkers: Walking,
    /// A car that has arrived, but after its deadline.
    pub arrived_late: Option<CarId>,
    /// The cars that want a passage in this step, and what they are promised. Both are kept for their memory.
    pub requests: Vec<Request>,
    pub promises: Promises,
    /// Sums over the cars that have arrived.
    pub done: Totals,
    free_keys: Vec<CarKey>,
    /// Every car on the road is in one of these three.
    awake: FixedBitSet,
    queuing: Vec<(CarKey, SlotId)>,
    at_red: Vec<(CarKey, LightId)>,
    /// The cars that look ahead in the next step. Of two that want one slot, the lower key gets it.
    looking: FixedBitSet,
    /// No car can appear before then.
    next_due: Ticks,
}

impl Traffic {
    pub fn new(world: &World) -> Self {
        let mut traffic = Self {
            time: 0,
            last_move: 0,
            cars: Vec::new(),
            motions: Motions::default(),
            slots: vec![Occupancy::default(); world.network.slots.len()],
            lanes: vec![Lane::default(); world.schedule.lanes.len()],
            lights: Lights::new(&world.plans),
            walkers: Walking::default(),
            arrived_late: None,
            requests: Vec::new(),
            promises: Promises::new(world.network.slots.len()),
            done: Totals::default(),
            free_keys: Vec::new(),
            awake: FixedBitSet::new(),
            queuing: Vec::new(),
            at_red: Vec::new(),
            looking: FixedBitSet::new(),
            next_due: 0,
        };
        traffic.bring_cars(world);
        traffic
    }

    pub fn step(&mut self, world: &World) {
        self.wake_cars();
        self.look_all(world);
        self.grant_passages(world);

        self.time += 1;
        self.drive_all(world);
        self.bring_cars(world);
        if self.time >= self.lights.next_due {
            let mut lights = mem::take(&mut self.lights);
            lights.step(&world.plans, self.time, &(&*self, world));
            self.lights = lights;
        }
        if !self.walkers.is_over(world) && self.walkers.step(world, self.time, &self.slots, &self.lights) {
            self.last_move = self.time;
        }
    }

    pub fn car(&self, key: CarKey) -> &Car {
        self.cars[key].as_ref().expect("slots only name cars that are on the road")
    }

    pub fn car_mut(&mut self, key: CarKey) -> &mut Car {
        self.cars[key].as_mut().expect("slots only name cars that are on the road")
    }

    #[inline(always)]
    pub fn motion(&self, key: CarKey) -> Motion {
        self.motions.get(key)
    }

    pub fn stands(&self, key: CarKey) -> bool {
        self.motion(key).speed == 0
    }

    /// Every car on the road.
    pub fn on_road(&self) -> impl Iterator<Item = (CarKey, &Car, Motion)> {
        self.cars.iter().enumerate().filter_map(|(key, car)| Some((key, car.as_ref()?, self.motion(key))))
    }

    fn wake_cars(&mut self) {
        let mut wake = |key| {
            self.awake.insert(key);
            self.looking.insert(key);
        };
        let is_free = |&mut (_, slot): &mut (CarKey, SlotId)| self.slots[slot as usize].holder().is_none();
        self.queuing.extract_if(.., is_free).for_each(|(key, _)| wake(key));
        if self.lights.changed == self.time {
            let is_green = |&mut (_, light): &mut (CarKey, LightId)| self.lights.is_green(light);
            self.at_red.extract_if(.., is_green).for_each(|(key, _)| wake(key));
        }
    }

    /// Lets each entrance's next car appear if it is due and there is room.
    fn bring_cars(&mut self, world: &World) {
        if self.time < self.next_due {
            return;
        }
        self.next_due = Ticks::MAX;
        for (index, cars) in world.schedule.lanes.iter().enumerate() {
            let Some(&id) = cars.get(self.lanes[index].appeared) else { continue };
            let trip = world.schedule.trip(id);
            self.next_due = self.next_due.min(trip.due);
            let path = &world.network.paths[trip.route as usize];
            let slot = &mut self.slots[path.steps[0].slot as usize];
            if trip.due > self.time || slot.holder().is_some() {
                continue;
            }
            let key = self.free_keys.pop().unwrap_or_else(|| {
                self.cars.push(None);
                self.cars.len() - 1
            });
            slot.book(key, 0);
            slot.hold(key);
            self.lanes[index].appeared += 1;
            self.cars[key] = Some(Car::new(id, trip.route as usize, self.time));
            self.motions.start(key, path);
            self.awake.grow_and_insert(key);
            self.looking.grow_and_insert(key);
        }
    }

    #[inline(never)]
    fn look_all(&mut self, world: &World) {
        for word in 0..self.looking.as_slice().len() {
            let first = word * usize::BITS as usize;
            ones(self.looking.as_slice()[word]).for_each(|bit| self.look_ahead(world, first + bit));
        }
    }

    #[inline(always)]
    fn look_ahead(&mut self, world: &World, key: CarKey) {
        let Some(car) = &mut self.cars[key] else { return };
        car.wait = None;
        if !self.motions.get(key).needs_slot() {
            return;
        }
        match &world.network.paths[car.path].steps[car.granted..] {
            [] | [_] => self.refuse(key, Wait::DeadEnd),
            [here, ..] if here.is_line => self.ask(world, key),
            [_, next, ..] => match self.slots[next.slot as usize].holder() {
                Some(ahead) => self.refuse(key, Wait::Queue(self.car(ahead).id)),
                None => self.advance(world, key),
            },
        }
    }

    /// Keeps a car from its next slot for this step.
    #[inline(always)]
    pub fn refuse(&mut self, key: CarKey, wait: Wait) {
        self.car_mut(key).wait = Some(wait);
        self.motions.brake(key);
    }

    /// Moves the cars, a word of the sets at a time.
    #[inline(never)]
    fn drive_all(&mut self, world: &World) {
        for word in 0..self.awake.as_slice().len() {
            let first = word * usize::BITS as usize;
            let awake = self.awake.as_slice()[word];
            if awake == 0 {
                continue;
            }
            let moved = self.motions.drive(first);
            if awake & !moved.standing != 0 {
                self.last_move = self.time;
            }
            ones(awake & moved.at_mark).for_each(|bit| self.pass_mark(world, first + bit));
            ones(awake & moved.standing).for_each(|bit| self.rest(world, first + bit));
            self.looking.as_mut_slice()[word] = self.awake.as_slice()[word] & moved.short_of_room;
        }
    }

    #[inline(always)]
    fn pass_mark(&mut self, world: &World, key: CarKey) {
        let (car, motion) = (self.car(key), self.motion(key));
        let path = &world.network.paths[car.path];
        if motion.has_just_entered() {
            let lane = world.schedule.trip(car.id).lane;
            self.lanes[lane as usize].entered += 1;
        }
        let (was_at, at) = (motion.was_at(), motion.at());
        if let Some(left) = at.checked_sub(path.length).filter(|_| at > was_at) {
            self.slots[path.steps[left].slot as usize].release(key, left);
        }
        if at + 1 == path.steps.len() && path.leaves {
            self.retire(world, key);
        } else {
            self.motions.set_mark(key, motion.position, path);
        }
    }

    /// Lets a standing car rest, if it waits for one thing and nothing else could change what it does.
    fn rest(&mut self, world: &World, key: CarKey) {
        let car = self.car(key);
        let path = &world.network.paths[car.path];
        let steps = &path.steps[car.granted..];
        match (car.wait, path.light(car.granted)) {
            (Some(Wait::Queue(_)), _) if !steps[0].is_line => self.queuing.push((key, steps[1].slot)),
            (Some(Wait::Light), Some(light)) => self.at_red.push((key, light)),
            _ => return,
        }
        self.awake.remove(key);
    }

    /// Takes a car that has reached its exit off the road.
    #[cold]
    fn retire(&mut self, world: &World, key: CarKey) {
        let Some(car) = self.cars[key].take() else { return };
        let last = self.motion(key).at();
        let path = &world.network.paths[car.path];
        for at in last + 1 - path.length..=last {
            self.slots[path.steps[at].slot as usize].release(key, at);
        }
        let delay = car.delay(world, last as i32 * CELL, self.time);
        if path.deadline.is_some_and(|deadline| delay > deadline) {
            self.arrived_late.get_or_insert(car.id);
        }
        self.done.arrived += 1;
        self.done.add(path.kind, delay, self.time - car.appeared);
        self.free_keys.push(key);
        self.awake.remove(key);
    }
}

impl Detectors for (&Traffic, &World) {
    fn is_taken(&self, slot: SlotId) -> bool {
        self.0.slots[slot as usize].holder().is_some()
    }

    fn called_light(&self, lights: &[LightId]) -> Option<LightId> {
        let &(traffic, world) = self;
        world.has_ambulances.then_some(())?;
        let calls = traffic.on_road().filter_map(|(_, car, _)| {
            let path = Some(&world.network.paths[car.path]).filter(|path| path.kind == Kind::Ambulance)?;
            let mut ahead = (car.granted..path.steps.len()).take(SIREN_CELLS).filter_map(|at| path.light(at));
            Some((car.id, ahead.find(|light| lights.contains(light))?))
        });
        calls.min().map(|(_, light)| light)
    }

    fn is_stuck(&self, slot: SlotId) -> bool {
        let &(traffic, world) = self;
        let stands = |&key: &CarKey| traffic.stands(key);
        let first = traffic.slots[slot as usize].holder().filter(stands);
        first.and_then(|key| traffic.blocker(world, key)).is_some_and(|other| stands(&other.key))
    }
}

/// The numbers of the bits that are set, from the lowest.
fn ones(word: usize) -> impl Iterator<Item = usize> {
    let words = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
    words.take_while(|&word| word != 0).map(|word| word.trailing_zeros() as usize)
}

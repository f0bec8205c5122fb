//! One step of the traffic: cars look ahead, are granted passages, and drive.
//!
//! Only cars with something to do are visited. One that stands in a queue or at a red light *rests* until
//! that changes, and one that has room enough doesn't look ahead.

use std::mem;

use fixedbitset::FixedBitSet;

use super::booking::Occupancy;
use super::car::Car;
use super::lights::{Detectors, Lights};
use super::motion::CELL;
use super::right_of_way::Promises;
use super::{Totals, Wait, World};
use crate::Ticks;
use crate::network::{LightId, Path, SlotId};

/// A car's index in [`Traffic::cars`] while it is on the road. Keys are used again.
pub(super) type CarKey = usize;

/// How far an entrance has got through its cars.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lane {
    pub appeared: usize,
    pub entered: usize,
}

/// What ends a car's rest.
#[derive(Debug, Clone, Copy)]
enum Awaited {
    Free(SlotId),
    Green(LightId),
}

/// What changes during a run.
#[derive(Debug, Clone)]
pub(super) struct Traffic {
    pub time: Ticks,
    pub last_move: Ticks,
    pub cars: Vec<Option<Car>>,
    pub slots: Vec<Occupancy>,
    pub lanes: Vec<Lane>,
    pub lights: Lights,
    /// The cars that want a passage in this step, and what they are promised. Both are kept for their memory.
    pub asking: Vec<CarKey>,
    pub promised: Promises,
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
            slots: vec![Occupancy::default(); world.network.slots.len()],
            lanes: vec![Lane::default(); world.schedule.lanes.len()],
            lights: Lights::new(&world.plans),
            asking: Vec::new(),
            promised: Promises::default(),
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
        let mut looking = mem::take(&mut self.looking);
        for key in looking.ones() {
            self.look_ahead(world, key);
        }
        looking.clear();
        self.looking = looking;
        self.grant_passages(world);

        self.time += 1;
        self.drive_all(world);
        self.bring_cars(world);
        if self.time >= self.lights.next_due {
            let mut lights = mem::take(&mut self.lights);
            lights.step(&world.plans, self.time, &(&*self, world));
            self.lights = lights;
        }
    }

    pub fn car(&self, key: CarKey) -> &Car {
        self.cars[key].as_ref().expect("slots only name cars that are on the road")
    }

    pub fn car_mut(&mut self, key: CarKey) -> &mut Car {
        self.cars[key].as_mut().expect("slots only name cars that are on the road")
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
            self.cars[key] = Some(Car::new(id, trip.route as usize, path, self.time));
            self.awake.grow_and_insert(key);
            self.looking.grow_and_insert(key);
        }
    }

    fn look_ahead(&mut self, world: &World, key: CarKey) {
        let Some(car) = &mut self.cars[key] else { return };
        car.wait = None;
        if !car.needs_slot() {
            return;
        }
        match &world.network.paths[car.path].steps[car.granted..] {
            [] | [_] => car.wait = Some(Wait::DeadEnd),
            [here, ..] if here.passage.is_some() => {
                car.turn.ask(self.time);
                self.asking.push(key);
            }
            [_, next, ..] => match self.slots[next.slot as usize].holder() {
                Some(ahead) => self.car_mut(key).wait = Some(Wait::Queue(self.car(ahead).id)),
                None => self.advance(world, key),
            },
        }
    }

    /// Takes the keys in order. Going by the set's words is quicker than its own iterators.
    #[inline(always)]
    fn drive_all(&mut self, world: &World) {
        let mut awake = mem::take(&mut self.awake);
        for (word, first) in awake.as_mut_slice().iter_mut().zip((0..).step_by(usize::BITS as usize)) {
            let mut left = *word;
            while left != 0 {
                let bit = left.trailing_zeros() as usize;
                left &= left - 1;
                if !self.drive(world, first + bit) {
                    *word &= !(1 << bit);
                }
            }
        }
        self.awake = awake;
    }

    /// Moves a car, and says whether it is still on the road and awake.
    #[inline(always)]
    fn drive(&mut self, world: &World, key: CarKey) -> bool {
        let Some(car) = &mut self.cars[key] else { return false };
        if car.cruise() {
            self.last_move = self.time;
            if car.may_need_slot() {
                self.looking.insert(key);
            }
            return true;
        }
        if car.roll() {
            let path = &world.network.paths[car.path];
            if car.has_just_entered() {
                self.lanes[world.schedule.trip(car.id).lane as usize].entered += 1;
            }
            let (was_at, at) = (car.was_at(), car.at());
            if at > was_at {
                self.slots[path.steps[was_at].slot as usize].release(key, was_at);
            }
            if path.leaves && at + 1 == path.steps.len() {
                self.retire(world, key);
                return false;
            }
            car.read_road(path);
        }
        car.choose_speed();
        if car.speed > 0 {
            self.last_move = self.time;
        } else if let Some(awaited) = awaited(car, &world.network.paths[car.path]) {
            match awaited {
                Awaited::Free(slot) => self.queuing.push((key, slot)),
                Awaited::Green(light) => self.at_red.push((key, light)),
            }
            return false;
        }
        if car.needs_slot() || car.wait.is_some() {
            self.looking.insert(key);
        }
        true
    }

    /// Takes a car that has reached its exit off the road.
    #[cold]
    fn retire(&mut self, world: &World, key: CarKey) {
        let Some(mut car) = self.cars[key].take() else { return };
        let last = car.at();
        self.slots[world.network.paths[car.path].steps[last].slot as usize].release(key, last);
        car.position = last as i32 * CELL;
        self.done.arrived += 1;
        self.done.add(car.delay(world, self.time), self.time - car.appeared);
        self.free_keys.push(key);
        self.last_move = self.time;
    }
}

impl Detectors for (&Traffic, &World) {
    fn is_taken(&self, slot: SlotId) -> bool {
        self.0.slots[slot as usize].holder().is_some()
    }

    fn is_stuck(&self, slot: SlotId) -> bool {
        let &(traffic, world) = self;
        let stands = |&key: &CarKey| traffic.car(key).speed == 0;
        let first = traffic.slots[slot as usize].holder().filter(stands);
        first.and_then(|key| traffic.blocker(world, key)).is_some_and(|other| stands(&other.key))
    }
}

/// The one thing that a standing car waits for, if nothing else could change what it does.
fn awaited(car: &Car, path: &Path) -> Option<Awaited> {
    match (car.wait?, &path.steps[car.granted].passage) {
        (Wait::Queue(_), None) => Some(Awaited::Free(path.steps[car.granted + 1].slot)),
        (Wait::Light, Some(passage)) => passage.light().map(Awaited::Green),
        _ => None,
    }
}

//! The simulation: a fixed step, whole numbers, and one car to a slot.
//!
//! A car *holds* every slot from the one whose centre it last passed to the one it may drive to, which is
//! why cars never touch. It may also have *booked* slots further on, which keeps a junction clear for it.
//! Neither is ever given up before the car has driven through.

mod booking;
mod ending;
mod lights;
pub(crate) mod motion;
mod query;
mod right_of_way;
mod schedule;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::booking::Occupancy;
pub use self::ending::{Ending, PATIENCE, Rule};
pub use self::lights::{Lamp, PHASE_CHANGE};
use self::lights::{Lights, Plans};
use self::motion::{CELL, TOP_SPEED};
pub(crate) use self::query::Jam;
pub use self::query::{CarState, Totals};
pub(crate) use self::schedule::Schedule;
use crate::network::{GATE, Network, Path};
use crate::{Design, Level, Ticks};

/// Cars are numbered from 0 in the order in which they are due.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct CarId(pub u32);

/// What keeps a car from driving on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wait {
    /// The car ahead.
    Queue(CarId),
    /// A car from another side is in the junction.
    Crossing(CarId),
    /// There is no room beyond the junction.
    NoRoom(CarId),
    GiveWay(CarId),
    /// That car arrived first.
    Turn(CarId),
    Light,
    Look,
    DeadEnd,
}

impl Wait {
    /// The car that is being waited for.
    pub fn other(self) -> Option<CarId> {
        match self {
            Self::Queue(car)
            | Self::Crossing(car)
            | Self::NoRoom(car)
            | Self::GiveWay(car)
            | Self::Turn(car) => Some(car),
            Self::Light | Self::Look | Self::DeadEnd => None,
        }
    }
}

/// Where a car is kept while it is on the road. Seats are used again.
type Seat = usize;

#[derive(Debug, Clone)]
struct Car {
    id: CarId,
    path: usize,
    /// Along the path: step `n` has its centre at `n * CELL`.
    position: i32,
    speed: i32,
    braking: bool,
    /// The last step that the car holds.
    granted: usize,
    /// The last step that the car holds or has booked.
    booked: usize,
    appeared: Ticks,
    wait: Option<Wait>,
    turn: right_of_way::Turn,
}

/// How far an entrance has got through its cars.
#[derive(Debug, Clone, Copy, Default)]
struct Lane {
    appeared: usize,
    entered: usize,
}

/// What stays the same during a run.
#[derive(Debug)]
struct World {
    network: Network,
    schedule: Schedule,
    plans: Plans,
}

/// A run in progress. A clone is a snapshot that carries on in the same way.
#[derive(Debug, Clone)]
pub struct Simulation {
    world: Arc<World>,
    traffic: Traffic,
    ending: Option<Ending>,
    /// Until then, standing traffic is known to move again.
    moves_again: Ticks,
}

/// What changes during a run.
#[derive(Debug, Clone)]
struct Traffic {
    time: Ticks,
    last_move: Ticks,
    seats: Vec<Option<Car>>,
    free_seats: Vec<Seat>,
    slots: Vec<Occupancy>,
    lanes: Vec<Lane>,
    lights: Lights,
    /// The cars that want a passage in this step. Kept for its memory.
    asking: Vec<Seat>,
    /// Sums over the cars that have arrived.
    done: Totals,
}

impl Simulation {
    pub fn new(level: &Level, design: &Design) -> Self {
        let network = Network::new(level, design);
        let world = World { plans: Plans::new(design, &network), schedule: Schedule::new(level), network };
        let mut traffic = Traffic {
            time: 0,
            last_move: 0,
            seats: Vec::new(),
            free_seats: Vec::new(),
            slots: vec![Occupancy::default(); world.network.slots.len()],
            lanes: vec![Lane::default(); world.schedule.lanes.len()],
            lights: Lights::new(&world.plans),
            asking: Vec::new(),
            done: Totals::default(),
        };
        traffic.bring_cars(&world);
        let ending = world.schedule.trips.is_empty().then_some(Ending::Won);
        Self { world: Arc::new(world), traffic, ending, moves_again: 0 }
    }

    /// Advances by one tick, unless the run is over.
    pub fn step(&mut self) {
        if self.ending.is_none() {
            self.traffic.step(&self.world);
            self.ending = self.judge();
        }
    }

    /// Steps until the run is over.
    pub fn finish(&mut self) -> Ending {
        loop {
            if let Some(ending) = self.ending {
                return ending;
            }
            self.step();
        }
    }

    pub fn time(&self) -> Ticks {
        self.traffic.time
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(crate) fn network(&self) -> &Network {
        &self.world.network
    }
}

impl Car {
    /// The step whose centre the car last reached.
    fn at(&self) -> usize {
        (self.position / CELL) as usize
    }

    fn is_outside(&self) -> bool {
        self.position <= GATE as i32 * CELL + CELL / 2
    }

    /// The way left to the centre of the last slot that the car holds.
    fn room(&self) -> i32 {
        self.granted as i32 * CELL - self.position
    }

    /// The speed that the car would choose if its way were free.
    fn wanted_speed(&self, path: &Path) -> i32 {
        let at = self.at();
        let speed = motion::speed_up(self.speed);
        match &path.steps[at..] {
            [here, ..] if here.slow => speed.min(motion::speed_before_crawl(0)),
            [_, next, ..] if next.slow => speed.min(motion::speed_before_crawl(CELL - self.position % CELL)),
            _ => speed,
        }
    }
}

impl Traffic {
    fn step(&mut self, world: &World) {
        for seat in 0..self.seats.len() {
            self.look_ahead(world, seat);
        }
        self.grant_passages(world);
        self.time += 1;
        for seat in 0..self.seats.len() {
            self.drive(world, seat);
        }
        self.bring_cars(world);
        self.lights.step(&world.plans, |&slot| self.slots[slot as usize].holder().is_some());
    }

    fn car(&self, seat: Seat) -> &Car {
        self.seats[seat].as_ref().expect("slots only name cars that are on the road")
    }

    fn car_mut(&mut self, seat: Seat) -> &mut Car {
        self.seats[seat].as_mut().expect("slots only name cars that are on the road")
    }

    /// Lets each entrance's next car appear if it is due and there is room.
    fn bring_cars(&mut self, world: &World) {
        for (index, cars) in world.schedule.lanes.iter().enumerate() {
            let Some(&id) = cars.get(self.lanes[index].appeared) else { continue };
            let trip = world.schedule.trip(id);
            if trip.due > self.time {
                continue;
            }
            let path = trip.route as usize;
            let slot = &mut self.slots[world.network.paths[path].steps[0].slot as usize];
            if slot.holder().is_some() {
                continue;
            }
            let seat = self.free_seats.pop().unwrap_or_else(|| {
                self.seats.push(None);
                self.seats.len() - 1
            });
            slot.book(seat, 0);
            slot.hold(seat);
            self.lanes[index].appeared += 1;
            self.seats[seat] = Some(Car {
                id,
                path,
                position: 0,
                speed: TOP_SPEED,
                braking: false,
                granted: 0,
                booked: 0,
                appeared: self.time,
                wait: None,
                turn: right_of_way::Turn::default(),
            });
        }
    }

    /// A car asks for its next slot at the last moment at which it could still halt without it.
    fn look_ahead(&mut self, world: &World, seat: Seat) {
        let Some(car) = &mut self.seats[seat] else { return };
        let path = &world.network.paths[car.path];
        car.wait = None;
        if motion::safe_speed(car.room()) >= car.wanted_speed(path) {
            return;
        }
        if car.granted + 1 == path.steps.len() {
            car.wait = (!path.leaves).then_some(Wait::DeadEnd);
        } else if path.steps[car.granted].passage.is_some() {
            car.turn.ask(self.time);
            self.asking.push(seat);
        } else if let Some(ahead) = self.slots[path.steps[car.granted + 1].slot as usize].holder() {
            self.car_mut(seat).wait = Some(Wait::Queue(self.car(ahead).id));
        } else {
            self.advance(world, seat);
        }
    }

    fn drive(&mut self, world: &World, seat: Seat) {
        let Some(car) = &mut self.seats[seat] else { return };
        let path = &world.network.paths[car.path];
        let last = path.steps.len() - 1;
        let is_leaving = path.leaves && car.granted == last;
        let limit = if is_leaving { TOP_SPEED } else { motion::safe_speed(car.room()) };
        let speed = car.wanted_speed(path).min(limit);
        car.braking = speed < car.speed || speed == 0;
        car.speed = speed;
        if speed == 0 {
            return;
        }
        self.last_move = self.time;
        let (was_at, was_outside) = (car.at(), car.is_outside());
        car.position += speed;
        if was_outside && !car.is_outside() {
            self.lanes[world.schedule.trip(car.id).lane as usize].entered += 1;
        }
        if car.at() > was_at {
            self.slots[path.steps[was_at].slot as usize].release(seat, was_at);
        }
        if is_leaving && car.at() == last {
            self.slots[path.steps[last].slot as usize].release(seat, last);
            car.position = last as i32 * CELL;
            self.done.arrived += 1;
            self.done.add(car.delay(world, self.time), self.time - car.appeared);
            self.seats[seat] = None;
            self.free_seats.push(seat);
        }
    }
}

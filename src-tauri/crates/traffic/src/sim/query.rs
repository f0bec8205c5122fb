//! Questions about a run in progress. Nothing here changes it.

use super::motion::{CELL, TOP_SPEED};
use super::{Car, CarId, Lamp, PATIENCE, Simulation, Wait, World};
use crate::network::{LightId, Step};
use crate::route::Route;
use crate::{Cell, Ticks};

/// A car as it can be seen.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CarState {
    pub id: CarId,
    /// An index into [`Simulation::routes`].
    pub route: usize,
    /// The cell that the car's centre is in.
    pub cell: Cell,
    pub row: f64,
    pub column: f64,
    /// The way the car points, as a change of row and of column. It is not of unit length in a bend.
    pub facing: (f64, f64),
    /// On the upper deck of a bridge, or on its way up or down.
    pub upper: bool,
    /// In cells a second.
    pub speed: f64,
    pub braking: bool,
    /// The turn that is coming up: -1 for left, 1 for right, else 0.
    pub indicator: i8,
    /// For a car outside the grid, how much of its patience is gone: from 0, and above 1 the run is lost.
    pub impatience: f64,
    pub delay: Ticks,
    pub wait: Option<Wait>,
}

/// How far a car has got along its path. It is quicker to tell than a [`CarState`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct CarProgress {
    pub id: CarId,
    pub route: usize,
    pub position: i32,
    pub speed: i32,
    pub is_waiting: bool,
}

impl CarProgress {
    pub fn nearest_step(self) -> usize {
        nearest_step(self.position)
    }
}

fn nearest_step(position: i32) -> usize {
    ((position + CELL / 2) / CELL) as usize
}

/// Sums over cars. A *delay* is time lost against driving the same way at top speed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    pub cars: u32,
    pub arrived: u32,
    pub delay: u64,
    pub worst_delay: Ticks,
    pub time_on_road: u64,
}

impl Totals {
    pub(super) fn add(&mut self, delay: Ticks, time_on_road: Ticks) {
        self.cars += 1;
        self.delay += u64::from(delay);
        self.worst_delay = self.worst_delay.max(delay);
        self.time_on_road += u64::from(time_on_road);
    }
}

impl Car {
    pub(super) fn delay(&self, world: &World, time: Ticks) -> Ticks {
        let at_top_speed = (self.position / TOP_SPEED) as Ticks;
        (time - world.schedule.trip(self.id).due).saturating_sub(at_top_speed)
    }

    pub(super) fn nearest_step(&self) -> usize {
        nearest_step(self.position)
    }

    /// Through a cell the car follows a parabola from one edge to the next, which is a line unless it turns.
    fn state(&self, world: &World, time: Ticks) -> CarState {
        let steps = &world.network.paths[self.path].steps;
        let nearest = self.nearest_step();
        let cell = world.network.slot(&steps[nearest]).cell;
        let into = steps[nearest].heading.offset();
        let out = steps.get(nearest + 1).map_or(into, |next| next.heading.offset());
        let t = f64::from((self.position + CELL / 2) % CELL) / f64::from(CELL);
        let along = |centre: i32, into: i32, out: i32| {
            f64::from(centre) + (f64::from(out) * t * t - f64::from(into) * (1.0 - t) * (1.0 - t)) / 2.0
        };
        let facing = |into: i32, out: i32| f64::from(into) * (1.0 - t) + f64::from(out) * t;
        let turn = steps[nearest..].windows(2).take(3).find(|pair| pair[0].heading != pair[1].heading);
        let under_the_car = &steps[self.at()..=((self.position + CELL - 1) / CELL) as usize];
        let waited = if self.is_outside() { world.schedule.trip(self.id).waited(time) } else { 0 };
        CarState {
            id: self.id,
            route: self.path,
            cell,
            row: along(cell.row, into.0, out.0),
            column: along(cell.column, into.1, out.1),
            facing: (facing(into.0, out.0), facing(into.1, out.1)),
            upper: under_the_car.iter().any(|step| world.network.slot(step).upper),
            speed: 2.0 * f64::from(self.speed) / f64::from(TOP_SPEED),
            braking: self.braking,
            indicator: turn
                .map_or(0, |pair| if pair[1].heading == pair[0].heading.turned_right() { 1 } else { -1 }),
            impatience: f64::from(waited) / f64::from(PATIENCE),
            delay: self.delay(world, time),
            wait: self.wait,
        }
    }
}

impl Simulation {
    /// The cars on the road, in no useful order.
    pub fn cars(&self) -> impl Iterator<Item = CarState> {
        self.traffic.cars.iter().flatten().map(|car| car.state(&self.world, self.traffic.time))
    }

    /// Every lit cell in reading order, with what its light shows.
    pub fn lamps(&self) -> impl Iterator<Item = (Cell, Lamp)> {
        self.world.network.lights.iter().copied().zip(self.traffic.lights.lamps.iter().copied())
    }

    pub fn routes(&self) -> &[Route] {
        &self.world.network.routes
    }

    pub fn route_of(&self, car: CarId) -> &Route {
        &self.routes()[self.world.schedule.trip(car).route as usize]
    }

    /// Sums over every car that has been due so far.
    pub fn totals(&self) -> Totals {
        let (schedule, time) = (&self.world.schedule, self.traffic.time);
        let mut totals = self.traffic.done;
        for car in self.traffic.cars.iter().flatten() {
            totals.add(car.delay(&self.world, time), time - car.appeared);
        }
        for (cars, lane) in schedule.lanes.iter().zip(&self.traffic.lanes) {
            for late in
                cars[lane.appeared..].iter().map_while(|&car| time.checked_sub(schedule.trip(car).due))
            {
                totals.add(late, 0);
            }
        }
        totals
    }

    pub(crate) fn lamp(&self, light: LightId) -> Lamp {
        self.traffic.lights.lamps[light as usize]
    }

    pub(crate) fn progress(&self) -> impl Iterator<Item = CarProgress> {
        self.traffic.cars.iter().flatten().map(|car| CarProgress {
            id: car.id,
            route: car.path,
            position: car.position,
            speed: car.speed,
            is_waiting: car.wait.is_some(),
        })
    }

    /// For each car below top speed: its slot, and its speed.
    pub(crate) fn slow_cars(&self) -> impl Iterator<Item = (usize, i32)> {
        let slow = self.traffic.cars.iter().flatten().filter(|car| car.speed < TOP_SPEED);
        slow.map(|car| (self.steps(car)[car.nearest_step()].slot as usize, car.speed))
    }

    pub(super) fn steps(&self, car: &Car) -> &[Step] {
        &self.world.network.paths[car.path].steps
    }
}

//! Questions about a run in progress. Nothing here changes it.

use super::motion::{CELL, TOP_SPEED};
use super::{Car, CarId, Lamp, Loss, Motion, PATIENCE, Plight, Simulation, Wait, WalkerState, World};
use crate::network::{LightId, Network, Path, Step};
use crate::route::Route;
use crate::walkers::Walk;
use crate::{Cell, Kind, Ticks};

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
    /// For a car outside the grid, or one with a deadline, how much of its time is gone: from 0, and above 1
    /// the run is lost.
    pub impatience: f64,
    pub delay: Ticks,
    pub wait: Option<Wait>,
    pub kind: Kind,
    /// The back half of a long vehicle. The other fields are of its front half.
    pub tail: Option<Tail>,
}

/// As in [`CarState`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Tail {
    pub cell: Cell,
    pub row: f64,
    pub column: f64,
    pub facing: (f64, f64),
    pub upper: bool,
}

/// Where the middle of a car is at `position`, which may lie before the first step.
///
/// Through a cell it follows a parabola from one edge to the next, which is a line unless it turns.
fn pose(network: &Network, steps: &[Step], position: i32) -> Tail {
    let nearest = (position + CELL / 2).div_euclid(CELL);
    let step = |at: i32| &steps[(at.max(0) as usize).min(steps.len() - 1)];
    let cell = network.slot(step(nearest)).cell.moved(steps[0].heading, nearest.min(0));
    let (into, out) = (step(nearest).heading.offset(), step(nearest + 1).heading.offset());
    let t = f64::from((position + CELL / 2).rem_euclid(CELL)) / f64::from(CELL);
    let along = |centre: i32, into: i32, out: i32| {
        f64::from(centre) + (f64::from(out) * t * t - f64::from(into) * (1.0 - t) * (1.0 - t)) / 2.0
    };
    let facing = |into: i32, out: i32| f64::from(into) * (1.0 - t) + f64::from(out) * t;
    Tail {
        cell,
        row: along(cell.row, into.0, out.0),
        column: along(cell.column, into.1, out.1),
        facing: (facing(into.0, out.0), facing(into.1, out.1)),
        upper: [position, position + CELL - 1].iter().any(|at| network.slot(step(at / CELL)).upper),
    }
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
        ((self.position + CELL / 2) / CELL) as usize
    }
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
    /// Like `delay` and `cars`, with each vehicle counted as often as its kind is in the mean.
    pub weighted_delay: u64,
    pub weight: u64,
}

impl Totals {
    pub(super) fn add(&mut self, kind: Kind, delay: Ticks, time_on_road: Ticks) {
        self.weight += u64::from(kind.weight());
        self.weighted_delay += u64::from(kind.weight() * delay);
        self.cars += 1;
        self.delay += u64::from(delay);
        self.worst_delay = self.worst_delay.max(delay);
        self.time_on_road += u64::from(time_on_road);
    }
}

impl Car {
    pub(super) fn delay(&self, world: &World, position: i32, time: Ticks) -> Ticks {
        let at_top_speed = (position / TOP_SPEED) as Ticks;
        (time - world.schedule.trip(self.id).due).saturating_sub(at_top_speed)
    }

    fn state(&self, world: &World, motion: Motion, time: Ticks) -> CarState {
        let path @ Path { steps, .. } = &world.network.paths[self.path];
        let (nearest, delay) = (motion.nearest_step(), self.delay(world, motion.position, time));
        let Tail { cell, row, column, facing, upper } = pose(&world.network, steps, motion.position);
        let turn = steps[nearest..].windows(2).take(3).find(|pair| pair[0].heading != pair[1].heading);
        let waited = if motion.is_outside() { world.schedule.trip(self.id).waited(time) } else { 0 };
        let of_deadline = path.deadline.map_or(0.0, |deadline| f64::from(delay) / f64::from(deadline.max(1)));
        CarState {
            id: self.id,
            route: self.path,
            cell,
            row,
            column,
            facing,
            upper,
            speed: 2.0 * f64::from(motion.speed) / f64::from(TOP_SPEED),
            braking: motion.is_braking(),
            indicator: turn
                .map_or(0, |pair| if pair[1].heading == pair[0].heading.turned_right() { 1 } else { -1 }),
            impatience: (f64::from(waited) / f64::from(PATIENCE)).max(of_deadline),
            delay,
            wait: self.wait,
            kind: path.kind,
            tail: (path.length > 1).then(|| pose(&world.network, steps, motion.position - CELL)),
        }
    }
}

impl Simulation {
    /// The cars on the road, in no useful order.
    pub fn cars(&self) -> impl Iterator<Item = CarState> {
        self.traffic.on_road().map(|(_, car, motion)| car.state(&self.world, motion, self.traffic.time))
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

    pub fn kind_of(&self, car: CarId) -> Kind {
        self.world.network.paths[self.world.schedule.trip(car).route as usize].kind
    }

    /// The walkers that are on their way.
    pub fn walkers(&self) -> impl Iterator<Item = WalkerState> {
        self.traffic.walkers.states(&self.world)
    }

    /// If a walker has lost the run: its walk, and what went wrong.
    pub(crate) fn lost_walk(&self) -> Option<(&Walk, Plight)> {
        let (_, walk, plight) = self.traffic.walkers.loser.filter(|_| self.loss == Some(Loss::Walker))?;
        Some((&self.world.network.walks[walk], plight))
    }

    /// Whether a car has yet to get on to the grid.
    pub(crate) fn is_outside(&self, car: CarId) -> bool {
        let lane = self.world.schedule.trip(car).lane as usize;
        self.world.schedule.lanes[lane][self.traffic.lanes[lane].entered..].contains(&car)
    }

    /// Sums over every car that has been due so far.
    pub fn totals(&self) -> Totals {
        let (schedule, time) = (&self.world.schedule, self.traffic.time);
        let mut totals = self.traffic.done;
        for (_, car, motion) in self.traffic.on_road() {
            totals.add(
                self.kind_of(car.id),
                car.delay(&self.world, motion.position, time),
                time - car.appeared,
            );
        }
        for (cars, lane) in schedule.lanes.iter().zip(&self.traffic.lanes) {
            let late = |&car: &CarId| Some((car, time.checked_sub(schedule.trip(car).due)?));
            for (car, late) in cars[lane.appeared..].iter().map_while(late) {
                totals.add(self.kind_of(car), late, 0);
            }
        }
        totals
    }

    pub(crate) fn lamp(&self, light: LightId) -> Lamp {
        self.traffic.lights.lamps[light as usize]
    }

    pub(crate) fn progress(&self) -> impl Iterator<Item = CarProgress> {
        self.traffic.on_road().map(|(_, car, motion)| CarProgress {
            id: car.id,
            route: car.path,
            position: motion.position,
            speed: motion.speed,
            is_waiting: car.wait.is_some(),
        })
    }

    /// For each car below top speed: its slot, and its speed.
    pub(crate) fn slow_cars(&self) -> impl Iterator<Item = (usize, i32)> {
        let slow = self.traffic.on_road().filter(|(_, _, motion)| motion.speed < TOP_SPEED);
        slow.map(|(_, car, motion)| (self.steps(car)[motion.nearest_step()].slot as usize, motion.speed))
    }

    pub(super) fn steps(&self, car: &Car) -> &[Step] {
        &self.world.network.paths[car.path].steps
    }
}

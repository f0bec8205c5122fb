//! The simulation: a fixed step, whole numbers, and one car to a slot.
//!
//! A car *holds* every slot from the one whose centre it last passed to the one it may drive to, which is
//! why cars never touch. It may also have *booked* slots further on, which keeps a junction clear for it.
//! Neither is ever given up before the car has driven through.

mod booking;
mod car;
mod crossings;
mod ending;
mod gaps;
mod hold_ups;
mod jam;
mod lights;
pub(crate) mod motion;
mod motions;
mod query;
mod right_of_way;
mod rings;
mod schedule;
mod traffic;
mod walking;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::car::Car;
pub use self::ending::{APPROACH_TIME, Ending, Loss, PATIENCE, Rule};
pub(crate) use self::hold_ups::{DelayLog, HoldUp, Reason, Site};
pub(crate) use self::jam::Jam;
use self::lights::Plans;
pub use self::lights::{Lamp, PHASE_CHANGE};
use self::motions::Motion;
pub use self::query::{CarState, Tail, Totals};
pub(crate) use self::schedule::Schedule;
use self::traffic::{CarKey, Traffic};
use self::walking::Footpaths;
pub(crate) use self::walking::{Plight, setting_out};
pub use self::walking::{WALKERS_PATIENCE, WalkerState};
use crate::network::Network;
use crate::railway::Railway;
use crate::{Cell, Color, Design, Flow, Kind, Level, Road, Ticks};

/// Cars are numbered from 0 in the order in which they are due. Every kind of vehicle counts as a car.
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
    /// That car goes first.
    Turn(CarId),
    /// That car has waited too long, and is let in.
    LetIn(CarId),
    Light,
    /// The light has just turned green.
    Reaction,
    Look,
    DeadEnd,
    /// A level crossing is shut, or would be before the car was over it.
    Train,
    /// Walkers are on a zebra crossing, or waiting at it.
    Walkers,
}

impl Wait {
    /// The car that is being waited for.
    pub fn other(self) -> Option<CarId> {
        match self {
            Self::Queue(car)
            | Self::Crossing(car)
            | Self::NoRoom(car)
            | Self::GiveWay(car)
            | Self::Turn(car)
            | Self::LetIn(car) => Some(car),
            Self::Light | Self::Reaction | Self::Look | Self::DeadEnd | Self::Train | Self::Walkers => None,
        }
    }
}

/// What stays the same during a run.
#[derive(Debug)]
struct World {
    network: Network,
    schedule: Schedule,
    plans: Plans,
    railways: Vec<Railway>,
    footpaths: Footpaths,
    has_ambulances: bool,
    has_deadlines: bool,
}

impl World {
    /// `level` must be the stage of `design`.
    fn new(level: &Level, design: &Design, schedule: Schedule) -> Arc<Self> {
        let network = Network::new(level, design);
        Arc::new(Self {
            plans: Plans::new(design, &network),
            railways: level.railways.clone(),
            footpaths: Footpaths::new(level, design, &network),
            has_ambulances: network.paths.iter().any(|path| path.kind == Kind::Ambulance),
            has_deadlines: network.paths.iter().any(|path| path.deadline.is_some()),
            schedule,
            network,
        })
    }
}

/// A run in progress. A clone is a snapshot that carries on in the same way.
#[derive(Debug, Clone)]
pub struct Simulation {
    world: Arc<World>,
    traffic: Traffic,
    ending: Option<Ending>,
    loss: Option<Loss>,
    /// Until then, standing traffic is known to move again.
    moves_again: Ticks,
}

impl Simulation {
    pub fn new(level: &Level, design: &Design) -> Self {
        let level = &level.at_stage(design.stage());
        Self::of(World::new(level, design, Schedule::new(level)))
    }

    fn of(world: Arc<World>) -> Self {
        let traffic = Traffic::new(&world);
        let ending =
            (world.schedule.trips.is_empty() && traffic.walkers.is_over(&world)).then_some(Ending::Won);
        Self { world, traffic, ending, loss: None, moves_again: 0 }
    }

    /// The same run, from its start.
    pub(crate) fn restarted(&self) -> Self {
        Self::of(Arc::clone(&self.world))
    }

    /// The cars that share an entrance with `car`, due as they are here, on a straight road of their own.
    pub(crate) fn on_bare_road(&self, car: CarId) -> Self {
        const LENGTH: i32 = 20;
        let mut level = Level::new("", 1, LENGTH);
        let color = Color { name: String::new(), rgb: [0; 3] };
        let flow = Flow::new(color, vec![Cell::new(1, 0)], Cell::new(1, LENGTH + 1));
        level.flows.extend(Kind::ALL.iter().map(|&kind| Flow { kind, ..flow.clone() }));
        let roads = (1..=LENGTH).map(|column| (Cell::new(1, column), Road::default())).collect();
        let design = Design { roads, ..Design::default() };
        let World { schedule, network, .. } = &*self.world;
        let of_its_kind = |route: u32| network.paths[route as usize].kind as u32;
        Self::of(World::new(&level, &design, schedule.only(schedule.trip(car).lane, of_its_kind)))
    }

    /// Advances by one tick, unless the run is over.
    pub fn step(&mut self) {
        if self.ending.is_none() {
            self.traffic.step(&self.world);
            self.judge();
        }
    }

    /// Advances by one tick even if the run is over, to show what would become of the traffic. The ending stays.
    pub fn step_on(&mut self) {
        if self.ending.is_none() { self.step() } else { self.traffic.step(&self.world) }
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

    /// The rule by which the run was lost, if it was.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    pub(crate) fn network(&self) -> &Network {
        &self.world.network
    }
}

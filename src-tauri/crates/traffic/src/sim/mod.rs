//! The simulation: a fixed step, whole numbers, and one car to a slot.
//!
//! A car *holds* every slot from the one whose centre it last passed to the one it may drive to, which is
//! why cars never touch. It may also have *booked* slots further on, which keeps a junction clear for it.
//! Neither is ever given up before the car has driven through.

mod booking;
mod car;
mod ending;
mod lights;
pub(crate) mod motion;
mod query;
mod right_of_way;
mod schedule;
mod traffic;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::car::Car;
pub use self::ending::{Ending, PATIENCE, Rule};
use self::lights::Plans;
pub use self::lights::{Lamp, PHASE_CHANGE};
pub(crate) use self::query::Jam;
pub use self::query::{CarState, Totals};
pub(crate) use self::schedule::Schedule;
use self::traffic::{Seat, Traffic};
use crate::network::Network;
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

impl Simulation {
    pub fn new(level: &Level, design: &Design) -> Self {
        let network = Network::new(level, design);
        let world = World { plans: Plans::new(design, &network), schedule: Schedule::new(level), network };
        let traffic = Traffic::new(&world);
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

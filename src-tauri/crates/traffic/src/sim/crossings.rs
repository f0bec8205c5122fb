//! Whether a car may drive over the level crossings and zebra crossings of its passage.

use super::motion::{self, CELL, CRAWL};
use super::{CarKey, Traffic, Wait, World};
use crate::Ticks;
use crate::network::{Crossing, Passage};

/// For braking at the end, and for the step in which the car decides.
const MARGIN: i32 = 4;
/// What a driver allows for each slot of the queue that it would follow over a railway.
const FOLLOWING: i32 = 20;
/// How many slots beyond its passage that queue may reach.
const QUEUE_BEYOND: usize = 5;

impl Traffic {
    pub(super) fn reason_not_to_cross(&self, world: &World, key: CarKey, passage: &Passage) -> Option<Wait> {
        let car = self.car(key);
        passage.crossings.iter().find_map(|&(at, crossing)| match crossing {
            Crossing::Railway(railway) => {
                let is_late =
                    world.railways[railway].time_open(self.time) < self.time_to_pass(world, key, at);
                is_late.then_some(Wait::Train)
            }
            Crossing::Zebra => {
                let slot = world.network.paths[car.path].steps[at].slot;
                self.walkers.bar(slot, car.turn.is_let_in()).then_some(Wait::Walkers)
            }
        })
    }

    /// The longest that a car could take, if it were let go now, to get all of itself past step `at`.
    fn time_to_pass(&self, world: &World, key: CarKey, at: usize) -> Ticks {
        let (car, motion) = (self.car(key), self.motion(key));
        let path = &world.network.paths[car.path];
        let (through, last) = (path.through(car.granted), path.steps.len() - 1);
        let booked = |end: usize| {
            let steps = &path.steps[car.granted + 1..=end.min(last)];
            steps.iter().filter(|step| self.slots[step.slot as usize].is_booked()).count() as i32
        };
        let queue = if booked(through) > 0 { booked(through + QUEUE_BEYOND) } else { 0 };
        let way = (at + path.length).min(last) as i32 * CELL - motion.position;
        let driving = if path.steps[motion.at()..=through].iter().any(|step| step.slow) {
            way / CRAWL + CRAWL / motion.acceleration
        } else {
            motion::time_to_drive(way, if queue > 0 { 0 } else { motion.speed }, motion.acceleration)
        };
        (driving + queue * FOLLOWING + MARGIN) as Ticks
    }
}

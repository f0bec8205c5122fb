//! Whether a gap in the traffic that has right of way is long enough.

use super::motion::{self, CELL, LONGEST_STOP};
use super::{Car, CarId, CarKey, Traffic, World};
use crate::network::{ArmId, LOOKOUT, Passage, Priority};

/// A driver gives way to any car that could arrive within this many steps, and to one that it would make brake.
const GAP: i32 = 30;

impl Traffic {
    /// A moving car to which the car `key` must give way. With `only_above`, no car of its own rank counts.
    pub(super) fn coming(&self, world: &World, key: CarKey, only_above: bool) -> Option<CarId> {
        let car = self.car(key);
        let passage = car.passage(world);
        let own = passage.movement?;
        passage.gives_way_to.iter().find_map(|&arm| {
            let holders =
                world.network.arm(arm).lookout.iter().map(|&slot| self.slots[slot as usize].holder());
            let mut moving = holders.flatten().filter(|&other| other != key && self.car(other).speed > 0);
            let other = moving.find(|&other| {
                self.drives_up_to(world, other, arm).is_some_and(|(line, theirs)| {
                    theirs.movement.is_some_and(|it| own.priority_over(it) == Priority::GivesWay)
                        && !(only_above && theirs.rank() == own.rank)
                        && is_too_close(world, car, passage.through, self.car(other), line, theirs.through)
                })
            });
            Some(self.car(other?).id)
        })
    }

    /// The index of the step at which a car reaches `arm`, and its passage there, unless it will halt first.
    fn drives_up_to<'a>(&self, world: &'a World, key: CarKey, arm: ArmId) -> Option<(usize, &'a Passage)> {
        let car = self.car(key);
        let steps = world.network.paths[car.path].steps.iter().enumerate();
        for (at, step) in steps.skip(car.granted).take(LOOKOUT) {
            if self.slots[step.slot as usize].holder().is_some_and(|ahead| self.car(ahead).speed == 0) {
                return None;
            }
            let Some(passage) = step.passage.as_deref() else { continue };
            if passage.has_stop_sign() || passage.light().is_some_and(|light| !self.lights.is_green(light)) {
                return None;
            }
            if passage.movement.is_some_and(|movement| movement.arm == arm) {
                return Some((at, passage));
            }
        }
        None
    }
}

/// Whether `car`, on its way to step `through`, would be in the way of `other` between `line` and `other_through`.
fn is_too_close(
    world: &World,
    car: &Car,
    through: usize,
    other: &Car,
    line: usize,
    other_through: usize,
) -> bool {
    let [own, theirs] = [car, other].map(|car| &world.network.paths[car.path].steps);
    let meeting = |at: usize| Some((at, (line + 1..=other_through).find(|&it| theirs[it].meets(&own[at]))?));
    (car.granted + 1..=through).filter_map(meeting).any(|(at, their_at)| {
        let time_to_clear = motion::time_to_drive((at as i32 + 1) * CELL - car.position, car.speed);
        other.position + motion::reach(other.speed, GAP) >= their_at as i32 * CELL
            || other.position + motion::reach(other.speed, time_to_clear) > line as i32 * CELL - LONGEST_STOP
    })
}

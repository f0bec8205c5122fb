//! Whether a gap in the traffic that has right of way is long enough.

use super::motion::{CELL, LONGEST_STOP};
use super::{CarId, CarKey, Traffic, World};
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
            let mut moving = holders.flatten().filter(|&other| other != key && !self.stands(other));
            let other = moving.find(|&other| {
                self.drives_up_to(world, other, arm).is_some_and(|(line, theirs)| {
                    theirs.movement.is_some_and(|it| own.priority_over(it) == Priority::GivesWay)
                        && !(only_above && theirs.rank() == own.rank)
                        && self.is_too_close(world, key, passage.through, other, line, theirs.through)
                })
            });
            Some(self.car(other?).id)
        })
    }

    /// The index of the step at which a car reaches `arm`, and its passage there, unless it will halt first.
    fn drives_up_to<'a>(&self, world: &'a World, key: CarKey, arm: ArmId) -> Option<(usize, &'a Passage)> {
        let car = self.car(key);
        let path = &world.network.paths[car.path];
        for (at, step) in path.steps.iter().enumerate().skip(car.granted).take(LOOKOUT) {
            if self.slots[step.slot as usize].holder().is_some_and(|ahead| self.stands(ahead)) {
                return None;
            }
            let Some(passage) = path.passage(at) else { continue };
            if passage.has_stop_sign() || passage.light().is_some_and(|light| !self.lights.is_green(light)) {
                return None;
            }
            if passage.movement.is_some_and(|movement| movement.arm == arm) {
                return Some((at, passage));
            }
        }
        None
    }

    /// Whether the car `key`, on its way to step `through`, would be in the way of `other` between `line` and
    /// `other_through`.
    fn is_too_close(
        &self,
        world: &World,
        key: CarKey,
        through: usize,
        other: CarKey,
        line: usize,
        other_through: usize,
    ) -> bool {
        let [own, theirs] = [key, other].map(|key| &world.network.paths[self.car(key).path].steps);
        let [car, other] = [key, other].map(|key| self.motion(key));
        let length = world.network.paths[self.car(key).path].length;
        let meeting =
            |at: usize| Some((at, (line + 1..=other_through).find(|&it| theirs[it].meets(&own[at]))?));
        (self.car(key).granted + 1..=through).filter_map(meeting).any(|(at, their_at)| {
            let time_to_clear = car.time_to_drive((at + length) as i32 * CELL - car.position);
            other.position_after(GAP) >= their_at as i32 * CELL
                || other.position_after(time_to_clear) > line as i32 * CELL - LONGEST_STOP
        })
    }
}

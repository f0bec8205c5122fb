//! Where every car is and how fast it goes. The cars are moved sixteen at a time, which is most of a run's work.
//!
//! Between two *marks* a car speeds up, unless it is told to brake. At a mark it needs a look at its
//! path: there is one at the centre of each slot, one at the edge of the grid, and one after every move near a crawl.

use wide::i16x16;

use super::CarKey;
use super::motion::{self, CELL, LONGEST_STOP, TOP_SPEED};
use crate::network::{GATE, Path};

/// How many cars a [`Group`] holds.
const GROUP: usize = 16;
/// More room than a car can use up between its last slot and its exit.
const OPEN_ROAD: i16 = i16::MAX;
/// The last position at which a car is outside the grid.
const EDGE: i32 = GATE as i32 * CELL + CELL / 2;

/// One car's part. Positions are along its path: step `n` has its centre at `n * CELL`. That of a long vehicle
/// is the middle of its front half.
#[derive(Debug, Clone, Copy)]
pub(super) struct Motion {
    pub position: i32,
    pub speed: i32,
    /// The way left to where the car must halt, unless it gets another slot.
    pub room: i32,
    pub acceleration: i32,
    previous_speed: i32,
    wanted_speed: i32,
}

impl Motion {
    /// The step whose centre the car last reached.
    pub fn at(self) -> usize {
        step_at(self.position)
    }

    /// The step whose centre the car had reached before its last move.
    pub fn was_at(self) -> usize {
        step_at(self.position - self.speed)
    }

    pub fn nearest_step(self) -> usize {
        step_at(self.position + CELL / 2)
    }

    pub fn is_outside(self) -> bool {
        self.position <= EDGE
    }

    /// Whether the car's last move took it onto the grid.
    pub fn has_just_entered(self) -> bool {
        self.position - self.speed <= EDGE && !self.is_outside()
    }

    pub fn is_braking(self) -> bool {
        self.speed < self.previous_speed || self.speed == 0
    }

    /// How many steps it takes to cover `length` on an open road.
    pub fn time_to_drive(self, length: i32) -> i32 {
        motion::time_to_drive(length, self.speed, self.acceleration)
    }

    /// Where it is after `steps` on an open road.
    pub fn position_after(self, steps: i32) -> i32 {
        self.position + motion::reach(self.speed, self.acceleration, steps)
    }

    /// A car asks for its next slot at the last moment at which it could still halt without it.
    pub fn needs_slot(self) -> bool {
        motion::safe_speed(self.room) < self.wanted_speed
    }
}

fn step_at(position: i32) -> usize {
    (position as u32 / CELL as u32) as usize
}

/// The cars with sixteen keys in a row. Lengths count from the car, so that they fit in 16 bits.
#[derive(Debug, Clone, Default)]
struct Group {
    speed: i16x16,
    previous_speed: i16x16,
    /// The speed for the next move.
    wanted_speed: i16x16,
    acceleration: i16x16,
    room: i16x16,
    to_mark: i16x16,
    mark: [i32; GROUP],
}

/// What a move has led to, with a bit for each car. The bits of keys that are not in use mean nothing.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Moved {
    pub at_mark: usize,
    pub short_of_room: usize,
    pub standing: usize,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Motions {
    groups: Vec<Group>,
}

impl Motions {
    #[inline(always)]
    pub fn get(&self, key: CarKey) -> Motion {
        let group = &self.groups[key / GROUP];
        let own = |values: &i16x16| i32::from(values.as_array()[key % GROUP]);
        Motion {
            position: group.mark[key % GROUP] - own(&group.to_mark),
            speed: own(&group.speed),
            room: own(&group.room),
            acceleration: own(&group.acceleration),
            previous_speed: own(&group.previous_speed),
            wanted_speed: own(&group.wanted_speed),
        }
    }

    /// Puts a car at the start of `path`, at top speed and holding only its first slot.
    pub fn start(&mut self, key: CarKey, path: &Path) {
        if key / GROUP == self.groups.len() {
            self.groups.push(Group::default());
        }
        let group = &mut self.groups[key / GROUP];
        for speed in [&mut group.speed, &mut group.previous_speed, &mut group.wanted_speed] {
            speed.as_mut_array()[key % GROUP] = TOP_SPEED as i16;
        }
        group.room.as_mut_array()[key % GROUP] = 0;
        group.acceleration.as_mut_array()[key % GROUP] = path.kind.acceleration() as i16;
        self.set_mark(key, 0, path);
    }

    /// Gives a car one more slot. One that leaves the game there needn't brake for it.
    #[inline(always)]
    pub fn add_room(&mut self, key: CarKey, is_leaving: bool) {
        let room = &mut self.groups[key / GROUP].room.as_mut_array()[key % GROUP];
        *room = if is_leaving { OPEN_ROAD } else { *room + CELL as i16 };
    }

    /// Has a car that has been refused its next slot slow down, so as to halt without it.
    #[inline(always)]
    pub fn brake(&mut self, key: CarKey) {
        let safe = motion::safe_speed(self.get(key).room);
        self.groups[key / GROUP].wanted_speed.as_mut_array()[key % GROUP] = safe as i16;
    }

    /// Sets the next mark of a car at `position`, and slows it for a crawl.
    #[inline(always)]
    pub fn set_mark(&mut self, key: CarKey, position: i32, path: &Path) {
        let (group, index) = (&mut self.groups[key / GROUP], key % GROUP);
        let next_centre = (step_at(position) as i32 + 1) * CELL;
        let to_crawl = match &path.steps[step_at(position)..] {
            [here, ..] if here.slow => Some(0),
            [_, next, ..] if next.slow => Some(next_centre - position),
            _ => None,
        };
        group.mark[index] = match to_crawl {
            Some(room) => {
                let wanted = &mut group.wanted_speed.as_mut_array()[index];
                *wanted = (*wanted).min(motion::speed_before_crawl(room) as i16);
                position
            }
            None if position <= EDGE => next_centre.min(EDGE + 1),
            None => next_centre,
        };
        group.to_mark.as_mut_array()[index] = (group.mark[index] - position) as i16;
    }

    /// Moves the cars from key `first` on, as many as a `usize` has bits, by one tick.
    #[inline(always)]
    pub fn drive(&mut self, first: CarKey) -> Moved {
        let all = |value: i32| i16x16::splat(value as i16);
        let mut moved = Moved::default();
        let groups = self.groups[first / GROUP..].iter_mut();
        for (group, shift) in groups.zip((0..usize::BITS).step_by(GROUP)) {
            // A resting car has no room, and is not told to brake again.
            let speed = group.wanted_speed.min(group.room);
            (group.previous_speed, group.speed) = (group.speed, speed);
            group.wanted_speed = (speed + group.acceleration).min(all(TOP_SPEED));
            group.room -= speed;
            group.to_mark -= speed;
            let below = |values: i16x16, limit| (values.simd_lt(all(limit)).to_bitmask() as usize) << shift;
            moved.at_mark |= below(group.to_mark, 1);
            moved.short_of_room |= below(group.room, LONGEST_STOP);
            moved.standing |= below(speed, 1);
        }
        moved
    }
}

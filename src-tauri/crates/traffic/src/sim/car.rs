//! One car: where it is, what it holds, and how fast it may go.

use super::motion::{self, CELL, LONGEST_STOP, TOP_SPEED};
use super::right_of_way::Turn;
use super::{CarId, Wait};
use crate::Ticks;
use crate::network::{GATE, Path};

/// Beyond the end of any path.
const FAR: i32 = i32::MAX / 2;
/// The last position at which a car is outside the grid.
const EDGE: i32 = GATE as i32 * CELL + CELL / 2;

/// Positions are along the path: step `n` has its centre at `n * CELL`.
///
/// The private fields repeat what the path says about the road ahead, so that most moves need no look at it.
#[derive(Debug, Clone)]
pub(super) struct Car {
    pub id: CarId,
    pub path: usize,
    pub position: i32,
    pub speed: i32,
    pub braking: bool,
    /// The last step that the car holds.
    pub granted: usize,
    /// The last step that the car holds or has booked.
    pub booked: usize,
    pub appeared: Ticks,
    pub wait: Option<Wait>,
    pub turn: Turn,
    /// The speed that the car would choose next if its way were free.
    wanted_speed: i32,
    /// Where the car must halt unless it gets another slot.
    stop: i32,
    /// Where it must be down to a crawl.
    crawl: i32,
    /// The next centre of a slot, or the edge of the grid if that comes first.
    milestone: i32,
    /// From short of here, a move takes no braking and passes no milestone. Near a crawl it is 0.
    clear: i32,
}

impl Car {
    /// A car that holds the first slot of its path, which is number `index`.
    pub fn new(id: CarId, index: usize, path: &Path, time: Ticks) -> Self {
        let mut car = Self {
            id,
            path: index,
            position: 0,
            speed: TOP_SPEED,
            braking: false,
            granted: 0,
            booked: 0,
            appeared: time,
            wait: None,
            turn: Turn::default(),
            wanted_speed: 0,
            stop: 0,
            crawl: 0,
            milestone: 0,
            clear: 0,
        };
        car.read_road(path);
        car.choose_speed();
        car
    }

    /// The step whose centre the car last reached.
    pub fn at(&self) -> usize {
        step_at(self.position)
    }

    pub fn is_outside(&self) -> bool {
        self.position <= EDGE
    }

    /// Whether the car's last move took it onto the grid.
    pub fn has_just_entered(&self) -> bool {
        self.position - self.speed <= EDGE && !self.is_outside()
    }

    /// The step whose centre the car had reached before its last move.
    pub fn was_at(&self) -> usize {
        step_at(self.position - self.speed)
    }

    /// The way left to where the car must halt.
    pub fn room(&self) -> i32 {
        self.stop - self.position
    }

    /// A car asks for its next slot at the last moment at which it could still halt without it.
    pub fn needs_slot(&self) -> bool {
        motion::safe_speed(self.room()) < self.wanted_speed
    }

    /// Quicker to tell than [`Self::needs_slot`], and true whenever that is.
    pub fn may_need_slot(&self) -> bool {
        self.room() < LONGEST_STOP
    }

    /// Takes the next step of its path. A car that leaves the game there needn't brake for it.
    pub fn extend_hold(&mut self, path: &Path) {
        self.granted += 1;
        let is_leaving = path.leaves && self.granted + 1 == path.steps.len();
        self.stop = if is_leaving { FAR } else { self.granted as i32 * CELL };
        self.measure_clear_road();
    }

    /// Moves on by one tick if that takes no thought, and says whether it did.
    pub fn cruise(&mut self) -> bool {
        let is_clear = self.position < self.clear;
        if is_clear {
            let speed = self.wanted_speed;
            self.position += speed;
            (self.speed, self.wanted_speed, self.braking) = (speed, motion::speed_up(speed), false);
        }
        is_clear
    }

    /// Moves on by one tick, and says whether that passed a milestone. If so, [`Self::read_road`] is due.
    pub fn roll(&mut self) -> bool {
        let speed = self.wanted_speed.min(motion::safe_speed(self.room()));
        self.braking = speed < self.speed || speed == 0;
        self.speed = speed;
        self.position += speed;
        self.position >= self.milestone
    }

    /// Notes what lies between here and the next milestone.
    pub fn read_road(&mut self, path: &Path) {
        let centre = self.at() as i32 * CELL;
        self.crawl = match &path.steps[self.at()..] {
            [here, ..] if here.slow => centre,
            [_, next, ..] if next.slow => centre + CELL,
            _ => FAR,
        };
        self.milestone = (centre + CELL).min(if self.is_outside() { EDGE + 1 } else { FAR });
    }

    /// Settles on the speed that the car wants for its next move.
    pub fn choose_speed(&mut self) {
        self.wanted_speed = motion::speed_up(self.speed);
        if self.crawl != FAR {
            let room = (self.crawl - self.position).max(0);
            self.wanted_speed = self.wanted_speed.min(motion::speed_before_crawl(room));
        }
        self.measure_clear_road();
    }

    fn measure_clear_road(&mut self) {
        let clear = (self.milestone - TOP_SPEED).min(self.stop - LONGEST_STOP + 1);
        self.clear = if self.crawl == FAR { clear } else { 0 };
    }
}

fn step_at(position: i32) -> usize {
    (position as u32 / CELL as u32) as usize
}

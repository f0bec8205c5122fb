//! Speed and braking, in whole numbers. Lengths are thousandths of a cell; speeds are lengths per step.

pub(crate) const CELL: i32 = 1000;
/// 2 cells a second.
pub(crate) const TOP_SPEED: i32 = 200;
/// The time to drive one cell at top speed.
pub(crate) const CELL_TIME: crate::Ticks = (CELL / TOP_SPEED) as crate::Ticks;
/// A car below this speed counts as queuing.
pub(crate) const QUEUING: i32 = TOP_SPEED / 4;
/// 0.6 cells a second.
pub(super) const CRAWL: i32 = 60;
/// A car's: 1 cell/s².
pub(crate) const ACCELERATION: i32 = 10;
/// 4 cells/s².
const BRAKING: i32 = 40;

/// The way a car covers if it drives one step at `speed` and then brakes to a halt.
pub(crate) const fn stopping_distance(speed: i32) -> i32 {
    let steps = speed / BRAKING;
    (steps + 1) * speed - BRAKING * steps * (steps + 1) / 2
}

pub(crate) const LONGEST_STOP: i32 = stopping_distance(TOP_SPEED);

const SAFE_SPEEDS: [i32; LONGEST_STOP as usize + 1] = {
    let mut speeds = [0; LONGEST_STOP as usize + 1];
    let (mut room, mut speed) = (0, 0);
    while room <= LONGEST_STOP {
        while stopping_distance(speed + 1) <= room {
            speed += 1;
        }
        speeds[room as usize] = speed;
        room += 1;
    }
    speeds
};

/// The greatest speed from which a car can still halt within `room`.
pub(crate) fn safe_speed(room: i32) -> i32 {
    SAFE_SPEEDS[(room as u32).min(LONGEST_STOP as u32) as usize]
}

/// The greatest speed from which a car can still slow to a crawl within `room`.
pub(crate) fn speed_before_crawl(room: i32) -> i32 {
    safe_speed(room + stopping_distance(CRAWL - BRAKING)).max(CRAWL)
}

/// How far a car gets in `steps` on an open road.
pub(crate) fn reach(speed: i32, acceleration: i32, steps: i32) -> i32 {
    let gaining = ((TOP_SPEED - speed) / acceleration).min(steps);
    gaining * speed + acceleration * gaining * (gaining + 1) / 2 + (steps - gaining) * TOP_SPEED
}

/// How many steps a car takes to cover `length` on an open road.
pub(crate) fn time_to_drive(length: i32, speed: i32, acceleration: i32) -> i32 {
    let gaining = (TOP_SPEED - speed) / acceleration;
    match length - reach(speed, acceleration, gaining) {
        rest @ 1.. => gaining + (rest + TOP_SPEED - 1) / TOP_SPEED,
        _ => (0..gaining).find(|&steps| reach(speed, acceleration, steps) >= length).unwrap_or(gaining),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_car_halts_exactly_at_the_line_and_never_brakes_too_hard() {
        for start in LONGEST_STOP..3 * CELL {
            let (mut room, mut speed) = (start, TOP_SPEED);
            while speed > 0 {
                let next = safe_speed(room);
                assert!(speed - next <= BRAKING, "from {speed} to {next} with {room} left");
                (room, speed) = (room - next, next);
            }
            assert_eq!(room, 0);
        }
    }

    #[test]
    fn reach_agrees_with_driving() {
        for (start, gain) in (0..=TOP_SPEED).flat_map(|start| [(start, ACCELERATION), (start, 4)]) {
            let speed_up = |speed: i32| (speed + gain).min(TOP_SPEED);
            let speeds = std::iter::successors(Some(speed_up(start)), |&speed| Some(speed_up(speed)));
            assert_eq!(reach(start, gain, 30), speeds.take(30).sum::<i32>());
            for length in (1..4 * CELL).step_by(97) {
                let steps = time_to_drive(length, start, gain);
                assert!(reach(start, gain, steps) >= length && reach(start, gain, steps - 1) < length);
            }
        }
    }
}

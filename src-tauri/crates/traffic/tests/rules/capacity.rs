//! Scaled demand, and the most of it that a design carries.

use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::{Capacity, MAX_CAPACITY, MAX_DEMAND, at_demand, capacity, run};
use greenwave_traffic::level::MAX_CARS;

use crate::board::*;

fn measure(board: &Board) -> Capacity {
    capacity(&board.level, &board.design, &AtomicBool::new(false)).unwrap()
}

fn busy(crossing: Board, seed: u64) -> Board {
    crossing.flow((8, 0), (8, -1), 15, 6.0).flow((0, 8), (-1, 8), 15, 6.0).jitter(900, seed)
}

#[test]
fn demand_multiplies_the_count_and_divides_the_interval() {
    let level = board("o o").flow((1, 0), (1, -1), 5, 4.0).starting(7.0).jitter(300, 9).level;
    let scaled = |percent| {
        let flow = at_demand(&level, percent).flows.remove(0);
        (flow.count, flow.interval_ms, flow.start_ms, flow.jitter)
    };
    assert_eq!(at_demand(&level, 100), level);
    assert_eq!(scaled(50), (3, 8000, 7000, 300));
    assert_eq!(scaled(105), (5, 3810, 7000, 300));
    assert_eq!(scaled(1), (1, 400_000, 7000, 300));
    assert_eq!((scaled(0), scaled(u32::MAX)), (scaled(1), scaled(MAX_DEMAND)));
}

#[test]
fn the_largest_counts_and_intervals_do_not_overflow() {
    let level = board("o o").flow((1, 0), (1, -1), MAX_CARS, 0.0).flow((1, 0), (1, -1), 1, 86_400.0).level;
    assert_eq!(at_demand(&level, MAX_DEMAND).car_count(), 10 * MAX_CARS + 10);
    assert_eq!(at_demand(&level, 1).flows[1].interval_ms, u32::MAX);
}

#[test]
fn capacity_is_the_last_demand_before_the_first_loss_on_any_of_three_seeds() {
    for (marks, seed) in [(["o", "o"], 0), (["S", "S"], 5), (["o", "Y"], 11), (["1", "2"], u64::MAX)] {
        let town = busy(crossing(marks[0], marks[1]), seed);
        let runs =
            (50..=500).step_by(5).flat_map(|percent| [0, 1, 2].map(|it| (percent, seed.wrapping_add(it))));
        let first_loss = { runs }.find(|&(percent, seed)| {
            let mut level = at_demand(&town.level, percent);
            level.seed = seed;
            !run(&level, &town.design).is_won()
        });
        let measured = measure(&town);
        assert_eq!((measured.first_loss, measured.percent), (first_loss, first_loss.unwrap().0 - 5));
    }
}

#[test]
fn capacity_runs_from_nothing_to_five_times_the_demand() {
    let broken = measure(&board("o . o").flow((1, 0), (1, -1), 5, 4.0).jitter(0, 3));
    assert_eq!((broken.percent, broken.first_loss), (0, Some((50, 3))));
    let quiet = measure(&board("o o o").flow((1, 0), (1, -1), 2, 30.0));
    assert_eq!((quiet.percent, quiet.first_loss), (MAX_CAPACITY, None));
}

#[test]
fn a_cancelled_measurement_has_no_result() {
    let Board { level, design } = busy(crossing("S", "S"), 0);
    assert_eq!(capacity(&level, &design, &AtomicBool::new(true)), None);
}

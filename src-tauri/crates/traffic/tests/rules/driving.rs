use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::{Cause, Recording};
use greenwave_traffic::sim::{Lamp, Rule, Simulation};

use crate::board::*;

#[test]
fn a_car_appears_ten_cells_out_and_loses_no_time_on_an_empty_road() {
    let street = board("o o o o").flow((1, 0), (1, -1), 1, 4.0);
    let first = street.watch()[0][0];
    assert_eq!((first.row, first.column), (1.0, -10.0));
    let report = street.wins();
    assert_eq!((report.time, report.vehicle_seconds, report.mean_delay), (7.5, 7.5, 0.0));
}

#[test]
fn cars_use_their_entrances_in_turn() {
    let mut level = board("v . \n> o").flow((1, 0), (2, -1), 4, 4.0).starting(1.0);
    level.level.flows[0].entrances.push(at(2, 0));
    let frames = level.watch();
    let appears = |time: usize| frames[time].iter().max_by_key(|car| car.id).map(|car| (car.row, car.column));
    assert_eq!(
        [9, 10, 50, 90].map(appears),
        [None, Some((1.0, -10.0)), Some((2.0, -10.0)), Some((1.0, -10.0))]
    );
}

#[test]
fn jitter_follows_the_seed_and_stays_in_its_range() {
    let street = |seed| board("o").flow((1, 0), (1, -1), 20, 10.0).jitter(500, seed).arrivals(at(1, -10));
    assert_ne!(street(1), street(2));
    for (number, (_, time)) in (0..).zip(street(1)) {
        assert!((100 * number..=100 * number + 50).contains(&time));
    }
    // These pin the random stream: stored solutions depend on it.
    assert_eq!(street(1)[..3], [(0, 47), (0, 103), (0, 227)]);
}

#[test]
fn with_no_road_the_first_car_gives_up_just_after_15_seconds() {
    let failure = board(". .").flow((1, 0), (1, -1), 5, 4.0).loses();
    assert_eq!(
        (failure.rule, failure.cause, failure.time, failure.car.0),
        (Rule::Wait, Cause::NoRoute, 15.1, 0)
    );
}

#[test]
fn a_dead_end_inside_the_grid_is_a_standstill() {
    let failure = board("o o o .").flow((1, 0), (1, -1), 2, 4.0).loses();
    assert_eq!(
        (failure.rule, failure.cause, failure.cells),
        (Rule::Standstill, Cause::NoRoute, vec![at(1, 3)])
    );
}

#[test]
fn neither_a_long_red_light_nor_a_late_car_is_a_standstill() {
    assert!(board("o 2 o").greens(&[200.0, 5.0]).flow((1, 0), (1, -1), 1, 4.0).wins().time > 200.0);
    board("o").flow((1, 0), (1, -1), 2, 60.0).wins();
}

#[test]
fn a_leaving_car_passes_those_that_wait_at_the_same_gate() {
    let shared = board("<v <\n> o").flow((1, 0), (2, -1), 4, 6.0).flow((0, 2), (1, 0), 4, 6.0);
    assert_eq!(shared.wins().arrived, 8);
}

#[test]
fn a_queue_leaves_a_green_light_at_about_1900_cars_an_hour() {
    let queue =
        board(&format!("{} 2 o o o", "o ".repeat(20))).greens(&[60.0, 60.0]).flow((1, 0), (1, -1), 20, 2.0);
    let times = queue.arrivals(at(1, 23));
    let per_hour = 36_000 * 15 / (times[19].1 - times[4].1);
    assert!((1750..=2050).contains(&per_hour), "{per_hour}");
}

#[test]
fn a_signal_runs_through_green_amber_and_red_from_its_offset() {
    let mut lit = crossing("1", "2").greens(&[3.0, 2.0]).flow((8, 0), (8, -1), 5, 4.0);
    lit.design.signals[0].offset = 10;
    let mut simulation = Simulation::new(&lit.level, &lit.design);
    let mut changes = Vec::new();
    for _ in 0..85 {
        let (_, lamp) = simulation.lamps().find(|(cell, _)| *cell == at(8, 7)).unwrap();
        if changes.last().is_none_or(|&(_, last)| last != lamp) {
            changes.push((simulation.time(), lamp));
        }
        simulation.step();
    }
    assert_eq!(
        changes,
        [(0, Lamp::Red), (10, Lamp::Green), (40, Lamp::Amber), (49, Lamp::Red), (80, Lamp::Green)]
    );
}

#[test]
fn a_recording_shows_the_same_run_however_it_is_played() {
    let busy = from_all_sides(two_way_crossing(["1", "2", "1", "2"]), 2, 90, 9.0).jitter(800, 3);
    let frames = busy.watch();
    let recording = Recording::new(&busy.level, &busy.design, &AtomicBool::new(false)).unwrap();
    assert_eq!(recording.report, busy.report());
    assert!(recording.length > 6400 && recording.queues.cars.len() <= 240);
    let mut known = None;
    for time in [0, 1, 8, 4000, 4008, 37, recording.length, 3200, 3199] {
        let moment = recording.seek(known, time);
        assert_eq!(moment.cars().collect::<Vec<_>>(), frames[time as usize], "at {time}");
        known = Some(moment);
    }
    assert!(Recording::new(&busy.level, &busy.design, &AtomicBool::new(true)).is_none());
}

#[test]
fn the_heat_map_adds_up_to_the_delay_and_peaks_at_the_stop_line() {
    let street = board("o o S o o o o o").flow((1, 0), (1, -1), 5, 8.0);
    let Recording { heat, report, queues, .. } =
        Recording::new(&street.level, &street.design, &AtomicBool::new(false)).unwrap();
    let total: f64 = heat.iter().map(|heat| heat.seconds).sum();
    assert!((total - 5.0 * report.mean_delay).abs() < 0.5, "{total}");
    assert_eq!(heat.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap().cell, at(1, 3));
    assert_eq!(queues.cars.iter().max(), Some(&1));
}

//! Lorries, buses and ambulances.

use greenwave_traffic::analysis::{Cause, Culprit, at_demand};
use greenwave_traffic::sim::{Loss, Rule};
use greenwave_traffic::*;

use crate::board::*;

#[test]
fn a_long_vehicle_bends_through_a_turn_with_its_tail_a_cell_behind() {
    let bend = board(
        "> > v
         . . v
         . . v",
    );
    let frames = bend.flow((1, 0), (-1, 3), 1, 1.0).of_kind(Kind::Lorry).watch();
    let lorry = frames.iter().flatten().find(|it| it.cell == at(2, 3) && it.row >= 2.0).unwrap();
    let tail = lorry.tail.unwrap();
    assert_eq!((lorry.facing, tail.cell), ((1.0, 0.0), at(1, 3)));
    assert!(tail.facing.0 > 0.0 && tail.facing.1 > 0.0, "{tail:?}");
}

#[test]
fn only_a_lorry_is_slow_to_pull_away() {
    let delay = |kind| crossing("S", "o").flow((8, 0), (8, -1), 1, 1.0).of_kind(kind).wins().mean_delay;
    assert_eq!(delay(Kind::Bus), delay(Kind::Car));
    assert_eq!(((delay(Kind::Lorry) - delay(Kind::Car)) * 10.0).round(), 15.0);
}

#[test]
fn a_bus_counts_ten_times_in_the_mean_delay() {
    let report = |kind| {
        let one = crossing("S", "o").flow((8, 0), (8, -1), 1, 1.0).of_kind(kind);
        one.flow((0, 8), (-1, 8), 10, 4.0).starting(20.0).wins()
    };
    let (car, bus) = (report(Kind::Car), report(Kind::Bus));
    assert_eq!(car.worst_delay, bus.worst_delay);
    assert!((car.mean_delay - car.worst_delay / 11.0).abs() < 0.006, "{car:?}");
    assert!((bus.mean_delay - bus.worst_delay / 2.0).abs() < 0.006, "{bus:?}");
}

#[test]
fn rush_hour_brings_more_cars_and_lorries_only() {
    let counts = [Kind::Car, Kind::Lorry, Kind::Bus, Kind::Ambulance].map(|kind| {
        let town = crossing("S", "o").flow((8, 0), (8, -1), 3, 10.0).of_kind(kind);
        at_demand(&town.level, 200).flows[0].count
    });
    assert_eq!(counts, [6, 6, 3, 3]);
}

/// The second junction is `gap` cells after the first, and its light stays red for a long time.
fn holds_up_the_first(gap: usize, kind: Kind) -> bool {
    let (road, land) = (format!("{}2", "> ".repeat(gap - 1) + ">"), ". ".repeat(gap));
    let town = board(&format!(
        ". . vY {land} v1 .
         > > o  {road} o  >
         . . v  {land} v  ."
    ));
    let town = town.greens(&[30.0, 5.0]).flow((2, 0), (2, -1), 1, 1.0).of_kind(kind);
    let last = 4 + gap as i32;
    let town = town.flow((0, 3), (-1, 3), 1, 1.0).starting(8.0).flow((0, last), (-1, last), 1, 1.0);
    town.slowest(1) == 0.0
}

#[test]
fn a_long_vehicle_blocks_the_junction_behind_it_unless_it_has_two_cells() {
    assert!(!holds_up_the_first(1, Kind::Car));
    assert!(holds_up_the_first(1, Kind::Lorry));
    assert!(!holds_up_the_first(2, Kind::Lorry));
}

fn ambulance_at_a_red(adaptive: bool) -> Board {
    let mut town = crossing("2", "1").greens(&[25.0, 5.0]).flow((0, 8), (-1, 8), 12, 2.5);
    town.design.signals[0].adaptive = adaptive;
    town.flow((8, 0), (8, -1), 1, 1.0).starting(5.0).of_kind(Kind::Ambulance)
}

#[test]
fn more_delay_than_its_deadline_loses_the_run_and_the_place_is_named() {
    let failure = ambulance_at_a_red(false).loses();
    assert_eq!((failure.loss, failure.rule, failure.cause), (Loss::Deadline, Rule::Wait, Cause::Congestion));
    assert_eq!((failure.culprit, &failure.cells[..]), (Culprit::Junction, &[at(8, 8)][..]));
    assert!(failure.what.contains("ambulance lost more than the 5 s"), "{}", failure.what);
    assert!(failure.why.contains("waiting for green") && failure.remedy.contains("adaptive"), "{failure:?}");
    assert!(failure.why.contains("held up the blue ambulances."), "{}", failure.why);
    assert!(failure.remedy.contains("arrives on green"), "{}", failure.remedy);
    assert_eq!(serde_json::json!(failure)["rule"], "deadline");
}

#[test]
fn a_deadline_that_a_train_has_cost_asks_for_other_timing_and_not_for_more_room() {
    let road = board("o o o").flow((1, 0), (1, -1), 1, 1.0).of_kind(Kind::Ambulance);
    let remedy = road.railway(railway::Track::Column(2), 4.0, 40.0, 20.0).loses().remedy;
    assert!(remedy.starts_with("Let it reach the crossing between two trains"), "{remedy}");
}

#[test]
fn an_adaptive_signal_turns_green_for_an_ambulance_before_it_has_to_brake() {
    let town = ambulance_at_a_red(true);
    town.wins();
    assert_eq!(town.slowest(1), 2.0);
    let mut with_a_car = town.clone();
    with_a_car.level.flows[1].set_kind(Kind::Car);
    assert_eq!(with_a_car.slowest(1), 0.0);
}

#[test]
fn a_deadline_is_met_to_the_tenth_of_a_second() {
    let mut town = crossing("S", "o").flow((8, 0), (8, -1), 1, 1.0);
    let delay = time::ticks(town.wins().worst_delay);
    town.level.flows[0].deadline = Some(delay);
    town.wins();
    town.level.flows[0].deadline = Some(delay - 1);
    assert_eq!(town.loses().loss, Loss::Deadline);
}

//! Levels and designs from `tests/fixtures/driving`, on each of which a simpler model of driving goes wrong.

use std::fs;

use greenwave_traffic::analysis::{AdviceKind, Cause, Culprit, advice};
use greenwave_traffic::designer::{self, Options, Progress};
use greenwave_traffic::file::{read_design, read_level};
use greenwave_traffic::time::seconds;

use crate::board::*;

fn case(name: &str) -> Board {
    let text =
        |kind| fs::read_to_string(format!("../../../tests/fixtures/driving/{name}.{kind}.json")).unwrap();
    let level = read_level(&text("level"), name).unwrap().value;
    Board { design: read_design(&text("design"), &level).unwrap().value, level }
}

/// In seconds, of any car of that colour.
fn worst_delay(board: &Board, color: &str) -> f64 {
    let routes = board.routes();
    let cars = board.watch().into_iter().flatten();
    let own = cars.filter(|car| board.level.flows[routes[car.route].flow].color.name == color);
    seconds(own.map(|car| car.delay).max().unwrap())
}

#[test]
fn a_turner_that_is_due_much_later_slows_nobody() {
    assert!(case("late-turner").wins().mean_delay < 1.0);
}

#[test]
fn turners_from_both_ends_of_a_main_road_get_through() {
    assert_eq!(case("opposing-turners").wins().arrived, 6);
}

#[test]
fn a_main_road_keeps_a_signed_junction_clear() {
    assert!(worst_delay(&case("blocked-box"), "blue") < 6.0);
}

#[test]
fn a_green_goes_before_a_road_with_no_sign() {
    assert!(case("green-gives-way").wins().worst_delay < 4.0);
}

#[test]
fn an_adaptive_signal_ends_the_green_of_a_queue_that_cannot_move() {
    assert!(worst_delay(&case("held-green"), "blue") < 10.0);
}

#[test]
fn a_yield_goes_before_a_stop_without_halting() {
    assert_eq!(worst_delay(&case("lone-yield"), "red"), 0.0);
}

#[test]
fn a_driver_who_finds_no_gap_is_let_in_within_a_minute() {
    assert!((45.0..60.0).contains(&case("starved").wins().worst_delay));
}

#[test]
fn a_sign_on_the_open_road_is_blamed_and_not_the_demand() {
    let mut street = case("wrong-demand");
    let failure = street.loses();
    assert_eq!((failure.culprit, failure.certain, failure.cells), (Culprit::Control, true, vec![at(1, 3)]));
    let [warning] = &advice(&street.level, &street.design)[..] else { panic!("one warning is due") };
    assert!(warning.kind == AdviceKind::IdleControl && warning.message.contains("halts cars"));
    street.design.signs.clear();
    street.wins();
}

#[test]
fn the_demand_is_blamed_and_not_a_junction_that_no_car_has_reached() {
    assert_eq!(case("wrong-junction").loses().culprit, Culprit::Demand);
}

#[test]
fn a_ring_is_gridlock_even_if_the_car_that_loses_is_not_queuing_for_it() {
    let failure = case("hidden-ring").loses();
    assert_eq!((failure.cause, failure.cells.len()), (Cause::Gridlock, 11));
}

#[test]
fn a_car_that_is_due_at_the_time_limit_is_too_late() {
    let failure = case("last-moment").report().failure.unwrap();
    assert!(failure.culprit == Culprit::Schedule && failure.why.contains("too late to finish"));
}

#[test]
fn the_designer_finds_straight_roads_that_cross_on_bridges() {
    let mut streets = case("six-streets");
    streets.design = designer::design(&streets.level, Options::default(), &Progress::default()).unwrap();
    assert_eq!(streets.report().failure, None);
}

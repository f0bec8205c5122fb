//! Level crossings.

use greenwave_traffic::design::Violation;
use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::railway::Track;
use greenwave_traffic::sim::Wait;
use greenwave_traffic::*;

use crate::board::*;

/// A street from west to east with a railway on column `track`, which is shut from 8 s to 22 s.
fn street(track: i32) -> Board {
    board(&"> ".repeat(16)).flow((1, 0), (1, -1), 8, 3.0).railway(Track::Column(track), 8.0, 60.0, 14.0)
}

#[test]
fn cars_wait_for_the_train_and_none_is_on_the_crossing_meanwhile() {
    let town = street(12);
    assert!(town.wins().worst_delay > 10.0);
    let waiting =
        town.watch().into_iter().flatten().filter(|car| car.wait == Some(Wait::Train) && car.speed == 0.0);
    assert_eq!(waiting.map(|car| car.cell).max(), Some(at(1, 11)));
}

#[test]
fn an_open_crossing_slows_nobody() {
    let mut town = street(8);
    (town.level.railways[0].first, town.level.flows[0].interval_ms) = (3000, 2000);
    assert_eq!(town.wins().worst_delay, 0.0);
}

#[test]
fn a_crossing_near_the_entrance_leaves_no_room_to_queue_and_is_blamed() {
    let failure = street(1).loses();
    assert_eq!(failure.cells, [at(1, 1)]);
    assert!(
        failure.why.starts_with("The level crossing at row 1, column 1") && failure.why.contains("trains")
    );
    assert!(failure.remedy.contains("bridge"), "{}", failure.remedy);
}

#[test]
fn a_bridge_carries_a_road_over_a_railway_whichever_way_that_runs() {
    let across = street(1).after(Edit::ToggleBridge { cell: at(1, 1) });
    let down = board("v\nvB\nv").flow((0, 1), (-1, 1), 8, 3.0).railway(Track::Row(2), 8.0, 60.0, 14.0);
    for town in [across, down] {
        assert_eq!(town.wins().worst_delay, 0.0);
        assert!(town.watch().iter().flatten().any(|car| car.upper));
    }
}

#[test]
fn nobody_stops_on_a_crossing_for_a_light_beyond_it_or_for_a_dead_end() {
    for (kind, road) in [Kind::Car, Kind::Lorry].into_iter().flat_map(|kind| {
        ["> > > > >2 > > >", "> > > > > >2 > >", "> > > > . . . .", "> > > > > . . ."]
            .map(|road| (kind, road))
    }) {
        let town = board(road).flow((1, 0), (1, -1), 3, 2.0).of_kind(kind).railway(
            Track::Column(4),
            12.0,
            15.0,
            3.0,
        );
        // Watching checks the crossing whenever it is shut.
        assert!(town.watch().len() > 130, "{kind:?} on {road}");
    }
}

#[test]
fn no_sign_stands_on_a_crossing() {
    let refusal = street(4).refusal(Edit::ToggleSign { cell: at(1, 4), sign: Sign::Stop });
    assert_eq!(refusal, Refusal::Forbidden(Violation::OnCrossing(at(1, 4))));
}

#[test]
fn a_long_train_is_no_standstill() {
    board(&"> ".repeat(8)).flow((1, 0), (1, -1), 1, 3.0).railway(Track::Column(6), 0.0, 100.0, 90.0).wins();
}

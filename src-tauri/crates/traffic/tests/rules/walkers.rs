//! Walkers and zebra crossings.

use greenwave_traffic::analysis::{AdviceKind, Cause, Culprit, advice};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::sim::{Loss, Wait};
use greenwave_traffic::walkers::walks;

use crate::board::*;

/// A street between two houses, with `count` walkers so many seconds apart.
fn street(road: &str, count: u32, interval: f64) -> Board {
    let houses = ". . . . . H . .";
    let town = board(&format!("{houses}\n. . . . . . . .\n{road}\n{houses}"));
    town.flow((3, 0), (3, -1), 16, 4.0).walkers(at(1, 6), at(4, 6), count, interval)
}

#[test]
fn a_road_without_a_zebra_crossing_cuts_walkers_off_and_loses_the_run() {
    let town = street("> > > > > > > >", 3, 5.0);
    let failure = town.loses();
    assert_eq!(
        (failure.loss, failure.cause, failure.culprit),
        (Loss::Walker, Cause::NoRoute, Culprit::Footpath)
    );
    assert_eq!(failure.cells, [at(3, 6)]);
    assert!(failure.remedy.contains("zebra crossing"), "{}", failure.remedy);
    assert_eq!(advice(&town.level, &town.design)[0].kind, AdviceKind::Walkers);
}

#[test]
fn walkers_take_the_shortest_way_and_a_zebra_crossing_that_is_off_it_is_idle() {
    let town = street("> >Z > > > > >Z >", 3, 5.0);
    assert!(walks(&town.level, &town.design)[0].cells.contains(&at(3, 7)));
    let [warning] = advice(&town.level, &town.design).try_into().unwrap();
    assert_eq!((warning.kind, warning.cells), (AdviceKind::IdleControl, vec![at(3, 2)]));
}

#[test]
fn cars_give_way_to_walkers() {
    let town = street("> > > > > >Z > >", 6, 9.0);
    assert!(town.wins().mean_delay > 0.0);
    assert!(town.watch().iter().flatten().any(|car| car.wait == Some(Wait::Walkers) && car.cell == at(3, 5)));
}

#[test]
fn a_steady_trickle_of_walkers_stops_the_street_until_a_light_gives_them_a_phase() {
    let town = street("> > > > > >Z > >", 45, 1.6);
    let failure = town.loses();
    assert!(
        failure.why.starts_with("The zebra crossing at row 3, column 6") && failure.remedy.contains("light")
    );
    let lit = town.after(Edit::InstallSignal { cell: at(3, 6) });
    assert_eq!(lit.design.signals[0].phases.iter().map(|it| it.green.len()).collect::<Vec<_>>(), [1, 0]);
    lit.wins();
}

#[test]
fn a_signal_without_a_phase_for_walkers_is_warned_of_and_loses() {
    let town = street("> > > > >1 >Z > >", 3, 5.0);
    assert_eq!(advice(&town.level, &town.design)[0].kind, AdviceKind::Walkers);
    let failure = town.loses();
    assert_eq!((failure.loss, failure.cause), (Loss::Walker, Cause::Congestion));
    assert!(failure.why.contains("no phase"), "{}", failure.why);
}

#[test]
fn a_driver_who_has_waited_long_enough_is_let_through() {
    for road in ["> > > > > >Z > >", "> > > > >S >Z > >"] {
        let mut town = street(road, 100, 1.0);
        town.level.flows[0].count = 1;
        assert!((45.0..52.0).contains(&town.wins().worst_delay), "{road}");
    }
}

#[test]
fn a_run_lasts_until_the_last_walker_is_home() {
    assert!(street("> > > > > >Z > >", 2, 200.0).wins().time > 200.0);
}

use greenwave_traffic::analysis::{AdviceKind, Cause, advice, explain_wait};
use greenwave_traffic::sim::Simulation;
use greenwave_traffic::{Phase, Signal, Tool};

use crate::board::*;

#[test]
fn a_broken_route_is_named_with_its_place() {
    let failure = board("o o . o").flow((1, 0), (1, -1), 5, 4.0).loses();
    assert_eq!(failure.what, "A red car waited more than 10 seconds to get in at the left gate of row 1.");
    assert_eq!(failure.why, "The red cars can't reach their flag: their road ends at row 1, column 2.");
}

#[test]
fn a_colour_that_is_stuck_behind_another_blames_the_broken_one() {
    let failure =
        board("o o").flow((1, 0), (-1, 1), 1, 4.0).flow((1, 0), (1, -1), 5, 4.0).starting(2.0).loses();
    assert_eq!((failure.cause, failure.cells), (Cause::NoRoute, vec![at(1, 2)]));
    assert!(failure.what.starts_with("A blue car") && failure.why.starts_with("The red cars"));
}

#[test]
fn cars_that_meet_head_on_are_gridlock() {
    let failure = board("o o o o").flow((1, 0), (1, -1), 1, 4.0).flow((1, -1), (1, 0), 1, 4.0).loses();
    assert_eq!((failure.cause, failure.cells), (Cause::Gridlock, vec![at(1, 2), at(1, 3)]));
    assert!(failure.why.contains("head-on"));
}

#[test]
fn congestion_points_at_the_junction_that_holds_up_the_queue() {
    for (west, north) in [("o", "o"), ("S", "S"), ("o", "Y"), ("1", "2")] {
        for seed in 0..8 {
            let busy = crossing(west, north).flow((8, 0), (8, -1), 90, 2.5).flow((0, 8), (-1, 8), 90, 2.5);
            let failure = busy.jitter(800, seed).report().failure.unwrap();
            assert_eq!((failure.cause, failure.cells), (Cause::Congestion, vec![at(8, 8)]));
        }
    }
}

#[test]
fn a_light_that_is_never_green_ends_the_run_and_is_blamed() {
    let failure = board("o 1 o").greens(&[0.0]).flow((1, 0), (1, -1), 1, 4.0).loses();
    assert_eq!(failure.why, "The light at row 1, column 2 never turns green.");
}

#[test]
fn a_waiting_car_says_what_for() {
    let lit =
        crossing("2", "1").greens(&[30.0, 8.0]).flow((8, 0), (8, -1), 2, 2.0).flow((0, 8), (-1, 8), 1, 4.0);
    let mut simulation = Simulation::new(&lit.level, &lit.design);
    (0..200).for_each(|_| simulation.step());
    let said: Vec<String> =
        simulation.cars().map(|car| explain_wait(&lit.level, &simulation, &car)).collect();
    assert_eq!(said, ["Waiting for green.", "Queuing behind a red car."]);
}

#[test]
fn doubtful_designs_get_warnings_and_sound_ones_none() {
    use AdviceKind::*;
    let east = |picture| board(picture).flow((1, 0), (1, -1), 1, 4.0);
    let crossed =
        |west, north| crossing(west, north).flow((8, 0), (8, -1), 1, 4.0).flow((0, 8), (-1, 8), 1, 4.0);
    for (board, expected) in [
        (east("o . o"), vec![(NoRoute, vec![at(1, 1)])]),
        (east("o o").flow((1, -1), (1, 0), 1, 4.0), vec![(HeadOn, vec![at(1, 1), at(1, 2)])]),
        (east("o >v\n. ."), vec![(ArrowToNowhere, vec![at(1, 2)])]),
        (east("1 o").greens(&[0.0]), vec![(NeverGreen, vec![at(1, 1)])]),
        (east("S o\nY ."), vec![(IdleControl, vec![at(1, 1)]), (IdleControl, vec![at(2, 1)])]),
        (crossed("1", "1"), vec![(CrossingGreens, vec![at(7, 8), at(8, 7)])]),
        (crossed("1", "2"), vec![]),
        (crossed("S", "Y"), vec![]),
    ] {
        let found: Vec<_> =
            advice(&board.level, &board.design).into_iter().map(|it| (it.kind, it.cells)).collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn a_bend_without_an_arrow_is_told_from_a_road_that_ends() {
    let failure = board("o o .\n. o o").flow((1, 0), (2, -1), 1, 4.0).loses();
    assert_eq!(failure.why, "The red cars can't reach their flag: no arrow turns them at row 1, column 2.");
}

#[test]
fn the_remedy_fits_the_fault_and_the_tools_on_offer() {
    let east = |picture| board(picture).flow((1, 0), (1, -1), 1, 4.0);
    let busy =
        |west, north| crossing(west, north).flow((8, 0), (8, -1), 90, 2.0).flow((0, 8), (-1, 8), 90, 2.0);
    let side_road = |sign| crossing("o", sign).flow((8, 0), (8, -1), 90, 1.5).flow((0, 8), (-1, 8), 20, 3.0);
    let bare = |mut board: Board| {
        board.level.tools.clear();
        board
    };
    let unlit = |mut board: Board| {
        board.level.tools.remove(&Tool::Light);
        board
    };
    let mut two_signals = east("o 1 o o o").flow((1, 0), (1, -1), 30, 2.0);
    let phases = [(10, vec![at(1, 4)]), (300, vec![])]
        .map(|(duration, green)| Phase { duration, green: green.into_iter().collect() });
    let slow = Signal { lights: [at(1, 4)].into(), phases: phases.into(), ..Signal::default() };
    two_signals.design.signals.push(slow);
    for (board, remedy) in [
        (east("o . o"), "Drag a road from there"),
        (east("o o . o\n. o o o"), "A bend needs an arrow"),
        (east("o # o"), "There is no way on"),
        (east("o < o"), "Turn the arrows round"),
        (east("o o").flow((1, -1), (1, 0), 1, 4.0), "Each direction needs a lane"),
        (busy("o", "o"), "Without signs or lights"),
        (bare(busy("o", "o")), "Drivers crawl where roads meet"),
        (busy("S", "S"), "Every car halts"),
        (side_road("S"), "The busier road leaves too few gaps"),
        (unlit(side_road("Y")), "The busier road leaves too few gaps"),
        (side_road("Y"), "Cars that yield need gaps"),
        (busy("1", "1"), "That light is green together"),
        (busy("1", "2"), "Give that approach more"),
        (busy("1", "2").greens(&[2.0, 2.0]), "Every change of the lights costs time"),
        (two_signals, "Set the offsets"),
    ] {
        let said = board.loses().remedy;
        assert!(said.starts_with(remedy), "{said:?} is not {remedy:?}");
    }
}

#[test]
fn a_bridge_is_suggested_only_for_a_plain_crossing_on_a_level_that_offers_one() {
    let busy = || crossing("1", "2").flow((8, 0), (8, -1), 90, 2.0).flow((0, 8), (-1, 8), 90, 2.0);
    let mut withheld = busy();
    withheld.level.tools.remove(&Tool::Bridge);
    let merge = board(". v .\n> > >").flow((2, 0), (2, -1), 90, 2.0).flow((0, 2), (2, -1), 90, 2.0);
    assert_eq!(
        [busy(), withheld, merge].map(|board| board.loses().remedy.contains("bridge")),
        [true, false, false]
    );
}

#[test]
fn a_level_s_own_arrow_that_no_car_follows_is_no_head_on_meeting() {
    let street = board("< <").all_prebuilt().flow((1, 0), (1, -1), 1, 4.0);
    let reversed = street.after(greenwave_traffic::edit::Edit::Stroke { cells: line(&[(1, 0), (1, 3)]) });
    assert_eq!(advice(&reversed.level, &reversed.design), []);
    let both_ways = reversed.flow((1, -1), (1, 0), 1, 4.0);
    assert_eq!(advice(&both_ways.level, &both_ways.design)[0].kind, AdviceKind::HeadOn);
}

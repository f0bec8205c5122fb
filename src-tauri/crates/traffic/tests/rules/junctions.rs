use greenwave_traffic::analysis::Cause;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::junction::junctions;
use greenwave_traffic::sim::{Lamp, Simulation};
use greenwave_traffic::*;

use crate::board::*;

fn one_car_each(crossing: Board) -> Board {
    crossing.flow((8, 0), (8, -1), 1, 4.0).flow((0, 8), (-1, 8), 1, 4.0)
}

/// Late traffic from every side, which makes the whole box a junction.
fn full_box(marks: [&str; 4], board: impl Fn(Board) -> Board) -> Board {
    let late = |board: Board, side: usize| {
        board.flow(ENTRANCES[side], EXITS[(side + 2) % 4], 1, 4.0).starting(200.0 + 30.0 * side as f64)
    };
    (0..4).fold(board(two_way_crossing(marks)), late)
}

fn order(board: &Board, cell: Cell) -> Vec<usize> {
    board.arrivals(cell).into_iter().map(|(route, _)| route).collect()
}

#[test]
fn drivers_crawl_through_an_uncontrolled_crossing() {
    assert_eq!(one_car_each(crossing("o", "o")).starting(30.0).slowest(0), 0.6);
}

#[test]
fn a_yielding_car_gives_way_and_the_priority_car_keeps_its_speed() {
    let close = crossing("o", "Y").flow((0, 8), (-1, 8), 1, 4.0).flow((8, 0), (8, -1), 1, 4.0).starting(1.5);
    assert_eq!((order(&close, at(8, 8)), close.slowest(1)), (vec![1, 0], 2.0));
    let far = close.starting(3.0);
    assert_eq!((order(&far, at(8, 8)), far.slowest(0), far.slowest(1)), (vec![0, 1], 2.0, 2.0));
}

#[test]
fn a_car_at_a_stop_sign_halts_for_a_second_even_when_nothing_is_coming() {
    let frames = one_car_each(crossing("S", "o")).starting(30.0).watch();
    assert_eq!(frames.iter().flatten().filter(|car| car.route == 0 && car.speed == 0.0).count(), 11);
}

#[test]
fn equals_that_cross_halt_and_take_turns_only_when_they_meet() {
    let merge = board("o 1 v 1 o\n. . o . .").flow((1, 0), (-1, 3), 1, 4.0).flow((1, -1), (-1, 3), 1, 4.0);
    for equals in [one_car_each(crossing("Y", "Y")), one_car_each(crossing("1", "1")), merge] {
        assert_eq!([equals.slowest(0), equals.slowest(1)], [2.0, 0.0]);
        assert_eq!(equals.starting(30.0).wins().worst_delay, 0.0);
    }
}

#[test]
fn four_cars_that_reach_an_all_way_stop_or_yield_together_all_get_through() {
    for sign in ["S", "Y"] {
        for turn in 1..=3 {
            assert_eq!(from_all_sides(two_way_crossing([sign; 4]), turn, 1, 4.0).wins().arrived, 4);
        }
    }
}

#[test]
fn without_controls_the_same_four_cars_lock_the_box() {
    let failure = from_all_sides(two_way_crossing([""; 4]), 2, 1, 4.0).loses();
    assert_eq!(
        (failure.cause, failure.cells),
        (Cause::Gridlock, vec![at(5, 5), at(6, 5), at(6, 6), at(5, 6)])
    );
}

#[test]
fn opposing_turners_do_not_block_each_other() {
    for marks in [["S"; 4], ["Y"; 4], ["1", "2", "1", "2"]] {
        let turners =
            |it: Board| it.flow(ENTRANCES[0], EXITS[1], 4, 9.0).flow(ENTRANCES[2], EXITS[3], 4, 9.0);
        full_box(marks, turners).wins();
    }
}

#[test]
fn on_green_the_turner_gives_way_to_oncoming_traffic() {
    let both = full_box(["1", "2", "1", "2"], |it| {
        it.flow(ENTRANCES[0], EXITS[1], 1, 4.0).flow(ENTRANCES[2], EXITS[0], 1, 4.0).starting(0.5)
    });
    assert_eq!((&order(&both, at(6, 6))[..2], both.slowest(1)), (&[1, 0][..], 2.0));
}

#[test]
fn oncoming_traffic_does_not_starve_a_turner() {
    let busy = full_box(["1", "2", "1", "2"], |it| {
        it.flow(ENTRANCES[0], EXITS[1], 1, 4.0).starting(10.0).flow(ENTRANCES[2], EXITS[0], 25, 2.4)
    });
    let before_the_turner = order(&busy.greens(&[12.0, 1.0]), at(6, 6)).iter().position(|&route| route == 0);
    assert!((6..13).contains(&before_the_turner.unwrap()), "{before_the_turner:?}");
}

#[test]
fn a_turner_caught_by_a_phase_change_clears_before_the_cross_traffic_enters() {
    let is_in_box = |cell: Cell| (5..=6).contains(&cell.row) && (5..=6).contains(&cell.column);
    let mut caught = 0;
    for start in 0..30 {
        let lit = full_box(["1", "2", "1", "2"], |it| {
            let cross_traffic = it.flow(ENTRANCES[3], EXITS[1], 1, 4.0);
            cross_traffic.flow(ENTRANCES[0], EXITS[1], 1, 4.0).starting(f64::from(start) / 10.0)
        });
        lit.wins();
        for (time, cars) in lit.watch().iter().enumerate() {
            assert!(cars.iter().filter(|car| is_in_box(car.cell)).count() <= 1);
            caught += usize::from(time == 90 && cars.iter().any(|car| car.route == 1 && is_in_box(car.cell)));
        }
    }
    assert!(caught > 0);
}

#[test]
fn a_car_goes_on_at_amber_only_if_it_is_over_the_line_before_the_red() {
    let mut went_on_amber = 0;
    for green in 70..100 {
        let lit = one_car_each(crossing("1", "2").greens(&[f64::from(green) / 10.0, 8.0]));
        lit.wins();
        let mut simulation = Simulation::new(&lit.level, &lit.design);
        while simulation.ending().is_none() {
            let column =
                |simulation: &Simulation| simulation.cars().find(|car| car.route == 0).map(|car| car.column);
            let before = column(&simulation);
            simulation.step();
            if before <= Some(7.0) && column(&simulation) > Some(7.0) {
                let (_, lamp) = simulation.lamps().find(|(cell, _)| *cell == at(8, 7)).unwrap();
                assert_ne!(lamp, Lamp::Red);
                went_on_amber += usize::from(lamp == Lamp::Amber);
            }
        }
    }
    assert!(went_on_amber > 0);
}

#[test]
fn a_merge_between_equals_takes_turns() {
    for mark in ["o", "S", "Y"] {
        let merge = board(&format!("o o o o {mark} v {mark} o o o o\n. . . . . o . . . . ."));
        let merge = merge.flow((1, 0), (-1, 6), 6, 2.0).flow((1, -1), (-1, 6), 6, 2.0);
        assert_eq!(order(&merge, at(1, 6)), [0, 1].repeat(6), "{mark}");
    }
}

#[test]
fn a_sign_keeps_the_box_clear_and_no_control_does_not() {
    let stands_in_box = |mark| {
        let held_up = board(&format!(". . o . .\no {mark} o 2 o\n. . o . .")).greens(&[20.0, 20.0]);
        let frames =
            held_up.flow((2, 0), (2, -1), 3, 4.0).flow((0, 3), (-1, 3), 1, 4.0).starting(60.0).watch();
        frames.iter().flatten().any(|car| car.cell == at(2, 3) && car.speed == 0.0)
    };
    assert_eq!(["o", "S", "Y", "12"].map(stands_in_box), [true, false, false, false]);
}

fn shapes() -> Vec<(&'static str, Board)> {
    let merge = board(". . v .\no o > o").flow((2, 0), (2, -1), 6, 9.0).flow((0, 3), (2, -1), 6, 9.0);
    let t_junction = board("< < <v < <  <\n> > >v >^ > >\n. . v ^ . .\n. . v ^ . .")
        .flow((1, -1), (-1, 3), 5, 14.0)
        .flow((2, 0), (2, -1), 5, 14.0)
        .flow((-1, 4), (1, 0), 5, 14.0);
    let roundabout = board(
        ". . . . v ^  . . . .
         . . . . v ^  . . . .
         . . . . v ^  . . . .
         . . . v < <^ < . . .
         < < < <v # # ^ < < <
         > > > v # #  ^> > > >
         . . . > >v > ^ . . .
         . . . . v ^  . . . .
         . . . . v ^  . . . .
         . . . . v ^  . . . .",
    );
    let one_cell_apart = board(". . o . o . .\n. . o . o . .\no o o o o o o\n. . o . o . .\n. . o . o . .")
        .flow((3, 0), (3, -1), 5, 10.0)
        .flow((0, 3), (-1, 3), 5, 10.0)
        .flow((-1, 5), (0, 5), 5, 10.0);
    let at_a_gate = board("o . .\no o o\no . .").flow((2, 0), (2, -1), 6, 9.0).flow((0, 1), (-1, 1), 6, 9.0);
    vec![
        ("merge", merge),
        ("T-junction", t_junction),
        ("crossing with turners", from_all_sides(two_way_crossing([""; 4]), 1, 4, 24.0)),
        ("roundabout", from_all_sides(roundabout, 2, 4, 20.0)),
        ("one cell apart", one_cell_apart),
        ("at a gate", at_a_gate),
    ]
}

#[test]
fn every_control_works_on_every_shape() {
    for (name, shape) in shapes() {
        let found = junctions(&shape.level, &shape.design);
        assert!(!found.is_empty(), "{name}");
        for sign in [Sign::Stop, Sign::Yield] {
            let mut signed = shape.clone();
            signed.design.signs.extend(found.iter().flat_map(|it| &it.approaches).map(|it| (it.cell, sign)));
            println!("{name}, {sign:?}");
            signed.wins();
        }
        let mut lit = shape.clone();
        for junction in &found {
            lit.design =
                Edit::InstallSignal { cell: junction.cells[0] }.apply(&lit.level, &lit.design).unwrap();
        }
        println!("{name}, lights");
        assert_eq!(lit.design.signals.len(), found.len());
        lit.wins();
    }
}

#[test]
fn the_default_plan_pairs_opposite_approaches_and_follows_the_traffic() {
    let mut busy = from_all_sides(two_way_crossing([""; 4]), 2, 10, 9.0);
    busy.level.flows[1].interval_ms = 4500;
    let signal = Signal::for_junction(&junctions(&busy.level, &busy.design)[0]);
    let phases = [(50, [at(4, 5), at(7, 6)]), (100, [at(5, 7), at(6, 4)])];
    assert_eq!(signal.phases, phases.map(|(duration, green)| Phase { duration, green: green.into() }));
}

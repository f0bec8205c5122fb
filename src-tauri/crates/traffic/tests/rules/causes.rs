//! Puts the explanations of losses to the test by experiment. `--nocapture` prints the figures that docs/traffic.md
//! quotes.

use std::collections::{BTreeMap, BTreeSet};

use greenwave_traffic::analysis::{Cause, Culprit, Failure};
use greenwave_traffic::junction::junctions;
use greenwave_traffic::sim::{CarId, CarState, Simulation, Wait};
use greenwave_traffic::*;

use crate::board::*;
use crate::messy::messy_board;

const LOSSES: usize = 2000;
/// Longer than any signal's cycle, and than any driver waits to be let in.
const FOR_GOOD: Ticks = 3000;

/// A random board with one entrance for each colour, and enough traffic to jam.
fn busy_board(seed: u64) -> Board {
    let mut town = messy_board(seed, 16);
    for flow in &mut town.level.flows {
        flow.entrances.truncate(1);
        (flow.count, flow.interval_ms) = (4 * flow.count, flow.interval_ms * 2 / 3);
    }
    town
}

fn cars(simulation: &Simulation) -> BTreeMap<CarId, CarState> {
    simulation.cars().map(|car| (car.id, car)).collect()
}

/// Whether the cars of the entrance lose on a straight road with nothing else on it.
fn loses_on_a_bare_road(town: &Board, entrance: Cell) -> bool {
    let mut bare = board(&"o ".repeat(30));
    bare.level.seed = town.level.seed;
    // The other colours stay without cars, since a colour's place in the list picks its jitter.
    bare.level.flows = town.level.flows.clone();
    for flow in &mut bare.level.flows {
        flow.count *= u32::from(flow.entrances == [entrance]);
        (flow.entrances, flow.exit) = (vec![at(1, 0)], at(1, 31));
    }
    bare.report().failure.is_some()
}

/// Whether cars spent a second or more at these cells crawling, or waiting for something other than the car ahead.
fn held_cars_up(town: &Board, cells: &[Cell]) -> bool {
    let found = junctions(&town.level, &town.design).into_iter().filter(|it| it.cells == cells);
    let approaches = found.flat_map(|it| it.approaches).map(|it| it.cell);
    // Where cars also leave by a gate, those coming in wait one cell further out.
    let waiting_place =
        |cell: Cell| town.level.inward(cell).map_or(cell, |inward| cell.step(inward.opposite()));
    let place: BTreeSet<Cell> =
        cells.iter().copied().chain(approaches).flat_map(|cell| [cell, waiting_place(cell)]).collect();
    let is_held = |car: &CarState| match car.wait {
        None => car.speed == 0.6,
        Some(wait) => !matches!(wait, Wait::Queue(_) | Wait::NoRoom(_)),
    };
    let (mut simulation, mut held) = (Simulation::new(&town.level, &town.design), 0);
    while simulation.ending().is_none() && held < 10 {
        simulation.step();
        held += simulation.cars().filter(|car| place.contains(&car.cell) && is_held(car)).count();
    }
    held >= 10
}

/// Lets the traffic go on after the loss, and looks for cars that wait for one another in a ring for good. Says
/// whether there are any, and whether they already stood there at the loss.
fn lasting_ring(town: &Board) -> (bool, bool) {
    let mut simulation = Simulation::new(&town.level, &town.design);
    simulation.finish();
    let at_loss = cars(&simulation);
    (0..FOR_GOOD).for_each(|_| simulation.step_on());
    let later = cars(&simulation);
    let mut waits: BTreeMap<CarId, BTreeSet<CarId>> = BTreeMap::new();
    for _ in 0..FOR_GOOD / 10 {
        (0..10).for_each(|_| simulation.step_on());
        // A car at a red says only that it waits for the light, so one look is not enough.
        for (car, other) in simulation.cars().filter_map(|car| Some((car.id, car.wait?.other()?))) {
            waits.entry(car).or_default().insert(other);
        }
    }
    let last = cars(&simulation);
    let has_ring = |since: &BTreeMap<CarId, CarState>| {
        let stood = |car: &CarState| {
            since.get(&car.id).is_some_and(|it| (it.row, it.column) == (car.row, car.column))
        };
        let mut stuck: BTreeSet<CarId> = last.values().filter(|car| stood(car)).map(|car| car.id).collect();
        // Take away the cars that wait for no other stuck car. Any that are left wait in a ring.
        let waits_for_none =
            |car: &CarId, stuck: &BTreeSet<CarId>| waits.get(car).is_none_or(|it| it.is_disjoint(stuck));
        while let Some(car) = stuck.iter().copied().find(|car| waits_for_none(car, &stuck)) {
            stuck.remove(&car);
        }
        !stuck.is_empty()
    };
    (has_ring(&later), has_ring(&at_loss))
}

fn holds(town: &Board, failure: &Failure) -> bool {
    let (ends_in_ring, stood_in_ring) = lasting_ring(town);
    let is_true = match failure.culprit {
        Culprit::Ring => ends_in_ring,
        Culprit::Demand => loses_on_a_bare_road(town, failure.cells[0]),
        Culprit::Junction | Culprit::Control => held_cars_up(town, &failure.cells),
        _ => !failure.certain,
    };
    is_true
        && (failure.cause == Cause::Gridlock || !stood_in_ring)
        && failure.certain != failure.why.contains("not certain")
}

#[test]
fn the_explanations_of_random_losses_are_true() {
    // A broken route needs no experiment, and the property tests cover it.
    let towns = (0..).map(|seed| (seed, busy_board(seed)));
    let routed = towns.filter(|(_, town)| town.routes().iter().all(|route| route.is_connected()));
    let losses = routed.filter_map(|(seed, town)| Some((seed, town.report().failure?, town))).take(LOSSES);
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    let (mut unsure, mut untrue) = (0, Vec::new());
    for (seed, failure, town) in losses {
        *counts.entry(format!("{:?}", failure.culprit)).or_default() += 1;
        unsure += usize::from(!failure.certain);
        untrue.extend((!holds(&town, &failure)).then_some((seed, failure.why)));
    }
    println!("{counts:?}; {unsure} say that they are not certain; {} are untrue: {untrue:#?}", untrue.len());
    assert!(["Demand", "Junction", "Control", "Ring"].iter().all(|&culprit| counts[culprit] >= 50));
    assert!(100 * untrue.len() <= LOSSES);
}

#[test]
fn of_two_junctions_the_one_that_is_too_slow_is_blamed_with_its_queue_at_its_worst() {
    let street = board(
        ". . . Y . . . . . . 2 . .
         o o o o o o o o o 1 o o o
         . . . o . . . . . . o . .",
    );
    let side_roads = street.flow((0, 4), (-1, 4), 1, 15.0).flow((0, 11), (-1, 11), 3, 15.0);
    let failure = side_roads.flow((2, 0), (2, -1), 40, 3.0).greens(&[4.0, 12.0]).loses();
    assert_eq!((failure.culprit, failure.certain, failure.cells), (Culprit::Junction, true, vec![at(2, 11)]));
    let queue = failure.queue.unwrap();
    assert!(queue.cars >= 8 && queue.time <= failure.time, "{queue:?}");
}

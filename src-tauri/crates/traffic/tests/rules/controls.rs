//! What each control is good for. `--nocapture` prints the figures that docs/traffic.md quotes.

use greenwave_traffic::sim::Simulation;
use greenwave_traffic::time::seconds;

use crate::board::*;

const SEEDS: std::ops::Range<u64> = 0..5;

fn with_traffic(crossing: Board, cars: [(u32, f64); 2], seed: u64) -> Board {
    let [(main, every), (side, side_every)] = cars;
    crossing.flow((8, 0), (8, -1), main, every).flow((0, 8), (-1, 8), side, side_every).jitter(800, seed)
}

/// The most cars a minute, on both streets together, with which every seed still wins.
fn capacity(crossing: &Board) -> u32 {
    let wins = |rate: u32| {
        let flow = (100, 120.0 / f64::from(rate));
        SEEDS.into_iter().all(|seed| with_traffic(crossing.clone(), [flow, flow], seed).report().is_won())
    };
    (10..).take_while(|&rate| wins(rate)).last().unwrap()
}

#[test]
fn stop_signs_beat_no_control_and_lights_beat_stop_signs() {
    let none = capacity(&crossing("o", "o"));
    let stop = capacity(&crossing("S", "S"));
    let lights = [5.0, 8.0, 12.0].map(|green| capacity(&crossing("1", "2").greens(&[green, green])));
    let both_green = capacity(&crossing("1", "1"));
    println!(
        "cars a minute: no control {none}, all-way stop {stop}, lights {lights:?}, both green {both_green}"
    );
    assert!(10 * stop >= 11 * none);
    assert!(10 * lights.iter().max().unwrap() >= 13 * stop);
    assert!(both_green <= stop && capacity(&crossing("Y", "Y")) <= stop);
}

/// Two streets that are long enough to hold 100 cars each cross near their ends.
fn standing_queues(green: f64, seed: u64) -> Board {
    const SIDE: i32 = 110;
    const LINE: i32 = SIDE - 2;
    let mark = |row, column| match (row, column) {
        _ if (row, column) == (LINE, LINE - 1) => "1",
        _ if (row, column) == (LINE - 1, LINE) => "2",
        (LINE, _) | (_, LINE) => "o",
        _ => ".",
    };
    let line = |row| (1..=SIDE).map(|column| mark(row, column)).collect::<Vec<_>>().join(" ");
    let streets = board(&(1..=SIDE).map(line).collect::<Vec<_>>().join("\n")).greens(&[green, green]);
    streets.flow((LINE, 0), (LINE, -1), 100, 2.0).flow((0, LINE), (-1, LINE), 100, 2.0).jitter(0, seed)
}

/// Cars a minute on both streets together, from the 20th car to arrive to the 180th, while both have a queue.
fn carried(green: f64) -> f64 {
    let rate = |seed| {
        let Board { level, design } = standing_queues(green, seed);
        let mut simulation = Simulation::new(&level, &design);
        let [first, last] = [20, 180].map(|cars| {
            while simulation.totals().arrived < cars {
                assert_eq!(simulation.ending(), None, "with greens of {green} s");
                simulation.step();
            }
            seconds(simulation.time())
        });
        160.0 * 60.0 / (last - first)
    };
    SEEDS.map(rate).sum::<f64>() / SEEDS.count() as f64
}

#[test]
fn a_longer_green_carries_more_cars() {
    let greens: Vec<f64> = (6..=24).map(|halves| f64::from(halves) / 2.0).chain([15.0, 20.0, 30.0]).collect();
    let mut best: f64 = 0.0;
    let dips = greens.into_iter().map(carried).map(|rate| {
        best = best.max(rate);
        1.0 - rate / best
    });
    let worst_dip = dips.fold(0.0, f64::max);
    let short = carried(1.0).max(carried(2.0)) / carried(15.0);
    println!(
        "a longer green loses at most {:.1}%; 1 or 2 s carry {:.0}% of 15 s",
        100.0 * worst_dip,
        100.0 * short
    );
    // tests/benchmarks/green_times.py adds SUMO's row to this table.
    let shown = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0, 30.0];
    println!("| Green, s | {} |", shown.map(|green| green.to_string()).join(" | "));
    println!("|---|{}", "---|".repeat(shown.len()));
    println!("| Greenwave | {} |", shown.map(|green| format!("{:.1}", carried(green))).join(" | "));
    assert!(worst_dip <= 0.06 && short <= 0.75);
}

#[test]
fn a_yield_sign_is_best_for_a_quiet_side_road() {
    let delay = |crossing: Board| {
        let run = |seed| with_traffic(crossing.clone(), [(100, 4.0), (27, 15.0)], seed).report().mean_delay;
        SEEDS.map(run).sum::<f64>() / SEEDS.count() as f64
    };
    let lights = [5.0, 8.0, 12.0].map(|green| delay(crossing("1", "2").greens(&[green, green])));
    let (yielding, stop) = (delay(crossing("o", "Y")), delay(crossing("S", "S")));
    println!("mean delay: yield {yielding:.1}, lights {lights:.1?}, all-way stop {stop:.1}");
    assert!(lights.iter().all(|&lights| yielding < lights) && yielding < stop);
}

#[test]
fn an_adaptive_signal_wastes_less_green() {
    let fixed = with_traffic(crossing("1", "2").greens(&[20.0, 20.0]), [(30, 5.0), (5, 30.0)], 1);
    let mut adaptive = fixed.clone();
    adaptive.design.signals[0].adaptive = true;
    assert!(adaptive.wins().mean_delay < fixed.wins().mean_delay / 2.0);
}

#[test]
fn a_bridge_costs_no_time_at_all() {
    let mut bridged = crossing("o", "o").flow((8, 0), (8, -1), 30, 1.5).flow((0, 8), (-1, 8), 30, 1.5);
    bridged.design.roads.get_mut(&at(8, 8)).unwrap().bridge = true;
    assert_eq!(bridged.wins().worst_delay, 0.0);
}

#[test]
fn the_right_offset_makes_a_green_wave() {
    let delay = |offset| {
        let mut street =
            board("o 1 o o o o o o o o o o o o o o").flow((1, 0), (1, -1), 10, 12.0).starting(7.0);
        let mut first = street.design.signals.remove(0);
        first.phases[0].duration = 30;
        first.phases.push(greenwave_traffic::Phase { duration: 70, green: [].into() });
        let mut second = first.clone();
        (second.lights, second.phases[0].green, second.offset) =
            ([at(1, 14)].into(), [at(1, 14)].into(), offset);
        street.design.signals = vec![first, second];
        street.wins().mean_delay
    };
    assert_eq!(delay(60), 0.0);
    assert!(delay(0) > 4.0);
}

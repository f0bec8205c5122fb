//! What a player is told while building: arrivals, loads, delays, diagrams, and copied timing.

use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::{Arrivals, Diagram, Forecast, run};
use greenwave_traffic::generate::{Difficulty, generate};
use greenwave_traffic::sim::Simulation;
use greenwave_traffic::time::{seconds, ticks};
use greenwave_traffic::{Cell, Direction, Phase, Signal};

use crate::board::{Board, at, board};

fn forecast(Board { level, design }: &Board, route: Option<usize>) -> Forecast {
    Forecast::new(level, design, route, &AtomicBool::new(false)).unwrap()
}

fn signal(phases: &[(f64, &[Cell])]) -> Signal {
    let phase = |&(green, lights): &(f64, &[Cell])| Phase {
        duration: ticks(green),
        green: lights.iter().copied().collect(),
    };
    let phases: Vec<Phase> = phases.iter().map(phase).collect();
    let lights = phases.iter().flat_map(|phase| phase.green.clone()).collect();
    Signal { lights, phases, ..Signal::default() }
}

/// An avenue over two side streets, eight cells apart. Its three cars come while the first light is green.
fn avenue(offset: f64) -> Board {
    let mut avenue = board(
        ". . o . . . . . . . o .
         o o o o o o o o o o o o
         . . o . . . . . . . o .",
    )
    .flow((2, 0), (2, -1), 3, 1.5)
    .flow((0, 3), (-1, 3), 2, 30.0)
    .flow((-1, 11), (0, 11), 2, 30.0);
    avenue.design.signals = vec![
        signal(&[(11.0, &[at(2, 2)]), (7.0, &[at(1, 3)])]),
        Signal { offset: ticks(offset), ..signal(&[(11.0, &[at(2, 10)]), (7.0, &[at(3, 11)])]) },
    ];
    avenue
}

fn standing_cars(diagram: &Diagram) -> usize {
    let stands = |pair: &[(f64, f64)]| pair[1].0 - pair[0].0 > 1.0 && pair[1].1 - pair[0].1 < 0.3;
    diagram.cars.iter().filter(|car| car.points.windows(2).any(stands)).count()
}

#[test]
fn arrivals_are_when_cars_reach_their_entrance_and_waves_of_a_colour_share_a_row() {
    let mut street =
        board("o o o").flow((1, 0), (1, -1), 3, 2.0).flow((1, 0), (1, -1), 2, 1.0).starting(63.0);
    street = street.flow((1, -1), (1, 0), 1, 1.0);
    let Arrivals { seconds, streams, .. } = Arrivals::new(&street.level);
    assert_eq!((seconds, streams.len()), (69.0, 2));
    assert_eq!(streams[0].marks, [(5.0, 1), (7.0, 1), (9.0, 1), (68.0, 1), (69.0, 1)]);
    assert_eq!((streams[0].load.cars, streams[0].load.busiest_minute), (5, 3));
    assert_eq!((streams[1].flow, streams[1].entrance), (2, at(1, 4)));
}

#[test]
fn arrivals_show_when_walkers_set_out_and_crossings_are_shut() {
    let town = board("H . H .\no o o o").flow((2, 0), (2, -1), 1, 4.0).walkers(at(1, 1), at(1, 3), 3, 14.0);
    let town = town.railway(greenwave_traffic::railway::Track::Column(4), 4.0, 20.0, 6.0);
    let Arrivals { seconds, walkers, closures, .. } = Arrivals::new(&town.level);
    assert_eq!((seconds, walkers), (28.0, vec![vec![(0.0, 1), (14.0, 1), (28.0, 1)]]));
    assert_eq!(closures, [[(4.0, 10.0), (24.0, 28.0)]]);
}

#[test]
fn a_day_of_arrivals_takes_few_marks_and_loses_no_car() {
    let street = board("o o o").flow((1, 0), (1, -1), 20_000, 4.0);
    let stream = &Arrivals::new(&street.level).streams[0];
    assert!(stream.marks.len() <= 600);
    assert_eq!(stream.marks.iter().map(|(_, cars)| cars).sum::<u32>(), 20_000);
    assert_eq!(stream.load.busiest_minute, 15);
}

#[test]
fn loads_take_no_run() {
    let Board { level, design } = avenue(0.0);
    let forecast = Forecast::without_running(&level, &design, &AtomicBool::new(false)).unwrap();
    let loads: Vec<_> =
        forecast.approaches.iter().map(|it| (it.cell, it.heading, it.load.cars, it.holdups)).collect();
    let expected = [
        (at(1, 3), Direction::Down, 2, None),
        (at(2, 2), Direction::Right, 3, None),
        (at(2, 10), Direction::Right, 3, None),
        (at(3, 11), Direction::Up, 2, None),
    ];
    assert_eq!((forecast.report, loads), (None, expected.into()));
}

#[test]
fn delay_and_queue_are_those_of_the_approach_at_which_cars_wait() {
    let holdups = |offset| {
        let approaches = forecast(&avenue(offset), None).approaches;
        [1, 2].map(|index| approaches[index].holdups.unwrap()).map(|it| (it.delay > 1.0, it.queue))
    };
    assert_eq!(holdups(4.0), [(false, 0), (false, 0)]);
    assert_eq!(holdups(17.0), [(false, 0), (true, 3)]);
}

#[test]
fn a_forecast_reports_what_the_run_does_and_its_approaches_account_for_the_delay() {
    for seed in 0..12 {
        let made = generate(seed, Difficulty::Hard);
        let (level, mut design) = (made.level, made.design);
        let won = forecast(&Board { level: level.clone(), design: design.clone() }, Some(0));
        let report = won.report.unwrap();
        assert_eq!(report, run(&level, &design));
        let lost: f64 =
            won.approaches.iter().map(|it| it.holdups.unwrap().delay * f64::from(it.load.cars)).sum();
        // A run also counts the time before a car has room to appear, and rounds each car's delay up to a step.
        let mean = lost / f64::from(report.cars);
        assert!(
            (0.8 * report.mean_delay - 0.2..report.mean_delay + 0.1).contains(&mean),
            "{mean} of {report:?}"
        );

        design.signals.clear();
        design.signs.clear();
        let bare = Board { level, design };
        assert_eq!(forecast(&bare, Some(0)).report, Some(bare.report()));
    }
}

#[test]
fn a_diagram_shows_the_greens_and_whether_cars_ride_them() {
    let [wave, against] = [4.0, 17.0].map(|offset| forecast(&avenue(offset), Some(0)).diagram.unwrap());
    let lights: Vec<_> =
        wave.lights.iter().map(|it| (it.cell, it.distance, it.signal, &it.greens[..2])).collect();
    let expected = [
        (at(2, 2), 2.5, 0, &[(0.0, 11.0), (20.0, 31.0)][..]),
        (at(2, 10), 10.5, 1, &[(4.0, 15.0), (24.0, 35.0)][..]),
    ];
    assert_eq!(lights, expected);
    assert_eq!((wave.cars.len(), standing_cars(&wave), standing_cars(&against)), (3, 0, 3));
    assert_eq!(wave.times, against.times);
}

#[test]
fn a_line_is_where_its_car_was() {
    let avenue = avenue(17.0);
    let diagram = forecast(&avenue, Some(0)).diagram.unwrap();
    let mut run = Simulation::new(&avenue.level, &avenue.design);
    let mut compared = 0;
    while run.ending().is_none() {
        run.step();
        let time = seconds(run.time());
        let Some(car) = run.cars().find(|car| car.id.0 == 0) else { continue };
        let Some([from, to]) =
            diagram.cars[0].points.array_windows().find(|[a, b]| (a.0..=b.0).contains(&time))
        else {
            continue;
        };
        let drawn = from.1 + (to.1 - from.1) * (time - from.0) / (to.0 - from.0);
        assert!((drawn - car.column).abs() < 0.1, "{drawn} for {} at {time} s", car.column);
        compared += 1;
    }
    assert!(compared > 100 && diagram.cars[0].points.len() < 25);
}

#[test]
fn another_colour_is_drawn_while_it_shares_the_road() {
    let merge = board(
        ". Yv . .
         > >  > >",
    );
    let merge = merge.flow((2, 0), (2, -1), 1, 1.0).flow((0, 2), (2, -1), 1, 1.0).starting(9.0);
    let diagram = forecast(&merge, Some(0)).diagram.unwrap();
    let starts: Vec<_> = diagram.cars.iter().map(|car| (car.flow, car.points[0].1.round())).collect();
    assert_eq!((starts, diagram.crossings), (vec![(0, -3.0), (1, 2.0)], vec![1.5]));
}

#[test]
fn a_forecast_can_be_cancelled_and_a_route_that_is_not_there_has_no_diagram() {
    let avenue = avenue(0.0);
    assert_eq!(Forecast::new(&avenue.level, &avenue.design, None, &AtomicBool::new(true)), None);
    assert_eq!(forecast(&avenue, Some(3)).diagram, None);
}

#[test]
fn copied_timing_goes_by_the_way_that_lights_face_and_leaves_the_offset() {
    let Board { level, design } = avenue(4.0);
    let model = Signal { adaptive: true, ..signal(&[(5.0, &[at(1, 3)]), (2.0, &[]), (9.0, &[at(2, 2)])]) };
    let expected = signal(&[(5.0, &[at(3, 11)]), (2.0, &[]), (9.0, &[at(2, 10)])]);
    let expected = Signal { adaptive: true, offset: ticks(4.0), ..expected };
    assert_eq!(design.signals[1].timed_like(&model, &level, &design), Some(expected));
}

#[test]
fn copied_timing_keeps_the_cycle_where_a_road_is_missing_and_never_leaves_one_without_green() {
    let Board { level, design } = avenue(0.0);
    let lone = signal(&[(3.0, &[at(2, 10)])]);
    let stretched = signal(&[(11.0, &[at(2, 10)]), (7.0, &[at(2, 10)])]);
    assert_eq!(lone.timed_like(&design.signals[0], &level, &design), Some(stretched));
    assert_eq!(design.signals[0].timed_like(&lone, &level, &design), None);
}

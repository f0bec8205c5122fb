//! Seeded property tests on crossroads, T-junctions and roundabouts with turning traffic and any mix of controls.

use std::collections::HashMap;

use greenwave_traffic::analysis::Cause;
use greenwave_traffic::railway::Track;
use greenwave_traffic::sim::{Rule, Wait};
use greenwave_traffic::time::ticks;
use greenwave_traffic::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::board::*;

/// Each way in holds all of its cars, so that only a lock can lose the level.
const ARM: i32 = 14;

/// Two-way streets from `sides` sides, clockwise from the north, meet in a box of two cells a side or in a ring.
#[derive(Debug, Clone, Copy)]
struct Shape {
    sides: usize,
    ring: Option<i32>,
    keeps_left: bool,
}

impl Shape {
    fn size(self) -> i32 {
        2 * ARM + self.ring.unwrap_or(2)
    }

    /// A cell of the northern arm, as it lies on another side.
    fn on_side(self, side: usize, row: i32, column: i32) -> Cell {
        let far = self.size() + 1;
        let cell = (0..side).fold(at(row, column), |cell, _| at(cell.column, far - cell.row));
        if self.keeps_left { at(cell.row, far - cell.column) } else { cell }
    }

    fn way_in(self, side: usize, row: i32) -> Cell {
        self.on_side(side, row, self.size() / 2)
    }

    fn way_out(self, side: usize, row: i32) -> Cell {
        self.on_side(side, row, self.size() / 2 + 1)
    }

    fn roads(self) -> Board {
        let size = self.size() as usize;
        let mut town = board(&format!("{}\n", ". ".repeat(size)).repeat(size));
        let mut lay = |from: Cell, to: Cell| {
            for pair in line_through(&[from, to]).windows(2) {
                town.design.roads.entry(pair[0]).or_default().arrows.insert(pair[0].toward(pair[1]).unwrap());
            }
        };
        for side in 0..4 {
            // The middle's northern edge is driven anticlockwise.
            lay(self.on_side(side, ARM + 1, self.size() - ARM), self.on_side(side, ARM + 1, ARM + 1));
            if side < self.sides {
                lay(self.way_in(side, 1), self.way_in(side, ARM + 1));
                lay(self.way_out(side, ARM + 1), self.way_out(side, 0));
            }
        }
        town
    }
}

#[derive(Debug, Clone, Copy)]
enum Control {
    None,
    Sign(Sign),
    /// Green in the phases whose bits are set.
    Light(u8),
}

fn shape() -> impl Strategy<Value = Shape> {
    (3..=4_usize, select(&[None, None, None, Some(4), Some(6)][..]), any::<bool>())
        .prop_map(|(sides, ring, keeps_left)| Shape { sides, ring, keeps_left })
}

fn control() -> impl Strategy<Value = Control> {
    prop_oneof![
        Just(Control::None),
        select(&[Sign::Stop, Sign::Yield][..]).prop_map(Control::Sign),
        (1..8_u8).prop_map(Control::Light),
    ]
}

/// A shape with a control on at least one way in, and up to four cars for each turn.
fn junction() -> impl Strategy<Value = Board> {
    let flows = vec((0..=4_u32, 4.5..9.0_f64, 0.0..10.0_f64), 12);
    let timing = (vec(1.0..12.0_f64, 3), any::<bool>());
    (shape(), vec(control(), 4), flows, timing, any::<u64>()).prop_filter_map(
        "no control, or no cars",
        |(shape, controls, flows, (greens, adaptive), seed)| {
            let mut town = shape.roads();
            let phases = greens.into_iter().map(|green| Phase { duration: ticks(green), green: [].into() });
            let mut signal = Signal { phases: phases.collect(), adaptive, ..Signal::default() };
            let turns = (0..shape.sides).flat_map(|from| (1..shape.sides).map(move |by| (from, by)));
            for ((from, by), (count, interval, start)) in turns.zip(flows).filter(|(_, flow)| flow.0 > 0) {
                let (gate, exit) = (shape.way_in(from, 0), shape.way_out((from + by) % shape.sides, 0));
                town = town
                    .flow((gate.row, gate.column), (exit.row, exit.column), count, interval)
                    .starting(start);
                let line = shape.way_in(from, ARM);
                match controls[from] {
                    Control::None => {}
                    Control::Sign(sign) => drop(town.design.signs.insert(line, sign)),
                    Control::Light(bits) => {
                        signal.lights.insert(line);
                        let phases =
                            signal.phases.iter_mut().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
                        phases.for_each(|(phase, _)| phase.green.extend([line]));
                    }
                }
            }
            town.design.signals.extend((!signal.lights.is_empty()).then_some(signal));
            // A control counts only where its cars meet others.
            let found = junction::junctions(&town.level, &town.design);
            let is_controlled =
                |cell| town.design.signs.contains_key(&cell) || town.design.signal_at(cell).is_some();
            let counts = found.iter().flat_map(|it| &it.approaches).any(|it| is_controlled(it.cell));
            counts.then(|| town.jitter(500, seed))
        },
    )
}

/// In ticks: the longest that any car stood on end for anything but a light, the car ahead or a full exit.
fn longest_stand_in_front(town: &Board) -> Ticks {
    let mut stood = HashMap::new();
    let mut longest = 0;
    for car in town.watch().into_iter().flatten() {
        let time: &mut Ticks = stood.entry(car.id).or_default();
        match car.wait {
            _ if car.speed > 0.0 => *time = 0,
            None | Some(Wait::Light | Wait::Queue(_) | Wait::NoRoom(_)) => {}
            Some(_) => *time += 1,
        }
        longest = longest.max(*time);
    }
    longest
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_junction_with_a_control_on_any_arm_never_locks(town in junction()) {
        prop_assert!(town.routes().iter().all(|route| route.is_connected()));
        // Watching checks that no cars touch.
        prop_assert_eq!(town.watch(), town.clone().watch());
        prop_assert_eq!(town.report().failure, None);
    }

    #[test]
    fn nor_does_it_with_long_vehicles_trains_and_walkers(
        mut town in junction(),
        kinds in vec(select(Kind::ALL), 12),
        (track, zebra) in (ARM - 2..=ARM, ARM - 2..=ARM),
    ) {
        for (flow, kind) in town.level.flows.iter_mut().zip(kinds) {
            // Fewer of the long ones fit on the way in.
            (flow.kind, flow.count) = (kind, flow.count.div_ceil(kind.length() as u32));
        }
        let (size, middle) = (town.level.rows, town.level.rows / 2);
        let (from, to) = (at(size + 1 - zebra, middle - 1), at(size + 1 - zebra, middle + 2));
        let mut added = town.clone().railway(Track::Row(track), 10.0, 40.0, 5.0).walkers(from, to, 6, 9.0);
        added.level.obstacles.extend([from, to].map(|house| (house, Obstacle::Building)));
        added.design.zebras.extend(line_through(&[from, to]).into_iter().filter(|it| town.design.roads.contains_key(it)));
        let town = if added.design.violations(&added.level).is_empty() { added } else { town };
        prop_assert_eq!(town.watch(), town.clone().watch());
        let failure = town.report().failure;
        prop_assert!(failure.as_ref().is_none_or(|it| it.cause == Cause::Congestion && it.rule == Rule::Wait), "{:?}", failure);
    }

    #[test]
    fn nobody_starves_behind_a_stream_without_gaps(mut town in junction(), interval in 1800..3200_u32) {
        let stream = town.level.flows.last_mut().unwrap();
        (stream.count, stream.interval_ms, stream.jitter) = (60, interval, 0);
        prop_assert!(longest_stand_in_front(&town) < ticks(60.0));
        prop_assert!(town.report().failure.is_none_or(|failure| failure.cause == Cause::Congestion));
    }
}

//! Seeded property tests on random levels and designs.

use std::collections::{HashSet, VecDeque};

use greenwave_traffic::analysis::{Cause, advice};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::junction::junctions;
use greenwave_traffic::lanes::lanes;
use greenwave_traffic::railway::Track;
use greenwave_traffic::sim::Rule;
use greenwave_traffic::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::board::*;

const SIDE: i32 = 6;

fn cell() -> impl Strategy<Value = Cell> {
    (1..=SIDE, 1..=SIDE).prop_map(|(row, column)| at(row, column))
}

fn gate() -> impl Strategy<Value = Cell> {
    (1..=SIDE, 0..4_usize).prop_map(|(n, side)| [at(0, n), at(SIDE + 1, n), at(n, 0), at(n, SIDE + 1)][side])
}

fn edit() -> impl Strategy<Value = Edit> {
    let place = || prop_oneof![4 => cell(), 1 => gate()];
    prop_oneof![
        2 => vec(cell(), 1..4).prop_map(|stops| Edit::Stroke { cells: line_through(&stops) }),
        1 => cell().prop_map(|cell| Edit::Remove { cell }),
        1 => (cell(), select(&Direction::ALL[..])).prop_map(|(cell, direction)| Edit::ToggleArrow { cell, direction }),
        8 => (place(), select(&[Sign::Stop, Sign::Yield][..])).prop_map(|(cell, sign)| Edit::ToggleSign { cell, sign }),
        2 => cell().prop_map(|cell| Edit::ToggleBridge { cell }),
        4 => place().prop_map(|cell| Edit::InstallSignal { cell }),
    ]
}

fn try_edit(board: &mut Board, edit: &Edit) {
    if let Ok(design) = edit.apply(&board.level, &board.design) {
        board.design = design;
    }
}

/// Up to five colours, each with a road drawn to its exit, and no controls.
fn connected_town() -> impl Strategy<Value = Board> {
    let flow = (gate(), cell(), prop_oneof![5 => gate(), 1 => cell()], 1..6_u32, 1.0..12.0_f64);
    (vec(flow, 1..6), any::<u64>()).prop_map(|(flows, seed)| {
        let mut town = board(&". . . . . .\n".repeat(SIDE as usize));
        for &(from, _, to, count, interval) in &flows {
            town = town.flow((from.row, from.column), (to.row, to.column), count, interval);
        }
        for (from, via, to, ..) in flows {
            let inside = |cell: Cell| town.level.inward(cell).map_or(cell, |inward| cell.step(inward));
            let cells = line_through(&[from, inside(from), via, inside(to), to]);
            try_edit(&mut town, &Edit::Stroke { cells });
        }
        town.jitter(800, seed)
    })
}

fn town() -> impl Strategy<Value = Board> {
    (connected_town(), vec(edit(), 0..16), vec((0..120_u32, any::<bool>()), 8)).prop_map(
        |(mut town, edits, timings)| {
            edits.iter().for_each(|edit| try_edit(&mut town, edit));
            for (signal, &(time, adaptive)) in town.design.signals.iter_mut().zip(&timings) {
                (signal.offset, signal.adaptive) = (time * 3, adaptive);
                signal.phases.iter_mut().take(1).for_each(|phase| phase.duration = time);
            }
            town
        },
    )
}

/// A town with every kind of vehicle, and perhaps a railway, walkers and filters.
fn mixed_town() -> impl Strategy<Value = Board> {
    let railway = (any::<bool>(), 1..=SIDE, 0.0..20.0, 14.0..30.0, 2.0..8.0);
    let markings = vec((cell(), 0..8_usize), 0..24);
    (town(), vec(select(Kind::ALL), 5), railway, (cell(), cell(), 0.8..6.0), markings).prop_map(
        |(mut town, kinds, (is_row, line, first, every, closed), (from, to, interval), markings)| {
            for (flow, kind) in town.level.flows.iter_mut().zip(kinds) {
                (flow.kind, flow.deadline) = (kind, kind.usual_deadline().map(|it| 6 * it));
            }
            let track = if is_row { Track::Row(line) } else { Track::Column(line) };
            let mut gates = town.level.flows.iter().flat_map(|flow| [flow.entrances[0], flow.exit]);
            if !gates.any(|gate| track.contains(gate)) {
                town = town.railway(track, first, every, closed);
            }
            let is_free = |cell: &Cell| !town.design.roads.contains_key(cell) && !town.level.is_exit(*cell);
            if from != to && [from, to].iter().all(is_free) {
                town.level.obstacles.extend([from, to].map(|house| (house, Obstacle::Building)));
                town = town.walkers(from, to, 12, interval);
            }
            town.level.set_offered(Piece::Filter, true);
            town.design = file::salvage_design(&file::write_design(&town.design, &town.level), &town.level);
            for (index, (cell, kind)) in markings.into_iter().enumerate() {
                match Kind::ALL.get(kind).filter(|_| index == 0) {
                    Some(&kind) => {
                        try_edit(&mut town, &Edit::ToggleFilter { cell, filter: Filter::new([], [kind]) })
                    }
                    None => try_edit(&mut town, &Edit::Place { cell, piece: Piece::Zebra }),
                }
            }
            town
        },
    )
}

/// Arrows at random on every cell of a large board, so that routes tie and need detours of all lengths.
fn maze() -> impl Strategy<Value = Board> {
    const SIDE: i32 = 24;
    let gate = || (1..=SIDE, 0..4_usize).prop_map(|(n, side)| [(0, n), (-1, n), (n, 0), (n, -1)][side]);
    let marks = vec(subsequence(&['^', '>', 'v', '<'][..], 2..=4), (SIDE * SIDE) as usize);
    (marks, vec((gate(), gate()), 4)).prop_map(|(marks, flows)| {
        let cells: Vec<String> = marks.into_iter().map(String::from_iter).collect();
        let rows: Vec<String> = cells.chunks(SIDE as usize).map(|row| row.join(" ")).collect();
        let mut maze = board(&rows.join("\n"));
        // A wall with a gap at each end.
        maze.design.roads.retain(|cell, _| cell.column != SIDE / 2 || !(3..SIDE - 1).contains(&cell.row));
        flows.into_iter().fold(maze, |maze, (from, to)| maze.flow(from, to, 1, 1.0))
    })
}

/// A breadth-first search over whole routes that tries straight, right and left in that order.
fn naive_route(board: &Board, entrance: Cell, exit: Cell) -> Option<Vec<Cell>> {
    let inward = board.level.inward(entrance).unwrap();
    let mut queue = VecDeque::from([(entrance.step(inward), inward, Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((cell, heading, mut cells)) = queue.pop_front() {
        let road = board.design.roads.get(&cell);
        cells.extend(road.map(|_| cell));
        if cell == exit && (road.is_some() || !board.level.contains(cell)) {
            return Some(cells);
        }
        let Some(road) = road.filter(|_| seen.insert((cell, heading))) else { continue };
        for way in [heading, heading.turned_right(), heading.turned_left()] {
            if if road.bridge || road.arrows.is_empty() { way == heading } else { road.arrows.contains(way) }
            {
                queue.push_back((cell.step(way), way, cells.clone()));
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_global_rejects: 1_000_000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cars_never_touch_and_every_run_ends_with_a_true_cause(town in town()) {
        town.watch();
        let routed = town.routes().iter().all(|route| route.is_connected());
        if let Some(failure) = town.report().failure {
            prop_assert_ne!(failure.rule, Rule::TimeLimit);
            prop_assert!(!failure.cells.is_empty() && !failure.why.is_empty());
            prop_assert!(failure.cause != Cause::NoRoute || !routed);
            let jammed = failure.cause != Cause::Congestion || failure.why.contains("never turns green");
            prop_assert!(failure.rule != Rule::Standstill || jammed, "{:?}", failure);
        }
    }

    #[test]
    fn nothing_touches_in_mixed_traffic_and_every_run_ends_with_a_cause(towns in vec(mixed_town(), 6)) {
        for town in towns {
            town.watch();
            if let Some(failure) = town.report().failure {
                prop_assert_ne!(failure.rule, Rule::TimeLimit);
                prop_assert!(!failure.cells.is_empty() && !failure.why.is_empty());
            }
        }
    }

    #[test]
    fn runs_repeat_whatever_the_order_of_the_file(town in prop_oneof![town(), mixed_town()]) {
        let mut json: serde_json::Value = serde_json::from_str(&file::write_design(&town.design, &town.level)).unwrap();
        for list in json.as_object_mut().unwrap().values_mut().filter_map(|value| value.as_array_mut()) {
            list.reverse();
        }
        let design = file::read_design(&json.to_string(), &town.level).unwrap().value;
        let reread = Board { level: town.level.clone(), design };
        prop_assert_eq!(reread.watch(), town.watch());
        prop_assert_eq!(reread.report(), town.report());
    }

    #[test]
    fn routes_match_a_naive_search(town in prop_oneof![town(), maze()]) {
        for route in town.routes() {
            let naive = naive_route(&town, route.entrance, town.level.flows[route.flow].exit);
            prop_assert_eq!(route.is_connected().then_some(route.cells), naive);
        }
    }

    #[test]
    fn money_is_conserved_and_the_budget_holds(mut town in connected_town(), edits in vec(edit(), 0..40)) {
        let mut left = 5000;
        town.level.budget = town.design.cost(&town.level) + left;
        for edit in edits.iter().chain([&Edit::Clear]) {
            let trial = edit.trial(&town.level, &town.design);
            if trial.refusal.is_none() {
                (left, town.design) = (left - trial.price, trial.design);
            }
            prop_assert!(left >= 0);
            prop_assert_eq!(lanes(&town.level, &town.design).len(), town.design.roads.len());
            prop_assert!(advice(&town.level, &town.design).iter().all(|advice| !advice.cells.is_empty()));
        }
        prop_assert_eq!(left, town.level.budget);
    }

    #[test]
    fn a_stroke_never_breaks_a_route(mut town in town(), stops in vec(cell(), 2..5)) {
        // Most strokes would find arrows everywhere, so straight ones are taken off where they aren't needed.
        town.design.roads.values_mut().step_by(2).for_each(|road| road.arrows = Directions::NONE);
        let before = town.routes();
        try_edit(&mut town, &Edit::Stroke { cells: line_through(&stops) });
        for (before, after) in before.iter().zip(town.routes()) {
            prop_assert!(!before.is_connected() || after.is_connected());
        }
    }

    #[test]
    fn a_lone_junction_with_every_approach_controlled_never_gridlocks(
        mut town in connected_town(),
        controls in vec(0..3_usize, 8),
    ) {
        let found = junctions(&town.level, &town.design);
        prop_assume!(found.len() == 1 && town.routes().iter().all(|route| route.is_connected()));
        // Exits are clear only if no route comes back for a second pass.
        let entries = |cells: &[Cell]| cells.windows(2).filter(|pair| {
            !found[0].cells.contains(&pair[0]) && found[0].cells.contains(&pair[1])
        }).count();
        prop_assume!(town.routes().iter().all(|route| entries(&route.with_gates(&town.level)) <= 1));
        try_edit(&mut town, &Edit::InstallSignal { cell: found[0].cells[0] });
        for (approach, control) in found[0].approaches.iter().zip(controls) {
            if let Some(&sign) = [Sign::Stop, Sign::Yield].get(control) {
                try_edit(&mut town, &Edit::ToggleSign { cell: approach.cell, sign });
            }
        }
        town.watch();
        if let Some(failure) = town.report().failure {
            prop_assert_eq!((failure.rule, failure.cause), (Rule::Wait, Cause::Congestion));
        }
    }
}

//! Seeded property tests of streets, roundabouts, areas and dead stretches, on messy boards.

use greenwave_traffic::area::{Area, Motion, Placement};
use greenwave_traffic::edit::{Clip, DeadStretch, Edit, Keep};
use greenwave_traffic::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::board::*;
use crate::messy::messy_board;

const WIDEST: i32 = 10;

fn cell() -> impl Strategy<Value = Cell> {
    (0..=WIDEST, 0..=WIDEST).prop_map(|(row, column)| at(row, column))
}

fn area() -> impl Strategy<Value = Area> {
    (cell(), 0..4, 0..4)
        .prop_map(|(cell, down, right)| Area::between(cell, at(cell.row + down, cell.column + right)))
}

fn turn_or_mirror() -> impl Strategy<Value = Motion> {
    select(&[Motion::Turn, Motion::Mirror, Motion::Flip][..])
}

fn motions() -> impl Strategy<Value = Vec<Motion>> {
    let shift = (-3..4_i16, -3..4_i16).prop_map(|(down, right)| Motion::Shift { down, right });
    vec(prop_oneof![turn_or_mirror(), shift], 0..4)
}

fn street_or_roundabout() -> impl Strategy<Value = Edit> {
    let keep = || select(&[Keep::Left, Keep::Right][..]);
    let island = prop_oneof![3 => cell().prop_map(Area::from), 1 => area()];
    prop_oneof![
        (vec(cell(), 2..4), keep())
            .prop_map(|(stops, keep)| Edit::Street { cells: line_through(&stops), keep }),
        (island, keep()).prop_map(|(island, keep)| Edit::Roundabout { island, keep }),
    ]
}

/// With nothing on its gates, which no area takes along.
fn town() -> impl Strategy<Value = Board> {
    any::<u64>().prop_map(|seed| {
        let town = messy_board(seed, WIDEST);
        let gates = town.level.flows.iter().flat_map(|flow| flow.entrances.clone()).collect();
        town.after(Edit::Erase { cells: gates })
    })
}

fn whole(town: &Board) -> Area {
    Area::between(at(1, 1), at(town.level.rows, town.level.columns))
}

/// The town with its gates and all that is built moved alike.
fn moved_whole(mut town: Board, area: Area, motions: Vec<Motion>) -> Board {
    let placement = Placement::new(area, &motions);
    for flow in &mut town.level.flows {
        flow.entrances.iter_mut().chain([&mut flow.exit]).for_each(|gate| *gate = placement.cell(*gate));
    }
    town.after(Edit::MoveArea { area, motions })
}

fn keeps_routes(before: &Board, after: &Board) -> bool {
    before
        .routes()
        .iter()
        .zip(after.routes())
        .all(|(before, after)| after.is_connected() || !before.is_connected())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        max_global_rejects: 1_000_000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_placement_fills_its_area_and_turns_directions_with_their_cells(area in area(), motions in motions()) {
        let placement = Placement::new(area, &motions);
        let mut cells: Vec<Cell> = area.cells().map(|cell| placement.cell(cell)).collect();
        cells.sort_unstable();
        prop_assert_eq!(cells, Vec::from_iter(placement.area().cells()));
        for way in Direction::ALL {
            let cell = area.first();
            prop_assert_eq!(placement.cell(cell.step(way)), placement.cell(cell).step(placement.direction(way)));
        }
    }

    #[test]
    fn four_turns_or_two_mirrors_change_nothing(town in town(), area in area(), motion in turn_or_mirror()) {
        let times = if motion == Motion::Turn { 4 } else { 2 };
        prop_assert_eq!(Placement::new(area, &vec![motion; times]), Placement::new(area, &[]));
        let once = Edit::MoveArea { area: whole(&town), motions: vec![motion] };
        prop_assert_eq!((0..times).fold(town.clone(), |town, _| town.after(once.clone())).design, town.design);
    }

    #[test]
    fn a_moved_design_runs_the_same(mut town in town(), down in 1..4_i16) {
        let (area, rows) = (whole(&town), town.level.rows);
        let is_at_a_side = |gate: &Cell| (1..=rows).contains(&gate.row);
        town.level.flows.retain(|flow| flow.entrances.iter().chain([&flow.exit]).all(is_at_a_side));
        prop_assume!(!town.level.flows.is_empty());
        town.level.rows += 3;
        let (before, after) = (town.report(), moved_whole(town, area, vec![Motion::Shift { down, right: 0 }]).report());
        prop_assert_eq!((before.cost, before.mean_delay), (after.cost, after.mean_delay));
        prop_assert_eq!(before.failure.map(|it| it.cause), after.failure.map(|it| it.cause));
    }

    #[test]
    fn a_turned_design_has_the_turned_routes(town in town()) {
        let placement = Placement::new(whole(&town), &[Motion::Turn]);
        let turned = moved_whole(town.clone(), whole(&town), vec![Motion::Turn]);
        for (before, after) in town.routes().into_iter().zip(turned.routes()) {
            prop_assert_eq!(Vec::from_iter(before.cells.into_iter().map(|cell| placement.cell(cell))), after.cells);
        }
    }

    #[test]
    fn a_copy_that_has_been_through_json_rebuilds_the_design(town in town()) {
        let json = serde_json::to_string(&Clip::copy(&town.design, whole(&town)).unwrap()).unwrap();
        let paste = Edit::Paste { clip: serde_json::from_str(&json).unwrap(), motions: vec![] };
        prop_assert_eq!(town.after(Edit::Clear).after(paste).design, town.design);
    }

    #[test]
    fn streets_and_roundabouts_keep_every_route_connected(town in town(), edit in street_or_roundabout()) {
        let built = edit.apply(&town.level, &town.design);
        prop_assume!(built.is_ok());
        let after = Board { design: built.unwrap(), ..town.clone() };
        prop_assert!(keeps_routes(&town, &after));
    }

    #[test]
    fn no_edit_leaves_a_design_that_the_level_or_its_file_refuses(
        mut town in town(),
        given in area(),
        steps in vec((street_or_roundabout(), area(), motions()), 4),
    ) {
        town.level.prebuilt = town.design.roads.clone();
        town.level.prebuilt.retain(|&cell, _| given.contains(cell));
        town.level.budget = town.design.cost(&town.level) + 20_000;
        for (shape, area, motions) in steps {
            let paste = Clip::copy(&town.design, area).map(|clip| Edit::Paste { clip, motions: motions.clone() });
            for edit in [shape, Edit::MoveArea { area, motions }].into_iter().chain(paste) {
                town.design = edit.apply(&town.level, &town.design).unwrap_or(town.design);
                prop_assert_eq!(town.design.violations(&town.level), []);
                let text = file::write_design(&town.design, &town.level);
                prop_assert!(file::read_design(&text, &town.level).is_ok(), "{text}");
            }
        }
    }

    #[test]
    fn a_dead_stretch_was_on_a_route_and_no_route_breaks_without_it(before in town(), stops in vec(cell(), 2..5)) {
        let drawn = Edit::Stroke { cells: line_through(&stops) }.apply(&before.level, &before.design);
        prop_assume!(drawn.is_ok());
        let town = Board { design: drawn.unwrap(), ..before.clone() };
        let found = DeadStretch::find(&town.level, &town.design, [&before.design]);
        prop_assume!(found.is_some());
        let cells = found.unwrap().cells;
        let was_used = |cell| before.routes().iter().any(|route| route.is_connected() && route.cells.contains(cell));
        prop_assert!(cells.iter().all(was_used));
        let mut unfinished = town.routes().into_iter().filter(|route| !route.is_connected());
        prop_assert!(unfinished.all(|route| cells.iter().all(|cell| !route.cells.contains(cell))));
        let tidied = town.after(Edit::Erase { cells });
        prop_assert!(keeps_routes(&town, &tidied));
    }
}

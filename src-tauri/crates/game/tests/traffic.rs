//! Playing a traffic level the way the window does.

use std::sync::atomic::AtomicBool;

use greenwave_game::Fault;
use greenwave_game::table::Table;
use greenwave_game::traffic::{Playback, Session};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::file::read_level;
use greenwave_traffic::sim::CarId;
use greenwave_traffic::{Cell, Sign};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

fn example() -> Table {
    let mut table = Table::default();
    table.open_built_in("brief-example").unwrap();
    table
}

fn record(session: &Session) -> Playback {
    Playback::record(session.level().clone(), session.design(), &AtomicBool::new(false)).unwrap()
}

#[test]
fn a_road_drag_along_a_two_way_lane_says_why_it_changes_nothing() {
    let mut table = Table::default();
    table.open_built_in("there-and-back").unwrap();
    let session = table.traffic().unwrap();
    let along = |row| Vec::from_iter((4..=6).map(|column| Cell::new(row, column)));
    let note = |session: &Session, edit| session.sketch(&edit).note;
    assert!(note(session, Edit::Stroke { cells: along(4) }).is_some_and(|it| it.contains("runs both ways")));
    assert_eq!(note(session, Edit::Stroke { cells: along(3) }), None);
    assert_eq!(note(session, Edit::OneWay { cells: along(4) }), None);
    session.edit(&Edit::OneWay { cells: along(4) }).unwrap();
    assert_eq!(note(session, Edit::Stroke { cells: along(4) }), None);
}

fn edit() -> impl Strategy<Value = Edit> {
    (1..=7, 1..=12, 0..8, 0..5).prop_map(|(row, column, length, kind)| {
        let cell = Cell::new(row, column);
        let cells = (0..=length).map(|step| Cell::new(row, column + step)).collect();
        match kind {
            0 => Edit::Erase { cells },
            1 => Edit::ToggleSign { cell, sign: Sign::Stop },
            2 => Edit::InstallSignal { cell },
            _ => Edit::Stroke { cells },
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, cases: 64, ..Default::default() })]

    #[test]
    fn undo_and_redo_walk_through_every_design(edits in proptest::collection::vec(edit(), 0..40)) {
        let mut table = example();
        let session = table.traffic().unwrap();
        let mut designs = vec![session.design().clone()];
        for edit in &edits {
            let (preview, cost) = (session.preview(edit), session.design().cost(session.level()));
            prop_assert_eq!(session.edit(edit).err().map(|refusal| refusal.to_string()), preview.refusal.clone());
            let paid = session.design().cost(session.level()) - cost;
            prop_assert_eq!(paid, if preview.refusal.is_none() { preview.price } else { 0 });
            designs.push(session.design().clone());
        }
        designs.dedup();
        for design in designs.iter().rev() {
            prop_assert_eq!(session.design(), design);
            session.undo();
        }
        for design in &designs {
            prop_assert_eq!(session.design(), design);
            session.redo();
        }
    }

    #[test]
    fn a_preview_patches_the_view_into_the_one_after_the_edit(edits in proptest::collection::vec(edit(), 0..40)) {
        let mut table = example();
        let session = table.traffic().unwrap();
        for edit in &edits {
            let (before, patch) = (json!(session.view()), json!(session.preview(edit).patch));
            prop_assert_eq!(session.edit(edit).is_err(), patch.is_null());
            let after = json!(session.view());
            for (part, stretches) in patch.as_object().into_iter().flatten() {
                let (before, mut items) = (before[part].as_array().unwrap(), Vec::new());
                for stretch in stretches.as_array().unwrap() {
                    if let Some(item) = stretch.get("new") {
                        prop_assert!(!before.contains(item), "{item} is sent again");
                        items.push(item.clone());
                    } else {
                        let [from, to] = [0, 1].map(|end| stretch["kept"][end].as_u64().unwrap() as usize);
                        items.extend_from_slice(&before[from..to]);
                    }
                }
                prop_assert_eq!(&json!(items), &after[part]);
            }
        }
    }
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_level_and_the_design() {
    let mut table = example();
    table.traffic().unwrap().edit(&Edit::Stroke { cells: vec![Cell::new(1, 1)] }).unwrap();
    assert!(matches!(table.open_file("no such level.json".as_ref()), Err(Fault::File { .. })));
    assert_eq!(table.traffic().unwrap().design().roads.len(), 1);
}

#[test]
fn frames_are_the_same_in_batches_of_any_size_and_in_any_order() {
    let mut playback = record(example().traffic().unwrap());
    let whole = playback.frames(0, 200);
    let mut singles: Vec<Vec<u8>> = (0..=151).rev().map(|time| playback.frames(time, 1)).collect();
    singles.reverse();
    assert_eq!(singles.concat(), whole);
    let first: Vec<f32> =
        singles[0].chunks(4).map(|bytes| f32::from_le_bytes(bytes.try_into().unwrap())).collect();
    assert_eq!(first, [0.0, 0.0, 1.0, 0.0, 0.0, 2.0, 23.0, std::f32::consts::PI, 0.0, 0.0, 0.0]);
    assert_eq!(playback.car(151, CarId(2)).unwrap().other, Some(CarId(0)));
}

#[test]
fn a_run_that_finishes_after_its_level_was_closed_is_dropped() {
    let mut table = example();
    let run = record(table.traffic().unwrap());
    table.open_built_in("brief-example").unwrap();
    assert_eq!(table.watch(run).err(), Some(Fault::Cancelled));
}

#[test]
fn a_signal_fits_the_junction_as_it_is_now_and_not_as_it_was_last_shown() {
    let text = "{grid: {rows: 3, columns: 3}, budget: 99000, cars: [
        {color: 'red', entrance: {row: 2, column: 0}, exit: {row: 2, column: -1}},
        {color: 'blue', entrance: {row: 0, column: 2}, exit: {row: -1, column: 2}}]}";
    let mut session = Session::new(read_level(text, "crossing").unwrap().value);
    let across = Edit::Stroke { cells: (0..=4).map(|column| Cell::new(2, column)).collect() };
    let down = Edit::Stroke { cells: (0..=4).map(|row| Cell::new(row, 2)).collect() };
    let light = Edit::InstallSignal { cell: Cell::new(2, 2) };
    let lights_after = |session: &Session, edits: &[Edit]| {
        let mut session = session.clone();
        session.edit_all(edits).unwrap();
        session.design().lights().len()
    };
    session.edit(&across).unwrap();
    session.view();
    assert_eq!(lights_after(&session, &[down.clone(), light.clone()]), 2);

    type Change<'a> = &'a dyn Fn(&mut Session);
    let changes: [(Change, usize); 3] =
        [(&|it| it.edit(&down).unwrap(), 2), (&Session::undo, 1), (&Session::redo, 2)];
    for (change, lights) in changes {
        change(&mut session);
        assert_eq!(lights_after(&session, std::slice::from_ref(&light)), lights);
        session.view();
        assert_eq!(lights_after(&session, std::slice::from_ref(&light)), lights);
    }
}

#[test]
fn a_post_keeps_off_the_roads_beside_its_own() {
    for (beside, post) in [(&[][..], [0, 55]), (&[1], [0, 55]), (&[3], [0, -55]), (&[1, 3], [46, 48])] {
        let mut table = example();
        let session = table.traffic().unwrap();
        let cell = Cell::new(2, 11);
        session.edit(&Edit::Stroke { cells: vec![cell, Cell::new(2, 12)] }).unwrap();
        for &row in beside {
            session.edit(&Edit::Stroke { cells: vec![Cell::new(row, 11)] }).unwrap();
        }
        session.edit(&Edit::ToggleSign { cell, sign: Sign::Stop }).unwrap();
        assert_eq!(json!(session.view())["controls"][0]["post"], json!(post), "{beside:?}");
    }
}

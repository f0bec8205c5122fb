//! Hints and solutions, asked for the way the window does.

use std::sync::atomic::AtomicBool;

use greenwave_game::Fault;
use greenwave_game::table::{SlotChange, Table};
use greenwave_game::traffic::Playback;
use greenwave_traffic::Cell;
use greenwave_traffic::analysis::{advice, run};
use greenwave_traffic::designer::{Goal, HintKind};
use greenwave_traffic::edit::Edit;

static GO_ON: AtomicBool = AtomicBool::new(false);

/// The brief's example with the start of a road.
fn begun() -> Table {
    let mut table = Table::default();
    table.open_built_in("brief-example").unwrap();
    let cells = (9..=13).rev().map(|column| Cell::new(2, column)).collect();
    table.traffic().unwrap().edit(&Edit::Stroke { cells }).unwrap();
    table
}

#[test]
fn hints_lead_to_a_win_and_each_is_one_step_to_undo() {
    let mut table = begun();
    let session = table.traffic().unwrap();
    let start = session.design().clone();
    let hints = std::iter::from_fn(|| {
        let hint = session.adviser().hint(Goal::Cost, &GO_ON, drop).unwrap();
        (hint.kind == HintKind::Step).then(|| session.edit_all(&hint.edits).unwrap())
    });
    let taken = hints.take(10).count();
    assert!(run(session.level(), session.design()).is_won());
    (0..taken).for_each(|_| session.undo());
    assert_eq!(session.design(), &start);
}

#[test]
fn several_edits_are_made_together_or_not_at_all() {
    let mut table = begun();
    let session = table.traffic().unwrap();
    let start = session.design().clone();
    let edits = [Cell::new(1, 1), Cell::new(5, 3)].map(|cell| Edit::Stroke { cells: vec![cell] });
    assert!(session.edit_all(&edits).is_err());
    assert_eq!(session.design(), &start);
}

#[test]
fn a_solution_leaves_the_design_alone_until_it_is_adopted() {
    let mut table = begun();
    let own = table.traffic().unwrap().design().clone();
    let solution = table.traffic().unwrap().adviser().solution(&GO_ON, drop).unwrap();
    assert!(solution.report().is_won());
    table.demonstrate(solution).unwrap();
    assert_eq!(table.traffic().unwrap().design(), &own);

    table.adopt_watched().unwrap();
    let session = table.traffic().unwrap();
    assert_eq!(run(session.level(), session.design()).cost, 17_000);
    table.change_slots(SlotChange::Switch { name: "Design 1".into() }).unwrap();
    assert_eq!(table.traffic().unwrap().design(), &own);
    table.change_slots(SlotChange::Switch { name: "Solution".into() }).unwrap();
    assert_ne!(table.traffic().unwrap().design(), &own);
}

#[test]
fn a_cancelled_search_says_so() {
    let (adviser, stop) = (begun().traffic().unwrap().adviser(), AtomicBool::new(true));
    assert_eq!(adviser.hint(Goal::Cost, &stop, drop).err(), Some(Fault::Cancelled));
    assert_eq!(adviser.solution(&stop, drop).err(), Some(Fault::Cancelled));
}

#[test]
fn a_solution_is_found_where_a_detour_works_only_with_its_bridge() {
    let mut table = Table::default();
    table.open_built_in("bypass").unwrap();
    assert!(table.traffic().unwrap().adviser().solution(&GO_ON, drop).unwrap().report().is_won());
}

#[test]
fn starting_over_brings_back_what_the_lesson_needs() {
    let mut table = Table::default();
    table.open_built_in("green-wave").unwrap();
    let starter = table.traffic().unwrap().design().clone();
    table.traffic().unwrap().edit(&Edit::RemoveSignal { index: 0 }).unwrap();
    table.start_over().unwrap();
    assert_eq!(table.traffic().unwrap().design(), &starter);
}

#[test]
fn a_lesson_is_over_once_its_level_has_been_won() {
    let mut table = Table::default();
    table.open_built_in("first-street").unwrap();
    let session = table.traffic().unwrap();
    session.edit(&Edit::Stroke { cells: (1..=9).map(|column| Cell::new(3, column)).collect() }).unwrap();
    let won = Playback::record(session.level().clone(), session.design(), &GO_ON).unwrap();
    assert!(table.guidance().unwrap().unwrap().lesson.is_some());
    table.watch(won).unwrap();
    assert!(table.guidance().unwrap().unwrap().lesson.is_none());
}

#[test]
fn the_solution_of_the_first_level_with_lights_has_them_take_turns() {
    let mut table = Table::default();
    table.open_built_in("first-light").unwrap();
    let solution = table.traffic().unwrap().adviser().solution(&GO_ON, drop).unwrap();
    assert!(solution.report().is_won());
    table.demonstrate(solution).unwrap();
    table.adopt_watched().unwrap();
    let session = table.traffic().unwrap();
    assert_eq!((session.design().signals.len(), advice(session.level(), session.design())), (1, vec![]));
}

//! Undo outlives the level, the design and the game.

use std::fs;

use greenwave_game::Game;
use greenwave_game::library::SlotChange;
use greenwave_game::saves::News;
use greenwave_game::traffic::Session;
use greenwave_traffic::area::{Area, Motion};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Cell, Design, Level, Piece};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{EXAMPLE, Home, street};

const UNDO_SAVE: &str = "undo-built-in-brief-example.json";

fn example(home: &Home) -> Game {
    let mut game = Game::saving_in(home.saves());
    game.open_built_in(EXAMPLE).unwrap();
    game
}

fn session(game: &mut Game) -> &mut Session {
    game.level().unwrap().traffic().unwrap()
}

/// Each cell of the first row is a step.
fn pave(game: &mut Game, columns: impl IntoIterator<Item = i32>) {
    for column in columns {
        session(game).edit(&Edit::Stroke { cells: vec![Cell::new(1, column)] }).unwrap();
    }
    game.commit();
}

fn close(mut game: Game) {
    game.commit();
    game.keep_undo();
    assert_eq!(game.commit(), []);
}

/// Every design that `step` leads through, after the present one.
fn walk(game: &mut Game, step: fn(&mut Session)) -> Vec<Design> {
    let next = || {
        let before = session(game).design().clone();
        step(session(game));
        Some(session(game).design().clone()).filter(|after| *after != before)
    };
    std::iter::from_fn(next).collect()
}

fn roads_when_undoing(game: &mut Game) -> Vec<usize> {
    walk(game, Session::undo).iter().map(|design| design.roads.len()).collect()
}

fn change(game: &mut Game, change: SlotChange) {
    game.change_slots(change).unwrap();
    game.commit();
}

#[test]
fn undo_survives_another_level_with_or_without_a_save_folder() {
    let home = Home::new();
    for mut game in [Game::saving_in(home.saves()), Game::default()] {
        game.open_built_in(EXAMPLE).unwrap();
        pave(&mut game, 1..=3);
        game.open_built_in("duck-pond").unwrap();
        game.commit();
        assert_eq!(walk(&mut game, Session::undo), []);
        game.open_built_in(EXAMPLE).unwrap();
        assert_eq!(roads_when_undoing(&mut game), [2, 1, 0]);
    }
}

#[test]
fn each_design_has_its_own_history_which_follows_it_to_a_new_name() {
    let home = Home::new();
    let mut game = example(&home);
    pave(&mut game, 1..=3);
    change(&mut game, SlotChange::New);
    pave(&mut game, [5]);
    change(&mut game, SlotChange::Rename { name: "Design 1".into(), to: "First".into() });
    change(&mut game, SlotChange::Switch { name: "First".into() });
    assert_eq!(roads_when_undoing(&mut game), [2, 1, 0]);
    game.commit();
    change(&mut game, SlotChange::Switch { name: "Design 2".into() });
    assert_eq!(roads_when_undoing(&mut game), [0]);
}

#[test]
fn an_edit_does_not_write_the_history_and_one_that_is_out_of_date_is_not_used() {
    let home = Home::new();
    let mut game = example(&home);
    pave(&mut game, 1..=2);
    assert!(!home.files().contains_key(UNDO_SAVE));
    close(game);
    pave(&mut example(&home), [3]);
    let mut game = example(&home);
    assert_eq!(session(&mut game).design().roads.len(), 3);
    assert_eq!(walk(&mut game, Session::undo), []);
}

#[test]
fn a_changed_level_starts_a_new_history() {
    let home = Home::new();
    let path = home.write("street.json", &street("", ""));
    let mut game = Game::saving_in(home.saves());
    game.open_file(&path).unwrap();
    pave(&mut game, 1..=2);
    game.reload().unwrap();
    session(&mut game).undo();
    assert_eq!(session(&mut game).design().roads.len(), 1);
    game.commit();
    home.write("street.json", &street("", r#", "budget": 1000"#));
    game.reload().unwrap();
    assert_eq!(walk(&mut game, Session::undo), []);
}

#[test]
fn the_latest_thousand_steps_are_kept() {
    let home = Home::new();
    let mut game = example(&home);
    pave(&mut game, [1]);
    for _ in 0..1100 {
        session(&mut game).edit(&Edit::Place { cell: Cell::new(1, 1), piece: Piece::Stop }).unwrap();
    }
    close(game);
    assert_eq!(walk(&mut example(&home), Session::undo).len(), 1000);
}

#[test]
fn a_damaged_history_costs_no_work_and_leads_to_no_forbidden_design() {
    let home = Home::new();
    let mut game = example(&home);
    pave(&mut game, 1..=3);
    close(game);
    let mut saved: Value = serde_json::from_slice(&home.files()[UNDO_SAVE]).unwrap();
    saved["designs"][0]["undo"][1] = json!({"roads": [[i32::MAX, -7, 255]], "signals": [9, 9, []]});
    fs::write(home.saves().join(UNDO_SAVE), saved.to_string()).unwrap();
    let mut game = example(&home);
    session(&mut game).undo();
    assert_eq!(session(&mut game).dead_stretch(), None);
    assert_eq!(walk(&mut game, Session::undo), []);
    assert_eq!(session(&mut game).design().roads.len(), 2);

    fs::write(home.saves().join(UNDO_SAVE), "{").unwrap();
    let mut game = example(&home);
    assert!(matches!(game.commit()[..], [News::Unreadable { .. }]));
    assert_eq!(session(&mut game).design().roads.len(), 3);
}

#[test]
fn an_area_that_is_moved_on_gives_back_what_it_covered_and_each_move_is_a_step() {
    let mut session = Session::new(Level::new("field", 1, 3));
    let cell = |column| Cell::new(1, column);
    let pieces = [(1, Piece::Road), (2, Piece::Road), (2, Piece::Stop)];
    session.edit_all(&pieces.map(|(column, piece)| Edit::Place { cell: cell(column), piece })).unwrap();
    let by = |right| Edit::MoveArea { area: cell(1).into(), motions: vec![Motion::Shift { down: 0, right }] };
    session.edit(&by(1)).unwrap();
    let covered = session.design().clone();
    assert_eq!((covered.roads.len(), covered.sign_at(cell(2))), (1, None));
    assert_eq!(session.sketch_revision(&by(3)).blocked, [cell(4)]);
    assert!(session.revise(&by(3)).is_err());
    assert_eq!(session.sketch_revision(&by(2)).preview.price, 1100);
    session.revise(&by(2)).unwrap();
    assert_eq!((session.design().roads.len(), session.design().sign_at(cell(2))), (2, Some(Piece::Stop)));
    session.undo();
    assert_eq!(*session.design(), covered);
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let cell = || (1..=2, 1..=3).prop_map(|(row, column)| Cell::new(row, column));
    let area = || (cell(), cell()).prop_map(|(one, other)| Area::between(one, other));
    prop_oneof![
        2 => cell().prop_map(|cell| Edit::Stroke { cells: vec![cell, Cell::new(cell.row, cell.column + 1)] }),
        4 => (cell(), prop::sample::select(Piece::ALL)).prop_map(|(cell, piece)| Edit::Place { cell, piece }),
        1 => area().prop_map(|area| Edit::EraseArea { area }),
        1 => area().prop_map(|area| Edit::MoveArea { area, motions: vec![Motion::Mirror] }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_a_restart_undo_and_redo_lead_through_the_same_designs(edits in vec(any_edit(), 40), undone in 0..5_usize) {
        let home = Home::new();
        let mut game = example(&home);
        let mut designs = vec![session(&mut game).design().clone()];
        for edit in edits {
            designs.extend(session(&mut game).edit(&edit).map(|()| session(&mut game).design().clone()));
        }
        designs.dedup();
        (0..undone).for_each(|_| session(&mut game).undo());
        close(game);
        let mut game = example(&home);
        prop_assert_eq!(walk(&mut game, Session::redo), &designs[designs.len() - undone..]);
        designs.reverse();
        prop_assert_eq!(walk(&mut game, Session::undo), &designs[1..]);
    }
}

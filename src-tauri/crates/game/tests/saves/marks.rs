//! A win that took help is marked, until the player wins on their own.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use greenwave_game::code;
use greenwave_game::saves::Help::{self, Friend, Hint, Solution};
use greenwave_game::saves::{Measure, Star};
use greenwave_game::table::{SlotChange, Table};
use greenwave_game::traffic::Playback;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Cell, Design};

use crate::support::*;

/// The help that a win with the design on the board has had.
fn win(table: &mut Table) -> Option<Help> {
    simulate(table).last_win.unwrap().help
}

fn add_stray_road(table: &mut Table, column: i32) {
    pave(table, 3, column..=column);
}

fn start_over(table: &mut Table) {
    table.start_over().unwrap();
    table.save();
}

fn watch_solution(table: &mut Table, solution: &Design) {
    let level = table.traffic().unwrap().level().clone();
    table.demonstrate(Playback::record(level, solution, &AtomicBool::new(false)).unwrap()).unwrap();
    table.save();
}

fn hinted_crossing(home: &Home) -> (Table, PathBuf) {
    let level = home.write("crossing.json", CROSSING);
    let (mut table, _) = home.open(&level);
    take_hint(&mut table);
    build_crossing(&mut table);
    (table, level)
}

#[test]
fn a_restart_a_copy_a_new_name_or_an_edit_keeps_the_mark() {
    let home = Home::new();
    let (_, level) = hinted_crossing(&home);
    let (mut table, _) = home.open(&level);
    change(&mut table, SlotChange::Duplicate { name: "Design 1".into() });
    change(&mut table, SlotChange::Rename { name: "Design 2".into(), to: "Mine".into() });
    change(&mut table, SlotChange::Delete { name: "Design 1".into() });
    let (mut table, _) = home.open(&level);
    assert_eq!(win(&mut table), Some(Hint));
    add_stray_road(&mut table, 1);
    assert_eq!(win(&mut table), Some(Hint));

    change(&mut table, SlotChange::New);
    change(&mut table, SlotChange::LoadBest { measure: Measure::Cost });
    add_stray_road(&mut table, 5);
    assert_eq!(win(&mut table), Some(Hint));
    let progress = home.open(&level).0.progress().unwrap();
    assert_eq!((progress.helped_stars, progress.scores[0].help), (vec![(Star::Won, Hint)], Some(Hint)));
}

#[test]
fn building_afresh_clears_the_mark_even_with_the_same_design() {
    let clearings: [fn(&mut Table); 2] = [start_over, |table| drop(change(table, SlotChange::New))];
    for clear in clearings {
        let home = Home::new();
        let (mut table, level) = hinted_crossing(&home);
        assert_eq!(win(&mut table), Some(Hint));
        clear(&mut table);
        build_crossing(&mut table);
        let cleared = simulate(&mut table).last_win.unwrap();
        assert_eq!((cleared.help, cleared.clears_mark), (None, true));
        let progress = home.open(&level).0.progress().unwrap();
        assert_eq!((progress.helped_stars, progress.scores[0].help), (vec![], None));
    }
}

#[test]
fn undoing_a_fresh_start_brings_the_mark_back() {
    let home = Home::new();
    let (mut table, _) = hinted_crossing(&home);
    start_over(&mut table);
    assert_eq!(table.progress().unwrap().help, None);
    table.traffic().unwrap().undo();
    table.save();
    assert_eq!(win(&mut table), Some(Hint));
}

#[test]
fn a_design_file_brings_its_mark_along() {
    let home = Home::new();
    let (mut table, _) = hinted_crossing(&home);
    add_stray_road(&mut table, 1);
    let file = home.0.path().join("design.json");
    table.traffic().unwrap().export(&file).unwrap();
    change(&mut table, SlotChange::New);
    change(&mut table, SlotChange::Delete { name: "Design 1".into() });
    table.open_dropped(&file).unwrap();
    table.save();
    assert_eq!(win(&mut table), Some(Hint));
}

#[test]
fn a_later_hint_leaves_an_earlier_win_unmarked_and_records_without_help_go_on() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("crossing.json", CROSSING));
    build_crossing(&mut table);
    add_stray_road(&mut table, 1);
    add_stray_road(&mut table, 5);
    assert_eq!(win(&mut table), None);
    change(&mut table, SlotChange::Duplicate { name: "Design 1".into() });
    take_hint(&mut table);
    assert_eq!(win(&mut table), None);
    edit(&mut table, Edit::Erase { cells: vec![Cell::new(3, 1), Cell::new(3, 5)] });
    assert_eq!(win(&mut table), Some(Hint));

    switch(&mut table, "Design 1");
    edit(&mut table, Edit::Erase { cells: vec![Cell::new(3, 1)] });
    let progress = simulate(&mut table);
    let (cost, record) = (progress.scores[0], progress.last_win.unwrap().records[0]);
    assert_eq!((cost.best, cost.help, cost.own), (Some(7000.0), Some(Hint), Some(8000.0)));
    assert_eq!((record.before, record.figure, record.is_own_only), (9000.0, 8000.0, true));
    assert_eq!(progress.helped_stars, []);
}

#[test]
fn a_solution_marks_the_design_that_adopts_it_and_the_one_that_was_waiting() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("crossing.json", CROSSING));
    build_crossing(&mut table);
    let solution = design(&mut table);
    start_over(&mut table);
    watch_solution(&mut table, &solution);
    table.adopt_watched().unwrap();
    assert_eq!(win(&mut table), Some(Solution));
    switch(&mut table, "Design 1");
    build_crossing(&mut table);
    assert_eq!(win(&mut table), Some(Solution));
}

#[test]
fn a_large_design_that_is_copied_by_hand_is_marked_unless_the_player_had_it_before() {
    let long = street("", r#", "budget": 90000"#).replace(r#""column": 4"#, r#""column": 30"#);
    for has_won_before in [false, true] {
        let home = Home::new();
        let (mut table, _) = home.open(&home.write("long.json", &long));
        pave(&mut table, 2, 0..=31);
        if has_won_before {
            assert_eq!(win(&mut table), None);
        }
        add_stray_road(&mut table, 9);
        let solution = design(&mut table);
        change(&mut table, SlotChange::New);
        watch_solution(&mut table, &solution);
        change(&mut table, SlotChange::New);
        pave(&mut table, 2, 0..=31);
        add_stray_road(&mut table, 1);
        assert_eq!(win(&mut table), (!has_won_before).then_some(Solution));
    }
}

#[test]
fn a_friends_design_that_has_been_changed_wins_with_a_mark() {
    let home = Home::new();
    let (mut friend, _) = hinted_crossing(&home);
    let level = friend.traffic().unwrap().level().clone();
    let mut table = Table::default();
    table.open_pasted(&code::of_level(&level, Some(&design(&mut friend)))).unwrap();
    switch(&mut table, "Shared design");
    add_stray_road(&mut table, 1);
    assert_eq!(win(&mut table), Some(Friend));
}

#[test]
fn of_two_copies_the_win_without_help_counts_and_each_design_keeps_its_mark() {
    for own_first in [false, true] {
        let home = Home::new();
        let level = home.write("crossing.json", CROSSING);
        let [(mut own, _), (mut helped, _)] = [home.open(&level), home.open(&level)];
        change(&mut helped, SlotChange::New);
        take_hint(&mut helped);
        for table in if own_first { [&mut own, &mut helped] } else { [&mut helped, &mut own] } {
            build_crossing(table);
            simulate(table);
        }
        let (mut table, _) = home.open(&level);
        let progress = table.progress().unwrap();
        assert_eq!((progress.helped_stars, progress.scores[0].help), (vec![], None));
        let mut marks = Vec::from_iter(table.slot_cards().unwrap().into_iter().map(|it| (it.name, it.help)));
        marks.sort();
        assert_eq!(marks, [("Design 1".into(), None), ("Design 2".into(), Some(Hint))]);
    }
}

#[test]
fn a_record_of_0_1_0_stays_the_players_own() {
    let home = Home::new();
    let (_, level) = hinted_crossing(&home);
    rewrite_record(&home, |record| {
        let edition = record["edition"].as_str().unwrap().to_owned();
        record["stars"] = serde_json::json!(["won"]);
        record["bests"][edition] = serde_json::json!({"cost": 9000, "delay": 0.0});
    });
    let progress = simulate(&mut home.open(&level).0);
    let [cost, delay, _] = progress.scores[..] else { panic!("three scores") };
    assert_eq!((cost.best, cost.help, cost.own), (Some(7000.0), Some(Hint), Some(9000.0)));
    assert_eq!((delay.best, delay.help, progress.helped_stars), (Some(0.0), None, vec![]));
}

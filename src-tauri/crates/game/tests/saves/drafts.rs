//! The editor's drafts save themselves. A table that is dropped stands for a game that was killed.

use std::fs;

use greenwave_game::editor::{DraftStart, Editor};
use greenwave_game::library::DraftState;
use greenwave_game::saves::News;
use greenwave_game::table::Table;
use serde_json::{Value, json};

use crate::support::*;

/// Edits as the window does. The edit is written as the page sends it.
fn make(table: &mut Table, editor: &mut Editor, to: &str, edit: Value) -> Vec<News> {
    editor.edit(&serde_json::from_value(json!({"to": to, "edit": edit})).unwrap()).unwrap();
    table.library().keep_draft(editor);
    table.save()
}

fn name(table: &mut Table, editor: &mut Editor, name: &str) -> Vec<News> {
    make(table, editor, "traffic", json!({"kind": "name", "name": name}))
}

fn start_named(table: &mut Table, title: &str) -> Editor {
    let mut editor = table.start_draft(DraftStart::Traffic).unwrap();
    name(table, &mut editor, title);
    editor
}

/// In the order of the alphabet.
fn titles(table: &mut Table) -> Vec<String> {
    let mut titles: Vec<String> = table.library().drafts().into_iter().map(|card| card.title).collect();
    titles.sort();
    titles
}

fn id_of(table: &mut Table, title: &str) -> String {
    table.library().drafts().into_iter().find(|card| card.title == title).unwrap().id
}

fn states(table: &mut Table) -> Vec<DraftState> {
    table.library().drafts().into_iter().map(|card| card.state).collect()
}

fn draft_files(home: &Home) -> Vec<String> {
    home.files().into_keys().filter(|name| name.starts_with("draft-")).collect()
}

#[test]
fn an_unfinished_draft_of_either_kind_is_back_after_a_kill() {
    let home = Home::new();
    let wall = json!({"kind": "wall", "spots": [{"row": 1, "column": 1}]});
    for (start, to, edit) in
        [(DraftStart::Traffic, "traffic", json!({"kind": "add-flow"})), (DraftStart::Lot, "parking", wall)]
    {
        let mut table = home.launch();
        let mut editor = table.start_draft(start).unwrap();
        assert_eq!(make(&mut table, &mut editor, to, edit), []);
        let back = home.launch().resume_draft().unwrap().view();
        assert!(!back.lacks.is_empty());
        assert_eq!(json!(back.draft), json!(editor.view().draft));
    }
    assert_eq!(states(&mut home.launch()), [DraftState::Unfinished, DraftState::Unfinished]);
}

#[test]
fn a_draft_past_the_limits_of_a_run_is_kept() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("street.json", &street("", "")));
    let mut editor = table.start_draft(DraftStart::OpenLevel).unwrap();
    make(&mut table, &mut editor, "traffic", json!({"kind": "add-flow"}));
    let flood = json!({"kind": "set-demand", "flow": 0, "figure": "count", "value": 100_000});
    make(&mut table, &mut editor, "traffic", flood);
    assert_eq!(json!(home.launch().resume_draft().unwrap().view().draft), json!(editor.view().draft));
}

#[test]
fn several_are_listed_reopened_and_deleted() {
    let home = Home::new();
    let mut table = home.launch();
    for title in ["Ford", "Mill", "Quay"] {
        start_named(&mut table, title);
    }
    let untouched = table.start_draft(DraftStart::Lot).unwrap();
    table.library().keep_draft(&untouched);
    table.save();

    let mut table = home.launch();
    assert_eq!(titles(&mut table), ["Ford", "Mill", "Quay"]);
    let [ford, mill] = ["Ford", "Mill"].map(|title| id_of(&mut table, title));
    let mut editor = table.open_draft(&ford).unwrap();
    name(&mut table, &mut editor, "Weir");
    let latest = &table.library().drafts()[0];
    assert_eq!((&*latest.title, latest.is_open), ("Weir", true));
    table.library().delete_draft(&mill);
    assert_eq!(table.save(), []);
    assert_eq!(titles(&mut home.launch()), ["Quay", "Weir"]);
    assert_eq!(draft_files(&home).len(), 2);
    assert!(table.open_draft(&mill).is_err());
    assert!(table.open_draft("x/../profile").is_err());
}

#[test]
fn the_next_start_shows_what_was_on_the_screen() {
    let home = Home::new();
    let mut table = home.example();
    start_named(&mut table, "Ford");
    assert!(home.launch().resume_draft().is_some());
    table.open_file(&home.write("lot.txt", LOT)).unwrap();
    table.save();
    assert!(home.launch().resume_draft().is_none());

    let ford = id_of(&mut table, "Ford");
    table.open_draft(&ford).unwrap();
    table.save();
    assert!(home.launch().resume_draft().is_some());
    table.close_draft();
    table.save();
    assert!(home.launch().resume_draft().is_none());
    assert_eq!(titles(&mut home.launch()), ["Ford"]);
}

#[test]
fn a_draft_remembers_its_file_and_what_we_dont_know_of_it() {
    let home = Home::new();
    let path = home.write("street.json", &street("", r#", "note": 12345678901234567890123"#));
    let (mut table, _) = home.open(&path);
    let mut editor = table.start_draft(DraftStart::OpenLevel).unwrap();
    name(&mut table, &mut editor, "Ford");
    let file = || "street.json".to_owned();

    let mut table = home.launch();
    assert_eq!(states(&mut table), [DraftState::Changed { file: file() }]);
    let mut editor = table.resume_draft().unwrap();
    let own = editor.own_file().unwrap().to_owned();
    editor.save_to(&own).unwrap();
    table.library().keep_draft(&editor);
    table.save();
    assert!(fs::read_to_string(&path).unwrap().contains(r#""note": 12345678901234567890123"#));
    assert_eq!(states(&mut home.launch()), [DraftState::Saved { file: file() }]);

    // Editing the file again makes no second draft.
    table.open_file(&path).unwrap();
    let mut editor = table.start_draft(DraftStart::OpenLevel).unwrap();
    name(&mut table, &mut editor, "Mill");
    assert_eq!(titles(&mut table), ["Mill"]);

    fs::write(&path, street("", "")).unwrap();
    assert_eq!(home.launch().resume_draft().unwrap().own_file(), None);
}

#[test]
fn of_two_copies_that_change_one_draft_neither_loses() {
    let home = Home::new();
    let mut first = home.launch();
    let mut mine = start_named(&mut first, "Ford");
    let mut second = home.launch();
    let mut theirs = second.resume_draft().unwrap();
    assert_eq!(name(&mut first, &mut mine, "Mill"), []);
    assert_eq!(name(&mut second, &mut theirs, "Quay"), [News::DraftForked]);
    assert_eq!(name(&mut second, &mut theirs, "Weir"), []);
    assert_eq!(titles(&mut home.launch()), ["Mill", "Weir"]);

    // An edit outlives a deletion.
    let mill = id_of(&mut second, "Mill");
    second.library().delete_draft(&mill);
    second.save();
    assert_eq!(name(&mut first, &mut mine, "Lock"), []);
    assert_eq!(titles(&mut home.launch()), ["Lock", "Weir"]);
}

#[test]
fn drafts_wait_in_memory_while_the_folder_cant_be_written() {
    let home = Home::new();
    fs::create_dir_all(home.saves().join("lock")).unwrap();
    let mut table = home.launch();
    start_named(&mut table, "Ford");
    start_named(&mut table, "Mill");
    assert!(!table.is_saved());
    let ford = id_of(&mut table, "Ford");
    table.open_draft(&ford).unwrap();

    fs::remove_dir(home.saves().join("lock")).unwrap();
    table.retry_saving();
    assert_eq!(table.save(), [News::Recovered]);
    assert_eq!(titles(&mut home.launch()), ["Ford", "Mill"]);
}

#[test]
fn a_draft_that_cant_be_read_is_not_lost_and_harms_no_other() {
    let home = Home::new();
    let mut table = home.launch();
    start_named(&mut table, "Ford");
    let later = json!({"format": 1, "kind": "traffic", "level": r#"{"format": 99}"#}).to_string();
    let [unknown, damaged] =
        ["0", "1"].map(|digit| home.saves().join(format!("draft-{}.json", digit.repeat(16))));
    fs::write(&unknown, &later).unwrap();
    fs::write(&damaged, "{ oops").unwrap();

    let states = states(&mut table);
    assert!(
        matches!(&states[..], [DraftState::Unfinished, DraftState::Unreadable { reason }] if reason.contains("format 99"))
    );
    assert!(table.open_draft(&"0".repeat(16)).is_err());
    assert!(matches!(table.save()[..], [News::Unreadable { .. }]));
    assert_eq!(fs::read_to_string(unknown).unwrap(), later);
    assert_eq!(fs::read_to_string(damaged.with_extension("damaged-1")).unwrap(), "{ oops");
}

//! The pack editor.

use std::fs;

use greenwave_game::Fault;
use serde_json::{Value, json};

use crate::support::{LOT, Page, STREET};

fn names(view: &Value) -> Vec<&str> {
    view["levels"].as_array().unwrap().iter().map(|level| level["name"].as_str().unwrap()).collect()
}

fn add(page: &Page, text: &str) -> Value {
    page.ask("add_to_pack", json!({ "origin": { "kind": "pasted", "text": text } }))[0].take()
}

fn edit(page: &Page, edit: Value) -> Value {
    page.ask("edit_pack", json!({ "edit": edit }))
}

fn rename_level(page: &Page, name: &str) {
    page.ask("edit_draft", json!({ "edit": { "to": "traffic", "edit": { "kind": "name", "name": name } } }));
}

/// A draft of a pack of the levels Street and Lane.
fn two_levels() -> Page {
    let page = Page::new();
    page.ask("start_pack", json!({ "played": false }));
    add(&page, STREET);
    add(&page, &STREET.replace("Street", "Lane"));
    page
}

#[test]
fn levels_are_ordered_and_every_step_can_be_undone() {
    let page = two_levels();
    assert_eq!(names(&edit(&page, json!({ "kind": "move", "from": 1, "to": 0 }))), ["Lane", "Street"]);
    assert_eq!(names(&edit(&page, json!({ "kind": "duplicate", "index": 1 }))), ["Lane", "Street", "Street"]);
    assert_eq!(names(&edit(&page, json!({ "kind": "remove", "index": 0 }))), ["Street", "Street"]);
    assert_eq!(names(&page.get("undo_pack")), ["Lane", "Street", "Street"]);
    for (command, arguments) in [
        ("edit_pack", json!({ "edit": { "kind": "move", "from": 0, "to": 3 } })),
        ("add_to_pack", json!({ "origin": { "kind": "pasted", "text": LOT } })),
    ] {
        assert!(matches!(page.attempt(command, arguments), Err(Fault::Refused { .. })));
    }
    assert_eq!(names(&page.get("redo_pack")), ["Street", "Street"]);
}

#[test]
fn a_level_is_edited_in_its_pack_and_nothing_is_lost_if_the_game_ends_meanwhile() {
    let page = two_levels();
    page.ask("edit_pack_level", json!({ "index": 1 }));
    rename_level(&page, "Alley");
    assert_eq!(names(&page.get("resume_pack")), ["Street", "Alley"]);
    page.ask("edit_pack_level", json!({ "index": null }));
    assert_eq!(names(&page.get("resume_pack")), ["Street", "Alley"], "an untouched new level is not added");

    page.ask("edit_pack_level", json!({ "index": null }));
    rename_level(&page, "Half done");
    let page = page.restart();
    let view = page.get("resume_pack");
    assert_eq!(names(&view), ["Street", "Alley", "Half done"]);
    assert!(view["lack"].as_str().unwrap().starts_with("Level 3, “Half done”, is unfinished."));
    assert!(matches!(page.attempt("pack_draft_code", json!({})), Err(Fault::Refused { .. })));
    assert_eq!(page.get("list_drafts")[0]["holds"], json!({ "kind": "pack", "levels": 3 }));
}

#[test]
fn each_level_is_checked_against_its_budget_and_its_pars() {
    let page = Page::new();
    page.ask("start_pack", json!({ "played": false }));
    let street: Value = serde_json::from_str(STREET).unwrap();
    for (key, value) in [
        ("name", json!("Plain")),
        ("par", json!({ "cost": 9000, "delay": 5 })),
        ("par", json!({ "cost": 1, "delay": 5 })),
        ("budget", json!(1)),
    ] {
        let mut level = street.clone();
        level[key] = value;
        add(&page, &level.to_string());
    }
    while page.get("check_pack_level") == true {}
    let view = page.get("pack_draft");
    let checks = Vec::from_iter(view["levels"].as_array().unwrap().iter().map(|it| &it["check"]["kind"]));
    assert_eq!(checks, ["winnable", "three-stars", "pars-not-met", "impossible"]);
}

#[test]
fn a_pack_is_saved_played_and_edited_again_in_the_same_draft() {
    let page = two_levels();
    page.will_choose("week");
    assert_eq!(page.ask("save_pack", json!({ "ask": false }))["name"], "week");
    assert_eq!(page.get("play_pack")["scene"]["level"]["name"], "Street");
    page.get("drop_draft");

    page.ask("start_pack", json!({ "played": true }));
    edit(&page, json!({ "kind": "author", "text": " Class\n4 " }));
    assert_eq!(page.ask("save_pack", json!({ "ask": false }))["isUnsaved"], false);
    assert!(fs::read_to_string(page.path("week.greenwave.json")).unwrap().contains(r#""author": "Class 4""#));
    assert_eq!(
        [page.get("list_drafts"), page.get("recent_levels")].map(|it| it.as_array().unwrap().len()),
        [1, 1]
    );
}

#[test]
fn playing_a_draft_again_and_again_lists_it_once() {
    let page = two_levels();
    for name in ["One", "Two"] {
        edit(&page, json!({ "kind": "name", "text": name }));
        page.get("play_pack");
        page.get("drop_draft");
        page.ask("open_pack_draft", json!({ "id": page.get("list_drafts")[0]["id"] }));
    }
    let recent = page.get("recent_levels");
    assert_eq!((recent.as_array().unwrap().len(), &recent[0]["title"]), (1, &json!("Two")));
}

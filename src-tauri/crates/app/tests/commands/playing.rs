//! Playing each game, and what is kept of it.

use greenwave_app::Answer;
use greenwave_game::Fault;
use serde_json::json;

use crate::support::{LOT, Page, STREET, paving};

#[test]
fn a_design_and_its_star_are_on_disk_by_the_time_of_the_answer() {
    let page = Page::with(STREET);
    page.ask("preview_edit", json!({ "edit": paving() }));
    assert_eq!(page.ask("apply_edits", json!({ "edits": [paving()] }))["left"], 5000);
    assert_eq!(page.get("undo_edit")["left"], 9000);
    assert_eq!(page.get("redo_edit")["left"], 5000);
    assert_eq!(page.get("start_run")["report"]["outcome"], "won");

    let page = page.restart();
    assert_eq!(page.get("resume")["scene"]["design"]["left"], 5000);
    assert_eq!(page.get("level_progress")["stars"], json!(["won"]));
    assert_eq!(page.get("start_over")["left"], 9000);
}

#[test]
fn frames_are_bytes() {
    let page = Page::with(STREET);
    page.get("start_run");
    let frames = page.send("step_run", json!({ "first": 0, "count": 3 })).run(&page);
    assert!(matches!(&frames, Ok(Answer::Bytes(bytes)) if bytes.len() >= 3 * 12), "{frames:?}");
}

#[test]
fn a_solution_earns_nothing_and_is_adopted_under_a_name_of_its_own() {
    let page = Page::with(STREET);
    assert_eq!(page.ask("find_solution", json!({ "progress": "" }))["run"]["report"]["outcome"], "won");
    assert_eq!(page.get("adopt_solution")["left"], 5000);
    let progress = page.get("level_progress");
    assert_eq!((&progress["stars"], &progress["slots"]), (&json!([]), &json!(["Design 1", "Solution"])));
    let first = page.ask("change_slots", json!({ "change": { "kind": "switch", "name": "Design 1" } }));
    assert_eq!(first["scene"]["design"]["left"], 9000);
}

#[test]
fn a_lot_is_won_by_its_hints_and_gets_the_par_star() {
    let page = Page::with(LOT);
    let blocked = page.attempt("slide_vehicle", json!({ "step": { "vehicle": 0, "by": 4 } }));
    assert!(matches!(blocked, Err(Fault::Refused { .. })), "{blocked:?}");
    page.get("find_par");
    for _ in 0..2 {
        let advice = page.ask("advise_on_lot", json!({ "help": "hint", "progress": "" }));
        page.ask("slide_vehicle", json!({ "step": advice["moves"][0] }));
    }
    assert_eq!(page.get("lot_standing")["hints"], 2);
    assert_eq!(page.ask("pack_stars", json!({ "number": 1 })), json!([["won", "moves"]]));
}

#[test]
fn the_menu_marks_the_level_that_is_open() {
    let page = Page::new();
    let first_lot = || page.ask("level_menu", json!({ "dates": [] }))["tiers"][0][1]["cards"][0].take();
    assert_eq!(first_lot()["isOpen"], false);
    page.ask("open_choice", json!({ "choice": first_lot()["choice"] }));
    assert_eq!(first_lot()["isOpen"], true);
    assert_eq!(page.get("open_next_lot")["scene"]["setting"]["number"], 2);
}

#[test]
fn a_draft_is_judged_tested_saved_and_taken_up_again() {
    let page = Page::with(STREET);
    page.ask("start_draft", json!({ "start": "open-level" }));
    page.ask(
        "edit_draft",
        json!({ "edit": { "to": "traffic", "edit": { "kind": "name", "name": "Mews" } } }),
    );
    assert_eq!(page.ask("judge_draft", json!({ "thorough": false }))["kind"], "winnable");
    assert_eq!(page.get("play_test")["scene"]["level"]["name"], "Mews");
    page.will_choose("mews");
    assert_eq!(page.ask("save_draft", json!({ "ask": false }))["file"], "mews.greenwave.json");

    let page = page.restart();
    assert_eq!(page.get("resume_draft")["file"], "mews.greenwave.json");
    assert_eq!(page.get("recent_levels")[0]["title"], "Mews");
    page.ask("delete_draft", json!({ "id": page.get("list_drafts")[0]["id"] }));
    assert_eq!(page.get("list_drafts"), json!([]));
}

#[test]
fn a_new_page_gets_the_settings_and_finds_nothing_open() {
    let page = Page::with(LOT);
    page.ask("set_setting", json!({ "key": "speed", "value": 4 }));
    assert_eq!(page.ask("watch_saves", json!({ "news": "" })), json!({ "speed": 4 }));
    assert_eq!(page.attempt("lot_standing", json!({})), Err(Fault::wrong_mode("an open level")));
}

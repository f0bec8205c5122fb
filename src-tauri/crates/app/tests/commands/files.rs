//! Dialogs, files that arrive by themselves, and closing.

use std::{fs, thread};

use greenwave_game::Fault;
use serde_json::json;

use crate::support::{LOT, Page, STREET, paving};

#[test]
fn a_dismissed_dialog_and_a_bad_file_leave_the_level_open() {
    let page = Page::with(LOT);
    assert_eq!(page.attempt("open_with_dialog", json!({})), Err(Fault::Cancelled));
    page.write("bad.json", "{");
    page.will_choose("bad.json");
    assert!(matches!(page.attempt("open_with_dialog", json!({})), Err(Fault::File { .. })));
    assert_eq!(page.get("lot_standing")["hints"], 0);
}

#[test]
fn a_design_is_exported_and_imported() {
    let page = Page::with(STREET);
    page.ask("apply_edits", json!({ "edits": [paving()] }));
    page.will_choose("mine");
    assert_eq!(page.get("export_design"), "mine.json");
    page.get("start_over");
    page.will_choose("mine.json");
    assert_eq!(page.get("import_design")[0]["left"], 5000);
}

#[test]
fn a_file_that_the_dialog_did_not_name_is_replaced_only_with_consent() {
    let page = Page::with(LOT);
    let old = page.write("lot.png", "old");
    page.will_choose("lot");
    page.will_choose("other");
    assert_eq!(page.get("export_png"), "other.png");
    assert_eq!(fs::read(&old).unwrap(), b"old");

    page.will_choose("lot");
    page.confirmations.lock().push_back(true);
    assert_eq!(page.get("export_png"), "lot.png");
    assert!(fs::read(&old).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_file_that_arrives_is_announced_opened_once_and_watched() {
    let page = Page::new();
    page.ask("watch_arrivals", json!({ "bell": "" }));
    page.app.offer_file(page.write("street.json", STREET));
    assert_eq!(page.message(), json!(null));
    assert_eq!(page.get("open_arrival")["scene"]["level"]["name"], "Street");
    assert_eq!([page.get("open_arrival"), page.get("file_change")], [json!(null), json!(null)]);

    page.write("street.json", &STREET.replace("Street", "Lane"));
    assert!(page.get("file_change").is_string());
    assert_eq!(page.get("reload_file")["scene"]["level"]["name"], "Lane");
}

#[test]
fn closing_waits_for_what_the_page_hands_in() {
    let page = Page::new();
    page.ask("watch_closing", json!({ "notice": "" }));
    thread::scope(|scope| {
        let closing = scope.spawn(|| page.app.prepare_to_close(&page));
        page.message();
        page.ask("set_setting", json!({ "key": "speed", "value": 8 }));
        page.get("ready_to_close");
        assert!(closing.join().unwrap());
    });
    assert_eq!(page.restart().ask("watch_saves", json!({ "news": "" }))["speed"], 8);
}

#[test]
fn work_that_cannot_be_saved_is_news_and_is_lost_only_with_consent() {
    let page = Page::new();
    page.ask("watch_saves", json!({ "news": "" }));
    let in_the_way = page.write("saves", "not a folder");
    page.ask("set_setting", json!({ "key": "speed", "value": 8 }));
    assert_eq!(page.message()["kind"], "failing");
    assert!(!page.app.is_saved() && !page.app.prepare_to_close(&page));
    page.confirmations.lock().push_back(true);
    assert!(page.app.prepare_to_close(&page));

    fs::remove_file(in_the_way).unwrap();
    page.get("retry_saving");
    assert_eq!(page.message()["kind"], "recovered");
}

//! From a map's file to a draft.

use greenwave_game::Fault;
use serde_json::{Value, json};

use crate::support::{Page, STREET, paving};

const MAP: &str = include_str!("../../../../../tests/fixtures/crossroads.osm");

fn listening() -> Page {
    let page = Page::with(STREET);
    page.ask("watch_maps", json!({ "bell": "bell" }));
    page
}

fn read(page: &Page) -> Result<Value, Fault> {
    page.attempt("read_map", json!({ "progress": "progress" }))
}

#[test]
fn a_chosen_map_becomes_a_draft_that_is_kept_with_its_credit() {
    let page = listening();
    page.write("any name.txt", MAP);
    page.will_choose("any name.txt");
    assert_eq!(page.attempt("open_with_dialog", json!({})), Err(Fault::Cancelled));
    assert_eq!(page.message(), "any name.txt");

    let mut frame = read(&page).unwrap()["frame"].take();
    (frame["rows"], frame["columns"]) = (json!(2), json!(10));
    let cutout = page.ask("preview_cutout", json!({ "frame": frame, "side": null }));
    assert_eq!(json!([cutout["frame"]["rows"], cutout["side"], cutout["lack"]]), json!([8, "right", null]));
    page.ask("make_map_level", json!({ "frame": frame, "side": "left", "progress": "progress" }));
    assert_eq!(page.ask("judge_draft", json!({ "thorough": false }))["kind"], "winnable");

    let page = page.restart();
    assert_eq!(page.get("list_drafts")[0]["title"], "High Street and Mill <b>Lane");
    page.get("resume_draft");
    // The grid grows over the outskirts, and then leaves them far behind.
    for side in [14, 9] {
        let edit =
            json!({ "to": "traffic", "edit": { "kind": "resize", "rows": side, "columns": side + 1 } });
        page.ask("edit_draft", json!({ "edit": edit }));
    }
    page.will_choose("saved.json");
    page.ask("save_draft", json!({ "ask": true }));
    let saved =
        greenwave_traffic::file::read_level(&std::fs::read_to_string(page.path("saved.json")).unwrap(), "");
    let saved = saved.unwrap();
    assert!(saved.warnings.iter().all(|it| !it.message.contains("left out")), "{:?}", saved.warnings);
    assert!(saved.value.setting.credit.contains("ODbL") && saved.value.setting.streets.len() == 2);
}

#[test]
fn a_bad_map_that_arrives_leaves_the_open_level_as_it_is() {
    let page = listening();
    page.ask("apply_edits", json!({ "edits": [paving()] }));
    page.app.offer_file(page.write("cut.osm", &MAP[..400]));
    assert_eq!(page.get("open_arrival"), json!(null));
    assert!(read(&page).unwrap_err().to_string().contains("cut.osm:8:3: error: the map ends too early"));
    assert_eq!(page.attempt("sketch_map", json!({ "centre": [0, 0], "reach": 99 })), Err(Fault::Cancelled));
    assert_eq!(page.get("start_run")["report"]["outcome"], "won");
}

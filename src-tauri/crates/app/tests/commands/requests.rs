//! What holds for every command: its name, the wrong mode, stale requests and cancelling.

use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::thread;

use greenwave_app::Lane;
use greenwave_game::Fault;
use serde_json::json;

use crate::support::{LOT, Page, STREET, logged_errors, paving};

const RELEASED: &str = "renderer cancel_job start_draft resume_draft drop_draft preview_draft edit_draft undo_draft \
    redo_draft judge_draft stop_judging play_test save_draft close_window open_with_dialog import_design \
    export_design guidance find_hint find_solution adopt_solution slide_vehicle undo_slide redo_slide restart_lot \
    lot_standing find_par advise_on_lot pack_page pack_stars open_pack_lot open_next_lot open_new_lot watch_saves \
    retry_saving set_setting resume level_menu open_choice level_progress change_slots level_codes open_pasted \
    export_png export_gif watch_arrivals open_arrival recent_levels open_recent forget_recent file_change \
    reload_file preview_edit apply_edits undo_edit redo_edit start_over start_run step_run inspect_car log_error \
    aftermath restart_cause";

#[test]
fn every_released_command_is_there() {
    let page = Page::new();
    let missing = RELEASED.split(' ').filter(|name| page.app.receive(name, json!({})).is_none());
    assert_eq!(Vec::from_iter(missing), [""; 0]);
    assert!(page.app.receive("no_such_command", json!({})).is_none());
}

#[test]
fn a_bad_argument_is_named() {
    let page = Page::with(LOT);
    for arguments in [json!({ "number": "one" }), json!({}), json!(null), json!([1])] {
        let fault = page.attempt("pack_page", arguments).unwrap_err();
        assert!(
            matches!(&fault, Fault::Broken { message } if message.contains("argument number")),
            "{fault}"
        );
    }
}

#[test]
fn the_wrong_mode_is_a_logged_error() {
    let page = Page::with(STREET);
    assert_eq!(page.attempt("undo_slide", json!({})), Err(Fault::wrong_mode("a parking lot")));
    assert_eq!(page.attempt("undo_draft", json!({})), Err(Fault::wrong_mode("an open draft")));
    assert_eq!(
        logged_errors(),
        [
            "undo_slide was sent to the wrong mode: it needs a parking lot",
            "undo_draft was sent to the wrong mode: it needs an open draft"
        ]
    );
}

#[test]
fn a_request_that_is_overtaken_by_another_level_is_dropped_in_silence() {
    let page = Page::with(LOT);
    let slide = page.send("undo_slide", json!({}));
    let edit = page.send("apply_edits", json!({ "edits": [paving()] }));
    let setting = page.send("set_setting", json!({ "key": "speed", "value": 4 }));
    page.ask("open_pasted", json!({ "text": STREET }));
    assert_eq!([page.finish(slide), page.finish(edit)], [Err(Fault::Cancelled), Err(Fault::Cancelled)]);
    assert_eq!(page.finish(setting), Ok(json!(null)), "a setting is about no level");
    assert_eq!(page.get("undo_edit")["canRedo"], false);
    assert_eq!(logged_errors(), [""; 0]);
}

#[test]
fn a_request_is_stale_until_the_page_has_heard_of_the_new_level() {
    let page = Page::with(LOT);
    page.ask("open_pasted", json!({ "text": STREET, "stamp": { "id": 7, "unanswered": [] } }));
    let early = json!({ "stamp": { "id": 8, "unanswered": [3, 7] } });
    assert_eq!(page.attempt("lot_standing", early), Err(Fault::Cancelled));
    assert_eq!(logged_errors(), [""; 0]);
    let late = json!({ "stamp": { "id": 9, "unanswered": [3] } });
    assert_eq!(page.attempt("lot_standing", late), Err(Fault::wrong_mode("a parking lot")));
}

#[test]
fn a_request_about_a_closed_draft_is_dropped_and_one_about_the_level_is_not() {
    let page = Page::with(LOT);
    page.ask("start_draft", json!({ "start": "lot" }));
    let (undo, standing) = (page.send("undo_draft", json!({})), page.send("lot_standing", json!({})));
    page.get("drop_draft");
    assert_eq!(page.finish(undo), Err(Fault::Cancelled));
    assert_eq!(page.finish(standing).unwrap()["hints"], 0);
}

#[test]
fn cancelling_reaches_earlier_requests_and_no_later_one() {
    let page = Page::with(STREET);
    let [earlier, cancel, later] =
        ["start_run", "cancel_job", "start_run"].map(|it| page.send(it, json!({})));
    page.finish(cancel).unwrap();
    assert_eq!(page.finish(earlier), Err(Fault::Cancelled));
    assert_eq!(page.finish(later).unwrap()["report"]["outcome"], "lost");
}

#[test]
fn a_job_is_stopped_by_what_ends_its_lane() {
    for (lane, command, arguments) in [
        (Lane::Foreground, "cancel_job", json!({})),
        (Lane::Par, "open_pasted", json!({ "text": STREET })),
        (Lane::Verdict, "stop_judging", json!({})),
        (Lane::Verdict, "drop_draft", json!({})),
    ] {
        let (page, (begun, has_begun)) = (Page::with(LOT), mpsc::channel());
        thread::scope(|scope| {
            let job = scope.spawn(|| {
                page.app.request(&page).job(lane, |cancelled| {
                    begun.send(()).unwrap();
                    while !cancelled.load(Ordering::Relaxed) {
                        thread::yield_now();
                    }
                })
            });
            has_begun.recv().unwrap();
            page.ask(command, arguments);
            assert_eq!(job.join().unwrap(), Err(Fault::Cancelled));
        });
    }
}

#[test]
fn cancelling_a_hint_does_not_cost_the_par() {
    let page = Page::with(LOT);
    let par = page.send("find_par", json!({}));
    page.get("cancel_job");
    page.finish(par).unwrap();
    assert_eq!(page.get("lot_standing")["lot"]["par"]["moves"], 2);
}

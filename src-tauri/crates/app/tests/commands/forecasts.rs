//! Asking what a design would do.

use greenwave_game::Fault;
use serde_json::{Value, json};

use crate::support::{Page, STREET, paving};

fn question(trial: Value) -> Value {
    json!({ "question": { "run": true, "route": null, "trial": trial } })
}

#[test]
fn the_traffic_is_forecast_only_after_a_run_and_earns_nothing() {
    let page = Page::with(STREET);
    assert_eq!(page.ask("forecast", question(Value::Null))["report"], Value::Null);
    assert_eq!(page.get("start_run")["report"]["outcome"], "lost");

    page.ask("apply_edits", json!({ "edits": [paving()] }));
    let forecast = page.ask("forecast", question(Value::Null))["report"].take();
    assert_eq!(forecast["outcome"], "won");
    assert_eq!(page.get("level_progress")["stars"], json!([]));
    assert_eq!(forecast, page.get("start_run")["report"]);
}

#[test]
fn a_change_on_trial_is_forecast_and_not_made() {
    let page = Page::with(STREET);
    page.get("start_run");
    assert_eq!(page.ask("forecast", question(paving()))["report"]["outcome"], "won");
    assert_eq!(page.ask("forecast", question(Value::Null))["report"]["outcome"], "lost");
}

#[test]
fn only_the_latest_question_is_answered() {
    let page = Page::with(STREET);
    page.get("start_run");
    let earlier = page.send("forecast", question(Value::Null));
    let later = page.send("forecast", question(paving()));
    assert_eq!(page.finish(later).unwrap()["report"]["outcome"], "won");
    assert!(matches!(page.finish(earlier), Err(Fault::Cancelled)));
}

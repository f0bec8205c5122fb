use serde_json::{Value, json};

use crate::program::{Folder, folder};

const STREET: &str = r#"{
  "grid": {"rows": 2, "column": 2},
  "cars": [{"color": "red", "entrances": [{"row": 1, "column": -1}], "exit": {"row": 1, "column": 0}}]
}"#;

fn street() -> Folder {
    folder(&[
        ("street.json", STREET),
        ("paved.json", r#"{"format": 1, "roads": [{"row": 1, "column": 1}, {"row": 1, "column": 2}]}"#),
        ("empty.json", r#"{"format": 1, "roads": []}"#),
        ("outside.json", r#"{"format": 1, "roads": [{"row": 3, "column": 1}]}"#),
        ("bad.json", &STREET.replace("\"rows\": 2", "\"rows\": -2")),
    ])
}

#[test]
fn check_reports_the_budget_the_cost_and_the_routes() {
    let ran = street().run("check street.json paved.json --json");
    let route = json!({
        "color": "red",
        "entrance": {"row": 1, "column": -1},
        "cells": [{"row": 1, "column": 2}, {"row": 1, "column": 1}],
        "length": 2,
    });
    let expected = json!({
        "kind": "traffic", "name": "street", "rows": 2, "columns": 2, "warnings": [],
        "budget": 8000, "cost": 2000, "cars": 5, "routes": [route],
    });
    assert_eq!((ran.status, ran.json()), (0, expected));
}

#[test]
fn a_missing_route_is_only_a_warning() {
    let ran = street().run("check street.json empty.json --json");
    assert_eq!((ran.status, &ran.json()["routes"][0]["cells"]), (0, &Value::Null));
    assert!(
        ran.json()["warnings"][0].as_str().unwrap().contains("no road begins at the right gate of row 1")
    );
}

#[test]
fn a_won_run_gives_its_figures() {
    let ran = street().run("run street.json paved.json --json");
    let expected = json!({
        "outcome": "won", "cost": 2000, "time": 22.5, "cars": 5, "arrived": 5, "mean-delay": 0.0,
        "worst-delay": 0.0, "cars-per-minute": 13.33, "vehicle-seconds": 32.5, "failure": null,
    });
    assert_eq!((ran.status, ran.json()), (0, expected));
}

#[test]
fn a_lost_run_is_explained_in_the_same_words_as_text_and_as_json() {
    let (text, ran) =
        (street().run("run street.json empty.json"), street().run("run street.json empty.json --json"));
    let failure = &ran.json()["failure"];
    assert_eq!((text.status, ran.status), (1, 1));
    let facts = ["rule", "cause", "time", "car", "cells"].map(|key| &failure[key]);
    assert_eq!(json!(facts), json!(["wait", "no-route", 15.1, 0, [{"row": 1, "column": -1}]]));
    assert!(["what", "why", "remedy"].iter().all(|key| text.stdout.contains(failure[key].as_str().unwrap())));
}

#[test]
fn the_trace_has_ten_lines_a_second_and_numbers_that_run_on_outside_the_grid() {
    let folder = street();
    assert_eq!(folder.run("run street.json paved.json --trace run.jsonl").status, 0);
    let lines: Vec<Value> =
        folder.read("run.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), 226);
    let car = json!({"id": 0, "color": "red", "kind": "car", "row": 1.0, "column": 10.0, "deck": 0});
    assert_eq!(lines[15], json!({"time": 1.5, "cars": [car]}));
}

#[test]
fn bad_input_names_the_file_and_the_place() {
    let folder = street();
    for (arguments, start) in [
        ("check bad.json --json", "bad.json:2:20: error: "),
        ("run street.json outside.json", "outside.json:1:25: error: "),
        ("run street.json missing.json", "missing.json: error: there is no such file"),
        ("run street.json paved.json --trace nowhere/trace", "nowhere/trace: error: "),
        ("run street.json paved.json --trace ./paved.json", "./paved.json: error: "),
    ] {
        let ran = folder.run(arguments);
        assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.starts_with(start), "{ran:?}");
    }
    assert_eq!(folder.run("run street.json paved.json").status, 0);
}

fn jittery_street() -> Folder {
    let files = street();
    files.write("street.json", &STREET.replace("\"color\"", "\"count\": 20, \"jitter\": 1, \"color\""));
    files
}

#[test]
fn run_scales_the_demand_and_takes_another_seed() {
    let files = jittery_street();
    let ran = |options: &str| files.run(&format!("run street.json paved.json --json{options}")).json();
    assert_eq!(ran(""), ran(" --demand 100 --seed 0"));
    assert_eq!((&ran(" --demand 150")["cars"], &ran(" --demand 1")["cars"]), (&json!(30), &json!(1)));
    assert_ne!(ran("")["time"], ran(" --seed 18446744073709551615")["time"]);
    for bad in ["--demand 0", "--demand 1001", "--demand 1.5", "--seed x"] {
        let ran = files.run(&format!("run street.json paved.json {bad}"));
        assert!(ran.status == 2 && ran.stderr.contains(&bad[..6]), "{ran:?}");
    }
}

#[test]
fn run_reports_the_capacity_and_the_run_that_ends_it() {
    let files = jittery_street();
    let run = |options: &str| files.run(&format!("run street.json paved.json {options}"));
    assert_eq!(run("--json").json().get("capacity"), None);
    let measured = run("--json --capacity").json();
    let (capacity, loss) = (measured["capacity"].as_u64().unwrap(), &measured["first-loss"]);
    assert_eq!(loss["demand"], capacity + 5);
    let losing = format!("--demand {} --seed {}", loss["demand"], loss["seed"]);
    assert_eq!((run(&losing).status, run(&format!("--demand {capacity}")).status), (1, 0));
    assert!(run("--capacity").stdout.contains(&format!("Capacity {capacity}%: it loses with {losing}")));
    assert_eq!(run("--json --capacity --demand 200").json()["capacity"], capacity);

    let unpaved = files.run("run street.json empty.json --capacity --json");
    assert_eq!((unpaved.status, &unpaved.json()["capacity"]), (1, &json!(0)));
}

use serde_json::json;

use crate::program::{Folder, folder};

const CORNER: &str = r#"{
  "budget": 9000,
  "grid": {"rows": 3, "column": 3},
  "cars": [{"color": "red", "entrances": [{"row": 1, "column": 0}], "exit": {"row": -1, "column": 3}}]
}"#;

const CROWDED: &str = r#"{
  "tools": [],
  "grid": {"rows": 1, "column": 1},
  "cars": [
    {"color": "red", "entrances": [{"row": 1, "column": 0}], "exit": {"row": 1, "column": -1}, "count": 40},
    {"color": "blue", "entrances": [{"row": 0, "column": 1}], "exit": {"row": -1, "column": 1}, "count": 40}
  ]
}"#;

fn levels() -> Folder {
    folder(&[
        ("corner.json", CORNER),
        ("poor.json", &CORNER.replace("9000", "4000")),
        ("crowded.json", CROWDED),
    ])
}

#[test]
fn solve_writes_a_design_and_prints_what_run_does() {
    let levels = levels();
    for json in ["", " --json"] {
        let solved = levels.run(&format!("solve corner.json -o design.json --effort 1{json}"));
        let ran = levels.run(&format!("run corner.json design.json{json}"));
        assert_eq!((solved.status, ran.status, solved.stdout), (0, 0, ran.stdout));
    }
    assert_eq!(levels.run("check corner.json design.json --json").json()["cost"], 5000);
}

#[test]
fn solve_says_whether_a_failure_is_proven_and_writes_nothing() {
    let levels = levels();
    let poor = levels.run("solve poor.json -o corner.json --json");
    let expected = json!({
        "outcome": "impossible", "proven": true, "reason": "budget",
        "message": "This level can't be won. A road from the left gate of row 1 to the bottom gate of \
                    column 3 costs at least $5,000, and the budget is $4,000.",
        "cells": [{"row": 1, "column": 0}, {"row": -1, "column": 3}],
    });
    assert_eq!((poor.status, poor.json()), (1, expected));
    let crowded = levels.run("solve crowded.json -o corner.json --effort 1 --json");
    assert_eq!((crowded.status, &crowded.json()["outcome"]), (1, &json!("not-found")));
    assert_eq!(levels.read("corner.json"), CORNER);
}

#[test]
fn solve_refuses_bad_options_and_spares_the_level() {
    let levels = levels();
    for (options, complaint) in [
        ("-o corner.json", "won't be overwritten"),
        ("-o missing/design.json --effort 1", "can't be written"),
        ("--effort 0", "--effort"),
        ("--threads 0", "--threads"),
        ("--goal beauty", "--goal"),
    ] {
        let ran = levels.run(&format!("solve corner.json {options}"));
        assert!(ran.status == 2 && ran.stderr.contains(complaint), "{ran:?}");
    }
    assert_eq!(levels.read("corner.json"), CORNER);
}

#[test]
fn a_generated_level_is_won_by_its_solution_and_by_the_designer() {
    let scratch = folder(&[]);
    let level = scratch.run("generate traffic --seed 4 --difficulty easy --solution planted.json").stdout;
    assert_eq!(level, scratch.run("generate traffic --seed 4 --difficulty 1 --json").stdout);
    assert_ne!(level, scratch.run("generate traffic --seed 5 --difficulty easy").stdout);

    let made = folder(&[("level.json", &level), ("planted.json", &scratch.read("planted.json"))]);
    assert_eq!(made.run("run level.json planted.json").status, 0);
    assert_eq!(made.run("solve level.json -o one.json --goal delay --effort 1 --threads 1").status, 0);
    assert_eq!(made.run("solve level.json -o two.json --goal delay --effort 1 --threads 2").status, 0);
    assert_eq!(made.read("one.json"), made.read("two.json"));
}

/// Two streets that must cross, with money for a bridge.
const CROSSING: &str = r#"{
  "budget": 14000,
  "grid": {"rows": 5, "column": 5},
  "cars": [
    {"color": "red", "entrances": [{"row": 3, "column": 0}], "exit": {"row": 3, "column": -1},
     "count": 10, "interval": 9, "jitter": 0.9},
    {"color": "blue", "entrances": [{"row": 0, "column": 3}], "exit": {"row": -1, "column": 3},
     "count": 10, "interval": 9, "jitter": 0.9}
  ]
}"#;

#[test]
fn solve_for_capacity_carries_more_than_the_cheapest_and_prints_what_run_does() {
    let files = folder(&[("level.json", CROSSING)]);
    files.run("solve level.json -o cheap.json --effort 1");
    let solved = files.run("solve level.json -o wide.json --goal capacity --effort 1 --json");
    let [cheap, wide] =
        ["cheap", "wide"].map(|name| files.run(&format!("run level.json {name}.json --capacity --json")));
    assert_eq!((solved.status, &solved.stdout), (0, &wide.stdout));
    assert!(wide.json()["capacity"].as_u64().unwrap() > 2 * cheap.json()["capacity"].as_u64().unwrap());
}

#[test]
fn the_front_lists_designs_by_rising_cost_and_falling_delay() {
    let files = folder(&[("level.json", CROSSING)]);
    let solved = files.run("solve level.json --front --effort 1 --json");
    let mut figures = Vec::new();
    for point in solved.json()["front"].as_array().unwrap() {
        files.write("point.json", &point["design"].to_string());
        let ran = files.run("run level.json point.json --json");
        assert_eq!(ran.status, 0);
        assert_eq!((&ran.json()["cost"], &ran.json()["mean-delay"]), (&point["cost"], &point["mean-delay"]));
        figures.push((point["cost"].as_i64().unwrap(), point["mean-delay"].as_f64().unwrap()));
    }
    assert!(figures.len() > 2 && figures.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1), "{figures:?}");
    assert_eq!((figures[0].0, figures[figures.len() - 1]), (9000, (13_000, 0.0)));
    assert_eq!(files.run("solve level.json --front --effort 1 --json --threads 1").stdout, solved.stdout);
    assert!(files.run("solve level.json --front --effort 1").stdout.contains("$13,000"));
}

#[test]
fn the_front_has_no_goal_and_no_one_design_and_fails_as_solve_does() {
    let levels = levels();
    for options in ["--goal delay", "-o design.json"] {
        let ran = levels.run(&format!("solve corner.json --front {options}"));
        assert!(ran.status == 2 && ran.stderr.contains("--front"), "{ran:?}");
    }
    for options in ["--front", "--goal capacity"] {
        let ran = levels.run(&format!("solve poor.json --json {options}"));
        assert_eq!((ran.status, &ran.json()["reason"]), (1, &json!("budget")));
    }
}

//! A pack of traffic levels, as a whole and by `--board`.

use serde_json::{Value, json};

use crate::program::{Folder, folder};

/// Two streets of two cells. The second can't be afforded.
fn with_pack() -> Folder {
    let street = |name: &str, budget: u32| {
        json!({
            "name": name, "budget": budget, "par": {"cost": 2000, "delay": 1}, "grid": {"rows": 1, "column": 2},
            "cars": [{"color": "red", "entrances": [{"row": 1, "column": 0}], "exit": {"row": 1, "column": -1}}]
        })
    };
    let pack =
        json!({"name": "Week 1", "author": "Class 4", "levels": [street("A", 5000), street("B", 1000)]});
    folder(&[("pack", &pack.to_string()), ("lots", "AAx/ooo/ooo\nAAo/ooo/ooo")])
}

#[test]
fn check_lists_the_levels_or_reports_on_one() {
    let folder = with_pack();
    let whole = folder.run("check pack --json").json();
    assert_eq!(
        [&whole["kind"], &whole["boards"], &whole["levels"][1]["name"]],
        [&json!("pack"), &json!(2), &json!("B")]
    );
    assert!(
        folder
            .run("check pack")
            .stdout
            .starts_with("Week 1: a pack of traffic levels by Class 4\n  1  A: 1×2")
    );
    assert_eq!(folder.run("check pack --board 2 --json").json()["budget"], 1000);
}

#[test]
fn solve_goes_through_the_levels_and_succeeds_only_if_all_are_won() {
    let folder = with_pack();
    let ran = folder.run("solve pack --json --goal stars");
    let lines = Vec::from_iter(ran.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let results =
        Vec::from_iter(lines.iter().map(|it| json!([it["board"], it["name"], it["outcome"], it["stars"]])));
    assert_eq!((ran.status, json!(results)), (1, json!([[1, "A", "won", 3], [2, "B", "impossible", null]])));
    assert_eq!(folder.run("solve pack --board 1 -o design").status, 0);
    assert!(folder.run("run pack design --board 1").stdout.contains("Stars    3 of 3"));
    assert_eq!(folder.run("solve lots --board 2 --json").json()["board"], 2);
}

#[test]
fn render_draws_the_level_that_is_chosen_in_the_theme_that_is_chosen() {
    let folder = with_pack();
    let picture = |options: &str| {
        assert_eq!(folder.run(&format!("render pack -o out.png{options}")).status, 0);
        folder.bytes("out.png")
    };
    assert_eq!(picture(""), picture(" --board 1"));
    assert_ne!(picture(""), picture(" --board 2"));
    assert_ne!(picture(""), picture(" --dark"));
}

#[test]
fn what_is_for_one_level_asks_for_a_board() {
    let folder = with_pack();
    for (arguments, cause) in [
        ("run pack pack", "choose it with --board"),
        ("check pack pack", "choose it with --board"),
        ("solve pack -o design", "choose it with --board"),
        ("check pack --board 3", "there is no board 3: the last is 2"),
        ("run pack pack --board 1", "this is a pack of levels, not a design"),
    ] {
        let ran = folder.run(arguments);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}

use greenwave_traffic::file::{read_level, write_level};
use greenwave_traffic::{Cell, Color, Flow, Level, Obstacle, Tool};

use crate::{LEVEL, check, edited, level};

#[track_caller]
fn check_edit(old: &str, new: &str, expected: &[&str]) {
    check(read_level(&edited(LEVEL, old, new), "untitled"), expected);
}

#[test]
fn the_briefs_example_is_complete_as_it_stands() {
    let mut expected = Level::new("untitled", 7, 12);
    for (columns, obstacle) in [(2..=4, Obstacle::Tree), (9..=11, Obstacle::Building)] {
        let cells = columns.flat_map(|column| (4..=6).map(move |row| (Cell::new(row, column), obstacle)));
        expected.obstacles.extend(cells);
    }
    let red = Color { name: "red".into(), rgb: [255, 0, 0] };
    expected.flows.push(Flow::new(red, vec![Cell::new(2, 13), Cell::new(8, 6)], Cell::new(3, 0)));
    assert_eq!(level(include_str!("../../../../../levels/brief-example.json")), expected);
    assert_eq!(expected.budget, 38_000);
}

#[test]
fn optional_keys_are_read() {
    let keys = r#"{"format": 1, "name": " A\u001b<b> \u0000", "budget": 0, "seed": 9, "tools": ["Stop"],"#;
    let demand = r#""red", "count": 3, "interval": 2.5, "start": 1, "jitter": 0.25,"#;
    let level = level(&edited(&edited(LEVEL, "{", keys), "\"red\",", demand));
    assert_eq!((level.name.as_str(), level.budget, level.seed), ("A <b>", 0, 9));
    assert_eq!(level.tools, [Tool::Stop].into());
    let flow = &level.flows[0];
    assert_eq!((flow.count, flow.interval_ms, flow.start_ms, flow.jitter), (3, 2500, 1000, 250));
}

#[test]
fn untidy_files_give_the_same_level() {
    for (old, new) in [
        ("\"rows\": 4", "\" ROWS \": \"4\""),
        ("\"column\": 6", "columns: 6.0 /* wide */"),
        ("\"row-from\": 3, \"row-to\": 4", "\"row_from\": 4, \"rowTo\": 3"),
        ("\"tree\"}]", "' Tree',},]"),
        ("\"color\": \"red\"", "\"Colour\": \"RED \", \"count\": null"),
        ("tree", "Ｔｒｅｅ"),
        ("\"column\": -1", "\"column\": 7"),
        ("{", "Try this:\n```json\n{\"$schema\": \"level.json\", \"_comment\": \"easy\","),
    ] {
        assert_eq!(level(&edited(LEVEL, old, new)), level(LEVEL), "{new}");
    }
}

#[test]
fn a_later_obstacle_covers_an_earlier_one() {
    let level = level(&edited(LEVEL, "\"tree\"}", r#""tree"}, {"row": 4, "column": 3, "type": "statue"}"#));
    let obstacles: Vec<_> = level.obstacles.into_values().collect();
    assert_eq!(obstacles, [Obstacle::Tree, Obstacle::Tree, Obstacle::Tree, Obstacle::Other]);
}

#[test]
fn doubtful_things_get_warnings() {
    let unknown = r#"1:2 warning: unknown key "budgte" in a level is ignored; did you mean "budget"?"#;
    check_edit("{", "{\"budgte\": 5,", &[unknown]);
    check_edit("{", "{\"budget\": 20.000,", &["1:12 warning: 20.000 is read as 20"]);
    check_edit(
        "tree",
        "trees",
        &[r#"3:74 warning: "trees" is drawn as a plain obstacle; did you mean "tree"?"#],
    );
    let blocked = "6:11 warning: no car can pass the bottom gate of column 2, because row 4, column 2 is an";
    check_edit(r#""row": 1, "column": 0"#, r#""row": -1, "column": 2"#, &[blocked]);
}

#[test]
fn the_last_of_two_keys_holds() {
    let read = read_level(&edited(LEVEL, "\"column\": 6", "\"column\": 9, \"columns\": 6"), "untitled");
    assert_eq!(read.as_ref().unwrap().value, level(LEVEL));
    check(read, &[r#"2:34 warning: duplicate key "column": this replaces the one on line 2"#]);
}

#[test]
fn a_bad_gate_is_explained() {
    for (gate, error) in [
        (r#""row": 2, "column": 1"#, "5:17 error: the entrance at row 2, column 1 is inside the grid"),
        (r#""row": 0, "column": 0"#, "5:17 error: row 0, column 0 is a corner"),
        (r#""row": -1, "column": 7"#, "5:17 error: row -1, column 7 is a corner"),
        (r#""row": 9, "column": 0"#, "5:17 error: row 9, column 0 is off the grid, which has rows 1 to 4"),
        (r#""row": 2, "column": -2"#, "5:17 error: row 2, column -2 is off the grid"),
        (r#""row": 2"#, r#"5:17 error: an entrance needs "column""#),
        (r#""row": 2.5, "column": 0"#, r#"5:25 error: "row" must be a whole number, not 2.5"#),
    ] {
        check_edit(r#""row": 2, "column": -1"#, gate, &[error]);
    }
}

#[test]
fn an_exit_may_be_inside_but_not_on_an_obstacle() {
    let exit = r#""row": 1, "column": 0"#;
    assert_eq!(level(&edited(LEVEL, exit, r#""row": 3, "column": 4"#)).flows[0].exit, Cell::new(3, 4));
    check_edit(
        exit,
        r#""row": 3, "column": 3"#,
        &["6:11 error: the exit at row 3, column 3 is on an obstacle"],
    );
}

#[test]
fn all_problems_come_at_once_in_the_files_order() {
    let text = edited(LEVEL, "\"row-to\": 4", "\"row-to\": 5");
    let text = edited(&edited(&text, "\"red\"", "\"rde\""), "\"exit\"", "\"exti\"");
    check(
        read_level(&edited(&text, "]\n}", "],\n\"budget\": -1}"), ""),
        &[
            r#"3:29 error: "row-to" is 5, off the grid, whose rows are 1 to 4"#,
            r#"4:10 error: a car type needs "exit""#,
            r#"4:20 error: "rde" is not a colour"#,
            r#"6:3 warning: unknown key "exti" in a car type is ignored; did you mean "exit"?"#,
            r#"7:11 error: "budget" must be within the limits of 0 to"#,
        ],
    );
}

#[test]
fn a_bad_size_brings_no_false_errors_with_it() {
    for rows in ["0", "257", "1e30"] {
        let error = r#"2:18 error: "rows" must be within the limits of 1 to 256"#;
        check_edit("\"rows\": 4", &format!("\"rows\": {rows}"), &[error]);
    }
}

#[test]
fn demand_has_limits() {
    let red = "\"red\",";
    check_edit(red, r#""red", "count": 21601,"#, &[]);
    let late =
        "4:10 error: the last red car is due after 86404 seconds, past the limit of 24 simulated hours";
    check_edit(red, r#""red", "count": 21602,"#, &[late]);
    check_edit(red, r#""red", "count": 21601, "jitter": 1,"#, &[late]);

    let with_more = |entries: usize, count: u32| {
        let gate = r#"{"row": 1, "column": 0}"#;
        let entry = format!(
            r#"{{"color": "red", "count": {count}, "interval": 0, "entrances": {gate}, "exit": {gate}}},"#
        );
        format!("\"cars\": [{}", entry.repeat(entries))
    };
    check_edit("\"cars\": [", &with_more(255, 1), &[]);
    check_edit("\"cars\": [", &with_more(256, 1), &["4:9 error: 257 colours are past the limit of 256"]);
    check_edit("\"cars\": [", &with_more(1, 99_995), &[]);
    check_edit("\"cars\": [", &with_more(1, 99_996), &["4:9 error: 100001 cars in all are past the limit"]);
}

#[test]
fn a_prebuilt_road_must_be_legal() {
    let error = "1:12 error: the road at row 3, column 2 is on an obstacle";
    check_edit("{", r#"{"roads": [{"row": 3, "column": 2}],"#, &[error]);
}

#[test]
fn other_kinds_of_file_are_named() {
    check(read_level(r#"{"format": 3, "map": 1}"#, ""), &["1:12 error: this file is in format 3"]);
    check(read_level(r#"{"roads": []}"#, ""), &["error: this is a design, not a level"]);
    check(read_level("[]", ""), &["1:1 error: a level must be an object in { }, not a list"]);
}

#[test]
fn a_level_is_written_in_the_briefs_format() {
    let expected = r#"{
  "format": 1,
  "name": "untitled",
  "budget": 20000,
  "grid": {
    "rows": 4,
    "column": 6,
    "uneditable": [
      {"row-from": 3, "row-to": 4, "column-from": 2, "column-to": 3, "type": "tree"}
    ]
  },
  "cars": [
    {
      "color": "red",
      "entrances": [
        {"row": 2, "column": -1},
        {"row": 0, "column": 5}
      ],
      "exit": {"row": 1, "column": 0}
    }
  ]
}
"#;
    assert_eq!(write_level(&level(LEVEL)), expected);
}

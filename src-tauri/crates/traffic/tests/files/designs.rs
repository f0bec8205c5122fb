use greenwave_traffic::file::{read_design, write_design};
use greenwave_traffic::{Cell, Direction, Phase, Road, Sign, Signal};

use crate::{LEVEL, check, edited, level};

pub const DESIGN: &str = r#"{
"roads": [
  {"row": 1, "column": 1},
  {"row": 1, "column": 2, "arrows": ["left", "down"], "sign": "yield"},
  {"row": 1, "column": 3, "bridge": true}],
"gates": [{"row": 2, "column": -1, "sign": "stop"}],
"signals": [{"offset": 1.5, "adaptive": true, "lights": [{"row": 1, "column": 1}], "phases": [
  {"seconds": 8, "green": [{"row": 0, "column": 5}]},
  {"seconds": 0, "green": []}]}]
}"#;

#[track_caller]
fn check_edit(old: &str, new: &str, expected: &[&str]) {
    check(read_design(&edited(DESIGN, old, new), &level(LEVEL)), expected);
}

#[test]
fn every_piece_is_read() {
    let level = level(LEVEL);
    let mut expected = level.blank_design();
    expected.roads.extend([
        (Cell::new(1, 1), Road::default()),
        (Cell::new(1, 2), Road { arrows: vec![Direction::Left, Direction::Down].into(), bridge: false }),
        (Cell::new(1, 3), Road { bridge: true, ..Road::default() }),
    ]);
    expected.signs.extend([(Cell::new(1, 2), Sign::Yield), (Cell::new(2, 7), Sign::Stop)]);
    expected.signals.push(Signal {
        lights: [Cell::new(1, 1), Cell::new(0, 5)].into(),
        phases: vec![
            Phase { duration: 80, green: [Cell::new(0, 5)].into() },
            Phase { duration: 0, green: [].into() },
        ],
        offset: 15,
        adaptive: true,
    });
    let read = read_design(DESIGN, &level).unwrap();
    assert_eq!((read.value, read.warnings), (expected, vec![]));
}

#[test]
fn a_violation_points_at_its_cause() {
    let bridge = r#""row": 1, "column": 3"#;
    check_edit(
        bridge,
        r#""row": 3, "column": 3"#,
        &["5:3 error: the road at row 3, column 3 is on an obstacle"],
    );
    check_edit(
        bridge,
        r#""row": 1, "column": -1"#,
        &["5:3 error: the road at row 1, column -1 is off the grid"],
    );
    check_edit(r#""row": 2"#, r#""row": 3"#, &["6:44 error: signs and lights need a road or an entrance"]);
    check_edit(
        r#""row": 0, "column": 5"#,
        r#""row": 1, "column": 2"#,
        &["8:28 error: a cell holds one sign"],
    );

    let under = |key| read_design(DESIGN, &level(&edited(LEVEL, "{", key)));
    check(under(r#"{"budget": 8400,"#), &[]);
    check(under(r#"{"budget": 8399,"#), &["2:10 error: the design costs $8,400, and the budget is $8,399"]);
    check(
        under(r#"{"tools": ["stop", "light", "bridge"],"#),
        &["4:63 error: this level does not offer yield"],
    );
}

#[test]
fn bad_values_are_explained() {
    let arrow = r#"4:46 error: an arrow must be "up", "down", "left" or "right", not "south""#;
    check_edit("\"down\"", "\"south\"", &[arrow]);
    check_edit("true", "\"maybe\"", &[r#"5:37 error: "bridge" must be true or false, not "maybe""#]);
    check_edit("8", "-8", &[r#"8:15 error: "seconds" must be within the limits of 0 to 3600, not -8"#]);
    check_edit("8", "8.26", &[r#"8:15 warning: "seconds" is rounded to 8.3"#]);
    check(read_design("{}", &level(LEVEL)), &[r#"1:1 error: a design needs "roads""#]);
    check(read_design(LEVEL, &level(LEVEL)), &["error: this is a level, not a design"]);
}

#[test]
fn a_repeated_road_is_merged_unless_its_signs_disagree() {
    let with = |again| edited(DESIGN, "true}]", &format!("true}},\n{{\"row\": 1, \"column\": 2, {again}}}]"));
    let warning = "6:1 warning: the road at row 1, column 2 is also on line 4";
    let read = read_design(&with(r#""arrows": "up""#), &level(LEVEL));
    assert_eq!(read.as_ref().unwrap().value.roads[&Cell::new(1, 2)].arrows.len(), 3);
    check(read, &[warning]);
    check(read_design(&with(r#""sign": "stop""#), &level(LEVEL)), &[warning, "6:33 error: a cell holds one"]);
}

#[test]
fn a_design_file_holds_only_what_the_player_added() {
    let roads = r#"{"roads": [{"row": 1, "column": 1}, {"row": 1, "column": 2, "arrows": ["left"]}],"#;
    let level = level(&edited(LEVEL, "{", roads));
    let text = r#"{
  "format": 1,
  "roads": [
    {"row": 1, "column": 2, "arrows": ["down"]},
    {"row": 2, "column": 2}
  ]
}
"#;
    let design = read_design(text, &level).unwrap().value;
    assert_eq!((design.roads.len(), design.cost(&level)), (3, 1000));
    assert_eq!(design.roads[&Cell::new(1, 2)].arrows, vec![Direction::Down, Direction::Left].into());
    assert_eq!(write_design(&design, &level), text);
}

#[test]
fn the_examples_in_the_manual_are_faultless() {
    let blocks = include_str!("../../../../../docs/formats.md").split("```");
    let examples: Vec<_> = blocks.filter_map(|block| block.strip_prefix("json")).collect();
    let [level_text, design_text] = examples[..] else { panic!("expected a level and a design") };
    check(read_design(design_text, &level(level_text)), &[]);
}

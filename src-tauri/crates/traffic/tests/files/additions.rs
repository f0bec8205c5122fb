//! The keys of format 2.

use greenwave_traffic::file::{read_design, read_level, write_design, write_level};
use greenwave_traffic::{Cell, Filter, Kind, Level};
use serde_json::{Value, json};

fn plain() -> Value {
    json!({
        "grid": {"rows": 5, "column": 6, "uneditable": [{"row": 1, "column-from": 1, "column-to": 2, "type": "building"}]},
        "cars": [{"color": "red", "entrances": [{"row": 3, "column": 0}], "exit": {"row": 3, "column": -1}}],
    })
}

fn with(pointer: &str, key: &str, value: Value) -> String {
    let mut file = plain();
    file.pointer_mut(pointer).unwrap()[key] = value;
    file.to_string()
}

fn walkers(to: (i32, i32)) -> Value {
    json!([{"from": {"row": 1, "column": 1}, "to": {"row": to.0, "column": to.1}, "count": 7, "jitter": 0.5}])
}

fn format_of(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["format"].clone()
}

#[test]
fn a_level_is_written_as_format_2_only_if_it_changes_the_rules_and_reads_back_the_same() {
    for (pointer, key, value, format) in [
        ("/cars/0", "kind", json!("car"), 1),
        ("", "withhold", json!(["help"]), 1),
        ("", "withhold", json!(["adaptive"]), 2),
        ("/cars/0", "kind", json!("Lorry"), 2),
        ("/cars/0", "kind", json!("ambulance"), 2),
        ("/cars/0", "deadline", json!("2.5"), 2),
        ("", "tools", json!(["zebra"]), 2),
        ("", "railways", json!([{"column": 4, "every": 20}]), 2),
        ("", "walkers", walkers((1, 2)), 2),
        ("", "stages", json!([{"grant": 500}]), 2),
    ] {
        let read = read_level(&with(pointer, key, value), "").unwrap();
        let written = write_level(&read.value);
        assert_eq!((format_of(&written), read.warnings), (json!(format), vec![]), "{written}");
        assert_eq!(read_level(&written, "").unwrap().value, read.value);
    }
}

#[test]
fn each_mistake_is_named() {
    for (pointer, key, value, expected) in [
        ("/cars/0", "kind", json!("tram"), "\"lorry\""),
        ("/cars/0", "deadline", json!(-1), "\"deadline\""),
        ("/cars/0", "stage", json!(2), "there is no stage 2"),
        ("", "railways", json!([{"row": 3}]), "runs over the entrance or exit"),
        ("", "railways", json!([{"row": 9}]), "\"row\""),
        ("", "railways", json!([{"row": 2, "column": 2}]), "either a \"row\" or a \"column\""),
        ("", "railways", json!([{"row": 2}, {"column": 4}]), "would meet another"),
        ("", "railways", json!([{"row": 2, "every": 10, "closed": 6}]), "so that cars can cross"),
        ("", "railways", json!(vec![json!({"row": 2}); 17]), "past the limit of 16"),
        ("", "walkers", walkers((4, 4)), "row 4, column 4 has none"),
        ("", "walkers", walkers((1, 1)), "are both"),
        ("", "walkers", json!(vec![walkers((1, 2))[0].clone(); 33]), "past the limit of 32"),
        ("", "stages", json!(vec![json!({"grant": 1}); 8]), "past the limit of 8"),
        ("", "withhold", json!(["lights"]), "\"adaptive\""),
    ] {
        let problems = read_level(&with(pointer, key, value), "").unwrap_err();
        assert!(problems[0].message.contains(expected) && problems[0].place.is_some(), "{problems:?}");
    }
}

fn offering_all() -> Level {
    read_level(&with("", "tools", json!(["filter", "zebra", "stop"])), "").unwrap().value
}

#[test]
fn a_design_has_filters_and_zebra_crossings() {
    let text = r##"{"roads": [{"row": 3, "column": 1, "only": ["#F00", "Bus"]}, {"row": 3, "column": 2, "zebra": true}]}"##;
    let design = read_design(text, &offering_all()).unwrap().value;
    assert_eq!(design.filters[&Cell::new(3, 1)], Filter::new([[255, 0, 0]], [Kind::Bus]));
    let written = write_design(&design, &offering_all());
    assert!(format_of(&written) == 2 && written.contains(r#""only": ["red", "bus"]"#), "{written}");
    assert_eq!(read_design(&written, &offering_all()).unwrap().value, design);
    let without_tools = read_level(&plain().to_string(), "").unwrap().value;
    assert!(read_design(text, &without_tools).unwrap_err()[0].message.contains("does not offer filters"));
}

#[test]
fn each_mistake_in_a_design_is_named() {
    for (keys, expected) in [
        (r#""only": []"#, "needs from 1 to"),
        (r#""only": ["tram"]"#, "neither a colour nor"),
        (r#""zebra": true, "sign": "stop""#, "nobody may stop"),
    ] {
        let text = format!(r#"{{"roads": [{{"row": 3, "column": 1, {keys}}}]}}"#);
        let problems = read_design(&text, &offering_all()).unwrap_err();
        assert!(problems[0].message.contains(expected), "{problems:?}");
    }
    let level = read_level(&with("", "withhold", json!(["adaptive"])), "").unwrap().value;
    let text = r#"{"roads": [], "signals": [{"adaptive": true, "phases": [{"seconds": 5, "green": [{"row": 3, "column": 0}]}]}]}"#;
    assert!(read_design(text, &level).unwrap_err()[0].message.contains("adaptive signals"));
}

//! Keeps the JSON Schemas in `levels/` in step with the types here, and those with the readers. After changing
//! a type, run these tests with `UPDATE_SCHEMAS=1`. `ui/tests/schemas.test.ts` validates the built-in levels.

mod lot;
mod traffic;

use std::fs;

use greenwave_game::open::{Opened, open_level_bytes};
use greenwave_traffic::file::{read_design, read_level, read_pack, write_design, write_level, write_pack};
use schemars::JsonSchema;
use schemars::r#gen::SchemaSettings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn schema<T: JsonSchema>() -> Value {
    let settings =
        SchemaSettings::draft07().with(|it| (it.inline_subschemas, it.option_add_null_type) = (true, false));
    let mut schema = json!(settings.into_generator().into_root_schema_for::<T>());
    tidy(&mut schema);
    schema
}

/// Makes an editor mark a misspelt key, as the readers do, and drops Rust's names for kinds of number.
fn tidy(schema: &mut Value) {
    let schema = schema.as_object_mut().unwrap();
    schema.shift_remove("format");
    if let Some(properties) = schema.get_mut("properties") {
        properties.as_object_mut().unwrap().values_mut().for_each(tidy);
        schema.insert("patternProperties".into(), json!({ r"^(\$schema|_?comment|//)$": {} }));
        schema.insert("additionalProperties".into(), false.into());
    }
    schema.get_mut("items").into_iter().for_each(tidy);
}

#[test]
fn the_schemas_are_current() {
    let all = [
        ("level", schema::<traffic::Level>()),
        ("pack", schema::<traffic::Pack>()),
        ("design", schema::<traffic::Design>()),
        ("lot", schema::<lot::ParkingLot>()),
    ];
    for (name, schema) in all {
        let (path, text) = (format!("../../../levels/schemas/{name}.json"), format!("{schema:#}\n"));
        if std::env::var_os("UPDATE_SCHEMAS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let stored: Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        assert!(stored == schema, "run `UPDATE_SCHEMAS=1 cargo test -p greenwave-game --test schemas`");
    }
}

/// Each value inside `value`, with its JSON pointer and its part of the schema.
fn parts<'a>(value: &'a Value, schema: &'a Value, at: String) -> Vec<(String, &'a Value, &'a Value)> {
    assert!(schema.is_object(), "the schema lacks {at}");
    let members = value
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, it)| (key.clone(), it, &schema["properties"][key]));
    let items = value
        .as_array()
        .into_iter()
        .flatten()
        .zip(0..)
        .map(|(it, index)| (index.to_string(), it, &schema["items"]));
    let inner = members.chain(items).flat_map(|(step, it, schema)| parts(it, schema, format!("{at}/{step}")));
    inner.chain([(at.clone(), value, schema)]).collect()
}

/// Between them, `examples` use every key. `rewrite` reads a file and writes it again, or gives the reader's
/// complaints.
fn agrees<T: JsonSchema + Serialize + DeserializeOwned>(
    examples: &[Value],
    rewrite: impl Fn(&str) -> Result<String, String>,
) {
    let schema = schema::<T>();
    let all = Vec::from_iter(examples.iter().flat_map(|example| parts(example, &schema, String::new())));
    for (at, _, rule) in &all {
        for key in rule["properties"].as_object().into_iter().flatten().map(|(key, _)| key) {
            assert!(
                all.iter().any(|(_, it, its)| its == rule && it.get(key).is_some()),
                "no example of {at}/{key}"
            );
        }
    }
    examples.iter().for_each(|example| agrees_on::<T>(example, &rewrite));
}

fn agrees_on<T: JsonSchema + Serialize + DeserializeOwned>(
    example: &Value,
    rewrite: impl Fn(&str) -> Result<String, String>,
) {
    let schema = schema::<T>();
    serde_json::from_value::<T>(example.clone()).unwrap();
    // The reader knows every key of the schema, and the schema every key that the writer uses.
    let written: Value = serde_json::from_str(&rewrite(&example.to_string()).unwrap()).unwrap();
    parts(&written, &schema, String::new());
    let with = |at: &str, value: Value| {
        let mut changed = example.clone();
        *changed.pointer_mut(at).unwrap() = value;
        rewrite(&changed.to_string()).err().unwrap_or_default()
    };

    for (at, value, rule) in &parts(example, &schema, String::new()) {
        for key in rule["required"].as_array().into_iter().flatten() {
            assert_ne!(
                with(&format!("{at}/{}", key.as_str().unwrap()), Value::Null),
                "",
                "{at} needs no {key}"
            );
        }
        for word in rule["enum"].as_array().into_iter().flatten() {
            assert!(!with(at, word.clone()).contains("must be"), "{at} can't be {word}");
        }
        for (bound, step) in [("minimum", -1.0), ("maximum", 1.0)] {
            let Some(bound) = rule[bound].as_f64() else { continue };
            // The grid and its own timetable bound a railway more tightly.
            let fits = at.contains("/railways/0/") && step > 0.0;
            assert!(fits || !with(at, json!(bound)).contains("must be"), "{at} can't be {bound}");
            assert_ne!(with(at, json!(bound + step)), "", "{at} can be past {bound}");
        }
        if let Some(most) = rule["maxItems"].as_u64() {
            let of = |length| with(at, vec![value[0].clone(); length as usize].into());
            let is_too_long = |length| {
                ["limit", "no stage", "needs from", "a street has from", "[row, column]"]
                    .iter()
                    .any(|words| of(length).contains(words))
            };
            assert!(!is_too_long(most) && is_too_long(most + 1), "{at} has another limit: {}", of(most + 1));
        }
    }
}

/// Any warning counts as a complaint.
fn strictly<T>(read: greenwave_input::Read<T>) -> Result<T, String> {
    let read = read.map_err(|problems| format!("{problems:?}"))?;
    if read.warnings.is_empty() { Ok(read.value) } else { Err(format!("{:?}", read.warnings)) }
}

fn level() -> Value {
    let obstacles = json!([
        {"row-from": 4, "row-to": 5, "column-from": 4, "column-to": 5, "type": "tree"}, {"row": 5, "column": 1},
        {"row": 5, "column": 2, "type": "building"}, {"row": 3, "column": 5, "type": "building"}
    ]);
    json!({
        "format": 2, "name": "All", "budget": 99_000, "seed": 1,
        "tools": ["stop", "yield", "light", "bridge", "filter", "zebra"], "withhold": ["help"],
        "look": "moor", "labels": [{"text": "Mill Lane", "row": 0.5, "column": 3}],
        "credit": "Ann's map",
        "streets": [{"name": "Mill Lane", "type": "tram", "width": 1.5, "points": [[0.5, 3], [4, 3.25]]}],
        "outskirts": [
            {"type": "tree", "row": -2, "column": 1},
            {"type": "water", "row-from": -1, "row-to": 0, "column-from": 4, "column-to": 5}
        ],
        "landmarks": [
            {"type": "inn", "row": 5, "column": 1},
            {"type": "farm", "row-from": 4, "row-to": 6, "column-from": 4, "column-to": 5}
        ],
        "stages": vec![json!({"grant": 500}); 7],
        "grid": {"rows": 5, "column": 5, "uneditable": obstacles},
        "cars": [
            {"color": "red", "entrances": [{"row": 1, "column": 0}], "exit": {"row": 1, "column": -1},
                "count": 2, "interval": 1.5, "start": 1, "jitter": 0.5, "kind": "bus", "deadline": 9},
            {"color": "blue", "entrances": [{"row": 2, "column": 0}], "exit": {"row": 2, "column": -1}, "stage": 2}
        ],
        "roads": [{"row": 3, "column": 3, "arrows": ["up"], "bridge": true}],
        "railways": [{"column": 1, "first": 5, "every": 30, "closed": 2}],
        "walkers": [{"from": {"row": 5, "column": 2}, "to": {"row": 3, "column": 5},
            "count": 2, "interval": 3, "start": 1, "jitter": 0.5, "stage": 2}]
    })
}

fn levels() -> [Value; 3] {
    let mut turned = level();
    turned["railways"] = json!([{"row": 1}]);
    turned["cars"][0]["entrances"] = json!([{"row": 0, "column": 2}]);
    turned["cars"][0]["exit"] = json!({"row": 2, "column": -1});
    let mut briefed = level();
    briefed["railways"] = json!([]);
    let keys = json!({
        "author": "A teacher", "brief": "Mend it.", "hints": ["Look left."], "par": {"cost": 9000, "delay": 1.5},
        "starter": {
            "roads": [{"row": 1, "column": 1, "arrows": ["right"], "sign": "stop", "bridge": true}, {"row": 1, "column": 2},
                {"row": 1, "column": 3, "only": ["bus", "red"]}, {"row": 1, "column": 4, "zebra": true}],
            "gates": [{"row": 1, "column": 0, "sign": "yield"}],
            "signals": [{"offset": 1, "adaptive": true, "lights": [{"row": 3, "column": 3}],
                "phases": [{"seconds": 5, "green": [{"row": 1, "column": 2}]}]}]
        }
    });
    briefed.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    [level(), turned, briefed]
}

#[test]
fn the_level_schema_agrees_with_the_reader() {
    agrees::<traffic::Level>(&levels(), |text| Ok(write_level(&strictly(read_level(text, ""))?)));
}

#[test]
fn the_pack_schema_agrees_with_the_reader() {
    let pack = |level| json!({"format": 2, "name": "All", "author": "A teacher", "brief": "In order.", "levels": [level]});
    agrees::<traffic::Pack>(&levels().map(pack), |text| {
        Ok(write_pack(&strictly(read_pack(text, "").ok_or("not a pack")?)?))
    });
}

#[test]
fn the_design_schema_agrees_with_the_reader() {
    let mut level = level();
    (level["cars"][1]["stage"], level["walkers"][0]["stage"]) = (8.into(), 8.into());
    level["railways"] = json!([]);
    let level = read_level(&level.to_string(), "").unwrap().value;
    let street = Vec::from_iter((1..=5).map(|column| json!({"row": 1, "column": column})));
    let design = json!({
        "format": 2,
        "earlier-stages": [{"roads": street, "gates": [], "signals": []}],
        "roads": [{"row": 1, "column": 1, "arrows": ["right"], "sign": "stop", "bridge": true}, {"row": 1, "column": 2},
            {"row": 1, "column": 3, "only": ["bus", "red"]}, {"row": 1, "column": 4, "zebra": true}, {"row": 1, "column": 5}],
        "gates": [{"row": 1, "column": 0, "sign": "yield"}],
        "signals": [{"offset": 1, "adaptive": true, "lights": [{"row": 3, "column": 3}],
            "phases": [{"seconds": 5, "green": [{"row": 1, "column": 2}]}]}]
    });
    agrees::<traffic::Design>(&[design], |text| {
        Ok(write_design(&strictly(read_design(text, &level))?, &level))
    });
}

#[test]
fn the_lot_schema_agrees_with_the_reader() {
    let lot = json!({
        "format": 1,
        "name": "Depot",
        "lot": {"rows": 4, "columns": 5, "exit": {"side": "right", "lane": 2, "finish": "enter"}, "walls": [{"row": 4, "column": 4}]},
        "vehicles": [{"name": "Van", "row": 2, "column": 1, "axis": "horizontal", "length": 2, "target": true, "color": "teal"}]
    });
    agrees::<lot::ParkingLot>(&[lot], |text| {
        match strictly(open_level_bytes("", text.as_bytes()).map_err(|report| report.problems))? {
            Opened::Parking(pack) => Ok(greenwave_parking::write(&pack[0].lot)),
            Opened::Traffic(_) => Err("not a lot".into()),
        }
    });
}

use greenwave_traffic::file::{read_level, write_level};
use greenwave_traffic::{Cell, Level, Obstacle};
use serde_json::{Value, json};

fn read(text: &str) -> Level {
    read_level(text, "").unwrap().value
}

fn written(level: &Level) -> Value {
    serde_json::from_str(&write_level(level)).unwrap()
}

fn annotated() -> Value {
    json!({
        "format": 1, "name": "Kept", "budget": 9000, "$schema": "level.json", "": "empty", "a \"b\"\n": [null, {"c": true}],
        "grid": {"rows": 4, "column": 6, "theme": "night", "uneditable": [
            {"row-from": 3, "row-to": 3, "column-from": 1, "column-to": 3, "type": "Hot Lava", "glow": 0.5},
            {"row-from": 4, "row-to": 4, "column-from": 1, "column-to": 3, "type": "fence"},
            {"row-from": 4, "row-to": 4, "column-from": 4, "column-to": 4, "type": "tree", "comment": "an oak"},
            {"row-from": 4, "row-to": 4, "column-from": 5, "column-to": 5, "type": "tree"}
        ]},
        "cars": [{
            "color": "red", "model": {"make": "van", "doors": [2, 4]},
            "entrances": [{"row": 2, "column": -1}, {"row": 2, "column": -1, "label": "east"}, {"row": 0, "column": 5, "id": 7}],
            "exit": {"row": 1, "column": 0, "label": "home"}
        }],
        "roads": [{"row": 1, "column": 1, "street": "High Street"}]
    })
}

#[test]
fn unknown_keys_and_words_survive_at_every_depth() {
    assert_eq!(written(&read(&annotated().to_string())), annotated());
}

#[test]
fn loosely_written_extras_become_strict_json_with_every_digit() {
    let loose = "{id: 1, id: 123456789012345678901234567890.10, note: ['x',],";
    let text = write_level(&read(&annotated().to_string().replacen('{', loose, 1)));
    assert!(text.contains("\"id\": 123456789012345678901234567890.10,\n  \"note\": [\"x\"],"), "{text}");
    assert!(!text.contains("\"id\": 1,"), "{text}");
}

#[test]
fn extras_go_with_their_cell_and_stay_on_the_pieces_that_are_left() {
    let mut level = read(&annotated().to_string());
    level.clear(Cell::new(3, 2));
    level.obstacles.insert(Cell::new(3, 2), Obstacle::Water);
    let ranges = written(&level)["grid"]["uneditable"].take();
    let pieces: Vec<_> = (0..3).map(|it| json!([ranges[it]["type"], ranges[it]["glow"]])).collect();
    assert_eq!(pieces, [json!(["Hot Lava", 0.5]), json!(["water", null]), json!(["Hot Lava", 0.5])]);
}

#[test]
fn long_extras_are_not_repeated_on_every_piece() {
    let mut file = annotated();
    file["grid"]["uneditable"][0]["glow"] = json!("long".repeat(100));
    let mut level = read(&file.to_string());
    level.clear(Cell::new(3, 2));
    assert_eq!(write_level(&level).matches(&"long".repeat(100)).count(), 1);
}

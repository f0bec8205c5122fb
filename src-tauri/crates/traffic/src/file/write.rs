//! Writes levels and designs so that people can read and edit them. Defaults are left out.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::FORMAT;
use crate::design::{Design, Road, Signal};
use crate::grid::Cell;
use crate::level::{Flow, Level, Obstacle, Tool};
use crate::time;

/// A level in the format that [`super::read_level`] reads.
pub fn write_level(level: &Level) -> String {
    let mut file = json!({ "format": FORMAT, "name": level.name, "budget": level.budget });
    if level.seed != 0 {
        file["seed"] = json!(level.seed);
    }
    if level.tools != Tool::ALL.into() {
        file["tools"] = json!(level.tools);
    }
    file["grid"] =
        json!({ "rows": level.rows, "column": level.columns, "uneditable": ranges(&level.obstacles) });
    file["cars"] = level.flows.iter().map(|flow| car_type(flow, level)).collect();
    if !level.prebuilt.is_empty() {
        file["roads"] = level.prebuilt.iter().map(|(&cell, &built)| road(cell, built)).collect();
    }
    lay_out(&file, 0) + "\n"
}

/// What the player added to `level`, in the format that [`super::read_design`] reads.
pub fn write_design(design: &Design, level: &Level) -> String {
    let roads = design.roads.iter().filter_map(|(&cell, built)| {
        let sign = design.signs.get(&cell);
        let given = level.prebuilt.get(&cell);
        if given == Some(built) && sign.is_none() {
            return None;
        }
        let given = given.copied().unwrap_or_default();
        let arrows = built.arrows.iter().filter(|&arrow| !given.arrows.contains(arrow)).collect();
        let mut entry = road(cell, Road { arrows, bridge: built.bridge && !given.bridge });
        if let Some(sign) = sign {
            entry["sign"] = json!(sign);
        }
        Some(entry)
    });
    let mut file = json!({ "format": FORMAT, "roads": roads.collect::<Value>() });
    let gates =
        design.signs.iter().filter(|(cell, _)| !design.roads.contains_key(cell)).map(|(&gate, sign)| {
            let Cell { row, column } = level.as_written(gate);
            json!({ "row": row, "column": column, "sign": sign })
        });
    let signals = design.signals.iter().map(|each| signal(each, level));
    for (key, entries) in [("gates", gates.collect::<Vec<_>>()), ("signals", signals.collect())] {
        if !entries.is_empty() {
            file[key] = entries.into();
        }
    }
    lay_out(&file, 0) + "\n"
}

/// Covers the obstacles with rectangles, each as wide and then as tall as it can be.
fn ranges(obstacles: &BTreeMap<Cell, Obstacle>) -> Vec<Value> {
    let mut left = obstacles.clone();
    let mut ranges = Vec::new();
    while let Some((&Cell { row: top, column: first }, &obstacle)) = left.first_key_value() {
        let same = |row, column| left.get(&Cell::new(row, column)) == Some(&obstacle);
        let last = (first..).take_while(|&column| same(top, column)).last().unwrap_or(first);
        let is_whole = |&row: &i32| (first..=last).all(|column| same(row, column));
        let bottom = (top..).take_while(is_whole).last().unwrap_or(top);
        for row in top..=bottom {
            for column in first..=last {
                left.remove(&Cell::new(row, column));
            }
        }
        ranges.push(json!({
            "row-from": top, "row-to": bottom, "column-from": first, "column-to": last, "type": obstacle
        }));
    }
    ranges
}

fn car_type(flow: &Flow, level: &Level) -> Value {
    let mut entry = json!({
        "color": flow.color.name,
        "entrances": cells(&flow.entrances, level),
        "exit": level.as_written(flow.exit),
    });
    let usual = Flow::new(flow.color.clone(), Vec::new(), flow.exit);
    for (key, value, usual, unit) in [
        ("count", flow.count, usual.count, 1.0),
        ("interval", flow.interval_ms, usual.interval_ms, 1000.0),
        ("start", flow.start_ms, usual.start_ms, 1000.0),
        ("jitter", flow.jitter, usual.jitter, 1000.0),
    ] {
        if value != usual {
            entry[key] = number(f64::from(value) / unit);
        }
    }
    entry
}

fn road(cell: Cell, road: Road) -> Value {
    let mut entry = json!(cell);
    if !road.arrows.is_empty() {
        entry["arrows"] = json!(road.arrows);
    }
    if road.bridge {
        entry["bridge"] = json!(true);
    }
    entry
}

fn signal(signal: &Signal, level: &Level) -> Value {
    let phases = signal.phases.iter().map(
        |phase| json!({ "seconds": number(time::seconds(phase.duration)), "green": cells(&phase.green, level) }),
    );
    let mut entry = json!({
        "offset": number(time::seconds(signal.offset)),
        "adaptive": signal.adaptive,
        "phases": phases.collect::<Value>(),
    });
    let ever_green: BTreeSet<Cell> = signal.phases.iter().flat_map(|phase| &phase.green).copied().collect();
    if !signal.lights.is_subset(&ever_green) {
        entry["lights"] = cells(&signal.lights, level);
    }
    entry
}

fn cells<'a>(cells: impl IntoIterator<Item = &'a Cell>, level: &Level) -> Value {
    cells.into_iter().map(|&cell| json!(level.as_written(cell))).collect()
}

/// `8`, not `8.0`.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

/// JSON in which an object that holds no other takes one line, so that a road or a gate is a line in a diff.
fn lay_out(value: &Value, depth: usize) -> String {
    let (open, close, parts): (_, _, Vec<_>) = match value {
        Value::Array(items) => ('[', ']', items.iter().map(|item| lay_out(item, depth + 1)).collect()),
        Value::Object(members) => {
            let member = |(key, value)| format!("\"{key}\": {}", lay_out(value, depth + 1));
            ('{', '}', members.iter().map(member).collect())
        }
        plain => return plain.to_string(),
    };
    if depth > 0 && !holds_an_object(value) {
        return format!("{open}{}{close}", parts.join(", "));
    }
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}

fn holds_an_object(value: &Value) -> bool {
    let is_or_holds_one = |part: &Value| part.is_object() || holds_an_object(part);
    match value {
        Value::Array(items) => items.iter().any(is_or_holds_one),
        Value::Object(members) => members.values().any(is_or_holds_one),
        _ => false,
    }
}
